"""Takes arrays as users have them."""

from typing import Any

import numpy as np

from mnnrt.core.dtypes import FLOAT32, Array, DType
from mnnrt.core.errors import InputError


def as_array(given: Any, subject: str, dtype: DType | None = None) -> Array:
    """`given` as an array of `dtype`, unless that changes a value by more than float rounding.

    With no `dtype`, float64 becomes float32 and other types are kept.
    """
    try:
        array = np.asarray(given)
    except (ValueError, TypeError, RuntimeError) as error:
        raise InputError(f"{subject} cannot be read as an array: {error}") from error
    if array.dtype.kind not in "biuf":
        raise InputError(f"{subject} must hold real numbers or booleans, not {array.dtype}")
    if dtype is None:
        dtype = array.dtype.newbyteorder("=")
        dtype = FLOAT32 if dtype == np.float64 else dtype
    if array.dtype == dtype:
        return array
    with np.errstate(all="ignore"):
        converted = array.astype(dtype)
    changed = np.isinf(converted) & np.isfinite(array) if dtype.kind == "f" else converted != array
    if changed.any():
        raise InputError(f"{subject} must be {dtype}, which cannot hold {array[changed].flat[0]}")
    return converted
