"""Pairs of statistics that one pass finds side by side, as two floats in the words of a uint64."""

from collections.abc import Sequence

from mnnrt.core.dtypes import UINT64
from mnnrt.core.sizes import ceil_divide, equal, hint, product
from mnnrt.graph.primitives import Elementwise, function
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import add, divide, maximum, multiply, subtract
from mnnrt.ops.building import apply
from mnnrt.ops.reductions import mean_over, reduce_with, sum_over

# For no more than this, a second pass costs less than the dispatches that save it.
CACHED_ELEMENTS = 1 << 22

_WITH_SQUARE = function("with_square", None, f32="bitcast<vec2u>(vec2f({0}, {0} * {0}))")
_ADD_PAIRS = function(
    "add_pairs", None, u64="bitcast<vec2u>(bitcast<vec2f>({0}) + bitcast<vec2f>({1}))"
)
_AS_EXPONENTIAL = function("as_exponential", None, f32="bitcast<vec2u>(as_exponential({0}))")
_ADD_EXPONENTIALS = function(
    "add_exponentials",
    None,
    u64="bitcast<vec2u>(add_exponentials(bitcast<vec2f>({0}), bitcast<vec2f>({1})))",
)
_BOTH_WAYS = function("both_ways", None, f32="bitcast<vec2u>(max(vec2f(-{0}, {0}), vec2f()))")
_MAX_PAIRS = function(
    "max_pairs", None, u64="bitcast<vec2u>(max(bitcast<vec2f>({0}), bitcast<vec2f>({1})))"
)
_NO_EXPONENTIALS = 0xFF800000  # A peak of minus infinity, and a sum of zero.
_PARTS = [function("part", None, u64=f"bitcast<f32>({{0}}.{word})") for word in "xy"]


def in_two_passes(x: Value, axes: Sequence[int]) -> tuple[Value, Value, Value]:
    """As `mean_and_squared_deviations`, for what stays in the cache; and the deviations too."""
    mean = mean_over(x, axes)
    centred = subtract(x, mean)
    return mean, sum_over(multiply(centred, centred), axes), centred


def mean_and_squared_deviations(x: Value, axes: Sequence[int]) -> tuple[Value, Value]:
    """The mean, and the sum of squared deviations from it.

    The pass sums deviations from the mean of a sample. With a sixteenth of the elements in that,
    the subtraction at the end cancels four bits at most.
    """
    count = product(x.shape[axis] for axis in axes)
    if hint(x.size) <= CACHED_ELEMENTS or equal(count, 0):
        return in_two_passes(x, axes)[:2]
    sample = x.view
    # Of the long axes the outermost, so that the sample's runs stay whole.
    long = sorted(axes, key=lambda a: (min(hint(x.shape[a]), 16), abs(hint(x.view.strides[a]))))
    for axis in long[-1:]:
        sample = sample.slice(axis, 0, ceil_divide(x.shape[axis], 16))
    guess = mean_over(x.seen_as(sample), axes)
    total, squares = _in_pairs(_WITH_SQUARE, _ADD_PAIRS, 0, subtract(x, guess), axes)
    error = divide(total, count)
    return add(guess, error), maximum(subtract(squares, multiply(total, error)), 0)


def peak_and_exponentials(x: Value, axes: Sequence[int]) -> list[Value]:
    """The maximum, and the sum of exp(x - maximum)."""
    return _in_pairs(_AS_EXPONENTIAL, _ADD_EXPONENTIALS, _NO_EXPONENTIALS, x, axes)


def reaches(x: Value, axes: Sequence[int]) -> list[Value]:
    """How far the elements go below zero, and how far above."""
    return _in_pairs(_BOTH_WAYS, _MAX_PAIRS, 0, x, axes)


def _in_pairs(
    pair: Elementwise, combine: Elementwise, start: int, x: Value, axes: Sequence[int]
) -> list[Value]:
    totals = reduce_with(combine, start, apply(pair, x, dtype=UINT64), axes)
    return [apply(part, totals, dtype=x.dtype) for part in _PARTS]
