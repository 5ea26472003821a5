"""Quantized weights stay packed, and models from onnxruntime's quantizer give its results."""

import ml_dtypes
import numpy as np
import onnx
import pytest

import mnnrt
from mnnrt.lowering.tiles import TILES, Tiling
from tests import references
from tests.support import Graph, assert_close, normal, onnxruntime_session, preferring


def codes(shape, dtype):
    limits = ml_dtypes.iinfo(dtype)
    return np.random.default_rng(shape).integers(limits.min, limits.max + 1, shape).astype(dtype)


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, ml_dtypes.int4, ml_dtypes.uint4])
@pytest.mark.parametrize("layer", ["MatMul", "Gemm", "Conv"])
def test_weights_keep_their_bits_on_the_device(layer, dtype, runtime):
    shape, axis = {
        "MatMul": ((2048, 509), 0),
        "Gemm": ((509, 2048), 1),
        "Conv": ((509, 256, 3, 3), 0),
    }[layer]
    block = 64 if layer != "Conv" else None
    blocks = (
        [-(-n // block) if at == axis else n for at, n in enumerate(shape)] if block else shape[:1]
    )
    weights, zero, scale = codes(shape, dtype), codes(tuple(blocks), dtype), normal(*blocks)
    graph = Graph()
    real = graph.DequantizeLinear(weights, scale, zero, axis=axis, block_size=block)
    zero, scale = (
        x.repeat(block, axis) if block else x.reshape(-1, 1, 1, 1) for x in (zero, scale)
    )
    exact = (weights.astype(float) - zero.astype(float)) * scale
    x = normal(3, 2048) if block else normal(1, 256, 4, 3)
    y = getattr(graph, layer)(
        graph.input("x", x.shape), real, transB=1 if layer == "Gemm" else None
    )
    if block:
        expected = x @ (exact.T if axis else exact)
    else:
        expected = references.convolve(
            x, exact, kernel_shape=[3, 3], strides=[1, 1], dilations=[1, 1]
        )
    session = graph.session(y, runtime=runtime)
    assert_close(session.run(None, {"x": x})[0], expected)
    assert runtime.memory().static < weights.size * (ml_dtypes.iinfo(dtype).bits + 1.2) / 8


@pytest.mark.parametrize("scales", [(), (512,), (8, 512)], ids=["tensor", "column", "block"])
def test_sibling_matmuls_merge_and_stay_packed(scales, runtime):
    graph, x = Graph(), normal(5, 256)
    graph.input("x", x.shape)
    options = {"axis": 0, "block_size": 32} if len(scales) == 2 else {}
    weights = codes((3, 256, 512), np.int8)
    real = [
        graph.DequantizeLinear(w, np.asarray(normal(*scales, seed=n)), **options)
        for n, w in enumerate(weights)
    ]
    model = graph.model(
        graph.Einsum(*(graph.MatMul("x", w) for w in real), equation="ij,kj,ij->ik")
    )
    session = mnnrt.Session(model, runtime=runtime)
    assert_close(session.run(None, {"x": x})[0], onnxruntime_session(model).run(None, {"x": x})[0])
    assert runtime.memory().static < 1.3 * weights.size
    assert session.profile({"x": x})[0].nodes[:2] == ("MatMul3", "MatMul4")


@pytest.mark.parametrize("tile", TILES[::3], ids=str)
def test_codes_and_integer_sums_in_tiles_of_each_kind(tile):
    a, b, zero = codes((37, 531), np.uint8), codes((531, 70), np.int8), codes((70,), np.int8)
    graph = Graph()
    sums = graph.MatMulInteger(graph.input("a", a.shape, np.uint8), b, np.uint8(3), zero)
    with preferring(Tiling(tile, 2)) as offers:
        (result,) = graph.session(sums, dtypes=[np.int32]).run(None, {"a": a})
    if not offers:
        pytest.skip("the tile does not fit this device")
    assert_close(result, (np.int64(a) - 3) @ (np.int64(b) - zero))


def test_sums_beyond_the_digits_of_a_float_are_exact():
    a = np.full((1, 9001), 255, np.uint8)
    graph = Graph()
    sums = graph.MatMulInteger(graph.input("a", a.shape, np.uint8), a.T)
    assert graph.session(sums, dtypes=[np.int32]).run(None, {"a": a})[0].item() == 9001 * 255**2


@pytest.mark.parametrize("dtype", [np.int32, np.uint32, np.int64, np.uint64, np.int8])
def test_integer_matmul_wraps_as_numpy_does(dtype):
    a, b = (codes(shape, np.int32).astype(dtype) for shape in ((2, 5, 7), (7, 3)))
    np.testing.assert_array_equal(mnnrt.matmul(a, b).numpy(), a @ b, strict=True)


def small_network():
    graph = Graph(opset=17)
    x = graph.Relu(graph.Conv(graph.input("x", [2, 3, 12, 12]), normal(32, 3, 3, 3), normal(32)))
    y = graph.Conv(x, normal(32, 1, 3, 3) / 3, group=32, pads=[1] * 4)
    y = graph.Add(x, graph.Conv(graph.Relu(y), normal(32, 32, 3, 3) / 17, pads=[1] * 4))
    y = graph.Concat(
        graph.MaxPool(y, kernel_shape=[2, 2]), graph.AveragePool(x, kernel_shape=[2, 2]), axis=1
    )
    y = graph.MatMul(graph.Flatten(graph.GlobalAveragePool(y)), normal(64, 24))
    return graph.model(graph.Gemm(y, normal(10, 24), normal(10), transB=1))


@pytest.mark.parametrize("form", ["QDQ", "QOperator", "dynamic"])
def test_each_form_of_onnxruntimes_quantizer(form, tmp_path):
    quantization = pytest.importorskip("onnxruntime.quantization")

    class Examples(quantization.CalibrationDataReader):
        feeds = ({"x": normal(2, 3, 12, 12, seed=seed)} for seed in range(3))

        def get_next(self):
            return next(self.feeds, None)

    source, target = tmp_path / "float.onnx", tmp_path / "quantized.onnx"
    onnx.save(small_network(), source)
    unsigned = {"weight_type": quantization.QuantType.QUInt8}  # Its signed sums may saturate.
    if form == "dynamic":
        quantization.quantize_dynamic(source, target, **unsigned)
    else:
        layout = quantization.QuantFormat[form]
        activations = quantization.QuantType.QUInt8
        quantization.quantize_static(
            source,
            target,
            Examples(),
            layout,
            per_channel=True,
            activation_type=activations,
            **unsigned,
        )
    feeds = {"x": normal(2, 3, 12, 12)}
    (expected,) = onnxruntime_session(str(target)).run(None, feeds)
    (result,) = mnnrt.Session(target, cpu_fallback=False).run(None, feeds)
    # A sum that lies on a tie may round to the next of the result's 256 codes.
    assert np.abs(result - expected).max() <= np.ptp(expected) / 200


def test_integer_scores_are_not_taken_for_those_of_attention():
    q, k, v = codes((2, 5, 260), np.uint8), codes((2, 260, 6), np.uint8), normal(2, 6, 4)
    graph = Graph()
    sums = graph.MatMulInteger(
        graph.input("q", q.shape, np.uint8), graph.input("k", k.shape, np.uint8)
    )
    weights = graph.Softmax(graph.Mul(graph.Cast(sums, to=onnx.TensorProto.FLOAT), 2.0**-20))
    (result,) = graph.session(graph.MatMul(weights, v)).run(None, {"q": q, "k": k})
    assert_close(result, references.softmax(np.int64(q) @ k / 2**20) @ v)
