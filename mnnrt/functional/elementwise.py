"""Elementwise functions. Operands broadcast, and their types are promoted, as in NumPy."""

import functools
from collections.abc import Callable
from typing import Protocol

from mnnrt.core.dtypes import BOOL, INT8, UINT64
from mnnrt.functional.calls import Build, as_tensor, call, call_all, runtime_for
from mnnrt.graph.values import Value
from mnnrt.ops import activations, arithmetic, bitwise
from mnnrt.ops.arithmetic import EXACT_DIVIDE, compute
from mnnrt.ops.building import full
from mnnrt.ops.casts import as_floats, cast, promoted
from mnnrt.tensor import Operand, Tensor

__all__ = [
    "abs", "add", "bitwise_and", "bitwise_invert", "bitwise_left_shift", "bitwise_or",
    "bitwise_right_shift", "bitwise_xor", "ceil", "clip", "cos", "divide", "equal", "exp", "expm1",
    "floor", "floor_divide", "greater", "greater_equal", "isfinite", "isinf", "isnan", "less",
    "less_equal", "log", "log1p", "logical_and", "logical_not", "logical_or", "logical_xor",
    "maximum", "minimum", "multiply", "negative", "not_equal", "pow", "remainder", "round", "sign",
    "sin", "sqrt", "square", "subtract", "tanh", "where",
]  # fmt: skip


class Unary(Protocol):
    def __call__(self, x: Operand, /) -> Tensor: ...


class Binary(Protocol):
    def __call__(self, x1: Operand, x2: Operand, /) -> Tensor: ...


def unary(name: str, build: Build, doc: str = "") -> Unary:
    def apply(x: Operand, /) -> Tensor:
        return call_all(name, build, (x,), {})[0]

    apply.__name__ = apply.__qualname__ = name
    apply.__doc__ = doc or f"`{name}` of the array API standard."
    return apply


def _binary(name: str, build: Build) -> Binary:
    def apply(x1: Operand, x2: Operand, /) -> Tensor:
        return call_all(name, build, (x1, x2), {})[0]

    apply.__name__ = apply.__qualname__ = name
    apply.__doc__ = f"`{name}` of the array API standard."
    return apply


def on_floats(build: Callable[..., Value]) -> Build:
    return lambda *values, **options: build(*as_floats(*values), **options)


def _alike(build: Callable[..., Value]) -> Build:
    return lambda *values: build(*promoted(*values))


def _on_numbers(build: Callable[..., Value]) -> Build:
    """Booleans count as 0 and 1, and their result is a boolean again."""

    def on_numbers(*values: Value) -> Value:
        if any(value.dtype != BOOL for value in values):
            return build(*promoted(*values))
        return cast(build(*(cast(value, to=INT8) for value in values)), to=BOOL)

    return on_numbers


def _on_truths(build: Callable[..., Value]) -> Build:
    return lambda *values: build(*(cast(value, to=BOOL) for value in values))


def _rounding(build: Callable[[Value], Value]) -> Build:
    return lambda x: build(x) if x.dtype.kind == "f" else x


def _float_test(build: Callable[[Value], Value]) -> Callable[[Value], Value]:
    return lambda x: build(x) if x.dtype.kind == "f" else full(x.shape, False, BOOL)


def _compared(build: Callable[[Value, Value], Value]) -> Callable[[Value, Value], Value]:
    """Integers compare exactly, even where their common type is a float."""

    def compare(a: Value, b: Value) -> Value:
        if {a.dtype.kind, b.dtype.kind} != {"i", "u"} or UINT64 not in (a.dtype, b.dtype):
            return build(*promoted(a, b))
        signs = [cast(arithmetic.less(x, 0), to=INT8) for x in (b, a)]
        magnitudes = build(cast(a, to=UINT64), cast(b, to=UINT64))
        return arithmetic.where(arithmetic.equal(*signs), magnitudes, build(*signs))

    return compare


def _floor_divide(a: Value, b: Value) -> Value:
    if a.dtype.kind != "f":
        return arithmetic.where(arithmetic.equal(b, 0), 0, arithmetic.floor_divide(a, b))
    rest = arithmetic.modulo(a, b, fmod=1)
    correction = cast(arithmetic.opposes(rest, b), to=a.dtype)
    whole = arithmetic.round_to_even(compute(EXACT_DIVIDE, arithmetic.subtract(a, rest), b))
    quotient = arithmetic.subtract(whole, correction)
    return arithmetic.where(arithmetic.equal(b, 0), arithmetic.divide(a, b), quotient)


def _remainder(a: Value, b: Value) -> Value:
    rest = arithmetic.modulo(a, b)
    return rest if a.dtype.kind == "f" else arithmetic.where(arithmetic.equal(b, 0), 0, rest)


def _equal(a: Value, b: Value) -> Value:
    # A driver may take a number to be equal to itself, although NaN is not.
    return arithmetic.both(arithmetic.equal(a, b), arithmetic.logical_not(_is_nan(a)))


