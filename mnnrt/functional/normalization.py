"""Normalisations, with the arguments of `torch.nn.functional`."""

from collections.abc import Callable, Hashable, Sequence

from mnnrt.core.arguments import as_integers, as_number
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.sizes import Shape, equal, pin, product
from mnnrt.functional.calls import call
from mnnrt.functional.layouts import is_nhwc
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import add, divide, multiply, sqrt, subtract
from mnnrt.ops.building import broadcast_to, describe, reshape, same_shape
from mnnrt.ops.casts import as_floats
from mnnrt.ops.normalization import root_mean_square, standardize
from mnnrt.ops.windows import channels_first, channels_last
from mnnrt.tensor import Operand, Tensor

__all__ = ["batch_norm", "group_norm", "layer_norm", "rms_norm"]

_FLOAT32_EPSILON = 2.0**-23


def layer_norm(
    input: Operand,
    normalized_shape: int | Sequence[int],
    weight: Operand | None = None,
    bias: Operand | None = None,
    eps: float = 1e-5,
) -> Tensor:
    """Standardise over the last axes, which have `normalized_shape`, then scale and shift."""
    shape, eps = as_integers(normalized_shape, "normalized_shape"), as_number(eps, "eps")
    return _call("layer_norm", _trailing, input, weight, bias, shape=shape, eps=eps, centre=True)


def rms_norm(
    input: Operand,
    normalized_shape: int | Sequence[int],
    weight: Operand | None = None,
    eps: float | None = None,
) -> Tensor:
    """As `layer_norm`, with no mean taken off. `eps` is by default that of float32."""
    shape = as_integers(normalized_shape, "normalized_shape")
    eps = _FLOAT32_EPSILON if eps is None else as_number(eps, "eps")
    return _call("rms_norm", _trailing, input, weight, None, shape=shape, eps=eps, centre=False)


def group_norm(
    input: Operand,
    num_groups: int,
    weight: Operand | None = None,
    bias: Operand | None = None,
    eps: float = 1e-5,
) -> Tensor:
    """Standardise each image's groups of channels, then scale and shift each channel."""
    (groups,), eps = as_integers(num_groups, "num_groups", 1), as_number(eps, "eps")
    last = is_nhwc(input)
    return _call("group_norm", _groups, input, weight, bias, groups=groups, eps=eps, last=last)


def batch_norm(
    input: Operand,
    running_mean: Operand,
    running_var: Operand,
    weight: Operand | None = None,
    bias: Operand | None = None,
    training: bool = False,
    momentum: float = 0.1,
    eps: float = 1e-5,
) -> Tensor:
    """Standardise each channel by the given statistics, then scale and shift it."""
    if training:
        raise UnsupportedError("batch_norm: training would have to change its statistics in place")
    statistics, eps = (running_mean, running_var), as_number(eps, "eps")
    last = is_nhwc(input)
    return _call("batch_norm", _batch, input, weight, bias, *statistics, eps=eps, last=last)


def _call(
    name: str,
    norm: Callable[..., Value],
    x: Operand,
    weight: Operand | None,
    bias: Operand | None,
    *statistics: Operand,
    **options: Hashable,
) -> Tensor:
    affine = [operand for operand in (weight, bias) if operand is not None]
    given = (weight is not None, bias is not None)
    return call(name, _normalize, x, *affine, *statistics, norm=norm, given=given, **options)


def _normalize(
    *values: Value, norm: Callable[..., Value], given: tuple[bool, bool], **options: Hashable
) -> Value:
    x, *rest = as_floats(*values)
    weight, bias = (rest.pop(0) if present else None for present in given)
    return norm(x, weight, bias, *rest, **options)


def _affine(x: Value, weight: Value | None, bias: Value | None) -> Value:
    x = x if weight is None else multiply(x, weight)
    return x if bias is None else add(x, bias)


def _check(shape: Shape, wanted: Shape, *parameters: Value | None) -> None:
    for given in (shape, *(value.shape for value in parameters if value)):
        if not same_shape(given, wanted):
            raise ValueError(f"the shape {describe(given)} must be {describe(wanted)}")


def _trailing(
    x: Value, weight: Value | None, bias: Value | None, shape: Shape, eps: float, centre: bool
) -> Value:
    axes = range(max(x.rank - len(shape), 0), x.rank)
    _check(x.shape[axes.start :], shape, weight, bias)
    if centre:
        return _affine(standardize(x, axes, eps)[0], weight, bias)
    return _affine(divide(x, root_mean_square(x, axes, eps)), weight, bias)


def _images(x: Value, last: bool, *parameters: Value | None) -> Value:
    if x.rank < 2:
        raise ValueError(f"the shape {describe(x.shape)} has no channels")
    x = channels_first(x) if last else x
    _check(x.shape[1:2], x.shape[1:2], *parameters)
    return x


def _groups(
    x: Value, weight: Value | None, bias: Value | None, groups: int, eps: float, last: bool
) -> Value:
    x = _images(x, last, weight, bias)
    if not groups or not equal(x.shape[1] % groups, 0):
        raise ValueError(f"the channels of {describe(x.shape)} do not make {groups} groups")
    split = (groups, pin(x.shape[1]) // groups)
    x = x.seen_as(x.view.slice(1, 0, product(split)))
    grouped = reshape(x, (x.shape[0], *split, *x.shape[2:]))
    weight, bias = (v and reshape(v, (*split, *[1] * (x.rank - 2))) for v in (weight, bias))
    y = _affine(standardize(grouped, range(2, grouped.rank), eps)[0], weight, bias)
    return channels_last(reshape(y, x.shape)) if last else reshape(y, x.shape)


def _batch(
    x: Value,
    weight: Value | None,
    bias: Value | None,
    mean: Value,
    variance: Value,
    eps: float,
    last: bool,
) -> Value:
    channels = _images(x, last, weight, bias, mean, variance).shape[1]

    def spread(vector: Value) -> Value:
        """At full size, all the arithmetic is one chain."""
        return broadcast_to(
            reshape(vector, (channels, *[1] * (0 if last else x.rank - 2))), x.shape
        )

    y = divide(subtract(x, spread(mean)), sqrt(add(spread(variance), eps)))
    return _affine(y, weight and spread(weight), bias and spread(bias))
