"""The pooling functions. The ONNX operators behind them are in test_operators.py."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mnnrt
from tests import references
from tests.operators.cases import arrays
from tests.support import HALF_ROUNDING, ROUNDING, assert_close, in_layout, normal


@st.composite
def problems(draw, dilated):
    """An input, the function's arguments, and the same window as the references take it."""
    rank = draw(st.sampled_from([2, 1, 3]))
    taps = [draw(st.sampled_from([3, 2, 1, 6][: 5 - rank])) for _ in range(rank)]
    strides, dilations = ([draw(st.integers(1, most)) for _ in taps] for most in (3, 1 + dilated))
    padding = draw(st.sampled_from([[count // 2 for count in taps], [0] * rank, "same", "valid"]))
    window = {"kernel_shape": taps, "strides": strides, "dilations": dilations}
    arguments = {"kernel_size": taps, "stride": strides, "padding": padding}
    if isinstance(padding, list):
        window |= {"pads": 2 * padding, "ceil_mode": draw(st.booleans())}
        arguments["ceil_mode"] = window["ceil_mode"]
    elif padding == "same":
        window["auto_pad"] = "SAME_UPPER"
    sizes = [count * d + draw(st.sampled_from([5, 9, 2, 0])) for count, d in zip(taps, dilations)]
    shape = (draw(st.integers(1, 2)), draw(st.sampled_from([5, 8, 1])), *sizes)
    return draw(arrays(shape, draw(st.sampled_from([np.float32, np.float16])))), arguments, window


@pytest.mark.parametrize("layout", ["NCHW", "NHWC", "NC4HW4"])
@given(problem=problems(dilated=True))
def test_max_pool_with_indices(layout, problem):
    x, arguments, window = problem
    pool = getattr(mnnrt, f"max_pool{x.ndim - 2}d")
    tensor = mnnrt.tensor(in_layout(x, layout), layout)
    values, indices = pool(tensor, **arguments, dilation=window["dilations"], return_indices=True)
    assert (values.layout, values.dtype, indices.dtype) == (layout, x.dtype, np.int64)
    assert_close(values.numpy(), in_layout(references.max_pool(x, **window), layout), 0)
    assert_close(indices.numpy(), in_layout(references.max_pool_positions(x, **window), layout))


@pytest.mark.parametrize("layout", ["NCHW", "NHWC", "NC4HW4"])
@given(problem=problems(dilated=False), counted=st.booleans())
def test_average_pool(layout, problem, counted):
    x, arguments, window = problem
    pool = getattr(mnnrt, f"avg_pool{x.ndim - 2}d")
    result = pool(
        mnnrt.tensor(in_layout(x, layout), layout), **arguments, count_include_pad=counted
    )
    expected = in_layout(references.average_pool(x, counted, **window), layout)
    assert_close(result.numpy(), expected, HALF_ROUNDING if x.dtype == np.float16 else ROUNDING)


def test_defaults_one_image_and_global_windows():
    x = normal(3, 4, 6)
    blocks = x.reshape(3, 2, 2, 3, 2)
    assert_close(mnnrt.max_pool2d(x.tolist(), 2).numpy(), blocks.max((2, 4)))
    assert_close(mnnrt.avg_pool2d(x, 2, divisor_override=1).numpy(), blocks.sum((2, 4)))
    assert_close(mnnrt.avg_pool2d(x, (4, 6)).numpy(), x.mean((1, 2), keepdims=True))
    assert_close(
        mnnrt.max_pool1d(normal(2, 99), 33).numpy(), normal(2, 99).reshape(2, 3, 33).max(2)
    )
    assert mnnrt.max_pool2d(normal(0, 3, 4, 6), 2).numpy().shape == (0, 3, 2, 3)


def test_integers():
    x = np.arange(250, 256, dtype=np.uint8)[None]
    assert_close(mnnrt.max_pool1d(x, 2).numpy(), [[251, 253, 255]])
    with pytest.raises(
        mnnrt.UnsupportedError, match="avg_pool1d: there is no GPU kernel for uint8"
    ):
        mnnrt.avg_pool1d(x, 2)


def test_nan_ties_and_negative_infinity():
    x = np.float32([[1, np.nan, 9, 2, 2, 1, -np.inf, -np.inf, -np.inf]])
    values, indices = mnnrt.max_pool1d(x, 3, return_indices=True)
    assert_close(values.numpy(), [[np.nan, 2, -np.inf]])
    assert_close(indices.numpy(), [[1, 3, 6]])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"kernel_size": 9}, "max_pool2d: a window of 9 does not fit in 4"),
        ({"kernel_size": (2, 2, 2)}, "kernel_size must be one number or 2"),
        ({"kernel_size": 1.5}, "kernel_size must be whole numbers"),
        ({"stride": 0}, "do not fit"),
        ({"padding": -1}, "padding cannot be negative"),
        ({"padding": "full"}, "padding must be one of"),
        ({"input": normal(4, 4)}, r"not the shape \[4, 4\]"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(mnnrt.InputError, match=message):
        mnnrt.max_pool2d(**{"input": normal(1, 2, 4, 4), "kernel_size": 2} | arguments)
