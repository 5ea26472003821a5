"""Transposed convolution, as ordinary ones.

With a stride of s, the outputs fall into s phases, and each phase sees only every s-th tap. So each
phase is a filter of its own, and the convolution's store interleaves them.

Unless s divides the taps, some phases have one more than the rest, and get their own convolution.
Filling the others up with zeros would turn the neighbours of an infinite input into NaN.
"""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from mnnrt.core.limits import MAX_PARTS, check_limit
from mnnrt.core.sizes import Size, equal, less, pin, product
from mnnrt.core.view import Axis, View
from mnnrt.graph.folding import fold
from mnnrt.graph.values import Value
from mnnrt.ops.axes import part_of, split_axes
from mnnrt.ops.building import (
    broadcast_to,
    copy_into,
    describe,
    floats_only,
    full,
    integers,
    reshape,
)
from mnnrt.ops.convolution import convolve
from mnnrt.ops.indexing import flip
from mnnrt.ops.padding import pad
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import unsqueeze
from mnnrt.ops.windows import channels_last_order


class _Phases(NamedTuple):
    """Along one axis, `width` phases from `first` on, and the ordinary convolution for them."""

    first: int
    width: int
    stride: int
    taps: int
    dilation: int
    before: int
    after: int


class _Plan(NamedTuple):
    """One axis: its phases, how often they repeat, and the part of all that which is wanted."""

    phases: list[_Phases]
    positions: Size
    start: int
    output: Size


@operator("ConvTranspose")
def convolve_transposed(
    x: Value,
    weights: Value,
    bias: Value | None = None,
    *,
    auto_pad: str = "NOTSET",
    dilations: Sequence[int] = (),
    group: int = 1,
    kernel_shape: Sequence[int] = (),
    output_padding: Sequence[int] = (),
    output_shape: Sequence[int] = (),
    pads: Sequence[int] = (),
    strides: Sequence[int] = (),
) -> Value:
    floats_only(x, weights)
    channels, filters, *taps = integers(weights.shape)
    rank = len(taps)
    strides, dilations = strides or [1] * rank, dilations or [1] * rank
    pads = pads if pads and auto_pad == "NOTSET" else [0] * 2 * rank
    fits = x.rank == weights.rank and channels % group == 0 and equal(x.shape[1], channels)
    if not fits or len(pads) != 2 * rank or min(*taps, *strides, *dilations) < 1:
        raise ValueError(
            f"the weights {describe(weights.shape)} and the attributes do not fit "
            f"{describe(x.shape)}"
        )
    plans = []
    for axis, (size, count, stride, dilation, extra) in enumerate(
        zip(x.shape[2:], taps, strides, dilations, output_padding or [0] * rank, strict=True)
    ):
        whole = (size - 1) * stride + (count - 1) * dilation + 1 + extra
        before, output = pads[axis], whole - pads[axis] - pads[rank + axis]
        if output_shape or auto_pad.startswith("SAME"):
            output = output_shape[axis - rank] if output_shape else size * stride
            before = (max(pin(whole - output), 0) + (auto_pad != "SAME_UPPER")) // 2
        if less(output, 1):
            raise ValueError(f"the padding leaves nothing of {describe(x.shape)}")
        if stride > 1 and dilation > 1:  # The phases' taps would be irregular.
            x, stride = _spread(x, axis + 2, stride), 1
        plans.append(_plan(x.shape[axis + 2], count, stride, dilation, before, output))

    check_limit(2 ** sum(len(plan.phases) - 1 for plan in plans), MAX_PARTS, "kinds of phase")
    pixels = [(plan.positions, plan.phases[0].stride) for plan in plans]
    shape = (x.shape[0], group * filters, *map(product, pixels))
    result = Value.empty(x.dtype, shape, channels_last_order(x.rank))
    parts = split_axes(result, [[x.shape[0]], [group, filters], *pixels])
    # As a convolution's result lies: [images, group, *phases, filters, *positions].
    parts = parts.permute((0, 1, *range(4, parts.rank, 2), 2, *range(3, parts.rank, 2)))
    for phases in itertools.product(*(plan.phases for plan in plans)):
        target = parts
        for axis, each in enumerate(phases, 2):
            target = part_of(target, axis, each.first, each.width)
        copy_into(target, _convolved(x, weights, bias, phases, target.shape))
    result = fold(result)
    for axis, plan in enumerate(plans, 2):
        result = part_of(result, axis, plan.start, plan.output)
    return result


def _plan(size: Size, taps: int, stride: int, dilation: int, cropped: int, output: Size) -> _Plan:
    fewer, longer = divmod(taps, stride)
    skipped = min(cropped // stride, max(fewer - 1, 0) * dilation)
    after = max(pin((cropped + output - 1) // stride + 1 - size), 0)
    phases = [
        _Phases(first, count, stride, each, dilation, (each - 1) * dilation - skipped, after)
        for first, count, each in [(0, longer, fewer + 1), (longer, stride - longer, fewer)]
        if count
    ]
    return _Plan(phases, size + after - skipped, cropped - skipped * stride, output)


def _convolved(
    x: Value, weights: Value, bias: Value | None, phases: Sequence[_Phases], shape: Sequence[Size]
) -> Value:
    """The result for these phases, in the `shape` [images, group, *phases, filters, *positions]."""
    rank = len(phases)
    images, group, *_ = shape
    columns = shape[1 : rank + 3]
    if bias is not None:
        bias = broadcast_to(reshape(bias, (group, *[1] * rank, columns[-1])), columns)
    if not all(each.taps for each in phases):
        if bias is None:
            return full(shape, 0, x.dtype)
        return broadcast_to(unsqueeze(bias, range(-rank, 0)), shape)
    y = convolve(
        x,
        _by_phase(weights, pin(group), phases),
        bias,
        dilations=[each.dilation for each in phases],
        group=pin(group),
        pads=[each.before for each in phases] + [each.after for each in phases],
    )
    return split_axes(y, [[images], columns, *zip(shape[rank + 3 :])])


def _by_phase(weights: Value, group: int, phases: Sequence[_Phases]) -> Value:
    """[channels, filters / group, *taps] as [group * phases * filters / group, depth, *taps]."""
    channels, filters, *_ = integers(weights.shape)
    per_channel, per_filter, *steps = weights.view.strides
    depth, taps = channels // group, [each.taps for each in phases]
    axes = [
        Axis(group, depth * per_channel),
        *(Axis(each.width, step) for each, step in zip(phases, steps)),
        Axis(filters, per_filter),
        Axis(depth, per_channel),
        *(Axis(each.taps, each.stride * step) for each, step in zip(phases, steps)),
    ]
    offset = weights.view.offset + sum(each.first * step for each, step in zip(phases, steps))
    parts = flip(weights.seen_as(View.of(axes, offset)), range(len(phases) + 3, len(axes)))
    return reshape(parts, (product(parts.shape[: len(phases) + 2]), depth, *taps))


def _spread(x: Value, axis: int, stride: int) -> Value:
    """With zeros between its elements along an axis."""
    shape = list(x.shape)
    shape[axis] *= stride
    spread = pad(unsqueeze(x, [axis + 1]), [0, stride - 1], axes=[axis + 1])
    return part_of(reshape(spread, shape), axis, 0, shape[axis] - stride + 1)
