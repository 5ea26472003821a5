"""Sorting, selection and compaction. All are stable, and NaN is the largest number."""

import math

import numpy as np

from mnnrt.core.dtypes import BOOL, INT32, INT64, DType
from mnnrt.core.sizes import Size, hint, less, product
from mnnrt.core.view import Axis
from mnnrt.graph.primitives import Sort, function
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import add, multiply
from mnnrt.ops.axes import part_of
from mnnrt.ops.building import (
    Integers,
    axis_index,
    broadcast_to,
    describe,
    emit,
    extents,
    full,
    is_empty,
    materialize,
    reshape,
    same_shape,
)
from mnnrt.ops.casts import cast
from mnnrt.ops.indexing import pick_along
from mnnrt.ops.reductions import max_over, min_over, reduce_with
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import concatenate, positions_along, squeeze, unsqueeze

_LEAST_NUMBER = function(
    "fmin", np.fmin, f32="select({0}, {1}, is_nan({0}) || (!is_nan({1}) && {1} < {0}))"
)
# A row is pruned if it has this many elements for each that is wanted, and is not tiny.
_RATIO_WORTH_PRUNING = 64
_ELEMENTS_WORTH_PRUNING = 1 << 12


def sort(keys: Value, axis: int, descending: bool) -> Value:
    return _sorted([keys], axis, descending)[0]


def argsort(keys: Value, axis: int, descending: bool) -> Value:
    return cast(order_of(keys, axis, descending), to=INT64)


def order_of(keys: Value, axis: int, descending: bool) -> Value:
    """An argsort in int32."""
    positions = positions_along(keys.shape, axis_index(axis, keys.rank), INT32)
    return _sorted([keys, positions], axis, descending)[0]


def sort_by_key(keys: Value, values: Value, axis: int, descending: bool) -> list[Value]:
    if not same_shape(keys.shape, values.shape):
        raise ValueError(f"values {describe(values.shape)} do not fit keys {describe(keys.shape)}")
    values = broadcast_to(values, keys.shape)
    return _sorted([keys, values], axis, descending, keeps_keys=True)[::-1]


def sort_and_drop(keys: Value, values: Value, how: Sort) -> list[Value]:
    """The count of the keys that are not dropped, the keys if they are kept, and the values."""
    results = [Value.empty(x.dtype, (keys.size,)) for x in [keys] * how.keeps_keys + [values]]
    if is_empty(keys):
        return [full((), 0, INT32), *results]
    count = Value.empty(INT32, ())
    emit(how, [keys, values], results[-1], *results[:-1], count)
    return [count, *results]


def compact(x: Value, mask: Value, clears: bool) -> list[Value]:
    """The count of `mask`, and the elements that it picks. That is a sort by no bits at all."""
    if not same_shape(x.shape, mask.shape):
        raise ValueError(f"a mask of {describe(mask.shape)} does not fit {describe(x.shape)}")
    mask = cast(broadcast_to(mask, x.shape), to=BOOL)
    return sort_and_drop(mask, x, Sort(1, x.size, bits=0, dropped=0, clears=clears))


@operator("TopK", outputs=2)
def top_k(
    x: Value, k: Integers | int, *, axis: int = -1, largest: int = 1, sorted: int = 1
) -> list[Value]:
    (count,) = extents([k] if isinstance(k, int) else k)
    axis = axis_index(axis, x.rank)
    if less(x.shape[axis], count):
        raise ValueError(f"cannot take {hint(count)} along axis {axis} of {describe(x.shape)}")
    order = [*range(axis), *range(axis + 1, x.rank), axis]
    results = _best(x.permute(order), count, bool(largest), INT64)
    return [each.permute(np.argsort(order).tolist()) for each in results]


def _best(x: Value, count: Size, largest: bool, dtype: DType) -> list[Value]:
    """The first `count` of each row's sorted elements, and their positions."""
    last = x.rank - 1
    positions = positions_along(x.shape, last, dtype)
    long = hint(x.shape[last]) >= _RATIO_WORTH_PRUNING * hint(count) > 0
    if long and hint(x.size) > _ELEMENTS_WORTH_PRUNING:
        length = 1 << round(math.log2(hint(x.shape[last]) / hint(count)) / 2)
        if less(count * length, x.shape[last]):
            positions = _contenders(x, count, largest, length)
            x = pick_along(x, positions, last, checked=False)
    return _sorted([x, cast(positions, to=dtype)], last, largest, True, count)[::-1]


def _contenders(x: Value, count: Size, largest: bool, length: int) -> Value:
    """Positions, in order, among which are those of each row's best `count` elements.

    Cut a row into groups of `length`. The best elements lie in the `count` groups with the best
    leaders, or in the remainder.
    """
    last = x.rank - 1
    columns, stride = x.view.axes[last]
    groups = columns // length
    view = x.view.splice(last, x.rank, [Axis(groups, stride * length), Axis(length, stride)])
    if largest or x.dtype.kind != "f":
        leaders = (max_over if largest else min_over)(x.seen_as(view), [x.rank])
    else:
        leaders = reduce_with(_LEAST_NUMBER, math.nan, x.seen_as(view), [x.rank])
    chosen = sort(
        _best(squeeze(leaders, [x.rank]), count, largest, INT32)[1], last, descending=False
    )
    starts = unsqueeze(multiply(chosen, length), [x.rank])
    members = add(starts, positions_along((length,), 0, INT32))
    everyone = positions_along(x.shape, last, INT32)
    remainder = part_of(everyone, last, groups * length, columns % length)
    return concatenate(reshape(members, (*x.shape[:last], count * length)), remainder, axis=last)


def _sorted(
    inputs: list[Value],
    axis: int,
    descending: bool,
    keeps_keys: bool = False,
    first: Size | None = None,
) -> list[Value]:
    """The last input in the order of the keys, or its `first` few; then the keys, if kept."""
    shape = inputs[0].shape
    axis = axis_index(axis, len(shape))
    order = [*range(axis), *range(axis + 1, len(shape)), axis]
    wanted = shape if first is None else (*shape[:axis], first, *shape[axis + 1 :])
    results = [Value.empty(x.dtype, wanted, order) for x in [inputs[-1], *inputs[:keeps_keys]]]
    rows = product(shape[other] for other in order[:-1])
    emit(
        Sort(rows, shape[axis], descending, keeps_keys),
        [_in_rows(x.permute(order)) for x in inputs],
        *(result.permute(order) for result in results),
    )
    return results


def _in_rows(x: Value) -> Value:
    """A sort reads along rows, more than once, so a transposing copy first pays for itself."""
    return x if x.view.strides[-1] in (0, 1, -1) or x.shape[-1] == 1 else materialize(x)
