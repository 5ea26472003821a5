"""Takes arguments as users have them."""

import operator
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from mnnrt.core.dtypes import FLOAT32, Array, DType, computed_as
from mnnrt.core.errors import InputError

type Axes = int | Sequence[int] | None


def as_array(given: Any, subject: str, dtype: DType | None = None) -> Array:
    """`given` as an array of `dtype`, unless that changes a value by more than float rounding.

    With no `dtype`, float64 becomes float32 and other types are kept.
    """
    try:
        array = _numbers(given)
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


def _numbers(given: Any) -> Array:
    if type(given) is np.ndarray and given.dtype.kind in "biuf":
        return given
    if np.ma.is_masked(given):
        raise ValueError("it has masked elements, which must be filled first")
    if hasattr(given, "resolve_neg"):  # A torch tensor, which NumPy takes only in its plain forms.
        given = given.detach().resolve_neg()
        narrow = given.is_floating_point() and given.element_size() < 4
        given = given.float() if narrow and str(given.dtype) != "torch.float16" else given
    array = np.asarray(given)
    if array.dtype == object:  # As a table with columns of different types gives.
        return np.asarray(array.tolist())
    # Such as the bfloat16 of JAX.
    foreign = array.dtype.kind == "V" and np.can_cast(array.dtype, FLOAT32)
    return array.astype(FLOAT32) if foreign else array


def as_scalar(number: float, dtype: DType) -> Array:
    """A Python number as `dtype`, or if that cannot hold it, as the type that it has alone."""
    try:
        return as_array(number, "the number", dtype)
    except InputError:
        return as_array(number, f"the number {number}")


def as_dtype(given: Any) -> DType:
    """A type that has a GPU form."""
    try:
        dtype: DType = np.dtype(given).newbyteorder("=")
    except TypeError as error:
        raise InputError(f"{given!r} is not a NumPy type") from error
    computed_as(dtype)
    return dtype


def as_integers(given: Any, subject: str, count: int | None = None) -> tuple[int, ...]:
    """A sequence of whole numbers that are not negative. One alone stands for all `count`."""
    if type(given) is int and given >= 0:
        return (given,) * (count or 1)
    numbers = as_axes(given, subject)
    numbers = numbers * count if count and len(numbers) == 1 else numbers
    if count not in (None, len(numbers)):
        raise InputError(f"{subject} must be one number or {count}, not {given!r}")
    if numbers and min(numbers) < 0:
        raise InputError(f"{subject} cannot be negative, as {given!r} is")
    return numbers


def as_axes(given: Any, subject: str = "axis") -> tuple[int, ...]:
    """One whole number, or a sequence of them."""
    try:
        single = type(given) is int or (type(given) is not tuple and not np.iterable(given))
        return tuple(map(operator.index, [given] if single else given))
    except TypeError as error:
        raise InputError(f"{subject} must be whole numbers, not {given!r}") from error


def as_axis(given: Any) -> int:
    try:
        return operator.index(given)
    except TypeError as error:
        raise InputError(f"an axis must be a whole number, not {given!r}") from error


def as_number(given: Any, subject: str) -> float:
    if not isinstance(given, float | int | np.floating | np.integer):
        raise InputError(f"{subject} must be a number, not {given!r}")
    return float(given)


def check_option(subject: str, given: object, allowed: Collection[str]) -> None:
    if not isinstance(given, str) or given not in allowed:
        raise InputError(f"{subject} must be one of {list(allowed)}, not {given!r}")
