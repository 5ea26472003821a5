"""Matrix products, convolution and attention. All but `matmul` follow `torch.nn.functional`."""

import math

from mnnrt.core.arguments import as_integers, as_number
from mnnrt.core.dtypes import BOOL, FLOAT32, INT32
from mnnrt.core.errors import InputError, UnsupportedError
from mnnrt.core.sizes import Shape, equal, pin
from mnnrt.functional.calls import as_tensor, call
from mnnrt.functional.layouts import is_nhwc
from mnnrt.functional.sliding import Extents, Padding, Sliding
from mnnrt.graph.values import Value
from mnnrt.ops import linear as products
from mnnrt.ops.arithmetic import add, at_most, both, logical_not, multiply, where
from mnnrt.ops.building import broadcast_to, describe, reshape
from mnnrt.ops.casts import as_floats, cast, promoted
from mnnrt.ops.convolution import convolve
from mnnrt.ops.normalization import softmax
from mnnrt.ops.reductions import max_over
from mnnrt.ops.shapes import positions_along, squeeze, unsqueeze
from mnnrt.ops.windows import channels_first, channels_last
from mnnrt.tensor import Operand, Tensor

__all__ = ["conv1d", "conv2d", "conv3d", "linear", "matmul", "scaled_dot_product_attention"]


def matmul(x1: Operand, x2: Operand, /) -> Tensor:
    """The matrix product. Leading axes broadcast, and a vector counts as in NumPy."""
    return call("matmul", _matmul, x1, x2)


def linear(input: Operand, weight: Operand, bias: Operand | None = None) -> Tensor:
    """`input @ weight.T + bias`."""
    return call("linear", _linear, input, weight, *_optional(bias))


def conv2d(
    input: Operand,
    weight: Operand,
    bias: Operand | None = None,
    stride: Extents = 1,
    padding: Padding = 0,
    dilation: Extents = 1,
    groups: int = 1,
) -> Tensor:
    """Cross-correlate images with filters.

    Args:
        input: [N, C, H, W] or [C, H, W], with the channels last if it is an NHWC Tensor. That is
            the faster layout, and the result then has it too.
        weight: [filters, C / groups, height, width].
        bias: One number for each filter.
        stride: One number for all axes or one for each, as are the next two.
        padding: On both sides; or "valid" for none; or "same" for ceil(size / stride) windows.
        dilation: The distance between a window's elements.
        groups: Each filter reads only the channels of its group.
    """
    return _call_convolution(2, input, weight, bias, stride, padding, dilation, groups)


def conv1d(
    input: Operand,
    weight: Operand,
    bias: Operand | None = None,
    stride: Extents = 1,
    padding: Padding = 0,
    dilation: Extents = 1,
    groups: int = 1,
) -> Tensor:
    """As `conv2d`, along one axis."""
    return _call_convolution(1, input, weight, bias, stride, padding, dilation, groups)


def conv3d(
    input: Operand,
    weight: Operand,
    bias: Operand | None = None,
    stride: Extents = 1,
    padding: Padding = 0,
    dilation: Extents = 1,
    groups: int = 1,
) -> Tensor:
    """As `conv2d`, along three axes."""
    return _call_convolution(3, input, weight, bias, stride, padding, dilation, groups)


