import numpy as np
from hypothesis import strategies as st

from tests import references
from tests.operators.cases import (
    INTEGERS,
    NUMBERS,
    Case,
    arrays,
    axes_of,
    axis_sets,
    broadcastable,
    case,
    shapes,
    tensors,
)

REDUCTIONS = {
    "ReduceL2": lambda x, **options: np.sqrt(np.sum(x * x, **options)),
    "ReduceMax": np.max,
    "ReduceMean": np.mean,
    "ReduceMin": np.min,
    "ReduceProd": np.prod,
    "ReduceSum": np.sum,
}
lengths = st.sampled_from([33, 4, 1, 16, 7, 70, 0])
images = tensors(min_rank=3, empty=False)


@case(*REDUCTIONS)
def _(draw, operator):
    exact = operator not in ("ReduceL2", "ReduceMean")
    empty = operator in ("ReduceL2", "ReduceProd", "ReduceSum")
    x = draw(tensors([np.float32, *INTEGERS * exact], min_rank=1, empty=empty))
    if x.dtype.kind == "f":
        # Terms of one sign do not cancel, and factors near 1 do not overflow.
        x = np.exp(x / 50) * (-1 if operator == "ReduceMax" else 1)
    axes, keepdims = draw(st.none() | axis_sets(x.ndim)), draw(st.integers(0, 1))
    wide = x.astype(float) if x.dtype.kind == "f" else x
    expected = REDUCTIONS[operator](wide, axis=axes and tuple(axes), keepdims=bool(keepdims))
    if draw(st.booleans()):
        return Case([x], [expected.astype(x.dtype)], {"axes": axes, "keepdims": keepdims}, 11)
    return Case([x, axes], [expected.astype(x.dtype)], {"keepdims": keepdims})


@case("ArgMax", "ArgMin")
def _(draw, operator):
    x = draw(tensors(NUMBERS, min_rank=1, empty=False))
    axis, keepdims, last = draw(axes_of(x)), draw(st.integers(0, 1)), draw(st.integers(0, 1))
    find = np.argmax if operator == "ArgMax" else np.argmin
    found = find(np.flip(x, axis) if last else x, axis, keepdims=bool(keepdims))
    attributes = {"axis": axis, "keepdims": keepdims, "select_last_index": last}
    return Case([x], [x.shape[axis] - 1 - found if last else found], attributes)


@case("CumSum")
def _(draw, operator):
    x = draw(tensors([np.float32, *INTEGERS], min_rank=1))
    axis, exclusive, reverse = draw(axes_of(x)), draw(st.integers(0, 1)), draw(st.integers(0, 1))
    backward = (axis,) * reverse
    expected = np.flip(references.cumsum(np.flip(x, backward), axis, exclusive), backward)
    attributes = {"exclusive": exclusive, "reverse": reverse}
    return Case([x, np.array(axis)], [expected.astype(x.dtype)], attributes)


@case("TopK")
def _(draw, operator):
    x = draw(tensors(NUMBERS, min_rank=1))
    axis, largest = draw(axes_of(x)), draw(st.integers(0, 1))
    k = draw(st.integers(0, x.shape[axis]))
    order = references.argsort(x, axis, largest).take(range(k), axis)
    expected = [np.take_along_axis(x, order, axis), order]
    return Case([x, [k]], expected, {"axis": axis, "largest": largest})


@case("GlobalAveragePool", "GlobalMaxPool")
def _(draw, operator):
    x = draw(images) + 3
    pool = np.max if operator == "GlobalMaxPool" else np.mean
    return Case([x], [pool(x, tuple(range(2, x.ndim)), keepdims=True)])


@case("Softmax", "LogSoftmax")
def _(draw, operator):
    x = draw(tensors(min_rank=1))
    axis, opset = draw(axes_of(x)), draw(st.sampled_from([13, 11]))
    expected = references.softmax(x, axis if opset == 13 else tuple(range(x.ndim)[axis:]))
    expected = np.log(expected) if operator == "LogSoftmax" else expected
    return Case([x], [np.float32(expected)], {"axis": axis}, opset)


