import gc
from collections import namedtuple
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mnnrt
from tests import references
from tests.support import assert_close, assert_identical, dispatches, in_layout, normal

A, B = normal(6, 10), normal(6, 10, seed=1)


def counting(function):
    """The jitted function, and a list that grows each time that it is traced."""
    traces = []
    return mnnrt.jit(lambda *a, **k: (traces.append(None), function(*a, **k))[1]), traces


def test_ten_elementwise_operations_are_one_dispatch(runtime):
    def chain(x, y, library=mnnrt):
        return library.tanh(abs((x + y) * x - 1) / 2 + y * y) - library.exp(y)

    x, y = (mnnrt.tensor(each, runtime=runtime) for each in (A, B))
    fused = mnnrt.jit(chain)
    assert_close(fused(x, y).numpy(), chain(A, B, np))
    assert dispatches(runtime, lambda: chain(x, y)) == 10
    assert dispatches(runtime, lambda: fused(x, y)) == 1


@pytest.mark.parametrize("precision", ["fp32", "fp16"])
def test_a_network_with_captured_weights_and_constants(precision):
    first, second = normal(10, 16), normal(16, 4)
    with mnnrt.Runtime.create(precision=precision) as runtime:
        weight = mnnrt.tensor(first, runtime=runtime)
        hidden = mnnrt.jit(lambda x: mnnrt.relu(x @ weight + 1))
        network = mnnrt.jit(lambda x: mnnrt.softmax(hidden(x) @ second / 10))
        for a in (A, B):
            x = mnnrt.tensor(a, runtime=runtime)
            expected = references.softmax(np.maximum(a @ first + 1, 0) @ second / 10)
            assert_close(network(x).numpy(), expected, *[5e-3] * (precision == "fp16"))
        assert dispatches(runtime, lambda: network(x)) == 3


def test_sorts_scans_and_indices_inside():
    @mnnrt.jit
    def nucleus(x):
        ordered, order = mnnrt.sort_by_key(x * 2, mnnrt.argsort(x), descending=True)
        count, picked = mnnrt.compact(x, x > 0)
        return (
            mnnrt.cumsum(ordered * ordered, 1)[:, ::2] + 1,
            order - 1,
            count + 1,
            picked[:5],
            x[[1, 0]],
        )

    descending = references.argsort(A, descending=True)
    expected = [
        np.cumsum(np.sort(2 * A)[:, ::-1] ** 2, 1)[:, ::2] + 1,
        np.take_along_axis(np.argsort(A), descending, 1) - 1,
        (A > 0).sum() + 1,
        A[A > 0][:5],
        A[[1, 0]],
    ]
    for result, wanted in zip(nucleus(A), expected, strict=True):
        assert_close(result.numpy(), wanted)


STEPS = [
    lambda xp, x, y: x * 3 + 1,
    lambda xp, x, y: x.T,
    lambda xp, x, y: x + y.sum(),
    lambda xp, x, y: x - x.max(-1, keepdims=True),
    lambda xp, x, y: xp.cumsum(x, 0),
    lambda xp, x, y: xp.cumsum(x % 5, -1),
    lambda xp, x, y: x + xp.sum(x * x > 9, 0),
    lambda xp, x, y: xp.sort(x, 0),
    lambda xp, x, y: xp.argsort(x, stable=True) * x,
    lambda xp, x, y: x + xp.argmax(x, 1, keepdims=True),
    lambda xp, x, y: x[::-1, 1:] if x.shape[1] > 1 else x,
    lambda xp, x, y: xp.concat([x, -x], 0),
    lambda xp, x, y: xp.where(x > 0, x.astype(np.int8), 7).astype(np.int32),
    lambda xp, x, y: x.reshape(-1, x.shape[0]),
    lambda xp, x, y: xp.flip(x) * x,
    lambda xp, x, y: x.sum(1, keepdims=True) + y[:1, :3],
]


