import numpy as np
from hypothesis import strategies as st

from tests import references
from tests.operators.cases import Case, arrays, case, tensors
from tests.operators.layers import windows
from tests.operators.spatial import each_axis, spread
from tests.operators.transformers import answered_by
from tests.support import onnxruntime_session

channel_counts = st.sampled_from([4, 3, 8, 1])


@case("GridSample")
def _(draw, operator):
    rank, opset = draw(st.sampled_from([(2, 20), (2, 16), (3, 20)]))
    mode = draw(st.sampled_from(["linear", "nearest", "cubic"][: 5 - rank]))
    images = draw(st.integers(1, 2))
    x = draw(arrays((images, draw(channel_counts), *draw(each_axis(rank, 2, 7)))))
    grid = draw(arrays((images, *draw(each_axis(rank, 1, 5)), rank))) / 2
    attributes = {
        "mode": f"bi{mode}" if opset == 16 and mode != "nearest" else mode,
        "padding_mode": draw(st.sampled_from(["zeros", "border", "reflection"])),
        "align_corners": draw(st.integers(0, 1)),
    }
    return answered_by(onnxruntime_session, operator, [x, grid], attributes, opset=opset)


@case("RoiAlign", "MaxRoiPool")
def _(draw, operator):
    x = draw(arrays((2, draw(channel_counts), *draw(each_axis(2, 1, 12)))))
    count, bins = draw(st.integers(1, 5)), draw(each_axis(2, 1, 4))
    # Regions reach past the image, some of them far.
    starts = 3 * draw(arrays((count, 2)))
    rois = np.hstack([starts, starts + draw(arrays((count, 2))) ** 2 * 4])
    images = np.int64(draw(arrays((count,), np.bool_)))
    attributes = {"spatial_scale": draw(st.sampled_from([1.0, 0.5]))}
    if operator == "MaxRoiPool":
        inputs = [x, np.float32(np.column_stack([images, rois]))]
        attributes["pooled_shape"] = bins
        return answered_by(onnxruntime_session, operator, inputs, attributes)
    attributes |= {
        "mode": draw(st.sampled_from(["avg", "max"])),
        "output_height": bins[0],
        "output_width": bins[1],
        "sampling_ratio": draw(st.sampled_from([0, 2, 1])),
    }
    opset = draw(st.sampled_from([16, 10]))
    return answered_by(onnxruntime_session, operator, [x, rois, images], attributes, opset=opset)


@st.composite
def padded_windows(draw, ranks=(1, 2, 3)):
    """The input's sizes, the window's attributes, and the output's sizes."""
    sizes, window = draw(windows().filter(lambda pair: "pads" in pair[1] and len(pair[0]) in ranks))
    return sizes, window, [axis[2] for axis in references.window_geometry(sizes, **window)]


@case("DeformConv")
def _(draw, operator):
    sizes, window, positions = draw(padded_windows([2]))
    group, offset_group, channels = draw(
        st.sampled_from([(1, 1, 4), (2, 1, 2), (1, 2, 8), (3, 2, 6)])
    )
    images, taps = draw(st.integers(1, 2)), offset_group * np.prod(window["kernel_shape"])
    inputs = [
        draw(arrays((images, channels, *sizes))),
        draw(arrays((2 * group, channels // group, *window["kernel_shape"]))),
        draw(arrays((images, 2 * taps, *positions))),
        draw(st.none() | arrays((2 * group,))),
        draw(st.none() | arrays((images, taps, *positions))),
    ]
    attributes = {**window, "group": group, "offset_group": offset_group}
    return answered_by(onnxruntime_session, operator, inputs, attributes, opset=22)


@case("Col2Im")
def _(draw, operator):
    sizes, window, positions = draw(padded_windows())
    taps, (before, after) = window.pop("kernel_shape"), np.reshape(window["pads"], (2, -1))
    patches = draw(arrays((draw(st.integers(1, 2)), draw(channel_counts), *taps, *positions)))
    padded = spread(patches, window["strides"], window["dilations"], before + sizes + after)
    expected = np.float32(padded[..., *map(slice, before, before + sizes)])
    x = patches.reshape(len(patches), -1, np.prod(positions))
    return Case([x, sizes, list(taps)], [expected], window)


@case("LpPool", "GlobalLpPool")
def _(draw, operator):
    (sizes, window), p = draw(windows()), draw(st.sampled_from([2, 1, 3, 5]))
    x = draw(arrays((draw(st.integers(1, 2)), draw(channel_counts), *sizes)))
    powers = np.abs(x.astype(float)) ** p
    if operator == "GlobalLpPool":
        totals, window = powers.sum(tuple(range(2, x.ndim)), keepdims=True), {}
    else:
        window["ceil_mode"] = draw(st.integers(0, "pads" in window))
        totals = references.taps(powers, 0, 0, **window).sum(0)
    return Case([x], [np.float32(totals ** (1 / p))], {**window, "p": p})


@case("LRN")
def _(draw, operator):
    x, size = draw(tensors(min_rank=3, empty=False)), draw(st.integers(1, 6))
    totals = [
        (x[:, max(channel - (size - 1) // 2, 0) : channel + size // 2 + 1] ** 2).sum(1)
        for channel in range(x.shape[1])
    ]
    expected = x / (2 + 0.5 / size * np.stack(totals, 1)) ** 0.625
    return Case([x], [expected], {"size": size, "alpha": 0.5, "beta": 0.625, "bias": 2.0})
