"""The functions that NumPy lacks, written as its users would write them."""

import itertools
from collections.abc import Callable

import numpy as np
from numpy import ndarray


def relu(x: ndarray) -> ndarray:
    return np.maximum(x, 0)


def leaky_relu(x: ndarray) -> ndarray:
    return np.maximum(x, 0.01 * x)


def elu(x: ndarray) -> ndarray:
    return np.where(x < 0, np.expm1(x), x)


def sigmoid(x: ndarray) -> ndarray:
    return 1 / (1 + np.exp(-x))


def silu(x: ndarray) -> ndarray:
    return x * sigmoid(x)


def gelu(x: ndarray) -> ndarray:
    """NumPy has no erf, so this is the approximation by tanh."""
    return 0.5 * x * (1 + np.tanh(0.7978845608 * x * (1 + 0.044715 * x * x)))


def softplus(x: ndarray) -> ndarray:
    return np.log1p(np.exp(x))


def hardsigmoid(x: ndarray) -> ndarray:
    return np.clip(x / 6 + 0.5, 0, 1)


def hardswish(x: ndarray) -> ndarray:
    return x * hardsigmoid(x)


def softmax(x: ndarray, axis: int) -> ndarray:
    weights = np.exp(x - x.max(axis, keepdims=True))
    return weights / weights.sum(axis, keepdims=True)


def log_softmax(x: ndarray, axis: int) -> ndarray:
    return np.log(softmax(x, axis))


def layer_norm(x: ndarray, weight: ndarray | int = 1) -> ndarray:
    return (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-5) * weight


def rms_norm(x: ndarray, weight: ndarray) -> ndarray:
    return x / np.sqrt(np.square(x).mean(-1, keepdims=True)) * weight


def group_norm(x: ndarray, groups: int) -> ndarray:
    return layer_norm(x.reshape(len(x), groups, -1)).reshape(x.shape)


def batch_norm(x: ndarray, mean: ndarray, variance: ndarray) -> ndarray:
    return (x - mean[:, None, None]) / np.sqrt(variance[:, None, None] + 1e-5)


def linear(x: ndarray, weight: ndarray, bias: ndarray) -> ndarray:
    return x @ weight.T + bias


def scaled_dot_product_attention(q: ndarray, k: ndarray, v: ndarray) -> ndarray:
    return softmax(q @ k.mT * q.shape[-1] ** -0.5, -1) @ v


def pool(x: ndarray, combine: Callable[..., ndarray]) -> ndarray:
    """With windows of two."""
    ranges = [[slice(tap, extent // 2 * 2, 2) for tap in (0, 1)] for extent in x.shape[2:]]
    return combine([x[..., *taps] for taps in itertools.product(*ranges)], axis=0)


def convolve(x: ndarray, filters: ndarray) -> ndarray:
    """With windows of three and a padding of one."""
    padded = np.moveaxis(np.pad(x, [(0, 0)] * 2 + [(1, 1)] * (x.ndim - 2)), 1, -1).copy()
    total = 0
    for taps in np.ndindex(filters.shape[2:]):
        window = padded[:, *(slice(tap, tap + n) for tap, n in zip(taps, x.shape[2:]))]
        total = total + np.tensordot(window, filters[..., *taps], (-1, 1))
    return np.moveaxis(total, -1, 1)


def argsort(x: ndarray) -> ndarray:
    return np.argsort(x, stable=True)


def sort_by_key(keys: ndarray, values: ndarray) -> tuple[ndarray, ndarray]:
    order = argsort(keys)
    return keys[order], values[order]


def topk(x: ndarray, k: int) -> tuple[ndarray]:
    return (np.sort(np.partition(x, -k)[..., -k:])[..., ::-1],)


def compact(x: ndarray, mask: ndarray) -> tuple[ndarray, ndarray]:
    picked = x[mask]
    return np.array(picked.size), np.pad(picked, (0, x.size - picked.size))


def raster_sort(points: ndarray, view_proj: ndarray, bits: int) -> tuple[ndarray, ...]:
    z, w = view_proj[2:, :3] @ points.T + view_proj[2:, 3:]
    (kept,) = np.nonzero((w > 0) & (z >= 0) & (z <= w))
    depth = z[kept] / w[kept]
    keys = depth.view(np.uint32) if bits == 32 else (depth * (2**bits - 1)).astype(np.uint16)
    return np.array(kept.size), *sort_by_key(keys, kept)
