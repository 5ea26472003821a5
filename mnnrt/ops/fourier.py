"""Fourier transforms, as products with matrices that the host computes in float64.

A signal here is [..., samples, parts], with one part if it is real and two if it is complex.
"""

import functools
import math

import numpy as np

from mnnrt.core import sizes
from mnnrt.core.dtypes import FLOAT32, Array, DType
from mnnrt.core.limits import MAX_TABLE, check_limit
from mnnrt.core.view import Axis
from mnnrt.graph.folding import require
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import add, multiply
from mnnrt.ops.axes import part_of
from mnnrt.ops.building import axis_index, describe, floats_only, integers, reshape
from mnnrt.ops.casts import cast
from mnnrt.ops.linear import matmul
from mnnrt.ops.padding import pad
from mnnrt.ops.registry import operator

# Up to this length one matmul is faster than two and the passes between them.
_LONGEST_DIRECT = 512


@operator("DFT", since=17)
def transform_by_attribute(
    x: Value, length: Value | None = None, *, axis: int = 1, inverse: int = 0, onesided: int = 0
) -> Value:
    return transform(x, length, Value.of(axis), inverse=inverse, onesided=onesided)


@operator("DFT", since=20)
def transform(
    x: Value,
    length: Value | None = None,
    axis: Value | None = None,
    *,
    inverse: int = 0,
    onesided: int = 0,
) -> Value:
    along = axis_index(-2 if axis is None else integers(axis)[0], x.rank)
    if along == x.rank - 1:
        raise ValueError("the last axis holds the real and imaginary parts")
    order = [*range(along), *range(along + 1, x.rank - 1), along, x.rank - 1]
    signal, to_real = _as_signal(x.permute(order)), inverse and onesided
    given = signal.shape[-2]
    (count,) = integers([2 * given - 2 if to_real else given] if length is None else length)
    if count < 1:
        raise ValueError(f"there is no transform of length {count}")
    half = check_limit(count, MAX_TABLE, "points") // 2 + 1
    used = sizes.pin(sizes.smaller(given, half if to_real else count))
    signal = part_of(signal, x.rank - 2, 0, used)
    if to_real:  # Each bin also stands for its mirror image, unless it is its own.
        signal = multiply(signal, Value.of(1 + (2 * np.arange(used)[:, None] % count > 0), FLOAT32))
    result = _spectrum(
        signal, count, half if onesided and not inverse else count, 1 if inverse else -1
    )
    result = part_of(result, x.rank - 1, 0, 1) if to_real else result
    result = multiply(result, 1 / count) if inverse else result
    return cast(result, to=x.dtype).permute(np.argsort(order).tolist())


