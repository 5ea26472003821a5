import math

import numpy as np
from hypothesis import strategies as st
from onnx import numpy_helper

from tests.operators.cases import (
    EVERY_TYPE,
    INTEGERS,
    Case,
    arrays,
    axes_of,
    axis_sets,
    broadcastable,
    case,
    shapes,
    tensors,
)

anything = tensors(EVERY_TYPE, min_rank=1)
filled = tensors(EVERY_TYPE, min_rank=1, empty=False)


def with_axes(draw, x, axes, expected):
    """Axes were an attribute until opset 13."""
    if draw(st.booleans()):
        return Case([x], [expected], {"axes": axes}, opset=11)
    return Case([x, axes], [expected])


def indices_into(draw, shape, extent):
    indices = draw(arrays(shape, draw(st.sampled_from(INTEGERS))))
    return np.asarray(indices % (2 * extent) - extent)


@case("Identity", "Dropout")
def _(draw, operator):
    x = draw(tensors())
    return Case([x], [x, np.ones(x.shape, bool)] if operator == "Dropout" else [x])


@case("Shape")
def _(draw, operator):
    x, start, end = draw(anything), draw(st.integers(-5, 5)), draw(st.integers(-5, 5))
    return Case([x], [np.array(x.shape[start:end], np.int64)], {"start": start, "end": end})


@case("Size")
def _(draw, operator):
    x = draw(anything)
    return Case([x], [np.int64(x.size)])


@case("ConstantOfShape")
def _(draw, operator):
    shape, value = draw(shapes()), draw(arrays((1,), draw(st.sampled_from(EVERY_TYPE))))
    attributes = {"value": numpy_helper.from_array(value)}
    return Case([np.array(shape, np.int64)], [np.full(shape, value[0])], attributes)


@case("Range")
def _(draw, operator):
    dtype = draw(st.sampled_from([np.float32, *INTEGERS]))
    start, limit = draw(st.integers(-20, 20)), draw(st.integers(-20, 20))
    step = draw(st.sampled_from([1, 3, -1, -2]))
    return Case([dtype(n) for n in (start, limit, step)], [np.arange(start, limit, step, dtype)])


@case("Reshape")
def _(draw, operator):
    x = draw(filled)
    extents = draw(st.permutations(x.shape))
    cut = draw(st.integers(0, x.ndim))
    shape = [*extents[:cut], math.prod(extents[cut:])]
    written = [0 if (extent,) == x.shape[i : i + 1] else extent for i, extent in enumerate(shape)]
    written[draw(st.integers(0, cut))] = -1
    return Case([x, draw(st.sampled_from([written, shape, np.array(shape)]))], [x.reshape(shape)])


@case("Flatten")
def _(draw, operator):
    x = draw(anything)
    axis = draw(st.integers(-x.ndim, x.ndim))
    shape = math.prod(x.shape[:axis]), math.prod(x.shape[axis:])
    return Case([x], [x.reshape(shape)], {"axis": axis})


@case("Squeeze", "Unsqueeze")
def _(draw, operator):
    x = draw(anything)
    count = draw(st.integers(1, 2))
    axes = draw(axis_sets(x.ndim + count, count))[:count]
    if operator == "Unsqueeze":
        return with_axes(draw, x, axes, np.expand_dims(x, axes))
    if draw(st.booleans()):
        return Case([x], [x.squeeze()])
    return with_axes(draw, np.expand_dims(x, axes), axes, x)


@case("Transpose")
def _(draw, operator):
    x = draw(anything)
    order = draw(st.none() | st.permutations(range(x.ndim)))
    return Case([x], [x.transpose(order)], {"perm": order})


@case("Expand")
def _(draw, operator):
    full = draw(shapes())
    x = draw(arrays(draw(broadcastable(full)), draw(st.sampled_from(EVERY_TYPE))))
    shape = draw(broadcastable(full))
    return Case([x, list(shape)], [np.broadcast_to(x, np.broadcast_shapes(x.shape, shape))])


@case("Tile")
def _(draw, operator):
    x = draw(anything)
    repeats = [draw(st.sampled_from([2, 1, 3, 0])) for _ in x.shape]
    return Case([x, repeats], [np.tile(x, repeats)])


@case("Concat", "Split")
def _(draw, operator):
    x = draw(anything)
    axis = draw(axes_of(x))
    cuts = sorted(draw(st.lists(st.integers(0, x.shape[axis]), min_size=1, max_size=3)))
    parts = np.split(x, cuts, axis)
    if operator == "Concat":
        return Case(parts, [x], {"axis": axis})
    if x.shape[axis] > 1 and draw(st.booleans()):
        return Case([x], np.array_split(x, 2, axis), {"axis": axis, "num_outputs": 2})
    return Case([x, [part.shape[axis] for part in parts]], parts, {"axis": axis})


@case("Slice")
def _(draw, operator):
    x = draw(anything)
    axes = draw(axis_sets(x.ndim))
    starts = [draw(st.integers(-x.shape[axis], 13)) for axis in axes]
    ends = [draw(st.sampled_from([2**63 - 1, -(2**63)]) | st.integers(-13, 13)) for _ in axes]
    steps = [draw(st.sampled_from([1, -1, 2, -3, 2**40])) for _ in axes]
    ranges = [slice(None)] * x.ndim
    for axis, *bounds in zip(axes, starts, ends, steps):
        ranges[axis] = slice(*bounds)
    return Case([x, starts, ends, axes, steps], [x[*ranges]])


@case("Gather")
def _(draw, operator):
    x = draw(filled)
    axis = draw(axes_of(x))
    indices = indices_into(draw, draw(shapes(max_rank=2)), x.shape[axis])
    return Case([x, indices], [np.take(x, indices, axis)], {"axis": axis})


@case("GatherElements")
def _(draw, operator):
    x = draw(filled)
    axis = draw(axes_of(x)) % x.ndim
    shape = [draw(st.integers(1, 9 if i == axis else extent)) for i, extent in enumerate(x.shape)]
    indices = indices_into(draw, shape, x.shape[axis])
    corner = x[*(slice(None if i == axis else extent) for i, extent in enumerate(shape))]
    return Case([x, indices], [np.take_along_axis(corner, indices, axis)], {"axis": axis})


@case("GatherND")
def _(draw, operator):
    x = draw(filled)
    batch = draw(st.integers(0, x.ndim - 1))
    extents = x.shape[batch : draw(st.integers(batch + 1, x.ndim))]
    shape = x.shape[:batch] + draw(shapes(max_rank=2))
    parts = [indices_into(draw, shape, extent).astype(np.int64) for extent in extents]
    expected = x[*np.indices(shape, sparse=True)[:batch], *parts]
    return Case([x, np.stack(parts, -1)], [expected], {"batch_dims": batch})
