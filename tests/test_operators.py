"""Every operator against NumPy, with its inputs fixed, dynamic, constant or strided."""

import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mnnrt.ops import OPERATORS
from tests.operators.cases import CASES
from tests.support import Graph, assert_close

# These take graphs or sequences, or have no one right result.
TESTED_AS_MODELS = (
    r"mnn\.|(If|Loop|Scan)$|Sequence|.*(To|From)Sequence|Optional|Random|Bernoulli|Multinomial"
)
FORMS = ["fixed", "dynamic", "rotated", "constant", "dynamic and rotated"]


def present(graph, feeds, value, form):
    if isinstance(value, list):
        return np.array(value, np.int64)
    if value is None or form == "constant":
        return value
    # Moving axis 1 last gives the layout that a convolution leaves behind.
    rotated = "rotated" in form and np.ndim(value) > 1
    name = f"x{len(feeds)}"
    fed = feeds[name] = np.moveaxis(value, 1, -1).copy() if rotated else np.asarray(value)
    graph.input(name, [None] * fed.ndim if "dynamic" in form else fed.shape, fed.dtype)
    return (
        graph.Transpose(name, perm=[0, fed.ndim - 1, *range(1, fed.ndim - 1)]) if rotated else name
    )


@pytest.mark.parametrize(
    "operator", [n for n in sorted(OPERATORS) if not re.match(TESTED_AS_MODELS, n)]
)
@given(data=st.data())
def test_operator_matches_numpy(operator, data):
    with np.errstate(all="ignore"):
        case = data.draw(CASES[operator])
    graph, feeds = Graph(case.opset), {}
    inputs = [present(graph, feeds, x, data.draw(st.sampled_from(FORMS))) for x in case.inputs]
    outputs = getattr(graph, operator)(*inputs, outputs=len(case.expected), **case.attributes)
    outputs = [outputs] if isinstance(outputs, str) else outputs
    dtypes = [expected.dtype for expected in case.expected]

    results = graph.session(*outputs, dtypes=dtypes).run(None, feeds)

    assert [result.dtype for result in results] == dtypes
    for result, expected in zip(results, case.expected):
        assert_close(result, expected)
