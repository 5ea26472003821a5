"""One compiled program serves many sizes, and never one that it is wrong for."""

from unittest import mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mnnrt.engine import compiler
from tests import networks
from tests.support import Graph, assert_close, normal, onnxruntime_session


def both(graph, output, runtime=None):
    """A function that runs feeds through mnnrt and through onnxruntime, and compares."""
    session, oracle = (
        graph.session(output, runtime=runtime),
        onnxruntime_session(graph.model(output)),
    )
    return lambda feeds: assert_close(session.run(None, feeds)[0], oracle.run(None, feeds)[0])


def test_nearby_lengths_compile_nothing_and_seen_ones_allocate_nothing(runtime):
    check = both(*networks.encoder(), runtime)
    for length in (12, 30, 64):
        check(networks.encoder_feeds(1, length))
    compiled = len(runtime._device.pipelines)
    lengths = (1, 11, 13, 16, 17, 31, 32, 33, 63, 65, 80)
    for length in lengths:
        check(networks.encoder_feeds(1, length))
    assert len(runtime._device.pipelines) == compiled

    created = runtime._device.buffers_created
    for length in (*lengths, 12, 30, 64):
        check(networks.encoder_feeds(1, length))
    assert runtime._device.buffers_created == created


@pytest.mark.parametrize(("length", "stretches"), [(30, True), (10_000, False)])
def test_a_long_program_serves_far_sizes_while_launches_take_its_time(runtime, length, stretches):
    graph = Graph()
    y = graph.input("x", ["length", 8])
    for layer in range(12):
        y = graph.Tanh(graph.MatMul(y, normal(8, 8, seed=layer) / 4))
    check = both(graph, y, runtime)
    check({"x": normal(2, 8)})
    with mock.patch.object(compiler, "schedule", wraps=compiler.schedule) as schedule:
        # A wider device hides more work behind a launch.
        check({"x": normal(length * runtime._device.capabilities.compute_units, 8)})
    assert schedule.called != stretches


def test_images_of_many_sizes(runtime):
    check = both(*networks.convolutional(), runtime)
    check({"image": normal(1, 3, 30, 30)})
    compiled = len(runtime._device.pipelines)
    for height, width in [(31, 29), (33, 32), (27, 34)]:
        check({"image": normal(1, 3, height, width)})
    assert len(runtime._device.pipelines) == compiled
    for shape in [(3, 3, 9, 40), (1, 3, 1, 1), (1, 3, 30, 30)]:
        check({"image": normal(*shape)})


def first(graph, x):
    return graph.Shape(x, end=1)


def as_float(graph, size):
    return graph.Cast(size, to=1)


# Each decides something from the length of x, [length, 4], and so must guard that decision.
SHAPE_LOGIC = {
    "clamped slice": lambda g, x: g.Slice(x, [2], [6]),
    "slice from the end": lambda g, x: g.Slice(x, [-5], [-1]),
    "reversed slice": lambda g, x: g.Slice(x, [7], [-99], [0], [-2]),
    "slice of a constant": lambda g, x: g.Slice(normal(6, 4), [0], first(g, x)),
    "sum of a slice that may be empty": lambda g, x: g.ReduceSum(g.Slice(x, [3], [99]), [0]),
    "last row": lambda g, x: g.Gather(x, -1),
    "halves": lambda g, x: g.Slice(x, g.Div(first(g, x), [2]), [99]),
    "remainder": lambda g, x: g.Slice(x, g.Mod(g.Sub([4], first(g, x)), [3]), [99]),
    "broadcast if one": lambda g, x: g.Add(g.Slice(x, [0], [1]), x),
    "squeeze if one": lambda g, x: g.Squeeze(x),
    "size as data": lambda g, x: g.Div(x, g.Sqrt(as_float(g, first(g, x)))),
    "shape as data": lambda g, x: as_float(g, g.Mul(g.Shape(x), [-3, 2**33])),
    "size through floats": lambda g, x: g.Slice(
        x, [0], g.Cast(g.Ceil(g.Mul(as_float(g, first(g, x)), 0.4)), to=7)
    ),
    "larger of two": lambda g, x: g.ConstantOfShape(g.Max(first(g, x), [5])),
    "range": lambda g, x: as_float(g, g.Range(3, g.Size(x), 5)),
    "triangle": lambda g, x: as_float(
        g, g.Less(r := g.Range(0, g.Squeeze(first(g, x)), 1), g.Unsqueeze(r, [1]))
    ),
    "inner product over the length": lambda g, x: g.MatMul(g.Transpose(x), x),
    "concatenation": lambda g, x: g.Concat(x, normal(2, 4), g.Neg(x), axis=0),
    "same padding": lambda g, x: g.Conv(
        g.Unsqueeze(g.Transpose(x), [0]), normal(3, 4, 4), strides=[3], auto_pad="SAME_LOWER"
    ),
    "ceil mode": lambda g, x: g.AveragePool(
        g.Unsqueeze(g.Transpose(x), [0]), kernel_shape=[2], strides=[3], pads=[1, 1], ceil_mode=1
    ),
}