@case("LayerNormalization")
def _(draw, operator):
    x = draw(tensors(min_rank=1, empty=False))
    axis = draw(axes_of(x))
    axes = tuple(range(x.ndim)[axis:])
    scale, bias = draw(arrays(x.shape[axis:])), draw(st.none() | arrays(x.shape[axis:]))
    y = references.standardize(x, axes, 0.01) * scale + (0 if bias is None else bias)
    statistics = [x.mean(axes, keepdims=True), 1 / np.sqrt(x.var(axes, keepdims=True) + 0.01)]
    expected = [np.float32(y), *statistics][: draw(st.sampled_from([1, 3]))]
    return Case([x, scale, bias], expected, {"axis": axis, "epsilon": 0.01})


@case("RMSNormalization")
def _(draw, operator):
    x = draw(tensors(min_rank=1, empty=False))
    axis = draw(axes_of(x))
    scale = draw(arrays(draw(broadcastable(x.shape[axis:]))))
    y = x / np.sqrt(np.mean(x * x, tuple(range(x.ndim)[axis:]), keepdims=True) + 0.01) * scale
    return Case([x, scale], [y], {"axis": axis, "epsilon": 0.01}, 23)


@case("InstanceNormalization", "GroupNormalization")
def _(draw, operator):
    x, attributes, opset = draw(images), {"epsilon": 0.01}, 21
    batch, channels = x.shape[:2]
    groups = channels
    if operator == "GroupNormalization":
        groups = draw(st.sampled_from([n for n in (2, 3, 1, channels) if channels % n == 0]))
        attributes["num_groups"], opset = groups, draw(st.sampled_from([21, 18]))
    count = channels if opset == 21 else groups
    scale, bias = draw(arrays(count)), draw(arrays(count))
    y = references.standardize(x.reshape(batch, groups, -1), 2, 0.01).reshape(batch, count, -1)
    y = np.float32(y * scale[:, None] + bias[:, None]).reshape(x.shape)
    return Case([x, scale, bias], [y], attributes, opset)


@case("BatchNormalization")
def _(draw, operator):
    x = draw(images)
    attributes, opset = draw(
        st.sampled_from([({}, 21), ({}, 9), ({"training_mode": 1}, 15), ({"spatial": 0}, 7)])
    )
    shape = x.shape[1:] if "spatial" in attributes else x.shape[1:2]
    scale, bias, *statistics = [draw(arrays(shape)) for _ in range(4)]
    statistics[1] = np.abs(statistics[1])
    used, running = statistics, []
    if "training_mode" in attributes:
        used = [find(x, (0, *range(2, x.ndim)), float) for find in (np.mean, np.var)]
        running = [np.float32(0.75 * old + 0.25 * new) for old, new in zip(statistics, used)]
    gain, shift, mean, variance = (
        each.reshape(*shape, *[1] * (x.ndim - 1 - len(shape))) for each in (scale, bias, *used)
    )
    y = np.float32((x - mean) / np.sqrt(variance + 0.5) * gain + shift)
    attributes = {**attributes, "epsilon": 0.5, "momentum": 0.75}
    return Case([x, scale, bias, *statistics], [y, *running], attributes, opset)


@case("MeanVarianceNormalization")
def _(draw, operator):
    x = draw(tensors(min_rank=4, empty=False))
    axes = draw(st.none() | axis_sets(x.ndim))
    over = {"axis": tuple(axes or (0, 2, 3)), "dtype": float, "keepdims": True}
    y = (x - x.mean(**over)) / (x.std(**over) + 0.1)
    return Case([x], [np.float32(y)], {"axes": axes, "epsilon": 0.1}, 29)


@case("LpNormalization")
def _(draw, operator):
    x = draw(tensors(min_rank=1, empty=False)) * draw(st.sampled_from([1, 1e25, 1e-25, 0]))
    axis, p = draw(axes_of(x)), draw(st.integers(1, 2))
    norm = np.linalg.norm(x.astype(float), p, axis, keepdims=True)
    return Case([x], [np.float32(x / np.where(norm, norm, 1))], {"axis": axis, "p": p})


