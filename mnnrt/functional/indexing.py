"""Picking elements: NumPy's indexing, and stream compaction."""

import operator
from typing import Any, Literal

import numpy as np

from mnnrt.core.arguments import as_axis
from mnnrt.core.dtypes import BOOL, INT32, INT64, UINT64
from mnnrt.core.errors import InputError
from mnnrt.core.view import Axis, View
from mnnrt.functional.calls import Sizes, as_tensor, call, call_all, runtime_for, sizes_of
from mnnrt.graph.values import Value
from mnnrt.ops import indexing, selection, sorting
from mnnrt.ops.arithmetic import minimum
from mnnrt.ops.building import (
    along_or_flat,
    axis_index,
    broadcast_shapes,
    broadcast_to,
    describe,
)
from mnnrt.ops.casts import cast
from mnnrt.tensor import Operand, Tensor

__all__ = ["compact", "nonzero", "take", "take_along_axis"]

# What an index does to an axis. A number is the step of a range.
type _Action = Literal["new", "all", "one", "array"] | int


def take(x: Operand, indices: Operand, /, axis: int | None = None) -> Tensor:
    """The entries at `indices` along an axis, or with none in the flattened array."""
    axis = None if axis is None else as_axis(axis)
    return call("take", _take, x, _index_array(indices, x), axis=axis)


def take_along_axis(x: Operand, indices: Operand, /, axis: int = -1) -> Tensor:
    """In each line along the axis, the elements at its own indices, such as `argsort` gives."""
    return call("take_along_axis", _take_along, x, _index_array(indices, x), axis=as_axis(axis))


def compact(x: Operand, mask: Operand, /) -> tuple[Tensor, Tensor]:
    """`x[mask]` for a mask of the same shape, without waiting for the GPU.

    Returns:
        An int32 count, and `x.size` values: those that were picked, in order, and then zeros.
    """
    count, values = call_all("compact", sorting.compact, (x, mask), {"clears": True})
    return count, values


def nonzero(x: Operand, /) -> tuple[Tensor, ...]:
    """For each axis, the int64 positions of the elements that are not zero. Waits for the GPU."""
    x = as_tensor(x)
    count, flat = call_all("nonzero", _flat_nonzero, (x,), {})
    return tuple(call_all("nonzero", _unravel, (flat, Sizes((int(count), *x.shape))), {}))


def index(x: Tensor, key: Any) -> Tensor:
    """`x[key]`. The bounds are run-time sizes, so a loop over rows does not keep compiling."""
    items = [_item(each, x) for each in (key if isinstance(key, tuple) else (key,))]
    shape = x.shape
    if len(items) == 1 and _is_mask(items[0]) and items[0].shape == shape:
        return _masked(x, items[0])
    spanned = len(shape) - sum(map(_axes_taken, items))
    if spanned < 0 or sum(item is ... for item in items) > 1:
        raise InputError(f"there are too many indices for the shape {list(shape)}")

    actions: list[_Action] = []
    numbers: list[int] = []
    arrays: list[Tensor] = []
    axis = 0
    for item in items:
        if item is None:
            actions.append("new")
        elif item is ...:
            actions += ["all"] * spanned
        elif isinstance(item, Tensor):
            arrays += _positions(item, shape[axis:]) if _is_mask(item) else [item]
            actions += ["array"] * _axes_taken(item)
        else:
            action, *bounds = _bounds(item, shape[axis], axis)
            actions.append(action)
            numbers += bounds
        axis += spanned if item is ... else _axes_taken(item)
    # NumPy puts the arrays' shape in their place if they, and any numbers, stand together.
    picking = [at for at, item in enumerate(items) if isinstance(item, Tensor | int)]
    together = not picking or picking[-1] - picking[0] < len(picking)
    plan = tuple(actions)
    return call("indexing", _index, x, Sizes(numbers), *arrays, actions=plan, together=together)


def _item(given: Any, x: Tensor) -> Any:
    if given is None or given is ... or type(given) in (slice, int):
        return given
    if isinstance(given, np.integer):
        return operator.index(given)
    array = _index_array(given, x)
    if _is_mask(array) and not array.ndim:
        raise InputError("a boolean index needs at least one dimension")
    return array


