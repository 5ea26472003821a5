"""The two halves of MNN's strided copy: a view of a tensor's elements, and a tensor made of views.

A place is an offset and then a stride for each axis, over the elements in row-major order.
"""

import itertools
import math
from collections.abc import Sequence

import numpy as np

from mnnrt.core.dtypes import INT32
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.sizes import pin
from mnnrt.core.view import Axis, View
from mnnrt.graph.folding import fold
from mnnrt.graph.values import Value
from mnnrt.ops.axes import take
from mnnrt.ops.building import copy_into, extents, integers, is_empty, reshape, same_type
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import concatenate

# The host works out which part each element comes from.
_MAX_ELEMENTS = 1 << 28


def _view(shape: Sequence[int], place: Sequence[int], size: int) -> View:
    offset, *strides = place
    reaches = [(extent - 1) * stride for extent, stride in zip(shape, strides, strict=True)]
    first = offset + sum(reach for reach in reaches if reach < 0)
    last = offset + sum(reach for reach in reaches if reach > 0)
    if min(shape) < 0 or (0 not in shape and not 0 <= first <= last < size):
        raise ValueError(f"{list(shape)} elements at {list(place)} are not among {size}")
    return View(tuple(shape), tuple(strides), offset)


@operator("mnn.Strided")
def view_elements(x: Value, *, shape: Sequence[int], place: Sequence[int]) -> Value:
    """A first extent of -1 is as many as fit."""
    size = pin(x.size)
    if shape[0] == -1:
        reach = sum(max((n - 1) * stride, 0) for n, stride in zip(shape[1:], place[2:]))
        shape = [(size - 1 - place[0] - reach) // place[1] + 1, *shape[1:]]
    view = _view(shape, place, size)
    if 0 in shape:
        return Value.empty(x.dtype, shape)
    # Where the axes line up with those of `x`, its layout in memory does not matter.
    if (direct := view.through(x.view)) is not None and _stays_apart(view):
        return x.seen_as(direct)
    flat = reshape(x, [size])
    (stride,) = flat.view.strides
    axes = [Axis(extent, each * stride) for extent, each in view.axes]
    return flat.seen_as(View.of(axes, flat.view.offset + view.offset * stride))


def _stays_apart(view: View) -> bool:
    """Whether no step along one axis is as long as a step along a wider one."""
    axes = sorted((pin(s), pin(n)) for n, s in view.axes if n != 1 and s != 0)
    return all(stride > 0 for stride, _ in axes) and all(
        stride * extent <= wider for (stride, extent), (wider, _) in itertools.pairwise(axes)
    )


@operator("mnn.Assemble")
def assemble(*parts: Value, shape: Sequence[int], places: Sequence[Sequence[int]]) -> Value:
    """Elements that no part covers are zero. Where parts overlap, the later one wins."""
    same_type(*parts)
    size = math.prod(integers(extents(shape)))
    if max(size, sum(pin(part.size) for part in parts)) > _MAX_ELEMENTS:
        raise UnsupportedError(f"a strided copy may have at most {_MAX_ELEMENTS} elements")
    views = [_view(integers(part.shape), place, size) for part, place in zip(parts, places)]
    pairs = [(part, view) for part, view in zip(parts, views) if not is_empty(part)]
    if len(pairs) == 1 and pairs[0][0].size == size:
        part, view = pairs[0]
        if view.permute(order := view.memory_order()).is_contiguous:
            return reshape(part.permute(order), shape)
    covered = np.zeros(size, bool)
    for _, view in pairs:
        view.apply(covered)[...] = True
    if not covered.all() or sum(view.size for _, view in pairs) != size:
        return reshape(_gathered(pairs, size, parts[0]), shape)
    result = Value.empty(parts[0].dtype, shape)
    for part, view in pairs:
        copy_into(result.seen_as(view), part)
    return fold(result)


def _gathered(pairs: list[tuple[Value, View]], size: int, like: Value) -> Value:
    sources, pieces, start = np.zeros(size, INT32), [Value.of([0], like.dtype)], 1
    for part, view in pairs:
        count = pin(view.size)
        target = view.apply(sources)
        target[...] = np.arange(start, start + count, dtype=INT32).reshape(target.shape)
        pieces.append(reshape(part, [count]))
        start += count
    return take(concatenate(*pieces, axis=0), {0: Value.of(sources)})
