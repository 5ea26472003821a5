"""The attention of decoders whose cache has a length for each sequence, and their positions."""

import math
from typing import Literal

from mnnrt.core.errors import UnsupportedError
from mnnrt.core.sizes import Shape, Size, equal, larger, pin
from mnnrt.graph.values import Value
from mnnrt.ops import arithmetic
from mnnrt.ops.arithmetic import clip, less, maximum, minimum, subtract, where
from mnnrt.ops.attention import attend, join_heads, split_heads
from mnnrt.ops.axes import part_of
from mnnrt.ops.building import broadcast_to, copy_into, extents, full, with_shape
from mnnrt.ops.indexing import gather, pick_along, split_up, strided_slice
from mnnrt.ops.masks import banded, for_each_of_batch, masked, positions_from
from mnnrt.ops.registry import operator
from mnnrt.ops.rotary import rotary_embedding, rotate


@operator("com.microsoft.RotaryEmbedding")
def rotary_embedding_from(
    x: Value,
    positions: Value,
    cosines: Value,
    sines: Value,
    *,
    interleaved: int = 0,
    is_packed_batching: Literal[0] = 0,
    num_heads: int = 0,
    rotary_embedding_dim: int = 0,
    scale: float = 1.0,
) -> Value:
    """A lone position is that of the first token. `scale` has no effect in onnxruntime either."""
    if positions.rank < 2:
        positions = positions_from(positions, (1, x.shape[-2]), 1)
    return rotary_embedding(
        *(x, cosines, sines, positions),
        interleaved=interleaved,
        num_heads=num_heads or pin(x.shape[-1]) // (2 * pin(cosines.shape[1])),
        rotary_embedding_dim=rotary_embedding_dim,
    )


@operator("com.microsoft.GroupQueryAttention", outputs=4)
def group_query_attention(
    q: Value,
    k: Value | None,
    v: Value | None,
    past_key: Value | None,
    past_value: Value | None,
    last: Value,
    longest: Value,
    cosines: Value | None = None,
    sines: Value | None = None,
    positions: Value | None = None,
    score_bias: Value | None = None,
    sinks: Value | None = None,
    *,
    causal: int = 1,
    do_rotary: int = 0,
    k_quant_type: Literal["NONE"] = "NONE",
    kv_cache_bit_width: int = 0,
    kv_num_heads: int,
    local_window_size: int = -1,
    num_heads: int,
    qk_norm_epsilon: float = 1e-6,
    qk_output: int = 0,
    rotary_interleaved: int = 0,
    scale: float = 0.0,
    sliding_window_cache: Literal[0] = 0,
    smooth_softmax: int = 0,
    softcap: float = 0.0,
    v_quant_type: Literal["NONE"] = "NONE",
) -> tuple[Value, Value, Value, Value]:
    """Each sequence's new tokens end at its `last` position, unless they are a padded prompt."""
    counts = num_heads, kv_num_heads, kv_num_heads
    if k and v:
        queries, keys, values = map(split_heads, (q, k, v), counts)
    else:
        queries, keys, values = split_up(
            split_heads(q, sum(counts)), counts, axis=1, output_count=3
        )
    batch, _, length, _ = queries.shape
    if not equal(keys.shape[2], length):
        raise UnsupportedError("there is only a GPU kernel for as many new keys as queries")
    (total,) = extents(longest)
    first = maximum(subtract(for_each_of_batch(last, (batch,)), length - 1), 0)
    if do_rotary:
        if not (cosines and sines):
            raise ValueError("do_rotary needs the cosines and the sines")
        if positions and equal(length, total):  # A prompt counts on from its very first position.
            start = strided_slice(positions, [0] * positions.rank, [1] * positions.rank)
            positions = positions_from(start, (1, length), 1)
        positions = positions or positions_from(first, (batch, length), 1)
        angles = gather(cosines, positions), gather(sines, positions)
        queries, keys = (rotate(x, *angles, rotary_interleaved) for x in (queries, keys))
    present = _stored(past_key, keys, first, total), _stored(past_value, values, first, total)
    keys, values = (strided_slice(cache, [0], [total], [2]) for cache in present)

    def hide(scores: Value) -> Value:
        scores = masked(scores, score_bias and strided_slice(score_bias, [0], [total], [3]))
        # A row of padding sees what the last token does, so that it never yields NaN.
        places = for_each_of_batch(last, scores.shape)
        if causal:
            places = minimum(places, positions_from(first, scores.shape, 2))
        return banded(scores, places, local_window_size - 1)

    if smooth_softmax == 1:
        sinks = sinks or full([num_heads], 0, q.dtype)
    attended = attend(queries, keys, values, hide, scale or None, softcap, sinks)
    scores = where(arithmetic.equal(attended.masked, -math.inf), 0, attended.masked)
    return join_heads(attended.output), *present, attended.weights if qk_output == 2 else scores


def _stored(past: Value | None, new: Value, first: Value, total: Size) -> Value:
    """A cache with room for `total` rows: the old ones before `first`, the new ones, and zeros."""
    batch, heads, length, size = new.shape
    kept = past.shape[2] if past else 0
    room = larger(total, kept)
    present = Value.empty(new.dtype, (batch, heads, room, size))
    for start, count, old in ((0, kept, past), (kept, room - kept, None)):
        shape = batch, heads, count, size
        index = clip(_distance(start, first, (batch, 1, count, 1)), 0, length - 1)
        rows = pick_along(new, broadcast_to(index, shape), 2, checked=False)
        distance = _distance(start, first, shape)
        rows = where(less(distance, length), rows, 0)
        rows = where(less(distance, 0), with_shape(old, shape) if old else 0, rows)
        copy_into(part_of(present, 2, start, count), rows)
    return present


def _distance(start: Size, first: Value, shape: Shape) -> Value:
    """How far each row of a cache, from `start` on, lies beyond its sequence's first new one."""
    distance: Value = subtract(positions_from(start, shape, 2), for_each_of_batch(first, shape))
    return distance
