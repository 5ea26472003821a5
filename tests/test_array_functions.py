"""The array functions against NumPy, in values and in types."""

import copy
import operator

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import mnnrt
from mnnrt.functional import elementwise
from tests import references
from tests.keys import make_keys
from tests.operators.cases import EVERY_TYPE, arrays, axis_sets, broadcastable, shapes, tensors
from tests.support import HALF_ROUNDING, ROUNDING, assert_close, assert_identical, normal

INTEGRAL = [dtype for dtype in EVERY_TYPE if np.dtype(dtype).kind in "iu" and dtype != np.uint64]
ON_FLOATS = {"cos", "divide", "exp", "expm1", "log", "log1p", "sin", "sqrt", "tanh"}
SPECIAL = np.array([0, -0.0, 1, -1, 2.5, -7, 21, 7, np.inf, -np.inf, np.nan], np.float32)
UFUNCS = [name for name in elementwise.__all__ if name not in ("clip", "where")]

few = settings(max_examples=settings().max_examples // 4)


def arity(name):
    return getattr(getattr(np, name), "nin", 1)


def check(result, expected):
    """There is no float64, so NumPy's stands for float32."""
    dtype = np.dtype(np.float32) if expected.dtype == np.float64 else expected.dtype
    assert result.dtype == dtype
    with np.errstate(over="ignore"):
        expected = expected.astype(dtype)
    assert_close(result.numpy(), expected, 2 * HALF_ROUNDING if dtype == np.float16 else ROUNDING)


@pytest.mark.parametrize("name", UFUNCS)
@few
@given(data=st.data())
def test_elementwise(name, data):
    shape, types = data.draw(shapes()), INTEGRAL if "bitwise" in name else EVERY_TYPE
    forms = st.tuples(broadcastable(shape), st.sampled_from(types))
    operands = [data.draw(arrays(*data.draw(forms))) for _ in range(arity(name))]
    assume(any(x.dtype != bool for x in operands) or "logical" in name)
    common = np.result_type(*operands, *[1.0] * (name in ON_FLOATS))
    given_to_numpy = operands
    if common.kind == "f" and not (name.startswith(("less", "greater")) or "equal" in name):
        given_to_numpy = [
            x.astype(np.float32 if common == np.float64 else common) for x in operands
        ]
    elif name == "pow":
        operands[1] = given_to_numpy[1] = (
            operands[1] % 70 if operands[1].dtype != bool else operands[1]
        )
    with np.errstate(all="ignore"):
        expected = getattr(np, name)(*given_to_numpy)
    check(getattr(mnnrt, name)(*operands), expected)


@pytest.mark.parametrize("name", [name for name in UFUNCS if "bitwise" not in name])
def test_zeros_infinities_and_nan(name):
    operands = (SPECIAL, SPECIAL[:, None])[: arity(name)]
    with np.errstate(all="ignore"):
        check(getattr(mnnrt, name)(*operands), getattr(np, name)(*operands))


def test_nan_is_not_equal_to_itself_even_when_fused():
    results = mnnrt.jit(lambda x: (x == x, x != x, x <= x, x < x))(SPECIAL)
    number = ~np.isnan(SPECIAL)
    np.testing.assert_array_equal(results, [number, ~number, number, number & False])


def test_a_driver_cannot_simplify_nan_away():
    def steps(x):
        return x * 0, -0.0 * x, x / 0, 0 / x, x - x, x / x, x // 0, x % 0

    with np.errstate(all="ignore"):
        for result, expected in zip(mnnrt.jit(steps)(SPECIAL), steps(SPECIAL), strict=True):
            np.testing.assert_array_equal(result, expected)
    assert np.isnan(mnnrt.var([1.0], correction=1).item())
    assert np.isnan(mnnrt.softmax([np.inf]).item())
    assert not np.any(mnnrt.jit(lambda x: (x // 0, x % 0))(np.int32([3, 0, -5])))


def test_division_is_rounded_as_in_numpy():
    a, b = normal(2, 100_000) * np.float32(2.0) ** make_keys((2, 100_000), np.int8).clip(-50, 50)
    whole = np.arange(1, 1001, dtype=np.float32)
    assert_identical(mnnrt.divide(a, b), a / b)
    assert_identical(
        mnnrt.divide(whole * whole[:, None], whole), np.repeat(whole[:, None], 1000, 1)
    )


@pytest.mark.parametrize("name", ["sin", "cos"])
def test_sines_of_any_size(name):
    x = make_keys((50_000,), np.float32)
    x = np.concatenate([x[np.isfinite(x)], 10 * normal(50_000)])
    expected = getattr(np, name)(x.astype(float))
    np.testing.assert_allclose(getattr(mnnrt, name)(x), expected, rtol=3e-7, atol=1e-10)


def test_signed_and_unsigned_64_bit_integers_compare_exactly():
    signed, unsigned = (
        np.array([-1, 2**62 + 1, 5]),
        np.array([[2**64 - 1], [2**62], [5]], np.uint64),
    )
    for compare in (operator.eq, operator.lt, operator.ge):
        assert_identical(compare(mnnrt.tensor(signed), unsigned), compare(signed, unsigned))


BINARY = "add sub mul truediv floordiv mod pow and_ or_ xor lshift rshift lt le gt ge eq ne"


@pytest.mark.parametrize("name", BINARY.split())
def test_operators_with_a_tensor_on_either_side(name):
    apply, a = getattr(operator, name), np.array([1, 2, 3, 6], np.int32)
    x = mnnrt.tensor(a)
    for other in (3, a[::-1]):
        check(apply(x, other), apply(a, other))
        check(apply(other, x), apply(other, a))


@pytest.mark.parametrize(
    ("dtype", "number", "expected"),
    [
        (np.float16, 2.5, np.float16),
        (np.uint8, 200, np.uint8),
        (np.int64, 2**40, np.int64),
        (np.int32, 0.5, np.float32),
        (np.bool_, 2, np.int64),
        (np.float16, np.float32(2), np.float32),
    ],
)
def test_a_python_number_takes_the_tensors_type(dtype, number, expected):
    a = np.array([1, 3]).astype(dtype)
    assert_identical(mnnrt.tensor(a) * number, (a * number).astype(expected))


def test_a_number_that_the_type_cannot_hold_widens_it():
    a = np.int16([-32768, 5])
    x = mnnrt.tensor(a)
    assert_identical(x / 32768, np.float32(a / 32768))
    assert_identical(x + 40000, a + np.int64(40000))
    assert_identical(x.astype(np.uint64) > -1, np.array([True, True]))
    assert_identical(mnnrt.where(x + 0.5, x, 0), a)


def test_numpys_functions_take_tensors():
    a = normal(3, 4)
    x = mnnrt.tensor(a)
    for function in (
        np.sum,
        np.mean,
        np.max,
        np.argmin,
        np.all,
        np.cumsum,
        np.std,
        np.exp,
        np.sort,
    ):
        assert_close(np.asarray(function(x)), function(a))
    assert f"{x[0, 0]:.2f}" == f"{a[0, 0]:.2f}" and copy.deepcopy([x])[0] is x
    assert (x == a).all() and x.sum(0, keepdims=True).shape == (1, 4)


def test_where_clip_and_small_powers():
    a = normal(5, 7)
    x = mnnrt.tensor(a)
    assert_identical(mnnrt.where(x > 0, x, -0.0), np.where(a > 0, a, np.float32(-0.0)))
    assert_identical(mnnrt.where(x > 0, x, 0.0), np.where(a > 0, a, np.float32(0)))
    for bounds in [(-1, a[0]), (None, 0.5), (0.5, None), (None, None)]:
        assert_identical(mnnrt.clip(x, *bounds), np.clip(a, *bounds))
    assert_identical(x**2, a * a)
    assert_identical(mnnrt.pow([-3, 4], 3.0), np.float32([-27, 64]))
    assert mnnrt.pow([2, 1, -1, -1], [-1, -5, -3, -2]).numpy().tolist() == [0, 1, -1, 1]


@pytest.mark.parametrize("name", ["sum", "prod", "mean", "var", "std", "max", "min", "any", "all"])
@settings(max_examples=settings().max_examples // 2)
@given(data=st.data(), keepdims=st.booleans())
def test_reductions(name, data, keepdims):
    x = data.draw(tensors(EVERY_TYPE, min_rank=1, empty=name in ("sum", "prod", "any", "all")))
    if name in ("mean", "var", "std") and x.dtype.kind in "iu":
        x %= 100
    if x.dtype.kind == "f":  # Terms of one sign do not cancel, and factors near 1 do not overflow.
        x = np.exp(x / 5000) if name == "prod" else np.abs(x)
    axis = data.draw(st.none() | axis_sets(x.ndim).map(tuple))
    expected = getattr(np, name)(
        x.astype(float) if x.dtype.kind == "f" else x, axis, keepdims=keepdims
    )
    expected = expected.astype(x.dtype) if x.dtype.kind == expected.dtype.kind == "f" else expected
    check(getattr(mnnrt, name)(x, axis, keepdims=keepdims), expected)


@pytest.mark.parametrize("name", ["argmax", "argmin"])
@given(
    shape=shapes(min_rank=1, empty=False),
    dtype=st.sampled_from(EVERY_TYPE),
    pattern=st.sampled_from(["special", "few", "random"]),
    axis=st.sampled_from([None, 0, -1]),
)
def test_positions_of_extremes(name, shape, dtype, pattern, axis):
    x = make_keys(shape, dtype, pattern)
    assert_identical(getattr(mnnrt, name)(x, axis), getattr(np, name)(x, axis))


def test_variance_survives_a_large_mean_and_an_untypical_start(monkeypatch):
    monkeypatch.setattr("mnnrt.ops.statistics.CACHED_ELEMENTS", 0)
    x = normal(3, 100_000) + np.float32(1e4)
    x[1, :6250] += 1000
    x[2, 0] = 1e6
    expected = x.var(1, float, ddof=1)
    np.testing.assert_allclose(mnnrt.var(x, 1, correction=1), expected, rtol=ROUNDING)


def test_float16_is_summed_in_float32():
    assert_identical(mnnrt.mean(np.full(65536, 2, np.float16)), np.float16(2))


@pytest.mark.parametrize("length", [2**21, 2**21 + 3])
def test_long_arrays_of_narrow_types(length):
    a, b = make_keys((2, length), np.int8)
    assert_identical(mnnrt.less(a, b), a < b)
    assert_identical(mnnrt.multiply(a.astype(np.int16), b), a.astype(np.int16) * b)


def test_any_byte_but_zero_is_true():
    mask = np.uint8([0, 1, 2, 128, 255]).view(bool)
    assert mnnrt.sum(mask).item() == 4


@pytest.mark.parametrize("layout", ["rows", "columns"])
def test_statistics_too_large_for_the_cache(monkeypatch, runtime, layout):
    monkeypatch.setattr("mnnrt.ops.statistics.CACHED_ELEMENTS", 0)
    a = 30 * normal(6, 9001) + 100
    a[0, :5000], a[1], a[2, 77], a[3, 9000] = -np.inf, -np.inf, np.nan, np.inf
    x, axis = (a, 1) if layout == "rows" else (a.T, 0)
    resident = mnnrt.tensor(x, runtime=runtime)
    with np.errstate(all="ignore"):
        weights = references.softmax(x.astype(float), axis)
        assert_close(mnnrt.softmax(resident, axis).numpy(), weights)
        assert_close(mnnrt.log_softmax(resident, axis).numpy(), np.log(weights))
        standard = mnnrt.jit(lambda x: mnnrt.layer_norm(x.T if axis == 0 else x, 9001))(resident)
        assert_close(standard.numpy(), references.standardize(a.astype(float), 1))


def test_rearranging():
    a, b = normal(2, 1, 3, 4), make_keys((2, 1, 3, 4), np.int8)
    x = mnnrt.tensor(a)
    for result, expected in [
        (x.reshape(4, -1), a.reshape(4, -1)),
        (x.reshape(-1), a.reshape(-1)),
        (x.T, a.T),
        (x.mT, a.mT),
        (x.transpose(2, 0, 3, 1), a.transpose(2, 0, 3, 1)),
        (mnnrt.squeeze(x, 1), a.squeeze(1)),
        (mnnrt.expand_dims(x, -1), a[..., None]),
        (mnnrt.broadcast_to(x, (5, 2, 6, 3, 4)), np.broadcast_to(a, (5, 2, 6, 3, 4))),
        (mnnrt.flip(x), np.flip(a)),
        (mnnrt.concat([x, b, x[..., :0]], -1), np.concat([a, b], -1)),
        (mnnrt.concat([x, b[0]], None), np.concat([a, b[0]], None)),
        (mnnrt.stack([x] * 12, 2), np.stack([a] * 12, 2)),
    ]:
        assert_identical(result, expected)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x: x + x.T, r"add: cannot broadcast \[2, 3\] with \[3, 2\]"),
        (lambda x: x + "a", "an operand of add must hold real numbers"),
        (lambda x: x + None, "an operand of add must hold real numbers"),
        (lambda x: x + 1e300, "cannot hold 1e"),
        (lambda x: x @ x, r"matmul: cannot multiply \[2, 3\] by \[2, 3\]"),
        (lambda x: x.reshape(4, -1), "reshape: cannot reshape"),
        (lambda x: x.reshape(-2, -3), "negative"),
        (lambda x: x.sum((0, -2)), "sum: an axis is repeated"),
        (lambda x: x.sum(1.0), "axis must be whole numbers"),
        (lambda x: x[:0].max(0), "max: .* empty"),
        (lambda x: x.transpose(0, 0), "not a permutation"),
        (lambda x: mnnrt.squeeze(x, 0), "cannot squeeze"),
        (lambda x: mnnrt.concat([]), "at least one"),
        (lambda x: mnnrt.stack([x, x[0]]), "cannot concatenate"),
        (lambda x: x & x, "no GPU kernel for float32"),
        (lambda x: bool(x), r"\[2, 3\] is not one number"),
    ],
)
def test_bad_arguments(call, message):
    x = mnnrt.tensor(np.ones((2, 3)))
    with pytest.raises(mnnrt.Error, match=message):
        call(x)
    assert x.sum().item() == 6
