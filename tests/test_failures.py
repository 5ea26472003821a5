"""Ctrl-C, a full GPU, a lost device, fork and exit. Each ends in a right result or an error."""

import atexit
import contextlib
import faulthandler
import gc
import itertools
import os
import random
import signal
import sys
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from unittest import mock

import numpy as np
import pytest
import wgpu

import mnnrt
from mnnrt.adapters import native
from mnnrt.core.locks import Lock
from mnnrt.core.workers import Workers
from mnnrt.runtime import default_runtime
from tests.processes import alone, python
from tests.support import Graph, assert_close, normal
from tests.workloads import WORKLOADS, computed, network

pytestmark = pytest.mark.native
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="forks, or uses a timer's signal")


def on_another_thread(use):
    """It would wait for ever on a lock that was left held."""
    with ThreadPoolExecutor(1) as pool:
        pool.submit(use).result()


def interrupted_at(use, moment, handler=lambda: signal.default_int_handler(0, None)):
    """Interrupt where Python can: as a function of mnnrt starts, or a builtin returns to one."""
    moments = itertools.count()

    def profile(frame, event, _):
        ours = frame.f_globals.get("__name__", "").startswith("mnnrt")
        if ours and event in ("call", "c_return") and next(moments) == moment:
            handler()

    with contextlib.suppress(KeyboardInterrupt):
        sys.setprofile(profile)
        use()
    sys.setprofile(None)
    return next(moments)


def interrupt_everywhere(name):
    use = WORKLOADS[name](mnnrt.Runtime.create())
    for _ in range(4):
        use()
    count = interrupted_at(use, None)
    for moment in sorted(random.Random(0).sample(range(count), min(count, 150))):
        interrupted_at(use, moment)
        on_another_thread(use)


def interrupt_by_signals(name, count):
    faulthandler.dump_traceback_later(100, exit=True)
    use, times = WORKLOADS[name](mnnrt.Runtime.create()), random.Random(0)
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    use()
    for _ in range(count):
        start = time.perf_counter()
        on_another_thread(use)
        with contextlib.suppress(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, times.uniform(0, time.perf_counter() - start))
            use()
            signal.setitimer(signal.ITIMER_REAL, 0)


@pytest.mark.parametrize("name", WORKLOADS)
def test_ctrl_c_at_any_call_leaves_everything_working(name):
    alone(interrupt_everywhere, name)


@on_linux
@pytest.mark.parametrize("name", WORKLOADS)
def test_ctrl_c_at_random_times_leaves_everything_working(name):
    alone(interrupt_by_signals, name, 100)


def drop_a_mapping_that_is_awaited():
    gpu = mnnrt.devices()[0].adapter.request_device_sync()
    queue = native.Queue(gpu, 0, 4)
    buffer = gpu.create_buffer(size=4, usage="MAP_READ")
    held = [native.Mapping(queue, buffer, writing=False)]
    held[0].request()
    callback, answers = weakref.ref(held[0]._callback), held[0]._answers
    interrupted_at(held.clear, 0)  # In its finalizer, if it has one.
    gc.collect()
    native.Mapping(queue, buffer, writing=False)
    assert callback() is not None
    queue.wait_for(answers)
    native.Mapping(queue, buffer, writing=False)
    assert callback() is None


def test_a_callback_lives_until_wgpu_has_called_it():
    alone(drop_a_mapping_that_is_awaited)


def interrupt_a_lock():
    def spin(lock):
        while True:
            with lock:
                pass

    signal.signal(signal.SIGALRM, signal.default_int_handler)
    for microseconds in range(1000):
        lock = Lock()
        with contextlib.suppress(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, (50 + microseconds) * 1e-6)
            spin(lock)
        assert not lock.depth()


@on_linux
def test_ctrl_c_never_leaves_a_lock_held():
    alone(interrupt_a_lock)


def interrupt_a_submission():
    faulthandler.dump_traceback_later(60, exit=True)
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    for microseconds in range(1000):
        workers = Workers(3)
        with contextlib.suppress(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, (50 + microseconds) * 1e-6)
            while True:
                workers.submit(abs, -7)
        assert workers.submit(abs, -7).result() == 7


@on_linux
def test_ctrl_c_never_stops_workers_from_taking_more():
    alone(interrupt_a_submission)


def interrupt_a_wait():
    faulthandler.dump_traceback_later(30, exit=True)
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    workers = Workers(1)
    for microseconds in range(1000):
        task = workers.submit(abs, -7)
        with contextlib.suppress(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, (50 + microseconds) * 1e-6)
            for _ in itertools.count():
                task.result()
        on_another_thread(task.result)
        assert task.result() == 7


