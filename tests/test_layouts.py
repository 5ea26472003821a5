"""NCHW, NHWC and NC4HW4, and casts between float32 and float16."""

import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mnnrt
from tests.operators.cases import arrays, shapes
from tests.support import Graph, assert_close, in_layout, normal, stored

LAYOUTS = ["NCHW", "NHWC", "NC4HW4"]
FLOATS = st.sampled_from([np.float32, np.float16])


def packed(x):
    """By the formula: element (n, c, p) lies at ((c // 4 * N + n) * S + p) * 4 + c % 4."""
    images, channels, plane = len(x), x.shape[1], np.prod(x.shape[2:], dtype=int)
    n, c, p = np.indices((images, channels, plane))
    flat = np.zeros(-(-channels // 4) * images * plane * 4, x.dtype)
    flat[((c // 4 * images + n) * plane + p) * 4 + c % 4] = x.reshape(images, channels, plane)
    return flat


def check(tensor, x, layout):
    """`x` is the NCHW array that the Tensor stands for."""
    expected = in_layout(x, layout)
    assert (tensor.layout, tensor.shape, tensor.dtype) == (layout, expected.shape, x.dtype)
    np.testing.assert_array_equal(tensor.numpy(), expected)
    flat = packed(x) if layout == "NC4HW4" and x.ndim > 1 else expected.ravel()
    np.testing.assert_array_equal(stored(tensor, flat.size), flat)


@pytest.mark.parametrize(("source", "target"), list(itertools.product(LAYOUTS, repeat=2)))
@given(shape=shapes(max_rank=5), before=FLOATS, after=FLOATS, data=st.data())
def test_conversion_with_a_cast(source, target, shape, before, after, data):
    x = data.draw(arrays(shape, before))
    tensor = mnnrt.tensor(in_layout(x, source), source)
    check(tensor.to_layout(target, after), x.astype(after), target)
    check(tensor, x, source)


@pytest.mark.parametrize("dtype", [np.float32, np.float16, np.int64])
@pytest.mark.parametrize("shape", [(2, 68, 12, 23), (3, 3, 61, 47), (2, 41, 17, 15)])
def test_images_large_enough_to_be_transposed_in_patches(shape, dtype):
    x = (normal(*shape) * 100).astype(dtype)
    tensor = mnnrt.tensor(x)
    for layout in ("NHWC", "NC4HW4", "NHWC", "NCHW", "NC4HW4", "NCHW"):
        tensor = tensor.to_layout(layout)
        check(tensor, x, layout)


def test_new_sizes_soon_compile_nothing(runtime):
    def convert(height, width):
        x = normal(1, 3, height, width)
        check(mnnrt.tensor(x, runtime=runtime).to_layout("NHWC"), x, "NHWC")

    for size in [(30, 30), (31, 33)]:
        convert(*size)
    compiled = len(runtime._device.pipelines)
    for size in [(33, 31), (29, 35), (34, 30)]:
        convert(*size)
    assert len(runtime._device.pipelines) == compiled


def test_every_float16_survives_and_rounding_is_numpys():
    halves = np.arange(1 << 16, dtype=np.uint16).view(np.float16)
    np.testing.assert_array_equal(mnnrt.tensor(halves).astype(np.float32), np.float32(halves))
    finite = np.float32(halves[:0x7C00])
    ties = (finite[1:] + finite[:-1]) / 2
    x = np.float32(np.r_[ties, -1.0001 * finite, 65519, 65520, 1e30, -np.inf, np.nan])
    for values in (x[-(len(x) // 4 * 4) :], x[-(len(x) // 4 * 4) + 1 :]):  # In quads, and singly.
        with np.errstate(over="ignore"):
            expected = np.float16(values)
        np.testing.assert_array_equal(mnnrt.tensor(values, dtype=np.float16), expected)


def test_a_session_takes_a_tensor_by_its_shape():
    graph, x = Graph(), normal(2, 6, 3, 5)
    session = graph.session(graph.Neg(graph.input("x", None)))
    for layout in LAYOUTS:
        array = in_layout(x, layout)
        assert_close(session.run(None, {"x": mnnrt.tensor(array, layout)})[0], -array)


def test_bad_layouts_and_types():
    with pytest.raises(mnnrt.InputError, match=r"layout must be one of .*'nchw'"):
        mnnrt.tensor([1.0], "nchw")
    with pytest.raises(mnnrt.InputError, match="'wood' is not a NumPy type"):
        mnnrt.tensor([1.0]).astype("wood")
    with pytest.raises(mnnrt.UnsupportedError, match="float64"):
        mnnrt.tensor([1.0]).astype(float)
