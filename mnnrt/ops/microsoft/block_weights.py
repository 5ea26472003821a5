"""Weights of 2, 4 or 8 bits, with a scale for each block of them."""

import numpy as np

from mnnrt.core.dtypes import INT8, UINT8, Array
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.sizes import ceil_divide
from mnnrt.core.storage import Constant
from mnnrt.core.view import View
from mnnrt.graph.quantized import Sign
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import add
from mnnrt.ops.axes import part_of
from mnnrt.ops.bitwise import bitwise_and, shift
from mnnrt.ops.building import axis_index, full, reshape
from mnnrt.ops.casts import cast
from mnnrt.ops.indexing import gather, strided_slice
from mnnrt.ops.linear import matmul, transposed
from mnnrt.ops.quantized import dequantize, from_codes
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import unsqueeze


@operator("com.microsoft.MatMulNBits")
def block_matmul(
    x: Value,
    packed: Value,
    scales: Value,
    zeros: Value | None = None,
    groups: Value | None = None,
    bias: Value | None = None,
    *,
    k: int,
    n: int,
    block_size: int,
    bits: int = 4,
    accuracy_level: int = 0,
) -> Value:
    """`accuracy_level` allows less than float32 arithmetic, and does not ask for it."""
    blocks = ceil_divide(k, block_size)
    codes = reshape(_unpacked(packed, bits), (n, blocks, block_size))
    if zeros is None:
        zeros = Value.of(1 << (bits - 1), UINT8)
    else:
        zeros = _unpacked(zeros, bits) if zeros.dtype == UINT8 else zeros
        zeros = strided_slice(reshape(zeros, (n, zeros.size // n, 1)), [0], [blocks], [1])
    steps: list[tuple[Sign, Value]] = [("-", zeros), ("*", reshape(scales, (n, blocks, 1)))]
    if groups is not None:  # Each row of the weights names its block.
        codes = strided_slice(reshape(codes, (n, blocks * block_size, 1)), [0], [groups.size], [1])
        steps = [
            (sign, gather(each, groups, axis=1) if each.rank else each) for sign, each in steps
        ]
    weights = reshape(from_codes(codes, steps, x.dtype, bits), (n, codes.size // n))
    result = matmul(x, transposed(strided_slice(weights, [0], [k], [1])))
    return result if bias is None else add(result, bias)


@operator("com.microsoft.GatherBlockQuantized")
def block_gather(
    table: Value,
    indices: Value,
    scales: Value,
    zeros: Value | None = None,
    *,
    bits: int = 4,
    block_size: int = 128,
    gather_axis: int = 0,
    quantize_axis: int = 1,
) -> Value:
    """Bytes hold several codes along the last axis. Only the rows that are picked are decoded."""
    picked, blocked = (axis_index(axis, table.rank) for axis in (gather_axis, quantize_axis))
    packed = table.dtype == UINT8
    if picked == blocked or (packed and picked == table.rank - 1):
        raise UnsupportedError("gathering along the quantized axis has no GPU kernel")

    def rows(x: Value) -> Value:
        if not packed:
            return gather(cast(x, to=INT8), indices, axis=picked)
        x = gather(x, indices, axis=picked)
        return reshape(_unpacked(x, bits), (*x.shape[:-1], x.shape[-1] * (8 // bits)))

    scales = gather(scales, indices, axis=picked)
    if zeros is None:
        zeros = full(scales.shape, packed << (bits - 1), UINT8)
    else:
        zeros = part_of(rows(zeros), scales.rank - 1, 0, scales.shape[-1])
    axis = blocked + (indices.rank - 1) * (blocked > picked)
    return dequantize(rows(table), scales, zeros, axis=axis, block_size=block_size)


def _unpacked(packed: Value, bits: int) -> Value:
    """A vector of the codes in the bytes, the lowest bits first."""
    if bits not in (2, 4, 8) or packed.dtype != UINT8:
        raise ValueError(f"{packed.dtype} cannot hold codes of {bits} bits")
    source, shifts, mask = packed.storage, np.arange(0, 8, bits, dtype=UINT8), (1 << bits) - 1
    size = packed.size * len(shifts)
    if isinstance(source, Constant) and packed.is_whole:
        # Folding would not let a large constant grow.

        def load() -> Array:
            return np.stack([(source.load() >> each) & mask for each in shifts], -1).reshape(-1)

        return Value(
            Constant(UINT8, size, load, ("unpacked", source.key, bits)), View.dense([size])
        )
    moved = shift(unsqueeze(packed, [-1]), Value.of(shifts), direction="RIGHT")
    return reshape(bitwise_and(moved, mask), [size])
