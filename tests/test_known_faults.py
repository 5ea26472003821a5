"""Small inputs at which other GPU runtimes have gone wrong, each with its right result.

Other files test each kind of fault more widely. Threads, fork and lost devices have their own.
"""

from dataclasses import replace
from unittest import mock

import numpy as np
import pytest

import mnnrt
from mnnrt.adapters.backend import DeviceInfo
from mnnrt.tuning.encoding import decode_record, find_entries
from tests import networks, references
from tests.caches import stored
from tests.graphs.checking import without_reuse
from tests.guards import guarded
from tests.support import Graph, assert_close, assert_identical, normal, run_operator

INF, NAN, LOWEST = np.inf, np.nan, np.finfo(np.float32).min


@pytest.fixture(params=["fp32", "fp16"])
def either(request):
    with mnnrt.Runtime.create(precision=request.param) as runtime:
        yield runtime


@pytest.mark.parametrize("dtype", [np.float32, np.float16])
def test_a_spelled_out_layer_norm_does_not_overflow(either, dtype):
    graph = Graph(opset=17)
    centred = graph.Sub(graph.input("x", [4], dtype), graph.ReduceMean("x", axes=[-1]))
    variance = graph.ReduceMean(graph.Pow(centred, dtype(2)), axes=[-1])
    y = graph.Div(centred, graph.Sqrt(graph.Add(variance, dtype(1e-5))))
    (result,) = graph.session(y, dtypes=[dtype], runtime=either).run(None, {"x": [800, -800, 0, 0]})
    assert_close(result, np.array([2**0.5, -(2**0.5), 0, 0], dtype))


@pytest.mark.parametrize("dtype", [np.float32, np.float16])
def test_a_long_mean(either, dtype):
    assert run_operator("ReduceMean", np.full(65536, 2, dtype), runtime=either) == 2


def test_tanh_far_from_zero():
    assert_identical(run_operator("Tanh", [-1000, 44, 89]), np.float32([-1, 1, 1]))


def test_tanh_gelu_far_from_zero_whole_and_spelled_out():
    x, graph = [-13.24, 20.625], Graph()
    assert_close(run_operator("Gelu", x, approximate="tanh"), [0, 20.625])
    inner = graph.Add(graph.input("x", [2]), graph.Mul(graph.Pow("x", 3.0), 0.044715))
    gate = graph.Add(graph.Tanh(graph.Mul(inner, 0.7978845608)), 1.0)
    session = graph.session(graph.Mul(graph.Mul("x", 0.5), gate))
    assert_close(session.run(None, {"x": x})[0], [0, 20.625])


def test_powers_of_negative_numbers():
    result = run_operator("Pow", [-2000, -2, -4, 0], [2, 3, 1.5, 0])
    np.testing.assert_allclose(result, [4e6, -8, NAN, 1], rtol=1e-6)


def test_masked_softmax(either):
    result = run_operator("Softmax", [[0, -INF, 0, -INF], [LOWEST] * 4], runtime=either)
    assert_close(result, [[0.5, 0, 0.5, 0], [0.25] * 4])


@pytest.mark.parametrize(("x", "peak", "place"), [([1, 3, NAN, 5], NAN, 2), ([-INF] * 4, -INF, 0)])
def test_nan_and_infinity_in_reductions(x, peak, place):
    for result in (mnnrt.max(x).numpy(), run_operator("ReduceMax", x, keepdims=0)):
        assert_identical(result, np.float32(peak))
    assert mnnrt.argmax(x).item() == run_operator("ArgMax", x, dtype=np.int64) == place


@pytest.mark.parametrize("constant", [-INF, NAN, float(LOWEST), 1e-30])
def test_constants_in_generated_code(constant):
    graph = Graph()
    output = graph.Where(graph.input("c", [2], bool), np.float32([1, 2]), constant)
    (result,) = graph.session(output).run(None, {"c": [True, False]})
    assert_identical(result, np.float32([1, constant]))


def test_float16_on_a_device_without_it(baseline_runtime):
    result = run_operator("Add", np.float16([1.5]), np.float16([2.25]), runtime=baseline_runtime)
    assert_identical(result, np.float16([3.75]))


def test_signed_remainders():
    a, b = np.int32([-1, -5, -769]), np.int32([768])
    assert_close(run_operator("Mod", a, b, fmod=1), [-1, -5, -1])
    assert_close(run_operator("Mod", a, b), [767, 763, 767])


