"""Layouts, normalisation and recurrence."""

from mnnrt.core.sizes import equal, product
from mnnrt.graph.model import Inline
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import (
    add,
    divide,
    multiply,
)
from mnnrt.ops.axes import merge_axes, split_axes
from mnnrt.ops.building import (
    axis_index,
    describe,
    full,
    integers,
    is_empty,
    reshape,
    sizes,
)
from mnnrt.ops.cells import long_short_term
from mnnrt.ops.linear import transposed
from mnnrt.ops.normalization import root_mean_square, standardize
from mnnrt.ops.padding import pad
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import concatenate, transpose
from mnnrt.ops.windows import channels_first, channels_last, channels_last_order

operator("mnn.TransposeMatrices")(transposed)


@operator("mnn.MoveChannels")
def move_channels(x: Value, *, last: bool) -> Value:
    if x.rank < 3:
        return x
    return channels_last(x) if last else channels_first(x)


@operator("mnn.PerChannel")
def along_channels(vector: Value, like: Value) -> Value:
    """One element may serve all the channels."""
    return reshape(vector, (vector.size, *[1] * (like.rank - 2)))


@operator("mnn.Transpose")
def transpose_by(x: Value, order: Value) -> Value:
    return transpose(x, perm=integers(order))


@operator("mnn.MergeAxes")
def merge_range(x: Value, *, first: int, last: int) -> Value:
    start, stop = axis_index(first, x.rank), axis_index(last, x.rank) + 1
    return reshape(x, (*x.shape[:start], product(x.shape[start:stop]), *x.shape[stop:]))


@operator("mnn.Concat")
def concatenate_loosely(*parts: Value, axis: int) -> Value:
    """An empty part may have any shape, and a scalar counts as a vector."""
    filled = [part for part in parts if not is_empty(part)] or parts[:1]
    return concatenate(*(part if part.rank else reshape(part, [1]) for part in filled), axis=axis)


@operator("mnn.Standardize")
def normalize(
    x: Value,
    scale: Value | None = None,
    bias: Value | None = None,
    *,
    axes: int,
    epsilon: float,
    groups: int,
    centres: bool,
    packed: bool,
) -> Value:
    """Over the last `axes` axes, or each of a sample's `groups`, or a packed tensor's channels."""
    rows, first = x, x.rank - axes
    if groups > 1:
        rows, first = reshape(x, (x.shape[0], groups, product(x.shape[1:]) // groups)), 2
    elif packed:
        first = 1
    if first < 0:
        raise ValueError(f"{describe(x.shape)} does not have {axes} axes")
    over = range(first, rows.rank)
    if centres:
        result = standardize(rows, over, epsilon)[0]
    else:
        result = divide(rows, root_mean_square(rows, over, epsilon))
    if scale is not None and bias is not None:
        scale, bias = (reshape(vector, rows.shape[first:]) for vector in (scale, bias))
        result = add(multiply(result, scale), bias)
    return reshape(result, x.shape)


@operator("mnn.SpaceToBatch")
def space_to_batch(x: Value, block: Value, pads: Value) -> Value:
    steps, margins = integers(block), sizes(pads)
    count = len(steps)
    x = pad(x, [*margins[::2], *margins[1::2]], axes=range(2, 2 + count))
    if not all(equal(extent % step, 0) for extent, step in zip(x.shape[2:], steps, strict=True)):
        raise ValueError(f"{describe(x.shape)} does not divide into blocks of {steps}")
    blocks = [[extent // step, step] for extent, step in zip(x.shape[2:], steps)]
    parts = split_axes(x, [*zip(x.shape[:2]), *blocks])
    groups = [[*range(3, parts.rank, 2), 0], [1], *zip(range(2, parts.rank, 2))]
    return merge_axes(parts, groups, channels_last_order(x.rank))


@operator("mnn.BatchToSpace")
def batch_to_space(x: Value, block: Value, crops: Value) -> Value:
    steps, margins = integers(block), [-crop for crop in sizes(crops)]
    count = len(steps)
    if x.rank != 2 + count or not equal(x.shape[0] % product(steps), 0):
        raise ValueError(f"{describe(x.shape)} does not divide into blocks of {steps}")
    parts = split_axes(x, [[*steps, x.shape[0] // product(steps)], *zip(x.shape[1:])])
    groups = [[count], [count + 1], *([count + 2 + axis, axis] for axis in range(count))]
    whole = merge_axes(parts, groups, channels_last_order(x.rank))
    return pad(whole, [*margins[::2], *margins[1::2]], axes=range(2, x.rank))


@operator("mnn.LongShortTermMemory", outputs=3)
def recur(x: Value, weights: Value, recurrence: Value, bias: Value, *states: Value) -> Inline:
    """ONNX's LSTM, with its two biases added up."""
    biases = concatenate(bias, full(bias.shape, 0, bias.dtype), axis=-1)
    direction = "bidirectional" if weights.shape[0] == 2 else "forward"
    return long_short_term(x, weights, recurrence, biases, None, *states, direction=direction)
