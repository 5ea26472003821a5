"""Values and sizes at which GPUs and their drivers are known to go wrong."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from onnx import TensorProto

from tests import references
from tests.support import Graph, assert_close, normal

INF, NAN, LOWEST = np.inf, np.nan, np.finfo(np.float32).min


def run(operator, *inputs, dtype=None, **attributes):
    """Lists are fed as float32."""
    arrays = [np.float32(x) if isinstance(x, list) else x for x in inputs]
    graph = Graph()
    feeds = {graph.input(f"x{i}", x.shape, x.dtype): x for i, x in enumerate(arrays)}
    output = getattr(graph, operator)(*feeds, **attributes)
    return graph.session(output, dtypes=[dtype or arrays[0].dtype]).run(None, feeds)[0]


FUNCTIONS = {
    "Tanh": np.tanh,
    "Erf": references.erf,
    "Exp": np.exp,
    "Log": np.log,
    "Sqrt": np.sqrt,
    "Sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "Softplus": lambda x: np.logaddexp(x, 0),
    "Elu": lambda x: np.where(x < 0, np.expm1(x), x),
    "Relu": lambda x: np.maximum(x, 0),
}


@pytest.mark.parametrize("operator", FUNCTIONS)
def test_function_keeps_relative_accuracy_and_special_values(operator):
    magnitudes = np.r_[np.geomspace(1e-30, 80, 4000), np.linspace(0.9, 1.1, 99), 1000, 1e30, INF]
    x = np.float32(np.r_[magnitudes, -magnitudes, 0, NAN])
    with np.errstate(all="ignore"):
        expected = np.float32(FUNCTIONS[operator](x.astype(float)))
    np.testing.assert_allclose(run(operator, x), expected, rtol=1e-5, atol=1e-37)


def test_tanh_gelu_far_from_zero():
    assert_close(run("Gelu", [-13.24, 20.625], approximate="tanh"), [0, 20.625])


def test_power_on_its_whole_domain():
    numbers = np.float32([-INF, -2000, -4, -1, -0.5, -0.0, 0, 0.5, 1, 1.5, 2, 3, -3, INF, NAN])
    with np.errstate(all="ignore"):
        expected = np.float32(np.power(*np.meshgrid(numbers.astype(float), numbers)))
    np.testing.assert_allclose(run("Pow", *np.meshgrid(numbers, numbers)), expected, rtol=1e-5)


def test_masked_softmax():
    assert_close(run("Softmax", [[0, -INF, 0, -INF], [LOWEST] * 4]), [[0.5, 0, 0.5, 0], [0.25] * 4])


def test_nan_survives_comparisons_and_reductions():
    assert_close(run("ReduceMax", [1, 3, NAN, 5], keepdims=0), NAN)
    assert_close(run("ReduceMax", [-INF] * 4, keepdims=0), -INF)
    assert_close(run("Min", [NAN, 1], [1, NAN]), [NAN, NAN])
    assert_close(run("MaxPool", [[[1, NAN, 2, 3]]], kernel_shape=[2]), [[[NAN, NAN, 3]]])
    for operator in ("Equal", "Less", "LessOrEqual", "Greater", "GreaterOrEqual"):
        assert not run(operator, [NAN, NAN, 1], [NAN, 1, NAN], dtype=bool).any()


def test_nan_is_not_equal_to_itself():
    graph = Graph()
    x = graph.input("x", [2])
    session = graph.session(graph.Not(graph.Equal(x, x)), dtypes=[bool])
    assert_close(session.run(None, {"x": [NAN, 1]})[0], [True, False])


@pytest.mark.parametrize("constant", [-INF, NAN, float(LOWEST), 1e-30])
def test_constants_in_generated_code(constant):
    graph = Graph()
    output = graph.Where(graph.input("c", [2], bool), np.float32([1, 2]), constant)
    (result,) = graph.session(output).run(None, {"c": [True, False]})
    np.testing.assert_array_equal(result, np.float32([1, constant]))


def test_infinity_stays_in_its_own_row_and_column():
    a, b = np.ones((3, 5), np.float32), np.ones((5, 6), np.float32)
    a[0, 4] = b[4, 5] = INF
    expected = np.full((3, 6), 5.0)
    expected[0] = expected[:, 5] = INF
    assert_close(run("MatMul", a, b), expected)


def test_signed_remainders():
    a, b = np.int32([-1, -5, -769]), np.int32([768])
    assert_close(run("Mod", a, b, fmod=1), [-1, -5, -1])
    assert_close(run("Mod", a, b), [767, 763, 767])


@given(st.lists(st.tuples(*[st.integers(-(2**63) + 1, 2**63 - 1)] * 2), min_size=16, max_size=16))
def test_int64_is_exact(pairs):
    a, b = np.int64(pairs).T
    b = np.where(b == 0, 2**32, b)
    assert_close(run("Mul", a, b), a * b)
    assert_close(run("Div", a, b), (a - np.fmod(a, b)) // b)
    assert_close(run("Less", a, b, dtype=bool), a < b)
    rounded = run("Cast", a, dtype=np.float32, to=TensorProto.FLOAT)
    np.testing.assert_array_equal(rounded, np.float32(a))
    halved = np.float32(a // 2)
    assert_close(run("Cast", halved, dtype=np.int64, to=TensorProto.INT64), np.int64(halved))


def test_cast_to_float16_rounds_as_numpy_does():
    halves = np.arange(0x7C00, dtype=np.uint16).view(np.float16).astype(np.float32)
    x = np.r_[halves, (halves[1:] + halves[:-1]) / 2, -1.0001 * halves, 65519, 65520, INF, NAN]
    graph = Graph()
    half = graph.Cast(graph.input("x", x.shape), to=TensorProto.FLOAT16)
    (result,) = graph.session(graph.Cast(half, to=TensorProto.FLOAT)).run(None, {"x": x})
    with np.errstate(over="ignore"):
        np.testing.assert_array_equal(result, np.float16(np.float32(x)))


def test_layer_norm_with_a_large_mean():
    x = np.float32([[1e4 + 1, 1e4 - 1, 1e4, 1e4]])
    assert_close(run("LayerNormalization", x, [1.0] * 4), references.standardize(x, -1))


def test_more_workgroups_than_one_grid_axis_holds():
    x = np.resize(np.uint8([0, 1, 2, 3, 4, 5, 6]), (4100, 1))
    graph = Graph()
    rows = graph.Expand(graph.input("x", x.shape, np.uint8), [4100, 2049])
    output = graph.Gather(np.arange(7, dtype=np.float32), graph.Cast(rows, to=TensorProto.INT32))
    (result,) = graph.session(output).run(None, {"x": x})
    assert (result == x).all()

    a, b = normal(70000, 2, 2), normal(70000, 2, 2, seed=1)
    assert_close(run("MatMul", a, b), a @ b)


def test_long_sums():
    assert run("MatMul", np.ones((1, 300000), np.float32), np.ones((300000, 1), np.float32)) == 3e5
    x = normal(2**23) + 1
    assert_close(run("ReduceMean", x, keepdims=0), x.mean(dtype=float))
    assert_close(run("Softmax", x[:200000]), references.softmax(x[:200000]))


def test_ceil_mode_with_counted_padding():
    window = {"kernel_shape": [7], "strides": [3], "pads": [3, 3], "ceil_mode": 1}
    result = run("AveragePool", [[[1] * 9]], count_include_pad=1, **window)
    assert_close(result, [[[4 / 7, 1, 6 / 7, 0.5]]])


@pytest.mark.parametrize(
    ("padding", "expected"),
    [("SAME_UPPER", [[45, 39], [66, 50]]), ("SAME_LOWER", [[10, 24], [51, 90]])],
)
def test_uneven_same_padding(padding, expected):
    x, ones = np.arange(16, dtype=np.float32).reshape(1, 1, 4, 4), np.ones((1, 1, 3, 3), np.float32)
    assert_close(run("Conv", x, ones, strides=[2, 2], auto_pad=padding)[0, 0], expected)


@pytest.mark.parametrize("length", [1, 3, 8])
@pytest.mark.parametrize(("name", "function"), [("Tanh", np.tanh), ("Erf", references.erf)])
def test_an_odd_function_after_a_select(name, function, length):
    graph, x = Graph(), normal(length)
    y = graph.Mul(getattr(graph, name)(graph.Softplus(graph.input("x", x.shape))), "x")
    assert_close(graph.session(y).run(None, {"x": x})[0], function(np.logaddexp(x, 0)) * x)


TINY_TO_HUGE = np.float32(
    [0, 1e-30, 1e-4, 0.3, 0.9999, 1, 1.0001, 7, 89, 2e5, 3e38, np.inf, np.nan]
)


@pytest.mark.parametrize(
    "name", ["Acos", "Acosh", "Asin", "Asinh", "Atan", "Atanh", "Cosh", "Sinh"]
)
def test_inverse_and_hyperbolic_functions_over_their_whole_range(name):
    graph, x = Graph(), np.concatenate([TINY_TO_HUGE, -TINY_TO_HUGE])
    (result,) = graph.session(getattr(graph, name)(graph.input("x", x.shape))).run(None, {"x": x})
    with np.errstate(all="ignore"):
        expected = np.float32(getattr(np, name.lower())(x.astype(float)))
    np.testing.assert_allclose(result, expected, rtol=1e-5)


def test_folding_does_not_overflow_where_a_kernel_would_not():
    graph = Graph()
    length = graph.ReduceL2(np.float16([300, 400]), keepdims=0)
    assert graph.session(length, dtypes=[np.float16]).run(None, {})[0] == 500
