"""Arithmetic, comparisons and logic. The WGSL helpers are in kernels/wgsl/parts."""

import functools
import operator as python
from collections.abc import Callable

import numpy as np

from mnnrt.core import sizes
from mnnrt.core.dtypes import BOOL, FLOAT32, INT64, UINT64, Array, DType
from mnnrt.core.sizes import Size
from mnnrt.graph.folding import known
from mnnrt.graph.primitives import ADD, Elementwise, function
from mnnrt.graph.values import Value
from mnnrt.ops.building import Operand, apply, broadcast_to, same_type
from mnnrt.ops.casts import cast, wrapped
from mnnrt.ops.registry import operator


def compute(elementwise: Elementwise, *operands: Operand, dtype: DType | None = None) -> Value:
    """Apply a function to operands of one type. A narrow integer result wraps as its type does."""
    same_type(*operands)
    return wrapped(apply(elementwise, *operands, dtype=dtype))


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
    "multiply", np.multiply, python.mul, any32="{0} * {1}", any64="multiply64({0}, {1})"
)
MAX = function(
    "max",
    np.maximum,
    sizes.larger,
    any32="max({0}, {1})",
    f32="maximum({0}, {1})",
    i64="select({0}, {1}, less64({0}, {1}))",
    u64="select({0}, {1}, less_unsigned64({0}, {1}))",
)
MIN = function(
    "min",
    np.minimum,
    sizes.smaller,
    any32="min({0}, {1})",
    f32="minimum({0}, {1})",
    i64="select({1}, {0}, less64({0}, {1}))",
    u64="select({1}, {0}, less_unsigned64({0}, {1}))",
)
_SUBTRACT = function(
    "subtract", np.subtract, python.sub, any32="{0} - {1}", any64="subtract64({0}, {1})"
)
_DIVIDE = function(
    "divide",
    _divide_arrays,
    _divide_sizes,
    any32="{0} / {1}",
    f32="quotient({0}, {1})",
    i64="divide64({0}, {1})",
    u64="divide_unsigned64({0}, {1})",
)
# It has the other one's name, so that the passes take the two alike.
EXACT_DIVIDE = function("divide", np.divide, f32="divide_exactly({0}, {1})")
_REMAINDER = function(
    "remainder",
    np.fmod,
    lambda a, b: a - _divide_sizes(a, b) * b,
    f32="float_remainder({0}, {1})",
    i32="remainder({0}, {1})",
    u32="{0} % {1}",
    i64="subtract64({0}, multiply64(divide64({0}, {1}), {1}))",
    u64="subtract64({0}, multiply64(divide_unsigned64({0}, {1}), {1}))",
)
_POWER = function("power", np.power, f32="power({0}, {1})")
_INTEGER_POWER = function("integer_power", np.power, u64="power_unsigned64({0}, {1})")
_IS_INFINITE = function("is_infinite", np.isinf, f32="i32(is_infinite({0}))")
_NEGATE = function(
    "negate", np.negative, python.neg, any32="-{0}", u32="0 - {0}", any64="negate64({0})"
)
_ABSOLUTE = function("absolute", np.abs, any32="abs({0})", i64="absolute64({0})", u64="{0}")
_EQUAL = function(
    "equal", np.equal, sizes.equal, any32="i32({0} == {1})", any64="i32(all({0} == {1}))"
)
_LESS = function(
    "less",
    np.less,
    sizes.less,
    any32="i32({0} < {1})",
    i64="i32(less64({0}, {1}))",
    u64="i32(less_unsigned64({0}, {1}))",
)
_AT_MOST = function(
    "at_most",
    np.less_equal,
    lambda a, b: not sizes.less(b, a),
    any32="i32({0} <= {1})",
    i64="i32(!less64({1}, {0}))",
    u64="i32(!less_unsigned64({1}, {0}))",
)
_SELECT = "select({2}, {1}, {0} != 0)"
_WHERE = function("where", np.where, lambda c, a, b: a if c else b, any32=_SELECT, any64=_SELECT)

