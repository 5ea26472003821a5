"""A model cannot write shader code, read other memory, or ask for unbounded work."""

import warnings
from unittest import mock

import numpy as np
import onnx
import pytest
from onnx import helper

import mnnrt
from mnnrt.adapters.pipelines import PipelineCache
from mnnrt.core import limits
from tests import networks
from tests.support import Graph, assert_close, normal, run_operator

HOSTILE = "*/ } fn hostile() { {{ 7 * 7 }} \x1b[2J\n#include"


def renamed(model):
    graph = model.graph
    for node in graph.node:
        node.name += HOSTILE
        for names in (node.input, node.output):
            names[:] = [name and name + HOSTILE for name in names]
    for each in (*graph.input, *graph.output, *graph.initializer):
        each.name += HOSTILE
    for dimension in (d for each in graph.input for d in each.type.tensor_type.shape.dim):
        if dimension.dim_param:
            dimension.dim_param += HOSTILE
    return model


def sources(model, feeds):
    request = PipelineCache.request
    with mock.patch.object(PipelineCache, "request", autospec=True, side_effect=request) as spy:
        mnnrt.Session(model, cpu_fallback=False).run(None, feeds)
    return [call.args[1].source for call in spy.call_args_list]


def test_names_make_no_difference_to_any_shader():
    (graph, output), feeds = networks.encoder(), networks.encoder_feeds(2, 5)
    plain = sources(graph.model(output), feeds)
    hostile = sources(renamed(graph.model(output)), {k + HOSTILE: x for k, x in feeds.items()})
    assert plain and hostile == plain


@pytest.mark.parametrize("strides", [[HOSTILE], [1.5], 2, HOSTILE])
def test_an_attribute_of_the_wrong_type_reaches_no_shader(strides):
    with pytest.raises(mnnrt.UnsupportedError, match="MaxPool"):
        run_operator("MaxPool", normal(1, 1, 8), kernel_shape=[2], strides=strides)
    codes = np.ones((1, 1, 8), np.uint8)
    with pytest.raises(mnnrt.UnsupportedError, match="ConvInteger"):
        run_operator("ConvInteger", codes, codes[..., :2], strides=strides)


@pytest.mark.parametrize("on_device", [False, True])
@pytest.mark.parametrize("operator", ["Optional", "SequenceEmpty", "SequenceConstruct"])
def test_an_output_that_is_not_the_tensor_that_it_is_declared_as(operator, on_device):
    graph = Graph()
    y = graph.Neg(graph.input("x", [2]))
    other = getattr(graph, operator)(*[y] * (operator == "SequenceConstruct"))
    for outputs in ([other], [y, other]):
        with pytest.raises(mnnrt.ModelError, match="declared as a tensor"):
            graph.session(*outputs).run(None, {"x": [1, 2]}, on_device=on_device)


def test_errors_and_warnings_print_names_as_text():
    graph = Graph()
    model = renamed(graph.model(graph.Det(graph.input("x", ["n", "m"]))))
    with warnings.catch_warnings(record=True, action="always") as caught:
        session = mnnrt.Session(model)
    with pytest.raises(mnnrt.InputError) as failure:
        session.run(None, {"x" + HOSTILE: normal(2, 3)})
    for message in map(str, (caught[0].message, failure.value, mnnrt.Error(HOSTILE))):
        assert "hostile" in message and "\x1b" not in message


TABLE = normal(5, 4)
INDEXING = {
    "Gather": lambda i: (TABLE, i),
    "GatherElements": lambda i: (TABLE, np.tile(i[:, None], 4)),
    "GatherND": lambda i: (TABLE, i[:, None]),
    "ScatterElements": lambda i: (TABLE, np.tile(i[:, None], 4), TABLE[:2]),
    "ScatterND": lambda i: (TABLE, i[:, None], TABLE[:2]),
    "NegativeLogLikelihoodLoss": lambda i: (TABLE.T[:2], i),
    "RoiAlign": lambda i: (normal(5, 1, 4, 4), np.float32([[0, 0, 2, 2]] * 2), i),
    "com.microsoft.RotaryEmbedding": lambda i: (normal(1, 1, 2, 8), i[None], TABLE, TABLE),
}