@case("MatMul")
def _(draw, operator):
    batch, rows, depth, columns = draw(shapes(max_rank=2)), *(draw(lengths) for _ in range(3))
    left = draw(st.sampled_from([(*draw(broadcastable(batch)), rows, depth)] * 3 + [(depth,)]))
    right = draw(st.sampled_from([(*draw(broadcastable(batch)), depth, columns)] * 3 + [(depth,)]))
    a, b = draw(arrays(left)), draw(arrays(right))
    return Case([a, b], [np.float32(a.astype(float) @ b)])


@case("Gemm")
def _(draw, operator):
    rows, depth, columns = (draw(lengths) for _ in range(3))
    a, b = draw(arrays((rows, depth))), draw(arrays((depth, columns)))
    c = draw(st.none() | broadcastable((rows, columns)).flatmap(arrays))
    alpha, beta = (draw(st.sampled_from([1.0, -0.5, 0.0])) for _ in range(2))
    flip_a, flip_b = draw(st.integers(0, 1)), draw(st.integers(0, 1))
    return Case(
        [a.T if flip_a else a, b.T if flip_b else b, c],
        [np.float32(alpha * (a.astype(float) @ b) + (0 if c is None else beta * c))],
        {"alpha": alpha, "beta": beta, "transA": flip_a, "transB": flip_b},
    )


@st.composite
def windows(draw):
    """Spatial sizes, and the attributes of a window that fits them."""
    rank = draw(st.sampled_from([2, 1, 3]))
    taps = [draw(st.sampled_from([3, 1, 2, 5][: 5 - rank])) for _ in range(rank)]
    dilations = [draw(st.integers(1, 2)) for _ in taps]
    window = {
        "kernel_shape": taps,
        "dilations": dilations,
        "strides": [draw(st.integers(1, 3)) for _ in taps],
    }
    padding = draw(st.sampled_from(["pads", "pads", "SAME_UPPER", "SAME_LOWER", "VALID"]))
    if padding == "pads":
        window["pads"] = [draw(st.integers(0, count - 1)) for count in taps * 2]
    else:
        window["auto_pad"] = padding
    sizes = [(t - 1) * d + 1 + draw(st.sampled_from([5, 0, 2])) for t, d in zip(taps, dilations)]
    return sizes, window


@case("Conv")
def _(draw, operator):
    sizes, window = draw(windows())
    group, depth, filters = draw(
        st.sampled_from(
            [
                (1, 8, 12),
                (1, 3, 5),
                (8, 1, 1),
                (3, 1, 2),
                (2, 4, 3),
                (3, 2, 4),
                (1, 9, 1),
                (1, 1, 4),
            ]
        )
    )
    x = draw(arrays((draw(st.integers(1, 2)), group * depth, *sizes)))
    weights = draw(arrays((group * filters, depth, *window["kernel_shape"])))
    bias = draw(st.none() | arrays((group * filters,)))
    expected = references.convolve(x, weights, group, **window)
    expected += 0 if bias is None else bias.reshape(-1, *[1] * len(sizes))
    return Case([x, weights, bias], [np.float32(expected)], {**window, "group": group})


@case("MaxPool", "AveragePool")
def _(draw, operator):
    sizes, window = draw(windows())
    dtype = draw(st.sampled_from([np.float32, np.int8][: 1 + (operator == "MaxPool")]))
    x = draw(arrays((draw(st.integers(1, 2)), draw(st.integers(1, 9)), *sizes), dtype))
    if "pads" in window:
        window["ceil_mode"] = draw(st.integers(0, 1))
    if operator == "MaxPool":
        order = draw(st.integers(0, 1))
        positions = references.max_pool_positions(x, "CF"[order], **window)
        planes = np.arange(0, x.size, x[0, 0].size).reshape(*x.shape[:2], *[1] * len(sizes))
        expected = [references.max_pool(x, **window).astype(dtype), planes + positions]
        return Case([x], expected[: draw(st.integers(1, 2))], {**window, "storage_order": order})
    window["count_include_pad"] = draw(st.integers(0, 1))
    return Case([x], [np.float32(references.average_pool(x, **window))], window)
