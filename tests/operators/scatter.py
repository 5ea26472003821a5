import numpy as np
from hypothesis import strategies as st

from tests.operators.cases import EVERY_TYPE, INTEGERS, Case, arrays, axes_of, case, shapes, tensors

REDUCTIONS = {"add": np.add, "mul": np.multiply, "max": np.maximum, "min": np.minimum}


def scattered(x, index, updates, reduction):
    """`index` is a tuple of arrays, as NumPy takes it."""
    if reduction == "mean":
        exact = float if x.dtype.kind == "f" else object
        sums = scattered(x.astype(exact), index, updates.astype(exact), "add")
        counts = scattered(np.ones(x.shape, int), index, 1, "add").astype(exact)
        return (sums / counts if exact is float else sums // counts).astype(x.dtype)
    result = x.copy()
    if reduction == "none":
        for at in np.ndindex(index[0].shape):
            result[tuple(each[at] for each in index)] = updates[at]
    else:
        REDUCTIONS[reduction].at(result, index, updates)
    return result


@st.composite
def indices_into(draw, extent, shape):
    generator = np.random.default_rng(draw(st.integers(0, 2**16)))
    return generator.integers(-extent, extent, shape)


@st.composite
def targets(draw, reductions):
    """Float16 is left to the reductions that do not round."""
    reduction = draw(st.sampled_from(reductions))
    barred = {"add": [np.float16], "mul": [np.float16], "mean": [np.float16, np.bool_]}
    dtypes = [dtype for dtype in EVERY_TYPE if dtype not in barred.get(reduction, [])]
    return draw(tensors(dtypes, min_rank=1, max_rank=3, empty=False)), reduction


@case("ScatterND")
def _(draw, operator):
    x, reduction = draw(targets(["add", "none", "mul", "max", "min", "mean"]))
    depth, shape = draw(st.integers(1, x.ndim)), draw(shapes(max_rank=2))
    index = tuple(draw(indices_into(extent, shape)) for extent in x.shape[:depth])
    updates = draw(arrays((*shape, *x.shape[depth:]), x.dtype))
    expected = scattered(x, index, updates, reduction)
    return Case([x, np.stack(index, -1), updates], [expected], {"reduction": reduction}, 29)


@case("ScatterElements", "Scatter")
def _(draw, operator):
    old = operator == "Scatter"
    x, reduction = draw(targets(["none"] if old else ["add", "none", "mul", "max", "min", "mean"]))
    axis = draw(axes_of(x))
    shape = [draw(st.sampled_from([extent, 1, extent - 1])) for extent in x.shape]
    shape[axis] = draw(st.integers(1, 20))
    indices = draw(indices_into(x.shape[axis], shape)).astype(draw(st.sampled_from(INTEGERS)))
    updates = draw(arrays(shape, x.dtype))
    index = list(np.indices(shape))
    index[axis] = indices
    expected = scattered(x, tuple(index), updates, reduction)
    attributes = {"axis": axis} if old else {"axis": axis, "reduction": reduction}
    return Case([x, indices, updates], [expected], attributes, 9 if old else 29)


@case("MaxUnpool")
def _(draw, operator):
    x = draw(tensors(min_rank=3, empty=False))
    rank, taps, stride = x.ndim - 2, draw(st.integers(2, 3)), draw(st.integers(1, 2))
    extra = draw(st.integers(0, 1))
    shape = [*x.shape[:2], *((n - 1) * stride + taps - 1 + extra for n in x.shape[2:])]
    indices = draw(indices_into(np.prod(shape), x.shape)) % np.prod(shape)
    expected = scattered(np.zeros(np.prod(shape), x.dtype), (indices,), x, "none").reshape(shape)
    window = {"kernel_shape": [taps] * rank, "strides": [stride] * rank}
    window["pads"] = [1] * rank + [0] * rank
    return Case([x, indices, shape if extra else None], [expected], window)


@case("TensorScatter")
def _(draw, operator):
    cache = draw(tensors(EVERY_TYPE, min_rank=2, empty=False))
    axis, mode = draw(st.integers(1, cache.ndim - 1)), draw(st.sampled_from(["linear", "circular"]))
    room = cache.shape[axis]
    length = draw(st.integers(1, room))
    update = draw(arrays(cache.take(range(length), axis).shape, cache.dtype))
    limit = room - length + 1 if mode == "linear" else 3 * room
    starts = draw(st.none() | indices_into(limit, len(cache)).map(lambda each: each % limit))
    expected = cache.copy()
    for sample, start in enumerate([0] * len(cache) if starts is None else starts):
        places = (start + np.arange(length)) % room
        np.moveaxis(expected, axis, 1)[sample, places] = np.moveaxis(update, axis, 1)[sample]
    return Case([cache, update, starts], [expected], {"axis": axis, "mode": mode}, 24)
