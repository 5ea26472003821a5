"""Convolution. Its result lies channels-last in memory, whatever its input does."""

from collections.abc import Sequence
from dataclasses import replace

from mnnrt.core.dtypes import INT32
from mnnrt.core.sizes import equal
from mnnrt.core.view import Axis
from mnnrt.graph.primitives import ADD, Convolution, Pool, WindowAxis, output_positions
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import add
from mnnrt.ops.axes import part_of
from mnnrt.ops.building import describe, floats_only, full, integers, is_empty, materialize
from mnnrt.ops.linear import matmul
from mnnrt.ops.normalization import per_channel
from mnnrt.ops.registry import operator
from mnnrt.ops.windows import channels_first, channels_last, slide, window_over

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
    if (x.dtype, weights.dtype) != (INT32, INT32):
        floats_only(x, weights)
    filters, depth, *taps = integers(weights.shape)
    if x.rank != weights.rank or filters % group or not equal(x.shape[1], depth * group):
        raise ValueError(
            f"cannot convolve {describe(x.shape)} with {describe(weights.shape)} in {group} groups"
        )
    window = window_over(x, taps, strides, dilations, pads, auto_pad)
    x = part_of(x, 1, 0, depth * group)
    weights = channels_last(weights.seen_as(replace(weights.view, shape=(filters, depth, *taps))))
    source = channels_last(x)
    if is_empty(x):
        result = full((x.shape[0], filters, *output_positions(window)), 0, x.dtype)
    elif depth == 1 and group > 1 and x.dtype != INT32:
        # Each filter reads one channel; a channel with several filters repeats.
        stride = source.view.strides[-1]
        channels = [Axis(group, stride), Axis(filters // group, 0)]
        source = source.seen_as(source.view.splice(x.rank - 1, x.rank, channels))
        weights = materialize(weights.permute((*range(1, x.rank), 0)))
        result = slide(Pool(window, ADD, 0), window, filters, source, weights)
    else:
        if source.view.strides[-1] != 1 and depth >= _CHANNELS_WORTH_A_COPY:
            source = materialize(source)
        if group == 1 and all(map(_is_pointwise, window)):
            matrix = weights.view.permute((x.rank - 1, 0))
            result = channels_first(matmul(source, weights.seen_as(matrix)))
        else:
            result = slide(Convolution(window, group), window, filters, source, weights)
    return result if bias is None else add(result, per_channel(bias, result))


def _is_pointwise(axis: WindowAxis) -> bool:
    return (axis.taps, axis.stride, axis.before, axis.after) == (1, 1, 0, 0)
