"""The attention of encoders, and of decoders whose cache grows by concatenation."""

from collections.abc import Sequence
from typing import Any, Literal

from mnnrt.core.errors import UnsupportedError
from mnnrt.core.sizes import equal, pin
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import biased, both, logical_not
from mnnrt.ops.attention import attend, extended, join_heads, split_heads
from mnnrt.ops.axes import entry, stack
from mnnrt.ops.building import describe, reshape
from mnnrt.ops.indexing import gather, split_up
from mnnrt.ops.linear import matmul
from mnnrt.ops.masks import banded, masked, positions_from, within_length
from mnnrt.ops.registry import forwards_to, operator
from mnnrt.ops.shapes import unsqueeze


@operator("com.microsoft.MultiHeadAttention", outputs=4)
def multi_head_attention(
    q: Value,
    k: Value | None = None,
    v: Value | None = None,
    bias: Value | None = None,
    padding: Value | None = None,
    score_bias: Value | None = None,
    past_key: Value | None = None,
    past_value: Value | None = None,
    *,
    mask_filter_value: float = -10000.0,
    num_heads: int,
    scale: float = 0.0,
    unidirectional: int = 0,
) -> tuple[Value, Value, Value, Value]:
    """Keys and values that come with their heads apart are a cache, and have had their bias."""
    if k is None:
        q, k, v = _unpacked(q)
    elif v is None:
        k, v = _unpacked(k)
    parts = [q, k, v]
    if bias:
        widths = [x.shape[2] if x.rank == 3 else x.shape[1] * x.shape[3] for x in parts]
        biases = split_up(bias, widths, output_count=3)
        parts = [biased(x, each) if x.rank == 3 else x for x, each in zip(parts, biases)]
    queries, keys, values = (split_heads(x, num_heads) for x in parts)
    keys, values = extended(past_key, keys), extended(past_value, values)
    first, length = past_key.shape[2] if past_key else 0, queries.shape[2]
    # A lone query sees every key, even of another sequence.
    causal = unidirectional and (equal(first + length, keys.shape[2]) or not equal(length, 1))

    def hide(scores: Value) -> Value:
        scores = masked(scores, score_bias)
        scores = masked(scores, padding and _present(padding, scores), mask_filter_value)
        return banded(scores, positions_from(first, scores.shape, 2)) if causal else scores

    attended = attend(queries, keys, values, hide, scale or None)
    return join_heads(attended.output), keys, values, attended.masked


def _unpacked(packed: Value) -> list[Value]:
    """[batch, length, heads, parts, size] as its parts, each [batch, length, heads * size]."""
    batch, length, heads, count, size = packed.shape
    if pin(count) > 3:
        raise ValueError(f"it packs {pin(count)} tensors, and not queries, keys and values")
    parts = (entry(packed, 3, index) for index in range(pin(count)))
    return [reshape(part, (batch, length, heads * size)) for part in parts]


def _present(padding: Value, scores: Value) -> Value:
    """Which keys count. `padding` is a mask, or the sequences' ends and perhaps their starts."""
    batch = scores.shape[0]
    if padding.rank in (2, 3):
        return unsqueeze(padding, range(1, 5 - padding.rank))
    if padding.rank == 1 and equal(padding.size, batch):
        return within_length(padding, scores.shape)
    if padding.rank == 1 and equal(padding.size, 2 * batch):
        ends, starts = (
            within_length(each, scores.shape) for each in split_up(padding, output_count=2)
        )
        present: Value = both(ends, logical_not(starts))
        return present
    raise UnsupportedError(f"a mask of the shape {describe(padding.shape)} has no GPU kernel")


@forwards_to(multi_head_attention)
def attend_projected(
    projected: Value,
    padding: Value | None,
    past: Value | None,
    score_bias: Value | None,
    output_count: int,
    *,
    qkv_hidden_sizes: Sequence[int] | None = None,
    rotary_embedding_dim: int = 0,
    **options: Any,
) -> tuple[Value, ...]:
    """One product made the queries, keys and values. A cache stacks its keys on its values."""
    q, k, v = split_up(projected, qkv_hidden_sizes or None, axis=2, output_count=3)
    past_key, past_value = (past and gather(past, Value.of(part)) for part in range(2))
    y, keys, values, _ = multi_head_attention(
        q, k, v, None, padding, score_bias, past_key, past_value, **options
    )
    if output_count == 1:
        return (y,)
    return y, stack([keys, values])


@operator("com.microsoft.Attention", outputs=None)
@forwards_to(attend_projected)
def projected_attention(
    x: Value,
    weights: Value,
    bias: Value | None = None,
    padding: Value | None = None,
    past: Value | None = None,
    score_bias: Value | None = None,
    *,
    do_rotary: Literal[0] = 0,
    past_present_share_buffer: Literal[0] = 0,
    output_count: int,
    **options: Any,
) -> tuple[Value, ...]:
    projected = biased(matmul(x, weights), bias)
    return attend_projected(projected, padding, past, score_bias, output_count, **options)
