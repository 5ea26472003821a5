import itertools

import numpy as np
from hypothesis import assume
from hypothesis import strategies as st

from tests.operators.cases import EVERY_TYPE, Case, arrays, axis_sets, case, tensors


def each_axis(rank, low, high):
    return st.lists(st.integers(low, high), min_size=rank, max_size=rank)


@case("Pad")
def _(draw, operator):
    mode = draw(st.sampled_from(["constant", "reflect", "edge", "wrap"]))
    x = draw(tensors(EVERY_TYPE, min_rank=1, empty=mode == "constant"))
    axes = draw(st.none() | axis_sets(x.ndim))
    chosen = range(x.ndim) if axes is None else axes
    widths, kept = np.zeros((x.ndim, 2), int), [slice(None)] * x.ndim
    for axis in chosen:
        widths[axis] = draw(each_axis(2, -(max(x.shape[axis] - 1, 0) // 2), 6))
        start, cut = np.maximum(-widths[axis], 0)
        kept[axis] = slice(start, x.shape[axis] - cut)
    value = draw(st.none() | arrays((), x.dtype)) if mode == "constant" else None
    options = {} if value is None else {"constant_values": value}
    expected = [np.pad(x[*kept], np.maximum(widths, 0), mode, **options)]
    pads = widths[list(chosen)].T.ravel().tolist()
    if axes is None and x.dtype == np.float32 and draw(st.booleans()):
        return Case([x], expected, {"mode": mode, "pads": pads, "value": float(value or 0)}, 10)
    return Case([x, pads, value, axes], expected, {"mode": mode})


@case("DepthToSpace", "SpaceToDepth")
def _(draw, operator):
    block, mode = draw(st.sampled_from([2, 3, 1])), draw(st.sampled_from(["DCR", "CRD"]))
    images, depth, height, width = draw(each_axis(4, 1, 4))
    dtype = draw(st.sampled_from(EVERY_TYPE))
    wide = draw(arrays((images, depth, height * block, width * block), dtype))
    phases = [wide[..., y::block, x::block] for y, x in np.ndindex(block, block)]
    deep = np.stack(phases, 1 if mode == "DCR" else 2).reshape(images, -1, height, width)
    x, expected = (deep, wide) if operator == "DepthToSpace" else (wide, deep)
    return Case([x], [expected], {"blocksize": block, "mode": mode}, 28)


def spread(patches, strides, dilations, shape):
    """Add [image, channel, *taps, *positions] into the pixels that each tap falls on."""
    rank = len(strides)
    result = np.zeros((*patches.shape[:2], *shape))
    for tap in itertools.product(*map(range, patches.shape[2 : 2 + rank])):
        places = zip(tap, dilations, strides, patches.shape[2 + rank :])
        pixels = (slice(t * d, t * d + (n - 1) * s + 1, s) for t, d, s, n in places)
        result[..., *pixels] += patches[:, :, *tap]
    return result


@case("ConvTranspose")
def _(draw, operator):
    rank = draw(st.sampled_from([2, 1, 3]))
    sizes, taps, strides, dilations = (np.array(draw(each_axis(rank, 1, n))) for n in (5, 4, 3, 2))
    extra = np.array([draw(st.integers(0, stride - 1)) for stride in strides])
    group, depth, filters = draw(st.sampled_from([(1, 8, 4), (1, 3, 5), (4, 1, 1), (2, 4, 3)]))
    x = draw(arrays((draw(st.integers(1, 2)), group * depth, *sizes)))
    weights = draw(arrays((group * depth, filters, *taps)))
    bias = draw(st.none() | arrays((group * filters,)))
    whole = (sizes - 1) * strides + (taps - 1) * dilations + 1 + extra
    attributes = {"strides": strides, "dilations": dilations, "output_padding": extra}
    before, after = (np.array(draw(each_axis(rank, 0, 3))) for _ in range(2))
    output = whole - before - after
    padding = draw(st.sampled_from(["pads", "pads", "output_shape", "SAME_UPPER", "SAME_LOWER"]))
    if padding == "pads":
        attributes["pads"] = np.concatenate([before, after])
    else:
        output = output if padding == "output_shape" else sizes * strides
        attributes |= {padding: output} if padding == "output_shape" else {"auto_pad": padding}
        before = (np.maximum(whole - output, 0) + (padding != "SAME_UPPER")) // 2
    assume(output.min() > 0)
    patches = np.einsum(
        "ngcp,gcft->ngftp",
        x.reshape(len(x), group, depth, -1).astype(float),
        weights.reshape(group, depth, filters, -1),
    ).reshape(len(x), -1, *taps, *sizes)
    expected = spread(patches, strides, dilations, whole + strides)
    expected = expected[..., *map(slice, before, before + output)]
    expected += 0 if bias is None else bias.reshape(-1, *[1] * rank)
    return Case([x, weights, bias], [np.float32(expected)], {**attributes, "group": group})
