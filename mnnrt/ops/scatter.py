"""Scatters, as gathers: each element finds the update that owns it, and fetches that.

So no result depends on the order in which threads run. Among duplicates the last one wins.
"""

from collections.abc import Sequence

import numpy as np

from mnnrt.core import sizes
from mnnrt.core.dtypes import BOOL, FLOAT32, INT32, INT64, UINT64
from mnnrt.core.sizes import Shape, product
from mnnrt.core.storage import Counter
from mnnrt.core.view import View
from mnnrt.graph.folding import fold, known
from mnnrt.graph.primitives import ADD, Claim, Elementwise
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import (
    EXACT_DIVIDE,
    MAX,
    MIN,
    MULTIPLY,
    add,
    compute,
    divide,
    floor_divide,
    less,
    minimum,
    modulo,
    subtract,
    where,
)
from mnnrt.ops.axes import along, brought_inside, part_of, take
from mnnrt.ops.building import (
    axis_index,
    broadcast_to,
    describe,
    emit,
    extents,
    full,
    integers,
    is_empty,
    reshape,
    same_shape,
    same_type,
)
from mnnrt.ops.casts import cast
from mnnrt.ops.indexing import gather, gather_nd, pick, pick_along
from mnnrt.ops.keyed_scans import totals_by_key
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import positions_along
from mnnrt.ops.sorting import sort_by_key

_REDUCTIONS = {"add": ADD, "mul": MULTIPLY, "max": MAX, "min": MIN}
# Up to this many places, the host works out where constant indices point.
_FOLDED_PLACES = 1 << 22


@operator("ScatterND", since=11)
def scatter_nd(x: Value, indices: Value, updates: Value, *, reduction: str = "none") -> Value:
    (depth,) = integers(indices.shape[-1:])
    if not same_shape(updates.shape, (*indices.shape[:-1], *x.shape[depth:])):
        raise _misfit(x, indices, updates)
    return _scatter(
        x, depth, gather_nd(_places(x.shape[:depth], indices), indices), updates, reduction
    )


@operator("Scatter", since=9)
@operator("ScatterElements", since=11)
def scatter_elements(
    x: Value, indices: Value, updates: Value, *, axis: int = 0, reduction: str = "none"
) -> Value:
    if x.rank != indices.rank or not same_shape(indices.shape, updates.shape):
        raise _misfit(x, indices, updates)
    depth, axis = x.rank, axis_index(axis, x.rank)
    # Indices that were expanded along the last axes move whole rows.
    while depth - 1 > axis and indices.view.strides[depth - 1] == 0:
        if not sizes.equal(indices.shape[depth - 1], x.shape[depth - 1]):
            break
        depth -= 1
    indices = indices.seen_as(indices.view.splice(depth, x.rank, []))
    positions = pick_along(_places(x.shape[:depth], indices), indices, axis, checked=True)
    return _scatter(x, depth, positions, updates, reduction)


@operator("MaxUnpool", since=9)
def max_unpool(
    x: Value,
    indices: Value,
    output_shape: Value | None = None,
    *,
    kernel_shape: Sequence[int],
    pads: Sequence[int] = (),
    strides: Sequence[int] = (),
) -> Value:
    rank = len(kernel_shape)
    pads, strides = pads or [0] * 2 * rank, strides or [1] * rank
    axes = zip(x.shape[2:], kernel_shape, strides, pads[:rank], pads[rank:], strict=True)
    plane = [(size - 1) * stride + taps - sum(margins) for size, taps, stride, *margins in axes]
    shape = extents([*x.shape[:2], *plane] if output_shape is None else output_shape)
    indices, x = (reshape(each, (each.size,)) for each in (indices, x))
    return reshape(scatter_elements(full((product(shape),), 0, x.dtype), indices, x), shape)


@operator("TensorScatter", since=24)
def write_into_cache(
    cache: Value,
    update: Value,
    starts: Value | None = None,
    *,
    axis: int = -2,
    mode: str = "linear",
) -> Value:
    axis = axis_index(axis, cache.rank)
    room, length = cache.shape[axis], update.shape[axis]
    fits = same_shape(update.shape, part_of(cache, axis, 0, length).shape)
    if not axis or not fits or sizes.less(room, length):
        raise ValueError(f"{describe(update.shape)} does not fit into {describe(cache.shape)}")
    if is_empty(update):
        return cache
    starts = full(cache.shape[:1], 0, INT64) if starts is None else starts
    starts = reshape(starts, along(0, cache.shape[0], cache.rank))
    if mode == "circular":
        starts = cast(brought_inside(starts, room, "wrap"), to=INT32)
    else:  # The gather reports a start that leaves too little room.
        starts = gather(_places((room - length + 1,), starts), starts)
    source = subtract(positions_along(along(axis, room, cache.rank), axis, INT32), starts)
    source = brought_inside(source, room, "wrap")
    written = less(broadcast_to(source, cache.shape), length)
    return where(written, take(update, {axis: minimum(source, length - 1)}), cache)


