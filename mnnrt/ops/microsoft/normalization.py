"""Normalisations with the additions before them."""

from mnnrt.core.dtypes import FLOAT32, INT32
from mnnrt.graph.values import Value
from mnnrt.ops import windows
from mnnrt.ops.arithmetic import biased, divide, equal
from mnnrt.ops.building import axis_index, full
from mnnrt.ops.casts import cast
from mnnrt.ops.indexing import gather, strided_slice
from mnnrt.ops.microsoft.activations import quick_gelu
from mnnrt.ops.normalization import group_norm, layer_norm, per_channel, rms_norm, root_mean_square
from mnnrt.ops.reductions import sum_over
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import squeeze, unsqueeze


@operator("SimplifiedLayerNormalization", outputs=2)
def simplified_layer_norm(
    x: Value, scale: Value, *, axis: int = -1, epsilon: float = 1e-5, stash_type: int = 1
) -> tuple[Value, Value]:
    """onnxruntime puts this one in ONNX's own domain."""
    size = root_mean_square(x, range(axis_index(axis, x.rank), x.rank), epsilon)
    return rms_norm(x, scale, axis=axis, epsilon=epsilon), cast(divide(1, size), to=FLOAT32)


@operator("com.microsoft.SkipLayerNormalization", outputs=4)
def skip_layer_norm(
    x: Value,
    skip: Value,
    scale: Value,
    shift: Value | None = None,
    bias: Value | None = None,
    *,
    epsilon: float = 1e-12,
) -> tuple[Value, ...]:
    total = biased(biased(x, bias), skip)
    return *layer_norm(total, scale, shift, epsilon=epsilon), total


@operator("com.microsoft.SkipSimplifiedLayerNormalization", outputs=4)
def skip_simplified_layer_norm(
    x: Value, skip: Value, scale: Value, bias: Value | None = None, *, epsilon: float = 1e-12
) -> tuple[Value, ...]:
    total = biased(biased(x, bias), skip)
    y, inverse = simplified_layer_norm(total, scale, epsilon=epsilon)
    return y, full(inverse.shape, 0, FLOAT32), inverse, total


@operator("com.microsoft.EmbedLayerNormalization", outputs=3)
def embed_layer_norm(
    tokens: Value,
    segments: Value | None,
    token_table: Value,
    position_table: Value,
    segment_table: Value | None,
    scale: Value,
    shift: Value,
    mask: Value | None = None,
    positions: Value | None = None,
    *,
    epsilon: float = 1e-12,
    mask_index_type: int = 1,
) -> tuple[Value, Value, Value]:
    """The second result is the length of each sequence under the mask."""
    batch, length = tokens.shape
    places = (
        gather(position_table, positions)
        if positions
        else strided_slice(position_table, [0], [length])
    )
    total = biased(gather(token_table, tokens), places)
    if segments and segment_table:
        total = biased(total, gather(segment_table, segments))
    lengths = full([batch], 0, INT32)
    if mask:
        lengths = squeeze(sum_over(cast(equal(mask, 1), to=INT32), [1]), [1])
    return layer_norm(total, scale, shift, epsilon=epsilon)[0], lengths, total


@operator("com.microsoft.GroupNorm")
@operator("com.microsoft.SkipGroupNorm", outputs=2)
def skip_group_norm(
    x: Value,
    scale: Value,
    shift: Value,
    skip: Value | None = None,
    bias: Value | None = None,
    *,
    activation: int,
    channels_last: int = 1,
    epsilon: float = 1e-5,
    groups: int,
) -> tuple[Value, Value]:
    """The activation is SiLU or none. The second result is the sum that was normalised."""
    if channels_last:
        x, skip = windows.channels_first(x), skip and windows.channels_first(skip)
    total = biased(x, bias and per_channel(bias, x))
    total = biased(total, skip and unsqueeze(skip, range(skip.rank, x.rank)))
    y = group_norm(total, scale, shift, epsilon=epsilon, num_groups=groups)
    y = quick_gelu(y, alpha=1) if activation else y
    return (windows.channels_last(y), windows.channels_last(total)) if channels_last else (y, total)
