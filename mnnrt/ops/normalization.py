"""Normalisations and softmax. They are spelled out here, and the passes fuse them again."""

from collections.abc import Callable, Sequence

from mnnrt.core.dtypes import FLOAT16, FLOAT32
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.sizes import hint, product
from mnnrt.graph.values import Value, writers
from mnnrt.ops import statistics
from mnnrt.ops.arithmetic import add, divide, exp, log, multiply, sqrt, subtract
from mnnrt.ops.building import axis_index, reshape
from mnnrt.ops.casts import cast
from mnnrt.ops.reductions import Reduction, max_over, mean_over, sum_over
from mnnrt.ops.registry import operator

_CACHED_COLUMNS = 1 << 13


def per_channel(vector: Value, like: Value) -> Value:
    """`vector` shaped to broadcast along axis 1 of `like`."""
    return reshape(vector, (like.shape[1], *[1] * (like.rank - 2)))


def standardize(x: Value, axes: Sequence[int], epsilon: float) -> tuple[Value, Value, Value]:
    """(x - mean) / deviation, the mean, and the deviation."""
    if _stay_in_cache(x, axes):
        mean = mean_over(x, axes)
        centred = subtract(x, mean)
        variance = mean_over(multiply(centred, centred), axes)
    else:
        mean, scatter = statistics.mean_and_scatter(x, axes)
        centred, variance = subtract(x, mean), divide(scatter, product(x.shape[a] for a in axes))
    deviation = sqrt(add(variance, epsilon))
    return divide(centred, deviation), mean, deviation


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
    training_mode: int = 0,
) -> Value:
    if training_mode or not spatial:
        raise UnsupportedError("only inference with one statistic per channel has a GPU kernel")
    # The host folds the statistics, which would underflow in float16.
    scale, bias, mean, variance = (
        per_channel(cast(vector, to=FLOAT32) if vector.dtype == FLOAT16 else vector, x)
        for vector in (scale, bias, mean, variance)
    )
    gain = divide(scale, sqrt(add(variance, epsilon)))
    return add(subtract(bias, multiply(mean, gain)), multiply(gain, x))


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
