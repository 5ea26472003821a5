"""Takes arguments as users have them."""

import operator
from collections.abc import Collection
from typing import Any

import numpy as np

from mnnrt.core.dtypes import FLOAT32, Array, DType, held_as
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


def as_dtype(given: Any) -> DType:
    """A type that has a GPU form."""
    try:
        dtype: DType = np.dtype(given).newbyteorder("=")
    except TypeError as error:
        raise InputError(f"{given!r} is not a NumPy type") from error
    held_as(dtype)
    return dtype


def as_integers(given: Any, subject: str, count: int | None = None) -> tuple[int, ...]:
    """A sequence of whole numbers that are not negative. One alone stands for all `count`."""
    try:
        numbers = tuple(map(operator.index, given if np.iterable(given) else [given]))
    except TypeError as error:
        raise InputError(f"{subject} must be whole numbers, not {given!r}") from error
    numbers = numbers * count if count and len(numbers) == 1 else numbers
    if count not in (None, len(numbers)):
        raise InputError(f"{subject} must be one number or {count}, not {given!r}")
    if any(number < 0 for number in numbers):
        raise InputError(f"{subject} cannot be negative, as {given!r} is")
    return numbers


def check_option(subject: str, given: object, allowed: Collection[str]) -> None:
    if not isinstance(given, str) or given not in allowed:
        raise InputError(f"{subject} must be one of {list(allowed)}, not {given!r}")
