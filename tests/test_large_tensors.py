"""Tensors that are larger than one binding reaches, on a device where that is only 16 KiB."""

from dataclasses import replace

import numpy as np
import pytest

import mnnrt
from tests.keys import make_keys
from tests.platforms import NATIVE, PLATFORMS, runtime_under
from tests.support import Graph, assert_close, assert_identical, normal
from tests.test_user_kernels import SCALE, scaled

pytestmark = pytest.mark.native


@pytest.fixture
def runtime(monkeypatch):
    limits = {"max-storage-buffer-binding-size": 1 << 14, "max-buffer-size": 1 << 20}
    monkeypatch.setitem(PLATFORMS, "short", replace(NATIVE, limits=limits))
    with runtime_under("short") as runtime:
        yield runtime


@pytest.mark.parametrize("dtype", [np.int64, np.float32, np.float16, np.uint8])
def test_sizes_around_the_edges_of_windows(runtime, dtype):
    window = (1 << 14) // np.dtype(dtype).itemsize
    for length in (window - 1, window + 1, window + 4, 2 * window, 2 * window + 1, window):
        a = make_keys((length,), dtype, "few")
        x = mnnrt.tensor(a, runtime=runtime)
        assert_identical(mnnrt.maximum(x, x[::-1]), np.maximum(a, a[::-1]))


def test_sorts_scans_and_products(runtime):
    a, b = make_keys((5001,), np.int32), normal(100, 90)
    x, y = (mnnrt.tensor(each, runtime=runtime) for each in (a, b))
    assert_identical(mnnrt.argsort(x), np.argsort(a, stable=True))
    assert_identical(mnnrt.cumsum(x), np.cumsum(a))
    assert_close(mnnrt.jit(lambda y: (y @ y.T) @ y)(y).numpy(), b.astype(float) @ b.T @ b)


def test_the_last_row_of_a_table(runtime):
    graph, table = Graph(), normal(400, 32)
    rows = graph.Gather(table, graph.input("rows", [3], np.int64))
    (result,) = graph.session(rows, runtime=runtime).run(None, {"rows": [399, 0, 128]})
    assert_identical(result, table[[399, 0, 128]])


def test_what_cannot_fit_is_refused(runtime):
    with pytest.raises(mnnrt.UnsupportedError, match="2097152 bytes exceeds the 1048576"):
        mnnrt.tensor(normal(1 << 19), runtime=runtime)
    with pytest.raises(mnnrt.UnsupportedError, match="over 16384 bytes"):
        scaled(runtime.kernel(SCALE), normal(5000), 1.0)
