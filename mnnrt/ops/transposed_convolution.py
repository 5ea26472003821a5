"""Transposed convolution, as an ordinary one.

With a stride of s, the outputs fall into s phases, and each phase sees only every s-th tap. So each
phase is a filter of its own, and the convolution's store interleaves them.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mnnrt.core.sizes import Size, equal, less, pin, product
from mnnrt.graph.values import Value
from mnnrt.ops.axes import merge_axes, part_of, split_axes
from mnnrt.ops.building import broadcast_to, describe, floats_only, integers, reshape
from mnnrt.ops.convolution import convolve
from mnnrt.ops.indexing import flip
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import concatenate, unsqueeze
from mnnrt.ops.windows import channels_last_order


class _Phases(NamedTuple):
    """One axis: the ordinary convolution's padding, and the part of its result that is wanted."""

    before: int
    after: int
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
    axes = []
    for axis, (size, count, stride, dilation, extra) in enumerate(
        zip(x.shape[2:], taps, strides, dilations, output_padding or [0] * rank, strict=True)
    ):
        span = (count - 1) * dilation + 1
        whole = (size - 1) * stride + span + extra
        before, output = pads[axis], whole - pads[axis] - pads[rank + axis]
        if output_shape or auto_pad.startswith("SAME"):
            output = output_shape[axis - rank] if output_shape else size * stride
            before = (max(pin(whole - output), 0) + (auto_pad != "SAME_UPPER")) // 2
        if less(output, 1):
            raise ValueError(f"the padding leaves nothing of {describe(x.shape)}")
        axes.append(_phases(size, span, stride, before, output))

    if bias is not None:
        repeated = (group, product(strides), filters)
        bias = broadcast_to(reshape(bias, (group, 1, filters)), repeated)
    phases = convolve(
        x,
        _by_phase(weights, group, strides, dilations),
        bias,
        dilations=[dilation if stride == 1 else 1 for stride, dilation in zip(strides, dilations)],
        group=group,
        pads=[axis.before for axis in axes] + [axis.after for axis in axes],
    )
    result = _interleaved(phases, group, strides, filters)
    for index, each in enumerate(axes, 2):
        result = part_of(result, index, each.start, each.output)
    return result


def _phases(size: Size, span: int, stride: int, cropped: int, output: Size) -> _Phases:
    reach = (span - 1) // stride
    first = min(cropped // stride, reach)
    after = max(pin((cropped + output - 1) // stride + 1 - size), 0)
    return _Phases(reach - first, after, cropped - first * stride, output)


def _by_phase(
    weights: Value, group: int, strides: Sequence[int], dilations: Sequence[int]
) -> Value:
    """[channels, filters / group, *taps] as [group * phases * filters / group, depth, *taps]."""
    channels, filters, *_ = shape = integers(weights.shape)
    weights = weights.seen_as(replace(weights.view, shape=tuple(shape)))
    for axis, (stride, dilation) in enumerate(zip(strides, dilations), 2):
        if stride > 1:
            weights = _dilated(weights, axis, dilation)
            weights = _with_zeros(weights, axis, -weights.shape[axis] % stride)
    taps = [extent // stride for extent, stride in zip(weights.shape[2:], strides)]
    parts = split_axes(weights, [[group, channels // group], [filters], *zip(taps, strides)])
    tap_axes, phase_axes = range(3, parts.rank, 2), range(4, parts.rank, 2)
    parts = flip(parts, tap_axes).permute((0, *phase_axes, 2, 1, *tap_axes))
    return reshape(parts, (group * product(strides) * filters, channels // group, *taps))


def _dilated(weights: Value, axis: int, dilation: int) -> Value:
    shape = list(weights.shape)
    shape[axis] *= dilation
    spread = reshape(_with_zeros(unsqueeze(weights, [axis + 1]), axis + 1, dilation - 1), shape)
    return part_of(spread, axis, 0, shape[axis] - dilation + 1)


def _with_zeros(weights: Value, axis: int, count: Size) -> Value:
    """The zeros are a real array, because a broadcast that makes a constant grow does not fold."""
    shape = integers([*weights.shape[:axis], count, *weights.shape[axis + 1 :]])
    zeros = Value.of(np.zeros(shape, weights.dtype))
    return weights if count == 0 else concatenate(weights, zeros, axis=axis)


def _interleaved(phases: Value, group: int, strides: Sequence[int], filters: int) -> Value:
    if product(strides) == 1:
        return phases
    rank = len(strides)
    images, _, *positions = phases.shape
    parts = split_axes(phases, [[images], [group, *strides, filters], *zip(positions)])
    pixels = [[rank + 3 + axis, 2 + axis] for axis in range(rank)]
    return merge_axes(parts, [[0], [1, rank + 2], *pixels], channels_last_order(rank + 2))