def test_int64_is_not_cut_to_32_bits():
    assert_close(run_operator("Equal", np.int64([2**32]), np.int64([0]), dtype=bool), [False])
    bounds = np.int64([1]), np.int64([2**63 - 1])
    assert_close(run_operator("Slice", np.arange(5), *bounds), [1, 2, 3, 4])
    graph = Graph()
    y = graph.Slice(graph.input("x", ["n"], np.int64), *bounds)
    (result,) = graph.session(y, dtypes=[np.int64]).run(None, {"x": np.arange(5)})
    assert_close(result, [1, 2, 3, 4])


@pytest.mark.large
def test_more_workgroups_than_one_grid_axis_holds():
    x = np.resize(normal(9973), 16_776_961)
    x[-1] = 7
    np.testing.assert_array_equal(run_operator("Relu", x), np.maximum(x, 0))
    a, b = normal(65536, 2, 2), normal(65536, 2, 2, seed=1)
    assert_close(run_operator("MatMul", a, b), a @ b)


def test_more_inputs_than_a_kernel_can_bind(baseline_runtime):
    parts = [normal(3, 1 + index % 5, seed=index) for index in range(32)]
    result = run_operator("Concat", *parts, axis=1, runtime=baseline_runtime)
    assert_identical(result, np.concatenate(parts, 1))


@pytest.mark.large
def test_the_last_row_of_a_table_that_is_larger_than_a_binding(baseline_runtime):
    graph, table = Graph(), np.resize(normal(99991), (40000, 1024))
    rows = graph.Gather(table, graph.input("row", [], np.int64))
    (result,) = graph.session(rows, runtime=baseline_runtime).run(None, {"row": 39999})
    assert_identical(result, table[-1])


def test_empty_tensors():
    assert run_operator("Add", normal(2, 0), normal(2, 1)).shape == (2, 0)
    assert_identical(run_operator("MatMul", normal(2, 0), normal(0, 3)), np.zeros((2, 3), "f"))


def test_sizes_that_are_not_whole_words_leave_their_neighbours_alone(runtime):
    arrays = [np.float16([1, 2, 3]), normal(5, 5) > 0, np.uint8([7])] * 2
    with guarded():
        tensors = [mnnrt.tensor(array, runtime=runtime) for array in arrays]
        reversals = [x[::-1] for x in tensors]
        for array, x, reversal in zip(arrays, tensors, reversals):
            assert_identical(run_operator("Identity", array, runtime=runtime), array)
            assert_identical(x, array)
            assert_identical(reversal, array[::-1])


@pytest.mark.parametrize("length", [100_000, 300_000])
def test_long_loops(length):
    assert run_operator("MatMul", np.ones((1, length), "f"), np.ones((length, 1), "f")) == length


def test_ceil_mode_with_counted_padding():
    window = {"kernel_shape": [7], "strides": [3], "pads": [3, 3], "ceil_mode": 1}
    result = run_operator("AveragePool", [[[1] * 9]], count_include_pad=1, **window)
    assert_close(result, [[[4 / 7, 1, 6 / 7, 0.5]]])


@pytest.mark.parametrize(
    ("padding", "expected"),
    [("SAME_UPPER", [[45, 39], [66, 50]]), ("SAME_LOWER", [[10, 24], [51, 90]])],
)
def test_uneven_same_padding(padding, expected):
    x, ones = np.arange(16, dtype=np.float32).reshape(1, 1, 4, 4), np.ones((1, 1, 3, 3), np.float32)
    assert_close(run_operator("Conv", x, ones, strides=[2, 2], auto_pad=padding)[0, 0], expected)


