"""Every way of running a kernel gives the same result, not only the one that is ranked first."""

from functools import partial
from unittest import mock

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import mnnrt
from mnnrt.core.capabilities import Capabilities
from mnnrt.lowering import candidates
from mnnrt.lowering.attention_tiles import TILES as ATTENTION_TILES
from mnnrt.lowering.tiles import TILES, Problem, rank_tilings
from tests import references
from tests.support import (
    HALF_ROUNDING,
    ROUNDING,
    Graph,
    assert_close,
    kernels,
    normal,
    onnxruntime_session,
)

pytestmark = pytest.mark.guarded


def check_each(runtime, graph, output, feeds, expected, among=lambda choice: True):
    """Run once for each candidate of the model's one kernel. Returns their choices."""
    dtype = next(iter(feeds.values())).dtype
    tolerance = HALF_ROUNDING if dtype == np.float16 else ROUNDING
    choices = []
    count = 1
    while len(choices) < count:

        def offer_the_next(*arguments):
            nonlocal count
            wanted = [each for each in candidates(*arguments) if among(each.choice)]
            count = len(wanted)
            choices.append(wanted[len(choices)].choice)
            return [wanted[len(choices) - 1]]

        session = graph.session(output, dtypes=[dtype], runtime=runtime)
        with mock.patch("mnnrt.engine.options.candidates", offer_the_next):
            assert_close(session.run(None, feeds)[0], expected, tolerance)
    return choices


def fits(tile, runtime):
    return 16 * tile.shared_quads <= runtime._device.capabilities.workgroup_bytes


@settings(max_examples=200)
@given(
    problem=st.builds(Problem, *(st.integers(1, most) for most in (64, 1 << 20, 4096, 8192))),
    units=st.sampled_from([8, 16, 132]),
)
@example(problem=Problem(1, 32 * 112 * 112, 64, 147), units=132)
@example(problem=Problem(1, 32 * 7 * 7, 512, 4608), units=132)
def test_a_gpus_first_tile_fills_a_warp_and_fits_its_registers(problem, units):
    capabilities = Capabilities(binding_bytes=1 << 31, compute_units=units)
    tile = rank_tilings(problem, capabilities)[0].tile
    assert tile.threads >= 32
    assert tile.thread_rows * tile.thread_columns <= 64


@pytest.mark.parametrize("tile", TILES, ids=str)
def test_matmul_tile_just_past_its_edges(runtime, tile):
    if not fits(tile, runtime):
        pytest.skip("the tile needs more workgroup memory than this device has")
    rows, columns, depth = tile.rows + 1, tile.columns + 3, 2 * tile.depth + 5
    a, b, residual = normal(2, rows, depth), normal(depth, columns), normal(2, rows, columns)
    graph = Graph()
    product = graph.MatMul(graph.input("a", a.shape), b)
    output = graph.Relu(graph.Add(product, graph.input("residual", residual.shape)))
    expected = np.maximum(a.astype(float) @ b + residual, 0)

    def among(tiling):
        return tiling.tile == tile and tiling.splits in (1, 3)

    assert check_each(runtime, graph, output, {"a": a, "residual": residual}, expected, among)


@pytest.mark.parametrize("tile", TILES, ids=str)
def test_convolution_tile_with_dynamic_sizes(runtime, tile):
    if not fits(tile, runtime):
        pytest.skip("the tile needs more workgroup memory than this device has")
    x, weights = normal(2, 13, 11, 32), normal(2 * tile.columns, 16, 3, 3)
    window = {"kernel_shape": [3, 3], "strides": [1, 2], "dilations": [1, 1], "pads": [1, 0, 1, 2]}
    graph = Graph()
    source = graph.Transpose(graph.input("x", ["n", "h", "w", 32]), perm=[0, 3, 1, 2])
    output = graph.Transpose(graph.Conv(source, weights, group=2, **window), perm=[0, 2, 3, 1])
    expected = references.convolve(x.transpose(0, 3, 1, 2), weights, 2, **window)

    def among(tiling):
        return tiling.tile == tile and tiling.splits == 1

    assert check_each(runtime, graph, output, {"x": x}, expected.transpose(0, 2, 3, 1), among)


