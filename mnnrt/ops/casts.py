"""Conversion between element types."""

import functools

import numpy as np

from mnnrt.core import sizes
from mnnrt.core.dtypes import (
    BOOL,
    COMPUTED_AS,
    FLOAT16,
    FLOAT32,
    INT32,
    INT64,
    UINT32,
    UINT64,
    DType,
    common_type,
    computed_as,
)
from mnnrt.core.errors import UnsupportedError
from mnnrt.graph.folding import LARGE_ELEMENTS, depends_on_data, known, require
from mnnrt.graph.primitives import Elementwise, function
from mnnrt.graph.values import Value
from mnnrt.ops.building import apply
from mnnrt.ops.registry import operator

_BETWEEN_SHADER_TYPES = {
    (source, target): formula
    for sources, targets, formula in [
        ([FLOAT32], [INT32], "i32({0})"),
        ([FLOAT32], [UINT32], "u32({0})"),
        ([FLOAT32], [INT64, UINT64], "float_to64({0})"),
        ([INT32, UINT32], [FLOAT32], "f32({0})"),
        ([INT32], [UINT32], "bitcast<u32>({0})"),
        ([UINT32], [INT32], "bitcast<i32>({0})"),
        ([INT32], [INT64, UINT64], "widen({0})"),
        ([UINT32], [INT64, UINT64], "vec2u({0}, 0)"),
        ([INT64], [FLOAT32], "float_from64({0})"),
        ([UINT64], [FLOAT32], "float_from_unsigned64({0})"),
        ([INT64, UINT64], [INT32], "bitcast<i32>({0}.x)"),
        ([INT64, UINT64], [UINT32], "{0}.x"),
    ]
    for source in sources
    for target in targets
}
_IS_NONZERO = function(
    "cast",
    lambda x: x.astype(BOOL),
    any32="i32({0} != 0)",
    f32="i32(magnitude_bits({0}) != 0)",
    any64="i32(any({0} != vec2u()))",
)
_BITS_OF = {
    FLOAT32: function("bits", None, f32="bitcast<u32>({0})"),
    FLOAT16: function("half_bits", None, f32="pack_pair(vec2f({0}, 0))"),
}
_FROM_BITS = {
    FLOAT32: function("from_bits", None, u32="float_from_bits({0})"),
    FLOAT16: function("half_from_bits", None, u32="unpack2x16float({0}).x"),
}


@operator("Cast")
def cast(x: Value, *, to: DType, saturate: int = 1, round_mode: str = "up") -> Value:
    """`saturate` and `round_mode` only concern 8-bit floats, which have no GPU form."""
    if x.dtype == to:
        return x
    # This also serves constants of types that have no GPU form.
    at_once = sizes.hint(x.size) < LARGE_ELEMENTS or not {x.dtype, to} <= COMPUTED_AS.keys()
    if at_once and (array := known(x)) is not None and array.dtype != object and not x.view.repeats:
        with np.errstate(all="ignore"):
            return Value.of(array.astype(to))
    if not {x.dtype, to} <= COMPUTED_AS.keys() and not depends_on_data(x):
        return Value.of(np.vectorize(sizes.pin, [x.dtype])(require(x)).astype(to))
    return apply(_conversion(computed_as(x.dtype), to), x, dtype=to)


@operator("CastLike")
def cast_like(x: Value, like: Value, *, saturate: int = 1, round_mode: str = "up") -> Value:
    return cast(x, to=like.dtype)


@operator("BitCast")
def reinterpret(x: Value, *, to: DType) -> Value:
    if x.dtype.itemsize != to.itemsize:
        raise ValueError(f"{x.dtype} and {to} differ in width")
    if not {x.dtype, to} <= COMPUTED_AS.keys():
        raise UnsupportedError(f"there is no GPU kernel from {x.dtype} to {to}")
    if x.dtype.kind == "f" and x.dtype != to:
        x = apply(_BITS_OF[x.dtype], x, dtype=UINT32)
    if to.kind == "f" and x.dtype != to:
        return apply(_FROM_BITS[to], cast(x, to=UINT32), dtype=to)
    return cast(x, to=to)


def promoted(*values: Value) -> list[Value]:
    """In the type that NumPy would compute them in."""
    dtype = common_type(*(value.dtype for value in values))
    return [cast(value, to=dtype) for value in values]


def as_floats(*values: Value) -> list[Value]:
    """As `promoted`, but integers alone become float32."""
    dtype = common_type(*(value.dtype for value in values), float)
    return [cast(value, to=dtype) for value in values]


def wrapped(result: Value) -> Value:
    """A result that was computed in 32 bits, in the range of its own type."""
    if result.dtype.kind in "iu" and result.dtype.itemsize < 4:
        return apply(_conversion(INT32, result.dtype), result)
    return result


@functools.cache
def _conversion(source: DType, to: DType) -> Elementwise:
    if to == BOOL:
        return _IS_NONZERO
    formula = _BETWEEN_SHADER_TYPES.get((source, computed_as(to)), "{0}")
    if to == FLOAT16:
        formula = f"round_to_half({formula})"
    elif to.itemsize < 4 and to.kind == "u":
        formula = f"{formula} & {np.iinfo(to).max}"
    elif to.itemsize < 4:
        formula = f"extractBits({formula}, 0, {8 * to.itemsize})"
    on_sizes = (lambda size: size) if to in (FLOAT32, INT32, INT64) else None
    return function("cast", lambda x: x.astype(to), on_sizes, any32=formula, any64=formula)
