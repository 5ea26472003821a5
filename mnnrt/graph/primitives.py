"""The few computations that every operator is built from.

A primitive says how it enumerates its inputs and its output. The views of its node say where those
elements lie in memory, so no primitive knows about layouts.
"""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from mnnrt.core.dtypes import Array, DType, wgsl_type
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.sizes import Shape, Size, pin


class Primitive:
    def evaluate(self, *inputs: Array) -> Array | None:
        """The result on the host, for folding; None if it is left to the GPU.

        An input that holds dynamic sizes is an object array.
        """
        return None


@dataclass(frozen=True, eq=False)
class Elementwise(Primitive):
    """One scalar function of inputs that all have the output's shape.

    `formulas` maps a WGSL type to an expression in {0}, {1}, ... The type that counts is that of
    the last argument. `on_sizes` is the same function for dynamic sizes, if it keeps them exact.
    """

    name: str
    formulas: Mapping[str, str]
    on_arrays: Callable[..., Any]
    on_sizes: Callable[..., Any] | None = None

    def formula(self, dtype: DType) -> str:
        if wgsl_type(dtype) not in self.formulas:
            raise UnsupportedError(f"{self.name} has no GPU kernel for {dtype}")
        return self.formulas[wgsl_type(dtype)]

    def evaluate(self, *inputs: Array) -> Array | None:
        if all(array.dtype != object for array in inputs):
            with np.errstate(all="ignore"):
                return np.asarray(self.on_arrays(*inputs))
        if self.on_sizes is None:
            return None
        return np.asarray(np.frompyfunc(self.on_sizes, len(inputs), 1)(*inputs), object)


# The lowering also needs this one, to sum the parts of a split matmul.
ADD = Elementwise(
    "add",
    {"f32": "{0} + {1}", "i32": "{0} + {1}", "vec2u": "add64({0}, {1})"},
    np.add,
    operator.add,
)


@dataclass(frozen=True)
class Reduce(Primitive):
    """Combines each row of a [rows, columns] input, beginning with `start`."""

    combine: Elementwise
    start: Any
    rows: Size
    columns: Size

    def evaluate(self, *inputs: Array) -> Array | None:
        matrix = inputs[0].reshape(pin(self.rows), pin(self.columns))
        if matrix.dtype.kind == "f" or matrix.size > 64:
            return None  # Only shape arithmetic is worth folding.
        total: Array | None = matrix[:, 0]
        for column in matrix.T[1:]:
            total = None if total is None else self.combine.evaluate(total, column)
        return total


@dataclass(frozen=True)
class Gather(Primitive):
    """out[i] = table[first[i], second[i], ..., i], for inputs (table, first, second, ...).

    The table's leading axes are the indexed ones. A negative index counts from the end.
    """

    def evaluate(self, *inputs: Array) -> Array | None:
        table, *indices = inputs
        for index, extent in zip(indices, table.shape):
            if index.dtype == object or ((index < -extent) | (index >= extent)).any():
                return None
        return np.asarray(table[(*indices, *np.indices(indices[0].shape, sparse=True))])


@dataclass(frozen=True)
class Matmul(Primitive):
    """[batch, rows, depth] @ [batch, depth, columns] -> [batch, rows, columns]."""

    batch: Size
    rows: Size
    columns: Size
    depth: Size


@dataclass(frozen=True)
class WindowAxis:
    """Output position `o` covers the inputs `o * stride - before + tap * dilation`."""

    input: Size
    output: Size
    taps: int
    stride: int
    dilation: int
    before: Size
    after: Size


Window = tuple[WindowAxis, ...]


@dataclass(frozen=True)
class Convolution(Primitive):
    """[images, *input, channels] with [filters, *taps, channels / groups].

    The output is [images, *output, filters].
    """

    window: Window
    groups: int


@dataclass(frozen=True)
class Pool(Primitive):
    """Combines each window of [images, *input, channels] into [images, *output, channels].

    With a second input, [*taps, channels], each element is first multiplied by its weight: a
    depthwise convolution. `divisor` makes the sum an average over the taps inside the input, or
    inside the input and its padding. With `position_strides`, the output is instead where the
    window's first maximum lies: an int32, the sum of its coordinates times these strides.
    """

    window: Window
    combine: Elementwise
    start: float
    divisor: str | None = None
    position_strides: Shape = ()


@dataclass(frozen=True)
class PlanarPool(Pool):
    """A plain pool of [planes, *input] into [planes, *output]."""


def output_positions(window: Window) -> Shape:
    return tuple(axis.output for axis in window)
