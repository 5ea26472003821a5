"""What onnxruntime's quantizers and optimiser write."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from mnnrt.core.dtypes import FLOAT32
from mnnrt.graph.model import Inline
from mnnrt.graph.values import Value
from mnnrt.ops import windows
from mnnrt.ops.activations import leaky_relu, sigmoid
from mnnrt.ops.arithmetic import add, multiply, where
from mnnrt.ops.building import axis_index
from mnnrt.ops.casts import cast
from mnnrt.ops.cells import long_short_term
from mnnrt.ops.linear import transposed
from mnnrt.ops.microsoft.attention import attend_projected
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
from mnnrt.ops.registry import forwards_to, operator
from mnnrt.ops.shapes import concatenate, unsqueeze

operator("com.microsoft.QuantizeLinear")(quantize)
operator("com.microsoft.DequantizeLinear")(dequantize)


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


@operator("com.microsoft.QAttention", outputs=None)
@forwards_to(attend_projected)
def quantized_attention(
    x: Value,
    weights: Value,
    bias: Value,
    x_scale: Value,
    weights_scale: Value,
    padding: Value | None = None,
    x_zero: Value | None = None,
    weights_zero: Value | None = None,
    past: Value | None = None,
    *,
    do_rotary: Literal[0] = 0,
    past_present_share_buffer: Literal[0] = 0,
    output_count: int,
    **options: Any,
) -> tuple[Value, ...]:
    projected = scaled_matmul(x, weights, x_scale, weights_scale, x_zero, weights_zero, bias)
    return attend_projected(projected, padding, past, None, output_count, **options)


@operator("com.microsoft.DynamicQuantizeLSTM", outputs=3)
@forwards_to(long_short_term)
def quantized_long_short_term(
    x: Value, weights: Value, recurrence: Value, *operands: Any, **options: Any
) -> Inline:
    """Only the weights are quantized here. onnxruntime also rounds the activations, for speed."""
    *optional, weights_scale, weights_zero, recurrence_scale, recurrence_zero = operands

    def real(codes: Value, scale: Value, zero: Value) -> Value:
        zero, scale = (unsqueeze(each, range(1, 4 - each.rank)) for each in (zero, scale))
        return transposed(from_codes(codes, [("-", zero), ("*", scale)], x.dtype))

    weights = real(weights, weights_scale, weights_zero)
    recurrence = real(recurrence, recurrence_scale, recurrence_zero)
    return long_short_term(x, weights, recurrence, *optional, **options)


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
    operator(f"com.microsoft.QLinear{name}")(
        forwards_to(function)(partial(_between_codes, function))
    )


def _in_either_layout(pool: Callable[..., Value]) -> Callable[..., Value]:
    @forwards_to(pool)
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
