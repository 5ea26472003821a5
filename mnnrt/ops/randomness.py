"""Random operators. Each number is a hash of its position, of its node and of the run.

With a `seed`, every session goes through the same numbers, run after run.
"""

import itertools
import math
from collections.abc import Callable, Sequence

import numpy as np

from mnnrt.core.dtypes import BOOL, FLOAT32, INT32, UINT32, UINT64, DType
from mnnrt.core.sizes import Size, product
from mnnrt.graph.folding import require
from mnnrt.graph.primitives import function
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import (
    add,
    at_most,
    compute,
    cos,
    divide,
    less,
    log,
    multiply,
    negate,
    sqrt,
    subtract,
    where,
)
from mnnrt.ops.axes import entry
from mnnrt.ops.building import Operand, extents, full, reshape
from mnnrt.ops.casts import cast
from mnnrt.ops.reductions import position_of_extreme
from mnnrt.ops.registry import Entropy, forwards_to, operator
from mnnrt.ops.shapes import positions_along, squeeze, unsqueeze

_MIX = function("mix", None, u64="mix64({0})")
# The top 24 bits of either word, as a float in [0, 1).
_FRACTIONS = [function("fraction", None, u64=f"f32({{0}}.{w} >> 8) / 16777216") for w in "xy"]
_GOLDEN_RATIO = 0x9E3779B97F4A7C15


def entropy_from(source: Callable[[], Value]) -> Entropy:
    """`source` returns a count of the runs, and bits that are new in each."""
    calls = itertools.count()

    def entropy() -> Sequence[Value]:
        words = source()
        runs, noise = entry(words, 0, 0), entry(words, 0, 1)
        return runs, add(noise, next(calls))

    return entropy


def _fractions(shape: Sequence[Size], seed: float | None, entropy: Entropy) -> list[Value]:
    """Two independent tensors, uniform in [0, 1), from the SplitMix64 generator."""
    runs, noise = entropy()
    key = noise if seed is None else add(runs, int(np.float32(seed).view(UINT32)) << 32)
    steps = multiply(positions_along((product(shape),), 0, UINT64), _GOLDEN_RATIO)
    bits = compute(_MIX, add(compute(_MIX, key), reshape(steps, shape)))
    return [compute(fraction, bits, dtype=FLOAT32) for fraction in _FRACTIONS]


@operator("RandomUniform")
def uniform(
    *,
    shape: Sequence[Size],
    dtype: DType = FLOAT32,
    low: float = 0.0,
    high: float = 1.0,
    seed: float | None = None,
    entropy: Entropy,
) -> Value:
    fraction = _fractions(extents(shape), seed, entropy)[0]
    return cast(add(multiply(fraction, high - low), low), to=dtype)


@operator("RandomNormal")
def normal(
    *,
    shape: Sequence[Size],
    dtype: DType = FLOAT32,
    mean: float = 0.0,
    scale: float = 1.0,
    seed: float | None = None,
    entropy: Entropy,
) -> Value:
    """By the transform of Box and Muller."""
    first, second = _fractions(extents(shape), seed, entropy)
    radius = sqrt(multiply(log(subtract(1, first)), -2))
    standard = multiply(radius, cos(multiply(second, 2 * math.pi)))
    return cast(add(multiply(standard, scale), mean), to=dtype)


def _like(name: str, draw: Callable[..., Value]) -> None:
    @operator(name)
    @forwards_to(draw)
    def draw_like(
        x: Value, *, dtype: DType | None = None, entropy: Entropy, **spread: float
    ) -> Value:
        return draw(shape=x.shape, dtype=dtype or x.dtype, entropy=entropy, **spread)


_like("RandomUniformLike", uniform)
_like("RandomNormalLike", normal)


@operator("Bernoulli")
def bernoulli(
    x: Value, *, dtype: DType | None = None, seed: float | None = None, entropy: Entropy
) -> Value:
    return cast(less(_fractions(x.shape, seed, entropy)[0], x), to=dtype or x.dtype)


@operator("Multinomial")
def multinomial(
    logits: Value,
    *,
    dtype: DType = INT32,
    sample_size: int = 1,
    seed: float | None = None,
    entropy: Entropy,
) -> Value:
    """The largest logit after Gumbel noise is a sample of their softmax."""
    rows, classes = logits.shape
    fraction = _fractions(extents((rows, sample_size, classes)), seed, entropy)[0]
    noise = log(negate(log(add(fraction, 2.0**-26))))
    best = position_of_extreme(subtract(unsqueeze(logits, [1]), noise), 2, largest=True)
    return cast(squeeze(best, [2]), to=dtype)


@operator("Dropout", outputs=2)
def dropout(
    x: Value,
    ratio: Operand | None = None,
    training: Value | None = None,
    *,
    seed: float | None = None,
    entropy: Entropy,
) -> tuple[Value, Value]:
    if training is None or not require(training).any():
        return x, full(x.shape, True, BOOL)
    ratio = Value.of(0.5, FLOAT32) if ratio is None else ratio
    kept = at_most(ratio, _fractions(x.shape, seed, entropy)[0])
    return cast(where(kept, divide(x, subtract(1, ratio)), 0), to=x.dtype), kept
