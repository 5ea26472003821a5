"""Steps with graphs inside them."""

from contextlib import contextmanager

import numpy as np

from tests.graphs.elementwise import activate, arithmetic
from tests.graphs.growing import need, step
from tests.graphs.layers import matmul, reduce, softmax
from tests.graphs.movement import INT64, concatenate, take_a_slice, transpose
from tests.support import Graph

_IN_BRANCHES = [arithmetic, activate, transpose, take_a_slice, concatenate, reduce, softmax, matmul]


@contextmanager
def inner_graph(grower):
    """Steps add to it, and may read what is around it."""
    outer, values = grower.graph, grower.values.copy()
    grower.graph = Graph(prefix=f"{grower.random.getrandbits(32)}{len(outer.nodes)}/")
    try:
        yield grower.graph
    finally:
        grower.graph, grower.values = outer, values


@step(2)
def branch(grower):
    graphs, results = {}, []
    for name in ("then_branch", "else_branch"):
        with inner_graph(grower) as graph:
            graph.prefix += name
            for _ in range(grower.random.randint(1, 2)):
                grower.values.append(grower.random.choice(_IN_BRANCHES)(grower))
            results.append(result := grower.values[-1])
            graphs[name] = graph.model(result.name, dtypes=[result.dtype]).graph
    first, second = results
    need((first.dtype, first.rank) == (second.dtype, second.rank))
    sides = iter(zip(first.arrays, second.arrays))
    condition = grower.operand([], np.dtype(bool))
    y = grower.add("If", [condition], lambda taken: next(sides)[0 if taken else 1], **graphs)
    y.exact = first.exact and second.exact
    return y


@step(1)
def loop(grower):
    start = grower.pick("f", range(5))
    captured = grower.operand(start.shape)
    trips = grower.input([], INT64, lambda number, _: 1 + abs(number) % 4)
    with inner_graph(grower) as body:
        body.input(f"{body.prefix}trip", [], np.int64)
        going = body.Identity(body.input(f"{body.prefix}going", [], bool))
        state = body.Tanh(body.Add(body.input(f"{body.prefix}state", None), captured.name))
        graph = body.model(going, state, body.Neg(state), dtypes=[bool, *[np.float32] * 2]).graph
    addends = iter(captured.arrays)

    def function(trips, state):
        addend = next(addends)
        states = [state := np.tanh(state + addend) for _ in range(trips)]
        return [state, -np.stack(states)]

    return grower.add("Loop", [trips, None, start], function, rounds=True, body=graph)
