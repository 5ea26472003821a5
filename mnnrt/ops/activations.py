"""Activation functions."""

import math

import numpy as np

from mnnrt.graph.primitives import function
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import (
    absolute,
    add,
    clip,
    divide,
    exp,
    less,
    maximum,
    multiply,
    negate,
    unary,
    where,
)
from mnnrt.ops.building import Operand
from mnnrt.ops.registry import operator

exp_minus_one = unary("Expm1", function("expm1", np.expm1, f32="exp_minus_one({0})"))
log_one_plus = unary("Log1p", function("log1p", np.log1p, f32="log_one_plus({0})"))
sigmoid = unary("Sigmoid", function("sigmoid", lambda x: 1 / (1 + np.exp(-x)), f32="sigmoid({0})"))
tanh = unary("Tanh", function("tanh", np.tanh, f32="hyperbolic_tangent({0})"))
erf = unary("Erf", function("erf", np.vectorize(math.erf, "d"), f32="error_function({0})"))


@operator("Relu")
def relu(x: Value) -> Value:
    return maximum(x, 0)


@operator("PRelu")
def parametric_relu(x: Value, slope: Operand) -> Value:
    return where(less(x, 0), multiply(x, slope), x)


@operator("LeakyRelu")
def leaky_relu(x: Value, *, alpha: float = 0.01) -> Value:
    return parametric_relu(x, alpha)


@operator("Elu")
def elu(x: Value, *, alpha: float = 1.0) -> Value:
    return where(less(x, 0), multiply(exp_minus_one(x), alpha), x)


@operator("Selu")
def selu(
    x: Value, *, alpha: float = 1.6732631921768188, gamma: float = 1.0507010221481323
) -> Value:
    return multiply(elu(x, alpha=alpha), gamma)


@operator("Celu")
def celu(x: Value, *, alpha: float = 1.0) -> Value:
    return where(less(x, 0), multiply(exp_minus_one(divide(x, alpha)), alpha), x)


@operator("ThresholdedRelu")
def thresholded_relu(x: Value, *, alpha: float = 1.0) -> Value:
    return where(less(alpha, x), x, 0)


@operator("Softsign")
def softsign(x: Value) -> Value:
    return divide(x, add(absolute(x), 1))


@operator("Mish")
def mish(x: Value) -> Value:
    return multiply(x, tanh(softplus(x)))


@operator("Softplus")
def softplus(x: Value) -> Value:
    return add(relu(x), log_one_plus(exp(negate(absolute(x)))))


@operator("HardSigmoid")
def hard_sigmoid(x: Value, *, alpha: float = 0.2, beta: float = 0.5) -> Value:
    return clip(add(multiply(x, alpha), beta), 0, 1)


@operator("HardSwish")
def hard_swish(x: Value) -> Value:
    return multiply(x, hard_sigmoid(x, alpha=1 / 6))


@operator("Gelu")
def gelu(x: Value, *, approximate: str = "none") -> Value:
    if approximate == "tanh":
        cubic = multiply(x, add(multiply(multiply(x, x), 0.044715), 1))
        step = tanh(multiply(cubic, math.sqrt(2 / math.pi)))
    else:
        step = erf(multiply(x, math.sqrt(0.5)))
    return multiply(multiply(x, 0.5), add(step, 1))
