"""Steps that rearrange, select or create elements."""

import numpy as np

from tests.graphs.elementwise import cast_to, combine
from tests.graphs.growing import ONE, is_fixed, need, step

ANY = "fffiub"
WITH_AXES = range(1, 7)
INT64 = np.dtype(np.int64)


def permute(grower, x, order):
    return grower.add("Transpose", [x], lambda x: x.transpose(order), perm=order)


def reshape_to(grower, x, parts):
    """Each part is a number, or a vector that the graph computes."""
    parts = [[part] if isinstance(part, int) else part for part in parts]
    shape = join(grower, parts, 0)
    return grower.add("Reshape", [x, shape], np.reshape, allowzero=1)


def join(grower, parts, axis):
    return grower.add("Concat", parts, lambda *parts: np.concatenate(parts, axis), axis=axis)


def extents_of(grower, x):
    return [
        extent[0] if is_fixed(extent) else grower.size_of(x, axis)
        for axis, extent in enumerate(x.shape)
    ]


def cut(grower, x, axis, start, stop, stride=1):
    def function(array, *_):
        extent = array.shape[axis]
        first = start if stride > 0 else max(start, -extent)  # ONNX clamps it to an element.
        return array.take(np.arange(extent)[first:stop:stride], axis)

    return grower.add("Slice", [x, [start], [stop], [axis], [stride]], function)


@step(7)
def transpose(grower):
    x = grower.pick(ANY, range(2, 7))
    return permute(grower, x, grower.random.sample(range(x.rank), x.rank))


@step(4)
def merge_axes(grower):
    x = grower.pick(ANY, range(2, 7))
    parts, axis = extents_of(grower, x), grower.random.randrange(x.rank - 1)
    merged = -1
    if x.is_empty or grower.chance():
        merged = combine(grower, "Mul", grower.size_of(x, axis), grower.size_of(x, axis + 1))
    return reshape_to(grower, x, [*parts[:axis], merged, *parts[axis + 2 :]])


@step(4)
def split_axis(grower):
    x = grower.pick(ANY, range(1, 5))
    need(not x.is_empty)
    parts, axis = extents_of(grower, x), grower.random.randrange(x.rank)
    pair = grower.random.sample([grower.random.choice([2, 4, 3]), -1], 2)
    return reshape_to(grower, x, [*parts[:axis], *pair, *parts[axis + 1 :]])


@step(2)
def add_or_drop_an_axis(grower):
    x = grower.pick(ANY)
    if ONE in x.shape and grower.chance(0.7):
        axis = x.shape.index(ONE)
        return grower.add("Squeeze", [x, [axis]], lambda x, _: x.squeeze(axis))
    axis = grower.random.randint(0, x.rank)
    return grower.add("Unsqueeze", [x, [axis]], lambda x, _: np.expand_dims(x, axis))


@step(6)
def take_a_slice(grower):
    x = grower.pick(ANY, WITH_AXES)
    start, stop, stride = grower.random.choice(
        [
            (1, 2**63 - 1, 1),
            (0, -1, 1),
            (0, 4, 1),
            (4, 12, 1),
            (-3, 2**31, 1),
            (0, 2**63 - 1, 2),
            (1, -1, 3),
            (-1, -(2**63), -1),
            (-2, 0, -2),
        ]
    )
    y = cut(grower, x, grower.axis(x), start, stop, stride)
    need(x.is_empty or not y.is_empty or grower.chance(0.2))
    return y


@step(5)
def concatenate(grower):
    x = grower.pick(ANY, WITH_AXES)
    axis, parts = grower.axis(x), [x]
    for _ in range(grower.random.choice([1, 1, 2, 4])):
        shape = x.shape
        shape[axis] = shape[axis] if grower.chance() else grower.extent()
        parts.append(grower.operand(shape, x.dtype))
    grower.random.shuffle(parts)
    return join(grower, parts, axis)


@step(2)
def split(grower):
    x = grower.pick(ANY, WITH_AXES)
    axis, count = grower.axis(x), grower.random.choice([2, 3])
    need(not x.is_empty)
    return grower.add(
        "Split", [x], lambda x: np.split(x, count, axis), axis=axis, num_outputs=count
    )


@step(1)
def turn_halves(grower):
    """As in a rotary embedding."""
    x = grower.pick("f", WITH_AXES)
    axis = -1 if grower.chance(0.7) else grower.axis(x)
    half = x.shape[axis][0] // 2
    first, second = cut(grower, x, axis, 0, half), cut(grower, x, axis, half, 2**63 - 1)
    turned = join(grower, [grower.add("Neg", [second], np.negative), first], axis)
    return combine(grower, "Add", x, combine(grower, "Mul", turned, grower.partner(x.shape)))


