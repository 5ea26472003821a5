"""How MNN files are told apart, refused and kept, whatever is in them."""

import gc
import re
import shutil
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

import mnnrt
from mnnrt.formats import read_model
from mnnrt.formats.mnn.building import TRANSLATIONS
from tests.mnn_support import WEIGHT_FORMS, Net, from_onnx, run
from tests.support import Graph, assert_close, normal

FEEDS = {"x": normal(1, 8, 5, 5)}


def small(filters=16):
    graph = Graph(opset=17)
    weights = normal(filters, 8, 3, 3)
    weights[np.abs(weights) < 2] = 0  # So that the converter may choose a sparse form.
    x = graph.Conv(graph.input("x", [1, 8, 5, 5]), weights, normal(filters), kernel_shape=[3, 3])
    return graph.model(graph.Softmax(graph.Reshape(graph.Relu(x), [1, -1])))


def test_the_contents_say_which_format_it_is(tmp_path):
    path, model = from_onnx(small(), tmp_path), small()
    (expected,) = mnnrt.Session(model).run(None, FEEDS)
    misnamed = tmp_path / "really_onnx.mnn"
    misnamed.write_bytes(model.SerializeToString())
    renamed = [shutil.copy(path, tmp_path / name) for name in ("A.MNN", "b.onnx", "c")]
    for source in [*renamed, misnamed, str(path), path.read_bytes(), bytearray(path.read_bytes())]:
        assert_close(mnnrt.Session(source).run(None, FEEDS)[0], expected)


def test_a_batch_of_one_is_dynamic_unless_the_graph_fixes_it(tmp_path):
    assert mnnrt.Session(from_onnx(small(), tmp_path)).get_inputs()[0].shape == [1, 8, 5, 5]
    net = Net()
    net.Sigmoid(net.input(normal(1, 3)))
    session = mnnrt.Session(net.save(tmp_path))
    assert session.get_inputs()[0].shape == ["batch", 3]
    assert session.run(None, {"t0": normal(4, 3)})[0].shape == (4, 3)


def test_named_outputs_replace_the_unread_ones(tmp_path):
    net = Net()
    net.Sigmoid(net.TanH(net.input(normal(2, 3))))
    results = run(mnnrt.Session(net.save(tmp_path, outputName=["t1", "t0"])), net.feeds)
    assert list(results) == ["t1", "t0"]
    assert_close(results["t1"], np.tanh(results["t0"]))


def test_one_refusal_names_every_operator_and_variant(tmp_path):
    net = Net()
    x = net.Int8ToFloat(net.ConvInt8(net.FloatToInt8(net.input(normal(1, 3, 4, 4)))))
    x = net.Interp(x, Interp={"resizeType": 2, "ctm": "TensorflowCropAndResize"})
    net.TanH(net.ELU(net.While(x), x))
    quantized = [{"index": net.count - 1, "quantInfo": {"scale": 0.1}}]
    with pytest.raises(mnnrt.UnsupportedError) as refusal:
        mnnrt.Session(net.save(tmp_path, extraTensorDescribe=quantized))
    for words in [
        "'mnn.FloatToInt8'",
        "'mnn.ConvInt8'",
        "node 'ConvInt82'",
        "'mnn.Int8ToFloat'",
        "mnn.Interp with the coordinate transformation 6",
        "mnn.While with a subgraph",
        "mnn.ELU with 2 inputs",
        "mnn.TanH with int8 activations",
    ]:
        assert words in str(refusal.value)


def test_a_model_without_its_weights_is_refused(tmp_path):
    net = Net()
    common = {"outputCount": 4, "inputCount": 3}
    net.Convolution(net.input(normal(1, 3, 4, 4), "NC4HW4"), Convolution2D={"common": common})
    with pytest.raises(mnnrt.ModelError, match=r"has no weights: Convolution 'Convolution1'"):
        mnnrt.Session(net.save(tmp_path))


def test_external_weights_must_be_whole_and_in_the_models_folder(tmp_path):
    (folder := tmp_path / "model").mkdir()
    path = from_onnx(small(), folder, "--saveExternalData")
    with pytest.raises(mnnrt.ModelError, match="opened by its path"):
        mnnrt.Session(path.read_bytes())
    weights = folder / "model.mnn.weight"
    outside = weights.rename(tmp_path / "outside")
    with pytest.raises(mnnrt.ModelError, match=r"model\.mnn\.weight', which is not beside it"):
        mnnrt.Session(path)
    weights.write_bytes(outside.read_bytes()[:-1])
    with pytest.raises(mnnrt.ModelError, match="cut short"):
        mnnrt.Session(path)
    weights.unlink()
    weights.symlink_to(outside)
    with pytest.raises(mnnrt.ModelError, match="outside the model's folder"):
        mnnrt.Session(path)


@pytest.mark.parametrize("form", ["fp32", "fp16", "8-bit", "4-bit", "external 4-bit blocks"])
def test_large_weights_leave_the_heap_and_outlive_the_file(form, tmp_path):
    graph = Graph(opset=17)
    model = graph.model(graph.MatMul(graph.input("x", [2, 1024]), normal(1024, 1024)))
    path = from_onnx(model, tmp_path, *WEIGHT_FORMS[form])
    tracemalloc.start()
    kept = read_model(path)
    gc.collect()
    heap, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept.constants and heap < 0.6 * 1024 * 1024  # Each block has a scale.
    session, feeds = mnnrt.Session(path), {"x": normal(2, 1024)}
    (expected,) = mnnrt.Session(path).run(None, feeds)
    for file in tmp_path.iterdir():
        file.unlink()
    assert_close(session.run(None, feeds)[0], expected)


def test_a_file_that_is_cut_short_is_refused(tmp_path):
    data = from_onnx(small(), tmp_path).read_bytes()
    cut = tmp_path / "cut.mnn"
    for length in [*range(40), *range(40, len(data) - 200, 97)]:
        cut.write_bytes(data[:length])
        with pytest.raises(mnnrt.ModelError):
            read_model(cut)


@pytest.mark.parametrize("options", [[], ["--weightQuantBits", "8"], ["--detectSparseSpeedUp"]])
def test_damage_is_refused_or_harmless_and_never_takes_much_memory(options, tmp_path):
    data = np.fromfile(from_onnx(small(4), tmp_path, *options), np.uint8)
    random, refused = np.random.default_rng(0), 0
    tracemalloc.start()
    for _ in range(150):
        damaged = data.copy()
        damaged[random.integers(data.size, size=3)] = random.choice([0, 1, 127, 128, 255], 3)
        try:
            read_model(damaged.tobytes())
        except (mnnrt.ModelError, mnnrt.UnsupportedError):
            refused += 1
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert refused > 10 and peak < 64 << 20


def test_the_manual_lists_every_operator():
    words = set(re.findall(r"\w+", (Path(__file__).parents[1] / "docs" / "mnn.md").read_text()))
    assert {name.removesuffix("Depthwise") for name in TRANSLATIONS} <= words
