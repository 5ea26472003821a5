"""Operators that rearrange or create tensors. Most only change a view."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from mnnrt.core.dtypes import FLOAT32, INT32, INT64, Array, DType, computed_as
from mnnrt.core.sizes import Size, ceil_divide, equal, hint, is_static, larger, pin, product
from mnnrt.core.storage import Counter
from mnnrt.core.view import Axis, View
from mnnrt.graph.folding import LARGE_ELEMENTS, fold, require
from mnnrt.graph.values import Value
from mnnrt.ops import building
from mnnrt.ops.arithmetic import add, multiply
from mnnrt.ops.building import (
    Integers,
    axis_index,
    axis_indices,
    broadcast_shapes,
    broadcast_to,
    copy_into,
    describe,
    distinct_axes,
    extents,
    same_type,
    sizes,
)
from mnnrt.ops.casts import cast
from mnnrt.ops.registry import operator


@operator("Identity")
def identity(x: Any) -> Sequence[Any]:
    return [x]


@operator("Shape")
def shape_of(x: Value, *, start: int = 0, end: int | None = None) -> Value:
    return Value.of(x.shape[start:end], INT64)


@operator("Size")
def size_of(x: Value) -> Value:
    return Value.of(x.size, INT64)


@operator("ConstantOfShape")
def constant_of_shape(shape: Value, *, value: Array | None = None) -> Value:
    number = np.zeros((), FLOAT32) if value is None else value.reshape(())
    return broadcast_to(Value.of(number), extents(shape))


@operator("Range")
def arange(start: Value, limit: Value, delta: Value, *, stash_type: int = 1) -> Value:
    # A float bound may be a dynamic size that was cast, and stays dynamic among whole numbers.
    bounds = [require(value).item() for value in (start, limit, delta)]
    first, end, step = (int(x) if isinstance(x, float) and x.is_integer() else x for x in bounds)
    if any(isinstance(bound, float) for bound in (first, end, step)):
        first, end, step = (pin(bound) for bound in (first, end, step))
        count: Size = math.ceil((end - first) / step)
    else:
        step = pin(step)
        count = ceil_divide(end - first, step) if step > 0 else ceil_divide(first - end, -step)
    wide = computed_as(start.dtype)
    steps, delta, origin = (cast(v, to=wide) for v in (count_up(larger(count, 0)), delta, start))
    if (first, step) != (0, 1):
        steps = add(multiply(steps, delta), origin)
    return cast(steps, to=start.dtype)


def positions_along(shape: Sequence[Size], axis: int, dtype: DType) -> Value:
    """Each element's index along `axis`. It takes no memory."""
    strides = tuple(int(other == axis) for other in range(len(shape)))
    return Value(Counter(dtype, shape[axis]), View(tuple(shape), strides))


def counting(shape: Sequence[Size], axis: int, *related: Size, dtype: DType = INT32) -> Value:
    """Each element's index along `axis`, to compute indices from.

    That folds if all sizes are fixed. With a dynamic one among `related` it is left to the GPU,
    since on the host each comparison would be a guard.
    """
    positions = positions_along(shape, axis, dtype)
    count = shape[axis]
    if isinstance(count, int) and count <= LARGE_ELEMENTS and is_static(*shape, *related):
        return Value.of(np.arange(count, dtype=dtype)).seen_as(positions.view)
    return positions


def count_up(count: Size) -> Value:
    """The int64 vector 0, 1, ..., count - 1."""
    return counting((count,), 0, dtype=INT64)


@operator("Reshape")
def reshape(x: Value, shape: Integers, *, allowzero: int = 0) -> Value:
    wanted = [
        x.shape[axis] if not allowzero and equal(extent, 0) else extent
        for axis, extent in enumerate(sizes(shape))
    ]
    if -1 in wanted:
        rest = -product(wanted)
        if wanted.count(-1) > 1 or equal(rest, 0):
            raise ValueError(f"cannot reshape {describe(x.shape)} to {describe(wanted)}")
        wanted[wanted.index(-1)] = x.size // rest
    return building.reshape(x, extents(wanted))


@operator("Flatten")
def flatten(x: Value, *, axis: int = 1) -> Value:
    return building.reshape(x, (product(x.shape[:axis]), product(x.shape[axis:])))


@operator("Squeeze")
def squeeze(x: Value, axes: Integers | None = None) -> Value:
    ones = [axis for axis in range(x.rank) if axes is None and equal(x.shape[axis], 1)]
    dropped = ones if axes is None else axis_indices(axes, x.rank)
    if not all(equal(x.shape[axis], 1) for axis in dropped):
        raise ValueError(f"cannot squeeze axes {dropped} of {describe(x.shape)}")
    kept = [axis for index, axis in enumerate(x.view.axes) if index not in dropped]
    return x.seen_as(View.of(kept, x.view.offset))


@operator("Unsqueeze")
def unsqueeze(x: Value, axes: Integers) -> Value:
    view = x.view
    for axis in sorted(distinct_axes(axes, x.rank + len(sizes(axes)))):
        view = view.splice(axis, axis, [Axis(1, 0)])
    return x.seen_as(view)


@operator("Transpose")
def transpose(x: Value, *, perm: Sequence[int] | None = None) -> Value:
    order = range(x.rank)[::-1] if perm is None else axis_indices(perm, x.rank)
    if sorted(order) != list(range(x.rank)):
        raise ValueError(f"{list(order)} is not a permutation of {x.rank} axes")
    return x.permute(order)


@operator("Expand")
def expand(x: Value, shape: Value) -> Value:
    return broadcast_to(x, broadcast_shapes(x.shape, tuple(extents(shape))))


@operator("Tile")
def tile(x: Value, repeats: Value) -> Value:
    pairs = list(zip(extents(repeats), x.view.axes, strict=True))
    view = View.of([a for count, axis in pairs for a in (Axis(count, 0), axis)], x.view.offset)
    return building.reshape(x.seen_as(view), [count * axis.extent for count, axis in pairs])


@operator("Concat")
def concatenate(first: Value, *rest: Value, axis: int) -> Value:
    if not rest:
        return first
    parts = (first, *rest)
    same_type(*parts)
    axis = axis_index(axis, first.rank)
    largest = max(parts, key=lambda part: (not part.view.repeats, hint(part.size)))
    shape = list(largest.shape)
    for part in parts:
        others = (equal(a, b) for i, (a, b) in enumerate(zip(part.shape, shape)) if i != axis)
        if part.rank != first.rank or not all(others):
            shapes = " and ".join(describe(part.shape) for part in parts)
            raise ValueError(f"cannot concatenate {shapes} along axis {axis}")
    shape[axis] = sum(part.shape[axis] for part in parts)
    order = largest.view.memory_order()
    if largest.view.repeats or largest.shape[axis] == 1:
        order = list(range(first.rank))
    result = Value.empty(first.dtype, shape, order)
    start: Size = 0
    for part in parts:
        copy_into(result.seen_as(result.view.slice(axis, start, part.shape[axis])), part)
        start += part.shape[axis]
    return fold(result)