@given(
    steps=st.lists(st.sampled_from(STEPS), min_size=2, max_size=6),
    shapes=st.lists(
        st.tuples(*[st.sampled_from([12, 7, 1, 40, 45, 600])] * 2), min_size=1, max_size=3
    ),
)
def test_random_programs_match_numpy(steps, shapes):
    """They are of integers, so that the results are exact whatever is fused."""

    def program(library, y):
        results = [y]
        for step in steps:
            results.append(step(library, results[-1], y))
        return results[-1], results[len(results) // 2]

    fused = mnnrt.jit(partial(program, mnnrt))
    for shape in shapes:
        a = (10 * normal(*shape)).astype(np.int32)
        for result, expected in zip(fused(a), program(np, a), strict=True):
            assert_identical(result, expected)


def test_a_chain_joins_the_reduction_after_it(runtime):
    x, count = mnnrt.tensor(A, runtime=runtime), mnnrt.jit(lambda x: mnnrt.sum(x * x > 1, 0))
    assert_identical(count(x), (A * A > 1).sum(0))
    assert dispatches(runtime, lambda: count(x)) == 1


def test_containers_go_in_and_come_out():
    pair = namedtuple("pair", "total same")

    @mnnrt.jit
    def mix(parts, *, named):
        return {"pair": pair(parts[0] + named["b"], [parts[1], parts[1]]), "note": "text"}

    result = mix((A, B), named={"b": mnnrt.tensor(B)})
    assert result["note"] == "text"
    assert_identical(result["pair"].total, A + B)
    assert_identical(result["pair"].same, np.stack([B, B]))


def test_each_new_python_value_is_traced_and_no_array_is():
    scale, traces = counting(lambda x, factor: x * factor)
    integers = np.arange(3, dtype=np.int32)
    for factor in (1, 1.0, True, 0.0, -0.0, 1, np.array(2, np.int32), np.array(5, np.int32)):
        expected = integers * factor
        dtype = np.float32 if isinstance(factor, float) else np.int32
        np.testing.assert_array_equal(scale(integers, factor).numpy(), dtype(expected), strict=True)
    assert len(traces) == 6


def test_sizes_stay_dynamic_unless_the_function_reads_them():
    free, free_traces = counting(lambda x: x.reshape(-1, 2).sum(0))
    bound, bound_traces = counting(lambda x: x.sum(0) / x.shape[0])
    for length in range(101, 121, 2):
        a = normal(length, 4) + 1
        assert_close(free(a).numpy(), a.reshape(-1, 2).sum(0))
        assert_close(bound(a).numpy(), a.mean(0))
    assert (len(free_traces), len(bound_traces)) == (2, 10)


@pytest.mark.parametrize("layout", ["NHWC", "NC4HW4"])
def test_layouts_pass_through(layout):
    a = normal(2, 5, 4, 6)
    pooled = mnnrt.jit(lambda x: mnnrt.max_pool2d(x, 2))(mnnrt.tensor(in_layout(a, layout), layout))
    assert pooled.layout == layout
    assert_identical(pooled, in_layout(a.reshape(2, 5, 2, 2, 3, 2).max((3, 5)), layout))


def test_what_a_function_captured_goes_with_it(runtime):
    def shifted_by(offset):
        return mnnrt.jit(lambda x: x + offset)

    function = shifted_by(mnnrt.tensor(B, runtime=runtime))
    assert_identical(function(mnnrt.tensor(A, runtime=runtime)), A + B)
    del function
    gc.collect()
    assert runtime.memory().static == 0


@pytest.mark.parametrize(
    "function", [lambda x: x if x.sum() > 0 else -x, lambda x: x[x > 0], lambda x: x.numpy()]
)
def test_reading_a_traced_tensor_is_refused_and_nothing_is_left_behind(function):
    with pytest.raises(mnnrt.InputError, match="inside a jit function has no elements"):
        mnnrt.jit(function)(A)
    assert_identical(mnnrt.negative(A), -A)


def test_a_traced_tensor_that_escaped_or_an_unhashable_argument():
    escaped = []
    mnnrt.jit(lambda x: escaped.append(x + 1))(A)
    with pytest.raises(mnnrt.InputError, match="return it from the function"):
        escaped[0] * 2
    with pytest.raises(mnnrt.InputError, match="unhashable type: 'set'"):
        mnnrt.jit(lambda x, options: x)(A, {1})
