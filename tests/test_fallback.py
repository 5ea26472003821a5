"""What happens to operators and types that have no GPU form."""

import numpy as np
import pytest
from onnx import TensorProto
from onnx.parser import parse_model

import mnnrt
from tests.support import Graph, assert_close, normal, onnxruntime_session


def with_cpu_operators():
    graph = Graph()
    y = graph.Relu(graph.MatMul(graph.input("x", ["batch", 3, 3]), normal(3, 3)))
    precise = graph.Cast(graph.Det(y), to=TensorProto.DOUBLE)
    tiny = graph.Sub(graph.Add(precise, np.array(1e9)), np.array(1e9))
    return graph.model(graph.Neg(graph.Cast(tiny, to=TensorProto.FLOAT)), y)


@pytest.mark.parametrize("on_device", [False, True])
def test_they_run_on_the_cpu_with_one_warning(on_device):
    oracle = onnxruntime_session(with_cpu_operators())
    with pytest.warns(UserWarning, match="CPU: 'Det'.*'Cast'.* on float64") as warnings:
        session = mnnrt.Session(with_cpu_operators())
        for batch in (1, 5, 6):
            feeds = {"x": normal(batch, 3, 3)}
            results = session.run(None, feeds, on_device=on_device)
            for result, expected in zip(results, oracle.run(None, feeds)):
                assert_close(np.asarray(result), expected)
    assert len(warnings) == 1
    assert len(session.profile(feeds)) >= 2


def test_inputs_and_outputs_may_have_such_types():
    graph = Graph()
    x, words = graph.input("x", [2], np.float64), graph.input("words", [2], object)
    outputs = graph.Exp(graph.Cast(x, to=TensorProto.FLOAT)), graph.Mul(x, x), graph.Identity(words)
    model = graph.model(*outputs, dtypes=[np.float32, np.float64, object])
    with pytest.warns(UserWarning, match="float64"):
        session = mnnrt.Session(model)
    x = np.array([1 + 2**-40, 3])
    exponentials, squares, same = session.run(None, {"x": x, "words": ["a", "b"]})
    assert_close(exponentials, np.exp(x))
    np.testing.assert_array_equal(squares, x * x, strict=True)
    assert same.tolist() == ["a", "b"]


@pytest.mark.filterwarnings("ignore:no GPU kernel")
def test_a_type_that_onnx_forbids_is_not_computed_with():
    graph = Graph()
    session = mnnrt.Session(graph.model(graph.Gather(normal(4), graph.input("i", [2], np.float64))))
    with pytest.raises(mnnrt.ModelError, match=r"'Gather'.*float64 for its input 'indices'"):
        session.run(None, {"i": [1.0, 2.0]})


def test_the_host_folds_any_type_that_only_shapes_reach():
    graph = Graph()
    x = graph.input("x", ["n"])
    third = graph.Ceil(graph.Div(graph.Cast(graph.Shape(x), to=TensorProto.DOUBLE), np.array(3.0)))
    session = graph.session(graph.Slice(x, [0], graph.Cast(third, to=TensorProto.INT64)))
    for length in (3, 7, 10):
        assert_close(session.run(None, {"x": normal(length)})[0], normal(length)[: -(-length // 3)])


def test_one_refusal_lists_every_operator_with_its_opset_and_a_node():
    graph, inner = Graph(opset=19), Graph(prefix="inner ")
    x = graph.input("x", [2, 2])
    branch = inner.model(inner.Unheard(x)).graph
    y = graph.If(graph.input("go", [], bool), then_branch=branch, else_branch=branch)
    y = graph.Cast(graph.Det(graph.Relu(y, surprise=1)), to=TensorProto.BFLOAT16)
    model = graph.model(graph.Cast(y, to=TensorProto.FLOAT))
    with pytest.raises(mnnrt.UnsupportedError) as refusal:
        mnnrt.Session(model, cpu_fallback=False)
    assert str(refusal.value) == (
        "there is no GPU kernel for 'Unheard' (opset 19, node 'inner Unheard0'), "
        "'Relu' (opset 19, node 'Relu1'), 'Det' (opset 19, node 'Det2'), "
        "'Cast' (opset 19, node 'Cast3') on bfloat16"
    )
    with pytest.raises(mnnrt.UnsupportedError, match="or CPU reference for 'Unheard'"):
        mnnrt.Session(model)


def test_a_variant_with_no_kernel_is_refused_when_the_model_is_opened():
    graph = Graph()
    attend = getattr(graph, "com.microsoft.Attention")
    plain = attend(graph.input("x", [1, 2, 4]), normal(4, 12), num_heads=1, do_rotary=0)
    with pytest.raises(mnnrt.UnsupportedError, match="node 'Attention1'"):
        graph.session(attend(plain, normal(4, 12), num_heads=1, do_rotary=1))


def test_the_function_body_of_an_operator_runs_on_the_gpu_with_its_defaults():
    graph = Graph(opset=12)
    model = graph.model(graph.Shrink(graph.input("x", ["n"]), bias=1.0))
    session, feeds = mnnrt.Session(model, cpu_fallback=False), {"x": normal(50)}
    assert_close(session.run(None, feeds)[0], onnxruntime_session(model).run(None, feeds)[0])
    assert [entry.nodes for entry in session.profile(feeds)] == [("Shrink0",)]


WITH_FUNCTIONS = """
<ir_version: 10, opset_import: ["": 20, "mine": 1]>
model (float[n] x) => (float[n] y, float[n] z) {
    y = mine.Outer(x)
    one = Constant<value_float = 1.0>()
    z = mine.Outer<slope = 3.0>(x, one)
}
<domain: "mine", opset_import: ["": 18, "mine": 1]>
Outer <slope: float = 0.5> (a, top) => (b) {
    leaked = mine.Inner<gain: float = @slope>(a)
    b = Clip(leaked, , top)
}
<domain: "mine", opset_import: ["": 16]>
Inner <gain> (a) => (b) { b = LeakyRelu<alpha: float = @gain>(a) }
"""


def test_a_models_own_functions_with_defaults_omitted_inputs_and_other_opsets():
    x = normal(50)
    session = mnnrt.Session(parse_model(WITH_FUNCTIONS), cpu_fallback=False)
    y, z = session.run(None, {"x": x})
    assert_close(y, np.maximum(x, x / 2))
    assert_close(z, np.minimum(np.minimum(x, 3 * x), np.minimum(x, 1)))
    with pytest.raises(mnnrt.UnsupportedError, match=r"'Unheard' \(opset 16, node 'Outer_2'"):
        mnnrt.Session(parse_model(WITH_FUNCTIONS.replace("LeakyRelu", "Unheard")))
    with pytest.raises(mnnrt.ModelError, match="calls itself"):
        mnnrt.Session(parse_model(WITH_FUNCTIONS.replace("mine.Inner<", "mine.Outer<")))
