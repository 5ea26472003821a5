"""Pooling over regions of interest.

How many elements a bin covers depends on data. So its list of taps has room for a whole axis and
ends early, and the host reads nothing.
"""

import functools
import math
from collections.abc import Sequence
from dataclasses import replace

from mnnrt.core.dtypes import FLOAT32, INT32
from mnnrt.core.sizes import Shape, Size
from mnnrt.graph.primitives import Blend
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import (
    EXACT_DIVIDE,
    MAX,
    add,
    both,
    ceil,
    clip,
    compute,
    divide,
    either,
    equal,
    floor,
    less,
    maximum,
    minimum,
    multiply,
    round_away,
    subtract,
    where,
)
from mnnrt.ops.axes import along, part_of
from mnnrt.ops.bitwise import bitwise_and
from mnnrt.ops.building import describe, reshape, same_shape
from mnnrt.ops.casts import cast
from mnnrt.ops.indexing import gather
from mnnrt.ops.interpolation import SUM, blend, is_within, taps_of, whole_and_fraction
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import counting, positions_along

_LARGEST = Blend(MAX, -math.inf)
# However large a bin is, it has at most this many more samples near an axis than that has elements.
_SPARE_SAMPLES = 8


@operator("RoiAlign", since=10)
def align_regions(
    x: Value,
    rois: Value,
    images: Value,
    *,
    mode: str = "avg",
    output_height: int = 1,
    output_width: int = 1,
    sampling_ratio: int = 0,
    spatial_scale: float = 1.0,
    coordinate_transformation_mode: str = "output_half_pixel",
) -> Value:
    corners = _corners(x, rois, 4, spatial_scale)
    shifted = {"half_pixel": True, "output_half_pixel": False}[coordinate_transformation_mode]
    lists = {0: _images(x, images, rois)}
    for axis, bins in ((2, output_height), (3, output_width)):
        start, end = (subtract(at, 0.5) if shifted else at for at in corners[3 - axis :: 2])
        length = subtract(end, start) if shifted else maximum(subtract(end, start), 1)
        width = compute(EXACT_DIVIDE, length, bins)
        starts = add(start, multiply(_bins(axis, bins), width))
        lists[axis] = _samples(starts, width, x.shape[axis], sampling_ratio, mode == "avg")
    how = {"avg": SUM, "max": _LARGEST}[mode]
    return blend(x, lists, replace(how, ragged=sampling_ratio <= 0))


operator("RoiAlign", since=16)(
    functools.partial(align_regions, coordinate_transformation_mode="half_pixel")
)


@operator("MaxRoiPool")
def pool_regions(
    x: Value, rois: Value, *, pooled_shape: Sequence[int], spatial_scale: float = 1.0
) -> Value:
    corners = [round_away(at) for at in _corners(x, rois, 5, spatial_scale)]
    lists = {0: _images(x, whole_and_fraction(cast(part_of(rois, 1, 0, 1), to=FLOAT32))[0], rois)}
    for axis, bins in zip((2, 3), pooled_shape, strict=True):
        start, end = corners[3 - axis :: 2]
        width = compute(EXACT_DIVIDE, maximum(add(subtract(end, start), 1), 1), bins)
        numbers, extent = _bins(axis, bins), x.shape[axis]
        first, stop = (
            cast(clip(add(start, bound), 0, extent), to=INT32)
            for bound in (floor(multiply(numbers, width)), ceil(multiply(add(numbers, 1), width)))
        )
        taps = counting((extent, *first.shape), 0)
        index = add(first, taps)
        # An empty bin has one tap of weight 0.
        covered = less(index, stop)
        listed = either(covered, equal(taps, 0))
        lists[axis] = taps_of(where(listed, index, -1), cast(covered, to=FLOAT32))
    return blend(x, lists, replace(_LARGEST, ragged=True))


def _corners(x: Value, rois: Value, columns: int, scale: float) -> list[Value]:
    """Left, top, right and bottom in pixels, each [regions, 1, 1, 1]."""
    if x.rank != 4 or not same_shape(rois.shape[1:], (columns,)):
        raise ValueError(f"the regions {describe(rois.shape)} do not fit {describe(x.shape)}")
    parts = (part_of(rois, 1, column, 1) for column in range(columns - 4, columns))
    return [multiply(cast(reshape(at, _each(rois)), to=FLOAT32), scale) for at in parts]


def _each(rois: Value) -> Shape:
    return rois.shape[0], 1, 1, 1


def _images(x: Value, numbers: Value, rois: Value) -> Value:
    """The gather reports a region whose image is not in the batch."""
    numbers = reshape(numbers, (1, *_each(rois)))
    return taps_of(gather(counting(x.shape[:1], 0), numbers), 1)


def _bins(axis: int, count: int) -> Value:
    return cast(counting(along(axis, count, 4), axis), to=FLOAT32)


def _samples(starts: Value, width: Value, extent: Size, ratio: int, averaged: bool) -> Value:
    """Two taps for each sample of each bin. With no `ratio`, samples are at most a pixel apart."""
    wanted = Value.of(ratio, FLOAT32) if ratio > 0 else ceil(width)
    count = maximum(wanted, 1)
    spacing = compute(EXACT_DIVIDE, width, count)
    shape = (2 * (ratio if ratio > 0 else extent + _SPARE_SAMPLES), *starts.shape)
    taps = positions_along(shape, 0, INT32)
    sample, side = cast(divide(taps, 2), to=FLOAT32), bitwise_and(taps, 1)
    if ratio <= 0:
        # Of the samples before the axis, which are all 0, one or two are enough.
        skipped = subtract(floor(divide(subtract(-1, starts), spacing)), 2)
        sample = add(sample, where(less(0, skipped), minimum(skipped, subtract(count, 1)), 0))
    coordinate = add(starts, multiply(add(sample, 0.5), spacing))
    whole, fraction = whole_and_fraction(clip(coordinate, 0, extent - 1))
    weight = where(equal(side, 0), subtract(1, fraction), fraction)
    counts = both(is_within(coordinate, -1, extent), less(0, wanted))
    weight = where(counts, divide(weight, count) if averaged else weight, 0)
    return taps_of(where(less(sample, count), add(whole, side), -1), weight)