def _index_array(given: Operand, x: Operand) -> Tensor:
    # NumPy would make floats of an empty list.
    given = np.zeros(0, INT64) if isinstance(given, list | tuple) and not given else given
    return as_tensor(given, runtime_for([x]), "an index")


def _is_mask(item: Any) -> bool:
    return isinstance(item, Tensor) and item.dtype == BOOL


def _axes_taken(item: Any) -> int:
    return 0 if item is None or item is ... else item.ndim if _is_mask(item) else 1


def _positions(mask: Tensor, extents: tuple[int, ...]) -> tuple[Tensor, ...]:
    if mask.shape != extents[: mask.ndim]:
        raise InputError(f"a mask of {list(mask.shape)} does not fit the axes {list(extents)}")
    return nonzero(mask)


def _bounds(item: slice | int, extent: int, axis: int) -> tuple[Any, ...]:
    """An action, and the numbers that it takes."""
    try:
        picked = range(extent)[item]
    except (IndexError, TypeError, ValueError) as error:
        raise InputError(f"{item} does not index axis {axis}, of {extent}: {error}") from error
    if isinstance(picked, int):
        return "one", picked
    if picked == range(extent):
        return ("all",)
    return picked.step if len(picked) > 1 else 1, picked.start if picked else 0, len(picked)


def _index(
    x: Value, sizes: Value, *arrays: Value, actions: tuple[_Action, ...], together: bool
) -> Value:
    numbers, remaining = iter(sizes_of(sizes)), iter(x.view.axes)
    axes: list[Axis] = []
    picked = []
    offset = x.view.offset
    for action in actions:
        axis = Axis(1, 0) if action == "new" else next(remaining)
        if action == "one" or isinstance(action, int):
            offset += next(numbers) * axis.stride
        if action == "array":
            picked.append(len(axes))
        if action != "one":
            axes.append(Axis(next(numbers), axis.stride * action) if type(action) is int else axis)
    x = x.seen_as(View.of([*axes, *remaining], offset))
    if not arrays:
        return x
    return indexing.pick(x, list(map(_as_indices, arrays)), picked, picked[0] if together else 0)


def _as_indices(x: Value) -> Value:
    if x.dtype.kind not in "iu":
        raise ValueError(f"indices must be integers, not {x.dtype}")
    # One that int64 cannot hold must stay out of range, instead of counting from the end.
    x = minimum(x, 2**63 - 1) if x.dtype == UINT64 else x
    return x if x.dtype == INT32 else cast(x, to=INT64)


def _take(x: Value, indices: Value, axis: int | None) -> Value:
    x, axis = along_or_flat(x, axis)
    return indexing.pick(x, [_as_indices(indices)], [axis], axis)


def _take_along(x: Value, indices: Value, axis: int) -> Value:
    if x.rank != indices.rank:
        raise ValueError(f"indices {describe(indices.shape)} do not fit {describe(x.shape)}")
    axis = axis_index(axis, x.rank)
    both = (x, _as_indices(indices))
    shape = broadcast_shapes(*((*v.shape[:axis], 1, *v.shape[axis + 1 :]) for v in both))
    x, indices = (broadcast_to(v, (*shape[:axis], v.shape[axis], *shape[axis + 1 :])) for v in both)
    return indexing.gather_elements(x, indices, axis=axis)


def _masked(x: Tensor, mask: Tensor) -> Tensor:
    count, values = call_all("indexing", sorting.compact, (x, mask), {"clears": False})
    length = int(count)
    with x.runtime._device.turn():
        front = x.runtime._memory.cut_short(values._array, length)
    return Tensor(front, x.runtime) if front else values[:length]


def _flat_nonzero(x: Value) -> list[Value]:
    if not x.rank:
        raise ValueError("the array needs at least one dimension")
    return selection.flat_nonzero(x)


def _unravel(flat: Value, sizes: Value) -> list[Value]:
    count, *shape = sizes_of(sizes)
    return selection.unravel(selection.front(flat, count), shape)
