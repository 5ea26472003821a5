"""The interface that users call, and what it says when they get something wrong."""

import sys

import numpy as np
import onnx
import pytest

import mnnrt
from tests import networks
from tests.processes import python
from tests.support import Graph, assert_close, normal, onnxruntime_session

WEIGHTS = normal(4, 3)
X = normal(2, 4)


def linear():
    graph = Graph()
    y = graph.MatMul(graph.input("x", ["batch", 4]), WEIGHTS)
    return graph.model(y, graph.Relu(y))


@pytest.fixture
def session():
    """After each test, whatever it did, the session still works."""
    session = mnnrt.Session(linear())
    yield session
    assert_close(session.run(None, {"x": X})[0], X @ WEIGHTS)


def test_inputs_and_outputs_are_spelled_as_onnxruntime_spells_them():
    graph = Graph()
    types = [np.float32, np.float16, np.int64, np.int32, np.uint8, np.bool_]
    outputs = [graph.Identity(graph.input(f"x{i}", ["n", None, 3], t)) for i, t in enumerate(types)]
    model = onnx.shape_inference.infer_shapes(graph.model(*outputs, dtypes=types))
    ours, theirs = mnnrt.Session(model), onnxruntime_session(model)
    for mine, other in zip(
        ours.get_inputs() + ours.get_outputs(), theirs.get_inputs() + theirs.get_outputs()
    ):
        assert (mine.name, mine.type, mine.shape[::2]) == (other.name, other.type, other.shape[::2])
    assert ours.get_inputs()[0].shape == ["n", None, 3]


def test_outputs_by_name(session):
    plain, rectified = (port.name for port in session.get_outputs())
    results = session.run([rectified, plain, rectified], {"x": X})
    assert_close(np.stack(results), [np.maximum(X @ WEIGHTS, 0), X @ WEIGHTS, results[0]])


def test_results_are_the_callers_own(session):
    first = session.run(None, {"x": X})[0]
    session.run(None, {"x": -X})
    assert first.flags.writeable and first.flags.owndata
    assert_close(first, X @ WEIGHTS)


@pytest.mark.parametrize(
    ("feeds", "message"),
    [
        ({}, "missing input 'x'"),
        ({"x": X, "y": X}, "unknown input 'y'"),
        ({"x": X.T}, r"'x' has the shape \[4, 2\], but the model takes \['batch', 4\]"),
        ({"x": X[0]}, r"'x' has the shape \[4\]"),
        ({"x": None}, "'x' must hold real numbers"),
        ({"x": [[1, 2], [3]]}, "'x' cannot be read as an array"),
        ({"x": np.full((1, 4), 1e300)}, "'x' must be float32, which cannot hold 1e"),
        (X, "must be a dict"),
    ],
)
def test_bad_inputs(session, feeds, message):
    with pytest.raises(mnnrt.InputError, match=message):
        session.run(None, feeds)


def test_unknown_output(session):
    with pytest.raises(mnnrt.InputError, match="unknown output 'logits'"):
        session.run(["logits"], {"x": X})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"mask": np.ones((1, 7), np.int64)}, r"'mask' \[1, 7\].*Add.*cannot broadcast"),
        ({"tokens": [[0, 1, 50, 2, 3]]}, "out of range in 'Gather.*50 in an axis of 50"),
        ({"tokens": [[0, 1, 2**32, 2, 3]]}, "4294967296"),
        ({"tokens": [[0, 1, 2.5, 2, 3]]}, "'tokens' must be int64, which cannot hold 2.5"),
        (networks.encoder_feeds(1, 513), "512 in an axis of 512"),
    ],
)
def test_inputs_that_only_the_graph_can_refuse(change, message):
    graph, output = networks.encoder()
    session, feeds = graph.session(output), networks.encoder_feeds(1, 5)
    (before,) = session.run(None, feeds)
    with pytest.raises(mnnrt.InputError, match=message):
        session.run(None, feeds | change)
    np.testing.assert_array_equal(session.run(None, feeds)[0], before)


def test_every_damaged_byte_gives_a_result_or_an_error():
    sound = linear().SerializeToString()
    refused = 0
    for position in range(len(sound)):
        for flip in (0x01, 0x84):
            damaged = bytearray(sound)
            damaged[position] ^= flip
            try:
                mnnrt.Session(damaged, cpu_fallback=False).run(None, {"x": X})
            except mnnrt.Error:
                refused += 1
    assert refused > len(sound)


