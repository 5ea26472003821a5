"""Masks that depend on where an element lies.

They compare counters at the full shape, so they join the chain that uses them and are never stored.
"""

import math
from dataclasses import replace

from mnnrt.core.dtypes import BOOL, INT32, INT64
from mnnrt.core.sizes import Shape, Size
from mnnrt.core.storage import Counter
from mnnrt.graph.primitives import ADD
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import add, at_most, compute, less, subtract, where
from mnnrt.ops.building import broadcast_to, describe, reshape
from mnnrt.ops.casts import cast
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import positions_along

# No sequence is this long, and a position plus this still fits 32 bits.
_UNBOUNDED = 1 << 30


@operator("Trilu", since=14)
def triangle(x: Value, k: Value | None = None, *, upper: int = 1) -> Value:
    if x.rank < 2:
        raise ValueError(f"{describe(x.shape)} holds no matrix")
    rows, columns = (positions_along(x.shape, x.rank + axis, INT64) for axis in (-2, -1))
    diagonal, limit = subtract(columns, rows), 0 if k is None else reshape(k, ())
    return where(at_most(limit, diagonal) if upper else at_most(diagonal, limit), x, 0)


def positions_from(first: Size | Value, shape: Shape, axis: int) -> Value:
    """Int32 positions along `axis`. They begin at `first`, which may be one for each of a batch."""
    positions = positions_along(shape, axis % len(shape), INT32)
    if isinstance(first, Value):
        return add(positions, for_each_of_batch(first, shape))
    return Value(Counter(INT32, first + shape[axis]), replace(positions.view, offset=first))


def for_each_of_batch(numbers: Value, shape: Shape) -> Value:
    """Int32 numbers of that shape, which vary only along its first axis."""
    column = reshape(numbers, (numbers.size, *[1] * (len(shape) - 1)))
    return cast(broadcast_to(column, shape), to=INT32)


def masked(scores: Value, mask: Value | None, penalty: float = -math.inf) -> Value:
    """Add a mask of floats. Any other mask penalises the scores where it is zero."""
    if mask is None:
        return scores
    mask = broadcast_to(mask, scores.shape)
    if mask.dtype.kind == "f":
        return compute(ADD, scores, mask, dtype=scores.dtype)
    hidden = penalty if penalty == -math.inf else add(scores, penalty)
    return where(cast(mask, to=BOOL), scores, hidden)


def within_length(lengths: Value, shape: Shape) -> Value:
    """Whether a key lies within its sequence's length."""
    return less(positions_from(0, shape, -1), for_each_of_batch(lengths, shape))


def banded(scores: Value, queries: Value, left: int = -1, right: int = 0) -> Value:
    """Hide the keys that lie more than `left` before their query, or more than `right` after it.

    `queries` says at which key each lies. A negative reach is no limit, so the default is causal.
    """
    keys = positions_from(0, scores.shape, -1)
    for reach, earlier, later in ((left, keys, queries), (right, queries, keys)):
        if 0 <= reach < _UNBOUNDED:
            scores = masked(scores, at_most(later, add(earlier, reach) if reach else earlier))
    return scores
