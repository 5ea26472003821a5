"""The element types.

On the device, elements lie as they do in NumPy. Shaders widen the narrow ones as they read them,
and so compute in five types. A 64-bit integer is a pair of words, since WebGPU has nothing wider.
"""

import functools
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mnnrt.core.errors import UnsupportedError

type Array = NDArray[Any]
type DType = np.dtype[Any]

BOOL: DType = np.dtype(np.bool_)
FLOAT16: DType = np.dtype(np.float16)
FLOAT32: DType = np.dtype(np.float32)
INT8: DType = np.dtype(np.int8)
INT32: DType = np.dtype(np.int32)
INT64: DType = np.dtype(np.int64)
UINT8: DType = np.dtype(np.uint8)
UINT32: DType = np.dtype(np.uint32)
UINT64: DType = np.dtype(np.uint64)

_NARROW_INTEGERS = map(np.dtype, ("int8", "uint8", "int16", "uint16"))
COMPUTED_AS: dict[DType, DType] = {
    **{dtype: dtype for dtype in (FLOAT32, INT64, UINT64, INT32, UINT32)},
    **dict.fromkeys((BOOL, *_NARROW_INTEGERS), INT32),
    FLOAT16: FLOAT32,
}
_WGSL_TYPES = {FLOAT32: "f32", INT32: "i32", UINT32: "u32", INT64: "vec2u", UINT64: "vec2u"}


def computed_as(dtype: DType) -> DType:
    """The type that a `dtype` element has inside a shader."""
    if dtype not in COMPUTED_AS:
        raise UnsupportedError(f"{dtype} tensors have no GPU form")
    return COMPUTED_AS[dtype]


@functools.cache
def common_type(*types: DType | type[float]) -> DType:
    """NumPy's promotion, with float32 for float64. A Python type stands for one of its numbers."""
    common: DType = np.result_type(*(each() if isinstance(each, type) else each for each in types))
    return FLOAT32 if common == np.float64 else common


def wgsl_type(dtype: DType) -> str:
    return _WGSL_TYPES[computed_as(dtype)]


def wgsl_literal(value: Any, dtype: DType) -> str:
    if wgsl_type(dtype) == "vec2u":
        return f"vec2u({int(value) % 2**32}u, {(int(value) >> 32) % 2**32}u)"
    if dtype.kind != "f":
        return f"{wgsl_type(dtype)}({int(value)})"
    number = np.float32(value)
    if np.isfinite(number):
        return f"f32({float(number)!r})"
    return f"float_from_bits({number.view(np.uint32)}u)"
