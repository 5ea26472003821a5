"""Scales are powers of two, so that every result is exact and ties are frequent."""

import numpy as np
from hypothesis import strategies as st

from tests import references
from tests.operators.cases import Case, arrays, axes_of, case, shapes, tensors
from tests.operators.microsoft import by_onnxruntime, microsoft

code_types = st.sampled_from([np.uint8, np.int8])
# Past 258 the sums are integers, and before it floats.
depths = st.sampled_from([5, 300, 32, 1027])
extents = st.sampled_from([1, 4, 7, 33])


def scales(shape=(), shift=0):
    return arrays(shape, np.uint8).map(
        lambda x: np.asarray(2.0 ** (x % 3 - 3.0 + shift), np.float32)
    )


def to_codes(x, zero):
    limits = np.iinfo(zero.dtype)
    return np.asarray(np.clip(np.rint(x) + zero, limits.min, limits.max)).astype(zero.dtype)


@st.composite
def parameters(draw, x, dtype, blocks=True):
    """A scale and a zero, both again in the shape of `x`, and the attributes."""
    form = draw(st.sampled_from(["axis", "tensor", *["block"] * blocks])) if x.ndim else "tensor"
    axis = draw(axes_of(x)) % x.ndim if x.ndim else 0
    block = draw(st.sampled_from([2, 4, 3])) if form == "block" else None
    shape = {"tensor": (), "axis": x.shape[axis : axis + 1]}.get(form)
    if block:
        shape = (*x.shape[:axis], -(-x.shape[axis] // block), *x.shape[axis + 1 :])
    pair = [draw(scales(shape)), draw(arrays(shape, dtype))]
    if block:
        spread = [each.take(np.arange(x.shape[axis]) // block, axis) for each in pair]
    else:
        spread = [
            each.reshape(each.shape + (1,) * (x.ndim - 1 - axis) * each.ndim) for each in pair
        ]
    return pair, spread, {"axis": axis, "block_size": block}


@case("QuantizeLinear", "com.microsoft.QuantizeLinear")
def _(draw, operator):
    x = np.rint(draw(tensors(empty=False)) * 64) / 16
    dtype = draw(st.sampled_from([np.uint8, np.int8, np.uint16, np.int16]))
    pair, (scale, zero), attributes = draw(parameters(x, dtype, "." not in operator))
    return Case([x, *pair], [to_codes(x / scale, zero)], attributes)


@case("DequantizeLinear", "com.microsoft.DequantizeLinear")
def _(draw, operator):
    x = draw(tensors([np.uint8, np.int8, np.uint16, np.int16], empty=False))
    pair, (scale, zero), attributes = draw(parameters(x, x.dtype, "." not in operator))
    return Case([x, *pair], [np.float32((x.astype(float) - zero) * scale)], attributes)


@case("DynamicQuantizeLinear")
def _(draw, operator):
    x = draw(tensors(empty=False))
    x = np.asarray(draw(st.sampled_from([x, np.abs(x), -np.abs(x), 0 * x])))
    return by_onnxruntime(operator, [x], {}, 3)


@st.composite
def products(draw):
    """Two matrices of codes, their zeros, and the exact product."""
    rows, depth, columns = draw(extents), draw(depths), draw(extents)
    a = draw(arrays((*draw(shapes(max_rank=1, empty=False)), rows, depth), draw(code_types)))
    b = draw(arrays((depth, columns), draw(code_types)))
    a_zero, b_zero = (
        draw(arrays((), a.dtype)),
        draw(arrays(draw(st.sampled_from([(), columns])), b.dtype)),
    )
    return a, b, a_zero, b_zero, (np.int64(a) - a_zero) @ (np.int64(b) - b_zero)


@case("MatMulInteger")
def _(draw, operator):
    *inputs, sums = draw(products())
    return Case(inputs, [np.int32(sums)])


@case("QLinearMatMul", "com.microsoft.QGemm", "com.microsoft.MatMulIntegerToFloat")
def _(draw, operator):
    a, b, a_zero, b_zero, sums = draw(products())
    a_scale, b_scale, scale = draw(scales()), draw(scales(b_zero.shape)), draw(scales(shift=8))
    zero, real = draw(arrays((), a.dtype)), np.float32(sums) * a_scale * b_scale
    if "ToFloat" in operator:
        bias = draw(arrays(b.shape[1]))
        return Case([a, b, a_scale, b_scale, a_zero, b_zero, bias], [real + bias])
    inputs = [a, a_scale, a_zero, b, b_scale, b_zero]
    if operator == "QLinearMatMul":
        return Case([*inputs, scale, zero], [to_codes(real / scale, zero)])
    bias = draw(arrays(b.shape[1], np.int16)).astype(np.int32)
    inputs[0], inputs[3] = a.reshape(-1, a.shape[-1]), b.T
    real = np.float32(sums.reshape(-1, b.shape[1]) + bias) * a_scale * b_scale / 2
    attributes = {"transB": 1, "alpha": 0.5}
    if draw(st.booleans()):
        return Case([*inputs, bias], [real], attributes)
    return Case([*inputs, bias, scale, zero], [to_codes(real / scale, zero)], attributes)


@microsoft("DynamicQuantizeMatMul")
def _(draw, operator):
    a, b, _, b_zero, _ = draw(products())
    x, b_scale = draw(arrays(a.shape)), draw(scales(b_zero.shape))
    a, a_scale, a_zero = by_onnxruntime("DynamicQuantizeLinear", [x], {}, 3).expected
    sums = (np.int64(a) - a_zero) @ (np.int64(b) - b_zero)
    return Case([x, b, b_scale, b_zero], [np.float32(sums * a_scale * b_scale)])


@case("ConvInteger", "QLinearConv")
def _(draw, operator):
    group, depth = draw(st.sampled_from([(1, 3), (1, 32), (4, 1), (2, 30)]))
    side, filters = draw(st.sampled_from([3, 1])), group * draw(st.sampled_from([1, 5]))
    x = draw(arrays((2, group * depth, 5, 6), draw(code_types)))
    weights = draw(arrays((filters, depth, side, side), draw(code_types)))
    x_zero = draw(arrays((), x.dtype))
    w_zero = draw(arrays(draw(st.sampled_from([(), filters])), weights.dtype))
    window = {
        "kernel_shape": [side] * 2,
        "strides": [1, 2],
        "dilations": [1, 1],
        "pads": [1, 0, 1, 1],
        "group": group,
    }
    centred = np.float64(weights) - w_zero.reshape(-1, 1, 1, 1)
    sums = references.convolve(np.float64(x) - x_zero, centred, **window)
    if operator == "ConvInteger":
        return Case([x, weights, x_zero, w_zero], [np.int32(sums)], window)
    x_scale, w_scale, scale = draw(scales()), draw(scales(w_zero.shape)), draw(scales(shift=7))
    zero, bias = draw(arrays((), x.dtype)), np.int32(draw(arrays(filters, np.int16)))
    real = np.float32(sums + bias.reshape(-1, 1, 1)) * x_scale * w_scale.reshape(-1, 1, 1)
    inputs = [x, x_scale, x_zero, weights, w_scale, w_zero, scale, zero, bias]
    return Case(inputs, [to_codes(real / scale, zero)], window)


@microsoft("MatMulNBits")
def _(draw, operator):
    bits, block = draw(st.sampled_from([4, 8, 2])), draw(st.sampled_from([16, 32]))
    depth, columns = draw(st.sampled_from([96, 32, 40])), draw(extents)
    blocks = -(-depth // block)
    zeros = arrays(columns * -(-blocks * bits // 8), np.uint8) | st.none()
    inputs = [
        draw(arrays((2, draw(extents), depth))),
        draw(arrays((columns, blocks, block * bits // 8), np.uint8)),
        draw(arrays(columns * blocks)),
        draw(zeros | arrays(columns * blocks) if bits == 4 else zeros),
        None,
        draw(arrays(columns) | st.none()),
    ]
    return by_onnxruntime(
        operator, inputs, {"K": depth, "N": columns, "bits": bits, "block_size": block}
    )


FUNCTIONS = {
    "Add": (2, np.add, {}),
    "Mul": (2, np.multiply, {}),
    "Sigmoid": (1, lambda x: 1 / (1 + np.exp(-x)), {}),
    "LeakyRelu": (1, lambda x: np.where(x < 0, x / 4, x), {"alpha": 0.25}),
    "Softmax": (1, references.softmax, {"axis": -1, "opset": 13}),
    "GlobalAveragePool": (1, lambda x: x.mean((1, 2), keepdims=True), {"channels_last": 1}),
    "AveragePool": (1, lambda x: (x[:, :, 1:] + x[:, :, :-1]) / 2, {"kernel_shape": [2, 1]}),
    "Concat": (3, lambda *parts: np.concatenate(parts, 1), {"axis": 1}),
    "Where": (2, lambda a, b: np.where(np.arange(a.shape[-1]) % 2, a, b), {}),
}


@microsoft(*(f"QLinear{name}" for name in FUNCTIONS))
def _(draw, operator):
    name, dtype = operator.partition("QLinear")[2], draw(code_types)
    count, function, attributes = FUNCTIONS[name]
    shape = (2, 4, 2, draw(extents))
    triples = [
        [draw(arrays(shape, dtype)), draw(scales()), draw(arrays((), dtype))] for _ in range(count)
    ]
    result = [
        draw(scales(shift=-4 if name in ("Sigmoid", "Softmax") else 0)),
        draw(arrays((), dtype)),
    ]
    real = function(*((x.astype(float) - zero) * scale for x, scale, zero in triples))
    inputs = [each for triple in triples for each in triple]
    inputs = [*result, *inputs] if name == "Concat" else [*inputs, *result]
    inputs = [np.arange(shape[-1]) % 2 == 1] * (name == "Where") + inputs
    return Case(inputs, [to_codes(real / result[0], result[1])], attributes)


@microsoft("GatherBlockQuantized")
def _(draw, operator):
    bits, blocks = draw(st.sampled_from([4, 8])), draw(st.integers(1, 3))
    table = draw(arrays((9, blocks * 2 * bits), np.uint8))
    indices = draw(tensors([np.int64], min_rank=1, max_rank=2, empty=False)) % 9
    zeros = draw(arrays((9, -(-blocks * bits // 8)), np.uint8) | st.none())
    inputs = [table, indices, draw(arrays((9, blocks))), zeros]
    return by_onnxruntime(operator, inputs, {"bits": bits, "block_size": 16})


@microsoft("QAttention")
def _(draw, operator):
    length, (x_zero, w_zero) = draw(extents), (draw(arrays((), np.uint8)) for _ in range(2))
    x, weights = draw(arrays((2, length, 8), np.uint8)), draw(arrays((8, 24), np.uint8))
    ends = draw(st.none() | st.just(np.int32([length, 1])))
    factors = [draw(scales(shift=-6)) for _ in range(2)]
    inputs = [x, weights, draw(arrays(24)), *factors, ends, x_zero, w_zero]
    return by_onnxruntime(
        operator, inputs, {"num_heads": 2, "unidirectional": draw(st.integers(0, 1))}
    )


@microsoft("DynamicQuantizeLSTM")
def _(draw, operator):
    ways, x = draw(st.integers(1, 2)), draw(arrays((3, 2, 5)))
    shape = draw(st.sampled_from([(ways,), (ways, 16)]))
    codes = [draw(arrays((ways, depth, 16), np.int8)) for depth in (5, 4)]
    pairs = [[draw(scales(shape, shift=-6)), draw(arrays(shape, np.int8))] for _ in codes]
    real = [
        ((np.float32(each) - zero.reshape(ways, 1, -1)) * scale.reshape(ways, 1, -1)).mT.copy()
        for each, (scale, zero) in zip(codes, pairs)
    ]
    attributes = {"hidden_size": 4, "direction": ["forward", "bidirectional"][ways - 1]}
    expected = by_onnxruntime("LSTM", [x, *real], attributes, 3).expected
    return Case([x, *codes, *[None] * 5, *pairs[0], *pairs[1]], expected, attributes)
