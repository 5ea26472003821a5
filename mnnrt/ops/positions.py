"""Operators that compare each element's position with something."""

from mnnrt.core.dtypes import INT32, INT64, DType
from mnnrt.core.sizes import Size
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import add, equal, less, maximum, minimum, subtract, where
from mnnrt.ops.axes import take
from mnnrt.ops.building import axis_index, broadcast_to, describe, extents, is_empty, reshape
from mnnrt.ops.casts import cast
from mnnrt.ops.indexing import gather
from mnnrt.ops.reductions import position_of_extreme
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import flatten, positions_along, unsqueeze


@operator("OneHot")
def one_hot(indices: Value, depth: Value, values: Value, *, axis: int = -1) -> Value:
    (count,) = extents(cast(depth, to=INT64))
    axis = axis_index(axis, indices.rank + 1)
    indices = unsqueeze(cast(indices, to=INT64), [axis])
    indices = where(less(indices, 0), add(indices, count), indices)
    off, on = (gather(values, Value.of(index, INT64)) for index in (0, 1))
    return where(is_at(indices, axis, count), on, off)


@operator("Hardmax", since=13)
def hardmax(x: Value, *, axis: int = -1) -> Value:
    axis = axis_index(axis, x.rank)
    if is_empty(x):
        return x
    return cast(is_at(position_of_extreme(x, axis, largest=True), axis, x.shape[axis]), to=x.dtype)


@operator("Hardmax")
def hardmax_of_rest(x: Value, *, axis: int = 1) -> Value:
    return reshape(hardmax(flatten(x, axis=axis)), x.shape)


@operator("EyeLike")
def eye_like(x: Value, *, dtype: DType | None = None, k: int = 0) -> Value:
    rows, columns = x.shape
    diagonal = add(positions_along((rows, 1), 0, INT64), k)
    return cast(is_at(diagonal, 1, columns), to=dtype or x.dtype)


@operator("ReverseSequence")
def reverse_sequence(x: Value, lengths: Value, *, batch_axis: int = 1, time_axis: int = 0) -> Value:
    if {batch_axis, time_axis} != {0, 1} or x.rank < 2 or lengths.rank != 1:
        raise ValueError(f"cannot reverse {describe(x.shape)} by {describe(lengths.shape)}")
    shape = (*x.shape[:2], *[1] * (x.rank - 2))
    lengths = cast(minimum(maximum(lengths, 0), x.shape[time_axis]), to=INT32)
    lengths = broadcast_to(unsqueeze(lengths, [time_axis, *range(2, x.rank)]), shape)
    times = positions_along(shape, time_axis, INT32)
    sources = where(less(times, lengths), subtract(subtract(lengths, 1), times), times)
    return take(x, {time_axis: sources})


def is_at(positions: Value, axis: int, extent: Size) -> Value:
    """True where the index along a stretched `axis` is the element of `positions`."""
    shape = (*positions.shape[:axis], extent, *positions.shape[axis + 1 :])
    return equal(positions_along(shape, axis, positions.dtype), positions)
