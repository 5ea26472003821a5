"""Attention. It is spelled out here, in the form that the passes fuse into one kernel."""

import math
from collections.abc import Callable
from typing import NamedTuple

from mnnrt.core.dtypes import BOOL, FLOAT32, INT32
from mnnrt.core.sizes import Size, less
from mnnrt.graph.values import Value
from mnnrt.ops import arithmetic
from mnnrt.ops.activations import tanh
from mnnrt.ops.arithmetic import add, divide, exp, maximum, multiply, subtract, where
from mnnrt.ops.axes import split_axis
from mnnrt.ops.building import (
    describe,
    full,
    integers,
    reshape,
    with_shape,
)
from mnnrt.ops.casts import cast
from mnnrt.ops.linear import matmul, transposed
from mnnrt.ops.masks import banded, masked, positions_from, within_length
from mnnrt.ops.normalization import softmax
from mnnrt.ops.reductions import max_over, sum_over
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import concatenate, unsqueeze


class Attended(NamedTuple):
    """The result, and the [batch, heads, queries, keys] steps to it. Unused ones cost nothing."""

    output: Value
    scaled: Value
    capped: Value
    masked: Value
    weights: Value


def split_heads(x: Value, heads: int) -> Value:
    """[batch, length, heads * size] as [batch, heads, length, size], unless it is that already."""
    if x.rank not in (3, 4):
        raise ValueError(f"{describe(x.shape)} must have three or four dimensions")
    return x if x.rank == 4 else split_axis(x, 2, heads).permute((0, 2, 1, 3))


def join_heads(x: Value) -> Value:
    batch, heads, length, size = x.shape
    return reshape(x.permute((0, 2, 1, 3)), (batch, length, heads * size))


def extended(past: Value | None, new: Value) -> Value:
    """A cache of keys or values, with new ones at its end."""
    return new if past is None else concatenate(past, new, axis=-2)


def attend(
    queries: Value,
    keys: Value,
    values: Value,
    mask: Callable[[Value], Value],
    scale: float | None = None,
    softcap: float = 0.0,
    sinks: Value | None = None,
) -> Attended:
    """Operands are [batch, heads, length, size]. Successive heads of queries may share their keys.

    `mask` changes the scores. `sinks` has for each head the score of a key whose value is zero.
    """
    batch, heads, length, depth = queries.shape
    _, groups, count, _ = keys.shape
    heads, groups, depth, width = integers((heads, groups, depth, values.shape[-1]))
    if not groups or heads % groups:
        raise ValueError(f"{heads} heads of queries cannot share {groups} heads of keys")
    queries = with_shape(queries, (batch, heads, length, depth))
    keys = with_shape(keys, (batch, groups, count, depth))
    values = with_shape(values, (batch, groups, count, width))
    products = matmul(split_axis(queries, 1, groups), transposed(unsqueeze(keys, [2])))
    scale = 1 / math.sqrt(depth) if scale is None else scale
    scaled = multiply(reshape(products, (batch, heads, length, count)), scale)
    capped = multiply(tanh(multiply(scaled, 1 / softcap)), softcap) if softcap > 0 else scaled
    scores = mask(capped)
    weights = softmax(scores, [3]) if sinks is None else _softmax_with_sinks(scores, sinks)
    mixed = matmul(split_axis(weights, 1, groups), unsqueeze(values, [2]))
    output = reshape(mixed, (batch, heads, length, width))
    return Attended(output, scaled, capped, scores, weights)


def _softmax_with_sinks(scores: Value, sinks: Value) -> Value:
    sinks = reshape(sinks, (sinks.size, 1, 1))
    peak = maximum(max_over(scores, [3]), sinks)
    weights = exp(subtract(scores, peak))
    return divide(weights, add(sum_over(weights, [3]), exp(subtract(sinks, peak))))


@operator("Attention", since=23, outputs=4)
def attention(
    q: Value,
    k: Value,
    v: Value,
    mask: Value | None = None,
    past_key: Value | None = None,
    past_value: Value | None = None,
    lengths: Value | None = None,
    *,
    is_causal: int = 0,
    kv_num_heads: int = 0,
    left_window_size: int = -1,
    q_num_heads: int = 0,
    qk_matmul_output_mode: int = 0,
    right_window_size: int = -1,
    scale: float | None = None,
    softcap: float = 0.0,
    softmax_precision: int = 1,
) -> tuple[Value, Value, Value, Value]:
    """The softmax is in float32, whatever `softmax_precision` says."""
    if past_key and lengths:
        raise ValueError("a cache and the lengths of padded keys exclude each other")
    if min(left_window_size, right_window_size) < -1 or qk_matmul_output_mode not in range(4):
        raise ValueError("a window's size or the mode of the scores is out of range")
    queries = split_heads(q, q_num_heads)
    keys = extended(past_key, split_heads(k, kv_num_heads))
    values = extended(past_value, split_heads(v, kv_num_heads))
    mask = mask and _lengthened(mask, keys.shape[2])
    batch, _, length, _ = queries.shape
    first: Size | Value = past_key.shape[2] if past_key else 0
    if lengths:
        first = subtract(cast(lengths, to=INT32), length)

    def hide(scores: Value) -> Value:
        scores = masked(masked(scores, mask), lengths and within_length(lengths, scores.shape))
        places = positions_from(first, scores.shape, 2)
        return banded(scores, places, left_window_size, 0 if is_causal else right_window_size)

    y, *steps = attend(queries, keys, values, hide, scale, softcap)
    if mask or lengths or left_window_size >= 0:
        # A query that sees no key gives zeros. NaN that comes from the operands stays.
        heads = mask.shape[-3] if mask and mask.rank > 2 else 1
        bias = hide(full((batch, heads, length, keys.shape[2]), 0, q.dtype))
        blind = arithmetic.equal(max_over(bias, [3]), -math.inf)
        y, steps[3] = where(blind, 0, y), where(blind, 0, steps[3])
    return y if q.rank == 4 else join_heads(y), keys, values, steps[qk_matmul_output_mode]


def _lengthened(mask: Value, count: Size) -> Value:
    """The keys beyond a mask's end are hidden."""
    if mask.dtype != BOOL and mask.dtype.kind != "f":
        mask = cast(mask, to=FLOAT32)
    if not mask.rank or not less(mask.shape[-1], count):
        return mask
    shape = (*mask.shape[:-1], count - mask.shape[-1])
    rest = full(shape, False if mask.dtype == BOOL else -math.inf, mask.dtype)
    return concatenate(mask, rest, axis=-1)