@pytest.mark.parametrize("channels", range(1, 10))
def test_every_vectorised_kernel_with_channels_left_over(runtime, channels):
    x, square = normal(2, channels, 6, 5), normal(channels, channels)
    filters, planes = normal(channels, channels, 3, 3), normal(channels, 1, 3, 3)
    last = np.ascontiguousarray(np.moveaxis(x, 1, -1))
    window = {"kernel_shape": [3, 3], "strides": [1, 1], "dilations": [1, 1]}
    graph = Graph()
    feeds = {graph.input("x", x.shape): x, graph.input("last", last.shape): last}
    pixels, keys = (graph.Transpose("last", perm=p) for p in ([0, 3, 1, 2], [0, 1, 3, 2]))
    doubled = {"scales": np.float32([1, 1, 2, 2]), "x": x.repeat(2, 2).repeat(2, 3)}
    expected = {
        graph.Add("last", square[0]): last + square[0],
        pixels: x,
        graph.MatMul("last", square): last @ square,
        graph.MatMul(graph.input("row", [channels]), square): square[0] @ square,
        graph.Conv("x", filters): references.convolve(x, filters, **window),
        graph.Conv(pixels, filters): references.convolve(x, filters, **window),
        graph.Conv(pixels, planes, group=channels): references.convolve(
            x, planes, channels, **window
        ),
        graph.MaxPool("x", **window): references.max_pool(x, **window),
        graph.AveragePool(pixels, **window): references.average_pool(x, **window),
        graph.Resize(pixels, None, doubled["scales"]): doubled["x"],
        graph.ReduceSum("last", [-1]): last.sum(-1, keepdims=True),
        graph.ReduceMax("last", [1]): last.max(1, keepdims=True),
        graph.Softmax("last"): references.softmax(last),
        graph.CumSum("last", np.int64(-1)): last.cumsum(-1),
        graph.CumSum("last", np.int64(1)): last.cumsum(1),
        graph.Gather("last", [5, 0], axis=1): last[:, [5, 0]],
        graph.TopK("last", [channels], outputs=2)[0]: np.sort(last)[..., ::-1],
        graph.MatMul(graph.Softmax(graph.MatMul("last", keys)), "last"): (
            references.softmax(last @ last.mT) @ last
        ),
    }
    with guarded():
        results = graph.session(*expected, runtime=runtime).run(None, feeds | {"row": square[0]})
    for result, wanted in zip(results, expected.values(), strict=True):
        assert_close(result, wanted)