add = binary("Add", ADD)
subtract = binary("Sub", _SUBTRACT)
multiply = binary("Mul", MULTIPLY)
divide = binary("Div", _DIVIDE)
maximum = variadic("Max", MAX)
minimum = variadic("Min", MIN)
total = variadic("Sum", ADD)
operator("Mean")(lambda first, *rest: divide(total(first, *rest), 1 + len(rest)))
negate = unary("Neg", _NEGATE)
absolute = unary("Abs", _ABSOLUTE)
sqrt = unary("Sqrt", function("sqrt", np.sqrt, f32="sqrt({0})"))
exp = unary("Exp", function("exp", np.exp, f32="exponential({0})"))
log = unary("Log", function("log", np.log, f32="logarithm({0})"))
floor = unary("Floor", function("floor", np.floor, f32="floor({0})"))
ceil = unary("Ceil", function("ceil", np.ceil, f32="ceil({0})"))
round_to_even = unary("Round", function("round", np.rint, f32="round({0})"))
sin = unary("Sin", function("sin", np.sin, f32="sine({0}, 0)"))
cos = unary("Cos", function("cos", np.cos, f32="sine({0}, 1)"))
is_nan = unary("IsNaN", function("is_nan", np.isnan, f32="i32(is_nan({0}))"), BOOL)
equal = binary("Equal", _EQUAL, BOOL)
less = binary("Less", _LESS, BOOL)
at_most = binary("LessOrEqual", _AT_MOST, BOOL)
operator("Greater")(lambda a, b: less(b, a))
operator("GreaterOrEqual")(lambda a, b: at_most(b, a))
operator("Reciprocal")(lambda x: divide(1, x))
both = binary("And", function("and", np.logical_and, i32="{0} & {1}"))
either = binary("Or", function("or", np.logical_or, i32="{0} | {1}"))
differ = binary("Xor", function("xor", np.logical_xor, i32="{0} ^ {1}"))
logical_not = unary("Not", function("not", np.logical_not, i32="1 - {0}"))


@operator("Where")
def where(condition: Value, a: Operand, b: Operand) -> Value:
    same_type(a, b)
    return apply(_WHERE, cast(condition, to=BOOL), a, b)


@operator("Mod")
def modulo(a: Value, b: Value, *, fmod: int = 0) -> Value:
    rest = compute(_REMAINDER, a, b)
    return rest if fmod else where(opposes(rest, b), add(rest, b), rest)


def opposes(rest: Value, divisor: Value) -> Value:
    """Whether a division that left this remainder was rounded up, toward zero."""
    return both(differ(less(rest, 0), less(divisor, 0)), logical_not(equal(rest, 0)))


def floor_divide(a: Value, b: Value) -> Value:
    """Of integers."""
    return subtract(divide(a, b), cast(opposes(modulo(a, b, fmod=1), b), to=a.dtype))


def round_away(x: Value) -> Value:
    """Halves go away from zero. Adding a half first would also round up what is just below one."""
    whole = floor(magnitude := absolute(x))
    up = cast(at_most(0.5, subtract(magnitude, whole)), to=x.dtype)
    return multiply(add(whole, up), sign(x))


def biased(x: Value, bias: Value | None) -> Value:
    return x if bias is None else add(x, broadcast_to(bias, x.shape))


@operator("Pow")
def power(base: Value, exponent: Value) -> Value:
    number = known(exponent) if exponent.size == 1 and exponent.rank <= base.rank else None
    if number is not None and number.item() in (1, 2, 3, 4):
        return functools.reduce(multiply, [base] * int(number.item()))
    if base.dtype.kind == "f":
        return compute(_POWER, base, cast(exponent, to=base.dtype))
    if exponent.dtype.kind != "f":
        return _integer_power(base, exponent)
    # The float function may be a little below a whole result, which a cast would then lose.
    rough = cast(compute(_POWER, cast(base, to=FLOAT32), exponent), to=base.dtype)
    return where(
        equal(floor(exponent), exponent), _integer_power(base, cast(exponent, to=INT64)), rough
    )


def _integer_power(base: Value, exponent: Value) -> Value:
    wide = compute(_INTEGER_POWER, cast(base, to=UINT64), cast(exponent, to=UINT64))
    # A negative exponent gives 1 / base ** -exponent, rounded toward zero.
    return where(
        either(at_most(0, exponent), equal(absolute(base), 1)), cast(wide, to=base.dtype), 0
    )


@operator("Sign")
def sign(x: Value) -> Value:
    signs = subtract(cast(less(0, x), to=x.dtype), cast(less(x, 0), to=x.dtype))
    return where(is_nan(x), x, signs) if x.dtype.kind == "f" else signs


@operator("IsInf")
def is_infinite(x: Value, *, detect_negative: int = 1, detect_positive: int = 1) -> Value:
    infinite = compute(_IS_INFINITE, x, dtype=BOOL)
    if detect_negative and detect_positive:
        return infinite
    negative, positive = (Value.of(bool(flag)) for flag in (detect_negative, detect_positive))
    return both(infinite, where(less(x, 0), negative, positive))


@operator("Clip")
def clip(x: Value, min: Operand | None = None, max: Operand | None = None) -> Value:
    x = x if min is None else maximum(min, x)
    return x if max is None else minimum(max, x)