def scaled_dot_product_attention(
    query: Operand,
    key: Operand,
    value: Operand,
    attn_mask: Operand | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> Tensor:
    """softmax(query @ key.mT * scale + mask) @ value.

    Args:
        query: [..., heads, queries, depth].
        key: [..., heads, keys, depth].
        value: [..., heads, keys, width].
        attn_mask: Floats to add to the scores, or booleans that are true where a key takes part.
            A query with no key gets zeros.
        dropout_p: Must be 0.
        is_causal: A query sees no key at a later position.
        scale: By default 1 / sqrt(depth).
        enable_gqa: Keys and values have fewer heads, each shared by neighbouring query heads.
    """
    name = "scaled_dot_product_attention"
    if dropout_p:
        raise UnsupportedError(f"{name}: there is no dropout")
    operands = (query, key, value, *_optional(attn_mask))
    scale = None if scale is None else as_number(scale, "scale")
    causal, grouped = bool(is_causal), bool(enable_gqa)
    return call(name, _attend, *operands, causal=causal, scale=scale, grouped=grouped)


def _optional(operand: Operand | None) -> tuple[Operand, ...]:
    return () if operand is None else (operand,)


def _matmul(a: Value, b: Value) -> Value:
    return products.matmul(*promoted(a, b))


def _linear(*values: Value) -> Value:
    x, weight, *bias = as_floats(*values)
    if weight.rank > 2:
        raise ValueError(f"the weight {describe(weight.shape)} must be a matrix")
    y = products.matmul(x, products.transposed(weight))
    return add(y, broadcast_to(bias[0], y.shape)) if bias else y


def _call_convolution(
    rank: int,
    x: Operand,
    weight: Operand,
    bias: Operand | None,
    stride: Extents,
    padding: Padding,
    dilation: Extents,
    groups: int,
) -> Tensor:
    name = f"conv{rank}d"
    (groups,) = as_integers(groups, "groups", 1)
    if not groups:
        raise InputError(f"{name}: groups cannot be zero")
    sliding = Sliding.of(rank, 1, stride, padding, dilation, False)
    weight = as_tensor(weight).to_layout("NCHW") if is_nhwc(weight) else weight
    operands = (x, weight, *_optional(bias))
    return call(name, _convolve, *operands, sliding=sliding, groups=groups, last=is_nhwc(x))


def _convolve(*values: Value, sliding: Sliding, groups: int, last: bool) -> Value:
    x, weight, *bias = as_floats(*values)
    rank = len(sliding.strides) + 2
    if x.rank not in (rank, rank - 1) or weight.rank != rank:
        raise ValueError(f"cannot convolve {describe(x.shape)} with {describe(weight.shape)}")
    images = x if x.rank == rank else unsqueeze(x, [0])
    y = convolve(
        channels_first(images) if last else images,
        weight,
        *bias,
        auto_pad=sliding.auto_pad,
        dilations=sliding.dilations,
        group=groups,
        pads=sliding.pads,
        strides=sliding.strides,
    )
    y = channels_last(y) if last else y
    return y if x.rank == rank else squeeze(y, [0])


def _attend(
    q: Value, k: Value, v: Value, *mask: Value, causal: bool, scale: float | None, grouped: bool
) -> Value:
    q, k, v = as_floats(q, k, v)
    if min(q.rank, k.rank, v.rank) < 2 + grouped:
        raise ValueError(f"{' and '.join(describe(x.shape) for x in (q, k, v))} have too few axes")
    # The fused kernel is made for one head size.
    q, k, v = (x.seen_as(x.view.slice(x.rank - 1, 0, pin(x.shape[-1]))) for x in (q, k, v))
    heads = q.shape[:-2]
    if grouped:
        shared = pin(k.shape[-3])
        if not shared or not equal(q.shape[-3] % shared, 0):
            raise ValueError(f"the heads of {describe(q.shape)} do not make {shared} groups")
        split = (*heads[:-1], shared, pin(heads[-1]) // shared)
        q, k, v = reshape(q, (*split, *q.shape[-2:])), unsqueeze(k, [-3]), unsqueeze(v, [-3])
    scale = 1 / math.sqrt(pin(q.shape[-1]) or 1) if scale is None else scale
    scores = multiply(products.matmul(q, products.transposed(k)), scale)
    if causal:
        scores = where(_not_later(scores.shape), scores, -math.inf)
    masks = [_by_group(each, split[-2:]) if grouped and each.rank > 2 else each for each in mask]
    for each in (broadcast_to(each, scores.shape) for each in masks):
        boolean = each.dtype == BOOL
        scores = where(each, scores, -math.inf) if boolean else add(cast(each, to=FLOAT32), scores)
    y = products.matmul(softmax(scores, [scores.rank - 1]), v)
    for each in masks:
        y = where(_sees_a_key(each, scores.shape, causal), y, 0)
    return reshape(y, (*y.shape[:-4], heads[-1], *y.shape[-2:])) if grouped else y


def _not_later(scores: Shape) -> Value:
    row, column = (positions_along(scores, len(scores) - back, INT32) for back in (2, 1))
    return at_most(column, row)


def _sees_a_key(mask: Value, scores: Shape, causal: bool) -> Value:
    """For each query. Zeroing every NaN instead would also hide those that came in."""
    seen = mask if mask.dtype == BOOL else logical_not(at_most(cast(mask, to=FLOAT32), -math.inf))
    seen = both(seen, _not_later(scores[-2:])) if causal else seen
    return max_over(seen, range(seen.rank)[-1:])


def _by_group(mask: Value, groups: Shape) -> Value:
    """With its axis of heads split as the queries' is."""
    heads = (1, 1) if equal(mask.shape[-3], 1) else groups
    return reshape(mask, (*mask.shape[:-3], *heads, *mask.shape[-2:]))