@pytest.mark.parametrize("index", [5, -6, 2**32 + 1, -(2**63)])
@pytest.mark.parametrize("operator", INDEXING)
@pytest.mark.parametrize("constant", [False, True], ids=["fed", "constant"])
def test_an_index_out_of_range_raises(operator, index, constant):
    graph, feeds = Graph(), {}

    def given(x):
        if constant and x.dtype.kind == "i":
            return x
        feeds[name := f"x{len(feeds)}"] = x
        return graph.input(name, x.shape, x.dtype)

    y = getattr(graph, operator)(*map(given, INDEXING[operator](np.int64([1, index]))))
    with pytest.raises((mnnrt.InputError, mnnrt.ModelError), match="out of range"):
        graph.session(y).run(None, feeds)


@pytest.mark.parametrize(
    ("shape", "message"),
    [
        ([2**21, 2**20], "elements are more than the limit"),
        ([2**62, 2**62, 0], "elements are more than the limit"),
        ([1] * 33, "33 dimensions are more than the limit of 32"),
        ([2**20, 2**12], "elements along one axis of a kernel"),
    ],
)
@pytest.mark.parametrize("fed", [False, True])
def test_values_that_are_too_large_even_though_they_are_never_stored(shape, message, fed):
    graph = Graph()
    wanted = graph.input("shape", [len(shape)], np.int64) if fed else shape
    y = graph.ReduceSum(graph.Expand(graph.input("x", []), wanted))
    feeds = {"x": 1, "shape": shape} if fed else {"x": 1}
    with pytest.raises(mnnrt.UnsupportedError, match=message):
        mnnrt.Session(graph.model(y)).run(None, feeds)


def test_windows_and_sequences_that_are_too_long():
    with pytest.raises(mnnrt.UnsupportedError, match=r"MaxPool.*positions along an axis"):
        run_operator("MaxPool", normal(1, 1, 8), kernel_shape=[2], strides=[2**32 + 1])
    graph = Graph()
    parts = graph.SplitToSequence(graph.Expand(graph.input("x", []), [10**9]))
    with pytest.raises(mnnrt.UnsupportedError, match="1,000,000,000 parts"):
        graph.session(graph.SequenceAt(parts, np.int64(0))).run(None, {"x": 1})


def doubled(graph, times):
    y = normal(4)
    for _ in range(times):
        y = graph.Concat(y, y, axis=0)
    return y


HOST_WORK = {
    "points": lambda g: g.DFT(normal(1, 8, 1), np.int64(2**31 - 1)),
    "weights": lambda g: g.MelWeightMatrix(*np.int64([10**6, 10**6, 16000]), 0.0, 8000.0),
    "sizes": lambda g: g.ConstantOfShape(g.Expand(np.int64(1), [10**9])),
    "elements behind a shape": lambda g: g.ConstantOfShape(
        g.Slice(g.Neg(g.Range(*np.int64([0, 2**31, 1]))), [0], [1])
    ),
    "elements in each slice": lambda g: g.Unique(g.Expand(1.0, [2, 10**8]), axis=0),
    "elements": lambda g: doubled(g, 40),
}


@pytest.mark.parametrize("things", HOST_WORK)
def test_a_few_numbers_cannot_make_the_host_fill_its_memory(things):
    graph = Graph()
    with pytest.raises(mnnrt.UnsupportedError, match=f"{things} are more than the limit"):
        graph.session(HOST_WORK[things](graph)).run(None, {})


