"""precision="fp16", and models that are float16 themselves."""

import numpy as np
import pytest

import mnnrt
from tests import networks, references
from tests.platforms import runtime_under
from tests.support import HALF_ROUNDING, Graph, assert_close, normal, relative_error

TOLERANCE = 5e-3
LOWEST = float(np.finfo(np.float32).min)


@pytest.fixture(scope="module", params=["with shader-f16", "without"])
def half(request):
    create = (
        mnnrt.Runtime.create
        if "with " in request.param
        else lambda **o: runtime_under("baseline", **o)
    )
    with create(precision="fp16") as runtime:
        yield runtime


def run(graph, output, runtime, dtype=np.float32, **feeds):
    return graph.session(output, dtypes=[dtype], runtime=runtime).run(None, feeds)[0]


@pytest.mark.parametrize(
    ("network", "feeds"),
    [
        (networks.encoder, networks.encoder_feeds(3, 19)),
        (networks.convolutional, {"image": normal(2, 3, 21, 18)}),
    ],
)
def test_networks_stay_close_to_fp32(half, network, feeds):
    result, exact = (run(*network(), runtime, **feeds) for runtime in (half, None))
    assert result.dtype == np.float32
    assert 1e-5 < relative_error(result, exact) < TOLERANCE


def test_weights_and_activations_take_half_the_memory():
    graph = Graph()
    x = graph.input("x", [512, 4])
    for shape in [(4, 256), (256, 256), (256, 256), (256, 4)]:
        x = graph.Relu(graph.MatMul(x, networks.weight(graph, *shape)))
    uses = []
    for precision in ("fp32", "fp16"):
        with mnnrt.Runtime.create(precision=precision) as runtime:
            session = graph.session(x, runtime=runtime)
            session.run(None, {"x": normal(512, 4)})
            uses.append(runtime.memory())
    assert uses[1].static < 0.55 * uses[0].static
    assert uses[1].dynamic < 0.55 * uses[0].dynamic


def test_bottlenecks_and_the_smallest_weights_are_not_rounded(half):
    graph, x = Graph(), np.float32(np.arange(4096).reshape(1024, 4))
    neck = graph.MatMul(graph.input("x", x.shape), np.eye(4, dtype=np.float32) * 2049)
    wide = graph.MatMul(neck, np.eye(4, 512, dtype=np.float32))
    assert_close(run(graph, wide, half, x=x)[:, :4], x * 2049)


def test_a_depthwise_convolutions_result_is_not_rounded(half):
    graph, x = Graph(), np.float32(2049 + np.arange(64 * 9).reshape(1, 64, 3, 3))
    spread = graph.Conv(graph.input("x", x.shape), np.ones((64, 1, 1, 1), np.float32), group=64)
    mixed = graph.Conv(spread, np.eye(64, dtype=np.float32)[..., None, None])
    np.testing.assert_array_equal(run(graph, mixed, half, x=x), x)


def test_odd_widths_leave_their_neighbours_alone(half):
    graph, a = Graph(), normal(37, 5)
    weights = [normal(5, width, seed=width) for width in (1, 3, 67)]
    x, last = graph.input("x", a.shape), normal(71, 3)
    joined = graph.Concat(*(graph.MatMul(x, w) for w in weights), axis=1)
    result = run(graph, graph.MatMul(joined, last), half, x=a)
    assert relative_error(result, a @ np.hstack(weights) @ last) < TOLERANCE


@pytest.mark.parametrize("axis", [-1, 0], ids=["fused", "in separate kernels"])
def test_spelled_out_layer_norm_does_not_overflow(half, axis):
    graph, x = Graph(opset=17), np.float32([[800, -800, 0, 0]] * 4)
    x = x if axis else x.T
    source = graph.MatMul(graph.input("x", x.shape), np.eye(4, dtype=np.float32))
    centred = graph.Sub(source, graph.ReduceMean(source, axes=[axis]))
    variance = graph.ReduceMean(graph.Pow(centred, 2.0), axes=[axis])
    output = graph.Div(centred, graph.Sqrt(graph.Add(variance, 1e-5)))
    assert_close(run(graph, output, half, x=x), references.standardize(x, axis))


@pytest.mark.parametrize("dtype", [np.float32, np.float16])
def test_long_sums(half, dtype):
    graph, x = Graph(), np.full((1, 65536), 2, dtype)
    mean = graph.ReduceMean(graph.input("x", x.shape, dtype))
    assert run(graph, mean, half, dtype, x=x) == 2
    product = graph.MatMul("x", np.full((65536, 1), 0.25, dtype))
    assert run(graph, product, half, dtype, x=x) == 32768


def test_masks_beyond_float16s_range(half):
    graph, x = Graph(), normal(4, 4)
    scores = graph.MatMul(graph.input("x", x.shape), graph.Transpose("x"))
    weights = graph.Softmax(graph.Add(scores, graph.Mul(graph.input("hidden", [4, 4]), LOWEST)))
    assert_close(run(graph, weights, half, x=x, hidden=np.ones((4, 4))), np.full((4, 4), 0.25))


@pytest.mark.parametrize("scale", [1e6, 1e-8])
def test_weights_outside_float16s_range_stay_as_they_are(half, scale):
    graph, x, weights = Graph(), normal(3, 8), normal(8, 8) * np.float32(scale)
    assert_close(
        run(graph, graph.MatMul(graph.input("x", x.shape), weights), half, x=x), x @ weights
    )


def test_a_float16_model(half):
    graph = Graph()
    total = graph.Add(graph.input("a", [1], np.float16), graph.input("b", [1], np.float16))
    result = run(graph, total, half, np.float16, a=[1.5], b=[2.25])
    assert (result.dtype, result) == (np.float16, 3.75)

    graph, x = Graph(), np.float16(300 * normal(2, 3, 5000))
    ones = np.ones(3, np.float16)
    output = graph.InstanceNormalization(graph.input("x", x.shape, np.float16), ones, 0 * ones)
    assert_close(
        run(graph, output, half, np.float16, x=x), references.standardize(x, 2), HALF_ROUNDING
    )


def test_unknown_precision():
    with pytest.raises(mnnrt.InputError, match=r"precision must be one of .*'int8'"):
        mnnrt.Runtime.create(precision="int8")
