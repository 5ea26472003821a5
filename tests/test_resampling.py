"""Resizing, padding and sampling: exact indices, few kernels, dynamic sizes and wild data."""

import numpy as np
import pytest

import mnnrt
from tests import references
from tests.operators.fourier import in_parts
from tests.support import Graph, assert_close, assert_identical, kernels, normal
from tests.test_dynamic_sizes import both

IMAGE = ["images", 8, "height", "width"]


def scales(height, width):
    return np.float32([1, 1, height, width])


@pytest.mark.parametrize(("size", "wanted"), [(72, 21600), (73, 21600), (70001, 99991)])
@pytest.mark.parametrize("dynamic", [False, True])
def test_nearest_indices_are_exact(size, wanted, dynamic):
    graph = Graph()
    x = graph.input("x", ["size" if dynamic else size], np.int32)
    options = {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
    session = graph.session(graph.Resize(x, None, None, [wanted], **options), dtypes=[np.int32])
    (result,) = session.run(None, {"x": np.arange(size, dtype=np.int32)})
    assert_identical(result, np.int32(np.arange(wanted) * size // wanted))


@pytest.mark.parametrize("scale", [0.7, 1 / 3, 1.1, 2**0.5, 0.123456, 3.999999])
@pytest.mark.parametrize("mode", ["linear", "cubic"])
def test_awkward_scales_match_onnxruntime(scale, mode):
    graph = Graph()
    result = graph.Resize(graph.input("x", [1, 2, 10, 30]), None, scales(scale, scale), mode=mode)
    both(graph, result)({"x": normal(1, 2, 10, 30)})


@pytest.mark.parametrize("mode", ["nearest", "linear"])
def test_opset_10_matches_onnxruntime(mode):
    graph = Graph(10)
    result = graph.Resize(graph.input("x", [1, 2, 9, 11]), scales(0.6, 2.5), mode=mode)
    both(graph, result)({"x": normal(1, 2, 9, 11)})


@pytest.mark.parametrize("mode", ["nearest", "linear"])
def test_a_crop_may_come_from_data(mode):
    graph = Graph()
    inputs = graph.input("x", [1, 2, 9, 11]), graph.input("roi", [4]), None, [5, 8]
    options = {"coordinate_transformation_mode": "tf_crop_and_resize", "extrapolation_value": 9.0}
    check = both(graph, graph.Resize(*inputs, axes=[2, 3], mode=mode, **options))
    for roi in ([0, 0, 1, 1], [-0.3, 0.21, 0.77, 1.4], [0.9, 0.8, 0.13, 0.2]):
        check({"x": normal(1, 2, 9, 11), "roi": np.float32(roi)})


def test_interpolated_bytes_round_and_saturate():
    pixels = np.uint8([[[[0, 0, 255, 255, 0, 101]]]])
    results = []
    for dtype in (np.uint8, np.float32):
        graph = Graph()
        x = graph.input("x", pixels.shape, dtype)
        session = graph.session(graph.Resize(x, None, scales(1, 2), mode="cubic"), dtypes=[dtype])
        results += session.run(None, {"x": pixels.astype(dtype)})
    assert_identical(results[0], np.uint8(results[1].round().clip(0, 255)))


@pytest.mark.parametrize("mode", ["linear", "cubic"])
def test_an_element_under_no_weight_does_not_spread(mode):
    graph = Graph()
    options = {"mode": mode, "coordinate_transformation_mode": "asymmetric"}
    result = graph.Resize(graph.input("x", [5]), None, np.float32([2]), **options)
    x = np.float32([1, np.inf, 2, np.nan, 3])
    assert_identical(graph.session(result).run(None, {"x": x})[0][::2], x)


LAYERS = {
    "doubled": lambda g, x: g.Resize(x, None, scales(2, 2)),
    "linear": lambda g, x: g.Resize(x, None, scales(1.5, 0.75), mode="linear"),
    "to a size": lambda g, x: g.Resize(x, None, None, [7, 9], axes=[2, 3], mode="cubic"),
    "smoothed": lambda g, x: g.Resize(
        x, None, None, [7, 9], axes=[2, 3], mode="linear", antialias=1
    ),
    "reflected": lambda g, x: g.Pad(x, [0, 0, 2, 1, 0, 0, 2, 3], mode="reflect"),
    "framed": lambda g, x: g.Pad(x, [0, 0, 1, -1, 0, 0, 1, 2]),
    "shuffled": lambda g, x: g.DepthToSpace(x, blocksize=2),
    "transposed": lambda g, x: g.ConvTranspose(x, normal(8, 4, 3, 3), strides=[2, 2], pads=[1] * 4),
    "regions": lambda g, x: g.RoiAlign(x, np.float32([[1, 2, 19, 14]]), [0], output_width=3),
}


@pytest.mark.parametrize("layer", LAYERS)
def test_a_new_image_size_compiles_nothing(layer, runtime):
    graph = Graph()
    check = both(graph, LAYERS[layer](graph, graph.input("x", IMAGE)), runtime)
    check({"x": normal(2, 8, 20, 24)})
    compiled = len(runtime._device.pipelines)
    for shape in [(2, 8, 21, 19), (3, 8, 11, 30), (2, 8, 22, 22)]:
        check({"x": normal(*shape)})
    assert len(runtime._device.pipelines) == compiled


@pytest.mark.parametrize(
    ("layer", "expected"),
    [("doubled", "elementwise"), ("linear", "blend"), ("reflected", "gather")],
)
def test_one_kernel_keeps_the_layout_and_takes_the_chain_after_it(layer, expected):
    graph = Graph()
    x = graph.Transpose(graph.input("x", [1, 8, 8, 8]), perm=[0, 3, 1, 2])
    result = graph.Transpose(graph.Relu(LAYERS[layer](graph, x)), perm=[0, 2, 3, 1])
    assert kernels(graph.session(result), {"x": normal(1, 8, 8, 8)}) == [expected]


@pytest.mark.parametrize(("taps", "count"), [(4, 2), (3, 5)])
def test_a_transposed_convolution_is_a_kernel_for_each_kind_of_phase(taps, count):
    graph = Graph()
    x = graph.Transpose(graph.input("x", [1, 3, 3, 256]), perm=[0, 3, 1, 2])
    result = graph.ConvTranspose(x, normal(256, 256, taps, taps), normal(256), strides=[2, 2])
    result, feeds = graph.Relu(result), {"x": normal(1, 3, 3, 256)}
    both(graph, result)(feeds)
    assert len(kernels(graph.session(graph.Transpose(result, perm=[0, 2, 3, 1])), feeds)) == count


@pytest.mark.parametrize(("taps", "stride", "dilation"), [(3, 2, 1), (2, 3, 1), (3, 2, 2)])
def test_a_transposed_convolution_spreads_infinity_no_further_than_its_taps(taps, stride, dilation):
    x, weights = normal(1, 2, 5, 5), normal(2, 3, taps, taps)
    x[0, 1, 2, 2] = np.inf
    window = {"kernel_shape": [taps] * 2, "strides": [stride] * 2, "dilations": [dilation] * 2}
    graph = Graph()
    session = graph.session(graph.ConvTranspose(graph.input("x", x.shape), weights, **window))
    expected = references.convolve_transposed(x, weights, pads=[0] * 4, **window)
    assert_close(session.run(None, {"x": x})[0], expected)


WILD = np.float32([np.nan, np.inf, -np.inf, 3e38, -3e38, 2**31, -(2**31), 1e9])


@pytest.mark.parametrize("mode", ["nearest", "linear", "cubic"])
@pytest.mark.parametrize("padding", ["zeros", "border", "reflection"])
def test_wild_coordinates_stay_inside_the_image(mode, padding):
    graph = Graph()
    inputs = graph.input("x", [1, 1, 3, 5]), graph.input("grid", [1, 8, 8, 2])
    session = graph.session(graph.GridSample(*inputs, mode=mode, padding_mode=padding))
    grid = np.stack(np.meshgrid(WILD, WILD), -1)[None]
    (result,) = session.run(None, {"x": np.full((1, 1, 3, 5), 7, np.float32), "grid": grid})
    assert_close(result[0, 0, 1:, 1:], np.full((7, 7), 0 if padding == "zeros" else 7))


def aligning(shape, **options):
    graph = Graph()
    inputs = graph.input("x", shape), graph.input("rois", ["n", 4]), graph.input("i", ["n"], int)
    return graph, graph.RoiAlign(*inputs, **options)


def test_wild_regions_leave_the_others_alone():
    graph, result = aligning([1, 4, 6, 6])
    rois = np.float32([*([0, a, b, 3] for a in WILD for b in WILD), [1, 1, 4, 4]])
    feeds = {"x": np.ones((1, 4, 6, 6), np.float32), "rois": rois, "i": np.zeros(len(rois), int)}
    session = graph.session(result)
    assert_close(session.run(None, feeds)[0][-1], np.ones((4, 1, 1)))
    with pytest.raises(mnnrt.InputError, match="out of"):
        session.run(None, {**feeds, "i": feeds["i"] + 1})
    assert session.run(None, {**feeds, "rois": rois[:0], "i": feeds["i"][:0]})[0].size == 0


def test_one_bin_may_cover_a_large_image():
    graph, result = aligning([1, 1, 200, 300], mode="max")
    x = np.linspace(1, 2, 200 * 300, dtype=np.float32).reshape(1, 1, 200, 300)
    both(graph, result)({"x": x, "rois": np.float32([[0, 0, 300, 200]]), "i": np.int64([0])})


def test_a_longer_signal_compiles_nothing(runtime):
    graph = Graph()
    window, compiled = np.float32(np.hanning(400)), set()
    result = graph.STFT(graph.input("x", [1, "samples", 1]), 160, window)
    session = graph.session(result, runtime=runtime)
    for x in (normal(1, 3000, 1), normal(1, 3333, 1)):
        frames = np.lib.stride_tricks.sliding_window_view(x[..., 0], 400, 1)[:, ::160]
        assert_close(session.run(None, {"x": x})[0], in_parts(np.fft.rfft(frames * window)))
        compiled.add(len(runtime._device.pipelines))
    assert len(compiled) == 1
