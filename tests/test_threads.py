"""Many threads, and many models in turn. `--slow` makes both long."""

import gc
import itertools
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil
import pytest

import mnnrt
from benchmarks.memory import used_bytes
from tests.processes import alone
from tests.support import Graph, assert_close, assert_identical, normal
from tests.workloads import WORKLOADS, computed, network

# Allocators keep a little. A leak of 1 KB a run, or of 10 KB a model, is more.
SLACK_BYTES = 5e6


def held(runtime):
    """The bytes of the process, of the runtime, and of the GPU as its driver counts them."""
    gc.collect()
    # The driver counts all processes together.
    driver = 0 if "PYTEST_XDIST_WORKER" in os.environ else used_bytes() or 0
    return np.array([psutil.Process().memory_info().rss, runtime.memory().total, driver])


def assert_flat(samples):
    """Caches fill during the first half."""
    samples = np.array(samples)
    print("MB of the host, the runtime and the driver:", (samples.T / 1e6).round(1).tolist())
    growth = samples[-1] - samples[: len(samples) // 2].max(0)
    assert (growth < SLACK_BYTES).all(), growth


@pytest.mark.parametrize("shared", [True, False], ids=["one session", "a session each"])
def test_two_threads_each_get_their_own_result(shared):
    graph = Graph()
    y = graph.Add(graph.input("x", [4]), graph.input("k", []))
    sessions = [graph.session(y)] * 2 if shared else [graph.session(y), graph.session(y)]

    def work(k):
        for step in range(1000):
            (result,) = sessions[k].run(None, {"x": [step] * 4, "k": k})
            assert_identical(result, np.full(4, step + k, np.float32))

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(work, range(2)))


def test_threads_compile_at_once_on_runtimes_of_their_own_and_on_one_device(gpu):
    start = threading.Barrier(len(WORKLOADS))

    def work(name, device):
        start.wait()
        use = WORKLOADS[name](mnnrt.Runtime.create(device))
        for _ in range(20):
            use()

    with ThreadPoolExecutor(len(WORKLOADS)) as pool:
        list(pool.map(work, WORKLOADS, itertools.cycle([gpu, gpu, None])))


def run_on_eight_threads(runs):
    runtime = mnnrt.Runtime.create()
    shared = mnnrt.Session(network(), runtime=runtime)
    own = [mnnrt.Session(network(thread), runtime=runtime) for thread in range(8)]

    def work(thread, lap):
        random = np.random.default_rng([thread, lap])
        for _ in range(runs // 8 // 10):
            # A session keeps a plan for each size. With few sizes, those cannot pass for a leak.
            x = random.standard_normal((random.choice([1, 2, 7, 33, 64, 199]), 8), np.float32)
            offset, on_device = random.choice([0, thread]), random.random() < 0.3
            given = mnnrt.tensor(x / 2, runtime=runtime) * 2 if random.random() < 0.3 else x
            session = own[thread] if offset else shared
            (y,) = session.run(None, {"x": given}, on_device=on_device)
            assert_close(np.asarray(y), computed(x, offset))

    samples = []
    with ThreadPoolExecutor(8) as pool:
        for lap in range(10):
            list(pool.map(work, range(8), [lap] * 8))
            samples.append(held(runtime))
    assert_flat(samples)


def open_and_close(models):
    runtime, samples = mnnrt.Runtime.create(), []
    open_files = []
    for number in range(models):
        graph, x, weights = Graph(), normal(3, 128), normal(128, 160, seed=number)
        # With a number of its own in a shader, a long run also goes through many pipelines.
        scale = 1.0 + number * (models > 256)
        y = graph.Mul(graph.MatMul(graph.input("x", ["n", 128]), weights), scale)
        with graph.session(y, runtime=runtime) as session:
            assert_close(session.run(None, {"x": x})[0], x @ weights * scale)
        if (number + 1) % (models // 10) == 0:
            samples.append(held(runtime))
            open_files.append(len(psutil.Process().open_files()))
    assert_flat(samples)
    assert runtime.memory().total == 0
    assert open_files[-1] <= open_files[0]


@pytest.mark.native
@pytest.mark.parametrize("runs", [2000, pytest.param(10_000, marks=pytest.mark.slow)])
def test_eight_threads_get_right_results_in_flat_memory(runs, monkeypatch):
    # glibc gives each thread a heap, which keeps the most that it has ever held.
    monkeypatch.setenv("MALLOC_ARENA_MAX", "1")
    print(alone(run_on_eight_threads, runs, timeout=600).stdout)


@pytest.mark.native
@pytest.mark.parametrize("models", [100, pytest.param(1000, marks=pytest.mark.slow)])
def test_models_come_and_go_in_flat_memory(models):
    print(alone(open_and_close, models, timeout=600).stdout)
