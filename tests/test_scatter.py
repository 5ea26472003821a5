"""Scatters and suppression at sizes where threads compete."""

import numpy as np
import pytest

import mnnrt
from tests.operators.suppression import detections
from tests.support import Graph, assert_close, assert_identical, kernels, normal, preferring
from tests.test_dynamic_sizes import both


def scattering(dtype=np.float32, **options):
    graph = Graph()
    x, updates = (graph.input(name, [None], dtype) for name in ("x", "updates"))
    result = graph.ScatterElements(x, graph.input("indices", [None], np.int64), updates, **options)
    return graph.session(result, dtypes=[dtype])


def test_the_last_duplicate_wins():
    updates = np.arange(70_000, dtype=np.float32)
    feeds = {"x": np.zeros(8, np.float32), "indices": np.arange(70_000) % 7, "updates": updates}
    assert_identical(scattering().run(None, feeds)[0], np.append(updates[-7:], np.float32(0)))


@pytest.mark.parametrize("dtype", [np.int32, np.int64])
def test_a_histogram_with_one_huge_bin(dtype):
    indices = np.random.default_rng(0).geometric(0.9, 100_000)
    feeds = {"x": np.zeros(20, dtype), "indices": indices, "updates": np.ones(100_000, dtype)}
    (counts,) = scattering(dtype, reduction="add").run(None, feeds)
    assert_identical(counts, np.bincount(indices, minlength=20).astype(dtype))


@pytest.mark.parametrize("reduction", ["none", "add"])
@pytest.mark.parametrize("index", [5, -6, 2**32])
def test_an_index_out_of_range_is_reported(index, reduction):
    feeds = {"x": normal(5), "indices": np.int64([1, index]), "updates": normal(2)}
    with pytest.raises(mnnrt.InputError, match=str(index)):
        scattering(reduction=reduction).run(None, feeds)


def test_expanded_indices_add_whole_rows():
    graph = Graph()
    targets = np.random.default_rng(0).integers(0, 50, (3000, 1))
    indices = graph.Expand(graph.input("targets", [3000, 1], np.int64), [3000, 200])
    inputs = normal(50, 200), indices, graph.input("messages", [3000, 200])
    check = both(graph, graph.ScatterElements(*inputs, reduction="add"))
    check({"targets": targets, "messages": normal(3000, 200)})


def test_assigning_to_a_fixed_slice_is_one_kernel():
    graph = Graph()
    indices = np.moveaxis(np.indices((6, 3)), 0, -1) + np.array([0, 2])
    session = graph.session(
        graph.ScatterND(graph.input("x", [6, 8]), indices, graph.input("y", [6, 3]))
    )
    feeds = {"x": normal(6, 8), "y": normal(6, 3)}
    assert kernels(session, feeds) == ["gather"]
    assert_close(session.run(None, feeds)[0][:, 2:5], feeds["y"])


def suppressing(most, runtime=None):
    graph = Graph()
    boxes, scores = graph.input("boxes", [1, "n", 4]), graph.input("scores", [1, "classes", "n"])
    result = graph.NonMaxSuppression(boxes, scores, [most], np.float32([0.3]), np.float32([0.05]))
    return both(graph, graph.Cast(result, to=1), runtime)


def test_other_numbers_of_boxes_compile_nothing(runtime):
    check = suppressing(100, runtime)
    check(dict(zip(("boxes", "scores"), detections(1, 3, 3000))))
    compiled = len(runtime._device.pipelines)
    check(dict(zip(("boxes", "scores"), detections(1, 3, 3100, seed=1))))
    assert len(runtime._device.pipelines) == compiled


@pytest.mark.parametrize("chunk", [32, 256])
def test_thousands_of_boxes_may_be_kept(chunk, runtime):
    feeds = dict(zip(("boxes", "scores"), detections(1, 1, 9000, side=1000)))
    with preferring(chunk) as offers:
        suppressing(2**63 - 1, runtime)(feeds)
    assert chunk in offers
