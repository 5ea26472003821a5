"""The circular and hyperbolic functions beyond sine, cosine and tanh, spelled not to cancel."""

import math

import numpy as np

from mnnrt.graph.primitives import function
from mnnrt.graph.values import Value
from mnnrt.ops.activations import exp_minus_one, log_one_plus
from mnnrt.ops.arithmetic import (
    absolute,
    add,
    compute,
    cos,
    divide,
    either,
    exp,
    is_nan,
    less,
    log,
    multiply,
    sin,
    sqrt,
    subtract,
    where,
)
from mnnrt.ops.building import apply
from mnnrt.ops.registry import operator

_ANGLE = function("angle", np.arctan2, f32="angle({0}, {1})")
_WITH_SIGN_OF = function(
    "with_sign_of", lambda x, y: np.copysign(y, x), f32="with_sign_of({0}, {1})"
)
_UNDEFINED_IF = function(
    "undefined_if", lambda c, x: np.where(c, np.nan, x), f32="select({1}, not_a_number(), {0} != 0)"
)
# Beyond this, 1 is lost beside a square.
_HUGE = 1e5


@operator("Tan")
def tan(x: Value) -> Value:
    return divide(sin(x), cos(x))


@operator("Atan")
def atan(x: Value) -> Value:
    return compute(_WITH_SIGN_OF, x, compute(_ANGLE, absolute(x), 1))


@operator("Asin")
def asin(x: Value) -> Value:
    adjacent = sqrt(multiply(subtract(1, x), add(1, x)))
    return _within_one(x, compute(_WITH_SIGN_OF, x, compute(_ANGLE, absolute(x), adjacent)))


@operator("Acos")
def acos(x: Value) -> Value:
    return _within_one(x, multiply(compute(_ANGLE, sqrt(subtract(1, x)), sqrt(add(1, x))), 2))


@operator("Sinh")
def sinh(x: Value) -> Value:
    """e^|x| (1 - e^-2|x|) / 2."""
    return compute(_WITH_SIGN_OF, x, _half_exponential(x, exp_minus_one(multiply(absolute(x), -2))))


@operator("Cosh")
def cosh(x: Value) -> Value:
    return _half_exponential(x, add(exp(multiply(absolute(x), -2)), 1))


@operator("Asinh")
def asinh(x: Value) -> Value:
    size = absolute(x)
    square = multiply(size, size)
    near = log_one_plus(add(size, divide(square, add(sqrt(add(square, 1)), 1))))
    return compute(_WITH_SIGN_OF, x, where(less(size, _HUGE), near, add(log(size), math.log(2))))


@operator("Acosh")
def acosh(x: Value) -> Value:
    excess = subtract(x, 1)
    near = log_one_plus(add(excess, sqrt(multiply(excess, add(x, 1)))))
    return apply(_UNDEFINED_IF, less(x, 1), where(less(x, _HUGE), near, add(log(x), math.log(2))))


@operator("Atanh")
def atanh(x: Value) -> Value:
    size = absolute(x)
    twice = where(less(size, 1), log_one_plus(divide(add(size, size), subtract(1, size))), math.inf)
    return _within_one(x, compute(_WITH_SIGN_OF, x, multiply(twice, 0.5)))


def _half_exponential(x: Value, factor: Value) -> Value:
    """e^|x| / 2 times `factor`, which is finite a little beyond where e^|x| is."""
    return multiply(exp(subtract(absolute(x), math.log(2))), factor)


def _within_one(x: Value, result: Value) -> Value:
    return apply(_UNDEFINED_IF, either(less(1, absolute(x)), is_nan(x)), result)
