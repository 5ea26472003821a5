"""Branches, loops, sequences and shapes that depend on data, against onnxruntime."""

import gc

import numpy as np
import pytest
from onnx import TensorProto, helper

import mnnrt
from tests.support import Graph, assert_close, normal, onnxruntime_session


def check(model, *runs, runtime=None):
    session = mnnrt.Session(model, runtime=runtime, cpu_fallback=False)
    oracle = onnxruntime_session(model)
    for number, feeds in enumerate(runs):
        feeds = {name: np.asarray(x) for name, x in feeds.items()}
        results = session.run(None, feeds, on_device=number % 2 == 1)
        for result, expected in zip(results, oracle.run(None, feeds), strict=True):
            assert result.dtype == expected.dtype
            assert_close(np.asarray(result), expected)
    return session


def loop_body(prefix):
    body = Graph(prefix=prefix)
    return body, body.input(f"{prefix}trip", [], np.int64), body.input(f"{prefix}go", [], bool)


def test_a_branch_may_change_the_shape_and_have_weights_of_the_same_name():
    graph = Graph()
    x = graph.input("x", ["n", 200])
    branches = {}
    for name, columns in (("then_branch", 90), ("else_branch", 100)):
        inner = Graph(prefix="inner")
        branches[name] = inner.model(inner.MatMul(x, normal(200, columns))).graph
    chosen = graph.If(graph.Less(graph.ReduceSum(x, keepdims=0), 0.0), **branches)
    runs = [{"x": sign * np.abs(normal(rows, 200))} for rows in (2, 3) for sign in (1, -1, 1)]
    check(graph.model(graph.Relu(chosen)), *runs)


def test_a_branch_on_a_shape_needs_no_wait_and_never_traces_the_other_side():
    graph, one, many = Graph(), Graph(prefix="one"), Graph(prefix="many")
    x = graph.input("x", ["n", 3])
    y = graph.If(
        graph.Equal(graph.Gather(graph.Shape(x), 0), 1),
        then_branch=one.model(one.Squeeze(x, [0])).graph,
        else_branch=many.model(many.Neg(x)).graph,
    )
    session = check(graph.model(graph.Exp(y)), {"x": normal(1, 3)}, {"x": normal(4, 3)})
    assert len(session.profile({"x": normal(4, 3)})) == 1


def test_a_loop_ends_by_its_count_or_by_its_data():
    graph, (body, trip, _) = Graph(), loop_body("b")
    step = graph.Abs(graph.input("step", [3]))
    total = body.Add(
        body.input("total", [3]), body.Mul(step, body.Cast(trip, to=TensorProto.FLOAT))
    )
    going = body.Less(body.ReduceMax(total, keepdims=0), 40.0)
    rows = [body.Neg(total), body.Greater(total, 5.0), body.Neg(trip)]
    dtypes = [np.float32, np.float32, bool, np.int64]
    inner = body.model(going, total, *rows, dtypes=[bool, *dtypes]).graph
    limit = graph.input("limit", [], np.int64)
    outputs = graph.Loop(limit, True, np.zeros(3, np.float32), body=inner, outputs=4)
    runs = [(3, 1), (2**62, 1), (1, 1), (500, 0.001)]
    check(
        graph.model(*outputs, dtypes=dtypes),
        *({"limit": n, "step": normal(3) * s} for n, s in runs),
    )


def test_the_body_may_end_a_loop_that_was_given_no_condition():
    graph, (body, trip, _) = Graph(), loop_body("b")
    inner = body.model(body.Less(trip, 2), body.Neg(trip), dtypes=[bool, np.int64]).graph
    check(graph.model(graph.Loop(9, None, body=inner), dtypes=[np.int64]), {})


def test_a_loop_with_no_trips_returns_its_inputs_and_no_rows():
    graph, (body, _, go) = Graph(), loop_body("b")
    doubled = body.Add(body.input("state", [2]), "state")
    inner = body.model(
        body.Identity(go), doubled, body.Neg(doubled), dtypes=[bool, "f4", "f4"]
    ).graph
    inner.output[2].CopyFrom(
        helper.make_tensor_value_info(inner.output[2].name, TensorProto.FLOAT, [2])
    )
    limit, x = graph.input("limit", [], np.int64), normal(2)
    model = graph.model(*graph.Loop(limit, None, graph.input("x", [2]), body=inner, outputs=2))
    state, _ = check(model, {"limit": 0, "x": x}, {"limit": 2, "x": x}).run(
        None, {"limit": 0, "x": x}
    )
    assert not np.shares_memory(state, x)


