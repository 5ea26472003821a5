"""Grows a graph by random steps, and computes each value with NumPy as it goes.

A graph is fed `RUNS` times, with other data and other dynamic sizes. So an extent is a tuple, with
a number for each run, and a step is dropped if NumPy refuses it in any of them.
"""

import math
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from tests.support import Graph

RUNS = 3
# The relative size of the disturbances that show how far rounding may move a value.
NOISE = 1e-6
# The steps' disturbances may cancel in a lone number by chance, but hardly in every copy.
COPIES = 3
ONE = (1,) * RUNS
FLOAT = np.dtype(np.float32)

_EXTENTS = [4, 3, 8, 1, 2, 5, 16, 7, 12, 4, 8, 33, 64, 70]
_MAX_ELEMENTS = 1 << 16
_MAX_MAGNITUDE = 1000
STEPS = []


def step(weight):
    """Register `function(grower)`, which adds a few nodes or raises ValueError."""

    def register(function):
        STEPS.extend([function] * weight)
        return function

    return register


def need(condition):
    if not condition:
        raise ValueError("the step does not fit")


def is_fixed(extent):
    return len(set(extent)) == 1


@dataclass(eq=False)
class Value:
    """`arrays` has one for each run, with floats as float64, and then copies of those with noise.

    Only an `exact` value, which no rounding has touched, may be compared, sorted or truncated.
    """

    name: str
    dtype: np.dtype
    arrays: list
    exact: bool = True

    @property
    def shape(self):
        return list(zip(*(array.shape for array in self.arrays[:RUNS])))

    @property
    def rank(self):
        return self.arrays[0].ndim

    @property
    def is_empty(self):
        return any(array.size == 0 for array in self.arrays)