def nested_calls(levels, calls, innermost="Neg"):
    """Each function calls the next so many times."""
    graph = Graph()
    model = graph.model(getattr(graph, "own.f0")(graph.input("x", [1])))
    for level in range(levels):
        inner = {"op_type": f"f{level + 1}", "domain": "own"}
        if level == levels - 1:
            inner = {"op_type": innermost, "domain": "" if innermost == "Neg" else "own"}
        nodes = [
            helper.make_node(inputs=[f"{i}"], outputs=[f"{i + 1}"], **inner) for i in range(calls)
        ]
        model.functions.append(
            helper.make_function("own", f"f{level}", ["0"], [f"{calls}"], nodes, model.opset_import)
        )
    return model


def test_functions_that_expand_too_far():
    assert mnnrt.Session(nested_calls(limits.MAX_NESTING, 1)).run(None, {"x": [2]})[0] == -2
    with pytest.raises(mnnrt.UnsupportedError, match="33 levels"):
        mnnrt.Session(nested_calls(limits.MAX_NESTING + 1, 1))
    with pytest.raises(mnnrt.UnsupportedError, match="nodes are more than the limit of 1,000,000"):
        mnnrt.Session(nested_calls(20, 10))
    with pytest.raises(mnnrt.ModelError, match="'f0' calls itself"):
        mnnrt.Session(nested_calls(3, 2, innermost="f0"))


def test_branches_that_nest_too_deeply():
    model = Graph().model("x")
    graph = model.graph
    for _ in range(2000):
        graph = graph.node.add(op_type="If").attribute.add(type=onnx.AttributeProto.GRAPH).g
    graph.name = "innermost"
    with pytest.raises(mnnrt.UnsupportedError, match="levels of nested graphs"):
        mnnrt.Session(model)


def counting(trips, until=None, inner_trips=None):
    """A loop that adds one to x, or runs another such loop, while x is under `until`."""

    def add_loop(graph, x, trips, until, inner_trips):
        body = Graph(prefix=f"{graph.prefix}body/")
        body.input(f"{body.prefix}trip", [], np.int64)
        going = body.Identity(body.input(f"{body.prefix}going", [], bool))
        y = body.input(f"{body.prefix}x", [])
        y = add_loop(body, y, inner_trips, None, None) if inner_trips else body.Add(y, 1.0)
        going = going if until is None else body.Less(y, until)
        inner = body.model(going, y, dtypes=[bool, np.float32]).graph
        return graph.Loop(trips and np.int64(trips), np.array(True), x, body=inner)

    graph = Graph()
    session = graph.session(add_loop(graph, graph.input("x", []), trips, until, inner_trips))
    return lambda: session.run(None, {"x": 0})[0]


def test_loops_that_are_known_to_be_too_long_do_not_start():
    with pytest.raises(mnnrt.ModelError, match=r"Loop.*never ends"):
        counting(None)()
    with pytest.raises(mnnrt.UnsupportedError, match=r"Loop.*1,000,001 trips"):
        counting(1_000_001)()
    with pytest.raises(mnnrt.UnsupportedError, match="4,000,000 trips"):
        counting(2000, inner_trips=2000)()
    assert_close(counting(3, inner_trips=4)(), 12)


@pytest.mark.parametrize("trips", [None, 2**63 - 1])
def test_a_loop_that_its_data_ends_may_have_any_count_but_not_go_on_for_ever(trips, monkeypatch):
    monkeypatch.setattr("mnnrt.engine.loops.MAX_OPEN_TRIPS", 20)
    assert_close(counting(trips, until=20.0)(), 20)
    with pytest.raises(mnnrt.UnsupportedError, match="21 trips of a loop with no count"):
        counting(trips, until=np.inf)()


def test_running_out_of_host_memory_is_an_error():
    with mock.patch("numpy.empty", side_effect=MemoryError("Unable to allocate")):  # noqa: SIM117
        with pytest.raises(mnnrt.UnsupportedError, match="more memory than the host"):
            run_operator("Neg", [1, 2, 3])
