"""Values and sizes at which GPUs and their drivers are known to go wrong."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from onnx import TensorProto

from tests import references
from tests.support import Graph, assert_close, normal, run_operator

INF, NAN = np.inf, np.nan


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
    np.testing.assert_allclose(run_operator(operator, x), expected, rtol=1e-5, atol=1e-37)


def test_power_on_its_whole_domain():
    numbers = np.float32([-INF, -2000, -4, -1, -0.5, -0.0, 0, 0.5, 1, 1.5, 2, 3, -3, INF, NAN])
    with np.errstate(all="ignore"):
        expected = np.float32(np.power(*np.meshgrid(numbers.astype(float), numbers)))
    np.testing.assert_allclose(
        run_operator("Pow", *np.meshgrid(numbers, numbers)), expected, rtol=1e-5
    )


@pytest.mark.parametrize("fed", [False, True])
@pytest.mark.parametrize("divisor", [8e37, 2.0**126, 1e38, -3.4e38, INF, NAN, 0])
def test_division_by_the_largest_numbers(divisor, fed):
    graph, x, divisor = Graph(), np.float32([3e38, -1e30, 1e3, 0, INF, NAN]), np.float32(divisor)
    y = graph.Div(graph.input("x", x.shape), graph.input("by", []) if fed else divisor)
    (result,) = graph.session(y).run(None, {"x": x} | ({"by": divisor} if fed else {}))
    with np.errstate(all="ignore"):
        np.testing.assert_allclose(result, x / divisor, rtol=1e-6)


@pytest.mark.parametrize("group", [1, 4])
@pytest.mark.parametrize("tap", [0, 2])
def test_a_weight_that_only_meets_padding_still_counts(tap, group):
    weights = normal(4, 4 // group, 3)
    weights[1, 0, tap] = NAN
    y = run_operator("Conv", normal(1, 4, 1), weights, pads=[1, 1], group=group)
    assert np.isnan(y).ravel().tolist() == [False, True, False, False]


def test_nan_survives_comparisons_and_reductions():
    assert_close(run_operator("Min", [NAN, 1], [1, NAN]), [NAN, NAN])
    assert_close(run_operator("MaxPool", [[[1, NAN, 2, 3]]], kernel_shape=[2]), [[[NAN, NAN, 3]]])
    for operator in ("Equal", "Less", "LessOrEqual", "Greater", "GreaterOrEqual"):
        assert not run_operator(operator, [NAN, NAN, 1], [NAN, 1, NAN], dtype=bool).any()


def test_nan_is_not_equal_to_itself():
    graph = Graph()
    x = graph.input("x", [2])
    session = graph.session(graph.Not(graph.Equal(x, x)), dtypes=[bool])
    assert_close(session.run(None, {"x": [NAN, 1]})[0], [True, False])


def test_infinity_stays_in_its_own_row_and_column():
    a, b = np.ones((3, 5), np.float32), np.ones((5, 6), np.float32)
    a[0, 4] = b[4, 5] = INF
    expected = np.full((3, 6), 5.0)
    expected[0] = expected[:, 5] = INF
    assert_close(run_operator("MatMul", a, b), expected)


@given(st.lists(st.tuples(*[st.integers(-(2**63) + 1, 2**63 - 1)] * 2), min_size=16, max_size=16))
def test_int64_is_exact(pairs):
    a, b = np.int64(pairs).T
    b = np.where(b == 0, 2**32, b)
    assert_close(run_operator("Mul", a, b), a * b)
    assert_close(run_operator("Div", a, b), (a - np.fmod(a, b)) // b)
    assert_close(run_operator("Less", a, b, dtype=bool), a < b)
    rounded = run_operator("Cast", a, dtype=np.float32, to=TensorProto.FLOAT)
    np.testing.assert_array_equal(rounded, np.float32(a))
    halved = np.float32(a // 2)
    assert_close(
        run_operator("Cast", halved, dtype=np.int64, to=TensorProto.INT64), np.int64(halved)
    )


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
    assert_close(run_operator("LayerNormalization", x, [1.0] * 4), references.standardize(x, -1))


def test_more_workgroups_than_one_grid_axis_holds():
    x = np.resize(np.uint8([0, 1, 2, 3, 4, 5, 6]), (4100, 1))
    graph = Graph()
    rows = graph.Expand(graph.input("x", x.shape, np.uint8), [4100, 2049])
    output = graph.Gather(np.arange(7, dtype=np.float32), graph.Cast(rows, to=TensorProto.INT32))
    (result,) = graph.session(output).run(None, {"x": x})
    assert (result == x).all()


def test_long_sums():
    x = normal(2**23) + 1
    assert_close(run_operator("ReduceMean", x, keepdims=0), x.mean(dtype=float))
    assert_close(run_operator("Softmax", x[:200000]), references.softmax(x[:200000]))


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
