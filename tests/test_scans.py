"""Running sums against NumPy's."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mnnrt
from mnnrt.lowering.scan import Chunking
from tests import references
from tests.keys import make_keys, shapes_with_axis
from tests.support import HALF_ROUNDING, assert_close, assert_identical, normal, preferring


@pytest.mark.parametrize("dtype", [np.int32, np.int64, np.uint32, np.uint8, np.bool_])
@settings(max_examples=settings().max_examples // 2)
@given(form=shapes_with_axis(), exclusive=st.booleans())
def test_integers_are_summed_exactly_in_64_bits(dtype, form, exclusive):
    x, axis = make_keys(form[0], dtype), form[1]
    assert_identical(
        mnnrt.cumsum(x, axis, exclusive=exclusive), references.cumsum(x, axis, exclusive)
    )


@given(form=shapes_with_axis(), exclusive=st.booleans(), half=st.booleans())
def test_floats(form, exclusive, half):
    x, axis = normal(*form[0]).astype(np.float16 if half else np.float32), form[1]
    result = mnnrt.cumsum(x, axis, exclusive=exclusive)
    assert result.dtype == x.dtype
    assert_close(result.numpy(), references.cumsum(x, axis, exclusive), *[HALF_ROUNDING] * half)


@pytest.mark.parametrize("exclusive", [False, True])
def test_nan_and_infinity_reach_only_what_comes_after_them(exclusive):
    x = np.ones((3, 9001), np.float32)
    x[0, 4100], x[1, 4095], x[1, 8191], x[2, :9] = np.nan, np.inf, -np.inf, -0.0
    with np.errstate(invalid="ignore"):
        expected = references.cumsum(x, 1, exclusive)
    np.testing.assert_array_equal(mnnrt.cumsum(x, 1, exclusive=exclusive), expected)


def test_no_axis_flattens_and_a_narrow_type_wraps():
    x = make_keys((7, 50), np.int8)
    assert_identical(mnnrt.cumsum(x, dtype=np.int8), np.cumsum(x, dtype=np.int8))


@pytest.mark.large
def test_more_elements_than_float32_can_count():
    x = make_keys((2**24 + 1,), np.int32)
    assert np.array_equal(mnnrt.cumsum(x), np.cumsum(x))
    # Added one by one, these would stop growing half way.
    assert mnnrt.cumsum(np.full(2**24 + 1, 1.25, np.float32))[-1].item() == pytest.approx(
        1.25 * 2**24
    )


@pytest.mark.parametrize(("shape", "axis"), [((3, 8197), 1), ((301, 22), 0)])
def test_each_share(shape, axis):
    x = make_keys(shape, np.int32)

    def check(choice):
        with preferring(choice) as offers, mnnrt.Runtime.create() as runtime:
            result = mnnrt.cumsum(mnnrt.tensor(x, runtime=runtime), axis, dtype=np.int32)
            assert_identical(result, np.cumsum(x, axis, np.int32))
        return offers

    shares = [choice for choice in check(None) if isinstance(choice, Chunking)]
    assert len(shares) > 10
    for share in shares:
        check(share)
