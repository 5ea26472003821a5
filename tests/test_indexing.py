"""Indexing against NumPy's."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import basic_indices

import mnnrt
from tests.operators.cases import EVERY_TYPE, tensors
from tests.support import assert_identical, normal

A = normal(5, 6, 7)


@given(a=tensors(EVERY_TYPE), data=st.data())
def test_numbers_and_ranges(a, data):
    key = data.draw(basic_indices(a.shape, allow_newaxis=True))
    assert_identical(mnnrt.tensor(a)[key], a[key])


@pytest.mark.parametrize(
    "key",
    [
        np.s_[[4, -1, 0]],
        np.s_[:, np.uint8([[1, 2], [5, 0]])],
        np.s_[[0, 1], [[2], [3], [4]]],
        np.s_[[0, 1], :, [2, 3]],
        np.s_[1, ::-2, [2, 3]],
        np.s_[1:, 2, [2, 3], None],
        np.s_[:, [0, 1], ..., [2, 3]],
        np.s_[None, ..., np.int64(3)],
        np.s_[np.array(2)],
        np.s_[[]],
        np.s_[A > 0],
        np.s_[A > 9],
        np.s_[A[:, :, 0] > 0],
        np.s_[2:, A[0, :, 0] > 0, 1],
    ],
    ids=range(14),
)
def test_arrays_and_masks(key):
    assert_identical(mnnrt.tensor(A)[key], A[key])


def test_take_and_nonzero():
    x = mnnrt.tensor(A)
    assert_identical(mnnrt.take(x, [[3, -1]], 1), A.take([[3, -1]], 1))
    assert_identical(mnnrt.take(x, 100), A.take(100))
    assert_identical(mnnrt.take_along_axis(x, mnnrt.argsort(x, 1), 1), np.sort(A, 1))
    assert_identical(mnnrt.take_along_axis(x, [[[6, 0]]]), A[..., [6, 0]])
    for mask in (A > 1, A[0, 0] > 0, A[:, :0] > 0):
        assert_identical(mnnrt.nonzero(mask), np.array(np.nonzero(mask)))


def test_a_loop_over_rows_stops_compiling(runtime):
    a = normal(300, 10)
    rows = list(mnnrt.tensor(a, runtime=runtime))
    assert len(runtime._device.pipelines) < 10
    assert_identical(rows, a)


@pytest.mark.parametrize(
    ("key", "message"),
    [
        (5, "5 does not index axis 0, of 5"),
        (np.s_[0, 0, 0, 0], "too many indices"),
        (np.s_[..., ...], "too many indices"),
        (np.s_[::0], "step cannot be zero"),
        (np.s_[:, [6]], "6 in an axis of 6"),
        (np.uint64([2**64 - 1]), "out of range"),
        ([0.5], "indices must be integers, not float32"),
        ([True, False], r"a mask of \[2\] does not fit"),
        (np.s_[[0, 1], [0, 1, 2]], "cannot broadcast"),
        ("a", "an index must hold real numbers"),
    ],
)
def test_bad_indices(key, message):
    x = mnnrt.tensor(A)
    with pytest.raises(mnnrt.InputError, match=message):
        x[key]
    assert_identical(x[:, [1]], A[:, [1]])
