"""Calls wait in the queue for each other, and that never shows in their results."""

import gc
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mnnrt
from tests.support import Graph, assert_identical, normal, stored

A = np.arange(12, dtype=np.float32)


@pytest.mark.parametrize("borrowed", [False, True])
def test_calls_share_a_submission_and_reuse_their_buffers(gpu, borrowed):
    with mnnrt.Runtime.create(gpu if borrowed else None) as runtime:

        def count_up():
            x = mnnrt.tensor(A, runtime=runtime)
            for _ in range(50):
                x = x + 1
            return x

        count_up().numpy()
        device, queue = runtime._device, runtime._device.queue
        buffers = device.buffers_created
        with mock.patch.object(queue, "encode", wraps=queue.encode) as encode:
            result = count_up()
            assert encode.call_count == 0
            assert_identical(result, A + 50)
        assert (encode.call_count, device.buffers_created) == (1, buffers)


@given(st.lists(st.tuples(*[st.integers(0, 4)] * 4), min_size=20, max_size=300))
def test_any_program_of_uploads_calls_and_reads(steps):
    """Five variables are overwritten again and again, so their memory is reused within a batch."""
    arrays = [np.full(5000, slot, np.int32) for slot in range(5)]
    tensors = list(map(mnnrt.tensor, arrays))
    for number, (action, target, left, right) in enumerate(steps):
        if action == 0:
            arrays[target] = np.full((8, 1000, 4000, 5000, 7)[left], number, np.int32)
            tensors[target] = mnnrt.tensor(arrays[target])
        elif action == 1 and left == 0:
            assert_identical(tensors[target], arrays[target])
        elif action == 1 and left == 1:
            tensors[target].runtime.collect()
        else:
            for values in (arrays, tensors):
                values[target] = values[left] * number + values[right][-1]
    for result, expected in zip(tensors, arrays):
        assert_identical(result, expected)


def test_other_numbers_and_nearby_sizes_compile_nothing(runtime):
    def compute(length, factor):
        a = normal(length, 3)
        assert_identical(mnnrt.tensor(a, runtime=runtime) * factor, a * np.float32(factor))

    for length in (101, 102, 104):
        compute(length, 2.0)
    with mock.patch("mnnrt.engine.compiler.Compiler.compile", None):
        for length in range(90, 120):
            compute(length, length / 7)


def test_a_call_reads_a_callers_buffer_as_it_is_then(gpu):
    with mnnrt.Runtime.create(gpu) as runtime:
        buffer = gpu.create_buffer(size=A.nbytes, usage="STORAGE | COPY_DST")
        x, results = mnnrt.Tensor.from_buffer(buffer, A.shape, runtime=runtime), []
        for step in range(3):
            gpu.queue.write_buffer(buffer, 0, A + step)
            results.append(x * 2 + 1)
        buffer.destroy()
        with pytest.raises(mnnrt.DeviceError, match="destroyed"):
            x * 2
        for step, result in enumerate(results):
            assert_identical(stored(result, A.size), (A + step) * 2 + 1)


def test_a_session_sees_what_is_still_waiting(runtime):
    graph = Graph()
    session = graph.session(graph.Neg(graph.input("x", A.shape)), runtime=runtime)
    for step in range(3):
        (result,) = session.run(None, {"x": mnnrt.tensor(A, runtime=runtime) + step})
        assert_identical(result, -(A + step))


def test_an_interrupt_while_sending_loses_nothing(runtime):
    result = mnnrt.tensor(A, runtime=runtime) + 1
    interrupt = mock.patch("mnnrt.adapters.native._finish", side_effect=KeyboardInterrupt)
    with interrupt, pytest.raises(KeyboardInterrupt):
        runtime.synchronize()
    assert_identical(result, A + 1)


def test_threads_get_their_own_results(runtime):
    def count_by(step):
        x = mnnrt.tensor(A, runtime=runtime)
        for _ in range(300):
            x = x + step
        return x.numpy()

    with ThreadPoolExecutor(4) as pool:
        assert_identical(
            list(pool.map(count_by, range(4))), np.float32([A + 300 * k for k in range(4)])
        )


def test_a_compiled_call_keeps_none_of_its_tensors(runtime):
    gc.disable()
    try:
        mnnrt.exp(mnnrt.tensor(normal(1 << 20), runtime=runtime))
        runtime.collect()
        assert runtime.memory().total == 0
    finally:
        gc.enable()


def test_tensors_of_two_runtimes_or_of_a_closed_one(runtime):
    x = mnnrt.tensor(A, runtime=runtime)
    with pytest.raises(mnnrt.InputError, match="add: the Tensors are on different runtimes"):
        x + mnnrt.tensor(A)
    runtime.close()
    with pytest.raises(mnnrt.DeviceError, match="closed"):
        x + 1


def test_sorts_and_scans_are_tuned_and_stay_right(tmp_path):
    keys = np.random.default_rng(0).integers(0, 100, 9000).astype(np.uint8)
    with mnnrt.Runtime.create(tuning="fast", cache=tmp_path / "cache") as runtime:
        x = mnnrt.tensor(keys, runtime=runtime)
        assert_identical(mnnrt.sort_by_key(x, x)[0], np.sort(keys))
        assert_identical(mnnrt.cumsum(x), np.cumsum(keys))
        assert b"sort(8)" in runtime.export_cache() and b"scan-add" in runtime.export_cache()
