"""What a case is, and strategies that many of them use."""

from dataclasses import dataclass, field

import numpy as np
from hypothesis import strategies as st

INTEGERS = [np.int32, np.int64]
NUMBERS = [np.float32, np.int32, np.int64, np.uint8, np.int8, np.int16, np.uint32, np.uint64]
EVERY_TYPE = [*NUMBERS, np.bool_, np.float16, np.uint16]

CASES = {}


@dataclass
class Case:
    """An input that is a list is a shape or the like, and always a constant of the model."""

    inputs: list
    expected: list
    attributes: dict = field(default_factory=dict)
    opset: int = 21


def case(*operators):
    """Register `function(draw, operator)` as the strategy of each of the operators."""

    def register(function):
        CASES.update({operator: st.composite(function)(operator) for operator in operators})

    return register


def shapes(min_rank=0, max_rank=4, empty=True):
    # Whole vec4s and ragged ones take different paths.
    extents = st.sampled_from([4, 3, 8, 1, 5, 2, 12, 7] + [0] * empty)
    ranks = st.sampled_from(range(max_rank, min_rank - 1, -1))
    return ranks.flatmap(lambda rank: st.tuples(*[extents] * rank))


@st.composite
def arrays(draw, shape, dtype=np.float32):
    """Floats are normal. Integers mix small values with ones from the type's whole range."""
    generator = np.random.default_rng(draw(st.integers(0, 2**16)))
    dtype = np.dtype(dtype)
    if dtype.kind == "f":
        return np.asarray(2 * generator.standard_normal(shape), dtype)
    if dtype.kind == "b":
        return np.asarray(generator.random(shape) < 0.5)
    limits = np.iinfo(dtype)
    wide = generator.integers(limits.min + 1, limits.max, shape, dtype)
    small = generator.integers(max(limits.min, -4), 5, shape, dtype)
    return np.where(generator.random(shape) < 0.5, wide, small)


@st.composite
def tensors(draw, dtypes=(np.float32,), **shape):
    return draw(arrays(draw(shapes(**shape)), draw(st.sampled_from(dtypes))))


@st.composite
def broadcastable(draw, shape):
    """A shape that broadcasts to `shape`."""
    kept = shape[draw(st.integers(0, len(shape))) :]
    return tuple(draw(st.sampled_from([extent, extent, 1])) for extent in kept)


@st.composite
def operands(draw, count, dtypes):
    shape, dtype = draw(shapes()), draw(st.sampled_from(dtypes))
    return [draw(arrays(draw(broadcastable(shape)), dtype)) for _ in range(count)]


def axes_of(array):
    return st.integers(-array.ndim, array.ndim - 1)


@st.composite
def axis_sets(draw, rank, min_size=1):
    axes = draw(st.lists(st.integers(0, rank - 1), min_size=min_size, unique=True))
    return [axis - rank * draw(st.booleans()) for axis in axes]
