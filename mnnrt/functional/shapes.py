"""Rearranging Tensors. The first three share their operand's memory, and the rest copy."""

import functools
from collections.abc import Callable, Hashable, Sequence

from mnnrt.core.arguments import Axes, as_axes, as_axis, as_integers
from mnnrt.core.dtypes import INT32
from mnnrt.core.errors import InputError
from mnnrt.core.sizes import pin
from mnnrt.functional.calls import Sizes, as_tensor, built, call, sizes_of
from mnnrt.functional.tracing import current_scope
from mnnrt.graph.values import Value
from mnnrt.memory.manager import DeviceArray
from mnnrt.ops import building, indexing, shapes
from mnnrt.ops.casts import promoted
from mnnrt.tensor import Operand, Tensor

__all__ = [
    "broadcast_to", "concat", "expand_dims", "flip", "matrix_transpose", "permute_dims", "reshape",
    "squeeze", "stack",
]  # fmt: skip


def reshape(x: Operand, /, shape: int | Sequence[int]) -> Tensor:
    """The same elements in row-major order. One extent may be -1, for whatever is left."""
    return _relabel("reshape", shapes.reshape, x, shape=as_axes(shape, "the shape"), allowzero=1)


def expand_dims(x: Operand, /, axis: int | Sequence[int] = 0) -> Tensor:
    """With new axes of extent 1, at these positions of the result."""
    return _relabel("expand_dims", shapes.unsqueeze, x, axes=as_axes(axis))


def squeeze(x: Operand, /, axis: Axes = None) -> Tensor:
    """Without these axes of extent 1, or without all such."""
    return _relabel("squeeze", shapes.squeeze, x, axes=None if axis is None else as_axes(axis))


def permute_dims(x: Operand, /, axes: Sequence[int]) -> Tensor:
    """With the axes in this order."""
    return call("permute_dims", shapes.transpose, _plain(x), perm=as_axes(axes, "axes"))


def matrix_transpose(x: Operand, /) -> Tensor:
    """With the last two axes swapped."""
    x = as_tensor(x)
    return permute_dims(x, (*range(x.ndim - 2), -1, -2))


def broadcast_to(x: Operand, /, shape: int | Sequence[int]) -> Tensor:
    """Repeated to fill a shape."""
    return call("broadcast_to", _broadcast, as_tensor(x), Sizes(as_integers(shape, "the shape")))


def flip(x: Operand, /, axis: Axes = None) -> Tensor:
    """Reversed along some axes, or along all."""
    return call("flip", _flip, x, axes=None if axis is None else as_axes(axis))


def concat(arrays: Sequence[Operand], /, axis: int | None = 0) -> Tensor:
    """Joined along an axis, or with None flattened and joined."""
    axis = None if axis is None else as_axis(axis)
    return call("concat", _concat, *_some(arrays, "concat"), axis=axis)


def stack(arrays: Sequence[Operand], /, axis: int = 0) -> Tensor:
    """Joined along a new axis."""
    return call("stack", _stack, *_some(arrays, "stack"), axis=as_axis(axis))


def _plain(x: Operand) -> Tensor:
    """With its axes rearranged, a Tensor is no longer in an image layout."""
    x = as_tensor(x)
    return x if x.layout == "NCHW" else x._unpacked()._labelled("NCHW")


def _relabel(name: str, build: Callable[..., Value], x: Operand, **options: Hashable) -> Tensor:
    x = _plain(x)
    if current_scope.get():
        return call(name, build, x, **options)
    array = x._array
    shape = _shape_after(name, build, array.shape, **options)
    return Tensor(DeviceArray(array.lease, shape, array.dtype), x.runtime)


@functools.lru_cache(1024)
def _shape_after(
    name: str, build: Callable[..., Value], before: tuple[int, ...], /, **options: Hashable
) -> tuple[int, ...]:
    (result,) = built(name, build, options, [Value.empty(INT32, before)])
    return tuple(map(pin, result.shape))


def _some(arrays: Sequence[Operand], name: str) -> list[Operand]:
    if not (parts := list(arrays)):
        raise InputError(f"{name} needs at least one array")
    return parts


def _broadcast(x: Value, shape: Value) -> Value:
    return building.broadcast_to(x, tuple(sizes_of(shape)))


def _flip(x: Value, axes: Sequence[int] | None) -> Value:
    return indexing.flip(x, range(x.rank) if axes is None else axes)


def _concat(*parts: Value, axis: int | None) -> Value:
    if axis is None:
        return _concat(*(building.reshape(part, [part.size]) for part in parts), axis=0)
    return shapes.concatenate(*promoted(*parts), axis=building.axis_index(axis, parts[0].rank))


def _stack(*parts: Value, axis: int) -> Value:
    return _concat(*(shapes.unsqueeze(part, [axis]) for part in parts), axis=axis)
