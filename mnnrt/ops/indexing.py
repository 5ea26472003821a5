"""Operators that pick elements: by ranges, which are views, or by indices, which are gathers."""

from collections.abc import Sequence
from itertools import accumulate

from mnnrt.core.dtypes import INT32, INT64
from mnnrt.core.sizes import Shape, Size, ceil_divide, equal, hint, larger, less, smaller
from mnnrt.core.view import Axis, View
from mnnrt.graph.folding import fold, known
from mnnrt.graph.primitives import Gather
from mnnrt.graph.values import Value
from mnnrt.ops.axes import part_of
from mnnrt.ops.building import (
    Integers,
    axis_index,
    axis_indices,
    broadcast_shapes,
    broadcast_to,
    describe,
    distinct_axes,
    emit,
    extents,
    integers,
    is_empty,
    sizes,
)
from mnnrt.ops.registry import operator


@operator("Slice")
def strided_slice(
    x: Value,
    starts: Integers,
    ends: Integers,
    axes: Integers | None = None,
    steps: Integers | None = None,
) -> Value:
    count = len(sizes(starts))
    view = x.view
    for start, end, axis, step in zip(
        sizes(starts),
        sizes(ends),
        axis_indices(range(count) if axes is None else axes, x.rank),
        [1] * count if steps is None else integers(steps),
        strict=True,
    ):
        extent = x.shape[axis]
        start, end = (bound + extent if less(bound, 0) else bound for bound in (start, end))
        if step > 0:
            start, end = (smaller(larger(bound, 0), extent) for bound in (start, end))
            length = ceil_divide(end - start, step)
        else:
            start, end = smaller(larger(start, 0), extent - 1), smaller(larger(end, -1), extent - 1)
            length = ceil_divide(start - end, -step)
        length = larger(length, 0)
        # A step that is never taken may be too large for an address.
        view = view.slice(axis, start, length, 1 if length in (0, 1) else step)
    sliced = x.seen_as(view)
    return Value.empty(x.dtype, view.shape) if is_empty(sliced) else sliced


def flip(x: Value, axes: Integers) -> Value:
    view = x.view
    for axis in distinct_axes(axes, x.rank):
        view = view.slice(axis, x.shape[axis] - 1, x.shape[axis], -1)
    return x if is_empty(x) else x.seen_as(view)


@operator("Split", outputs=None)
def split_up(
    x: Value,
    split: Integers | None = None,
    *,
    axis: int = 0,
    num_outputs: int = 0,
    output_count: int,
) -> list[Value]:
    axis = axis_index(axis, x.rank)
    extent = x.shape[axis]
    if split is None:
        each = ceil_divide(extent, output_count)
        split = [each] * (output_count - 1) + [extent - each * (output_count - 1)]
    lengths = extents(split)
    if len(lengths) != output_count or not equal(sum(lengths), extent):
        raise ValueError(f"cannot split {hint(extent)} elements into {describe(lengths)}")
    return [
        part_of(x, axis, start, length)
        for start, length in zip(accumulate(lengths, initial=0), lengths)
    ]


@operator("Gather")
def gather(x: Value, indices: Value, *, axis: int = 0) -> Value:
    axis = axis_index(axis, x.rank)
    if indices.size == 1 and (array := known(indices)) is not None:
        position = _position(array.item(), x.shape[axis])
        view = x.view.slice(axis, position, 1)
        return x.seen_as(view.splice(axis, axis + 1, [Axis(1, 0)] * indices.rank))
    return pick(x, [indices], [axis], axis)


def pick(
    x: Value, indices: Sequence[Value], axes: Sequence[int], place: int, checked: bool = True
) -> Value:
    """Index several axes at once. The indices' common shape goes at `place` among the others."""
    shape = broadcast_shapes(*(index.shape for index in indices))
    others = View.of([a for axis, a in enumerate(x.view.axes) if axis not in axes], x.view.offset)
    before, after = _repeated(others.shape[:place]), _repeated(others.shape[place:])
    lookups = [
        index.seen_as(View.of([*before, *index.view.axes, *after], index.view.offset))
        for index in (broadcast_to(index, shape) for index in indices)
    ]
    return _gather(x, axes, others.splice(place, place, _repeated(shape)), lookups, checked)


@operator("GatherElements")
def gather_elements(x: Value, indices: Value, *, axis: int = 0) -> Value:
    return pick_along(x, indices, axis, checked=True)


def pick_along(x: Value, indices: Value, axis: int, checked: bool) -> Value:
    axis = axis_index(axis, x.rank)
    for other, (extent, wanted) in enumerate(zip(x.shape, indices.shape, strict=True)):
        if other != axis and less(extent, wanted):
            raise ValueError(f"indices {describe(indices.shape)} exceed {describe(x.shape)}")
    strides = tuple(0 if other == axis else stride for other, stride in enumerate(x.view.strides))
    return _gather(x, [axis], View(indices.shape, strides, x.view.offset), [indices], checked)


@operator("GatherND")
def gather_nd(x: Value, indices: Value, *, batch_dims: int = 0) -> Value:
    (depth,) = integers(indices.shape[-1:])
    stop = batch_dims + depth
    if not (depth and stop <= x.rank and all(map(equal, x.shape[:batch_dims], indices.shape))):
        raise ValueError(f"indices {describe(indices.shape)} do not fit {describe(x.shape)}")
    last = indices.rank - 1
    base = x.view.splice(batch_dims, stop, _repeated(indices.shape[batch_dims:last]))
    lookups = [
        indices.view.slice(last, part, 1).splice(last, last + 1, _repeated(x.shape[stop:]))
        for part in range(depth)
    ]
    return _gather(x, range(batch_dims, stop), base, [indices.seen_as(view) for view in lookups])


def _gather(
    x: Value, axes: Sequence[int], base: View, lookups: list[Value], checked: bool = True
) -> Value:
    """`base` views `x` in the result's shape with the indexed `axes` at 0; `lookups` move those."""
    for lookup in lookups:
        if lookup.dtype not in (INT32, INT64):
            raise ValueError(f"indices must be int32 or int64, not {lookup.dtype}")
    result = Value.empty(x.dtype, base.shape)
    if is_empty(x) and not is_empty(result):
        raise ValueError(f"cannot index the empty tensor {describe(x.shape)}")
    table = x.seen_as(base.splice(0, 0, [x.view.axes[axis] for axis in axes]))
    emit(Gather(checked), [table, *lookups], result)
    return fold(result)


def _position(index: Size, extent: Size) -> Size:
    position = index + extent if less(index, 0) else index
    if less(position, 0) or not less(position, extent):
        raise ValueError(f"index {hint(index)} is out of range for {hint(extent)} elements")
    return position


def _repeated(shape: Shape) -> list[Axis]:
    return [Axis(extent, 0) for extent in shape]
