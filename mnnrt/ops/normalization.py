"""Normalisations and softmax. They are spelled out here, and the passes fuse them again."""

from collections.abc import Callable, Sequence

from mnnrt.core.dtypes import FLOAT32
from mnnrt.core.sizes import hint, product
from mnnrt.graph.values import Value, writers
from mnnrt.ops import statistics
from mnnrt.ops.arithmetic import (
    absolute,
    add,
    clip,
    divide,
    equal,
    exp,
    log,
    multiply,
    sqrt,
    subtract,
    where,
)
from mnnrt.ops.axes import split_axis
from mnnrt.ops.building import axis_index, broadcast_to, distinct_axes, reshape
from mnnrt.ops.casts import cast
from mnnrt.ops.reductions import Reduction, length_over, max_over, mean_over, sum_over
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import unsqueeze

_CACHED_COLUMNS = 1 << 13


def per_channel(vector: Value, like: Value) -> Value:
    """`vector` shaped to broadcast along axis 1 of `like`. A vector has one channel."""
    return reshape(vector, (product(like.shape[1:2]), *[1] * (like.rank - 2)))


def _moments(x: Value, axes: Sequence[int]) -> tuple[Value, Value, Value]:
    """x - mean, the mean, and the variance."""
    if _stay_in_cache(x, axes):
        mean, squares, centred = statistics.in_two_passes(x, axes)
    else:
        mean, squares = statistics.mean_and_squared_deviations(x, axes)
        centred = subtract(x, mean)
    return centred, mean, divide(squares, product(x.shape[axis] for axis in axes))


def standardize(x: Value, axes: Sequence[int], epsilon: float) -> tuple[Value, Value, Value]:
    """(x - mean) / deviation, the mean, and the deviation."""
    centred, mean, variance = _moments(x, axes)
    deviation = sqrt(add(variance, epsilon))
    return divide(centred, deviation), mean, deviation


def root_mean_square(x: Value, axes: Sequence[int], epsilon: float) -> Value:
    return sqrt(add(mean_over(multiply(x, x), axes), epsilon))


def _stay_in_cache(x: Value, axes: Sequence[int]) -> bool:
    """Whether further passes over these axes are cheap. If not, one pass finds both statistics."""
    in_rows = any(x.view.strides[axis] == 1 for axis in axes)
    short = hint(product(x.shape[axis] for axis in axes)) <= _CACHED_COLUMNS
    return (in_rows and short) or hint(x.size) <= statistics.CACHED_ELEMENTS


@operator("LayerNormalization", outputs=3)
def layer_norm(
    x: Value,
    scale: Value,
    bias: Value | None = None,
    *,
    axis: int = -1,
    epsilon: float = 1e-5,
    stash_type: int = 1,
) -> tuple[Value, Value, Value]:
    y, mean, deviation = standardize(x, range(axis_index(axis, x.rank), x.rank), epsilon)
    y = multiply(y, scale)
    stashed = cast(mean, to=FLOAT32), cast(divide(1, deviation), to=FLOAT32)
    return y if bias is None else add(y, bias), *stashed


@operator("InstanceNormalization")
def instance_norm(x: Value, scale: Value, bias: Value, *, epsilon: float = 1e-5) -> Value:
    y = standardize(x, range(2, x.rank), epsilon)[0]
    return add(multiply(y, per_channel(scale, x)), per_channel(bias, x))


@operator("RMSNormalization", since=23)
def rms_norm(
    x: Value, scale: Value, *, axis: int = -1, epsilon: float = 1e-5, stash_type: int = 1
) -> Value:
    size = root_mean_square(x, range(axis_index(axis, x.rank), x.rank), epsilon)
    return multiply(divide(x, size), broadcast_to(scale, x.shape))


@operator("GroupNormalization", since=18)
def group_norm(
    x: Value,
    scale: Value,
    bias: Value,
    *,
    epsilon: float = 1e-5,
    num_groups: int,
    stash_type: int = 1,
) -> Value:
    """`scale` and `bias` have an element for each channel, or before opset 21 for each group."""
    grouped = split_axis(x, 1, num_groups)
    y = standardize(grouped, range(2, grouped.rank), epsilon)[0]
    scale, bias = (
        unsqueeze(split_axis(vector, 0, num_groups), range(2, x.rank)) for vector in (scale, bias)
    )
    y = add(multiply(y, broadcast_to(scale, y.shape)), broadcast_to(bias, y.shape))
    return reshape(y, (x.shape[0], product(y.shape[1:3]), *x.shape[2:]))