@pytest.mark.parametrize(("queries", "keys", "depth", "width"), [(65, 131, 20, 12), (3, 9, 5, 7)])
def test_attention_tiles(runtime, queries, keys, depth, width):
    feeds = {
        "q": normal(2, queries, depth),
        "k": normal(2, depth, keys),
        "v": normal(2, keys, width),
        "mask": np.where(normal(queries, keys) > 1, -np.inf, 0).astype(np.float32),
    }
    graph = Graph()
    q, k, v, mask = (graph.input(name, array.shape) for name, array in feeds.items())
    output = graph.MatMul(graph.Softmax(graph.Add(graph.MatMul(q, k), mask)), v)
    expected = references.softmax(feeds["q"] @ feeds["k"] + feeds["mask"]) @ feeds["v"]

    assert kernels(graph.session(output), feeds) == ["attention"]
    tried = check_each(runtime, graph, output, feeds, expected, lambda each: each.splits in (1, 3))
    assert len({each.tile for each in tried}) > len(ATTENTION_TILES) // 2


@pytest.mark.parametrize("hidden", [-np.inf, np.finfo(np.float32).min])
def test_split_keys_may_all_be_hidden(runtime, hidden):
    mask = np.where(np.arange(200) < np.c_[[0, 1, 70, 200]], 0, hidden).astype(np.float32)
    feeds = {"q": normal(4, 8), "k": normal(8, 200), "v": normal(200, 8), "mask": mask}
    graph = Graph()
    q, k, v, mask = (graph.input(name, array.shape) for name, array in feeds.items())
    output = graph.MatMul(graph.Softmax(graph.Add(graph.MatMul(q, k), mask)), v)
    with np.errstate(invalid="ignore"):
        expected = references.softmax(feeds["q"] @ feeds["k"] + feeds["mask"]) @ feeds["v"]

    def among(tiling):
        return tiling.tile.rows == 4 and tiling.splits == 4

    assert check_each(runtime, graph, output, feeds, expected, among)


@pytest.mark.parametrize("transposed", [False, True])
def test_operands_of_a_large_odd_product_are_aligned_first(runtime, transposed):
    a, b = normal(2, 515, 1021), normal(2, 1021, 514)
    a[:, :, -1] = 1e3  # A row's last element lies next to the padding.
    graph = Graph()
    feeds = {"a": a.mT.copy(), "b": b.mT.copy()} if transposed else {"a": a, "b": b}
    operands = [graph.input(name, ["n", *x.shape[1:]]) for name, x in feeds.items()]
    operands = [graph.Transpose(x, perm=[0, 2, 1]) if transposed else x for x in operands]
    session = graph.session(graph.MatMul(*operands), runtime=runtime)
    assert session.profile(feeds)[0].kernel.count("+") >= 2
    assert_close(session.run(None, feeds)[0], a.astype(float) @ b)


@pytest.mark.parametrize(
    ("taps", "stride", "dilation"), [((7, 7), 1, 1), ((3, 5), 2, 1), ((2, 3), 1, 2), ((9, 9), 1, 1)]
)
def test_depthwise_strips(runtime, taps, stride, dilation):
    x, weights = normal(2, 10, 19, 6), normal(6, 1, *taps)
    window = {"kernel_shape": taps, "strides": [1, stride], "dilations": [1, dilation]}
    window["pads"] = [1, 2, 3, 1]
    graph = Graph()
    source = graph.Transpose(graph.input("x", ["n", "h", "w", 6]), perm=[0, 3, 1, 2])
    output = graph.Transpose(graph.Conv(source, weights, group=6, **window), perm=[0, 2, 3, 1])
    expected = references.convolve(x.transpose(0, 3, 1, 2), weights, 6, **window)
    expected = expected.transpose(0, 2, 3, 1)
    assert check_each(runtime, graph, output, {"x": x}, expected, lambda each: each.threads == 64)


@pytest.mark.parametrize("columns", [3, 1028])
def test_row_teams(runtime, columns):
    x = normal(67, columns) + 10
    graph = Graph()
    output = graph.LayerNormalization(graph.input("x", x.shape), np.ones(columns, np.float32))
    assert len(check_each(runtime, graph, output, {"x": x}, references.standardize(x, -1))) > 5


