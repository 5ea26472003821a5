"""A session goes to another process as its model and options."""

import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import onnx
import pytest
from onnx.parser import parse_model

import mnnrt
from tests.support import Graph, assert_close, assert_identical, normal

WEIGHTS, FEEDS = normal(200, 300), {"x": normal(3, 200)}


def linear():
    graph = Graph()
    return graph.model(graph.MatMul(graph.input("x", ["n", 200]), WEIGHTS))


def copied(session):
    return pickle.loads(pickle.dumps(session))


@pytest.mark.parametrize("external", [False, True])
def test_it_needs_no_file(tmp_path, external):
    path = tmp_path / "model.onnx"
    onnx.save(linear(), path, save_as_external_data=external)
    session = mnnrt.Session(path)
    path.write_bytes(b"something else by now")
    pickled = pickle.dumps(session)
    session.close()
    for file in tmp_path.iterdir():
        file.unlink()
    assert len(pickled) < 1.02 * WEIGHTS.nbytes
    assert_close(copied(pickle.loads(pickled)).run(None, FEEDS)[0], FEEDS["x"] @ WEIGHTS)


def test_it_is_the_model_that_was_opened():
    model = linear()
    session = mnnrt.Session(model)
    model.graph.initializer[0].raw_data = bytes(WEIGHTS.nbytes)
    assert_close(copied(session).run(None, FEEDS)[0], FEEDS["x"] @ WEIGHTS)


def test_options_go_along():
    results = []
    with mnnrt.Runtime.create(precision="fp16", cache=False) as runtime:
        for kept in ([], ["MatMul0"]):
            session = mnnrt.Session(linear(), runtime=runtime, keep_fp32=kept)
            results += copied(session).run(None, FEEDS)
            assert_identical(results[-1], session.run(None, FEEDS)[0])
    assert not np.array_equal(*results)


def test_branches_functions_and_the_cpu_fallback():
    model = parse_model("""
        <ir_version: 10, opset_import: ["": 21, "own": 1]>
        g (float[2, 2] x, bool c) => (float y) {
            z = If(c) <then_branch = a () => (float[2, 2] t) { t = own.twice(x) },
                       else_branch = b () => (float[2, 2] e) { e = Shrink(x) }>
            y = Det(z)
        }
        <domain: "own", opset_import: ["": 21]>
        twice (a) => (b) { two = Constant<value_float = 2.0>() b = Mul(a, two) }
    """)
    with pytest.warns(UserWarning, match="Det"):
        copy = copied(mnnrt.Session(model))
        results = [copy.run(None, {"x": [[3, 0.25], [1, 2]], "c": c})[0] for c in (True, False)]
    assert_close(np.array(results), [23, 6])


@pytest.mark.parametrize("form", ["fp32", "fp16", "external 4-bit blocks"])
def test_mnn_models(form, tmp_path):
    from tests.mnn_support import WEIGHT_FORMS, from_onnx
    from tests.networks import convolutional

    graph, output = convolutional()
    session = mnnrt.Session(from_onnx(graph.model(output), tmp_path, *WEIGHT_FORMS[form]))
    feeds = {"image": normal(2, 3, 20, 18)}
    assert_identical(copied(session).run(None, feeds)[0], session.run(None, feeds)[0])


@pytest.mark.native
def test_a_spawned_worker_runs_it():
    session = mnnrt.Session(linear())
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        (result,) = pool.submit(session.run, None, FEEDS).result()
    assert_close(result, FEEDS["x"] @ WEIGHTS)


def test_the_copy_chooses_its_device_at_first_use(monkeypatch):
    with mnnrt.Runtime.create(cache=False) as runtime:
        pickled = pickle.dumps(mnnrt.Session(linear(), runtime=runtime))
    monkeypatch.setenv("MNNRT_DEVICE", "99")
    copy = pickle.loads(pickled)
    assert copy.get_inputs()[0].shape == ["n", 200]
    with pytest.raises(mnnrt.DeviceError, match="no device matches MNNRT_DEVICE=99"):
        copy.run(None, FEEDS)
    last = mnnrt.devices()[-1]
    monkeypatch.setenv("MNNRT_DEVICE", last.name[:8].upper())
    assert_close(copy.run(None, FEEDS)[0], FEEDS["x"] @ WEIGHTS)
    assert copy.runtime.device.name == last.name


def test_a_closed_session_cannot_be_pickled():
    with mnnrt.Session(linear()) as session:
        pass
    with pytest.raises(mnnrt.DeviceError, match="closed"):
        pickle.dumps(session)