@on_linux
def test_ctrl_c_never_leaves_a_result_locked():
    alone(interrupt_a_wait)


def call_from_a_handler_everywhere():
    runtime = mnnrt.Runtime.create()
    use, inner = WORKLOADS["replay"](runtime), WORKLOADS["replay"](runtime)
    refusals = []

    def handler():
        try:
            inner()
            runtime.collect(full=True)
        except mnnrt.DeviceError as error:
            refusals.append(str(error))

    use()
    for moment in range(interrupted_at(use, None)):
        interrupted_at(use, moment, handler)
    assert refusals and all("signal handler" in each for each in refusals)


def test_a_signal_handler_cannot_run_in_the_middle_of_a_run():
    alone(call_from_a_handler_everywhere)


def run_out_of_memory(name):
    create = wgpu.backends.wgpu_native.GPUDevice.create_buffer
    for allowed in itertools.count():
        use, calls = WORKLOADS[name](mnnrt.Runtime.create()), itertools.count()

        def create_some(gpu, allowed=allowed, calls=calls, **options):
            if next(calls) >= allowed:
                raise wgpu.GPUOutOfMemoryError("Not enough memory left.")
            return create(gpu, **options)

        with mock.patch("wgpu.backends.wgpu_native.GPUDevice.create_buffer", create_some):
            try:
                return use()
            except mnnrt.DeviceError as error:
                assert "Not enough memory" in str(error)
        use()


@pytest.mark.parametrize("name", WORKLOADS)
def test_any_allocation_may_fail(name):
    alone(run_out_of_memory, name)


def fill_the_gpu():
    runtime, held = mnnrt.Runtime.create(), []
    uses = [make(runtime) for make in WORKLOADS.values()]
    one = mnnrt.tensor(np.float32(1), runtime=runtime)
    with pytest.raises(mnnrt.DeviceError, match=r"could not allocate.*memory"):
        while True:
            held.append(mnnrt.broadcast_to(one, (1 << 24,)))
    assert held[-1][-1].item() == 1
    held.clear()
    runtime.collect()
    for use in uses:
        use()


@pytest.mark.slow
def test_a_full_gpu():
    if mnnrt.devices()[0].kind != "discrete":
        pytest.skip("it would take all of the host's memory")
    alone(fill_the_gpu)


def lose_the_device(name, uses):
    gpu = mnnrt.devices()[0].adapter.request_device_sync()
    runtime = mnnrt.Runtime.create(gpu)
    use, x = WORKLOADS[name](runtime), mnnrt.tensor(normal(8), runtime=runtime)
    for _ in range(uses):
        use()
    waiting = x * x
    gpu.destroy()
    kernel = "@compute @workgroup_size(1) fn main() {}"
    for attempt in (
        *(use, use, x.numpy, waiting.numpy, runtime.synchronize, runtime.collect),
        partial(runtime.kernel, kernel),
        lambda: mnnrt.Runtime.create(gpu),
    ):
        with pytest.raises(mnnrt.DeviceError, match="lost"):
            attempt()
    runtime.close()
    del use, x, waiting, runtime
    gc.collect()
    WORKLOADS[name](mnnrt.Runtime.create())()


@pytest.mark.parametrize("uses", [0, 3])
@pytest.mark.parametrize("name", WORKLOADS)
def test_a_lost_device(name, uses):
    alone(lose_the_device, name, uses)


def lose_the_device_before_each_wait():
    wait = native.Queue.wait_for
    for moment in itertools.count():
        gpu, waits = mnnrt.devices()[0].adapter.request_device_sync(), itertools.count()
        use = WORKLOADS["loop"](mnnrt.Runtime.create(gpu))

        def lose_and_wait(queue, answers, gpu=gpu, waits=waits, moment=moment):
            if next(waits) == moment:
                gpu.destroy()
            wait(queue, answers)

        patch = mock.patch.object(native.Queue, "wait_for", lose_and_wait)
        with patch, contextlib.suppress(mnnrt.DeviceError):
            return use()


def test_a_device_that_is_lost_in_the_middle_of_a_run():
    alone(lose_the_device_before_each_wait)


def lose_the_default_device():
    x = mnnrt.tensor([1.0])
    x.runtime._device._gpu.destroy()
    assert (mnnrt.tensor([2.0]) + 1).item() == 3


