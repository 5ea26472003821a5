"""Reductions."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from mnnrt.core.dtypes import BOOL, INT64, UINT32, UINT64, DType
from mnnrt.core.sizes import equal, product
from mnnrt.graph.folding import fold
from mnnrt.graph.primitives import ADD, ORDINAL, Elementwise, Reduce, function
from mnnrt.graph.values import Value
from mnnrt.ops import arithmetic
from mnnrt.ops.arithmetic import (
    MAX,
    MIN,
    MULTIPLY,
    absolute,
    add,
    divide,
    exp,
    is_infinite,
    log,
    multiply,
    negate,
    sqrt,
    subtract,
    where,
)
from mnnrt.ops.bitwise import bitwise_not
from mnnrt.ops.building import (
    Integers,
    apply,
    axis_index,
    axis_indices,
    describe,
    emit,
    full,
    is_empty,
)
from mnnrt.ops.casts import as_floats, cast
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import positions_along, squeeze

# Takes a tensor and axes, which the result keeps with extent 1.
type Reduction = Callable[[Value, Sequence[int]], Value]

_JOIN = function("join", None, u32="vec2u({1}, {0})")


def reduce_with(combine: Elementwise, start: float, x: Value, axes: Sequence[int]) -> Value:
    shape = [1 if axis in axes else extent for axis, extent in enumerate(x.shape)]
    if is_empty(x):
        return full(shape, start, x.dtype)
    columns = product(x.shape[axis] for axis in set(axes))
    if columns == 1:
        return x
    order = sorted(x.view.memory_order(), key=lambda axis: axis in axes)
    result = Value.empty(x.dtype, shape, order)
    emit(Reduce(combine, start, result.size, columns), [x.permute(order)], result.permute(order))
    return fold(result)


def _limits(dtype: DType) -> tuple[float, float]:
    if dtype.kind == "f":
        return -math.inf, math.inf
    return (0, 1) if dtype == BOOL else (np.iinfo(dtype).min, np.iinfo(dtype).max)


def reduction(name: str) -> Callable[[Reduction], Reduction]:
    """Register a reduction as an operator, with the attributes that all of them have."""

    def register(function: Reduction) -> Reduction:
        @operator(name)
        def reduce(
            x: Value,
            axes: Integers | None = None,
            *,
            keepdims: int = 1,
            noop_with_empty_axes: int = 0,
        ) -> Value:
            chosen = axis_indices(() if axes is None else axes, x.rank)
            if not chosen and not noop_with_empty_axes:
                chosen = list(range(x.rank))
            result = function(x, chosen)
            return result if keepdims else squeeze(result, chosen)

        return function

    return register


@reduction("ReduceSum")
def sum_over(x: Value, axes: Sequence[int]) -> Value:
    return reduce_with(ADD, 0, x, axes)


@reduction("ReduceProd")
def product_over(x: Value, axes: Sequence[int]) -> Value:
    return reduce_with(MULTIPLY, 1, x, axes)


@reduction("ReduceMax")
def max_over(x: Value, axes: Sequence[int]) -> Value:
    return reduce_with(MAX, _limits(x.dtype)[0], x, axes)


@reduction("ReduceMin")
def min_over(x: Value, axes: Sequence[int]) -> Value:
    return reduce_with(MIN, _limits(x.dtype)[1], x, axes)


@reduction("ReduceMean")
def mean_over(x: Value, axes: Sequence[int]) -> Value:
    return divide(sum_over(x, axes), product(x.shape[axis] for axis in set(axes)))


@reduction("ReduceSumSquare")
def squares_over(x: Value, axes: Sequence[int]) -> Value:
    return sum_over(multiply(x, x), axes)


@reduction("ReduceL1")
def magnitudes_over(x: Value, axes: Sequence[int]) -> Value:
    return sum_over(absolute(x), axes)


@reduction("ReduceL2")
def length_over(x: Value, axes: Sequence[int]) -> Value:
    return cast(sqrt(*as_floats(squares_over(x, axes))), to=x.dtype)


@reduction("ReduceLogSum")
def log_sum_over(x: Value, axes: Sequence[int]) -> Value:
    return cast(log(*as_floats(sum_over(x, axes))), to=x.dtype)


@reduction("ReduceLogSumExp")
def log_sum_exp_over(x: Value, axes: Sequence[int]) -> Value:
    (real,) = as_floats(x)
    peak = max_over(real, axes)
    peak = where(is_infinite(peak), 0, peak)
    return cast(add(log_sum_over(exp(subtract(real, peak)), axes), peak), to=x.dtype)


def position_of_extreme(x: Value, axis: int, largest: bool, last: bool = False) -> Value:
    """Where the first or last extreme lies along an axis, which is kept. NaN counts as extreme."""
    if equal(x.shape[axis], 0):
        raise ValueError(f"axis {axis} of {describe(x.shape)} is empty")
    positions = positions_along(x.shape, axis, UINT32)
    ranks = positions if last else bitwise_not(positions)
    if x.dtype.itemsize == 8:
        extreme = (max_over if largest else min_over)(x, [axis])
        best = max_over(where(arithmetic.equal(x, extreme), ranks, 0), [axis])
    else:  # An ordinal and a rank fit in one word, so one pass finds both.
        ordinals = apply(
            ORDINAL, negate(x) if x.dtype.kind == "f" and not largest else x, dtype=UINT32
        )
        ordinals = ordinals if largest or x.dtype.kind == "f" else bitwise_not(ordinals)
        best = cast(max_over(apply(_JOIN, ordinals, ranks, dtype=UINT64), [axis]), to=UINT32)
    return cast(best if last else bitwise_not(best), to=INT64)


def _arg_operator(name: str, largest: bool) -> None:
    @operator(name)
    def find(x: Value, *, axis: int = 0, keepdims: int = 1, select_last_index: int = 0) -> Value:
        result = position_of_extreme(x, axis_index(axis, x.rank), largest, bool(select_last_index))
        return result if keepdims else squeeze(result, [axis])


_arg_operator("ArgMax", largest=True)
_arg_operator("ArgMin", largest=False)


@operator("GlobalAveragePool")
def global_average_pool(x: Value) -> Value:
    return mean_over(x, range(2, x.rank))


@operator("GlobalMaxPool")
def global_max_pool(x: Value) -> Value:
    return max_over(x, range(2, x.rank))
