"""What a runtime holds, on the GPU and on the host, and when it lets go."""

import gc
import tracemalloc

import numpy as np
import onnx
import psutil
import pytest
import wgpu
from onnx import TensorProto

import mnnrt
from mnnrt.adapters import native
from tests import networks
from tests.support import Graph, assert_close, normal, onnxruntime_session

MEGABYTE = 1 << 20


def buffer_bytes():
    """What wgpu itself has in live buffers."""
    gc.collect()
    return wgpu.diagnostics.object_counts.get_dict()["Buffer"].get("resource_mem", 0)


def perceptron(runtime, width=256, seed=0):
    graph, weights = Graph(), normal(width, width, seed=seed) / 16
    y = graph.MatMul(graph.Relu(graph.MatMul(graph.input("x", ["n", width]), weights)), weights)
    session = graph.session(y, runtime=runtime)

    def check(rows):
        x = normal(rows, width)
        assert_close(session.run(None, {"x": x})[0], np.maximum(x @ weights, 0) @ weights)

    return session, check


def test_the_report_adds_up_to_what_wgpu_holds(runtime):
    before = buffer_bytes()
    assert runtime.memory().total == 0
    session, check = perceptron(runtime)
    check(100)
    x = mnnrt.tensor(normal(100, 256), runtime=runtime)
    (y,) = session.run(None, {"x": x}, on_device=True)
    assert y.buffer.size == 100 * 256 * 4
    use = runtime.memory()
    assert use.static == 2 * (256 + 100) * 256 * 4
    assert use.dynamic > 0 and use.pooled > 0
    assert use.total == use.static + use.dynamic + use.pooled == buffer_bytes() - before


def test_closing_a_model_returns_its_memory(runtime):
    before = buffer_bytes()
    small, check_small = perceptron(runtime, 64)
    check_small(3)
    runtime.collect()
    alone = runtime.memory()

    large, check_large = perceptron(runtime, 512)
    check_large(300)
    large.close()
    check_small(3)
    assert runtime.memory() == alone
    with pytest.raises(mnnrt.DeviceError, match="session has been closed"):
        check_large(300)

    small.close()
    assert runtime.memory().total == 0 and buffer_bytes() == before


def test_the_driver_gets_a_closed_models_memory_back(runtime):
    """A software driver's memory is the process's, which shows what wgpu holds out of sight."""
    sizes = []
    for _ in range(6):
        session, check = perceptron(runtime, 2048)
        check(1)
        session.close()
        del check
        sizes.append(psutil.Process().memory_info().rss)
    assert sizes[-1] - sizes[1] < 2 * 2048 * 2048 * 4


def test_runs_that_were_prepared_in_vain_leave_nothing_behind(runtime):
    def command_buffers():
        return wgpu.diagnostics.wgpu_native_counts.get_dict()["CommandBuffer"]["count"]

    before = command_buffers()
    session, check = perceptron(runtime)
    for rows in (10, 11, 10, 12):
        check(rows)
    session.close()
    assert command_buffers() <= before


def test_answered_map_requests_are_let_go(runtime):
    before = len(native.Mapping._callbacks)
    for _ in range(10):
        session, check = perceptron(runtime)
        check(1)
        session.close()
    assert len(native.Mapping._callbacks) <= before + 1


def test_pipelines_stay_while_in_use_and_only_a_few_after(monkeypatch):
    monkeypatch.setattr("mnnrt.adapters.pipelines._MAX_IDLE", 3)

    def opened(length):
        graph = Graph()
        session = graph.session(graph.Relu(graph.input("x", [length])), runtime=runtime)
        session.run(None, {"x": normal(length)})
        return session

    with mnnrt.Runtime.create() as runtime:
        kept = opened(1)
        for length in range(2, 10):
            opened(length).close()
        assert len(runtime._device.pipelines) == 1 + 3
        runtime.collect(full=True)
        assert len(runtime._device.pipelines) == 1
        assert kept.run(None, {"x": [2.0]}) == [2]


def test_a_dropped_model_leaves_only_pooled_memory(runtime):
    perceptron(runtime)[1](10)
    gc.collect()
    assert runtime.memory().total == runtime.memory().pooled


def test_models_share_scratch_memory(runtime):
    checks = [perceptron(runtime, seed=seed)[1] for seed in range(3)]
    checks[0](10)
    checks[1](500)
    largest = runtime.memory().dynamic
    checks[2](500)
    created = runtime._device.buffers_created
    for check, rows in zip(checks, (10, 500, 500)):
        check(rows)
    assert (runtime.memory().dynamic, runtime._device.buffers_created) == (largest, created)


