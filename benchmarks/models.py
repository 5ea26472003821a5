"""The benchmark's models, their inputs and their files. Imports torch only to build a file.

For use in another script:

    model = MODELS["resnet50"]
    path, feeds = model.build(), model.feeds()
"""

import argparse
import tempfile
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

import numpy as np

DEFAULT_FOLDER = Path(__file__).resolve().parent.parent / "build" / "benchmarks"
INPUT_NAME = "input"
OUTPUT_NAME = "output"
SAMPLE_SEEDS = (0, 1)  # Two inputs, so that a runner that replays a stale result is caught.
VOCABULARY_SIZE = 30522


class Format(Enum):
    """A file that is built from a model. The value ends the file's name."""

    ONNX = "onnx"
    FUSED_ONNX = "fused.onnx"  # With ONNX Runtime's own attention operator.
    NCNN = "ncnn.param"  # The weights lie beside it, in `ncnn.bin`.
    TORCH = "pt"
    REFERENCE = "reference.npy"  # torch's outputs on the CPU, one for each of SAMPLE_SEEDS.


@dataclass(frozen=True)
class Model:
    """An architecture at one input shape. It has one input and one output."""

    name: str
    title: str
    architecture: str
    input_shape: tuple[int, ...]
    input_type: type[np.generic] = np.float32
    has_attention: bool = False

    def input(self, seed: int = 0) -> np.ndarray:
        """Returns a seeded batch of token ids or images."""
        generator = np.random.default_rng(seed)
        if self.input_type is np.int64:
            return generator.integers(VOCABULARY_SIZE, size=self.input_shape, dtype=np.int64)
        return random_images(generator, self.input_shape)

    def feeds(self, seed: int = 0) -> dict[str, np.ndarray]:
        """Returns `input(seed)` under the name that it has in the ONNX file."""
        return {INPUT_NAME: self.input(seed)}

    def path(self, folder: Path | str, file_format: Format) -> Path:
        """Returns where a file lies once it is built."""
        return Path(folder).resolve() / f"{self.name}.{file_format.value}"

    def build(self, folder: Path | str = DEFAULT_FOLDER, file_format: Format = Format.ONNX) -> Path:
        """Returns the path of a file, after building it if the folder lacks it."""
        path = self.path(folder, file_format)
        if not path.exists():
            from benchmarks.writers import WRITERS

            path.parent.mkdir(parents=True, exist_ok=True)
            # An interrupted build must leave nothing that a later run would reuse.
            with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
                draft = Path(scratch) / path.name
                WRITERS[file_format](self, draft)
                for companion in set(Path(scratch).iterdir()) - {draft}:
                    companion.replace(path.with_name(companion.name))
                draft.replace(path)
        return path


def random_images(generator: np.random.Generator, shape: tuple[int, ...]) -> np.ndarray:
    """Returns NCHW images with detail at several scales.

    Pooling averages plain noise away, and every image would then give nearly the same output.
    """
    batch, channels, height, width = shape
    images = np.zeros(shape, np.float32)
    for cells in (1, 7, 28, height):
        noise = generator.standard_normal((batch, channels, cells, cells), np.float32)
        images += 0.5 * noise.repeat(height // cells, axis=2).repeat(width // cells, axis=3)
    return images


_STANDARD = (
    Model("resnet50", "ResNet-50, batch 1", "resnet50", (1, 3, 224, 224)),
    Model("resnet50_batch32", "ResNet-50, batch 32", "resnet50", (32, 3, 224, 224)),
    Model("mobilenet_v2", "MobileNetV2, batch 1", "mobilenet_v2", (1, 3, 224, 224)),
    Model("bert", "BERT-base, 1 x 128", "bert", (1, 128), np.int64, has_attention=True),
    Model("vit", "ViT-B/16, batch 1", "vit_b_16", (1, 3, 224, 224), has_attention=True),
)
# Other architectures and sizes, to show how far the speed carries.
_FURTHER = (
    Model("vgg16", "VGG-16, batch 8", "vgg16", (8, 3, 224, 224)),
    Model("convnext", "ConvNeXt-T, batch 4", "convnext_tiny", (4, 3, 224, 224)),
    Model("efficientnet", "EfficientNet-B0, batch 16", "efficientnet_b0", (16, 3, 224, 224)),
    Model("densenet", "DenseNet-121, batch 1", "densenet121", (1, 3, 224, 224)),
    Model("bert_short", "BERT-base, 1 x 16", "bert", (1, 16), np.int64, has_attention=True),
    Model("bert_long", "BERT-base, 8 x 384", "bert", (8, 384), np.int64, has_attention=True),
)
MODELS = {model.name: model for model in (*_STANDARD, *_FURTHER)}


def add_model_options(parser: argparse.ArgumentParser) -> None:
    """Adds --models, which gives a list of names, and --folder."""
    standard = [model.name for model in _STANDARD]
    parser.add_argument(
        "--models", nargs="+", choices=MODELS, default=standard, help="default: the first five"
    )
    parser.add_argument(
        "--folder",
        type=Path,
        default=DEFAULT_FOLDER,
        help="where built files are kept and reused; delete it to rebuild (default: %(default)s)",
    )
