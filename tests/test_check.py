"""`Session.check` and `keep_fp32`."""

import math
from unittest import mock

import numpy as np
import pytest

import mnnrt
from mnnrt.graph.values import Value
from mnnrt.ops.activations import tanh
from tests import networks
from tests.support import Graph, assert_close, normal, relative_error

X = {"x": normal(8, 64)}


@pytest.fixture(scope="module")
def half():
    with mnnrt.Runtime.create(precision="fp16") as runtime:
        yield runtime


def overflowing(at):
    """Five layers. The result of one is scaled beyond float16, and the next scales it back."""
    graph = Graph()
    x = graph.input("x", ["n", 64])
    for layer in range(5):
        x = graph.MatMul(x, networks.weight(graph, 64, 64))
        x = graph.Mul(x, {at: 1e6, at + 1: 1e-6}.get(layer, 0.9))
    return graph.model(x)


def broken_tanh():
    """As a driver might get a function wrong."""
    (node,) = tanh(Value.empty(np.dtype("f"), [2])).storage.writers
    return mock.patch.dict(node.primitive.formulas, {np.dtype("f"): "clamp({0}, -1, 1)"})


@pytest.mark.parametrize("precision", ["fp32", "fp16"])
@pytest.mark.parametrize(
    ("network", "feeds"),
    [
        (networks.encoder, networks.encoder_feeds(3, 19)),
        (networks.convolutional, {"image": normal(2, 3, 21, 18)}),
    ],
)
def test_sound_networks_pass(network, feeds, precision, half):
    graph, output = network()
    check = graph.session(output, runtime=half if precision == "fp16" else None).check(feeds)
    assert check, str(check)
    assert check.compared > 5 and not check.without_reference
    low, high = (1e-4, 2e-2) if precision == "fp16" else (0, 1e-4)
    assert low < check.largest_error < high


@pytest.mark.parametrize("layer", range(4))
def test_an_overflow_is_found_at_its_node_and_cured_there(half, layer):
    model, node = overflowing(layer), f"Mul{2 * layer + 1}"
    found = mnnrt.Session(model, runtime=half).check(X).difference
    assert (found.node, found.error) == (node, math.inf)
    assert found.fused_with == (f"MatMul{2 * layer}",)
    assert "overflows float16" in found.detail

    cured = mnnrt.Session(model, runtime=half, keep_fp32=[node])
    assert cured.check(X)
    error = relative_error(cured.run(None, X)[0], mnnrt.Session(model).run(None, X)[0])
    assert 1e-5 < error < 5e-3  # The other layers are still rounded.


def test_an_overflow_in_one_of_several_merged_matmuls(half):
    graph = Graph()
    x = graph.input("x", [8, 64])
    a, b = (graph.MatMul(x, normal(64, 64) * np.float32(scale)) for scale in (1, 1e4))
    session = graph.session(graph.MatMul(a, graph.Transpose(b)), runtime=half)
    assert ("MatMul0", "MatMul1") in [entry.nodes for entry in session.profile(X)]
    assert session.check(X).difference.node == "MatMul1"


def test_with_every_node_kept_the_results_are_those_of_fp32(half):
    graph, output = networks.convolutional()
    model, feeds = graph.model(output), {"image": normal(2, 3, 21, 18)}
    kept = mnnrt.Session(model, runtime=half, keep_fp32=[node.name for node in graph.nodes])
    assert_close(kept.run(None, feeds)[0], mnnrt.Session(model).run(None, feeds)[0])


def test_a_name_that_is_no_node():
    with pytest.raises(mnnrt.InputError, match=r"no node 'mul3' .* nearest is 'Mul3'"):
        mnnrt.Session(overflowing(0), keep_fp32="mul3")


def test_a_fault_in_the_middle_of_a_fused_kernel(runtime):
    graph = Graph()
    y = graph.Tanh(graph.MatMul(graph.input("x", [8, 64]), networks.weight(graph, 64, 64)))
    session = graph.session(graph.Abs(graph.Mul(y, 3.0)), runtime=runtime)
    with broken_tanh():
        assert len(session.profile(X)) == 1
        found = session.check(X).difference
        assert session.check(X, tolerance=0.5)
    assert (found.node, found.operator) == ("Tanh1", "Tanh")
    assert 0.1 < found.error < 0.3


def test_a_fault_after_a_shape_that_depends_on_data(runtime):
    graph = Graph()
    x = graph.input("x", [64])
    positive = graph.Compress(x, graph.Greater(x, 0.0))
    session = graph.session(graph.Neg(graph.Tanh(positive)), runtime=runtime)
    assert session.check({"x": normal(64)})
    with broken_tanh():
        assert session.check({"x": normal(64)}).difference.node == "Tanh2"


def test_both_sides_get_the_same_random_numbers():
    graph = Graph()
    x = graph.input("x", [8, 64])
    noisy = graph.Add(x, graph.RandomNormalLike(x))
    check = graph.session(graph.MatMul(noisy, normal(64, 4))).check(X)
    assert check and check.compared == 2 and not check.without_reference


def test_a_node_with_no_reference_is_compared_with_itself_in_fp32(half):
    graph = Graph()
    fused = getattr(graph, "com.microsoft.FusedMatMul")
    y = fused(graph.input("x", [8, 64]), normal(64, 64), alpha=1e5)
    check = graph.session(graph.MatMul(y, normal(64, 4)), runtime=half).check(X)
    assert check.without_reference == (check.difference.node,) == ("FusedMatMul0",)


@pytest.mark.parametrize("tolerance", [-1, math.nan, "0.1"])
def test_a_bad_tolerance(tolerance):
    with pytest.raises(mnnrt.InputError, match="the tolerance must be"):
        mnnrt.Session(overflowing(0)).check(X, tolerance)
