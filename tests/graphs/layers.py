"""Steps that combine many elements: reductions, products, windows and attention."""

import numpy as np

from tests import references
from tests.graphs.elementwise import activate, combine
from tests.graphs.growing import FLOAT, ONE, RUNS, is_fixed, need, step
from tests.graphs.movement import WITH_AXES, extents_of, permute, reshape_to

_REDUCTIONS = {
    "ReduceSum": lambda x, **options: x.sum(dtype=x.dtype, **options),
    "ReduceMax": np.max,
    "ReduceMin": np.min,
    "ReduceMean": np.mean,
    "ReduceL2": lambda x, **options: np.sqrt(np.square(x).sum(**options)),
}
# Wide enough that a row of nearly equal numbers does not blow their rounding up.
_EPSILON = 0.125


def reduce_by(grower, operator, x, axes, keepdims=True):
    need(operator in ("ReduceSum", "ReduceL2") or all(min(x.shape[axis]) for axis in axes))

    def function(x, _):
        return _REDUCTIONS[operator](x, axis=tuple(axes), keepdims=keepdims)

    rounds = operator not in ("ReduceMax", "ReduceMin")
    return grower.add(operator, [x, axes], function, rounds=rounds, keepdims=keepdims)


def some_axes(grower, x):
    if grower.chance(0.4):
        return [-1]
    return grower.random.sample(range(x.rank), grower.random.randint(1, x.rank))


def multiply(grower, a, b):
    return grower.add("MatMul", [a, b], np.matmul, rounds=True)


def softmax_along(grower, x, axis):
    return grower.add("Softmax", [x], lambda x: references.softmax(x, axis), rounds=True, axis=axis)


@step(6)
def reduce(grower):
    x = grower.pick("fffi", WITH_AXES)
    need(x.dtype.itemsize >= 4)
    operator = grower.random.choice(list(_REDUCTIONS)[: None if x.dtype == FLOAT else 3])
    return reduce_by(grower, operator, x, some_axes(grower, x), grower.chance(0.7))


@step(3)
def softmax(grower):
    x = grower.pick("f", WITH_AXES)
    return softmax_along(grower, x, -1 if grower.chance() else grower.axis(x))


@step(3)
def normalize_in_parts(grower):
    x = grower.pick("f", WITH_AXES)
    axes = some_axes(grower, x)
    if grower.chance(0.7):
        x = combine(grower, "Sub", x, reduce_by(grower, "ReduceMean", x, axes))
    squares = grower.add("Pow", [x, 2.0], np.power, rounds=True)
    variance = combine(grower, "Add", reduce_by(grower, "ReduceMean", squares, axes), _EPSILON)
    deviation = grower.add("Sqrt", [variance], np.sqrt, rounds=True)
    return grower.add("Div", [x, deviation], np.divide, rounds=True)


@step(2)
def normalize(grower):
    x = grower.pick("f", WITH_AXES)
    need(not x.is_empty)
    axes = tuple(range(grower.random.randrange(x.rank) if grower.chance() else x.rank - 1, x.rank))
    inputs = [x, *(grower.operand(x.shape[axes[0] :]) for _ in range(2))]

    def function(x, scale, bias):
        return references.standardize(x, axes, _EPSILON) * scale + bias

    options = {"axis": axes[0], "epsilon": _EPSILON}
    return grower.add("LayerNormalization", inputs, function, rounds=True, **options)


@step(2)
def cumsum(grower):
    x = grower.pick("ffi", WITH_AXES)
    need(x.dtype.itemsize >= 4)
    axis, exclusive, reverse = grower.axis(x), grower.chance(), grower.chance()

    def function(x, _):
        turned = (axis,) * reverse
        totals = references.cumsum(np.flip(x, turned), axis, exclusive)
        return np.flip(totals, turned).astype(x.dtype)

    options = {"exclusive": exclusive, "reverse": reverse}
    return grower.add("CumSum", [x, np.int64(axis)], function, rounds=True, **options)


@step(2)
def find_the_largest(grower):
    x = grower.pick("ffi", WITH_AXES, exact=True)
    axis = grower.axis(x)
    need(min(x.shape[axis]))
    if grower.chance(0.6):
        return grower.add("ArgMax", [x], lambda x: x.argmax(axis, keepdims=True), axis=axis)
    count = grower.random.randint(1, min(x.shape[axis]))

    def function(x, _):
        order = references.argsort(x, axis, descending=True).take(range(count), axis)
        return [np.take_along_axis(x, order, axis), order]

    return grower.add("TopK", [x, [count]], function, axis=axis)


@step(5)
def matmul(grower):
    x = grower.pick("f", WITH_AXES)
    batch = [ONE if grower.chance(0.3) else each for each in x.shape[:-2]] * grower.chance(0.4)
    if grower.chance(0.3):
        return multiply(grower, grower.operand([*batch, grower.extent(), x.shape[-2:][0]]), x)
    if grower.chance(0.3):
        other = grower.operand([*batch, grower.extent(), x.shape[-1]])
        return multiply(grower, x, _last_two_swapped(grower, other))
    return multiply(grower, x, grower.operand([*batch, x.shape[-1], grower.extent()]))