@step(2)
def expand(grower):
    x = grower.pick(ANY)
    shape = [grower.random.choice([1, 3, 4]) if extent == ONE else 1 for extent in [ONE, *x.shape]]
    shape = shape[grower.chance() :] or [2]
    return grower.add("Expand", [x, shape], lambda x, shape: x * np.ones(shape, x.dtype))


@step(1)
def tile(grower):
    x = grower.pick(ANY, WITH_AXES)
    return grower.add("Tile", [x, grower.random.choices([1, 1, 2, 3], k=x.rank)], np.tile)


@step(2)
def pad(grower):
    x = grower.pick("ffi", WITH_AXES)
    mode = grower.random.choice(["constant", "constant", "reflect", "edge", "wrap"])
    widths = [grower.random.choices([0, 0, 1, 2], k=2) for _ in range(x.rank)]
    need(mode == "constant" or all(min(extent) > max(w) for extent, w in zip(x.shape, widths)))
    pads = np.int64(widths).T.ravel()
    return grower.add("Pad", [x, pads], lambda x, _: np.pad(x, widths, mode), mode=mode)


def indices_into(grower, extent, shape):
    need(min(extent) > 0)
    if all(map(is_fixed, shape)) and grower.chance(0.4):
        numbers = grower.array([each[0] for each in shape], INT64)
        return grower.constant(numbers % (2 * min(extent)) - min(extent))
    dtype = np.dtype(grower.random.choice(["int64", "int32"]))
    return grower.input(shape, dtype, lambda array, run: array % (2 * extent[run]) - extent[run])


@step(3)
def gather(grower):
    x = grower.pick(ANY, range(1, 5))
    axis = grower.axis(x)
    indices = indices_into(grower, x.shape[axis], grower.new_shape(grower.random.choice([1, 0, 2])))
    return grower.add("Gather", [x, indices], lambda x, i: x.take(i, axis), axis=axis)


@step(2)
def gather_or_scatter_elements(grower):
    x = grower.pick("ffi", WITH_AXES)
    axis, shape = grower.axis(x), x.shape
    shape[axis] = grower.extent()
    indices = indices_into(grower, x.shape[axis], shape)
    if grower.chance():
        inputs = [x, indices]
        return grower.add(
            "GatherElements", inputs, lambda *a: np.take_along_axis(*a, axis), axis=axis
        )
    name, function = grower.random.choice([("add", np.add), ("max", np.maximum)])

    def scatter(x, indices, updates):
        where, result = list(np.indices(indices.shape)), x.copy()
        where[axis] = indices
        function.at(result, tuple(where), updates)
        return result

    inputs = [x, indices, grower.operand(shape, x.dtype)]
    return grower.add("ScatterElements", inputs, scatter, rounds=True, axis=axis, reduction=name)


@step(1)
def triangle(grower):
    x = grower.pick(ANY, range(2, 7))
    return grower.add("Trilu", [x, np.int64(grower.random.randint(-1, 2))], np.tril, upper=0)


@step(1)
def repeat_pixels(grower):
    x = grower.pick("f", [3, 4])
    need(not x.is_empty)
    scales = [1, 1, *grower.random.choices([2, 1, 3], k=x.rank - 2)]

    def function(x, _):
        return x[np.ix_(*(np.arange(n * scale) // scale for n, scale in zip(x.shape, scales)))]

    modes = {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
    return grower.add("Resize", [x, None, np.float32(scales)], function, **modes)


@step(2)
def count_along_an_axis(grower):
    x = grower.pick(ANY, WITH_AXES)
    size = grower.add("Squeeze", [grower.size_of(x, grower.axis(x))], np.squeeze)
    positions = grower.add("Range", [np.int64(0), size, np.int64(1)], np.arange)
    return cast_to(grower, positions, np.dtype(np.float32)) if grower.chance() else positions


@step(1)
def fill_a_shape(grower):
    shape = grower.add("Shape", [grower.pick(ANY, WITH_AXES)], lambda x: np.int64(x.shape))
    return grower.add("ConstantOfShape", [shape], np.zeros)


@step(1)
def keep_some(grower):
    """The result's shape depends on the data."""
    x = grower.pick(ANY, WITH_AXES)
    if x.exact and grower.chance(0.4):
        return grower.add("NonZero", [x], lambda x: np.int64(np.nonzero(x)))
    axis = grower.axis(x)
    kept = grower.operand([x.shape[axis]], np.dtype(bool))
    return grower.add("Compress", [x, kept], lambda x, kept: x.compress(kept, axis), axis=axis)
