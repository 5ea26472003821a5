"""ONNX's own node tests: whatever mnnrt accepts, it must get right."""

import functools
import unittest
import warnings

import numpy as np
import onnx.backend.test
import pytest
from onnx import TensorProto, helper, numpy_helper

import mnnrt
import mnnrt.backend
from mnnrt.core.dtypes import COMPUTED_AS
from tests.onnx_exceptions import DIFFERENT, REFUSED, is_among
from tests.support import Graph, assert_close, normal

# Their expected values take each step in float16, where mnnrt keeps float32.
HALF_TOLERANCE = {"rtol": 1e-2, "atol": 1e-3}
TYPES_IN_SCOPE = {helper.np_dtype_to_tensor_dtype(d) for d in COMPUTED_AS if d != np.uint64}
SHARDS = 6


@functools.cache
def all_cases():
    from onnx.backend.test.case.node import collect_testcases

    with warnings.catch_warnings(action="ignore"):
        return collect_testcases()


def in_scope(case):
    graph = case.model.graph
    types = {info.type.tensor_type.elem_type for info in (*graph.input, *graph.output)}
    return types <= TYPES_IN_SCOPE and all(node.domain in ("", "ai.onnx") for node in graph.node)


def outcome(case, **options):
    inputs, expected = (list(map(as_array, items)) for items in case.data_sets[0])
    try:
        prepared = mnnrt.backend.prepare(case.model, **options)
    except mnnrt.UnsupportedError:
        return "refused"
    try:
        results = prepared.run(inputs)
    except mnnrt.Error as error:
        return f"{type(error).__name__}: {error}"
    return "passed" if all(map(matches, results, expected)) else "different"


def as_array(item):
    return numpy_helper.to_array(item) if isinstance(item, TensorProto) else item


def matches(result, expected):
    tolerance = HALF_TOLERANCE if expected.dtype == np.float16 else {"rtol": 1e-3, "atol": 1e-5}
    if (result.shape, result.dtype) != (expected.shape, expected.dtype):
        return False
    if expected.dtype.kind in "biuO":
        return np.array_equal(result, expected)
    return np.allclose(result.astype(float), expected.astype(float), equal_nan=True, **tolerance)


@pytest.mark.conformance
@pytest.mark.parametrize("shard", range(SHARDS))
def test_node_cases_pass_on_the_gpu_alone_unless_they_are_listed(shard, record_property):
    passes, surprises = [], []
    for case in all_cases()[shard::SHARDS]:
        found = outcome(case, cpu_fallback=False)
        excused = {
            "passed": True,
            "refused": is_among(REFUSED, case.name) or not in_scope(case),
            "different": is_among(DIFFERENT, case.name),
        }
        surprises += [] if excused.get(found) else [f"{case.name}: {found}"]
        passes += [found == "passed"] * in_scope(case)
    record_property("passed", (sum(passes), len(passes)))
    assert not surprises, "\n".join(surprises)
    assert np.mean(passes) >= 0.9


@pytest.mark.conformance
@pytest.mark.filterwarnings("ignore:no GPU kernel", "ignore::RuntimeWarning")
def test_the_refused_cases_and_other_types_pass_with_the_cpu_fallback():
    others = ["bitcast_.*", "string_concat.*", "cast_.*(BFLOAT16|INT4|DOUBLE)", "einsum_.*"]
    cases = [case for case in all_cases() if is_among([*REFUSED, *others], case.name)]
    assert {case.name: found for case in cases if (found := outcome(case)) != "passed"} == {}


@pytest.mark.conformance
def test_onnxs_own_runner_drives_the_backend():
    all_cases()
    with warnings.catch_warnings(action="ignore"):
        runner = onnx.backend.test.BackendTest(mnnrt.backend, __name__)
    runner.include("^test_(relu|lstm_defaults|loop11|det_2d|single_relu_model)_cpu$")
    result = unittest.TestResult()
    with pytest.warns(UserWarning, match="'Det'"):
        runner.test_suite.run(result)
    assert not result.errors + result.failures
    assert result.testsRun - len(result.skipped) == 5


def test_the_backend_takes_nodes_and_inputs_in_any_form():
    x, graph = normal(2, 3), Graph()
    model = graph.model(graph.Neg(graph.input("x", x.shape)))
    for inputs in (x, [x], {"x": x}):
        assert_close(mnnrt.backend.run_model(model, inputs)["Neg0:0"], -x)
    (clipped,) = mnnrt.backend.run_node(
        helper.make_node("Clip", ["x", "", "top"], ["y"]), [x, np.float32(0)]
    )
    assert_close(clipped, np.minimum(x, 0))
    with pytest.raises(mnnrt.InputError, match="2 inputs"):
        mnnrt.backend.run_model(model, [x, x])
    with pytest.raises(mnnrt.InputError, match="'CUDA'"):
        mnnrt.backend.prepare(model, "CUDA")
