"""Operators in plain NumPy and float64, written from the ONNX specification."""

import itertools
import math

import numpy as np

erf = np.vectorize(math.erf, "d")


def softmax(x, axis=-1):
    weights = np.exp(x.astype(float) - x.max(axis, keepdims=True, initial=-np.inf))
    return weights / weights.sum(axis, keepdims=True)


def standardize(x, axes, epsilon=1e-5):
    x = x.astype(float)
    return (x - x.mean(axes, keepdims=True)) / np.sqrt(x.var(axes, keepdims=True) + epsilon)


def cumsum(x, axis, exclusive=False):
    totals = np.cumsum(x, axis, float if x.dtype.kind == "f" else None)
    return np.insert(totals, 0, 0, axis).take(range(x.shape[axis]), axis) if exclusive else totals


def argsort(x, axis=-1, descending=False):
    if not descending:
        return np.argsort(x, axis, stable=True)
    return x.shape[axis] - 1 - np.flip(np.argsort(np.flip(x, axis), axis, stable=True), axis)


def window_geometry(sizes, kernel_shape, strides, dilations, pads=None, auto_pad="", ceil_mode=0):
    """For each axis: the padding before, the padding after, and the output's size."""
    rank = len(sizes)
    geometry = []
    for axis, size in enumerate(sizes):
        span, stride = (kernel_shape[axis] - 1) * dilations[axis] + 1, strides[axis]
        before, after = (pads[axis], pads[rank + axis]) if pads else (0, 0)
        if auto_pad.startswith("SAME"):
            total = max((math.ceil(size / stride) - 1) * stride + span - size, 0)
            before = total // 2 if auto_pad == "SAME_UPPER" else total - total // 2
            after = total - before
        rounding = math.ceil if ceil_mode else math.floor
        output = rounding((size + before + after - span) / stride) + 1
        if ceil_mode and (output - 1) * stride >= size + before:
            output -= 1
        geometry.append((before, after, output))
    return geometry


def taps(x, padding, beyond, kernel_shape, strides, dilations, **options):
    """[tap, image, channel, *output]. `beyond` fills what ceil mode reaches past the padding."""
    geometry = window_geometry(x.shape[2:], kernel_shape, strides, dilations, **options)
    x = np.pad(x.astype(float), [(0, 0)] * 2 + [g[:2] for g in geometry], constant_values=padding)
    x = np.pad(x, [(0, 0)] * 2 + [(0, stride) for stride in strides], constant_values=beyond)
    return np.stack(
        [
            x[
                ...,
                *(
                    slice(t * d, t * d + output * s, s)
                    for t, d, s, (_, _, output) in zip(tap, dilations, strides, geometry)
                ),
            ]
            for tap in itertools.product(*map(range, kernel_shape))
        ]
    )


def convolve(x, weights, group=1, **window):
    patches = taps(x, 0, 0, **window)
    count, images, channels, *output = patches.shape
    patches = patches.reshape(count, images, group, channels // group, *output)
    grouped = weights.reshape(group, len(weights) // group, channels // group, count)
    result = np.einsum("tngc...,gfct->ngf...", patches, grouped)
    return result.reshape(images, len(weights), *output)


def max_pool(x, **window):
    return taps(x, -np.inf, -np.inf, **window).max(0)


def max_pool_positions(x, order="C", **window):
    """Where each window's first maximum lies in its plane."""
    plane = np.arange(math.prod(x.shape[2:])).reshape(x.shape[2:], order=order)
    positions = taps(np.broadcast_to(plane, x.shape), -1, -1, **window)
    first = taps(x, -np.inf, -np.inf, **window).argmax(0, keepdims=True)
    return np.take_along_axis(positions, first, 0)[0].astype(np.int64)


def average_pool(x, count_include_pad=0, **window):
    counts = taps(np.ones_like(x), count_include_pad, 0, **window).sum(0)
    return taps(x, 0, 0, **window).sum(0) / counts


def convolve_transposed(x, weights, kernel_shape, strides, dilations, pads):
    """Each input adds its weights to the outputs that it reaches, and touches no other."""
    axes = list(zip(x.shape[2:], kernel_shape, strides, dilations))
    sizes = [(size - 1) * s + (count - 1) * d + 1 for size, count, s, d in axes]
    y = np.zeros((len(x), weights.shape[1], *sizes))
    for tap in np.ndindex(*kernel_shape):
        reached = [slice(t * d, t * d + (n - 1) * s + 1, s) for t, (n, _, s, d) in zip(tap, axes)]
        y[..., *reached] += np.einsum("nc...,cf->nf...", x, weights[..., *tap])
    kept = zip(pads, pads[len(sizes) :], sizes)
    return y[..., *(slice(before, max(size - after, 0)) for before, after, size in kept)]
