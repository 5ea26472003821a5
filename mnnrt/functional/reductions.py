"""Reductions and running sums. `axis` is one, several, or None for all."""

import builtins
import math
from collections.abc import Callable, Hashable

from numpy.typing import DTypeLike

from mnnrt.core.arguments import Axes, as_axes, as_axis, as_dtype, as_number
from mnnrt.core.dtypes import BOOL, FLOAT32, INT64, UINT64, DType
from mnnrt.core.sizes import equal, product
from mnnrt.functional.calls import call
from mnnrt.graph.values import Value
from mnnrt.ops import reductions
from mnnrt.ops.arithmetic import EXACT_DIVIDE, compute, divide, less, sqrt, subtract, where
from mnnrt.ops.building import along_or_flat, describe, distinct_axes, reshape
from mnnrt.ops.casts import as_floats, cast, wrapped
from mnnrt.ops.scans import running_sum
from mnnrt.ops.shapes import squeeze
from mnnrt.ops.statistics import mean_and_squared_deviations
from mnnrt.tensor import Operand, Tensor

__all__ = [
    "all", "any", "argmax", "argmin", "cumsum", "max", "mean", "min", "prod", "std", "sum", "var",
]  # fmt: skip


def sum(
    x: Operand, /, axis: Axes = None, *, dtype: DTypeLike | None = None, keepdims: bool = False
) -> Tensor:
    """The sum. Without a `dtype`, booleans and integers are summed in 64 bits."""
    return _reduce("sum", _total, x, axis, keepdims, by=reductions.sum_over, dtype=_dtype(dtype))


def prod(
    x: Operand, /, axis: Axes = None, *, dtype: DTypeLike | None = None, keepdims: bool = False
) -> Tensor:
    """The product, in the type that `sum` would have."""
    by = reductions.product_over
    return _reduce("prod", _total, x, axis, keepdims, by=by, dtype=_dtype(dtype))


def mean(x: Operand, /, axis: Axes = None, *, keepdims: bool = False) -> Tensor:
    """The mean. That of integers is float32."""
    return _reduce("mean", _mean, x, axis, keepdims)


def var(
    x: Operand, /, axis: Axes = None, *, correction: float = 0, keepdims: bool = False
) -> Tensor:
    """The sum of squared deviations over their count less `correction`; NaN if none is left."""
    correction = as_number(correction, "correction")
    return _reduce("var", _spread, x, axis, keepdims, correction=correction, root=False)


def std(
    x: Operand, /, axis: Axes = None, *, correction: float = 0, keepdims: bool = False
) -> Tensor:
    """The square root of `var`."""
    correction = as_number(correction, "correction")
    return _reduce("std", _spread, x, axis, keepdims, correction=correction, root=True)


def max(x: Operand, /, axis: Axes = None, *, keepdims: bool = False) -> Tensor:
    """The largest element, or NaN if there is one."""
    return _reduce("max", _extreme, x, axis, keepdims, by=reductions.max_over)


def min(x: Operand, /, axis: Axes = None, *, keepdims: bool = False) -> Tensor:
    """The smallest element, or NaN if there is one."""
    return _reduce("min", _extreme, x, axis, keepdims, by=reductions.min_over)


def any(x: Operand, /, axis: Axes = None, *, keepdims: bool = False) -> Tensor:
    """Whether some element is not zero."""
    return _reduce("any", _truth, x, axis, keepdims, by=reductions.max_over)


def all(x: Operand, /, axis: Axes = None, *, keepdims: bool = False) -> Tensor:
    """Whether no element is zero."""
    return _reduce("all", _truth, x, axis, keepdims, by=reductions.min_over)


def argmax(x: Operand, /, axis: int | None = None, *, keepdims: bool = False) -> Tensor:
    """The int64 position of the first largest element or NaN; with no axis, in the flat array."""
    axis = None if axis is None else as_axis(axis)
    return _reduce("argmax", _position, x, axis, keepdims, largest=True)


