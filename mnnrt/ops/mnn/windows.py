"""Sliding windows and interpolation, with the output sizes and the padding that MNN gives them."""

import functools
from collections.abc import Sequence
from dataclasses import replace

from mnnrt.core.dtypes import INT32, INT64
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.sizes import Size, ceil_divide, larger, pin
from mnnrt.core.view import Axis, View
from mnnrt.graph.primitives import Window, WindowAxis
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import add, minimum, multiply
from mnnrt.ops.building import reshape, sizes
from mnnrt.ops.casts import cast
from mnnrt.ops.convolution import convolve
from mnnrt.ops.padding import pad
from mnnrt.ops.pooling import averages, maxima, positions_of_maxima
from mnnrt.ops.registry import operator
from mnnrt.ops.resize import resize
from mnnrt.ops.selection import unravel
from mnnrt.ops.shapes import squeeze, unsqueeze
from mnnrt.ops.stretching import as_fraction
from mnnrt.ops.transposed_convolution import convolve_transposed
from mnnrt.ops.windows import window_over


def _with_rank(x: Value, rank: int) -> Value:
    """To MNN, the axes that a tensor lacks come last, and have one element."""
    return unsqueeze(x, range(x.rank, rank)) if x.rank < rank else squeeze(x, range(rank, x.rank))


operator("mnn.WithRankOf")(lambda x, like: _with_rank(x, like.rank))