def test_index_arithmetic_is_not_done_in_floats():
    graph = Graph()
    modes = {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
    session = graph.session(graph.Resize(graph.input("x", [72]), None, None, [21600], **modes))
    assert_identical(session.run(None, {"x": range(72)})[0], np.float32(np.arange(21600) // 300))


def test_broadcasting_a_constant_across_ranks():
    graph, x, constant = Graph(), normal(1, 4, 196, 196), normal(4, 196, 196)
    session = graph.session(graph.Add(graph.input("x", x.shape), constant))
    assert_identical(session.run(None, {"x": x})[0], x + constant)


def test_signed_packed_weights_fed_and_as_a_matrix():
    codes, steps, expected = np.int8([-128, -1, 0, 127]), (0.5, np.int8(-1)), [-63.5, 0, 0.5, 64]
    result = run_operator("DequantizeLinear", codes, np.float32(0.5), steps[1], dtype=np.float32)
    assert_identical(result, np.float32(expected))
    graph = Graph()
    weights = graph.DequantizeLinear(np.tile(codes, (256, 64)), *steps)
    session = graph.session(graph.MatMul(graph.input("x", [256]), weights))
    assert_identical(session.run(None, {"x": np.eye(256)[3]})[0], np.float32(expected * 64))


@pytest.mark.parametrize(
    ("network", "feeds"),
    [
        (networks.encoder, networks.encoder_feeds(2, 19)),
        (networks.convolutional, {"image": normal(2, 3, 21, 18)}),
    ],
)
def test_no_buffer_is_reused_or_read_too_early(runtime, network, feeds):
    graph, output = network()
    with without_reuse(None):
        (expected,) = graph.session(output, runtime=runtime).run(None, feeds)
    with guarded():
        assert_identical(graph.session(output, runtime=runtime).run(None, feeds)[0], expected)
    assert np.isfinite(expected).all()


def test_a_second_run_at_one_shape_makes_no_buffer(runtime):
    graph, output = networks.encoder()
    session, feeds = graph.session(output, runtime=runtime), networks.encoder_feeds(2, 19)
    session.run(None, feeds)
    created = runtime._device.buffers_created
    session.run(None, feeds)
    assert runtime._device.buffers_created == created


def test_kernels_that_differ_only_in_their_activation(runtime):
    for operator, attributes, expected in [("Relu", {}, 0), ("LeakyRelu", {"alpha": 0.1}, -0.1)]:
        graph = Graph()
        y = graph.Conv(graph.input("x", [1, 1, 1, 1]), np.ones((1, 1, 1, 1), np.float32))
        session = graph.session(getattr(graph, operator)(y, **attributes), runtime=runtime)
        assert session.run(None, {"x": [[[[-1]]]]})[0] == np.float32(expected)


def multiply(runtime, columns, declared=None):
    """Check a product, and say whether it had been tuned before."""
    graph, feeds = Graph(), {"a": normal(512, 128), "b": normal(128, columns)}
    y = graph.MatMul(graph.input("a", [512, 128]), graph.input("b", [128, declared or columns]))
    session = graph.session(y, runtime=runtime)
    tuned = session.is_tuned(feeds)
    assert_close(session.run(None, feeds)[0], feeds["a"].astype(float) @ feeds["b"])
    return tuned


@pytest.mark.parametrize("change", ["driver", "kernel", "truncation"])
def test_a_stale_cache_is_a_miss_and_is_sound_afterwards(tmp_path, change):
    def tuning():
        return mnnrt.Runtime.create(tuning="fast", cache=tmp_path / "cache")

    assert [multiply(tuning(), 8), multiply(tuning(), 8)] == [False, True]
    describe, data = DeviceInfo.of, (tmp_path / "cache").read_bytes()
    patch = {
        "driver": mock.patch.object(DeviceInfo, "of", lambda a: replace(describe(a), driver="new")),
        "kernel": mock.patch("mnnrt.engine.options.source_digest", lambda: "edited"),
        "truncation": mock.MagicMock(),
    }[change]
    (tmp_path / "cache").write_bytes(data[: len(data) // 2] if change == "truncation" else data)
    with patch:
        assert [multiply(tuning(), 8), multiply(tuning(), 8)] == [False, True]
    data = (tmp_path / "cache").read_bytes()
    assert stored(data) == set(map(decode_record, find_entries(data)))
    assert len(stored(data)) == (1 if change == "truncation" else 2)


@pytest.mark.parametrize("declared", [None, "n"])
def test_a_winner_for_a_nearby_shape_is_no_danger(declared):
    with mnnrt.Runtime.create(tuning="fast", cache=False) as runtime:
        multiply(runtime, 8, declared)
        cache = runtime.export_cache()
    multiply(mnnrt.Runtime.create(cache=cache), 7, declared)


@pytest.mark.large
@pytest.mark.parametrize("pattern", ["random", "equal", "reversed"])
def test_sorting_just_over_four_million_keys(pattern):
    count = 2**22 + 1
    keys = {"random": normal(count), "equal": np.ones(count), "reversed": np.arange(count, 0, -1)}
    keys = np.float32(keys[pattern])
    assert_identical(mnnrt.argsort(keys), np.argsort(keys, stable=True))


def test_sorting_special_floats():
    order = mnnrt.argsort([3, -0.0, NAN, -INF, 0, -2, INF, 3])
    assert order.numpy().tolist() == [3, 5, 1, 4, 0, 7, 6, 2]


def test_far_and_near_points_stay_apart():
    near = 0.1
    projection = np.array([[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1, -near], [0, 0, -1, 0]])
    points = [[0, 0, -distance] for distance in (1, 1.001, 1.002, 1e6)]
    count, _, order = mnnrt.raster_sort(points, projection, descending=True)
    assert (count.item(), order.numpy().tolist()) == (4, [3, 2, 1, 0])


def test_a_fraction_of_an_integer_product():
    graph, a = Graph(), np.int32([[2, 4], [6, 8]])
    y = graph.Gemm(graph.input("a", a.shape, a.dtype), a, alpha=0.5)
    with pytest.warns(UserWarning, match="a fraction of integers"):
        (result,) = mnnrt.Session(graph.model(y, dtypes=[a.dtype])).run(None, {"a": a})
    assert_identical(result, a @ a // 2)


def test_batch_normalization_of_a_vector():
    result = run_operator("BatchNormalization", [1, 3, 5], [2], [1], [1], [4], epsilon=0.0)
    assert_close(result, [1, 3, 5])


def test_one_hot_with_a_fractional_depth():
    result = run_operator("OneHot", [2, 0], np.array(3.5, np.float32), [0, 1])
    assert_close(result, [[0, 0, 1], [1, 0, 0]])


def test_a_regions_corner_just_below_a_half_rounds_down():
    x, box = np.float32([[[[9, 1], [1, 1]]]]), [[0, 0.49999997, 0.49999997, 1, 1]]
    assert run_operator("MaxRoiPool", x, box, pooled_shape=[1, 1]) == 9