def _invert(x: Value) -> Value:
    return arithmetic.logical_not(x) if x.dtype == BOOL else bitwise.bitwise_not(x)


def _choose(condition: Value, x1: Value, x2: Value) -> Value:
    return arithmetic.where(condition, *promoted(x1, x2))


_is_nan = _float_test(arithmetic.is_nan)
_is_infinite = _float_test(arithmetic.is_infinite)
_are_equal = _compared(_equal)

add = _binary("add", _on_numbers(arithmetic.add))
subtract = _binary("subtract", _on_numbers(arithmetic.subtract))
multiply = _binary("multiply", _on_numbers(arithmetic.multiply))
divide = _binary("divide", on_floats(functools.partial(compute, EXACT_DIVIDE)))
floor_divide = _binary("floor_divide", _on_numbers(_floor_divide))
remainder = _binary("remainder", _on_numbers(_remainder))
maximum = _binary("maximum", _alike(arithmetic.maximum))
minimum = _binary("minimum", _alike(arithmetic.minimum))
negative = unary("negative", _on_numbers(arithmetic.negate))
abs = unary("abs", arithmetic.absolute)
sign = unary("sign", _on_numbers(arithmetic.sign))
square = unary("square", lambda x: arithmetic.multiply(x, x))
floor = unary("floor", _rounding(arithmetic.floor))
ceil = unary("ceil", _rounding(arithmetic.ceil))
round = unary("round", _rounding(arithmetic.round_to_even))

sqrt = unary("sqrt", on_floats(arithmetic.sqrt))
exp = unary("exp", on_floats(arithmetic.exp))
expm1 = unary("expm1", on_floats(activations.exp_minus_one))
log = unary("log", on_floats(arithmetic.log))
log1p = unary("log1p", on_floats(activations.log_one_plus))
sin = unary("sin", on_floats(arithmetic.sin))
cos = unary("cos", on_floats(arithmetic.cos))
tanh = unary("tanh", on_floats(activations.tanh))

equal = _binary("equal", _are_equal)
not_equal = _binary("not_equal", lambda a, b: arithmetic.logical_not(_are_equal(a, b)))
less = _binary("less", _compared(arithmetic.less))
less_equal = _binary("less_equal", _compared(arithmetic.at_most))
greater = _binary("greater", _compared(lambda a, b: arithmetic.less(b, a)))
greater_equal = _binary("greater_equal", _compared(lambda a, b: arithmetic.at_most(b, a)))
isnan = unary("isnan", _is_nan)
isinf = unary("isinf", _is_infinite)
isfinite = unary(
    "isfinite", lambda x: arithmetic.logical_not(arithmetic.either(_is_nan(x), _is_infinite(x)))
)

logical_and = _binary("logical_and", _on_truths(arithmetic.both))
logical_or = _binary("logical_or", _on_truths(arithmetic.either))
logical_xor = _binary("logical_xor", _on_truths(arithmetic.differ))
logical_not = unary("logical_not", _on_truths(arithmetic.logical_not))
bitwise_and = _binary("bitwise_and", _alike(bitwise.bitwise_and))
bitwise_or = _binary("bitwise_or", _alike(bitwise.bitwise_or))
bitwise_xor = _binary("bitwise_xor", _alike(bitwise.bitwise_xor))
bitwise_invert = unary("bitwise_invert", _invert)
bitwise_left_shift = _binary(
    "bitwise_left_shift", _alike(functools.partial(bitwise.shift, direction="LEFT"))
)
bitwise_right_shift = _binary(
    "bitwise_right_shift", _alike(functools.partial(bitwise.shift, direction="RIGHT"))
)

_pow = _binary("pow", _on_numbers(arithmetic.power))


def pow(x1: Operand, x2: Operand, /) -> Tensor:
    """`pow` of the array API standard. An integer to a negative power is rounded toward zero."""
    if isinstance(x2, int | float) and x2 in (2, 3, 4):
        return call("pow", _small_power, x1, x2, count=int(x2))
    return _pow(x1, x2)


def _small_power(x: Value, exponent: Value, count: int) -> Value:
    return functools.reduce(arithmetic.multiply, [promoted(x, exponent)[0]] * count)


def where(condition: Operand, x1: Operand, x2: Operand, /) -> Tensor:
    """`x1` where the condition holds, and `x2` elsewhere."""
    # As a boolean, it has no say in the type of a number.
    mask = as_tensor(condition, runtime_for((condition, x1, x2)), "the condition").astype(BOOL)
    return call("where", _choose, mask, x1, x2)


def clip(x: Operand, /, min: Operand | None = None, max: Operand | None = None) -> Tensor:
    """`x`, but no less than `min` and then no more than `max`."""
    if min is None or max is None:
        return minimum(x, max) if max is not None else maximum(x, x if min is None else min)
    return call("clip", _clip, x, min, max)


_clip = _alike(arithmetic.clip)
