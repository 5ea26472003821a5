"""Large inline weights bypass protobuf, and arrive as they would have through it."""

import gc
import tracemalloc
from unittest import mock

import numpy as np
import onnx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from onnx import TensorProto, helper

import mnnrt
from tests.support import Graph, assert_close, normal, onnxruntime_session

X = normal(3, 200)


def layers(count, width=200):
    graph = Graph()
    y = graph.input("x", ["rows", width])
    for layer in range(count):
        y = graph.Add(graph.MatMul(y, normal(width, width, seed=layer) / 14), normal(width))
    return graph.model(y)


@pytest.mark.parametrize("doc_string", ["", "?", "??", "???"])  # Each shifts the weights by a byte.
def test_weights_outlive_their_file_at_any_alignment(tmp_path, doc_string):
    model, path = layers(9), tmp_path / "model.onnx"
    model.doc_string = doc_string
    onnx.save(model, path)
    sessions = mnnrt.Session(path), mnnrt.Session(path.read_bytes())
    path.write_bytes(b"")
    for session in sessions:
        assert_close(
            session.run(None, {"x": X})[0], onnxruntime_session(model).run(None, {"x": X})[0]
        )
    assert gc.isenabled()


def test_opening_a_file_puts_no_weights_on_the_heap(tmp_path):
    onnx.save(layers(4, width=1024), tmp_path / "model.onnx")
    mnnrt.Session(layers(1))
    tracemalloc.start()
    mnnrt.Session(tmp_path / "model.onnx")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1 << 20


def test_a_large_packed_weight():
    graph, codes = Graph(), np.random.default_rng(0).bytes(1 << 16)
    graph.initializers.append(
        helper.make_tensor("codes", TensorProto.INT4, [256, 512], codes, True)
    )
    model = graph.model(
        graph.MatMul(graph.input("x", [1, 256]), graph.DequantizeLinear("codes", 0.5))
    )
    x, weights = normal(1, 256), onnx.numpy_helper.to_array(graph.initializers[0])
    (y,) = mnnrt.Session(model.SerializeToString()).run(None, {"x": x})
    assert_close(y, x @ weights.astype(np.float32) / 2)


@pytest.mark.parametrize("rows", [199, 201])
def test_a_weight_of_the_wrong_length_is_refused(rows):
    model = layers(2)
    model.graph.initializer[0].dims[0] = rows
    with pytest.raises(mnnrt.ModelError, match="not a valid ONNX model"):
        mnnrt.Session(model.SerializeToString())


def test_a_full_temporary_folder_is_reported_on_opening():
    full = mock.patch("mnnrt.formats.stored.DataFile.append", side_effect=OSError("no space"))
    with full, pytest.raises(mnnrt.ModelError, match="temporary file: no space"):
        mnnrt.Session(layers(2).SerializeToString())


@settings(max_examples=200)
@given(at=st.integers(0, 300), byte=st.integers(0, 255), cut=st.integers(0, 160_000))
def test_damage_gives_a_session_or_an_error(at, byte, cut):
    contents = bytearray(layers(1).SerializeToString())
    with pytest.raises(mnnrt.ModelError):
        mnnrt.Session(contents[:cut])
    contents[at] = byte
    try:
        session = mnnrt.Session(contents, cpu_fallback=False)
    except mnnrt.Error:
        return
    assert session.get_outputs()
