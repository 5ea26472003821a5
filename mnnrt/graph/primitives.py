"""The few computations that every operator is built from.

A primitive says how it enumerates its inputs and its output. The views of its node say where those
elements lie in memory, so no primitive knows about layouts.
"""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from mnnrt.core.dtypes import FLOAT32, INT32, INT64, UINT32, UINT64, Array, DType, computed_as
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.launch import Access, Constants
from mnnrt.core.sizes import Shape, Size, pin


class Primitive:
    # The bindings that its shader takes besides those of its inputs and its output.
    extra_bindings: ClassVar[int] = 1

    def evaluate(self, *inputs: Array) -> Array | None:
        """The result on the host, for folding; None if it is left to the GPU.

        An input that holds dynamic sizes is an object array.
        """
        return None


@dataclass(frozen=True, eq=False)
class Elementwise(Primitive):
    """One scalar function of inputs that all have the output's shape.

    `formulas` maps a shader's type to WGSL in {0}, {1}, ... The type that counts is that of the
    last argument. `on_sizes` is the same function for dynamic sizes, if it keeps them exact.
    """

    name: str
    formulas: Mapping[DType, str]
    on_arrays: Callable[..., Any] | None
    on_sizes: Callable[..., Any] | None = None

    def formula(self, dtype: DType) -> str:
        if computed_as(dtype) not in self.formulas:
            raise UnsupportedError(f"{self.name} has no GPU kernel for {dtype}")
        return self.formulas[computed_as(dtype)]

    def evaluate(self, *inputs: Array) -> Array | None:
        if self.on_arrays and all(array.dtype != object for array in inputs):
            with np.errstate(all="ignore"):
                return np.asarray(self.on_arrays(*inputs))
        if self.on_sizes is None:
            return None
        return np.asarray(np.frompyfunc(self.on_sizes, len(inputs), 1)(*inputs), object)


_FORMULA_TYPES = {
    "any32": (FLOAT32, INT32, UINT32),
    "any64": (INT64, UINT64),
    "integers": (INT32, UINT32, INT64, UINT64),
    "f32": (FLOAT32,),
    "i32": (INT32,),
    "u32": (UINT32,),
    "i64": (INT64,),
    "u64": (UINT64,),
}


def function(
    name: str,
    on_arrays: Callable[..., Any] | None,
    on_sizes: Callable[..., Any] | None = None,
    **formulas: str,
) -> Elementwise:
    """An elementwise function. Each keyword names types; a later one overrides an earlier one."""
    by_type = {dtype: text for types, text in formulas.items() for dtype in _FORMULA_TYPES[types]}
    return Elementwise(name, by_type, on_arrays, on_sizes)


# The lowering needs these too.
COPY = function("copy", np.asarray, lambda x: x, any32="{0}", any64="{0}")
ADD = function("add", np.add, operator.add, any32="{0} + {1}", any64="add64({0}, {1})")
# An unsigned integer that sorts as the element does in NumPy: the zeros are equal, and NaN is last.
ORDINAL = function(
    "ordinal",
    None,
    integers="{0}",
    f32="float_ordinal(bitcast<u32>({0}), 0x7f800000u, 0x80000000u)",
    i32="bitcast<u32>({0}) ^ 0x80000000u",
    i64="{0} ^ vec2u(0, 0x80000000u)",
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
class Scan(Primitive):
    """The running totals along each row of a [rows, columns] input, beginning with `start`.

    The input's last axis is exactly the columns. An `exclusive` total leaves its own element out.
    """

    combine: Elementwise
    start: Any
    rows: Size
    columns: Size
    exclusive: bool = False


@dataclass(frozen=True)
class Sort(Primitive):
    """Orders each row of [rows, columns] inputs (keys) or (keys, payload) by its keys, stably.

    The output is the last input in that order, or as much of each row as it has room for. The side
    outputs are the keys likewise if it `keeps_keys`, and then, if a key is `dropped`, an int32
    count of the others. Those come first in the one row, and if it `clears`, zeros follow.

    Only a key's lowest `bits` count, if that is given. To drop a key, it must be, and below 32.
    """

    extra_bindings = 4

    rows: Size
    columns: Size
    descending: bool = False
    keeps_keys: bool = False
    bits: int | None = None
    dropped: int | None = None
    clears: bool = False


@dataclass(frozen=True)
class Gather(Primitive):
    """out[i] = table[first[i], second[i], ..., i], for inputs (table, first, second, ...).

    The table's leading axes are the indexed ones. A negative index counts from the end. Indices
    that are in range by construction need not be `checked`, which makes the host wait.
    """

    checked: bool = True

    def evaluate(self, *inputs: Array) -> Array | None:
        table, *indices = inputs
        for index, extent in zip(indices, table.shape):
            if index.dtype == object or ((index < -extent) | (index >= extent)).any():
                return None
        return np.asarray(table[(*indices, *np.indices(indices[0].shape, sparse=True))])


@dataclass(frozen=True)
class Blend(Primitive):
    """A weighted gather, for inputs (table, first, second, ...):

        out[i] = combine over a, b, ... of weight(first[a, i]) * weight(second[b, i]) * ...
                                           * table[index(first[a, i]), index(second[b, i]), ..., i]

    Each tap is a uint64 that holds an int32 index under a float32 weight. An index is clamped to
    its axis, and a weight of 0 hides whatever lies under it. If the lists of taps are `ragged`,
    each ends before its first negative index.
    """

    extra_bindings = 0

    combine: Elementwise
    start: float
    ragged: bool = False


@dataclass(frozen=True)
class Claim(Primitive):
    """out[p] is the last i for which positions[i] is p, or -1. Positions are int32 and in range.

    Only a gather may be the first to read it, since it has no store for a chain to join.
    """

    size: Size

    def evaluate(self, *inputs: Array) -> Array | None:
        if inputs[0].dtype == object:
            return None
        owners = np.full(pin(self.size), -1, INT32)
        np.maximum.at(owners, inputs[0].reshape(-1), np.arange(inputs[0].size, dtype=INT32))
        return owners


@dataclass(frozen=True)
class Suppress(Primitive):
    """Goes through each class's candidates, and keeps those that overlap no earlier one kept.

    The inputs are boxes [images, boxes, 4], the int32 order [images, classes, boxes] to take them
    in, how many of each order are candidates, and the most intersection over union that is allowed.
    The output is [images, classes, limit] numbers of boxes, and the side output says how many of
    each row count. A box is two opposite corners, or if it is `centred`, its centre and its size.
    """

    centred: bool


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


type Window = tuple[WindowAxis, ...]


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


@dataclass(frozen=True)
class UserShader:
    """`accesses` has an entry for each binding, and `settings` one for each tuning candidate."""

    source: str
    entry_point: str | None
    accesses: tuple[Access, ...]
    settings: tuple[Constants, ...]


@dataclass(frozen=True)
class UserDispatch(Primitive):
    """Runs a user's shader, with one of `grids` for each of its settings.

    `dtypes` are those that it expects of its inputs and outputs. `order` numbers the node's output
    and side outputs as the shader does.
    """

    shader: UserShader
    grids: tuple[Shape, ...]
    dtypes: tuple[DType, ...]
    order: tuple[int, ...]
    clear: bool


def output_positions(window: Window) -> Shape:
    return tuple(axis.output for axis in window)
