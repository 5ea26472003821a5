"""Activations, with the arguments of `torch.nn.functional`."""

from mnnrt.core.arguments import as_axis, as_number, check_option
from mnnrt.functional.calls import call
from mnnrt.functional.elementwise import on_floats, unary
from mnnrt.ops import activations, normalization
from mnnrt.ops.arithmetic import multiply
from mnnrt.ops.building import axis_index
from mnnrt.tensor import Operand, Tensor

__all__ = [
    "elu", "gelu", "hardsigmoid", "hardswish", "leaky_relu", "log_softmax", "relu", "sigmoid",
    "silu", "softmax", "softplus",
]  # fmt: skip

relu = unary("relu", activations.relu, "max(x, 0)")
sigmoid = unary("sigmoid", on_floats(activations.sigmoid), "1 / (1 + exp(-x))")
silu = unary("silu", on_floats(lambda x: multiply(x, activations.sigmoid(x))), "x * sigmoid(x)")
softplus = unary("softplus", on_floats(activations.softplus), "log(1 + exp(x))")
hardsigmoid = unary(
    "hardsigmoid",
    on_floats(lambda x: activations.hard_sigmoid(x, alpha=1 / 6)),
    "clip(x / 6 + 1 / 2, 0, 1)",
)
hardswish = unary("hardswish", on_floats(activations.hard_swish), "x * hardsigmoid(x)")

_leaky_relu = on_floats(activations.leaky_relu)
_elu = on_floats(activations.elu)
_gelu = on_floats(activations.gelu)
_along = on_floats(lambda x, function, dim: function(x, [axis_index(dim, x.rank)]))


def leaky_relu(input: Operand, negative_slope: float = 0.01) -> Tensor:
    """x, times the slope where it is negative."""
    return call("leaky_relu", _leaky_relu, input, alpha=as_number(negative_slope, "negative_slope"))


def elu(input: Operand, alpha: float = 1.0) -> Tensor:
    """x, or alpha * (exp(x) - 1) where it is negative."""
    return call("elu", _elu, input, alpha=as_number(alpha, "alpha"))


def gelu(input: Operand, approximate: str = "none") -> Tensor:
    """x times the normal distribution's function of x, or with "tanh" its usual approximation."""
    check_option("approximate", approximate, ("none", "tanh"))
    return call("gelu", _gelu, input, approximate=approximate)


def softmax(input: Operand, dim: int = -1) -> Tensor:
    """exp(x) over its sum along an axis."""
    return call("softmax", _along, input, function=normalization.softmax, dim=as_axis(dim))


def log_softmax(input: Operand, dim: int = -1) -> Tensor:
    """The logarithm of `softmax`, without its underflow."""
    return call("log_softmax", _along, input, function=normalization.log_softmax, dim=as_axis(dim))
