"""ONNX's own node tests: whatever mnnrt accepts, it must get right."""

import warnings

import numpy as np
from onnx import TensorProto, numpy_helper

import mnnrt
from mnnrt.ops import OPERATORS

# Their expected values take each step in float16, where mnnrt keeps float32.
HALF_TOLERANCE = {"rtol": 1e-2, "atol": 1e-3}
KNOWN_TO_DIFFER = {
    # It counts what ceil mode reaches past the padding as padding; onnxruntime agrees with mnnrt.
    "test_averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True",
}


def test_accepted_node_cases_give_the_expected_outputs():
    from onnx.backend.test.case.node import collect_testcases

    with warnings.catch_warnings(action="ignore"):
        cases = collect_testcases()
    passed, wrong = set(), []
    for case in cases:
        inputs, expected = (list(map(as_array, items)) for items in case.data_sets[0])
        try:
            session = mnnrt.Session(case.model, cpu_fallback=False)
            results = session.run(None, {p.name: x for p, x in zip(session.get_inputs(), inputs)})
        except mnnrt.UnsupportedError:
            continue
        except mnnrt.Error as error:
            wrong.append(f"{case.name}: {error}")
            continue
        if all(map(matches, results, expected)):
            passed.update(node.op_type for node in case.model.graph.node)
        elif case.name not in KNOWN_TO_DIFFER:
            wrong.append(case.name)
    assert not wrong, "\n".join(wrong)
    assert set(OPERATORS) <= passed


def as_array(item):
    return numpy_helper.to_array(item) if isinstance(item, TensorProto) else item


def matches(result, expected):
    tolerance = HALF_TOLERANCE if expected.dtype == np.float16 else {"rtol": 1e-3, "atol": 1e-5}
    if (result.shape, result.dtype) != (expected.shape, expected.dtype):
        return False
    if expected.dtype.kind != "f":
        return np.array_equal(result, expected)
    return np.allclose(result, expected, equal_nan=True, **tolerance)
