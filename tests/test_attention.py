"""The attention operators reach the fused kernel, store no mask, and compile once."""

import numpy as np
import pytest

import mnnrt
from tests import references
from tests.support import Graph, assert_close, kernels, normal, onnxruntime_session


def graph_for(feeds, dynamic_axes=(), opset=25):
    """A graph with these inputs. Each one's dynamic axes are named after it."""
    graph = Graph(opset)
    for name, x in feeds.items():
        shape = [f"{name}{axis}" if axis in dynamic_axes else n for axis, n in enumerate(x.shape)]
        graph.input(name, shape, x.dtype)
    return graph


def heads(length, count=None, batch=2):
    keys = batch, 2, count or length, 8
    return {"q": normal(batch, 6, length, 8), "k": normal(*keys), "v": normal(*keys, seed=1)}


@pytest.mark.parametrize("limits", ["runtime", "baseline_runtime"])
@pytest.mark.parametrize("dynamic_axes", [(), (0, 2)])
def test_grouped_causal_attention_is_one_kernel(request, limits, dynamic_axes):
    feeds = heads(37)
    graph = graph_for(feeds, dynamic_axes)
    output = graph.Attention(*feeds, is_causal=1, softcap=3.0)
    session = graph.session(output, runtime=request.getfixturevalue(limits))
    assert kernels(session, feeds) == ["attention"]
    q, k, v = (x.repeat(6 // x.shape[1], 1) for x in feeds.values())
    scores = np.where(np.tri(37), 3 * np.tanh(q @ k.mT / 8**0.5 / 3), -np.inf)
    assert_close(session.run(None, feeds)[0], references.softmax(scores) @ v)


def test_layers_with_one_mask_share_the_search_for_hidden_rows():
    feeds = heads(5, 9) | {"mask": normal(2, 1, 5, 9) > 0}
    graph, y = graph_for(feeds), "q"
    for _ in range(3):
        y = graph.Attention(y, "k", "v", "mask", left_window_size=3)
    found = kernels(graph.session(y), feeds)
    assert found == ["reduce", *["attention"] * 3]


def test_a_mask_that_a_reduction_also_reads_still_reaches_attention():
    q, k, v, raw = normal(5, 8), normal(8, 9), normal(9, 4), normal(5, 9)
    feeds = {"q": q, "k": k, "v": v, "raw": raw}
    graph = graph_for(feeds)
    mask = graph.Abs("raw")
    mixed = graph.MatMul(graph.Softmax(graph.Add(graph.MatMul("q", "k"), mask)), "v")
    session = graph.session(mixed, graph.ReduceSum(mask, keepdims=0))
    y, total = session.run(None, feeds)
    assert "attention" in kernels(session, feeds)
    assert_close(y, references.softmax(q @ k + np.abs(raw)) @ v)
    assert_close(total, np.abs(raw).sum())


def test_a_hidden_row_is_zero_and_nan_stays():
    feeds = heads(3, batch=1) | {"mask": np.arange(3)[:, None].repeat(3, 1) > 0}
    feeds["q"][:, :, :2] = np.nan
    graph = graph_for(feeds)
    (y,) = graph.session(graph.Attention(*feeds)).run(None, feeds)
    assert (y[:, :, 0] == 0).all() and np.isnan(y[:, :, 1]).all() and np.isfinite(y[:, :, 2]).all()


def decoder(operator):
    """One layer that extends its cache, with the inputs that language models give it."""
    graph = Graph(23)
    widths = {"q": 64, "k": 32, "v": 32}
    new = [graph.input(name, ["batch", "length", width]) for name, width in widths.items()]
    past = [graph.input(name, ["batch", 2, "past", 16]) for name in ("past_key", "past_value")]
    mask = graph.input("mask", ["batch", "total"], np.int32)
    if operator == "Attention":
        visible = graph.Unsqueeze(graph.Cast(mask, to=9), [1, 2])
        rows = graph.Expand(visible, graph.Concat(graph.Shape("q", start=1, end=2), [1], axis=0))
        counts = {"q_num_heads": 4, "kv_num_heads": 2}
        return graph, graph.Attention(*new, rows, *past, is_causal=1, outputs=3, **counts)
    last = graph.Sub(graph.ReduceSum(mask, [1], keepdims=0), np.int32(1))
    total = graph.Cast(graph.Gather(graph.Shape(mask), 1), to=6)
    tables = np.cos(normal(64, 8)), np.sin(normal(64, 8))
    attributes = {"num_heads": 4, "kv_num_heads": 2, "do_rotary": 1, "outputs": 3}
    return graph, getattr(graph, operator)(*new, *past, last, total, *tables, **attributes)


@pytest.mark.parametrize("operator", ["Attention", "com.microsoft.GroupQueryAttention"])
def test_a_growing_cache_compiles_nothing(runtime, operator):
    graph, outputs = decoder(operator)
    session = graph.session(*outputs, runtime=runtime)
    oracle = onnxruntime_session(graph.model(*outputs))
    ours = theirs = [np.zeros((1, 2, 0, 16), np.float32)] * 2
    total, compiled = 0, []
    for length in (20, *[1] * 8):
        total += length
        widths = {"q": 64, "k": 32, "v": 32}
        feeds = {name: normal(1, length, n, seed=total + ord(name)) for name, n in widths.items()}
        feeds["mask"] = np.ones((1, total), np.int32)
        cached = [feeds | {"past_key": k, "past_value": v} for k, v in (ours, theirs)]
        y, *ours = session.run(None, cached[0], on_device=True)
        expected, *theirs = oracle.run(None, cached[1])
        assert_close(y.numpy(), expected)
        compiled.append(len(runtime._device.pipelines))
    assert len(set(compiled[1:])) == 1
    assert kernels(session, cached[0]).count("attention") == 1


def test_projected_attention_with_padding_is_two_kernels():
    feeds = {"x": normal(2, 7, 16), "mask": np.int32(normal(2, 7) > -1)}
    graph = graph_for(feeds, (0, 1))
    attention = getattr(graph, "com.microsoft.Attention")
    output = attention("x", normal(16, 48), normal(48), "mask", num_heads=2)
    assert kernels(graph.session(output), feeds)[1:] == ["attention"]


@pytest.mark.parametrize(
    ("operator", "shapes", "attributes", "cause"),
    [
        ("Attention", [(1, 3, 2, 4), (1, 2, 2, 4), (1, 2, 2, 4)], {}, "cannot share"),
        ("Attention", [(1, 2, 2, 4), (1, 2, 2, 4), (1, 2, 3, 4)], {}, "must be"),
        ("Attention", [(1, 2, 4)] * 3, {}, "does not make 0 parts"),
        ("RotaryEmbedding", [(1, 2, 3, 8), (1, 3, 3), (1, 3, 3)], {}, "must be"),
        ("GroupNormalization", [(1, 5, 2), (5,), (5,)], {"num_groups": 2}, "does not make 2"),
        ("Einsum", [(2, 3), (4, 2)], {"equation": "ij,jk"}, "cannot broadcast"),
        ("Einsum", [(1, 3)], {"equation": "ii"}, "no diagonal"),
        ("Einsum", [(2, 3)], {"equation": "ijk"}, "does not fit"),
        ("Einsum", [(2, 3)], {"equation": "ij->ik"}, "a new one"),
        ("Einsum", [(2, 3)], {"equation": "i.j"}, "not letters"),
    ],
)
def test_operands_that_do_not_fit(operator, shapes, attributes, cause):
    feeds = {f"x{index}": normal(*shape) for index, shape in enumerate(shapes)}
    graph = graph_for(feeds)
    with pytest.raises(mnnrt.ModelError, match=cause):
        graph.session(getattr(graph, operator)(*feeds, **attributes)).run(None, feeds)
