"""Reductions."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from mnnrt.core.dtypes import BOOL, DType
from mnnrt.core.sizes import product
from mnnrt.graph.folding import fold
from mnnrt.graph.primitives import ADD, Elementwise, Reduce
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import MAX, MIN, MULTIPLY, divide, multiply, sqrt
from mnnrt.ops.building import Integers, axis_indices, emit, full, is_empty
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import squeeze

# Takes a tensor and axes, which the result keeps with extent 1.
Reduction = Callable[[Value, Sequence[int]], Value]


def _reduce(combine: Elementwise, start: float, x: Value, axes: Sequence[int]) -> Value:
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
    return _reduce(ADD, 0, x, axes)


@reduction("ReduceProd")
def product_over(x: Value, axes: Sequence[int]) -> Value:
    return _reduce(MULTIPLY, 1, x, axes)


@reduction("ReduceMax")
def max_over(x: Value, axes: Sequence[int]) -> Value:
    return _reduce(MAX, _limits(x.dtype)[0], x, axes)


@reduction("ReduceMin")
def min_over(x: Value, axes: Sequence[int]) -> Value:
    return _reduce(MIN, _limits(x.dtype)[1], x, axes)


@reduction("ReduceMean")
def mean_over(x: Value, axes: Sequence[int]) -> Value:
    return divide(sum_over(x, axes), product(x.shape[axis] for axis in set(axes)))


@reduction("ReduceL2")
def length_over(x: Value, axes: Sequence[int]) -> Value:
    return sqrt(sum_over(multiply(x, x), axes))


@operator("GlobalAveragePool")
def global_average_pool(x: Value) -> Value:
    return mean_over(x, range(2, x.rank))


@operator("GlobalMaxPool")
def global_max_pool(x: Value) -> Value:
    return max_over(x, range(2, x.rank))
