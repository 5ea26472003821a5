"""How the time and memory to open and first run a model grow with its nodes, on Linux."""

import argparse
import multiprocessing
import re
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

import mnnrt

WIDTH = 16


class Builder:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[onnx.TensorProto] = []

    def add(self, operator: str, *inputs: str, **attributes: int) -> str:
        name = f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def weight(self, *shape: int) -> str:
        name = f"w{len(self.weights)}"
        array = np.random.default_rng(len(self.weights)).standard_normal(shape, np.float32)
        self.weights.append(numpy_helper.from_array(array / WIDTH, name))
        return name

    def layer(self, x: str) -> str:
        y = self.add("Add", self.add("MatMul", x, self.weight(WIDTH, WIDTH)), self.weight(WIDTH))
        return self.add("Tanh", y)


def deep(builder: Builder, nodes: int) -> str:
    x = "x"
    while len(builder.nodes) < nodes:
        x = builder.add("Softmax", builder.add("Add", builder.layer(x), x))
    return x


def wide(builder: Builder, nodes: int) -> str:
    """Every branch's result is alive until the end."""
    branches = [
        builder.layer(builder.add("Mul", "x", builder.weight(WIDTH))) for _ in range(nodes // 5)
    ]
    total = "x"
    for branch in branches:
        total = builder.add("MatMul", total, branch)
    return total


def elementwise(builder: Builder, nodes: int) -> str:
    x = "x"
    while len(builder.nodes) < nodes:
        x = builder.add("Tanh", builder.add("Add", x, "x"))
    return x


SHAPES = {each.__name__: each for each in (deep, wide, elementwise)}


def save(shape: Callable[[Builder, int], str], nodes: int, path: Path) -> Path:
    builder = Builder()
    x, y = (
        helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [WIDTH, WIDTH])
        for name in ("x", shape(builder, nodes))
    )
    graph = helper.make_graph(builder.nodes, shape.__name__, [x], [y], builder.weights)
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)]), path)
    return path


def measure(path: Path, small: Path) -> list[float]:
    """Seconds and peak megabytes, until the model is open and until its first result."""
    feeds = {"x": np.ones((WIDTH, WIDTH), np.float32)}
    mnnrt.Session(small).run(None, feeds)  # Starting the driver would flatter the ratios.

    def now(memory: str = "VmHWM") -> np.ndarray:
        (kilobytes,) = re.findall(rf"{memory}:\s*(\d+)", Path("/proc/self/status").read_text())
        return np.array([time.perf_counter(), int(kilobytes) * 1024 / 1e6])

    start = now("VmRSS")
    session = mnnrt.Session(path)
    opened = now()
    session.run(None, feeds)
    return [*(opened - start), *(now() - start)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, nargs=2, default=[5_000, 50_000])
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=list(SHAPES))
    parser.add_argument("--samples", type=int, default=5, help="each figure is their median")
    options = parser.parse_args()
    print("| Graph | Nodes | Open, s | MB | First result, s | MB |\n|---|---|---|---|---|---|")
    context = multiprocessing.get_context("spawn")
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool,
    ):
        for name in options.shapes:
            small, *paths = (
                pool.submit(save, SHAPES[name], nodes, Path(folder, str(nodes))).result()
                for nodes in (100, *options.nodes)
            )
            # The sizes take turns, so that a busy spell on the host slows both.
            samples = [
                [pool.submit(measure, path, small).result() for path in paths]
                for _ in range(options.samples)
            ]
            rows = np.median(samples, axis=0)
            for label, row in zip([*options.nodes, "Ratio"], [*rows, rows[1] / rows[0]]):
                print(f"| {name} | {label} |", " | ".join(f"{x:.2f}" for x in row), "|", flush=True)


if __name__ == "__main__":
    main()
