"""Says what is in a photo, with ResNet-50: python examples/classify_image.py photo.jpg

The network is written with mnnrt's array functions, and `jit` fuses it as it would an ONNX file.
"""

import argparse
import json
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from PIL import Image, ImageOps
from safetensors.numpy import load_file

import mnnrt

MODEL = "microsoft/resnet-50"
BLOCKS = (3, 4, 6, 3)
MEAN, DEVIATION = np.float32([0.485, 0.456, 0.406]), np.float32([0.229, 0.224, 0.225])


class ResNet:
    def __init__(self) -> None:
        arrays = load_file(hf_hub_download(MODEL, "model.safetensors"))
        self.weights = {name: mnnrt.tensor(array) for name, array in arrays.items()}

    def __call__(self, images: mnnrt.Tensor) -> mnnrt.Tensor:
        """From [images, 3, height, width] to each image's 1000 probabilities."""
        x = mnnrt.relu(self.layer(images, "embedder.embedder", stride=2))
        x = mnnrt.max_pool2d(x, 3, stride=2, padding=1)
        for stage, blocks in enumerate(BLOCKS):
            for block in range(blocks):
                name = f"encoder.stages.{stage}.layers.{block}"
                stride = 2 if stage and not block else 1
                shortcut = x if block else self.layer(x, f"{name}.shortcut", stride)
                x = mnnrt.relu(self.layer(x, f"{name}.layer.0"))
                x = mnnrt.relu(self.layer(x, f"{name}.layer.1", stride))
                x = mnnrt.relu(self.layer(x, f"{name}.layer.2") + shortcut)
        classifier = self.weights["classifier.1.weight"], self.weights["classifier.1.bias"]
        return mnnrt.softmax(mnnrt.linear(x.mean((2, 3)), *classifier), dim=1)

    def layer(self, x: mnnrt.Tensor, name: str, stride: int = 1) -> mnnrt.Tensor:
        kernel = self.weights[f"resnet.{name}.convolution.weight"]
        x = mnnrt.conv2d(x, kernel, stride=stride, padding=kernel.shape[-1] // 2)
        parts = ("running_mean", "running_var", "weight", "bias")
        return mnnrt.batch_norm(
            x, *(self.weights[f"resnet.{name}.normalization.{p}"] for p in parts)
        )


def pixels_of(photo: Path) -> np.ndarray:
    """The middle of the photo, as [1, 3, 224, 224]."""
    image = ImageOps.exif_transpose(Image.open(photo)).convert("RGB")
    square = ImageOps.crop(ImageOps.fit(image, (256, 256)), 16)
    return ((np.float32(square) / 255 - MEAN) / DEVIATION).transpose(2, 0, 1)[None]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photo", type=Path)
    pixels = pixels_of(parser.parse_args().photo)
    labels = json.loads(Path(hf_hub_download(MODEL, "config.json")).read_bytes())["id2label"]

    classify = mnnrt.jit(ResNet())
    probabilities, classes = mnnrt.topk(classify(pixels)[0], 5)
    for probability, number in zip(probabilities.numpy(), classes.numpy()):
        print(f"{probability:6.1%}  {labels[str(number)]}")


if __name__ == "__main__":
    main()
