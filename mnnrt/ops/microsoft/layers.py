"""Products and convolutions with their transposes and activations."""

from collections.abc import Sequence
from typing import Any

from mnnrt.core.errors import UnsupportedError
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import biased, multiply
from mnnrt.ops.convolution import convolve
from mnnrt.ops.linear import gemm, matmul, transposed
from mnnrt.ops.registry import OPERATORS, forwards_to, operator
from mnnrt.ops.windows import channels_first, channels_last

# ONNX's activations that get fused, with their parameters in order.
_ACTIVATIONS = {
    **dict.fromkeys(("HardSwish", "Relu", "Sigmoid", "Softplus", "Softsign", "Tanh"), ()),
    **dict.fromkeys(("Elu", "LeakyRelu", "ThresholdedRelu"), ("alpha",)),
    "Clip": ("min", "max"),
    "HardSigmoid": ("alpha", "beta"),
    "Selu": ("alpha", "gamma"),
}


def _activated(x: Value, name: str, *listed: float, **named: float | None) -> Value:
    if not name:
        return x
    if name not in _ACTIVATIONS:
        raise UnsupportedError(f"the activation {name!r} has no GPU kernel")
    given = {key: named[key] for key in _ACTIVATIONS[name] if named.get(key) is not None}
    y = OPERATORS[name][0].function(x, **dict(zip(_ACTIVATIONS[name], listed)), **given)
    assert isinstance(y, Value)
    return y


@operator("com.microsoft.FusedMatMul")
def fused_matmul(
    a: Value,
    b: Value,
    *,
    alpha: float = 1.0,
    trans_a: int = 0,
    trans_b: int = 0,
    trans_batch_a: int = 0,
    trans_batch_b: int = 0,
) -> Value:
    result = matmul(_turned(a, trans_batch_a, trans_a), _turned(b, trans_batch_b, trans_b))
    return result if alpha == 1 else multiply(result, alpha)


def _turned(x: Value, rows_first: int, flipped: int) -> Value:
    if rows_first and x.rank > 2:
        x = x.permute((*range(1, x.rank - 1), 0, x.rank - 1))
    return transposed(x) if flipped else x


@operator("com.microsoft.FusedGemm")
@forwards_to(gemm)
def fused_gemm(
    a: Value,
    b: Value,
    c: Value | None = None,
    *,
    activation: str = "",
    activation_alpha: float | None = None,
    activation_beta: float | None = None,
    activation_gamma: float | None = None,
    **attributes: Any,
) -> Value:
    y = gemm(a, b, c, **attributes)
    return _activated(
        y, activation, alpha=activation_alpha, beta=activation_beta, gamma=activation_gamma
    )


@operator("com.microsoft.FusedConv")
@forwards_to(convolve)
def fused_convolve(
    x: Value,
    weights: Value,
    bias: Value | None = None,
    skip: Value | None = None,
    *,
    activation: str = "",
    activation_params: Sequence[float] = (),
    **window: Any,
) -> Value:
    y = biased(convolve(x, weights, bias, **window), skip)
    return _activated(y, activation, *activation_params)


@operator("com.microsoft.NhwcConv")
@forwards_to(convolve)
def convolve_channels_last(
    x: Value, weights: Value, bias: Value | None = None, **window: Any
) -> Value:
    return channels_last(convolve(channels_first(x), channels_first(weights), bias, **window))
