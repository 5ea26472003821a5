"""Sorting. It is stable in both directions, the two zeros are equal, and NaN is the largest."""

from mnnrt.core.arguments import as_axis, as_integers
from mnnrt.core.errors import InputError
from mnnrt.functional.calls import Options, Sizes, as_tensor, call, call_all, sizes_of
from mnnrt.graph.values import Value
from mnnrt.ops import sorting, splats
from mnnrt.tensor import Operand, Tensor

__all__ = ["argsort", "raster_sort", "sort", "sort_by_key", "topk"]


def sort(x: Operand, /, axis: int = -1, *, descending: bool = False, stable: bool = True) -> Tensor:
    """The elements in order along an axis. The sort is stable whatever `stable` says."""
    return call("sort", sorting.sort, x, axis=as_axis(axis), descending=bool(descending))


def argsort(
    x: Operand, /, axis: int = -1, *, descending: bool = False, stable: bool = True
) -> Tensor:
    """The int64 positions from which `sort` takes its elements."""
    return call("argsort", sorting.argsort, x, axis=as_axis(axis), descending=bool(descending))


def sort_by_key(
    keys: Operand, values: Operand, /, axis: int = -1, *, descending: bool = False
) -> tuple[Tensor, Tensor]:
    """The sorted keys, and the values in the same order. The two have one shape, and any types."""
    options: Options = {"axis": as_axis(axis), "descending": bool(descending)}
    keys, values = call_all("sort_by_key", sorting.sort_by_key, (keys, values), options)
    return keys, values


def topk(
    x: Operand, k: int, /, axis: int = -1, *, largest: bool = True, sorted: bool = True
) -> tuple[Tensor, Tensor]:
    """The `k` largest or smallest elements along an axis, best first, and their int64 positions."""
    count = Sizes(as_integers(k, "k", 1))
    options: Options = {"axis": as_axis(axis), "largest": bool(largest)}
    values, positions = call_all("topk", _top, (as_tensor(x), count), options)
    return values, positions


def raster_sort(
    points: Operand, view_proj: Operand, key_bits: int = 32, descending: bool = False
) -> tuple[Tensor, Tensor, Tensor]:
    """Cull points by their depth, and order the rest, as drawing Gaussian splats needs.

    A point is kept if w > 0 and its depth z / w is between 0 and 1. Ties stay in point order.

    Args:
        points: [N, 3], or [N, 4] with the last column ignored.
        view_proj: [4, 4], such that clip = view_proj @ (x, y, z, 1).
        key_bits: With 32, a key is the depth's own bits. With b < 32 it is
            trunc(depth * (2^b - 1)), and every 8 bits fewer save a pass.
        descending: Far to near.

    Returns:
        The int32 count of the points that are kept, their uint32 keys in order, and their int32
        indices. The last two have N entries, and are zero past the count.
    """
    (bits,) = as_integers(key_bits, "key_bits", 1)
    if not 1 <= bits <= 32:
        raise InputError(f"key_bits must be between 1 and 32, not {bits}")
    options: Options = {"key_bits": bits, "descending": bool(descending)}
    count, keys, order = call_all("raster_sort", splats.raster_sort, (points, view_proj), options)
    return count, keys, order


def _top(x: Value, count: Value, axis: int, largest: bool) -> list[Value]:
    return sorting.top_k(x, sizes_of(count), axis=axis, largest=largest)
