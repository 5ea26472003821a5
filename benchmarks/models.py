"""The benchmark's models, their inputs and their files. Imports torch only to build a file.

To add an architecture, give it a line in `_OTHER_KINDS` and a factory in `architectures.py`.
For use in another script:

    model = MODELS["resnet50"]
    path, feeds = model.file().build(), model.feeds()
"""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.files import DEFAULT_FOLDER, File, add_folder_option

INPUT_NAME = "input"
OUTPUT_NAME = "output"
SAMPLE_SEEDS = (0, 1)  # Two inputs, so that a runner that replays a stale result is caught.
BERT_VOCABULARY = 30522

type Shape = tuple[int, ...]


class Format(Enum):
    """A file that is built from a model. The value ends the file's name."""

    ONNX = "onnx"
    FUSED_ONNX = "fused.onnx"  # With ONNX Runtime's own attention operator.
    ONNX_FP16 = "fp16.onnx"  # The input and the output stay in fp32.
    FUSED_ONNX_FP16 = "fused.fp16.onnx"
    NCNN = "ncnn.param"  # The weights lie beside it, in `ncnn.bin`.
    TORCH = "pt"
    REFERENCE = "reference.npy"  # torch's outputs on the CPU, one for each of SAMPLE_SEEDS.


IN_FP16 = {Format.ONNX: Format.ONNX_FP16, Format.FUSED_ONNX: Format.FUSED_ONNX_FP16}


@dataclass(frozen=True)
class Model:
    """An architecture at one input shape. It has one input and one output."""

    name: str
    title: str
    architecture: str  # A factory in `architectures.py`, or else a name in torchvision.
    input_shape: Shape
    vocabulary: int = 0  # If there is one, the input is token ids.
    has_attention: bool = False  # In modules that `write_fused_onnx` knows.
    for_ncnn: bool = True
    own_weights: bool = False  # Keeps the factory's seeded weights, where ours would not suit.
    dynamo: bool = False  # Takes torch's newer exporter, where tracing fails.

    def input(self, seed: int = 0) -> np.ndarray:
        """Returns seeded token ids, images if there are four axes, or else noise."""
        generator = np.random.default_rng(seed)
        if self.vocabulary:
            return generator.integers(self.vocabulary, size=self.input_shape, dtype=np.int64)
        if len(self.input_shape) == 4:
            return _random_images(generator, self.input_shape)
        return generator.standard_normal(self.input_shape, np.float32)

    def feeds(self, seed: int = 0) -> dict[str, np.ndarray]:
        """Returns `input(seed)` under the name that it has in the ONNX file."""
        return {INPUT_NAME: self.input(seed)}

    def file(self, folder: Path = DEFAULT_FOLDER, file_format: Format = Format.ONNX) -> File:
        path = folder.resolve() / f"{self.name}.{file_format.value}"
        for source, converted in IN_FP16.items():
            if file_format is converted:
                return File(path, "conversions:write_fp16", self.file(folder, source))
        return File(path, f"writers:write_{file_format.name.lower()}", self)


def _random_images(generator: np.random.Generator, shape: Shape) -> np.ndarray:
    """Returns NCHW images with detail at several scales.

    Pooling averages plain noise away, and every image would then give nearly the same output.
    """
    batch, channels, height, width = shape
    images = np.zeros(shape, np.float32)
    for rows, columns in ((1, 1), (7, 7), (28, 28), (height, width)):
        noise = generator.standard_normal((batch, channels, rows, columns), np.float32)
        noise = noise.take(np.arange(height) * rows // height, axis=2)
        images += 0.5 * noise.take(np.arange(width) * columns // width, axis=3)
    return images


def two_sizes(
    architecture: str, title: str, small: Shape, large: Shape, **options: Any
) -> list[Model]:
    """Returns `<architecture>_small` and `<architecture>_large`. `options` are fields of Model."""
    return [
        Model(
            f"{architecture}_{size}",
            f"{title}, {' x '.join(map(str, shape))}",
            architecture,
            shape,
            for_ncnn=False,
            **options,
        )
        for size, shape in (("small", small), ("large", large))
    ]


def _bert(name: str, batch: int, length: int) -> Model:
    title = f"BERT-base, {batch} x {length}"
    return Model(name, title, "bert", (batch, length), BERT_VOCABULARY, has_attention=True)


_STANDARD = (
    Model("resnet50", "ResNet-50, batch 1", "resnet50", (1, 3, 224, 224)),
    Model("resnet50_batch32", "ResNet-50, batch 32", "resnet50", (32, 3, 224, 224)),
    Model("mobilenet_v2", "MobileNetV2, batch 1", "mobilenet_v2", (1, 3, 224, 224)),
    _bert("bert", 1, 128),
    Model("vit", "ViT-B/16, batch 1", "vit_b_16", (1, 3, 224, 224), has_attention=True),
)
# Other architectures and sizes, to show how far the speed carries.
_FURTHER = (
    Model("vgg16", "VGG-16, batch 8", "vgg16", (8, 3, 224, 224)),
    Model("convnext", "ConvNeXt-T, batch 4", "convnext_tiny", (4, 3, 224, 224)),
    Model("efficientnet", "EfficientNet-B0, batch 16", "efficientnet_b0", (16, 3, 224, 224)),
    Model("densenet", "DenseNet-121, batch 1", "densenet121", (1, 3, 224, 224)),
    _bert("bert_short", 1, 16),
    _bert("bert_long", 8, 384),
)
# No kernel or cost model was tuned on these.
_OTHER_KINDS = (
    *two_sizes("fcos", "FCOS detector", (1, 3, 320, 320), (2, 3, 800, 800)),
    *two_sizes("unet", "U-Net", (1, 3, 128, 128), (2, 3, 512, 512)),
    *two_sizes("esrgan", "ESRGAN, 4x", (1, 3, 48, 48), (1, 3, 192, 192)),
    *two_sizes("efficientnet_v2_s", "EfficientNetV2-S", (1, 3, 224, 224), (16, 3, 384, 384)),
    *two_sizes("wav2vec2", "wav2vec 2.0 base", (1, 32_000), (4, 160_000), own_weights=True),
    *two_sizes("lstm", "LSTM tagger", (1, 35), (64, 200), vocabulary=10_000),
)

MODELS = {model.name: model for model in (*_STANDARD, *_FURTHER, *_OTHER_KINDS)}
_GROUPS = {"standard": _STANDARD, "further": _FURTHER, "kinds": _OTHER_KINDS}


def add_model_options(parser: argparse.ArgumentParser, default: Sequence[str]) -> None:
    """Adds --models, which gives the names for `select_models`, and --folder."""
    parser.add_argument(
        "--models",
        nargs="+",
        choices=[*_GROUPS, *MODELS],
        default=default,
        help=f"the first three choices are groups (default: {' '.join(default)})",
    )
    add_folder_option(parser)


def select_models(names: Sequence[str]) -> list[Model]:
    groups = (_GROUPS[name] if name in _GROUPS else [MODELS[name]] for name in names)
    return list(dict.fromkeys(model for group in groups for model in group))
