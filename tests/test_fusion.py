"""What the passes fuse, and that they leave alone what only looks similar."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import networks, references
from tests.support import Graph, assert_close, kernels, normal, onnxruntime_session


def checked_kernels(graph, outputs, feeds, runtime=None):
    session = graph.session(*outputs, runtime=runtime)
    expected = onnxruntime_session(graph.model(*outputs)).run(None, feeds)
    for result, reference in zip(session.run(None, feeds), expected, strict=True):
        assert_close(result, reference)
    return [{"gemv": "gemm"}.get(kernel, kernel) for kernel in kernels(session, feeds)]


@pytest.mark.parametrize("limits", ["runtime", "baseline_runtime"])
def test_transformer_layer_is_seven_kernels(request, limits):
    graph, output = networks.encoder()
    feeds = networks.encoder_feeds(2, 19)
    found = checked_kernels(graph, [output], feeds, request.getfixturevalue(limits))
    layer = [kernel for kernel in found if kernel not in ("gather", "elementwise")]
    assert layer == ["gemm", "attention", "gemm", "rows", "gemm", "gemm", "rows"]
    assert len(found) == len(layer) + 3  # Two embeddings and the mask.


@pytest.mark.parametrize("limits", ["runtime", "baseline_runtime"])
def test_convolutional_network_has_no_copies_or_lone_activations(request, limits):
    graph, output = networks.convolutional()
    feeds = {"image": normal(2, 3, 21, 18)}
    found = checked_kernels(graph, [output], feeds, request.getfixturevalue(limits))
    assert found == ["gemm", "window", "window", "gemm", "gemm", "gemm", "reduce", "gemm"]


def test_chain_of_ten_is_one_kernel():
    graph = Graph()
    x = y = graph.input("x", [5, 7])
    for _ in range(5):
        y = graph.Tanh(graph.Add(y, x))
    assert checked_kernels(graph, [y], {"x": normal(5, 7)}) == ["elementwise"]


def test_rms_norm_is_one_kernel():
    graph = Graph()
    x = graph.input("x", [5, 24])
    scale = graph.Reciprocal(graph.Sqrt(graph.Add(graph.ReduceMean(graph.Mul(x, x), [1]), 1e-6)))
    assert checked_kernels(graph, [graph.Mul(x, scale)], {"x": normal(5, 24)}) == ["rows"]


def test_row_totals_broadcast_along_columns_are_not_fused_as_rows():
    graph = Graph()
    x = graph.input("x", [8, 8])
    output = graph.Sub(x, graph.ReduceSum(x, [1], keepdims=0))
    assert checked_kernels(graph, [output], {"x": normal(8, 8)}) == ["reduce", "elementwise"]


@pytest.mark.parametrize("twist", ["other axis", "weights are an output", "transposed", "right"])
def test_lookalikes_of_attention(twist):
    graph = Graph()
    feeds = {name: normal(2, 8, 8, seed=seed) for seed, name in enumerate("qkv")}
    q, k, v = (graph.input(name, [2, 8, 8]) for name in feeds)
    weights = graph.Softmax(graph.MatMul(q, k), axis=1 if twist == "other axis" else 2)
    left = graph.Transpose(weights, perm=[0, 2, 1]) if twist == "transposed" else weights
    outputs = [graph.MatMul(v, left) if twist == "right" else graph.MatMul(left, v)]
    outputs += [weights] * (twist == "weights are an output")
    assert "attention" not in checked_kernels(graph, outputs, feeds)


@pytest.mark.parametrize("nan_to_zero", [False, True])
def test_attention_with_a_fully_masked_row(nan_to_zero):
    x, mask = normal(1, 2, 4), np.float32([[0, -np.inf], [-np.inf, -np.inf]])
    graph = Graph()
    q = graph.input("x", x.shape)
    weights = graph.Softmax(graph.Add(graph.MatMul(q, graph.Transpose(q, perm=[0, 2, 1])), mask))
    if nan_to_zero:
        weights = graph.Where(graph.IsNaN(weights), 0.0, weights)
    session = graph.session(graph.MatMul(weights, q))
    assert kernels(session, {"x": x}) == ["attention"]
    assert_close(session.run(None, {"x": x})[0][0], [x[0, 0], [0 if nan_to_zero else np.nan] * 4])


def test_widest_attention_fits_the_baseline(baseline_runtime):
    x = normal(1, 5, 160) / 4
    graph = Graph()
    q = graph.input("x", x.shape)
    output = graph.MatMul(graph.Softmax(graph.MatMul(q, graph.Transpose(q, perm=[0, 2, 1]))), q)
    session = graph.session(output, runtime=baseline_runtime)
    assert kernels(session, {"x": x}) == ["attention"]
    assert_close(session.run(None, {"x": x})[0], references.softmax(x @ x.mT) @ x)


@pytest.mark.parametrize("batch", [2, "batch"])
def test_attention_reads_repeated_keys_without_copies(batch):
    graph = Graph()
    feeds = {"q": normal(2, 6, 5, 8), "k": normal(2, 7, 2, 8), "v": normal(2, 7, 2, 8, seed=1)}
    q, k, v = (graph.input(name, [batch, *x.shape[1:]]) for name, x in feeds.items())
    k, v = (graph.Unsqueeze(graph.Transpose(x, perm=[0, 2, 1, 3]), [2]) for x in (k, v))
    k, v = (graph.Reshape(graph.Expand(x, [3, 1, 1]), [0, 6, 7, 8]) for x in (k, v))
    v = graph.Reshape(
        graph.Reshape(graph.Transpose(v, perm=[0, 2, 1, 3]), [0, 7, 48]), [0, 7, 6, 8]
    )
    v = graph.Transpose(v, perm=[0, 2, 1, 3])
    scores = graph.MatMul(q, graph.Mul(graph.Transpose(k, perm=[0, 1, 3, 2]), 0.25))
    output = graph.MatMul(graph.Softmax(graph.Add(scores, normal(6, 5, 7))), v)
    assert checked_kernels(graph, [output], feeds) == ["attention"]


@pytest.mark.parametrize("twist", [None, "two tensors", "uneven", "negation is an output"])
def test_rotary_embedding_spelled_with_halves_is_one_kernel(twist):
    graph = Graph()
    feeds = {"x": normal(2, 5, 3, 8), "y": normal(2, 5, 3, 8, seed=1)}
    x, y = (graph.Transpose(graph.input(name, [2, "n", 3, 8]), perm=[0, 2, 1, 3]) for name in feeds)
    cut = 3 if twist == "uneven" else 4
    negated = graph.Neg(graph.Slice(y if twist == "two tensors" else x, [cut], [8], [3]))
    turned = graph.Concat(negated, graph.Slice(x, [0], [cut], [3]), axis=3)
    total = graph.Transpose(graph.Add(y, graph.Mul(turned, normal(8))), perm=[0, 2, 1, 3])
    outputs = [total] + [negated] * (twist == "negation is an output")
    assert (checked_kernels(graph, outputs, feeds) == ["elementwise"]) == (twist is None)


def test_only_equal_kernels_run_once():
    graph = Graph()
    x = y = graph.input("x", [4, 4])
    flipped = graph.Slice(x, [3], [-5], [0], [-1])
    for source, factor in [(x, 2.0), (x, 2.0), (x, 3.0), (flipped, 2.0), (x, 2.0)]:
        y = graph.MatMul(y, graph.Mul(graph.Add(x, 1.0), graph.Sub(source, factor)))
    assert checked_kernels(graph, [y], {"x": normal(4, 4)}).count("elementwise") == 3


def test_sibling_matmuls_merge_only_with_equal_chains():
    graph = Graph()
    x = graph.input("x", [6, 8])
    parts = [
        graph.LeakyRelu(graph.MatMul(x, normal(8, 5, seed=seed)), alpha=alpha)
        for seed, alpha in enumerate([0.1, 0.2, 0.1])
    ]
    outputs = [graph.ReduceSum(graph.Transpose(part), [1]) for part in parts]
    assert checked_kernels(graph, outputs, {"x": normal(6, 8)}).count("gemm") == 2


def test_more_operands_than_bindings(baseline_runtime):
    graph = Graph()
    feeds = {f"x{index}": normal(3, 4, seed=index) for index in range(32)}
    inputs = [graph.input(name, [3, 4]) for name in feeds]
    outputs = [graph.Sum(*inputs), graph.Concat(*inputs, axis=1)]
    checked_kernels(graph, outputs, feeds, baseline_runtime)
    variants = baseline_runtime._device.pipelines._pipelines
    assert max(source.count("var<storage") for source in variants) <= 8


# Every step keeps the shape [4, 4, 4], so that a mix-up of axes changes values and nothing else.
AXES = st.integers(0, 2)
STEPS = [
    lambda g, a, b, draw: g.Add(a, b),
    lambda g, a, b, draw: g.Mul(g.Tanh(a), b),
    lambda g, a, b, draw: g.Mul(a, 0.5),
    lambda g, a, b, draw: g.Transpose(a, perm=draw(st.permutations([0, 1, 2]))),
    lambda g, a, b, draw: g.Reshape(g.Transpose(g.Reshape(a, [8, 8])), [4, 4, 4]),
    lambda g, a, b, draw: g.MatMul(a, g.Tanh(b)),
    lambda g, a, b, draw: g.MatMul(a, networks.weight(g, 4, 4)),
    lambda g, a, b, draw: g.MatMul(g.Softmax(g.MatMul(g.Tanh(a), g.Mul(b, 0.25))), b),
    lambda g, a, b, draw: g.Softmax(a, axis=draw(AXES)),
    lambda g, a, b, draw: g.Sub(a, g.ReduceMean(b, [draw(AXES)], keepdims=draw(st.integers(0, 1)))),
    lambda g, a, b, draw: g.Add(a, g.Gather(b, 1, axis=draw(AXES))),
    lambda g, a, b, draw: g.Gather(a, [3, 0, 0, 2], axis=draw(AXES)),
    lambda g, a, b, draw: g.Slice(g.Concat(a, b, axis=(i := draw(AXES))), [7], [0], [i], [-2]),
    lambda g, a, b, draw: g.Concat(
        g.Neg(g.Slice(a, [2], [4], [i := draw(AXES)])), g.Slice(a, [0], [2], [i]), axis=i
    ),
    lambda g, a, b, draw: g.Reshape(g.Expand(g.Slice(a, [0], [2]), [2, 1, 1, 1]), [4, 4, 4]),
    lambda g, a, b, draw: g.Conv(a, networks.weight(g, 4, 4, 3), pads=[1, 1]),
    lambda g, a, b, draw: g.MaxPool(a, kernel_shape=[2], pads=[0, 1]),
]


@settings(max_examples=settings().max_examples * 8)
@given(data=st.data())
def test_random_graphs_match_onnxruntime(data):
    graph = Graph()
    values = [graph.input("x", data.draw(st.sampled_from([[4, 4, 4], ["n", 4, "m"]])))]
    for step in data.draw(st.lists(st.sampled_from(STEPS), min_size=3, max_size=9)):
        a, b = data.draw(st.sampled_from(values[:-3:-1])), data.draw(st.sampled_from(values))
        values.append(step(graph, a, b, data.draw))
    outputs = list(dict.fromkeys([values[-1], data.draw(st.sampled_from(values[:0:-1]))]))
    checked_kernels(graph, outputs, {"x": normal(4, 4, 4)})


@pytest.mark.parametrize("limits", ["runtime", "baseline_runtime"])
@pytest.mark.parametrize("dtype", [np.float32, np.float16, np.uint8])
def test_the_copies_of_a_concatenation_share_dispatches(request, limits, dtype):
    # Some parts are stored as vectors and some as single elements, side by side.
    widths = [4, 8, 3, 1, 4, 600, 2, 5, 1]
    feeds = {f"x{n}": np.abs(9 * normal(3, w, seed=n)).astype(dtype) for n, w in enumerate(widths)}
    graph = Graph()
    parts = [graph.input(name, ["rows", x.shape[1]], dtype) for name, x in feeds.items()]
    runtime = request.getfixturevalue(limits)
    session = graph.session(graph.Concat(*parts, axis=1), dtypes=[dtype], runtime=runtime)
    np.testing.assert_array_equal(session.run(None, feeds)[0], np.hstack(list(feeds.values())))
    assert len(kernels(session, feeds)) <= 3


def test_chains_wait_for_each_other_only_until_a_result_is_read():
    graph = Graph()
    x, y = graph.input("x", [6, 8]), graph.input("y", [5])
    early, product = graph.Abs(x), graph.MatMul(x, normal(8, 8))
    late = graph.Exp(y)
    outputs = [early, product, late, graph.Neg(late)]
    found = checked_kernels(graph, outputs, {"x": normal(6, 8), "y": normal(5)})
    assert found == ["gemm", "elementwise", "elementwise"]