def test_the_default_runtime_is_made_anew_once_it_is_lost():
    alone(lose_the_default_device)


def collect_a_destroyed_buffer():
    graph, body = Graph(), Graph(prefix="body/")
    body.input("trip", [], np.int64)
    inner = body.model(body.input("going", [], bool), "x", dtypes=[bool, np.float32]).graph
    graph.input("x", [4])
    session = graph.session(graph.Loop(np.int64(2), None, body=inner))
    x = mnnrt.tensor(normal(4))
    x.buffer.destroy()
    for use in (lambda: session.run(None, {"x": x}), x.numpy, lambda: x + x, lambda: x[x > 0]):
        with pytest.raises(mnnrt.DeviceError, match="destroyed"):
            use()
    assert_close(session.run(None, {"x": normal(4)})[0], [normal(4)] * 2)


def test_a_destroyed_buffer_never_reaches_the_queue():
    alone(collect_a_destroyed_buffer)


@pytest.mark.parametrize("name", WORKLOADS)
def test_use_after_close(name, runtime):
    use = WORKLOADS[name](runtime)
    use()
    runtime.close()
    runtime.close()
    with pytest.raises(mnnrt.DeviceError, match="closed"):
        use()


@pytest.mark.parametrize("what", ["session", "runtime"])
def test_closing_under_other_threads(runtime, what):
    session, x = mnnrt.Session(network(), runtime=runtime), normal(5, 8)
    running = threading.Barrier(4)

    def work():
        session.run(None, {"x": x})
        running.wait()
        with pytest.raises(mnnrt.DeviceError, match=f"{what} has been closed"):
            while True:
                assert_close(session.run(None, {"x": x})[0], computed(x))

    with ThreadPoolExecutor(3) as pool:
        workers = [pool.submit(work) for _ in range(3)]
        running.wait()
        (session if what == "session" else runtime).close()
    assert [worker.result() for worker in workers] == [None] * 3


def fork_while_a_thread_runs():
    runtime = mnnrt.Runtime.create()
    use, x = WORKLOADS["replay"](runtime), mnnrt.tensor([1.0], runtime=runtime)
    other = WORKLOADS["functions"](None)
    use()
    stop = threading.Event()
    thread = threading.Thread(target=lambda: [other() for _ in iter(stop.is_set, True)])
    thread.start()
    if not (child := os.fork()):
        signal.alarm(20)
        for attempt in (use, x.numpy, mnnrt.devices, mnnrt.Runtime.create, lambda: mnnrt.exp(1.0)):
            with pytest.raises(mnnrt.DeviceError, match="after fork"):
                attempt()
        runtime.close()
        del use, x, runtime
        gc.collect()
        os._exit(7)  # As multiprocessing does.
    status = os.waitpid(child, 0)[1]
    stop.set()
    thread.join()
    assert os.waitstatus_to_exitcode(status) == 7
    use()


@on_linux
def test_a_forked_child_gets_errors_and_can_drop_what_it_inherited():
    alone(fork_while_a_thread_runs, timeout=40)


@on_linux
def test_a_child_that_was_forked_before_any_use_has_the_gpu():
    result = python("import os\nif os.fork(): os.wait()\nprint((mnnrt.tensor([1.0]) + 1).item())")
    assert result.stdout.split() == ["2.0", "2.0"]


def exit_with_work_in_flight():
    global kept
    x = mnnrt.tensor(normal(600, 600))
    session = mnnrt.Session(network())
    kept = [x @ x @ x, session.run(None, {"x": normal(9000, 8)}, on_device=True), x + x, session]


def exit_under_a_daemon_thread():
    uses, running = [make(default_runtime()) for make in WORKLOADS.values()], threading.Event()

    def work():
        with contextlib.suppress(mnnrt.Error):
            for use in itertools.cycle(uses):
                use()
                running.set()

    threading.Thread(target=work, daemon=True).start()
    running.wait()


def run_at_exit():
    mnnrt.exp(np.arange(3e6)).numpy()  # Starts the pools of threads, which the exit then stops.
    atexit.register(lambda: print(mnnrt.sort(np.arange(3e6)[::-1])[7].item()))


@pytest.mark.parametrize("function", [exit_with_work_in_flight, exit_under_a_daemon_thread])
def test_exit_is_clean(function):
    assert alone(function).stderr == ""


def test_a_handler_at_exit_may_use_the_gpu():
    result = alone(run_at_exit)
    assert (result.stdout, result.stderr) == ("7.0\n", "")
