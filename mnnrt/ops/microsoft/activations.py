"""Activations with the additions before them."""

from mnnrt.graph.values import Value
from mnnrt.ops.activations import gelu, sigmoid
from mnnrt.ops.arithmetic import biased, multiply
from mnnrt.ops.axes import entry, split_axis
from mnnrt.ops.registry import operator


@operator("com.microsoft.Gelu")
@operator("com.microsoft.BiasGelu")
def bias_gelu(x: Value, bias: Value | None = None) -> Value:
    return gelu(biased(x, bias))


@operator("com.microsoft.FastGelu")
def fast_gelu(x: Value, bias: Value | None = None) -> Value:
    return gelu(biased(x, bias), approximate="tanh")


@operator("com.microsoft.QuickGelu")
def quick_gelu(x: Value, *, alpha: float = 1.702) -> Value:
    return multiply(x, sigmoid(x if alpha == 1 else multiply(x, alpha)))


@operator("com.microsoft.BiasSplitGelu")
def bias_split_gelu(x: Value, bias: Value) -> Value:
    """The second half of the channels gates the first."""
    halves = split_axis(biased(x, bias), x.rank - 1, 2)
    signal, gate = (entry(halves, x.rank - 1, half) for half in range(2))
    return multiply(signal, gelu(gate))


@operator("com.microsoft.BiasAdd")
def bias_add(x: Value, bias: Value, skip: Value) -> Value:
    return biased(biased(x, bias), skip)
