"""Operators whose results have as many elements as the data decides.

The GPU packs them to the front and counts them, and a later operation cuts the rest off.
"""

from collections.abc import Sequence
from functools import partial

from mnnrt.core.dtypes import BOOL, INT32, INT64
from mnnrt.core.limits import MAX_PARTS, check_limit
from mnnrt.core.sizes import Size, less, pin, product
from mnnrt.core.view import View
from mnnrt.graph.model import Inline, staged
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import divide, equal, logical_not, modulo, subtract
from mnnrt.ops.axes import entry, part_of, stack, take
from mnnrt.ops.building import along_or_flat, describe, full, reshape, sizes
from mnnrt.ops.casts import cast
from mnnrt.ops.indexing import gather, strided_slice
from mnnrt.ops.reductions import max_over
from mnnrt.ops.registry import operator
from mnnrt.ops.scans import running_sum
from mnnrt.ops.shapes import concatenate, positions_along, shape_of, unsqueeze
from mnnrt.ops.sorting import argsort, compact


def flat_nonzero(x: Value) -> list[Value]:
    """How many elements are not zero, and a vector that begins with their int32 positions."""
    return compact(positions_along((x.size,), 0, INT32), reshape(x, [x.size]), clears=False)


def front(x: Value, count: Value | Size) -> Value:
    """The first `count` entries along axis 0."""
    (length,) = sizes(count) if isinstance(count, Value) else (count,)
    return part_of(x, 0, 0, length)


def unravel(flat: Value, shape: Sequence[Size]) -> list[Value]:
    """The int64 coordinates of row-major positions."""
    coordinates = []
    for axis, (extent, stride) in enumerate(View.dense(shape).axes):
        position = flat if stride == 1 else divide(flat, stride)
        position = modulo(position, Value.of(extent, INT32), fmod=1) if axis else position
        coordinates.append(cast(position, to=INT64))
    return coordinates


@operator("NonZero")
def nonzero(x: Value) -> Inline:
    def coordinates(count: Value, flat: Value, shape: Value) -> Value:
        flat = front(flat, count)
        rows = unravel(flat, sizes(shape))
        return stack(rows) if rows else Value.empty(INT64, (0, flat.size))

    return staged([*flat_nonzero(x), shape_of(x)], (coordinates, 1))


@operator("Compress")
def compress(x: Value, condition: Value, *, axis: int | None = None) -> Inline:
    def picked(count: Value, positions: Value, x: Value) -> Value:
        x, along = along_or_flat(x, axis)
        return gather(x, front(positions, count), axis=along)

    if condition.rank != 1:
        raise ValueError(f"the condition must be a vector, not {describe(condition.shape)}")
    return staged([*flat_nonzero(condition), x], (picked, 1))


@operator("Unique", outputs=4)
def unique(x: Value, *, axis: int | None = None, sorted: int = 1) -> Inline:
    source, along = along_or_flat(x, axis)
    length = source.shape[along]
    others = [other for other in range(source.rank) if other != along]
    rows = reshape(
        source.permute([along, *others]), (length, product(source.shape[a] for a in others))
    )
    order = positions_along((length,), 0, INT64)
    columns = check_limit(pin(rows.shape[1]), MAX_PARTS, "elements in each slice")
    for column in reversed(range(columns)):  # Stable sorts, the last key first.
        keys = entry(rows, 1, column)
        order = take(order, {0: argsort(take(keys, {0: order}), 0, descending=False)})
    rows = take(rows, {0: unsqueeze(order, [1])})
    changes = logical_not(equal(strided_slice(rows, [1], [length]), strided_slice(rows, [0], [-1])))
    first = full([int(less(0, length))], True, BOOL)
    begins = concatenate(first, reshape(max_over(changes, [1]), changes.shape[:1]), axis=0)
    groups = subtract(running_sum(cast(begins, to=INT64), 0, exclusive=False), 1)
    inverse = take(groups, {0: argsort(order, 0, descending=False)})
    finish = partial(_distinct, axis=along, by_value=bool(sorted))
    return staged([*flat_nonzero(begins), source, order, inverse], (finish, 4))


def _distinct(
    count: Value, starts: Value, x: Value, order: Value, inverse: Value, axis: int, by_value: bool
) -> list[Value]:
    """`starts` are where each run of equal entries begins, once they are in `order`."""
    starts = cast(front(starts, count), to=INT64)
    ends = concatenate(starts, Value.of([order.size], INT64), axis=0)
    firsts, counts = (
        take(order, {0: starts}),
        subtract(strided_slice(ends, [1], [ends.size]), starts),
    )
    if not by_value:
        appearance = argsort(firsts, 0, descending=False)
        firsts, counts = take(firsts, {0: appearance}), take(counts, {0: appearance})
        inverse = take(argsort(appearance, 0, descending=False), {0: inverse})
    return [gather(x, firsts, axis=axis), firsts, inverse, counts]
