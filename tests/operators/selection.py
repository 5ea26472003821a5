import numpy as np
from hypothesis import strategies as st
from onnx import helper

from tests.operators.cases import (
    EVERY_TYPE,
    INTEGERS,
    NUMBERS,
    Case,
    arrays,
    axes_of,
    case,
    tensors,
)

flags = st.integers(0, 1)


@case("NonZero")
def _(draw, operator):
    x = draw(tensors(EVERY_TYPE, min_rank=1))
    x = x * draw(arrays(x.shape, np.bool_))
    return Case([x], [np.array(np.nonzero(x))])


@case("Compress")
def _(draw, operator):
    x = draw(tensors(EVERY_TYPE, min_rank=1))
    axis = draw(st.none() | axes_of(x))
    extent = x.size if axis is None else x.shape[axis]
    condition = draw(arrays(max(extent - draw(flags), 0), np.bool_))
    return Case([x, condition], [np.compress(condition, x, axis)], {"axis": axis})


@case("Unique")
def _(draw, operator):
    x = draw(tensors([np.float32, np.int64, np.uint8], min_rank=1, max_rank=2, empty=False))
    x = (x // 2 % 3).astype(x.dtype)
    axis, by_value = draw(st.none() | axes_of(x)), draw(flags)
    values, firsts, inverse, counts = np.unique(x, True, True, True, axis)
    order = np.arange(len(firsts)) if by_value else np.argsort(firsts)
    expected = [
        values.take(order, axis),
        firsts[order],
        np.argsort(order)[inverse.ravel()],
        counts[order],
    ]
    return Case([x], expected, {"axis": axis, "sorted": by_value})


@case("OneHot")
def _(draw, operator):
    indices = (draw(tensors(INTEGERS, max_rank=3)) % 13 - 6).astype(
        draw(st.sampled_from([*INTEGERS, np.float32]))
    )
    depth, axis = draw(st.integers(1, 5)), draw(st.integers(-indices.ndim - 1, indices.ndim))
    values = draw(arrays(2, draw(st.sampled_from(NUMBERS))))
    hot = np.where(indices < 0, indices + depth, indices)[..., None] == np.arange(depth)
    depth = np.array(depth, draw(st.sampled_from([np.int64, np.float32])))
    return Case(
        [indices, depth, values], [np.moveaxis(values[np.int8(hot)], -1, axis)], {"axis": axis}
    )


@case("Hardmax")
def _(draw, operator):
    x = np.rint(draw(tensors(min_rank=1, empty=False)))
    axis, opset = draw(axes_of(x)), draw(st.sampled_from([11, 13]))
    rows, along = (x, axis) if opset == 13 else (x.reshape(*x.shape[:axis], -1), -1)
    expected = np.zeros_like(rows)
    np.put_along_axis(expected, rows.argmax(along, keepdims=True), 1, along)
    return Case([x], [expected.reshape(x.shape)], {"axis": axis}, opset)


@case("EyeLike")
def _(draw, operator):
    x, k = draw(tensors(NUMBERS, min_rank=2, max_rank=2)), draw(st.integers(-4, 4))
    dtype = np.dtype(draw(st.sampled_from(NUMBERS)))
    attributes = {"k": k, "dtype": helper.np_dtype_to_tensor_dtype(dtype)}
    return Case([x], [np.eye(*x.shape, k, dtype)], attributes)


@case("ReverseSequence")
def _(draw, operator):
    x, time = draw(tensors(EVERY_TYPE, min_rank=2, empty=False)), draw(flags)
    lengths = draw(arrays(x.shape[1 - time], np.int64)) % (x.shape[time] + 1)
    expected = x.copy()
    for row, length in zip(np.moveaxis(expected, 1 - time, 0), lengths):
        row[:length] = row[:length][::-1].copy()
    return Case([x, lengths], [expected], {"time_axis": time, "batch_axis": 1 - time})