@pytest.mark.parametrize("name", SHAPE_LOGIC)
@given(lengths=st.permutations(range(1, 11)))
def test_shape_logic_is_right_whichever_length_comes_first(name, lengths):
    graph = Graph()
    check = both(graph, SHAPE_LOGIC[name](graph, graph.input("x", ["length", 4])))
    for length in lengths:
        check({"x": normal(length, 4)})


def test_dimensions_that_share_a_name_may_differ():
    graph = Graph()
    output = graph.Concat(graph.input("a", ["n"]), graph.input("b", ["n"]), axis=0)
    check = both(graph, output)
    for a, b in [(3, 3), (3, 4), (0, 2), (4, 4)]:
        check({"a": normal(a), "b": normal(b, seed=1)})


def test_shape_that_is_an_input():
    graph = Graph()
    check = both(graph, graph.Reshape(graph.input("x", [12]), graph.input("to", [2], np.int64)))
    shape = np.array([3, 4])
    for shape[:] in [(3, 4), (6, 2), (3, 4)]:
        check({"x": normal(12), "to": shape})


def test_input_with_no_declared_shape():
    graph = Graph()
    check = both(graph, graph.Softmax(graph.input("x", None)))
    for shape in [(2, 3), (2, 5), (2, 6), (4,), (1, 2, 3)]:
        check({"x": normal(*shape)})


def test_a_growing_cache_keeps_its_bind_groups_and_its_exact_length(runtime):
    graph = Graph()
    x = graph.input("x", [1, 8])
    rows = [graph.MatMul(x, n * np.eye(8, dtype=np.float32)) for n in range(12)]
    caches = [graph.Concat(graph.input(f"past{n}", ["n", 8]), rows[n], axis=0) for n in range(12)]
    session = graph.session(*caches, runtime=runtime)
    past, binds = [normal(1030, 8)] * 12, []
    for _ in range(12):
        with mock.patch.object(runtime._device, "bind", wraps=runtime._device.bind) as bind:
            feeds = {f"past{n}": each for n, each in enumerate(past)}
            past = session.run(None, {"x": normal(1, 8), **feeds}, on_device=True)
        binds.append(bind.call_count)
    assert binds[-4:] == [0] * 4
    assert_close(past[7].numpy(), np.vstack([normal(1030, 8), *[normal(1, 8) * 7] * 12]))
    length = runtime.kernel("""
        @group(0) @binding(0) var<storage, read> x: array<f32>;
        @group(0) @binding(1) var<storage, read_write> y: array<f32>;
        @compute @workgroup_size(1) fn main() { y[0] = f32(arrayLength(&x)); }
    """)
    assert length(past[0], outputs=[(1, np.float32)], workgroups=1)[0].item() == 1042 * 8