@operator("MeanVarianceNormalization", since=9)
def mean_variance_norm(
    x: Value, *, axes: Sequence[int] = (0, 2, 3), epsilon: float = 1e-9
) -> Value:
    centred, _, variance = _moments(x, distinct_axes(axes or range(x.rank), x.rank))
    return divide(centred, add(sqrt(variance), epsilon))


@operator("LpNormalization")
def lp_norm(x: Value, *, axis: int = -1, p: int = 2) -> Value:
    if p not in (1, 2):
        raise ValueError(f"p must be 1 or 2, not {p}")
    axes = [axis_index(axis, x.rank)]
    # With the largest element near 1, no square overflows and not all of them underflow.
    x = divide(x, clip(max_over(absolute(x), axes), 1e-30, 1e30))
    norm = sum_over(absolute(x), axes) if p == 1 else length_over(x, axes)
    return divide(x, where(equal(norm, 0), 1, norm))


@operator("BatchNormalization")
def batch_norm(
    x: Value,
    scale: Value,
    bias: Value,
    mean: Value,
    variance: Value,
    *,
    epsilon: float = 1e-5,
    momentum: float = 0.9,
    spatial: int = 1,
) -> Value:
    """Unless they are `spatial`, the statistics have an element for each of a sample's."""
    # The host folds the statistics, which would underflow in float16.
    scale, bias, mean, variance = (
        per_channel(vector, x) if spatial else reshape(vector, x.shape[1:])
        for vector in (cast(each, to=FLOAT32) for each in (scale, bias, mean, variance))
    )
    gain = divide(scale, sqrt(add(variance, epsilon)))
    return add(subtract(bias, multiply(mean, gain)), multiply(gain, x))


@operator("BatchNormalization", since=14, outputs=3)
def batch_norm_or_train(
    x: Value,
    scale: Value,
    bias: Value,
    mean: Value,
    variance: Value,
    *,
    epsilon: float = 1e-5,
    momentum: float = 0.9,
    training_mode: int = 0,
) -> list[Value]:
    """Training uses the batch's own statistics, and moves the running ones toward them."""
    if not training_mode:
        return [batch_norm(x, scale, bias, mean, variance, epsilon=epsilon), mean, variance]
    _, *found = _moments(x, [0, *range(2, x.rank)])
    running = (
        add(multiply(reshape(new, old.shape), 1 - momentum), multiply(old, momentum))
        for new, old in zip(found, (mean, variance))
    )
    return [batch_norm(x, scale, bias, *found, epsilon=epsilon), *running]


def _may_be_scores(x: Value, axes: Sequence[int]) -> bool:
    """Attention is recognised by the plain form, and never stores its rows, however long."""
    return list(axes) == [x.rank - 1] and bool(writers(x.storage))


def _along_axis(name: str) -> Callable[[Reduction], Reduction]:
    """Register both forms of a softmax. Before opset 13 it spans all the axes from `axis` on."""

    def register(function: Reduction) -> Reduction:
        operator(name)(lambda x, *, axis=1: function(x, range(axis_index(axis, x.rank), x.rank)))
        operator(name, since=13)(lambda x, *, axis=-1: function(x, [axis_index(axis, x.rank)]))
        return function

    return register


@_along_axis("Softmax")
def softmax(x: Value, axes: Sequence[int]) -> Value:
    if not (_stay_in_cache(x, axes) or _may_be_scores(x, axes)):
        peak, total = statistics.peak_and_exponentials(x, axes)
        return divide(exp(subtract(x, peak)), total)
    weights = exp(subtract(x, max_over(x, axes)))
    return divide(weights, sum_over(weights, axes))


@_along_axis("LogSoftmax")
def log_softmax(x: Value, axes: Sequence[int]) -> Value:
    if not _stay_in_cache(x, axes):
        peak, total = statistics.peak_and_exponentials(x, axes)
        return subtract(subtract(x, peak), log(total))
    shifted = subtract(x, max_over(x, axes))
    return subtract(shifted, log(sum_over(exp(shifted), axes)))