@operator("STFT", since=17)
def transform_frames(
    x: Value,
    frame_step: Value,
    window: Value | None = None,
    frame_length: Value | None = None,
    *,
    onesided: int = 1,
) -> Value:
    """The frames are a view in which they overlap."""
    signal = _as_signal(reshape(x, (*x.shape, 1)) if x.rank == 2 else x)
    samples, stride = signal.view.axes[1]
    (step,) = integers(frame_step)
    (length,) = integers(frame_length or (window.shape if window else [samples]))
    if signal.rank != 3 or min(step, length) < 1 or sizes.less(samples, length):
        raise ValueError(f"{describe(x.shape)} has no frames of {length} that are {step} apart")
    check_limit(length, MAX_TABLE, "points")
    axes = [Axis((samples - length) // step + 1, step * stride), Axis(length, stride)]
    frames = signal.seen_as(signal.view.splice(1, 2, axes))
    taper = None if window is None else reshape(cast(window, to=FLOAT32), (length, 1))
    bins = length // 2 + 1 if onesided else length
    return cast(_spectrum(frames, length, bins, -1, taper), to=x.dtype)


@operator("MelWeightMatrix", since=17)
def mel_weights(
    bands: Value,
    length: Value,
    rate: Value,
    lowest: Value,
    highest: Value,
    *,
    output_datatype: DType = FLOAT32,
) -> Value:
    """Triangles whose corners lie on whole bins, evenly spaced in the logarithm of 700 Hz + f."""
    count, size, hertz, low, high = (
        require(v).item() for v in (bands, length, rate, lowest, highest)
    )
    check_limit((abs(count) + 1) * (abs(size) // 2 + 1), MAX_TABLE, "weights")
    frequencies = np.geomspace(700 + low, 700 + high, count + 3)[:-1] - 700
    corners = np.floor(frequencies * (size + 1) / hertz)
    bins = np.arange(size // 2 + 1)[:, None]
    if not 0 <= corners[0] <= corners[-1] <= len(bins):
        raise ValueError(f"{low} to {high} Hz is not a band of a signal sampled at {hertz} Hz")
    left, peak, right = corners[:-2], corners[1:-1], corners[2:]
    reach = np.where(bins < peak, peak - left, right - peak)
    weights = np.maximum(1 - np.abs(bins - peak) / np.maximum(reach, 1), 0)
    return Value.of(weights, output_datatype)


def _as_signal(x: Value) -> Value:
    floats_only(x)
    parts = sizes.pin(x.shape[-1])
    if parts not in (1, 2):
        raise ValueError(f"{describe(x.shape)} is neither real nor complex")
    return cast(part_of(x, x.rank - 1, 0, parts), to=FLOAT32)


def _spectrum(x: Value, length: int, bins: int, sign: int, taper: Value | None = None) -> Value:
    """The first `bins` of the transform of `x`, times `taper`, and filled up with zeros."""
    samples, parts = integers(x.shape[-2:])
    if length <= _LONGEST_DIRECT:
        matrix = _as_factors(_roots(np.outer(range(samples), range(bins)), length, sign), parts)
        weights = Value.of(matrix.transpose(0, 2, 1, 3).reshape(samples, 2 * parts * bins))
        weights = weights if taper is None else multiply(weights, taper)
        rows = reshape(x, (*x.shape[:-2], samples * parts))
        product = matmul(rows, reshape(weights, (samples * parts, 2 * bins)))
        return reshape(product, (*x.shape[:-2], bins, 2))
    x = x if taper is None else multiply(x, taper)
    factor = max(n for n in range(1, math.isqrt(length) + 1) if length % n == 0)
    if factor == 1:
        return _by_chirps(x, length, bins, sign)
    return part_of(_in_two_steps(x, factor, length // factor, sign), x.rank - 2, 0, bins)


def _in_two_steps(x: Value, rows: int, columns: int, sign: int) -> Value:
    """Cooley and Tukey's: transform a matrix's columns, turn each element, transform its rows."""
    *batch, samples, parts = x.shape
    length, swap = rows * columns, [*range(len(batch)), x.rank - 1, x.rank - 2, x.rank]
    x = reshape(pad(x, [0, length - samples], axes=[-2]), (*batch, rows, columns, parts))
    x = _spectrum(x.permute(swap), rows, rows, sign).permute(swap)
    x = _times(x, _roots(np.outer(range(rows), range(columns)), length, sign))
    return reshape(_spectrum(x, columns, columns, sign).permute(swap), (*batch, length, 2))


def _by_chirps(x: Value, length: int, bins: int, sign: int) -> Value:
    """Bluestein's: a transform of any length is a convolution, and so two of a power of two."""
    samples = sizes.pin(x.shape[-2])
    size = 1 << (samples + bins - 2).bit_length()
    chirp = _roots(np.arange(length) ** 2, 2 * length, sign)
    kernel = np.zeros(size, complex)
    lags = np.arange(1 - samples, bins)
    kernel[lags] = chirp[np.abs(lags)].conj()
    spectrum = _spectrum(_times(x, chirp[:samples]), size, size, -1)
    return _times(
        _spectrum(_times(spectrum, np.fft.fft(kernel) / size), size, bins, 1), chirp[:bins]
    )


def _roots(powers: Array, order: int, sign: int) -> Array:
    """Powers of a root of unity. Those on the axes are exact."""
    return np.asarray(np.exp(sign * 2j * np.pi * (powers % order) / order).round(15))


def _as_factors(numbers: Array, parts: int) -> Array:
    """[..., parts, 2]: what each part of the other factor adds to each part of a product."""
    products = numbers[..., None] * np.array([1, 1j])[:parts]
    return np.stack([products.real, products.imag], -1).astype(FLOAT32)


def _times(x: Value, numbers: Array) -> Value:
    factors = _as_factors(numbers, sizes.pin(x.shape[-1]))
    terms = (
        multiply(Value.of(factors[..., part, :]), part_of(x, x.rank - 1, part, 1))
        for part in range(factors.shape[-2])
    )
    return functools.reduce(add, terms)