def test_partial_and_full_collection(runtime):
    _, check = perceptron(runtime)
    check(500)
    kept = mnnrt.tensor(normal(1 << 18), runtime=runtime)
    mnnrt.tensor(normal(1 << 20), runtime=runtime)
    start = runtime.memory()
    assert start.pooled > 4 * MEGABYTE

    runtime.collect()
    assert runtime.memory().total == start.static + start.dynamic
    runtime.collect(full=True)
    assert runtime.memory().total == start.static
    check(400)
    assert_close(kept.numpy(), normal(1 << 18))


def test_a_thousand_runs_at_random_sizes_level_off(runtime):
    graph = Graph()
    session = graph.session(graph.Softmax(graph.Tanh(graph.input("x", ["n", 64]))), runtime=runtime)
    generator = np.random.default_rng(0)
    totals, results = [], []
    for rows in generator.integers(1, 1500, 1000):
        x = mnnrt.tensor(np.ones((rows, 64), np.float32), runtime=runtime)
        feed = x if generator.random() < 0.5 else x.numpy()
        results = results[-3:] + session.run(None, {"x": feed}, on_device=generator.random() < 0.5)
        totals.append(runtime.memory().total)
    assert_close(np.asarray(results[-1]), np.full((rows, 64), 1 / 64))
    assert max(totals[500:]) <= max(totals[:500])


def test_arrays_larger_than_a_staging_buffer_stream_both_ways(runtime):
    array = np.arange(3001 * 3001, dtype=np.int32).reshape(3001, 3001).T
    x = mnnrt.tensor(array, runtime=runtime)
    np.testing.assert_array_equal(x.numpy(), array)
    halves = (array % 2039).astype(np.float16)
    np.testing.assert_array_equal(mnnrt.tensor(halves, runtime=runtime).numpy(), halves)


def test_results_in_one_block_with_their_inputs(runtime):
    """wgpu refuses a kernel that reads and writes one buffer, however the pool lays them out."""
    graph, output = networks.convolutional()
    first = graph.nodes[2].output[0]
    session = graph.session(output, first, runtime=runtime)
    image = normal(1, 3, 9, 9)
    expected = session.run(None, {"image": image})
    resident = mnnrt.tensor(image, runtime=runtime)
    for _ in range(3):
        for result, array in zip(session.run(None, {"image": resident}, on_device=True), expected):
            np.testing.assert_array_equal(result.numpy(), array)


def large_weights():
    """Each way in which a weight is changed on its way to the GPU. There are 112 MiB of them."""
    graph, side = Graph(), 2048
    x, weights = graph.input("x", [1, side]), [normal(side, side, seed=i) / 45 for i in range(6)]
    outputs = [
        graph.MatMul(x, weights[0]),
        graph.Gemm(x, weights[1], transB=1),
        graph.MatMul(x, weights[2][:, 1:]),
        graph.MatMul(x, graph.Cast(np.float16(weights[3]), to=TensorProto.FLOAT)),
        graph.MatMul(x, graph.Cast(np.float16(weights[0]), to=TensorProto.FLOAT)),
        graph.Mul(graph.Tanh(graph.MatMul(x, weights[4])), graph.Tanh(graph.MatMul(x, weights[5]))),
        graph.MatMul(x, graph.Mul(weights[1], 0.5)),
    ]
    return graph.model(*outputs)


@pytest.mark.parametrize("external", [True, False])
def test_weights_stream_and_leave_no_copy_on_the_heap(tmp_path, runtime, external):
    path, feeds = tmp_path / "model.onnx", {"x": normal(1, 2048)}
    onnx.save(large_weights(), path, save_as_external_data=external)
    expected = onnxruntime_session(str(path)).run(None, feeds)
    tracemalloc.start()
    try:
        session = mnnrt.Session(path, runtime=runtime)
        results = session.run(None, feeds)
        kept, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert kept < 8 * MEGABYTE
    assert not external or peak < 56 * MEGABYTE
    for result, reference in zip(results, expected):
        assert_close(result, reference)


def saved_product(path, **options):
    graph, weights = Graph(), normal(256, 256)
    onnx.save(graph.model(graph.MatMul(graph.input("x", ["n", 256]), weights)), path, **options)
    return weights


def test_a_model_file_may_go_once_it_is_open(tmp_path):
    weights = saved_product(tmp_path / "model.onnx")
    session = mnnrt.Session(tmp_path / "model.onnx")
    (tmp_path / "model.onnx").write_bytes(b"")
    assert_close(session.run(None, {"x": normal(2, 256)})[0], normal(2, 256) @ weights)


def test_external_data_that_changes_under_a_model_is_refused(tmp_path):
    saved_product(tmp_path / "model.onnx", save_as_external_data=True, location="weights")
    session = mnnrt.Session(tmp_path / "model.onnx")
    (tmp_path / "weights").write_bytes(b"")
    with pytest.raises(mnnrt.ModelError, match=r"weights.* has changed since"):
        session.run(None, {"x": normal(2, 256)})
    with pytest.raises(mnnrt.ModelError, match="cut short"):
        mnnrt.Session(tmp_path / "model.onnx")