@operator("mnn.Convolve")
def convolve_planes(
    x: Value,
    weights: Value,
    bias: Value | None = None,
    *,
    strides: Sequence[int],
    dilations: Sequence[int],
    pads: Sequence[int],
    same: bool,
) -> Value:
    result = convolve(
        _with_rank(x, 4),
        weights,
        bias,
        auto_pad="SAME_UPPER" if same else "NOTSET",
        dilations=dilations,
        group=max(pin(x.shape[1]) // pin(weights.shape[1]), 1),
        pads=pads,
        strides=strides,
    )
    return _with_rank(result, x.rank)


@operator("mnn.Deconvolve")
def deconvolve_planes(
    x: Value,
    weights: Value,
    bias: Value | None = None,
    shape: Value | None = None,
    *,
    groups: int,
    extra: Sequence[int],
    strides: Sequence[int],
    dilations: Sequence[int],
    pads: Sequence[int],
    same: bool,
) -> Value:
    """`shape` is that of the result, with its channels last."""
    planes = _with_rank(x, 4)
    befores, afters, extras = [], [], []
    for axis, (size, taps) in enumerate(zip(planes.shape[2:], weights.shape[2:], strict=True)):
        whole = (size - 1) * strides[axis] + (taps - 1) * dilations[axis] + 1
        if shape is not None:
            output = sizes(shape)[1 + axis]
        else:
            output = size * strides[axis] if same else whole - sum(pads[axis::2]) + extra[axis]
        surplus = pin(whole - output)
        befores.append(max(surplus, 0) // 2 if same else pads[axis])
        afters.append(max(surplus - befores[-1], 0))
        extras.append(max(befores[-1] - surplus, 0))
    result = convolve_transposed(
        planes,
        weights,
        bias,
        dilations=dilations,
        group=groups,
        output_padding=extras,
        pads=befores + afters,
        strides=strides,
    )
    return _with_rank(result, x.rank)


@operator("mnn.Unfold")
def unfold(
    x: Value,
    *,
    taps: Sequence[int],
    strides: Sequence[int],
    dilations: Sequence[int],
    pads: Sequence[int],
    same: bool,
) -> Value:
    """A matrix with a row for each channel and tap, and a column for each image and position."""
    window = window_over(x, taps, strides, dilations, pads, "SAME_UPPER" if same else "NOTSET")
    x = pad(x, [*(a.before for a in window), *(a.after for a in window)], axes=range(2, x.rank))
    images, channels, *plane = x.view.axes
    rows = [channels, *(Axis(a.taps, a.dilation * each.stride) for a, each in zip(window, plane))]
    columns = [images, *(Axis(a.output, a.stride * each.stride) for a, each in zip(window, plane))]
    patches = x.seen_as(View.of(rows + columns, x.view.offset))
    return reshape(patches, [View.of(rows).size, View.of(columns).size])


def _pooling_window(
    x: Value,
    taps: Sequence[int],
    strides: Sequence[int],
    pads: Sequence[int],
    same: bool,
    ceil: bool,
) -> Window:
    """Unlike in ONNX, a window may be larger than its input, and may begin beyond its end."""
    rank = len(taps)
    if len(pads) != 2 * rank or min(*taps, *strides) < 1 or min(pads) < 0:
        raise ValueError(f"the window {list(taps)} cannot have these strides and pads")
    axes = []
    before: Size
    for size, count, stride, before, after in zip(x.shape[2:], taps, strides, pads, pads[rank:]):
        if before >= count:
            raise UnsupportedError("a window lies wholly in the leading padding")
        if same:
            output = ceil_divide(size, stride)
            before = larger((output - 1) * stride + count - size, 0) // 2
        else:
            room = larger(before + size + after - count, 0)
            output = (ceil_divide(room, stride) if ceil else room // stride) + 1
        # An average that counts padding takes as much to follow as to lead.
        axes.append(WindowAxis(size, output, count, stride, 1, before, before))
    return tuple(axes)


def _overhang(axis: WindowAxis) -> Size:
    """How far the input is from reaching into the last window."""
    return larger((axis.output - 1) * axis.stride - axis.before + 1 - axis.input, 0)


@operator("mnn.MaxPool", outputs=2)
def pool_maxima(
    x: Value,
    *,
    taps: Sequence[int],
    strides: Sequence[int],
    pads: Sequence[int],
    same: bool,
    ceil: bool,
) -> list[Value]:
    """A window beyond the input takes its edge."""
    planes = _with_rank(x, len(taps) + 2)
    window = _pooling_window(planes, taps, strides, pads, same, ceil)
    more = [_overhang(axis) for axis in window]
    longer = pad(planes, [0] * len(more) + more, axes=range(2, planes.rank), mode="edge")
    window = tuple(replace(axis, input=axis.input + n) for axis, n in zip(window, more))
    positions = positions_of_maxima(longer, window)
    if any(n != 0 for n in more):
        coordinates = unravel(cast(positions, to=INT32), longer.shape[2:])
        steps = zip(coordinates, View.dense(planes.shape[2:]).axes)
        terms = (multiply(minimum(at, extent - 1), stride) for at, (extent, stride) in steps)
        positions = functools.reduce(add, terms)
    return [_with_rank(result, x.rank) for result in (maxima(longer, window), positions)]


@operator("mnn.AveragePool")
def pool_averages(
    x: Value,
    *,
    taps: Sequence[int],
    strides: Sequence[int],
    pads: Sequence[int],
    same: bool,
    ceil: bool,
    counts_padding: bool,
) -> Value:
    """A window beyond the input gives zero."""
    if max(*taps, *strides) == 1 and not any(pads):
        return x
    planes = _with_rank(x, len(taps) + 2)
    window = _pooling_window(planes, taps, strides, pads, same, ceil)
    more = [ceil_divide(_overhang(axis), axis.stride) for axis in window]
    window = tuple(replace(axis, output=axis.output - n) for axis, n in zip(window, more))
    result = averages(planes, window, counts_padding)
    return _with_rank(pad(result, [0] * len(more) + more, axes=range(2, planes.rank)), x.rank)


@operator("mnn.Interpolate")
def interpolate(
    x: Value,
    target: Value | None = None,
    *,
    fixed: Sequence[int],
    factors: Sequence[float],
    coordinate_transformation_mode: str,
    mode: str,
    nearest_mode: str = "floor",
) -> Value:
    """`target` has a size or a factor for every axis, or else the plane's two sizes."""
    axes: Sequence[int] = range(2, x.rank)
    scales = None
    if target is None:
        wanted: Sequence[Size] = fixed[-len(axes) :]
        if not all(wanted):
            wanted = list(map(_scaled, x.shape[2:], factors[-len(axes) :]))
        target = Value.of(wanted, INT64)
    elif target.size != x.rank:
        target = cast(target, to=INT64)
    else:
        axes = range(x.rank)
        scales, target = (target, None) if target.dtype.kind == "f" else (None, target)
    return resize(
        x,
        scales=scales,
        sizes=target,
        axes=axes,
        coordinate_transformation_mode=coordinate_transformation_mode,
        mode=mode,
        nearest_mode=nearest_mode,
    )


def _scaled(size: Size, factor: float) -> Size:
    up, down = as_fraction(factor).as_integer_ratio()
    return size * up // down
