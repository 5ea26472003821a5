"""Sorting, selection and compaction against NumPy's stable sort."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mnnrt
from mnnrt.lowering.sort import RADIX_SHAPES, Merging, RadixTile
from tests import references
from tests.keys import KEY_TYPES, PATTERNS, keys_with_axis, lengths, make_keys
from tests.support import assert_identical, preferring

# Each type has its own kernels, and its own share of the examples.
few = settings(max_examples=settings().max_examples // 3)


def check_argsort(keys, axis=-1, descending=False, runtime=None):
    order = mnnrt.argsort(mnnrt.tensor(keys, runtime=runtime), axis, descending=descending)
    assert_identical(order, references.argsort(keys, axis, descending))


@pytest.mark.parametrize("dtype", KEY_TYPES)
@few
@given(data=st.data(), descending=st.booleans())
def test_argsort(dtype, data, descending):
    check_argsort(*data.draw(keys_with_axis(dtype)), descending)


@given(keys=st.sampled_from(KEY_TYPES).flatmap(keys_with_axis), descending=st.booleans())
def test_sort_keeps_the_sign_of_each_zero(keys, descending):
    keys, axis = keys
    expected = np.take_along_axis(keys, references.argsort(keys, axis, descending), axis)
    assert_identical(mnnrt.sort(keys, axis, descending=descending), expected)


@given(
    keys=st.sampled_from(KEY_TYPES).flatmap(keys_with_axis),
    dtype=st.sampled_from(KEY_TYPES),
    descending=st.booleans(),
)
def test_sort_by_key(keys, dtype, descending):
    keys, axis = keys
    values, order = make_keys(keys.shape, dtype, seed=1), references.argsort(keys, axis, descending)
    results = mnnrt.sort_by_key(keys, values, axis, descending=descending)
    for result, given_array in zip(results, (keys, values), strict=True):
        assert_identical(result, np.take_along_axis(given_array, order, axis))


@pytest.mark.parametrize("pattern", PATTERNS)
def test_every_pattern_in_a_long_row(pattern):
    check_argsort(make_keys((20_001,), np.float32, pattern))


def test_the_order_of_special_floats():
    order = mnnrt.argsort([3, -0.0, np.nan, -np.inf, 0, -2, np.inf, 3])
    assert order.numpy().tolist() == [3, 5, 1, 4, 0, 7, 6, 2]


def test_every_float16():
    check_argsort(np.random.default_rng(0).permutation(2**16).astype(np.uint16).view(np.float16))


@pytest.mark.large
def test_more_keys_than_float32_can_count():
    keys = make_keys((2**24 + 1,), np.int32)
    # NumPy's stable sort takes seconds. This is the same order, since no two of these are equal.
    expected = np.sort((keys.astype(np.int64) << 32) | np.arange(keys.size))
    assert np.array_equal(mnnrt.argsort(keys), expected % 2**32)


@pytest.mark.parametrize("ballots", [True, False])
@pytest.mark.parametrize("shape", RADIX_SHAPES, ids=str)
def test_each_radix_tile_around_its_edges(runtime, shape, ballots):
    tile = RadixTile(*shape, ballots)
    with preferring(tile) as offers:
        for length in (tile.size * 5 + off for off in (1, -1, 0)):
            check_argsort(make_keys((2, length), np.uint8), runtime=runtime)
            if not offers:
                pytest.skip("the device lacks subgroups, or the workgroup memory for this tile")


@pytest.mark.parametrize("length", [5, 1025])
def test_each_way_of_merging(length):
    keys = make_keys((70, length), np.float32, "few")
    with preferring(None) as offers, mnnrt.Runtime.create() as runtime:
        check_argsort(keys, runtime=runtime)
    mergings = [choice for choice in offers if isinstance(choice, Merging)]
    assert mergings
    for merging in mergings:
        with preferring(merging), mnnrt.Runtime.create() as runtime:
            check_argsort(keys, runtime=runtime)


@given(
    keys=st.sampled_from(KEY_TYPES).flatmap(keys_with_axis),
    k=st.sampled_from([3, 1, 50, 0, 10**6]),
    largest=st.booleans(),
)
def test_topk(keys, k, largest):
    keys, axis = keys
    k = min(k, keys.shape[axis])
    expected = references.argsort(keys, axis, largest).take(range(k), axis)
    values, positions = mnnrt.topk(keys, k, axis, largest=largest)
    assert_identical(positions, expected)
    assert_identical(values, np.take_along_axis(keys, expected, axis))


@pytest.mark.parametrize("largest", [True, False])
@pytest.mark.parametrize("pattern", PATTERNS)
def test_topk_of_rows_that_are_pruned_twice(pattern, largest):
    keys = make_keys((2, 300_007), np.float32, pattern)
    expected = references.argsort(keys, -1, largest)[:, :7]
    assert_identical(mnnrt.topk(keys, 7, largest=largest)[1], expected)


@given(length=lengths, dtype=st.sampled_from(KEY_TYPES), share=st.sampled_from([0.5, 0.01, 0, 1]))
def test_compact(length, dtype, share):
    x, mask = make_keys((length,), dtype), np.random.default_rng(0).random(length) < share
    count, values = mnnrt.compact(x, mask)
    assert_identical(count, np.int32(mask.sum()))
    assert_identical(values, np.pad(x[mask], (0, length - mask.sum())))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x: mnnrt.sort(x, 2), "axis 2 is out of range"),
        (lambda x: mnnrt.argsort(x[0, 0]), "axis -1 is out of range for 0"),
        (lambda x: mnnrt.sort_by_key(x, x.T), r"values \[3, 2\] do not fit keys \[2, 3\]"),
        (lambda x: mnnrt.topk(x, 4), "cannot take 4 along axis 1"),
        (lambda x: mnnrt.topk(x, -1), "k cannot be negative"),
        (lambda x: mnnrt.compact(x, x[0] > 0), r"a mask of \[3\] does not fit \[2, 3\]"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(mnnrt.InputError, match=message):
        call(np.ones((2, 3), np.float32))