def argmin(x: Operand, /, axis: int | None = None, *, keepdims: bool = False) -> Tensor:
    """As `argmax`, for the smallest element."""
    axis = None if axis is None else as_axis(axis)
    return _reduce("argmin", _position, x, axis, keepdims, largest=False)


def cumsum(
    x: Operand,
    /,
    axis: int | None = None,
    *,
    dtype: DTypeLike | None = None,
    exclusive: bool = False,
) -> Tensor:
    """Running sums along an axis, or with none along the flattened array.

    Args:
        dtype: By default that of `sum`.
        exclusive: Leave each element out of its own sum, so that the first is zero.
    """
    axis = None if axis is None else as_axis(axis)
    return call("cumsum", _cumsum, x, axis=axis, dtype=_dtype(dtype), exclusive=bool(exclusive))


def _reduce(
    name: str,
    reduction: Callable[..., Value],
    x: Operand,
    axis: Axes,
    keepdims: bool,
    **options: Hashable,
) -> Tensor:
    axes = None if axis is None else as_axes(axis)
    return call(name, _over, x, reduction=reduction, axes=axes, keep=bool(keepdims), **options)


def _over(
    x: Value,
    reduction: Callable[..., Value],
    axes: tuple[int, ...] | None,
    keep: bool,
    **options: Hashable,
) -> Value:
    chosen = distinct_axes(range(x.rank) if axes is None else axes, x.rank)
    result = reduction(x, chosen, **options)
    return result if keep else squeeze(result, chosen)


def _dtype(given: DTypeLike | None) -> str | None:
    """By name, because a dtype is equal to None."""
    return None if given is None else as_dtype(given).name


def _summand(x: Value, dtype: str | None) -> Value:
    widened: dict[str, DType] = {"b": INT64, "i": INT64, "u": UINT64, "f": x.dtype}
    wanted = widened[x.dtype.kind] if dtype is None else as_dtype(dtype)
    if wanted == BOOL:
        raise ValueError("a total cannot be a boolean")
    return cast(x, to=wanted)


def _total(x: Value, axes: list[int], by: reductions.Reduction, dtype: str | None) -> Value:
    return wrapped(by(_summand(x, dtype), axes))


def _mean(x: Value, axes: list[int]) -> Value:
    count = Value.of(product(x.shape[axis] for axis in axes), FLOAT32)
    total = reductions.sum_over(as_floats(x)[0], axes)
    return compute(EXACT_DIVIDE, total, count, dtype=total.dtype)


def _spread(x: Value, axes: list[int], correction: float, root: bool) -> Value:
    (x,) = as_floats(x)
    count = Value.of(product(x.shape[axis] for axis in axes), FLOAT32)
    freedom = subtract(count, correction)
    variance = divide(mean_and_squared_deviations(x, axes)[1], freedom)
    variance = where(less(0, freedom), variance, math.nan)
    return cast(sqrt(variance) if root else variance, to=x.dtype)


def _extreme(x: Value, axes: list[int], by: reductions.Reduction) -> Value:
    if builtins.any(equal(x.shape[axis], 0) for axis in axes):
        raise ValueError(f"the axes {axes} of {describe(x.shape)} are empty")
    return by(x, axes)


def _truth(x: Value, axes: list[int], by: reductions.Reduction) -> Value:
    return by(cast(x, to=BOOL), axes)


def _position(x: Value, axes: list[int], largest: bool) -> Value:
    if len(axes) == 1:
        return reductions.position_of_extreme(x, axes[0], largest)
    return reshape(reductions.position_of_extreme(reshape(x, [x.size]), 0, largest), [1] * x.rank)


def _cumsum(x: Value, axis: int | None, dtype: str | None, exclusive: bool) -> Value:
    x, axis = along_or_flat(x, axis)
    return running_sum(_summand(x, dtype), axis, exclusive)
