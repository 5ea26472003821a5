"""What onnxruntime's quantizers and optimiser write."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from mnnrt.core.dtypes import FLOAT32, UINT8, Array
from mnnrt.core.sizes import ceil_divide
from mnnrt.core.storage import Constant
from mnnrt.core.view import View
from mnnrt.graph.quantized import Sign
from mnnrt.graph.values import Value
from mnnrt.ops import windows
from mnnrt.ops.activations import leaky_relu, sigmoid
from mnnrt.ops.arithmetic import add, multiply, where
from mnnrt.ops.bitwise import bitwise_and, shift
from mnnrt.ops.building import axis_index, reshape
from mnnrt.ops.casts import cast
from mnnrt.ops.indexing import gather, strided_slice
from mnnrt.ops.linear import matmul, transposed
from mnnrt.ops.normalization import softmax
from mnnrt.ops.pooling import average_pool
from mnnrt.ops.quantized import (
    dequantize,
    from_codes,
    integer_matmul,
    quantize,
    quantize_to_fit,
    requantize,
)
from mnnrt.ops.reductions import global_average_pool
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import concatenate, unsqueeze

operator("com.microsoft.QuantizeLinear")(quantize)
operator("com.microsoft.DequantizeLinear")(dequantize)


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


@operator("com.microsoft.MatMulIntegerToFloat")
def scaled_matmul(
    a: Value,
    b: Value,
    a_scale: Value,
    b_scale: Value,
    a_zero: Value | None = None,
    b_zero: Value | None = None,
    bias: Value | None = None,
) -> Value:
    sums = cast(integer_matmul(a, b, a_zero, b_zero), to=FLOAT32)
    result = cast(multiply(sums, multiply(a_scale, b_scale)), to=a_scale.dtype)
    return result if bias is None else add(result, bias)


@operator("com.microsoft.DynamicQuantizeMatMul")
def dynamic_matmul(
    x: Value, b: Value, b_scale: Value, b_zero: Value | None = None, bias: Value | None = None
) -> Value:
    a, a_scale, a_zero = quantize_to_fit(x)
    return scaled_matmul(a, b, a_scale, b_scale, a_zero, b_zero, bias)


@operator("com.microsoft.QGemm")
def quantized_gemm(
    a: Value,
    a_scale: Value,
    a_zero: Value,
    b: Value,
    b_scale: Value,
    b_zero: Value,
    bias: Value | None = None,
    scale: Value | None = None,
    zero: Value | None = None,
    *,
    alpha: float = 1.0,
    trans_a: int = 0,
    trans_b: int = 0,
) -> Value:
    sums = integer_matmul(
        transposed(a) if trans_a else a, transposed(b) if trans_b else b, a_zero, b_zero
    )
    sums = sums if bias is None else add(sums, bias)
    factor = multiply(multiply(a_scale, alpha), b_scale)
    if scale is None or zero is None:
        return multiply(cast(sums, to=FLOAT32), factor)
    return requantize(sums, factor, scale, zero)


def _between_codes(function: Callable[..., Value], *operands: Any, **attributes: Any) -> Value:
    """The operands are the codes, scale and zero of each input, and then the result's two."""
    count = len(operands) // 3
    inputs = [dequantize(*operands[3 * index :][:3]) for index in range(count)]
    result = function(*inputs, **attributes)
    return quantize(result, *operands[3 * count :], output_dtype=operands[0].dtype)


def _quantized(name: str, function: Callable[..., Value]) -> None:
    operator(f"com.microsoft.QLinear{name}")(partial(_between_codes, function))


def _in_either_layout(pool: Callable[..., Value]) -> Callable[..., Value]:
    def pooled(x: Value, channels_last: int = 0, **window: Any) -> Value:
        if channels_last:
            return windows.channels_last(pool(windows.channels_first(x), **window))
        return pool(x, **window)

    return pooled


def _softmax(x: Value, axis: int = -1, opset: int = 13) -> Value:
    first = axis_index(axis, x.rank)
    return softmax(x, range(first, first + 1 if opset >= 13 else x.rank))


_quantized("Add", add)
_quantized("Mul", multiply)
_quantized("Sigmoid", sigmoid)
_quantized("LeakyRelu", leaky_relu)
_quantized("Softmax", _softmax)
_quantized("AveragePool", _in_either_layout(average_pool))
_quantized("GlobalAveragePool", _in_either_layout(global_average_pool))


@operator("com.microsoft.QLinearConcat")
def quantized_concatenate(scale: Value, zero: Value, *operands: Value, axis: int) -> Value:
    return _between_codes(concatenate, *operands, scale, zero, axis=axis)


@operator("com.microsoft.QLinearWhere")
def quantized_where(condition: Value, *operands: Value) -> Value:
    return _between_codes(partial(where, condition), *operands)
