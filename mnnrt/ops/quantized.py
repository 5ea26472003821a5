"""Quantization, and products of quantized tensors. Sums of integers are exact."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from mnnrt.core import sizes
from mnnrt.core.dtypes import FLOAT32, INT8, INT32, UINT8, Array, DType, computed_as
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.sizes import Size, is_multiple, product
from mnnrt.core.storage import Constant
from mnnrt.core.view import View
from mnnrt.graph.folding import known
from mnnrt.graph.quantized import Sign, decoded
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import (
    EXACT_DIVIDE,
    add,
    clip,
    compute,
    divide,
    equal,
    multiply,
    round_to_even,
    subtract,
    where,
)
from mnnrt.ops.axes import along
from mnnrt.ops.building import axis_index, reshape
from mnnrt.ops.casts import cast
from mnnrt.ops.convolution import convolve
from mnnrt.ops.indexing import gather
from mnnrt.ops.linear import matmul
from mnnrt.ops.registry import forwards_to, operator
from mnnrt.ops.shapes import count_up, unsqueeze
from mnnrt.ops.statistics import reaches

_CODE_BITS = {"int8": 8, "uint8": 8, "int4": 4, "uint4": 4, "int2": 2, "uint2": 2}
# float32 holds a sum of this many products of 9-bit numbers exactly, and multiplies faster.
_EXACT_FLOAT_DEPTH = 2**24 // 255**2


@operator("QuantizeLinear", since=10)
def quantize(
    x: Value,
    scale: Value,
    zero: Value | None = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: DType = UINT8,
    precision: int = 0,
    saturate: int = 1,
) -> Value:
    """`saturate` only concerns 8-bit floats. Whatever the `precision`, the quotient is float32."""
    split, (scale, *zeros) = _aligned(x, [scale, zero], axis, block_size)
    quotient = compute(EXACT_DIVIDE, cast(split, to=FLOAT32), cast(scale, to=FLOAT32))
    return reshape(to_codes(quotient, *zeros, dtype=zero.dtype if zero else output_dtype), x.shape)


def to_codes(x: Value, zero: Value | None = None, *, dtype: DType) -> Value:
    """The nearest whole number, moved by `zero`, within the range of `dtype`."""
    if dtype.kind not in "iu":
        raise UnsupportedError(f"there is no GPU kernel for {dtype}")
    whole = round_to_even(x) if zero is None else add(round_to_even(x), cast(zero, to=FLOAT32))
    return cast(clip(whole, np.iinfo(dtype).min, np.iinfo(dtype).max), to=dtype)


@operator("DequantizeLinear", since=10)
def dequantize(
    x: Value,
    scale: Value,
    zero: Value | None = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: DType | None = None,
) -> Value:
    split, (factor, *zeros) = _aligned(x, [scale, zero], axis, block_size)
    steps: list[tuple[Sign, Value]] = [*(("-", each) for each in zeros), ("*", factor)]
    return reshape(from_codes(split, steps, output_dtype or scale.dtype), x.shape)


def from_codes(
    codes: Value, steps: Sequence[tuple[Sign, Value]], dtype: DType, bits: int = 0
) -> Value:
    """Subtract and multiply in turn. Weights stay as they are, until a kernel reads them."""
    bits = bits or _CODE_BITS.get(codes.dtype.name, 0)
    arrays = [(sign, array) for sign, each in steps if (array := known(each)) is not None]
    if bits and len(arrays) == len(steps) and (weights := _as_bytes(codes)):
        return decoded(
            weights, bits, [step for step in arrays if step[0] == "*" or step[1].any()], dtype
        )
    wide = computed_as(dtype)
    result = cast(codes, to=wide)
    for sign, operand in steps:
        result = (multiply if sign == "*" else subtract)(result, cast(operand, to=wide))
    return cast(result, to=dtype)


def _as_bytes(codes: Value) -> Value | None:
    """A whole constant with a byte for each code; None if the codes are not constant."""
    source, view = codes.storage, codes.view
    if not isinstance(source, Constant) or not view.is_static or view.size in (0, 1):
        return None
    dtype = UINT8 if source.dtype.name.startswith("u") else INT8

    def load() -> Array:
        return view.apply(source.load()).astype(dtype, order="C", copy=False).reshape(-1)

    return Value(
        Constant(dtype, view.size, load, ("codes", source.key, view)), View.dense(view.shape)
    )


def _aligned(
    x: Value, parameters: Sequence[Value | None], axis: int, block: int
) -> tuple[Value, list[Value]]:
    """`x`, perhaps with an axis split into blocks, and the parameters so that they broadcast."""
    given = [each for each in parameters if each is not None]
    if all(each.rank <= 1 and sizes.equal(each.size, 1) for each in given):
        return x, [reshape(each, ()) for each in given]
    axis = axis_index(axis, x.rank)
    extent = x.shape[axis]
    if not block:
        return x, [_along(each, axis, x.rank) for each in given]
    if not is_multiple(extent, block):
        return x, [gather(each, divide(count_up(extent), block), axis=axis) for each in given]
    split = reshape(x, (*x.shape[:axis], extent // block, block, *x.shape[axis + 1 :]))
    return split, [unsqueeze(each, [axis + 1]) for each in given]


def _along(parameter: Value, axis: int, rank: int) -> Value:
    """A vector, so that it broadcasts along this axis. Any other parameter does as it is."""
    if parameter.rank != 1:
        return parameter
    return reshape(parameter, along(axis % rank, parameter.size, rank))


@operator("DynamicQuantizeLinear", since=11, outputs=3)
def quantize_to_fit(x: Value) -> list[Value]:
    below, above = (reshape(each, ()) for each in reaches(cast(x, to=FLOAT32), range(x.rank)))
    span = add(below, above)
    scale = where(equal(span, 0), 1, compute(EXACT_DIVIDE, span, 255))
    zero = to_codes(compute(EXACT_DIVIDE, below, scale), dtype=UINT8)
    return [quantize(x, scale, zero), scale, zero]


def _centred(codes: Value, zero: Value | None, axis: int, depth: Size) -> Value:
    """Codes minus their zero, in a type in which `depth` of their products add up exactly."""
    steps: list[tuple[Sign, Value]] = (
        [] if zero is None else [("-", _along(zero, axis, codes.rank))]
    )
    exact = isinstance(depth, int) and depth <= _EXACT_FLOAT_DEPTH
    return from_codes(codes, steps, FLOAT32 if exact else INT32)


@operator("MatMulInteger", since=10)
def integer_matmul(
    a: Value, b: Value, a_zero: Value | None = None, b_zero: Value | None = None
) -> Value:
    depth = b.shape[max(b.rank - 2, 0)]
    return cast(matmul(_centred(a, a_zero, -2, depth), _centred(b, b_zero, -1, depth)), to=INT32)


@operator("ConvInteger", since=10)
@forwards_to(convolve)
def integer_convolve(
    x: Value,
    weights: Value,
    x_zero: Value | None = None,
    weights_zero: Value | None = None,
    **window: Any,
) -> Value:
    depth = product(weights.shape[1:])
    x, weights = _centred(x, x_zero, 1, depth), _centred(weights, weights_zero, 0, depth)
    return cast(convolve(x, weights, **window), to=INT32)


def requantize(sums: Value, factor: Value, scale: Value, zero: Value) -> Value:
    """Codes for `sums * factor`."""
    ratio = compute(EXACT_DIVIDE, cast(factor, to=FLOAT32), cast(scale, to=FLOAT32))
    return to_codes(multiply(cast(sums, to=FLOAT32), ratio), zero, dtype=zero.dtype)


@operator("QLinearMatMul", since=10)
def quantized_matmul(
    a: Value,
    a_scale: Value,
    a_zero: Value,
    b: Value,
    b_scale: Value,
    b_zero: Value,
    scale: Value,
    zero: Value,
) -> Value:
    sums = integer_matmul(a, b, a_zero, b_zero)
    a_scale, scale, zero = (_along(each, -2, sums.rank) for each in (a_scale, scale, zero))
    return requantize(
        sums, multiply(cast(a_scale, to=FLOAT32), cast(b_scale, to=FLOAT32)), scale, zero
    )


@operator("QLinearConv", since=10)
@forwards_to(convolve)
def quantized_convolve(
    x: Value,
    x_scale: Value,
    x_zero: Value,
    weights: Value,
    weights_scale: Value,
    weights_zero: Value,
    scale: Value,
    zero: Value,
    bias: Value | None = None,
    **window: Any,
) -> Value:
    sums = integer_convolve(x, weights, x_zero, weights_zero, **window)
    sums = sums if bias is None else add(sums, _along(bias, 1, x.rank))
    return requantize(sums, multiply(x_scale, _along(weights_scale, 1, x.rank)), scale, zero)