@pytest.mark.parametrize("axis", [0, 1])
def test_reduction_teams_and_splits(runtime, axis):
    x = normal(301, 1030) + 1
    graph = Graph()
    output = graph.ReduceMean(graph.input("x", x.shape), [axis], keepdims=0)
    assert len(check_each(runtime, graph, output, {"x": x}, x.mean(axis, float))) > 10


@pytest.mark.parametrize(
    ("shape", "order", "dtype"),
    [
        ((2, 67, 3, 70), (0, 3, 2, 1), np.float32),
        ((68, 72), (1, 0), np.float16),
        ((21, 18, 4), (1, 0, 2), np.float32),
    ],
)
def test_transposing_patches(runtime, shape, order, dtype):
    x = normal(*shape).astype(dtype)
    graph = Graph()
    output = graph.Transpose(graph.input("x", shape, dtype), perm=order)
    assert len(check_each(runtime, graph, output, {"x": x}, x.transpose(order))) > 10


@pytest.mark.parametrize("channels_last", [False, True])
def test_pooling_workgroups(runtime, channels_last):
    x = normal(2, 12, 13, 20)
    window = {"kernel_shape": [3, 3], "strides": [2, 2], "dilations": [1, 1], "pads": [1] * 4}
    inward, outward = ([0, 3, 1, 2], [0, 2, 3, 1]) if channels_last else [range(4)] * 2
    graph = Graph()
    pooled = graph.MaxPool(graph.Transpose(graph.input("x", x.shape), perm=inward), **window)
    output = graph.Transpose(pooled, perm=outward)
    expected = references.max_pool(x.transpose(inward), **window).transpose(outward)
    assert kernels(graph.session(output), {"x": x}) == ["window" if channels_last else "planes"]
    assert len(check_each(runtime, graph, output, {"x": x}, expected)) == (
        6 if channels_last else 3
    )


def _fed(graph, feeds, array):
    feeds[name := f"x{len(feeds)}"] = array
    return graph.input(name, array.shape, array.dtype)


OTHER_KERNELS = {
    "elementwise": lambda g, x: g.Sigmoid(g.Add(x(normal(33, 31)), normal(31))),
    "scan": lambda g, x: g.CumSum(x(normal(3, 9001)), np.int64(1)),
    "scan across": lambda g, x: g.CumSum(x(normal(1030, 37)), np.int64(0)),
    "gather": lambda g, x: g.Gather(x(normal(9, 131)), x(np.int64([8, -9, 3]))),
    "blend": lambda g, x: g.Resize(
        x(normal(1, 3, 7, 9)), None, None, [1, 3, 15, 21], mode="linear"
    ),
    "claim": lambda g, x: g.ScatterND(x(normal(300, 3)), x(np.int64([[299], [0]])), normal(2, 3)),
    "merge_sort": lambda g, x: g.TopK(x(normal(3, 301)), [301], outputs=2)[0],
    "radix_move": lambda g, x: g.TopK(x(normal(20001)), [20001], outputs=2)[0],
    "suppress": lambda g, x: g.Cast(
        g.NonMaxSuppression(x(normal(1, 300, 4)), x(normal(1, 2, 300)), [9], np.float32([0.2])),
        to=1,
    ),
}


@pytest.mark.large
@pytest.mark.parametrize("name", OTHER_KERNELS)
def test_every_candidate_of_the_other_kernels(runtime, name):
    graph, feeds = Graph(), {}
    model = graph.model(OTHER_KERNELS[name](graph, partial(_fed, graph, feeds)))
    (expected,) = onnxruntime_session(model).run(None, feeds)
    tried, count, launched = 0, 1, set()
    while tried < count:

        def offer_the_next(*arguments, at=tried):
            nonlocal count
            offered = candidates(*arguments)
            count = max(count, len(offered))
            chosen = offered[at % len(offered)]
            launched.update(launch.kernel for launch in chosen.build())
            return [chosen]

        session = mnnrt.Session(model, runtime=runtime, cpu_fallback=False)
        with mock.patch("mnnrt.engine.options.candidates", offer_the_next):
            assert_close(session.run(None, feeds)[0], expected)
        tried += 1
    assert name.split()[0] in launched
