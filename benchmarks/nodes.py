"""Models of one operator each, at a small and a large size."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import onnx
from onnx import helper, numpy_helper


class Fed(NamedTuple):
    """An input of the model. Plain arrays are its weights."""

    array: np.ndarray


class Node(NamedTuple):
    operator: str
    inputs: list[Fed | np.ndarray | None]
    attributes: dict[str, Any]
    output_type: type = np.float32

    def build(self) -> tuple[onnx.ModelProto, dict[str, np.ndarray]]:
        domain, _, operator = self.operator.rpartition(".")
        given = {f"x{index}": x for index, x in enumerate(self.inputs) if x is not None}
        feeds = {name: x.array for name, x in given.items() if isinstance(x, Fed)}
        names = [f"x{index}" * (x is not None) for index, x in enumerate(self.inputs)]
        graph = helper.make_graph(
            [helper.make_node(operator, names, ["y"], domain=domain, **self.attributes)],
            operator,
            [_info(name, x.dtype, x.shape) for name, x in feeds.items()],
            [_info("y", np.dtype(self.output_type), None)],
            [numpy_helper.from_array(x, name) for name, x in given.items() if name not in feeds],
        )
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=10), feeds


def _info(name: str, dtype: np.dtype, shape: tuple[int, ...] | None) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(dtype), shape)


def _normal(*shape: int) -> np.ndarray:
    return np.random.default_rng(shape).standard_normal(shape, np.float32)


def _uniform(*shape: int) -> np.ndarray:
    return np.random.default_rng(shape).random(shape, np.float32)


def _whole(stop: int, *shape: int, dtype: type = np.int64) -> np.ndarray:
    return np.random.default_rng(shape).integers(stop, size=shape).astype(dtype)


def _recurrent(operator: str, gates: int, steps: int, batch: int, width: int) -> Node:
    weights = _normal(1, gates * width, width) / np.float32(width**0.5)
    inputs = [Fed(_normal(steps, batch, width)), weights, weights[:, ::-1]]
    reset = {"linear_before_reset": 1} if operator == "GRU" else {}
    return Node(operator, inputs, {"hidden_size": width, **reset})


def _four_bits(rows: int, width: int) -> Node:
    codes, scales = _whole(256, width, width // 32, 16, dtype=np.uint8), _uniform(width**2 // 32)
    options = {"K": width, "N": width, "bits": 4, "block_size": 32}
    return Node("com.microsoft.MatMulNBits", [Fed(_normal(rows, width)), codes, scales], options)


def _integer(rows: int, width: int) -> Node:
    a, b = _whole(256, rows, width, dtype=np.uint8), _whole(256, width, width, dtype=np.uint8)
    zero = np.array(128, np.uint8)
    return Node("MatMulInteger", [Fed(a), b, zero, zero], {}, np.int32)


def _resize(channels: int, side: int) -> Node:
    inputs = [Fed(_normal(1, channels, side, side)), None, np.float32([1, 1, 2, 2])]
    return Node("Resize", inputs, {"mode": "linear"})


def _transposed(channels: int, side: int) -> Node:
    inputs = [Fed(_normal(1, channels, side, side)), _normal(channels, channels // 2, 4, 4)]
    return Node("ConvTranspose", inputs, {"strides": [2, 2], "pads": [1] * 4})


def _grid(channels: int, side: int) -> Node:
    grid = 2 * _uniform(1, side, side, 2) - 1
    return Node("GridSample", [Fed(_normal(1, channels, side, side)), Fed(grid)], {})


def _boxes(count: int, side: float) -> np.ndarray:
    corners = side * _uniform(count, 4)
    return np.hstack([corners[:, :2], corners[:, :2] + corners[:, 2:] / 4])


def _regions(count: int, side: int) -> Node:
    inputs = [Fed(_normal(1, 256, side, side)), Fed(_boxes(count, side)), _whole(1, count)]
    return Node("RoiAlign", inputs, {"output_height": 7, "output_width": 7, "sampling_ratio": 2})


def _suppression(count: int, classes: int) -> Node:
    inputs = [Fed(_boxes(count, 640)[None]), Fed(_uniform(1, classes, count) ** 8)]
    limits = [np.array([100]), np.float32([0.5]), np.float32([0.25])]
    return Node("NonMaxSuppression", [*inputs, *limits], {}, np.int64)


def _scatter(rows: int, count: int) -> Node:
    inputs = [Fed(_normal(rows, 64)), Fed(_whole(rows, count, 1)), Fed(_normal(count, 64))]
    return Node("ScatterND", inputs, {"reduction": "add"})


def _frames(samples: int, length: int) -> Node:
    inputs = [Fed(_normal(1, samples, 1)), np.array(length // 4), _uniform(length)]
    return Node("STFT", inputs, {})


def _nonzero(side: int) -> Node:
    return Node("NonZero", [Fed(_uniform(side, side) < 0.1)], {}, np.int64)


NODES: dict[str, Callable[[], Node]] = {
    "LSTM, 50 steps of 1 x 128": lambda: _recurrent("LSTM", 4, 50, 1, 128),
    "LSTM, 300 steps of 16 x 512": lambda: _recurrent("LSTM", 4, 300, 16, 512),
    "GRU, 200 steps of 1 x 256": lambda: _recurrent("GRU", 3, 200, 1, 256),
    "MatMulNBits, 1 x 4096 x 4096": lambda: _four_bits(1, 4096),
    "MatMulNBits, 512 x 4096 x 4096": lambda: _four_bits(512, 4096),
    "MatMulInteger, 32 x 768 x 768": lambda: _integer(32, 768),
    "MatMulInteger, 1024 x 2048 x 2048": lambda: _integer(1024, 2048),
    "Resize, 64 x 20 x 20, doubled": lambda: _resize(64, 20),
    "Resize, 32 x 256 x 256, doubled": lambda: _resize(32, 256),
    "ConvTranspose, 128 x 16 x 16": lambda: _transposed(128, 16),
    "ConvTranspose, 256 x 96 x 96": lambda: _transposed(256, 96),
    "GridSample, 3 x 64 x 64": lambda: _grid(3, 64),
    "GridSample, 32 x 256 x 256": lambda: _grid(32, 256),
    "RoiAlign, 10 regions": lambda: _regions(10, 25),
    "RoiAlign, 500 regions": lambda: _regions(500, 100),
    "NonMaxSuppression, 1000 boxes, 1 class": lambda: _suppression(1000, 1),
    "NonMaxSuppression, 25200 boxes, 80 classes": lambda: _suppression(25200, 80),
    "ScatterND, adding 1000 rows of 64": lambda: _scatter(100, 1000),
    "ScatterND, adding 100000 rows of 64": lambda: _scatter(10000, 100000),
    "STFT, 1 s in frames of 400": lambda: _frames(16000, 400),
    "STFT, 30 s in frames of 2048": lambda: _frames(480000, 2048),
    "NonZero, 100 x 100": lambda: _nonzero(100),
    "NonZero, 2000 x 2000": lambda: _nonzero(2000),
}