def test_inconsistent_graphs():
    model = linear()
    model.graph.node[0].input[1] = "nowhere"
    with pytest.raises(mnnrt.ModelError, match="'nowhere' is used but never defined"):
        mnnrt.Session(model)
    model.graph.node[0].input[1] = model.graph.node[1].output[0]
    with pytest.raises(mnnrt.ModelError, match="cycle"):
        mnnrt.Session(model)
    graph = Graph()
    with pytest.raises(mnnrt.ModelError, match=r"MatMul0.*cannot multiply \[2, 5\] by \[4, 3\]"):
        graph.session(graph.MatMul(graph.input("x", [2, 5]), WEIGHTS)).run(
            None, {"x": normal(2, 5)}
        )


def test_nodes_out_of_order():
    model = linear()
    model.graph.node.reverse()
    assert_close(mnnrt.Session(model).run(None, {"x": X})[1], np.maximum(X @ WEIGHTS, 0))


def test_tensor_larger_than_a_binding(runtime):
    graph = Graph()
    output = graph.Add(graph.input("x", ["n", 1]), graph.Transpose("x"))
    session = graph.session(output, runtime=runtime)
    with pytest.raises(mnnrt.UnsupportedError, match="bytes"):
        session.run(None, {"x": normal(40000, 1)})
    with pytest.raises(mnnrt.UnsupportedError, match="2,500,000,000 elements"):
        session.run(None, {"x": normal(50000, 1)})
    assert_close(session.run(None, {"x": [[1], [2]]})[0], [[2, 3], [3, 4]])


@pytest.mark.parametrize("dtype", [np.float32, np.float16, np.int64, np.uint8, np.bool_])
@pytest.mark.parametrize("shape", [(), (0, 2), (3,), (700, 1500)])
def test_tensor_round_trip(dtype, shape):
    array = np.asarray(np.abs(normal(*shape) * 50).round() % 7, dtype)
    tensor = mnnrt.tensor(array)
    assert (tensor.shape, tensor.dtype, np.asarray(tensor).dtype) == (shape, dtype, dtype)
    np.testing.assert_array_equal(tensor.numpy(), array)


def test_tensors_chain_between_runs_without_new_buffers(runtime):
    graph = Graph()
    session = graph.session(graph.Add(graph.input("x", [2, 4]), 1.0), runtime=runtime)
    start = x = mnnrt.tensor(X, runtime=runtime)
    for step in range(10):
        if step == 3:
            created = runtime._device.buffers_created
        (x,) = session.run(None, {"x": x}, on_device=True)
    assert runtime._device.buffers_created == created
    assert_close(x.numpy(), X + 10)
    assert_close(session.run(None, {"x": start})[0], X + 1)
    assert_close(session.run(None, {"x": mnnrt.tensor(X)})[0], X + 1)  # From another runtime.


def test_profile_names_nodes_and_prints_them_as_text():
    model = linear()
    model.graph.node[0].name = "*/ \x1b[2J {{ 1 }}"
    profile = mnnrt.Session(model).profile({"x": X})
    assert [entry.nodes for entry in profile] == [("*/ \x1b[2J {{ 1 }}",), ("Relu1",)]
    assert all(entry.seconds > 0 for entry in profile)
    assert "Relu1" in str(profile) and "\x1b" not in str(profile)


def test_choosing_and_closing_a_runtime():
    best = mnnrt.devices()[0]
    assert best.kind in ("discrete", "integrated", "software")
    for choice in (None, 0, best.name[:6].upper()):
        with mnnrt.Runtime.create(choice) as runtime:
            assert runtime.device == best
            session, x = mnnrt.Session(linear(), runtime=runtime), mnnrt.tensor(X, runtime=runtime)
    for use in (lambda: session.run(None, {"x": X}), x.numpy, runtime.synchronize):
        with pytest.raises(mnnrt.DeviceError, match="closed"):
            use()
    with pytest.raises(mnnrt.DeviceError, match="no device matches 'abacus'"):
        mnnrt.Runtime.create("abacus")


def test_first_use_prints_nothing():
    result = python("mnnrt.tensor([1.0]).numpy()")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


@pytest.mark.skipif(sys.platform != "linux", reason="hides the drivers from the Vulkan loader")
def test_without_a_driver_the_first_use_says_what_to_install():
    hidden = dict.fromkeys(("VK_DRIVER_FILES", "VK_ICD_FILENAMES"), "/nonexistent")
    result = python("print(mnnrt.devices())\nmnnrt.tensor([1.0])", **hidden)
    assert result.stdout == "[]\n"
    assert "DeviceError: no Vulkan device was found. Install the Vulkan loader" in result.stderr
