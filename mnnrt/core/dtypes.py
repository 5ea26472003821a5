"""How each element type is held on the device.

Shaders compute in three types. float16 is packed in memory and widened as it is read. Narrow
integers are widened when they are uploaded. int64 is a pair of words, because WebGPU's baseline has
no 64-bit integers.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mnnrt.core.errors import UnsupportedError

Array: TypeAlias = NDArray[Any]
DType: TypeAlias = np.dtype[Any]

BOOL: DType = np.dtype(np.bool_)
FLOAT16: DType = np.dtype(np.float16)
FLOAT32: DType = np.dtype(np.float32)
INT32: DType = np.dtype(np.int32)
INT64: DType = np.dtype(np.int64)

_NARROW_INTEGERS = map(np.dtype, ("int8", "uint8", "int16", "uint16"))
HELD_AS: dict[DType, DType] = {
    FLOAT32: FLOAT32,
    FLOAT16: FLOAT16,
    INT64: INT64,
    INT32: INT32,
    BOOL: INT32,
    **dict.fromkeys(_NARROW_INTEGERS, INT32),
}
_WGSL_TYPES = {FLOAT32: "f32", INT32: "i32", INT64: "vec2u"}


def held_as(dtype: DType) -> DType:
    """The type of the elements of a device buffer that holds a `dtype` tensor."""
    if dtype not in HELD_AS:
        raise UnsupportedError(f"{dtype} tensors have no GPU form")
    return HELD_AS[dtype]


def computed_as(dtype: DType) -> DType:
    """The type that a `dtype` element has inside a shader."""
    return FLOAT32 if dtype == FLOAT16 else held_as(dtype)


def wgsl_type(dtype: DType) -> str:
    return _WGSL_TYPES[computed_as(dtype)]


def wgsl_literal(value: Any, dtype: DType) -> str:
    if dtype == INT64:
        return f"vec2u({int(value) % 2**32}u, {(int(value) >> 32) % 2**32}u)"
    if held_as(dtype) == INT32:
        return f"i32({int(value)})"
    number = np.float32(value)
    if np.isfinite(number):
        return f"f32({float(number)!r})"
    return f"float_from_bits({number.view(np.uint32)}u)"
