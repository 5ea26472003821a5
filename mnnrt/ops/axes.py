"""What the operators that change the extents of axes share. They keep their input's layout."""

from collections.abc import Mapping, Sequence

from mnnrt.core.sizes import Shape, Size, larger, pin, product
from mnnrt.core.view import Axis, View
from mnnrt.graph.folding import fold
from mnnrt.graph.primitives import Gather
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import absolute, clip, maximum, minimum, modulo, subtract
from mnnrt.ops.building import (
    broadcast_shapes,
    broadcast_to,
    copy_into,
    describe,
    emit,
    is_empty,
)
from mnnrt.ops.shapes import concatenate, unsqueeze
from mnnrt.ops.windows import channels_last_order


def layout_of(x: Value) -> list[int]:
    """The order of the axes in memory. Those of extent 1 go where they usually are."""
    order = x.view.memory_order()
    long = [axis for axis in order if x.shape[axis] != 1]
    usual = [channels_last_order(x.rank)] * (x.rank > 3 and 1 in long) + [list(range(x.rank))]
    return next((each for each in usual if sorted(long, key=each.index) == long), order)


def part_of(x: Value, axis: int, start: Size, count: Size) -> Value:
    return x.seen_as(x.view.slice(axis, start, count))


def entry(x: Value, axis: int, index: Size) -> Value:
    """The same for one element, and without the axis."""
    return x.seen_as(x.view.slice(axis, index, 1).splice(axis, axis + 1, []))


def stack(parts: Sequence[Value]) -> Value:
    return concatenate(*(unsqueeze(part, [0]) for part in parts), axis=0)


def split_axes(x: Value, groups: Sequence[Sequence[Size]]) -> Value:
    """Each axis as a group of axes."""
    axes = [
        Axis(extent, step * stride)
        for group, stride in zip(groups, x.view.strides, strict=True)
        for extent, step in View.dense(group).axes
    ]
    return x.seen_as(View.of(axes, x.view.offset))


def split_axis(x: Value, axis: int, count: int) -> Value:
    """Two axes for one: `count` runs, and the elements of each."""
    extent = pin(x.shape[axis])
    if count < 1 or extent % count:
        raise ValueError(f"axis {axis} of {describe(x.shape)} does not make {count} parts")
    return split_axes(
        x, [*zip(x.shape[:axis]), (count, extent // count), *zip(x.shape[axis + 1 :])]
    )


def merge_axes(x: Value, groups: Sequence[Sequence[int]], order: Sequence[int]) -> Value:
    """A copy with one axis for each group of axes. Those lie in memory in `order`."""
    shapes = [[x.shape[axis] for axis in group] for group in groups]
    result = Value.empty(x.dtype, map(product, shapes), order)
    copy_into(split_axes(result, shapes), x.permute(axis for group in groups for axis in group))
    return fold(result)


def along(axis: int, extent: Size, rank: int) -> Shape:
    """The shape of a vector that broadcasts along one axis."""
    return tuple(extent if other == axis else 1 for other in range(rank))


def brought_inside(index: Value, extent: Size, mode: str) -> Value:
    """The element that stands at `index` if the axis goes on as in that mode of NumPy's `pad`."""
    if mode == "edge":
        return clip(index, 0, extent - 1)
    if mode == "wrap":
        return modulo(index, Value.of(extent, index.dtype))
    repeated = int(mode == "symmetric")
    period = larger(2 * (extent - 1 + repeated), 1)
    distance = maximum(index, subtract(-1, index)) if repeated else absolute(index)
    phase = modulo(distance, Value.of(period, index.dtype), fmod=1)
    return minimum(phase, subtract(period - repeated, phase))


def table_of(x: Value, shapes: Mapping[int, Shape]) -> tuple[Value, Value, list[int]]:
    """For indexing some axes by tensors of these shapes: the table, the result and its layout."""
    order = layout_of(x)
    base = x
    for axis in shapes:
        base = part_of(base, axis, 0, 1)
    base = broadcast_to(base, broadcast_shapes(base.shape, *shapes.values()))
    if is_empty(x) and not is_empty(base):
        raise ValueError(f"cannot take elements from the empty tensor {describe(x.shape)}")
    view = base.view.permute(order).splice(0, 0, [x.view.axes[axis] for axis in shapes])
    return x.seen_as(view), Value.empty(x.dtype, base.shape, order), order


def take(x: Value, indices: Mapping[int, Value]) -> Value:
    """Index some axes, each by a tensor that broadcasts to the result and is within the axis."""
    if not indices:
        return x
    table, result, order = table_of(x, {axis: index.shape for axis, index in indices.items()})
    lookups = [broadcast_to(index, result.shape).permute(order) for index in indices.values()]
    emit(Gather(checked=False), [table, *lookups], result.permute(order))
    return fold(result)
