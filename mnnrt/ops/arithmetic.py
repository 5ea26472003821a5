"""Arithmetic, comparisons, logic and casts. The WGSL helpers are in kernels/wgsl/parts."""

import functools
import operator as python
from collections.abc import Callable
from typing import Any

import numpy as np

from mnnrt.core import sizes
from mnnrt.core.dtypes import (
    BOOL,
    FLOAT16,
    FLOAT32,
    HELD_AS,
    INT32,
    INT64,
    Array,
    DType,
    computed_as,
)
from mnnrt.core.sizes import Size
from mnnrt.graph.folding import LARGE_ELEMENTS, known
from mnnrt.graph.primitives import ADD, Elementwise
from mnnrt.graph.values import Value
from mnnrt.ops.building import Operand, apply, same_type
from mnnrt.ops.registry import operator


def function(
    name: str,
    on_arrays: Callable[..., Any],
    on_sizes: Callable[..., Any] | None = None,
    *,
    f32: str | None = None,
    i32: str | None = None,
    i64: str | None = None,
    either: str | None = None,
) -> Elementwise:
    """An elementwise function, with a WGSL formula for each type; `either` is for f32 and i32."""
    formulas = {"f32": f32 or either, "i32": i32 or either, "vec2u": i64}
    return Elementwise(name, {t: f for t, f in formulas.items() if f}, on_arrays, on_sizes)


def compute(elementwise: Elementwise, *operands: Operand, dtype: DType | None = None) -> Value:
    """Apply a function to operands of one type. A narrow integer result wraps as its type does."""
    same_type(*operands)
    result = apply(elementwise, *operands, dtype=dtype)
    if result.dtype.kind in "iu" and result.dtype.itemsize < 4:
        return apply(_conversion(INT32, result.dtype), result)
    return result


def unary(name: str, elementwise: Elementwise, dtype: DType | None = None) -> Callable[..., Value]:
    return operator(name)(lambda x: compute(elementwise, x, dtype=dtype))


def binary(name: str, elementwise: Elementwise, dtype: DType | None = None) -> Callable[..., Value]:
    return operator(name)(lambda a, b: compute(elementwise, a, b, dtype=dtype))


def variadic(name: str, elementwise: Elementwise) -> Callable[..., Value]:
    step = functools.partial(compute, elementwise)
    return operator(name)(lambda first, *rest: functools.reduce(step, rest, first))