def test_a_state_may_grow_and_slices_follow_the_trip_without_compiling(runtime):
    graph, (body, trip, go) = Graph(), loop_body("b")
    x = graph.input("x", [60, 4])
    start = body.Unsqueeze(trip, [0])
    row = body.Slice(x, start, body.Add(start, [1]))
    grown = body.Concat(body.input("kept", [None, 4]), body.Tanh(row), axis=0)
    inner = body.model(body.Identity(go), grown, dtypes=[bool, "f4"]).graph
    limit = graph.input("limit", [], np.int64)
    model = graph.model(graph.Loop(limit, None, np.zeros((0, 4), np.float32), body=inner))
    session = check(model, *({"limit": n, "x": normal(60, 4)} for n in (36, 40)), runtime=runtime)
    compiled = len(runtime._device.pipelines)
    assert_close(session.run(None, {"limit": 60, "x": normal(60, 4)})[0], np.tanh(normal(60, 4)))
    assert len(runtime._device.pipelines) == compiled


def test_loops_nest_and_hold_branches_and_weights():
    graph, (outer, _, go), (inner, trip, on) = Graph(), loop_body("o"), loop_body("i")
    weights = graph.Mul(normal(4, 4), 0.3)
    even, odd = Graph(prefix="even"), Graph(prefix="odd")
    state = inner.input("inner state", [4])
    chosen = inner.If(
        inner.Equal(inner.Mod(trip, 2), 0),
        then_branch=even.model(even.MatMul(state, weights)).graph,
        else_branch=odd.model(odd.Add(state, outer.input("outer state", [4]))).graph,
    )
    dtypes = [bool, "f4", "f4"]
    body = inner.model(inner.Identity(on), chosen, inner.Identity(chosen), dtypes=dtypes).graph
    results = outer.Loop(3, None, "outer state", body=body, outputs=2)
    body = outer.model(outer.Identity(go), *results, dtypes=dtypes).graph
    model = graph.model(*graph.Loop(2, None, graph.input("x", [4]), body=body, outputs=2))
    session = check(model, {"x": normal(4)}, {"x": normal(4, seed=1)})
    assert any("evenMatMul0" in entry.nodes for entry in session.profile({"x": normal(4)}))


def test_rows_of_different_shapes_are_an_error_that_names_the_loop():
    graph, (body, trip, go) = Graph(), loop_body("b")
    row = body.Slice(graph.input("x", [9]), [0], body.Unsqueeze(trip, [0]))
    inner = body.model(body.Identity(go), row, dtypes=[bool, "f4"]).graph
    with pytest.raises(mnnrt.InputError, match=r"'Loop0'.*cannot stack \[1\] on \[0\]"):
        graph.session(graph.Loop(3, None, body=inner)).run(None, {"x": normal(9)})


def test_scan_along_any_axes_in_either_direction():
    graph, body = Graph(), Graph(prefix="b")
    x, y = graph.input("x", [2, "steps", 3]), graph.input("y", ["steps", 3])
    total = body.Add(
        body.input("total", [2, 3]), body.Mul(body.input("a", [2, 3]), body.input("b", [3]))
    )
    inner = body.model(total, body.Neg(total), body.Exp("b")).graph
    options = {
        "scan_input_axes": [1, 0],
        "scan_input_directions": [0, 1],
        "scan_output_axes": [-1, 0],
        "scan_output_directions": [1, 0],
    }
    outputs = graph.Scan(normal(2, 3), x, y, body=inner, num_scan_inputs=2, outputs=3, **options)
    check(graph.model(*outputs), *({"x": normal(2, n, 3), "y": normal(n, 3)} for n in (1, 7, 30)))


def test_sequences_are_built_split_and_carried_through_loops():
    graph, (body, trip, go) = Graph(), loop_body("b")
    x = graph.input("x", ["n", 4])
    rows = graph.SplitToSequence(x, keepdims=0)
    row = body.Exp(body.SequenceAt(rows, trip))
    inner = body.model(body.Identity(go), dtypes=[bool]).graph
    inner.node.append(helper.make_node("SequenceInsert", ["before", row], ["after"]))
    for infos, name in ((inner.input, "before"), (inner.output, "after")):
        infos.append(helper.make_tensor_sequence_value_info(name, TensorProto.FLOAT, None))
    made = graph.Loop(graph.SequenceLength(rows), None, graph.SequenceEmpty(), body=inner)
    pairs = graph.SequenceErase(graph.SplitToSequence(x, 2), 0)
    pairs = graph.SequenceInsert(
        pairs, graph.SequenceAt(graph.SequenceConstruct(x, graph.Neg(x)), -1), 0
    )
    maybe = graph.Optional(x)
    outputs = (
        graph.ConcatFromSequence(made, axis=1, new_axis=1),
        graph.ConcatFromSequence(pairs, axis=0),
        graph.Where(graph.OptionalHasElement(maybe), graph.OptionalGetElement(maybe), 0.0),
    )
    check(graph.model(*outputs), {"x": normal(5, 4)}, {"x": normal(2, 4)})


