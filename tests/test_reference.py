"""The CPU reference, on which the fallback and `check` rely, is right or else declines."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mnnrt
from mnnrt.formats import read_model
from tests import references
from tests.operators.cases import CASES
from tests.support import Graph, assert_close, normal

# It computes in its operands' type, where the cases' own results are from float64.
TOLERANCE = 2e-3
# It rounds QLinearConv's ties the other way, and resizes 64-bit integers as floats.
INEXACT = {"QLinearConv", "Resize"}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.native
@pytest.mark.parametrize("operator", [name for name in sorted(CASES) if "." not in name])
@settings(max_examples=30)
@given(data=st.data())
def test_it_agrees_with_each_operators_cases(operator, data):
    with np.errstate(all="ignore"):
        case = data.draw(CASES[operator])
    arrays = [
        x if x is None else np.array(x, np.int64 if type(x) is list else None) for x in case.inputs
    ]
    graph = Graph(case.opset)
    names = [
        x if x is None else graph.input(f"x{i}", x.shape, x.dtype) for i, x in enumerate(arrays)
    ]
    getattr(graph, operator)(*names, outputs=len(case.expected), **case.attributes)
    model = graph.model(*graph.nodes[0].output, dtypes=[x.dtype for x in case.expected])
    (operation,) = read_model(model).operations
    try:
        results = operation.find_reference()(arrays[: len(operation.inputs)])
    except Exception:
        return
    for result, expected in zip(results, case.expected, strict=True):
        if operator in INEXACT and expected.dtype.kind != "f":
            np.testing.assert_allclose(np.float64(result), expected, rtol=1e-9, atol=1)
        else:
            assert_close(result, expected, TOLERANCE)


def in_float64(graph, output, x):
    with pytest.warns(UserWarning, match="on the CPU"):
        return mnnrt.Session(graph.model(output, dtypes=[np.float64])).run(None, {"x": x})[0]


def test_an_old_batch_normalization_does_not_train():
    graph, x, ones = Graph(opset=11), np.float64(normal(4, 3)), np.ones(3)
    y = graph.BatchNormalization(
        graph.input("x", x.shape, x.dtype), ones, ones, ones, 4 * ones, epsilon=0.0, momentum=0.9
    )
    assert_close(in_float64(graph, y, x), (x - 1) / 2 + 1, 1e-12)


def test_an_old_softmax_flattens():
    graph, x = Graph(opset=11), np.float64(normal(2, 3, 4))
    y = graph.Softmax(graph.input("x", x.shape, x.dtype))
    assert_close(in_float64(graph, y, x), references.softmax(x, (1, 2)), 1e-12)


@pytest.mark.parametrize(
    ("operator", "attributes"),
    [
        ("MaxPool", {"pads": [0, 0, 2, 1]}),
        ("MaxPool", {"auto_pad": "SAME_LOWER", "strides": [2, 2]}),
        ("AveragePool", {"ceil_mode": 1, "pads": [1] * 4, "strides": [3, 3]}),
    ],
)
def test_a_form_that_it_gets_wrong_is_refused(operator, attributes):
    graph = Graph()
    x = graph.input("x", [1, 1, 7, 7], np.float64)
    y = getattr(graph, operator)(x, kernel_shape=[5, 3], **attributes)
    with pytest.raises(mnnrt.UnsupportedError, match=f"or CPU reference for '{operator}'"):
        mnnrt.Session(graph.model(y, dtypes=[np.float64]))