@step(3)
def project(grower, x=None, count=None, width=None):
    """One linear layer, or several alike."""
    x = x or grower.pick("f", WITH_AXES)
    need(is_fixed(x.shape[-1]))
    shape = x.shape[-1][0], width or grower.extent(fixed=True)[0]
    quantized, biased = grower.chance(0.25), grower.chance()
    results = []
    for _ in range(count or grower.random.choice([1, 2, 3])):
        if quantized:
            codes = grower.weights(*shape, dtype=np.dtype(np.int8))
            scales = grower.weights(shape[1])
            weights = grower.add("DequantizeLinear", [codes, scales], np.multiply, rounds=True)
        else:
            weights = grower.constant(grower.array(shape, FLOAT) / 4)
        y = multiply(grower, x, weights)
        results.append(combine(grower, "Add", y, grower.weights(shape[1])) if biased else y)
    return results


@step(3)
def attend(grower):
    x = grower.pick("f", [2, 3, 4])
    if grower.chance():
        heads, parts = grower.random.choice([2, 1, 3]), extents_of(grower, x)[:-1]
        width = grower.random.choice([4, 8, 5])
        order = [*range(x.rank - 2), x.rank - 1, x.rank - 2, x.rank]
        q, k, v = (
            permute(grower, reshape_to(grower, y, [*parts, heads, width]), order)
            for y in project(grower, x, 3, heads * width)
        )
    else:
        batch, keys = (
            [ONE if grower.chance(0.3) else each for each in x.shape[:-2]],
            grower.extent(),
        )
        q, k = x, grower.operand([*batch, keys, x.shape[-1]])
        v = grower.operand([*batch, keys, grower.extent()])
    scores = combine(grower, "Mul", multiply(grower, q, _last_two_swapped(grower, k)), 0.25)
    if grower.chance(0.4):
        scores = combine(grower, "Add", scores, grower.partner(scores.shape))
    if grower.chance(0.4):
        seen = grower.partner(scores.shape, np.dtype(bool))
        scores = grower.add("Where", [seen, scores, -np.inf], np.where)
        # What comes of an infinity depends on the order of a sum, so no other step may read it.
        grower.values = [value for value in grower.values if value is not scores]
    return multiply(grower, softmax_along(grower, scores, -1), v)


def _last_two_swapped(grower, x):
    return permute(grower, x, [*range(x.rank - 2), x.rank - 1, x.rank - 2])


def _window(grower, x):
    random, rank = grower.random, x.rank - 2
    taps = random.choices([3, 1, 2, 3, 5], k=rank)
    window = {
        "kernel_shape": taps,
        "strides": random.choices([1, 1, 2, 3], k=rank),
        "dilations": random.choices([1, 1, 1, 2], k=rank),
        "pads": [random.randrange(count) for count in taps * 2],
    }
    for run in range(RUNS):
        sizes = [extent[run] for extent in x.shape[2:]]
        need(min(sizes) > 0 and min(g[2] for g in references.window_geometry(sizes, **window)) > 0)
    return window


@step(6)
def convolve(grower):
    x = grower.pick("f", [4, 3, 5])
    need(is_fixed(x.shape[1]) and x.shape[1][0])
    channels, window = x.shape[1][0], _window(grower, x)
    groups = grower.random.choice([1, 1, channels, 2 - channels % 2])
    filters = groups * (grower.random.choice([1, 1, 2]) if groups > 2 else grower.extent(True)[0])
    shape = filters, channels // groups, *window["kernel_shape"]
    weights = grower.constant(grower.array(shape, FLOAT) / 4)
    if grower.chance(0.15):
        weights = grower.operand(weights.shape)

    def function(x, weights, bias=np.zeros(1)):  # noqa: B008
        y = references.convolve(x, weights, groups, **window)
        return y + bias.reshape(-1, *[1] * (x.ndim - 2))

    inputs = [x, weights, *[grower.weights(filters)] * grower.chance()]
    y = grower.add("Conv", inputs, function, rounds=True, group=groups, **window)
    return activate(grower, y) if grower.chance(0.3) else y


@step(1)
def convolve_transposed(grower):
    x = grower.pick("f", [4, 3])
    need(is_fixed(x.shape[1]) and not x.is_empty)
    window = _window(grower, x)
    weights = grower.weights(
        x.shape[1][0], grower.random.choice([4, 1, 3]), *window["kernel_shape"]
    )

    def function(x, weights):
        y = references.convolve_transposed(x, weights, **window)
        need(y.size)
        return y

    return grower.add("ConvTranspose", [x, weights], function, rounds=True, **window)


@step(3)
def pool(grower):
    x = grower.pick("f", [4, 3, 5])
    window = _window(grower, x) | {"ceil_mode": int(grower.chance(0.3))}
    # A window that lies wholly in the padding has no defined result.
    need(all((references.max_pool(np.ones_like(each), **window) == 1).all() for each in x.arrays))
    if grower.chance():
        return grower.add("MaxPool", [x], lambda x: references.max_pool(x, **window), **window)
    window["count_include_pad"] = int(grower.chance())
    return grower.add(
        "AveragePool", [x], lambda x: references.average_pool(x, **window), rounds=True, **window
    )