def test_a_new_count_from_the_data_is_not_a_new_compile(runtime):
    graph = Graph()
    x = graph.input("x", [300, 8])
    rows = graph.Transpose(
        graph.NonZero(graph.Less(graph.Gather(x, 0, axis=1), graph.input("top", [])))
    )
    picked = graph.MatMul(graph.GatherND(x, rows), normal(8, 8))
    length = graph.Ceil(graph.ReduceMax(graph.Mul(graph.Abs(picked), 4.0), keepdims=0))
    model = graph.model(picked, graph.Range(0.0, graph.Add(length, 260.0), 1.0))
    runs = [{"x": normal(300, 8), "top": np.array(top, np.float32)} for top in (0, 0.1, 0.2, 0.33)]
    session = check(model, runs[0], runtime=runtime)
    compiled = len(runtime._device.pipelines)
    for feeds in runs:
        for result, expected in zip(
            session.run(None, feeds), onnxruntime_session(model).run(None, feeds)
        ):
            assert_close(result, expected)
    assert len(runtime._device.pipelines) == compiled


def test_a_shape_may_be_a_tensor_on_the_device():
    graph = Graph()
    session = graph.session(
        graph.Reshape(graph.input("x", [60]), graph.input("shape", [2], np.int64))
    )
    for shape in ([5, 12], [6, 10], [-1, 15], [10, 6], [12, 5]):
        feeds = {"x": normal(60), "shape": mnnrt.tensor(shape)}
        assert_close(session.run(None, feeds)[0], normal(60).reshape(shape))
    with pytest.raises(mnnrt.InputError, match="cannot reshape"):
        session.run(None, {"x": normal(60), "shape": [7, 9]})


def with_every_kind_of_segment():
    graph = Graph()
    x = graph.input("x", ["steps", 2, 64])
    codes = np.int8(30 * normal(1, 256, 64))
    weights = graph.DequantizeLinear(codes, np.float32(0.004))
    states = graph.Flatten(graph.LSTM(x, weights, weights, hidden_size=64), axis=3)
    noise = graph.Mul(graph.Floor(graph.RandomUniformLike(states)), 2.0)
    chosen = graph.Greater(graph.Gather(graph.Flatten(x, axis=2), 0, axis=1), 0.0)
    return graph.model(
        graph.MatMul(graph.Compress(graph.Add(states, noise), chosen, axis=0), normal(64, 8))
    )


@pytest.mark.parametrize(
    ("options", "tolerance"), [({"precision": "fp16"}, 3e-3), ({"tuning": "fast"}, 1e-5)]
)
def test_segments_under_other_settings(options, tolerance):
    model, feeds = with_every_kind_of_segment(), {"x": normal(5, 2, 64)}
    with mnnrt.Runtime.create(cache=False, **options) as runtime:
        session = mnnrt.Session(model, runtime=runtime)
        assert not session.is_tuned(feeds)
        assert_close(
            session.run(None, feeds)[0], onnxruntime_session(model).run(None, feeds)[0], tolerance
        )
        assert session.is_tuned(feeds) == ("tuning" in options)


def test_segments_reuse_their_memory_and_closing_frees_it_at_once(runtime):
    session, feeds = (
        mnnrt.Session(with_every_kind_of_segment(), runtime=runtime),
        {"x": normal(20, 2, 64)},
    )
    gc.disable()
    try:
        created = [session.run(None, feeds) and runtime._device.buffers_created for _ in range(8)]
        session.close()
        runtime.collect(full=True)
        assert created[3] == created[-1] and runtime.memory().total == 0
    finally:
        gc.enable()


def test_a_callers_buffer_that_cannot_be_copied_may_decide_a_shape_or_be_collected(gpu):
    graph, (body, _, go) = Graph(), loop_body("b")
    count = graph.input("count", [1], np.int32)
    inner = body.model(body.Identity(go), body.Identity(count), dtypes=[bool, np.int32]).graph
    rows = graph.Loop(graph.Cast(count, to=TensorProto.INT64), None, body=inner)
    outputs = rows, graph.Slice(normal(5), np.int32([0]), count)
    with mnnrt.Runtime.create(device=gpu) as runtime:
        buffer = gpu.create_buffer_with_data(data=np.int32([3]), usage="STORAGE")
        feeds = {"count": mnnrt.Tensor.from_buffer(buffer, [1], np.int32, runtime=runtime)}
        rows, front = graph.session(*outputs, dtypes=[np.int32, "f4"], runtime=runtime).run(
            None, feeds
        )
    assert rows.tolist() == [[3]] * 3
    assert_close(front, normal(5)[:3])
