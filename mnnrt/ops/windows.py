"""Convolution and pooling. Their results lie channels-last in memory, whatever their inputs do."""

import math
from collections.abc import Sequence
from dataclasses import replace

from mnnrt.core.sizes import Size, ceil_divide, equal, hint, larger, less
from mnnrt.core.view import Axis
from mnnrt.graph.primitives import (
    ADD,
    Convolution,
    Pool,
    Primitive,
    Window,
    WindowAxis,
    output_positions,
)
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import MAX, add
from mnnrt.ops.building import (
    describe,
    emit,
    floats_only,
    full,
    integers,
    is_empty,
    materialize,
)
from mnnrt.ops.linear import matmul
from mnnrt.ops.normalization import per_channel
from mnnrt.ops.reductions import global_average_pool, global_max_pool
from mnnrt.ops.registry import operator

# With fewer channels than this, as in an image, gathering from planes is cheaper than a copy.
_CHANNELS_WORTH_A_COPY = 8


@operator("Conv")
def convolve(
    x: Value,
    weights: Value,
    bias: Value | None = None,
    *,
    auto_pad: str = "NOTSET",
    dilations: Sequence[int] = (),
    group: int = 1,
    kernel_shape: Sequence[int] = (),
    pads: Sequence[int] = (),
    strides: Sequence[int] = (),
) -> Value:
    floats_only(x, weights)
    filters, depth, *taps = integers(weights.shape)
    if x.rank != weights.rank or filters % group or not equal(x.shape[1], depth * group):
        raise ValueError(
            f"cannot convolve {describe(x.shape)} with {describe(weights.shape)} in {group} groups"
        )
    window = _window(x, taps, strides, dilations, pads, auto_pad)
    x = x.seen_as(x.view.slice(1, 0, depth * group))
    weights = _channels_last(weights.seen_as(replace(weights.view, shape=(filters, depth, *taps))))
    source = _channels_last(x)
    if is_empty(x):
        result = full((x.shape[0], filters, *output_positions(window)), 0, x.dtype)
    elif depth == 1 and group > 1:
        # Each filter reads one channel; a channel with several filters repeats.
        stride = source.view.strides[-1]
        channels = [Axis(group, stride), Axis(filters // group, 0)]
        source = source.seen_as(source.view.splice(x.rank - 1, x.rank, channels))
        weights = materialize(weights.permute((*range(1, x.rank), 0)))
        result = _slide(Pool(window, ADD, 0), window, filters, source, weights)
    else:
        if source.view.strides[-1] != 1 and depth >= _CHANNELS_WORTH_A_COPY:
            source = materialize(source)
        if group == 1 and all(map(_is_pointwise, window)):
            matrix = weights.view.permute((x.rank - 1, 0))
            result = _channels_first(matmul(source, weights.seen_as(matrix)))
        else:
            result = _slide(Convolution(window, group), window, filters, source, weights)
    return result if bias is None else add(result, per_channel(bias, result))


@operator("MaxPool")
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
) -> Value:
    floats_only(x)
    window = _window(x, kernel_shape, strides, dilations, pads, auto_pad, bool(ceil_mode))
    if all(map(_is_global, window)):
        return global_max_pool(x)
    return _slide(Pool(window, MAX, -math.inf), window, x.shape[1], _channels_last(x))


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
    floats_only(x)
    window = _window(x, kernel_shape, strides, dilations, pads, auto_pad, bool(ceil_mode))
    if all(map(_is_global, window)):
        return global_average_pool(x)
    pool = Pool(window, ADD, 0, "padded" if count_include_pad else "inside")
    return _slide(pool, window, x.shape[1], _channels_last(x))


def _window(
    x: Value,
    taps: Sequence[int],
    strides: Sequence[int],
    dilations: Sequence[int],
    pads: Sequence[int],
    auto_pad: str,
    ceil_mode: bool = False,
) -> Window:
    rank = len(taps)
    strides, dilations = strides or [1] * rank, dilations or [1] * rank
    pads = pads if pads and auto_pad == "NOTSET" else [0] * 2 * rank
    if not rank or rank != x.rank - 2 or min(*taps, *strides, *dilations) < 1 or min(pads) < 0:
        raise ValueError(
            f"the window {list(taps)} and its attributes do not fit {describe(x.shape)}"
        )
    axes = []
    before: Size
    after: Size
    for size, count, stride, dilation, before, after in zip(
        x.shape[2:], taps, strides, dilations, pads[:rank], pads[rank:], strict=True
    ):
        span = (count - 1) * dilation + 1
        if auto_pad.startswith("SAME"):
            padding = larger((ceil_divide(size, stride) - 1) * stride + span - size, 0)
            before = (padding + (auto_pad == "SAME_LOWER")) // 2
            after = padding - before
        room = before + size + after - span
        output = room // stride + 1
        if ceil_mode and auto_pad == "NOTSET":
            output = ceil_divide(room, stride) + 1
            if not less((output - 1) * stride, before + size):
                output -= 1  # A window may not begin in the trailing padding.
        if less(output, 1) or less(size, 1):
            raise ValueError(f"a window of {span} does not fit in {hint(size)} elements")
        axes.append(WindowAxis(size, output, count, stride, dilation, before, after))
    return tuple(axes)


def _is_pointwise(axis: WindowAxis) -> bool:
    return (axis.taps, axis.stride, axis.before, axis.after) == (1, 1, 0, 0)


def _is_global(axis: WindowAxis) -> bool:
    return (axis.taps, axis.dilation, axis.before, axis.after) == (axis.input, 1, 0, 0)


def _slide(primitive: Primitive, window: Window, channels: Size, *inputs: Value) -> Value:
    result = Value.empty(inputs[0].dtype, (inputs[0].shape[0], *output_positions(window), channels))
    emit(primitive, inputs, result)
    return _channels_first(result)


def _channels_last(x: Value) -> Value:
    return x.permute((0, *range(2, x.rank), 1))


def _channels_first(x: Value) -> Value:
    return x.permute((0, x.rank - 1, *range(1, x.rank - 1)))
