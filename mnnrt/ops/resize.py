"""Resizing: a copy for whole factors, a gather for the nearest elements, and else a blend."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from mnnrt.core.dtypes import FLOAT32, INT32
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.sizes import Size, ceil_divide, divide_exactly, equal, less
from mnnrt.graph.folding import known, require
from mnnrt.graph.values import Value
from mnnrt.ops import arithmetic
from mnnrt.ops.arithmetic import add, at_most, both, clip, divide, multiply, round_to_even, where
from mnnrt.ops.axes import along, layout_of, merge_axes, part_of, split_axes, take
from mnnrt.ops.building import broadcast_to, describe, distinct_axes, extents, is_empty, reshape
from mnnrt.ops.casts import cast
from mnnrt.ops.interpolation import (
    RADII,
    blend_separably,
    filtered,
    is_within,
    neighbours,
    taps_of,
)
from mnnrt.ops.reductions import sum_over
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import counting
from mnnrt.ops.stretching import CROPPING, Stretch, as_fraction

# Whether a coordinate with this fractional part goes up.
_ROUNDINGS = {
    "floor": lambda fraction: at_most(2, fraction),
    "ceil": lambda fraction: arithmetic.less(0, fraction),
    "round_prefer_floor": lambda fraction: arithmetic.less(0.5, fraction),
    "round_prefer_ceil": lambda fraction: at_most(0.5, fraction),
}
# With these, a whole factor repeats each element that many times.
_REPEATING = {("asymmetric", "floor"), ("tf_half_pixel_for_nn", "floor")} | {
    (transform, rounding)
    for transform in ("half_pixel", "pytorch_half_pixel", "half_pixel_symmetric")
    for rounding in ("round_prefer_floor", "round_prefer_ceil")
}


@operator("Upsample")
@operator("Resize", since=10)
def upsample(x: Value, scales: Value | Sequence[float], *, mode: str = "nearest") -> Value:
    scales = scales if isinstance(scales, Value) else Value.of(scales, FLOAT32)
    stretches = _changed(x, _by_scales(x, range(x.rank), scales, "asymmetric"))
    if mode != "nearest":
        return _interpolated(x, stretches, mode.removeprefix("bi"))
    return _nearest(
        x, stretches, {a: "ceil" if s.shrinks else "floor" for a, s in stretches.items()}
    )


@operator("Resize", since=11)
def resize(
    x: Value,
    roi: Value | None = None,
    scales: Value | None = None,
    sizes: Value | None = None,
    *,
    antialias: int = 0,
    axes: Sequence[int] | None = None,
    coordinate_transformation_mode: str = "half_pixel",
    cubic_coeff_a: float = -0.75,
    exclude_outside: int = 0,
    extrapolation_value: float = 0.0,
    keep_aspect_ratio_policy: str = "stretch",
    mode: str = "nearest",
    nearest_mode: str = "round_prefer_floor",
) -> Value:
    transform = coordinate_transformation_mode
    chosen = distinct_axes(range(x.rank) if axes is None else axes, x.rank)
    if sizes is not None and not is_empty(sizes):
        stretches = _by_sizes(x, chosen, extents(sizes), keep_aspect_ratio_policy, transform)
    elif scales is not None:
        stretches = _by_scales(x, chosen, scales, transform)
    else:
        raise ValueError("there are neither scales nor sizes")
    stretches = _changed(x, _with_regions(stretches, roi) if transform == CROPPING else stretches)
    shape = [stretches[a].output if a in stretches else n for a, n in enumerate(x.shape)]
    if is_empty(nothing := Value.empty(x.dtype, shape)):
        return nothing
    if mode == "nearest":
        result = _nearest(x, stretches, dict.fromkeys(stretches, nearest_mode))
    else:
        result = _interpolated(x, stretches, mode, cubic_coeff_a, antialias, exclude_outside)
    inside = [
        is_within(each.cropped(along(axis, each.output, x.rank), axis), 0, each.input - 1)
        for axis, each in stretches.items()
        if each.region
    ]
    return where(functools.reduce(both, inside), result, extrapolation_value) if inside else result


def _by_scales(x: Value, axes: Sequence[int], scales: Value, transform: str) -> dict[int, Stretch]:
    if not equal(scales.size, len(axes)):
        raise ValueError(f"scales of shape {describe(scales.shape)} do not fit {len(axes)} axes")
    stretches = {}
    for axis, scale in zip(axes, require(scales).reshape(-1).tolist()):
        up, down = as_fraction(scale).as_integer_ratio()
        stretches[axis] = Stretch(x.shape[axis], x.shape[axis] * up // down, up, down, transform)
    return stretches


def _by_sizes(
    x: Value, axes: Sequence[int], sizes: Sequence[Size], policy: str, transform: str
) -> dict[int, Stretch]:
    if len(sizes) != len(axes):
        raise ValueError(f"the sizes {describe(sizes)} do not fit {len(axes)} axes")
    ratios = [(size, x.shape[axis]) for axis, size in zip(axes, sizes)]
    if policy != "stretch":
        sign = {"not_larger": 1, "not_smaller": -1}[policy]
        up, down = functools.reduce(
            lambda a, b: b if less(sign * (b[0] * a[1] - a[0] * b[1]), 0) else a, ratios
        )
        ratios = [(up, down)] * len(axes)
        sizes = [(2 * x.shape[axis] * up + down) // (2 * down) for axis in axes]
    return {
        axis: Stretch(x.shape[axis], size, *ratio, transform)
        for axis, size, ratio in zip(axes, sizes, ratios)
    }


def _with_regions(stretches: dict[int, Stretch], roi: Value | None) -> dict[int, Stretch]:
    if roi is None or not equal(roi.size, 2 * len(stretches)):
        raise ValueError(f"{CROPPING} needs a start and an end for each axis")
    ends = reshape(cast(roi, to=FLOAT32), (2 * len(stretches),))
    return {
        axis: replace(each, region=[part_of(ends, 0, at, 1) for at in (n, n + len(stretches))])
        for n, (axis, each) in enumerate(stretches.items())
    }


def _changed(x: Value, stretches: dict[int, Stretch]) -> dict[int, Stretch]:
    def stays(axis: int, each: Stretch) -> bool:
        ends = [known(end) for end in each.region]
        if not all(end is not None and end.item() == whole for whole, end in enumerate(ends)):
            return False
        # An image that happens to have the wanted size is not worth a trace of its own.
        by_chance = axis < x.rank - 2 and equal(each.numerator, each.denominator)
        return by_chance or each.numerator == each.denominator

    return {axis: each for axis, each in stretches.items() if not stays(axis, each)}


def _nearest(x: Value, stretches: Mapping[int, Stretch], roundings: Mapping[int, str]) -> Value:
    factors = {
        axis: factor
        for axis, each in stretches.items()
        if (each.transform, roundings[axis]) in _REPEATING
        and (factor := divide_exactly(each.numerator, each.denominator))
    }
    if stretches and len(factors) == len(stretches):
        shape = [n for axis, extent in enumerate(x.shape) for n in (extent, factors.get(axis, 1))]
        repeated = broadcast_to(split_axes(x, [[extent, 1] for extent in x.shape]), shape)
        return merge_axes(repeated, [[2 * a, 2 * a + 1] for a in range(x.rank)], layout_of(x))
    indices = {}
    for axis, each in stretches.items():
        whole, fraction = each.sources(along(axis, each.output, x.rank), axis)
        nearest = add(whole, cast(_ROUNDINGS[roundings[axis]](fraction), to=INT32))
        indices[axis] = clip(nearest, 0, each.input - 1)
    return take(x, indices)


def _interpolated(
    x: Value,
    stretches: Mapping[int, Stretch],
    mode: str,
    sharpness: float = -0.75,
    antialias: int = 0,
    exclude_outside: int = 0,
) -> Value:
    if mode not in RADII:
        raise ValueError(f"{mode!r} is not a mode of interpolation")
    lists = {}
    for axis, each in stretches.items():
        widened = antialias and each.shrinks
        up, down = (each.numerator, each.denominator) if widened else (1, 1)
        shape = (2 * ceil_divide(RADII[mode] * down, up), *along(axis, each.output, x.rank))
        numbers = counting(shape, 0, *each.sizes)
        index, distance = neighbours(*each.sources(shape, axis + 1), numbers)
        distance = divide(multiply(distance, up), down) if widened else distance
        weight = filtered(distance, mode, sharpness)
        if exclude_outside:
            weight = where(is_within(index, 0, each.input - 1), weight, 0)
        if widened or exclude_outside:
            weight = divide(weight, _total(weight))
        lists[axis] = taps_of(index, weight)
    if x.dtype.kind == "f" or not lists:
        return blend_separably(x, lists)
    if x.dtype.kind == "b" or x.dtype.itemsize > 4:
        raise UnsupportedError(f"there is no GPU kernel that interpolates {x.dtype}")
    limits = np.iinfo(x.dtype)
    result = round_to_even(blend_separably(cast(x, to=FLOAT32), lists))
    return cast(clip(result, limits.min, limits.max), to=x.dtype)


def _total(weights: Value) -> Value:
    """Folding leaves sums of floats to the GPU, which would keep fixed taps from folding."""
    array = known(weights)
    return sum_over(weights, [0]) if array is None else Value.of(array.sum(0, keepdims=True))
