"""Padding. A constant border is a few strided copies, and any other is one gather."""

from collections.abc import Mapping

from mnnrt.core.sizes import Size, larger, less
from mnnrt.core.view import Axis
from mnnrt.graph.folding import fold
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import subtract
from mnnrt.ops.axes import along, brought_inside, layout_of, part_of, take
from mnnrt.ops.building import (
    Integers,
    broadcast_to,
    copy_into,
    describe,
    distinct_axes,
    extents,
    is_empty,
    reshape,
    sizes,
)
from mnnrt.ops.casts import cast
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import counting

# The elements to add before and after, by axis.
Margins = Mapping[int, tuple[Size, Size]]


@operator("Pad")
def pad(
    x: Value,
    pads: Integers,
    value: Value | float | None = None,
    axes: Integers | None = None,
    *,
    mode: str = "constant",
) -> Value:
    chosen = distinct_axes(range(x.rank) if axes is None else axes, x.rank)
    amounts = sizes(pads)
    if len(amounts) != 2 * len(chosen):
        raise ValueError(f"the pads {describe(amounts)} do not fit {len(chosen)} axes")
    if mode not in ("constant", "edge", "reflect", "wrap"):
        raise ValueError(f"{mode!r} is not a mode of padding")
    margins = {}
    for axis, before, after in zip(chosen, amounts, amounts[len(chosen) :]):
        x, margin = _cropped(x, axis, before, after)
        if margin != (0, 0):
            margins[axis] = margin
    if not margins:
        return x
    if mode != "constant":
        return continued(x, margins, mode)
    if not isinstance(value, Value):
        value = Value.of(value or 0, x.dtype)
    elif is_empty(value):
        value = Value.of(0, x.dtype)
    return _framed(x, margins, cast(reshape(value, ()), to=x.dtype))


def continued(x: Value, margins: Margins, mode: str) -> Value:
    """With margins that are made of its own elements."""
    return take(x, {axis: _sources(x, axis, *margins[axis], mode) for axis in margins})


def _cropped(x: Value, axis: int, before: Size, after: Size) -> tuple[Value, tuple[Size, Size]]:
    """Apply the negative pads. What is left to add comes second."""
    extent = x.shape[axis]
    total = before + extent + after
    if less(total, 0):
        raise ValueError(f"pads of {describe([before, after])} exceed {describe(x.shape)}")
    start, cut = (-amount if less(amount, 0) else 0 for amount in (before, after))
    kept = larger(extent - start - cut, 0)
    before = total if kept == 0 else before + start
    return part_of(x, axis, start, kept), (before, total - kept - before)


def _sources(x: Value, axis: int, before: Size, after: Size, mode: str) -> Value:
    extent = x.shape[axis]
    if extent == 0:
        raise ValueError(f"an empty axis cannot be padded in the mode {mode!r}")
    (total,) = extents([before + extent + after])
    positions = counting(along(axis, total, x.rank), axis, before, extent)
    return brought_inside(subtract(positions, before), extent, mode)


def _framed(x: Value, margins: Margins, value: Value) -> Value:
    shape = [extent + sum(margins.get(axis, ())) for axis, extent in enumerate(x.shape)]
    result = inner = Value.empty(x.dtype, shape, layout_of(x))
    for axis, (before, after) in margins.items():
        end = before + x.shape[axis]
        borders = [part_of(inner, axis, 0, before), part_of(inner, axis, end, after)]
        if before == after:  # Then one view covers both.
            sides = [Axis(2, end * inner.view.strides[axis])]
            borders = [inner.seen_as(borders[0].view.splice(0, 0, sides))]
        for border in borders:
            copy_into(border, broadcast_to(value, border.shape))
        inner = part_of(inner, axis, before, x.shape[axis])
    copy_into(inner, x)
    return fold(result)