def _divide_arrays(a: Array, b: Array) -> Array:
    return np.asarray(a / b if a.dtype.kind == "f" else (a - np.fmod(a, b)) // b)


def _divide_sizes(a: Size, b: Size) -> Size:
    signs = [-1 if sizes.less(size, 0) else 1 for size in (a, b)]
    return a * signs[0] // (b * signs[1]) * signs[0] * signs[1]


MULTIPLY = function(
    "multiply", np.multiply, python.mul, either="{0} * {1}", i64="multiply64({0}, {1})"
)
MAX = function(
    "max",
    np.maximum,
    sizes.larger,
    f32="maximum({0}, {1})",
    i32="max({0}, {1})",
    i64="select({0}, {1}, less64({0}, {1}))",
)
MIN = function(
    "min",
    np.minimum,
    sizes.smaller,
    f32="minimum({0}, {1})",
    i32="min({0}, {1})",
    i64="select({1}, {0}, less64({0}, {1}))",
)
_SUBTRACT = function(
    "subtract", np.subtract, python.sub, either="{0} - {1}", i64="subtract64({0}, {1})"
)
_DIVIDE = function(
    "divide", _divide_arrays, _divide_sizes, either="{0} / {1}", i64="divide64({0}, {1})"
)
_REMAINDER = function(
    "remainder",
    np.fmod,
    lambda a, b: a - _divide_sizes(a, b) * b,
    f32="float_remainder({0}, {1})",
    i32="remainder({0}, {1})",
    i64="remainder64({0}, {1})",
)
_POWER = function("power", np.power, f32="power({0}, {1})")
_NEGATE = function("negate", np.negative, python.neg, either="-{0}", i64="negate64({0})")
_ABSOLUTE = function("absolute", np.abs, either="abs({0})", i64="absolute64({0})")
_EQUAL = function(
    "equal", np.equal, sizes.equal, either="i32({0} == {1})", i64="i32(all({0} == {1}))"
)
_LESS = function("less", np.less, sizes.less, either="i32({0} < {1})", i64="i32(less64({0}, {1}))")
_AT_MOST = function(
    "at_most",
    np.less_equal,
    lambda a, b: not sizes.less(b, a),
    either="i32({0} <= {1})",
    i64="i32(!less64({1}, {0}))",
)
_SELECT = "select({2}, {1}, {0} != 0)"
_WHERE = function("where", np.where, lambda c, a, b: a if c else b, either=_SELECT, i64=_SELECT)

add = binary("Add", ADD)
subtract = binary("Sub", _SUBTRACT)
multiply = binary("Mul", MULTIPLY)
divide = binary("Div", _DIVIDE)
maximum = variadic("Max", MAX)
minimum = variadic("Min", MIN)
variadic("Sum", ADD)
negate = unary("Neg", _NEGATE)
absolute = unary("Abs", _ABSOLUTE)
sqrt = unary("Sqrt", function("sqrt", np.sqrt, f32="sqrt({0})"))
exp = unary("Exp", function("exp", np.exp, f32="exponential({0})"))
log = unary("Log", function("log", np.log, f32="logarithm({0})"))
unary("Floor", function("floor", np.floor, f32="floor({0})"))
unary("Ceil", function("ceil", np.ceil, f32="ceil({0})"))
unary("Round", function("round", np.rint, f32="round({0})"))
unary("IsNaN", function("is_nan", np.isnan, f32="i32(is_nan({0}))"), BOOL)
equal = binary("Equal", _EQUAL, BOOL)
less = binary("Less", _LESS, BOOL)
at_most = binary("LessOrEqual", _AT_MOST, BOOL)
operator("Greater")(lambda a, b: less(b, a))
operator("GreaterOrEqual")(lambda a, b: at_most(b, a))
operator("Reciprocal")(lambda x: divide(1, x))
both = binary("And", function("and", np.logical_and, i32="{0} & {1}"))
binary("Or", function("or", np.logical_or, i32="{0} | {1}"))
differ = binary("Xor", function("xor", np.logical_xor, i32="{0} ^ {1}"))
logical_not = unary("Not", function("not", np.logical_not, i32="1 - {0}"))


@operator("Where")
def where(condition: Value, a: Operand, b: Operand) -> Value:
    same_type(a, b)
    return apply(_WHERE, cast(condition, to=BOOL), a, b)


@operator("Mod")
def modulo(a: Value, b: Value, *, fmod: int = 0) -> Value:
    rest = compute(_REMAINDER, a, b)
    if fmod:
        return rest
    wrong_sign = both(differ(less(rest, 0), less(b, 0)), logical_not(equal(rest, 0)))
    return where(wrong_sign, add(rest, b), rest)


@operator("Pow")
def power(base: Value, exponent: Value) -> Value:
    number = known(exponent) if exponent.size == 1 and exponent.rank <= base.rank else None
    if number is not None and number.item() in (1, 2, 3, 4):
        return functools.reduce(multiply, [base] * int(number.item()))
    return compute(_POWER, base, cast(exponent, to=base.dtype))


@operator("Clip")
def clip(x: Value, min: Operand | None = None, max: Operand | None = None) -> Value:
    x = x if min is None else maximum(min, x)
    return x if max is None else minimum(max, x)


@operator("Cast")
def cast(x: Value, *, to: DType, saturate: int = 1, round_mode: str = "up") -> Value:
    """`saturate` and `round_mode` only concern 8-bit floats, which have no GPU form."""
    if x.dtype == to:
        return x
    # This also serves constants of types that have no GPU form.
    at_once = sizes.hint(x.size) < LARGE_ELEMENTS or not {x.dtype, to} <= HELD_AS.keys()
    if at_once and (array := known(x)) is not None and array.dtype != object and not x.view.repeats:
        with np.errstate(all="ignore"):
            return Value.of(array.astype(to))
    return apply(_conversion(computed_as(x.dtype), to), x, dtype=to)


@operator("CastLike")
def cast_like(x: Value, like: Value, *, saturate: int = 1, round_mode: str = "up") -> Value:
    return cast(x, to=like.dtype)


_BETWEEN_SHADER_TYPES = {
    (FLOAT32, INT32): "i32({0})",
    (FLOAT32, INT64): "float_to64({0})",
    (INT32, FLOAT32): "f32({0})",
    (INT32, INT64): "widen({0})",
    (INT64, FLOAT32): "float_from64({0})",
    (INT64, INT32): "bitcast<i32>({0}.x)",
}
_IS_NONZERO = {FLOAT32: "magnitude_bits({0}) != 0", INT32: "{0} != 0", INT64: "any({0} != vec2u())"}


@functools.cache
def _conversion(source: DType, to: DType) -> Elementwise:
    formula = _BETWEEN_SHADER_TYPES.get((source, computed_as(to)), "{0}")
    if to == BOOL:
        formula = f"i32({_IS_NONZERO[source]})"
    elif to == FLOAT16:
        formula = f"round_to_half({formula})"
    elif to.kind == "u":
        formula = f"{formula} & {np.iinfo(to).max}"
    elif to.itemsize < 4:
        formula = f"extractBits({formula}, 0, {8 * to.itemsize})"
    on_sizes = (lambda size: size) if to in (FLOAT32, INT32, INT64) else None
    return function("cast", lambda x: x.astype(to), on_sizes, either=formula, i64=formula)
