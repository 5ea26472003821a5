"""Arrays as users have them, and what becomes of the arrays that they get back."""

import array

import ml_dtypes
import numpy as np
import pytest

import mnnrt
from tests.support import Graph, assert_identical

X = np.arange(-6, 6).reshape(3, 4)


def read_only(x):
    x.flags.writeable = False
    return x


def unaligned(x):
    return np.frombuffer(b"\0" + x.tobytes(), x.dtype, offset=1).reshape(x.shape)


def in_records(x):
    records = np.zeros(x.shape, [("flag", "u1"), ("value", x.dtype)])
    records["value"] = x
    return records["value"]


FORMS = {
    "fortran": np.asfortranarray,
    "strided": lambda x: x.repeat(3, 1)[:, ::3],
    "reversed": lambda x: x[::-1, ::-1].copy()[::-1, ::-1],
    "read-only": read_only,
    "big-endian": lambda x: x.astype(x.dtype.newbyteorder(">")),
    "unaligned": unaligned,
    "a field of records": in_records,
    "list": np.ndarray.tolist,
    "tuple of rows": tuple,
    "memoryview": memoryview,
    "rows of the array module": lambda x: [array.array(x.dtype.char, row) for row in x],
    "objects": lambda x: x.astype(object),
    "masked, with nothing masked": np.ma.array,
    "float64": np.float64,
    "int32": np.int32,
    "float16": np.float16,
    "bfloat16": lambda x: x.astype(ml_dtypes.bfloat16),
}


def negation(dtype, shape=("rows", "columns")):
    graph = Graph()
    session = graph.session(graph.Neg(graph.input("x", shape, dtype)), dtypes=[dtype])
    return lambda given: session.run(None, {"x": given})[0]


@pytest.mark.parametrize("dtype", [np.float32, np.int64])
@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_clean_result(form, dtype):
    given = FORMS[form](X.astype(dtype))
    assert_identical(negation(dtype)(given), -X.astype(dtype))
    np.testing.assert_array_equal(mnnrt.tensor(given).numpy(), X)


@pytest.mark.parametrize("form", list(FORMS)[:7])
def test_arrays_that_are_copied_in_pieces(form):
    x = np.arange(1100 * 1003, dtype=np.float32).reshape(1100, 1003)
    assert_identical(negation(np.float32)(FORMS[form](x.copy())), -x)
    assert_identical(mnnrt.tensor(FORMS[form](x.copy())), x)


def test_a_broadcast_array():
    assert_identical(negation(np.int64)(np.broadcast_to(X[0], (5, 4))), np.tile(-X[0], (5, 1)))


@pytest.mark.parametrize("dtype", [np.float32, np.int64])
@pytest.mark.parametrize("given", [3, 3.0, np.int8(3), np.float64(3), np.array(3)])
def test_scalars(given, dtype):
    assert_identical(negation(dtype, [])(given), dtype(-3))


def test_booleans_whose_bytes_are_not_one():
    """Pillow's one-bit images are such."""
    mask = np.uint8([0, 255, 2, 1, 128]).view(bool)
    assert_identical(mnnrt.tensor(mask).astype(np.int32), np.int32([0, 1, 1, 1, 1]))


def test_torch_tensors():
    torch = pytest.importorskip("torch")
    x, negate = torch.tensor(X, dtype=torch.float32), negation(np.float32)
    tracked = x.clone().requires_grad_() * 1
    for given in (x, x.T.contiguous().T, x.double(), x.half(), x.bfloat16(), x.int(), tracked):
        assert_identical(negate(given), -np.float32(X))
        np.testing.assert_array_equal(mnnrt.tensor(given).numpy(), X)


@pytest.mark.parametrize(
    ("dtype", "given", "cause"),
    [
        (np.int64, [0.5], "cannot hold 0.5"),
        (np.int64, [np.nan], "cannot hold nan"),
        (np.int64, [2**63], "cannot hold 9223372036854775808"),
        (np.int64, [2.0**63], "cannot hold 9.2"),
        (np.int64, [2**70], "must hold real numbers"),
        (np.int32, [2**31], "cannot hold 2147483648"),
        (np.int8, np.uint8([128]), "cannot hold 128"),
        (np.float32, [1e39], r"cannot hold 1e\+39"),
        (np.float16, [70000], "cannot hold 70000"),
        (np.float32, [1j], "must hold real numbers"),
        (np.float32, ["1"], "must hold real numbers"),
        (np.float32, np.ma.array([1], mask=[True]), "has masked elements"),
    ],
)
def test_values_that_would_change_are_an_error_that_names_the_input(dtype, given, cause):
    with pytest.raises(mnnrt.InputError, match=f"input 'x' .*{cause}"):
        negation(dtype, [1])(given)


def test_rounding_to_the_models_floats_is_allowed():
    given = [0.1, 2**24 + 1, 1e-60, np.inf, np.nan]
    assert_identical(negation(np.float32, [5])(given), -np.float32(given))


@pytest.mark.parametrize("on_device", [False, True])
@pytest.mark.parametrize("waits", [False, True], ids=["one segment", "two segments"])
def test_no_result_changes_later_or_shares_memory(waits, on_device):
    graph, constant = Graph(), np.float32([1, 2, 3])
    negative = graph.Neg(graph.input("x", [3]))
    names = [negative, graph.Identity(negative), graph.Identity("x"), graph.Identity(constant)]
    names += [graph.Compress("x", graph.Greater("x", 0.0))] * waits
    session, x = graph.session(*names), np.float32([4, 5, 6])
    expected = [-x, -x, x.copy(), constant, *[x.copy()] * waits, -x]
    first = session.run([*names, negative], {"x": x}, on_device=on_device)
    x += 1
    for result in session.run(None, {"x": x}):
        result[...] = 0
    session.run(None, {"x": x}, on_device=True)
    for result, wanted in zip(first, expected, strict=True):
        assert_identical(result, wanted)
        np.asarray(result)[...] = 0
    assert_identical(session.run(names[3], {"x": x})[0], constant)