class Grower:
    """`random` is a `random.Random`, and so may be one that hypothesis controls."""

    def __init__(self, random):
        self.random = random
        self.graph = self.outermost = Graph()
        self.values, self.feeds, self.unread = [], [{} for _ in range(RUNS)], []
        self._numbers = np.random.default_rng(random.getrandbits(32))
        self._noises = [None, self._numbers, *self._numbers.spawn(COPIES - 2)]
        self._dynamic = random.choice([0, 0.2, 0.5])
        self._empty = random.choice([0, 0, 0, 0, 0.15])
        self._with_nan = self.chance(0.2)

    def grow(self, steps):
        """Take so many steps, and return the outputs."""
        self.values.append(self.input(self.new_shape()))
        while steps:
            with suppress(ValueError), np.errstate(all="ignore"):
                made = self.random.choice(STEPS)(self)
                self.values += made if isinstance(made, list) else [made]
                steps -= 1
        outputs = [value for value in self.values if value in self.unread or self.chance(0.1)]
        return list(dict.fromkeys([self.values[-1], *outputs]))

    def model(self, outputs):
        return self.graph.model(*(y.name for y in outputs), dtypes=[y.dtype for y in outputs])

    def chance(self, probability=0.5):
        return self.random.random() > 1 - probability

    def extent(self, fixed=False):
        first = 0 if self.chance(self._empty / 2) and not fixed else self.random.choice(_EXTENTS)
        if fixed or not self.chance(self._dynamic):
            return (first,) * RUNS
        # A near size reuses the first one's kernels, which is where a missing guard would show.
        near = max(first + self.random.choice([1, -1, 2, 4]), 1)
        last = 0 if self.chance(self._empty) else self.random.choice([first, near + 1, 1, first])
        return first, near, last

    def new_shape(self, rank=None):
        rank = self.random.choice([3, 2, 4, 1, 3, 4, 2, 0, 5]) if rank is None else rank
        shape = [self.extent() for _ in range(rank)]
        while max(map(math.prod, zip(ONE, *shape))) > _MAX_ELEMENTS // 2:
            shape[shape.index(max(shape, key=max))] = (2,) * RUNS
        return shape

    def array(self, shape, dtype):
        """Floats are sixteenths, which float16 holds too, and which often tie."""
        need(math.prod(shape) <= _MAX_ELEMENTS)
        normal = self._numbers.standard_normal(shape)
        if dtype.kind == "f":
            return np.asarray(np.round(16 * normal) / 16, dtype)
        return np.asarray(normal > 0 if dtype.kind == "b" else np.int64(4 * normal)).astype(dtype)

    def input(self, shape, dtype=FLOAT, change=None):
        """`change(array, run)` gives what is fed instead."""
        arrays = [self.array([extent[run] for extent in shape], dtype) for run in range(RUNS)]
        if change:
            arrays = [np.asarray(change(array, run), dtype) for run, array in enumerate(arrays)]
        elif self._with_nan and dtype == FLOAT and arrays[0].size:
            arrays[0].flat[self._numbers.integers(arrays[0].size)] = np.nan
        names = [str(extent) if self.chance(0.8) else None for extent in shape]
        declared = [extent[0] if is_fixed(extent) else name for extent, name in zip(shape, names)]
        name = self.outermost.input(f"x{len(self.feeds[0])}", declared, dtype)
        for feeds, array in zip(self.feeds, arrays):
            feeds[name] = array
        return Value(name, dtype, list(map(_widened, arrays * COPIES)))

    def constant(self, array):
        array = np.asarray(array, FLOAT if isinstance(array, float) else None)
        return Value(self.graph._name(array), array.dtype, [_widened(array)] * COPIES * RUNS)

    def weights(self, *shape, dtype=FLOAT):
        return self.constant(self.array(shape, dtype))

    def operand(self, shape, dtype=FLOAT):
        """A value of this shape: an earlier one, a constant or a new input."""
        earlier = [value for value in self.values if (value.shape, value.dtype) == (shape, dtype)]
        if earlier and self.chance(0.6):
            return self.random.choice(earlier)
        if all(map(is_fixed, shape)) and self.chance():
            return self.weights(*(extent[0] for extent in shape), dtype=dtype)
        return self.input(shape, dtype)

    def partner(self, shape, dtype=FLOAT):
        """A value that broadcasts with this shape."""
        earlier = [v for v in self.values if v.dtype == dtype and _broadcasts(v.shape, shape)]
        if earlier and self.chance():
            return self.random.choice(earlier)
        kept = shape[self.random.randint(0, len(shape)) :] if self.chance() else shape
        return self.operand([ONE if self.chance(0.3) else extent for extent in kept], dtype)

    def pick(self, kinds="f", ranks=range(7), exact=False):
        """An earlier value, most often the last."""
        fitting = [
            value
            for value in self.values
            if value.dtype.kind in kinds and value.rank in ranks and value.exact >= exact
        ]
        if fitting and not self.chance(0.05):
            return self.random.choice(fitting) if self.chance(0.35) else fitting[-1]
        need(self.chance(0.3))
        dtype = np.dtype(self.random.choice(_TYPES[self.random.choice(kinds)]))
        self.values.append(self.input(self.new_shape(self.random.choice(ranks[:4])), dtype))
        return self.values[-1]

    def axis(self, value):
        return self.random.randrange(value.rank) - value.rank * self.chance(0.3)

    def add(self, operator, inputs, function, *, rounds=False, dtype=None, **attributes):
        """Add a node, whose result is `function` of its inputs' arrays, or a list of several."""
        given = [x if isinstance(x, Value) else self.constant(x) for x in inputs if x is not None]
        results = [function(*arrays) for arrays in zip(*(value.arrays for value in given))]
        several = isinstance(results[0], list)
        made = []
        for arrays in zip(*results) if several else [results]:
            arrays = list(map(np.asarray, arrays))
            held = np.dtype(dtype or (FLOAT if arrays[0].dtype.kind == "f" else arrays[0].dtype))
            need(all(array.size <= _MAX_ELEMENTS and array.ndim <= 6 for array in arrays))
            if held.kind == "f":
                need(max(map(peak, arrays)) <= _MAX_MAGNITUDE)
            exact = held.kind != "f" or (not rounds and all(value.exact for value in given))
            if held.kind == "f" and rounds:
                floats = [value for value in given if value.dtype.kind == "f"]
                for at in range(RUNS, COPIES * RUNS):
                    scale = max(map(peak, [arrays[at], *(value.arrays[at] for value in floats)]))
                    signs = self._noises[at // RUNS].uniform(-2, 2, arrays[at].shape)
                    arrays[at] = np.asarray(arrays[at] + NOISE * scale * signs)
            made.append(Value("", held, arrays, exact))
        remaining = iter(given)
        names = [None if x is None else next(remaining).name for x in inputs]
        outputs = getattr(self.graph, operator)(*names, outputs=len(made), **attributes)
        for value, name in zip(made, [outputs] if len(made) == 1 else outputs):
            value.name = name
        self.unread = [value for value in self.unread if value not in given] + made
        # Later steps may read the inside of a pattern, which must then stay out of its fusion.
        if self.chance(0.1) and self.graph is self.outermost and held != np.float16:
            self.values += made
        return made if several else made[0]

    def size_of(self, value, axis):
        """One extent as a vector, in the way that exporters spell it."""
        shape = self.add("Shape", [value], lambda x: np.int64(x.shape))
        return self.add("Gather", [shape, [axis]], np.take)


_TYPES = {"f": ["float32"], "i": ["int64", "int32", "int8"], "u": ["uint8"], "b": ["bool"]}


def peak(array):
    return np.abs(array[np.isfinite(array)]).max(initial=0)


def _widened(array):
    return array.astype(float) if array.dtype.kind == "f" else array


def _broadcasts(a, b):
    return all(x == y or ONE in (x, y) for x, y in zip(a[::-1], b[::-1]))
