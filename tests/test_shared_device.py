"""mnnrt on a `wgpu.GPUDevice` of the caller's."""

import gc
from unittest import mock

import numpy as np
import pytest

import mnnrt
from tests.support import Graph, assert_close, normal

X, WEIGHTS = normal(8, 16), normal(16, 4)


@pytest.fixture
def session(gpu):
    graph = Graph()
    with mnnrt.Runtime.create(gpu) as runtime:
        yield graph.session(graph.MatMul(graph.input("x", X.shape), WEIGHTS), runtime=runtime)


def wrap(buffer, session, shape=X.shape, **options):
    return mnnrt.Tensor.from_buffer(buffer, shape, runtime=session.runtime, **options)


def test_buffers_go_in_and_come_out_with_no_copy(gpu, session):
    buffer = gpu.create_buffer(size=1024, usage="STORAGE | COPY_DST")
    x = wrap(buffer, session, offset=256)
    assert x.buffer is buffer
    session.run(None, {"x": x})  # The weights go up.
    for scale in (1, -2):
        gpu.queue.write_buffer(buffer, 256, scale * X)
        with mock.patch("mnnrt.adapters.native._encode_copies") as encode:
            result = session.run(None, {"x": x}, on_device=True)[0].buffer
        assert not any(call.args[1] for call in encode.call_args_list)
        contents = np.frombuffer(gpu.queue.read_buffer(result), np.float32)
        assert_close(contents.reshape(8, 4), scale * X @ WEIGHTS)
        assert_close(x.numpy(), scale * X)


def test_a_wrapped_buffer_has_a_layout_and_a_type(gpu, session):
    memory = np.arange(2 * 2 * 3 * 4, dtype=np.float16).reshape(2, 2, 3, 4)
    buffer = gpu.create_buffer_with_data(data=memory, usage="STORAGE")
    x = wrap(buffer, session, (2, 7, 3), dtype=np.float16, layout="NC4HW4")
    np.testing.assert_array_equal(x.numpy(), memory.transpose(1, 0, 3, 2).reshape(2, 8, 3)[:, :7])


@pytest.mark.parametrize("borrowed", [True, False])
def test_a_buffer_that_was_handed_out_is_never_reused(gpu, borrowed):
    with mnnrt.Runtime.create(gpu if borrowed else None) as runtime:
        buffer = mnnrt.tensor(X, runtime=runtime).buffer
        gc.collect()
        others = [mnnrt.tensor(-X, runtime=runtime) for _ in range(3)]
        assert_close(others[0].numpy(), -X)
    assert bytes(runtime._device._gpu.queue.read_buffer(buffer)) == X.tobytes()


def test_a_destroyed_buffer_raises(gpu, session):
    x = wrap(gpu.create_buffer_with_data(data=X, usage="STORAGE | COPY_SRC"), session)
    assert_close(session.run(None, {"x": x})[0], X @ WEIGHTS)
    x.buffer.destroy()
    for use in (x.numpy, lambda: session.run(None, {"x": x})):
        with pytest.raises(mnnrt.DeviceError, match="destroyed"):
            use()
    assert_close(session.run(None, {"x": X})[0], X @ WEIGHTS)


@pytest.mark.parametrize(
    ("buffer", "options", "message"),
    [
        ({"size": 508}, {}, "508 bytes, but 512 are needed"),
        ({"usage": "VERTEX"}, {}, "STORAGE"),
        ({"mapped_at_creation": True}, {}, "mapped"),
        ({}, {"offset": 2}, "offset 2 is not a multiple"),
        ({}, {"shape": (-1, 4)}, "shape cannot be negative"),
        ({}, {"dtype": np.float64}, "float64"),
    ],
)
def test_buffers_that_cannot_be_wrapped(gpu, session, buffer, options, message):
    with pytest.raises(mnnrt.Error, match=message):
        wrap(gpu.create_buffer(**{"size": 1024, "usage": "STORAGE"} | buffer), session, **options)


def test_a_buffer_of_another_device_or_no_buffer(session):
    with pytest.raises(mnnrt.InputError, match=r"another wgpu\.GPUDevice"):
        wrap(mnnrt.tensor(X).buffer, session)
    with pytest.raises(mnnrt.InputError, match="not a ndarray"):
        wrap(X, session)


def test_a_device_below_the_baseline_is_refused():
    limits = {"max-storage-buffers-per-shader-stage": 4}
    with pytest.raises(mnnrt.UnsupportedError, match="allows 4 storage bindings"):
        mnnrt.Runtime.create(mnnrt.devices()[0].adapter.request_device_sync(required_limits=limits))


def test_long_work_goes_out_in_bounded_submissions(runtime, monkeypatch):
    side = 128
    monkeypatch.setattr(
        "mnnrt.engine.program._WORK_PER_COMPUTE_UNIT",
        5 * side**3 // runtime._device.capabilities.compute_units,
    )
    graph, x, weights = Graph(), normal(side, side), normal(side, side, seed=1) / 11
    y = graph.input("x", x.shape)
    for _ in range(8):
        y = graph.MatMul(y, weights)
    session = graph.session(y, runtime=runtime)
    session.run(None, {"x": x})
    queue = runtime._device.queue
    with mock.patch.object(queue, "submit", wraps=queue.submit) as submit:
        (result,) = session.run(None, {"x": x})
    assert submit.call_count == 4
    assert_close(result, x @ np.linalg.matrix_power(weights.astype(float), 8))
    assert len(session.profile({"x": x})) == 8
