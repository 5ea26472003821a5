"""Rotary position embeddings."""

from mnnrt.core.sizes import pin
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import add, multiply
from mnnrt.ops.attention import join_heads, split_heads
from mnnrt.ops.axes import split_axis
from mnnrt.ops.building import broadcast_to, describe, reshape, with_shape
from mnnrt.ops.indexing import flip, gather, split_up
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import concatenate, unsqueeze


def rotate(x: Value, cosines: Value, sines: Value, interleaved: int) -> Value:
    """Turn pairs of elements in [batch, heads, length, size] by [batch, length, pairs] angles.

    A pair is two neighbours, or else lies in the two halves. Elements beyond the pairs stay.
    """
    pairs, size = pin(cosines.shape[-1]), pin(x.shape[3])
    if cosines.rank != 3 or 2 * pairs > size:
        raise ValueError(f"the angles {describe(cosines.shape)} do not fit {describe(x.shape)}")
    turning, rest = split_up(x, [2 * pairs, size - 2 * pairs], axis=3, output_count=2)
    paired = split_axis(turning, 3, pairs if interleaved else 2)
    within = 4 if interleaved else 3
    cosines, sines = (
        broadcast_to(unsqueeze(each, [1, within]), paired.shape) for each in (cosines, sines)
    )
    # Each element meets its partner through a reversed view, so that one chain does it all.
    signs = reshape(Value.of([-1, 1], x.dtype), (2,) if interleaved else (2, 1))
    crossed = multiply(multiply(flip(paired, [within]), sines), signs)
    turned = reshape(add(multiply(paired, cosines), crossed), turning.shape)
    return turned if 2 * pairs == size else concatenate(turned, rest, axis=3)


@operator("RotaryEmbedding", since=23)
def rotary_embedding(
    x: Value,
    cosines: Value,
    sines: Value,
    positions: Value | None = None,
    *,
    interleaved: int = 0,
    num_heads: int = 0,
    rotary_embedding_dim: int = 0,
) -> Value:
    heads = split_heads(x, num_heads)
    cosines, sines = (
        with_shape(table, (*table.shape[:-1], (rotary_embedding_dim or heads.shape[3]) // 2))
        for table in (cosines, sines)
    )
    if positions:
        cosines, sines = gather(cosines, positions), gather(sines, positions)
    y = rotate(heads, cosines, sines, interleaved)
    return y if x.rank == 4 else join_heads(y)
