"""Operators on the bits of integers."""

import numpy as np

from mnnrt.core.dtypes import UINT32, UINT64, computed_as
from mnnrt.graph.primitives import function
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import binary, compute, less, negate, unary, where
from mnnrt.ops.casts import cast
from mnnrt.ops.registry import operator

_LEFT = function("left", np.left_shift, u32="{0} << {1}", u64="shift_left64({0}, {1}.x)")
_RIGHT = function("right", np.right_shift, u32="{0} >> {1}", u64="shift_right64({0}, {1}.x)")

bitwise_and = binary("BitwiseAnd", function("and", np.bitwise_and, integers="{0} & {1}"))
bitwise_or = binary("BitwiseOr", function("or", np.bitwise_or, integers="{0} | {1}"))
bitwise_xor = binary("BitwiseXor", function("xor", np.bitwise_xor, integers="{0} ^ {1}"))
bitwise_not = unary("BitwiseNot", function("invert", np.invert, integers="~{0}"))


@operator("BitShift")
def shift(x: Value, count: Value, *, direction: str) -> Value:
    """As in NumPy, a count outside the type's width shifts every bit out."""
    if x.dtype.kind not in "iu":
        raise ValueError(f"only integers can be shifted, not {x.dtype}")
    # A negative number shifts right as its complement does.
    signed = direction == "RIGHT" and x.dtype.kind == "i"
    sign = negate(cast(less(x, 0), to=x.dtype)) if signed else None
    word = UINT64 if computed_as(x.dtype).itemsize == 8 else UINT32
    bits, count = cast(bitwise_xor(x, sign) if sign else x, to=word), cast(count, to=word)
    within = less(count, 8 * word.itemsize)
    moved = compute(_RIGHT if direction == "RIGHT" else _LEFT, bits, where(within, count, 0))
    result = cast(where(within, moved, 0), to=x.dtype)
    return bitwise_xor(result, sign) if sign else result
