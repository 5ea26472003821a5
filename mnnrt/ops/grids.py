"""Sampling an image at coordinates that other tensors give."""

import functools
from collections.abc import Sequence

from mnnrt.core import sizes
from mnnrt.core.dtypes import FLOAT32
from mnnrt.core.sizes import Size, product
from mnnrt.graph.primitives import WindowAxis, output_positions
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import add, both, multiply, round_to_even, subtract, where
from mnnrt.ops.axes import along, brought_inside, entry, part_of, take
from mnnrt.ops.building import (
    broadcast_to,
    describe,
    floats_only,
    integers,
    materialize,
    reshape,
    same_shape,
)
from mnnrt.ops.casts import cast
from mnnrt.ops.convolution import convolve
from mnnrt.ops.interpolation import (
    RADII,
    blend,
    filtered,
    is_within,
    neighbours,
    taps_of,
    whole_and_fraction,
)
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import counting
from mnnrt.ops.windows import channels_first, channels_last, window_over


@operator("GridSample", since=16)
def grid_sample(
    x: Value,
    grid: Value,
    *,
    align_corners: int = 0,
    mode: str = "linear",
    padding_mode: str = "zeros",
) -> Value:
    mode = mode.removeprefix("bi")
    if mode not in ("nearest", *RADII) or padding_mode not in ("zeros", "border", "reflection"):
        raise ValueError(f"there is no sampling in the modes {mode!r} and {padding_mode!r}")
    if not same_shape(grid.shape, (x.shape[0], *grid.shape[1 : x.rank - 1], x.rank - 2)):
        raise ValueError(f"the grid {describe(grid.shape)} does not fit {describe(x.shape)}")
    mirror = "reflect" if align_corners else "symmetric"
    beyond = {"zeros": None, "border": "edge", "reflection": mirror}[padding_mode]
    grid = channels_first(cast(grid, to=FLOAT32))
    grid = part_of(grid, 0, 0, x.shape[0])
    coordinates = {
        axis: _in_pixels(part_of(grid, 1, x.rank - 1 - axis, 1), x.shape[axis], align_corners)
        for axis in range(2, x.rank)
    }
    if mode == "nearest":
        return _nearest(x, coordinates, beyond)
    return blend(x, {a: _taps_at(at, x.shape[a], mode, beyond) for a, at in coordinates.items()})


def _in_pixels(coordinate: Value, extent: Size, align_corners: int) -> Value:
    shifted = add(coordinate, 1)
    if align_corners:
        return multiply(multiply(shifted, 0.5), extent - 1)
    return multiply(subtract(multiply(shifted, extent), 1), 0.5)


def _nearest(x: Value, coordinates: dict[int, Value], beyond: str | None) -> Value:
    wholes = {axis: whole_and_fraction(round_to_even(at))[0] for axis, at in coordinates.items()}
    result = take(
        x, {a: brought_inside(at, x.shape[a], beyond or "edge") for a, at in wholes.items()}
    )
    if beyond:
        return result
    inside = (is_within(whole, 0, x.shape[axis] - 1) for axis, whole in wholes.items())
    return where(functools.reduce(both, inside), result, 0)


def _taps_at(coordinate: Value, extent: Size, mode: str, beyond: str | None) -> Value:
    """`beyond` is the mode in which the axis goes on, or None for zeros."""
    shape = (2 * RADII[mode], *coordinate.shape)
    whole, fraction = whole_and_fraction(broadcast_to(coordinate, shape))
    index, distance = neighbours(whole, fraction, counting(along(0, shape[0], len(shape)), 0))
    weight = filtered(distance, mode)
    if beyond is None:
        return taps_of(index, where(is_within(index, 0, extent - 1), weight, 0))
    return taps_of(brought_inside(index, extent, beyond), weight)


@operator("DeformConv", since=19)
def convolve_deformed(
    x: Value,
    weights: Value,
    offsets: Value,
    bias: Value | None = None,
    mask: Value | None = None,
    *,
    dilations: Sequence[int] = (),
    group: int = 1,
    kernel_shape: Sequence[int] = (),
    offset_group: int = 1,
    pads: Sequence[int] = (),
    strides: Sequence[int] = (),
) -> Value:
    """Samples every tap of every window, and then convolves along the taps."""
    floats_only(x, offsets)
    filters, depth, *taps = integers(weights.shape)
    window = window_over(x, taps, strides, dilations, pads, "NOTSET")
    images, rank, count, positions = x.shape[0], len(taps), product(taps), output_positions(window)
    channels = depth * group
    wanted = (images, offset_group * count * rank, *positions)
    fits = same_shape(offsets.shape, wanted) and sizes.equal(x.shape[1], channels)
    if not fits or channels % offset_group:
        raise ValueError(
            f"the weights {describe(weights.shape)} and offsets {describe(offsets.shape)} do not "
            f"fit {describe(x.shape)}"
        )
    # The axes are now image, *taps, *pixel, group of offsets, channel.
    order = (0, *range(2, 2 * rank + 2), 1, 2 * rank + 2)
    source = channels_last(x)
    source = source if source.view.strides[-1] == 1 else materialize(source)
    source = reshape(
        source, (images, *[1] * rank, *x.shape[2:], offset_group, channels // offset_group)
    )
    offsets = reshape(offsets, (images, offset_group, *taps, rank, *positions, 1))
    lists = {}
    for index, axis in enumerate(window):
        offset = entry(offsets, rank + 2, index).permute(order)
        regular = _covered(axis, offset.rank, 1 + index, 1 + rank + index)
        coordinate = add(cast(offset, to=FLOAT32), cast(regular, to=FLOAT32))
        lists[1 + rank + index] = _taps_at(coordinate, axis.input, "linear", None)
    samples = blend(source, lists)
    if mask is not None:
        mask = reshape(mask, (images, offset_group, *taps, *positions, 1))
        samples = multiply(samples, mask.permute(order))
    samples = channels_first(reshape(samples, (images, count, product(positions), channels)))
    result = convolve(samples, reshape(weights, (filters, depth, count, 1)), bias, group=group)
    return reshape(result, (images, filters, *positions))


def _covered(axis: WindowAxis, rank: int, tap_axis: int, output_axis: int) -> Value:
    """The input that each tap of each output covers."""
    shape = list(along(tap_axis, axis.taps, rank))
    shape[output_axis] = axis.output
    taps, outputs = counting(shape, tap_axis), counting(shape, output_axis)
    return subtract(add(multiply(outputs, axis.stride), multiply(taps, axis.dilation)), axis.before)
