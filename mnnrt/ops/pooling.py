"""Pooling. A small window keeps the layout of its input; other results lie channels-last."""

import math
from collections.abc import Sequence

from mnnrt.core.dtypes import FLOAT32, INT32, INT64
from mnnrt.core.sizes import is_static, product
from mnnrt.core.view import View
from mnnrt.graph.primitives import ADD, PlanarPool, Pool, Window, WindowAxis, output_positions
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import MAX, absolute, add, multiply, power, sqrt
from mnnrt.ops.building import emit, floats_only, reshape
from mnnrt.ops.casts import cast
from mnnrt.ops.reductions import global_average_pool, global_max_pool, sum_over
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import count_up
from mnnrt.ops.windows import channels_first, channels_last, slide, window_over

# The planar kernel spells out each tap along the last axis.
_MAX_PLANAR_TAPS = 16


@operator("MaxPool", outputs=2)
def max_pool(
    x: Value,
    *,
    kernel_shape: Sequence[int],
    auto_pad: str = "NOTSET",
    ceil_mode: int = 0,
    dilations: Sequence[int] = (),
    pads: Sequence[int] = (),
    storage_order: int = 0,
    strides: Sequence[int] = (),
) -> tuple[Value, Value]:
    window = window_over(x, kernel_shape, strides, dilations, pads, auto_pad, bool(ceil_mode))
    planes = reshape(count_up(product(x.shape[:2])), (*x.shape[:2], *[1] * len(window)))
    positions = positions_of_maxima(x, window, column_major=bool(storage_order))
    return maxima(x, window), add(positions, multiply(planes, product(x.shape[2:])))


@operator("AveragePool")
def average_pool(
    x: Value,
    *,
    kernel_shape: Sequence[int],
    auto_pad: str = "NOTSET",
    ceil_mode: int = 0,
    count_include_pad: int = 0,
    dilations: Sequence[int] = (),
    pads: Sequence[int] = (),
    strides: Sequence[int] = (),
) -> Value:
    window = window_over(x, kernel_shape, strides, dilations, pads, auto_pad, bool(ceil_mode))
    return averages(x, window, bool(count_include_pad))


@operator("LpPool")
def norm_pool(
    x: Value,
    *,
    p: int = 2,
    kernel_shape: Sequence[int],
    strides: Sequence[int] = (),
    dilations: Sequence[int] = (),
    pads: Sequence[int] = (),
    auto_pad: str = "NOTSET",
    ceil_mode: int = 0,
) -> Value:
    window = window_over(x, kernel_shape, strides, dilations, pads, auto_pad, bool(ceil_mode))
    return _raised(sums(_raised(absolute(x), p), window), 1 / p)


@operator("GlobalLpPool")
def global_norm_pool(x: Value, *, p: int = 2) -> Value:
    return _raised(sum_over(_raised(absolute(x), p), range(2, x.rank)), 1 / p)


@operator("LRN")
def normalize_locally(
    x: Value, *, size: int, alpha: float = 1e-4, beta: float = 0.75, bias: float = 1.0
) -> Value:
    """The window slides along the channels."""
    squares = channels_last(reshape(multiply(x, x), (*x.shape[:2], product(x.shape[2:]))))
    window = window_over(squares, [size], (), (), [(size - 1) // 2, size // 2], "NOTSET")
    totals = reshape(channels_first(sums(squares, window)), x.shape)
    return multiply(x, _raised(add(multiply(totals, alpha / size), bias), -beta))


def _raised(x: Value, exponent: float) -> Value:
    return sqrt(x) if exponent == 0.5 else power(x, Value.of(exponent, FLOAT32))


def maxima(x: Value, window: Window) -> Value:
    if all(map(_is_global, window)):
        return global_max_pool(x)
    return cast(_pool(Pool(window, MAX, -math.inf), _as_float(x)), to=x.dtype)


def positions_of_maxima(x: Value, window: Window, column_major: bool = False) -> Value:
    """Where each window's first maximum, or first NaN, lies in its flattened plane."""
    order = range(len(window))[:: -1 if column_major else 1]
    pool = Pool(window, MAX, -math.inf, position_strides=View.dense(x.shape[2:], order).strides)
    return cast(slide(pool, window, x.shape[1], channels_last(_as_float(x)), dtype=INT32), to=INT64)


def averages(x: Value, window: Window, count_padding: bool) -> Value:
    floats_only(x)
    if all(map(_is_global, window)):
        return global_average_pool(x)
    return _pool(Pool(window, ADD, 0, "padded" if count_padding else "inside"), x)


def sums(x: Value, window: Window) -> Value:
    floats_only(x)
    return _pool(Pool(window, ADD, 0), x)


def _pool(pool: Pool, x: Value) -> Value:
    last = pool.window[-1]
    if x.view.strides[-1] != 1 or last.taps > _MAX_PLANAR_TAPS or not is_static(last.before):
        return slide(pool, pool.window, x.shape[1], channels_last(x))
    result = Value.empty(x.dtype, (*x.shape[:2], *output_positions(pool.window)))
    emit(PlanarPool(pool.window, pool.combine, pool.start, pool.divisor), [x], result)
    return result


def _as_float(x: Value) -> Value:
    """float32 holds integers of up to 16 bits exactly."""
    x = cast(x, to=FLOAT32) if x.dtype.kind in "iu" and x.dtype.itemsize <= 2 else x
    floats_only(x)
    return x


def _is_global(axis: WindowAxis) -> bool:
    covers = (axis.taps, axis.dilation, axis.before, axis.after) == (axis.input, 1, 0, 0)
    return covers and axis.output == 1
