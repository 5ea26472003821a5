"""A use of each road to the GPU. `WORKLOADS[name](runtime)` is a function that checks itself."""

import itertools

import numpy as np

import mnnrt
from tests.support import Graph, assert_close, normal

W = normal(8, 8) / 4
WORKLOADS = {}


def workload(function):
    WORKLOADS[function.__name__] = function
    return function


def network(offset=0.0):
    """relu(x @ W) + offset, for any number of rows."""
    graph = Graph()
    y = graph.Relu(graph.MatMul(graph.input("x", ["rows", 8]), W))
    return graph.model(graph.Add(y, np.full(8, offset, np.float32)))


def computed(x, offset=0.0):
    return np.maximum(x @ W, 0) + offset


def _inputs(*rows):
    """New values each time, so that an old result cannot pass for the right one."""
    return map(lambda seed: normal(rows[seed % len(rows)], 8, seed=seed), itertools.count())  # noqa: C417


@workload
def replay(runtime):
    session, inputs = mnnrt.Session(network(), runtime=runtime), _inputs(5)
    return lambda: assert_close(session.run(None, {"x": (x := next(inputs))})[0], computed(x))


@workload
def new_buffers(runtime):
    session, inputs = mnnrt.Session(network(), runtime=runtime), _inputs(600, 700)

    def use():
        runtime.collect(full=True)
        (y,) = session.run(None, {"x": (x := next(inputs))}, on_device=True)
        assert_close(y.numpy(), computed(x))

    return use


@workload
def new_session(runtime):
    inputs = _inputs(5)

    def use():
        with mnnrt.Session(network(), runtime=runtime) as session:
            assert_close(session.run(None, {"x": (x := next(inputs))})[0], computed(x))

    return use


@workload
def functions(runtime):
    inputs = _inputs(3, 3, 600, 600)

    def use():
        x = mnnrt.tensor(a := next(inputs), runtime=runtime)
        doubled = x + x
        assert_close((doubled * 3 - x).numpy(), 5 * a)
        assert_close(doubled.numpy(), 2 * a)

    return use


@workload
def new_jit(runtime):
    inputs = _inputs(5)

    def use():
        x = mnnrt.tensor(a := next(inputs), runtime=runtime)
        assert_close(mnnrt.jit(lambda x: mnnrt.relu(x @ W))(x).numpy(), computed(a))

    return use


@workload
def loop(runtime):
    graph, body = Graph(), Graph(prefix="body/")
    body.input("trip", [], np.int64)
    going, state = body.input("going", [], bool), body.Add(body.input("state", None), "x")
    inner = body.model(going, state, "x", dtypes=[bool, np.float32, np.float32]).graph
    last, rows = graph.Loop(np.int64(3), None, graph.input("x", [5, 8]), body=inner, outputs=2)
    picked = graph.Gather(last, graph.input("row", [], np.int64))
    session, inputs = graph.session(picked, rows, runtime=runtime), _inputs(5)

    def use():
        results = session.run(None, {"x": (x := next(inputs)), "row": 2})
        assert_close(results[0], 4 * x[2])
        assert_close(results[1], [x] * 3)

    return use


@workload
def profile(runtime):
    session = mnnrt.Session(network(), runtime=runtime)

    def use():
        assert len(session.profile({"x": normal(5, 8)})) == 1

    return use