def _misfit(x: Value, indices: Value, updates: Value) -> ValueError:
    given = f"indices {describe(indices.shape)} and updates {describe(updates.shape)}"
    return ValueError(f"{given} do not fit {describe(x.shape)}")


def _places(shape: Shape, indices: Value) -> Value:
    """Each element's flat position. A gather from this checks indices as it flattens them."""
    view = View.dense(shape)
    if isinstance(view.size, int) and view.size <= _FOLDED_PLACES and known(indices) is not None:
        return Value.of(np.arange(view.size, dtype=INT32)).seen_as(view)
    return Value(Counter(INT32, view.size), view)


def _scatter(x: Value, depth: int, positions: Value, updates: Value, reduction: str) -> Value:
    """`positions` count through the first `depth` axes of `x`, and each has a row of `updates`."""
    same_type(x, updates)
    if is_empty(updates):
        return x
    positions = reshape(positions, (positions.size,))
    updates = reshape(updates, (positions.size, *x.shape[depth:]))
    if reduction == "none":
        return _claimed(x, depth, positions, updates, None)
    if reduction == "mean":
        return _averaged(x, depth, positions, updates)
    if reduction not in _REDUCTIONS:
        raise ValueError(f"{reduction!r} is not a reduction")
    combine = MAX if x.dtype == BOOL and reduction == "add" else _REDUCTIONS[reduction]
    return _reduced(x, depth, positions, updates, combine)


def owners_of(positions: Value, shape: Shape) -> Value:
    owners = Value.empty(INT32, shape)
    emit(Claim(owners.size), [positions], owners)
    return fold(owners)


def _claimed(
    x: Value, depth: int, positions: Value, updates: Value, combine: Elementwise | None
) -> Value:
    """Each row of `x` replaced by, or combined with, the last update that names it."""
    owners = owners_of(positions, x.shape[:depth])
    # Where there is no owner, -1 fetches the last update in vain.
    fetched = pick(updates, [owners], [0], 0, checked=False)
    owners = broadcast_to(reshape(owners, (*owners.shape, *[1] * (x.rank - depth))), x.shape)
    return where(less(owners, 0), x, compute(combine, x, fetched) if combine else fetched)


def _reduced(x: Value, depth: int, positions: Value, updates: Value, combine: Elementwise) -> Value:
    """In sorted order, the last update of each position has the total of them all."""
    positions, order = sort_by_key(positions, positions_along(positions.shape, 0, INT32), 0, False)
    updates = pick(updates, [order], [0], 0, checked=False)
    return _claimed(x, depth, positions, totals_by_key(positions, updates, combine), combine)


def _averaged(x: Value, depth: int, positions: Value, updates: Value) -> Value:
    """Each term is divided before the sum, which then cannot overflow."""
    if x.dtype == BOOL:
        raise ValueError("booleans have no mean")
    wide = x.dtype if x.dtype.kind == "f" or x.dtype == UINT64 else INT64
    places = product(x.shape[:depth])
    counts = _reduced(full((places,), 1, INT32), 1, positions, full(positions.shape, 1, INT32), ADD)
    counts = cast(counts, to=FLOAT32 if wide.kind == "f" else wide)
    each = reshape(take(counts, {0: positions}), along(0, positions.size, updates.rank))
    counts = reshape(counts, (*x.shape[:depth], *[1] * (x.rank - depth)))
    terms = [(cast(x, to=wide), counts), (cast(updates, to=wide), each)]

    def total(own: Value, others: Value) -> Value:
        return _reduced(own, depth, positions, others, ADD)

    if wide.kind == "f":
        return total(*(compute(EXACT_DIVIDE, *term, dtype=wide) for term in terms))
    rests = divide(total(*(modulo(*term) for term in terms)), counts)
    return cast(add(total(*(floor_divide(*term) for term in terms)), rests), to=x.dtype)
