import math
from fractions import Fraction

import numpy as np
from hypothesis import strategies as st

from tests.operators.cases import EVERY_TYPE, Case, arrays, axis_sets, case, shapes

HALF = Fraction(1, 2)
# Each takes the output's position, the scale, and the input's and the output's sizes.
TRANSFORMS = {
    "half_pixel": lambda i, s, n, m: (i + HALF) / s - HALF,
    "asymmetric": lambda i, s, n, m: i / s,
    "align_corners": lambda i, s, n, m: Fraction(i * (n - 1), max(m - 1, 1)),
    "pytorch_half_pixel": lambda i, s, n, m: (i + HALF) / s - HALF if m > 1 else 0,
    "half_pixel_symmetric": lambda i, s, n, m: n * HALF + (i + HALF - m * HALF) / s - HALF,
    "tf_half_pixel_for_nn": lambda i, s, n, m: (i + HALF) / s,
}
ROUNDINGS = {
    "round_prefer_floor": lambda x: math.ceil(x - HALF),
    "round_prefer_ceil": lambda x: math.floor(x + HALF),
    "floor": math.floor,
    "ceil": math.ceil,
}
SCALES = [Fraction(*pair) for pair in [(2, 1), (3, 5), (7, 3), (1, 3), (3, 1), (7, 10), (3, 2)]]


def filter_weights(distances, mode, a=-0.75):
    d = np.abs(distances)
    if mode == "linear":
        return np.maximum(1 - d, 0)
    pieces = [np.polyval([a + 2, -a - 3, 0, 1], d), np.polyval([a, -5 * a, 8 * a, -4 * a], d)]
    return np.select([d < 1, d < 2], pieces)


def resized(x, axis, coordinates, scale, mode="nearest", **options):
    last = x.shape[axis] - 1
    if mode == "nearest":
        nearest = [ROUNDINGS[options["nearest_mode"]](each) for each in coordinates]
        return x.take(np.clip(np.array(nearest, int), 0, last), axis)
    places = np.arange(-40, last + 40)
    distances = places - np.array(coordinates, float)[:, None]
    distances *= float(min(scale, 1)) if options.get("antialias") else 1
    weights = filter_weights(distances, mode, options.get("cubic_coeff_a"))
    if options.get("exclude_outside"):
        weights *= (places >= 0) & (places <= last)
    weights /= weights.sum(1, keepdims=True)
    return np.moveaxis(
        np.tensordot(weights, x.take(places.clip(0, last), axis), (1, axis)), 0, axis
    )


@st.composite
def interpolations(draw):
    mode = draw(st.sampled_from(["linear", "nearest", "cubic"]))
    if mode == "nearest":
        return {"mode": mode, "nearest_mode": draw(st.sampled_from(list(ROUNDINGS)))}
    flags = {name: draw(st.integers(0, 1)) for name in ("antialias", "exclude_outside")}
    return {"mode": mode, "cubic_coeff_a": draw(st.sampled_from([-0.75, -0.5])), **flags}


@case("Resize")
def _(draw, operator):
    options = draw(interpolations())
    nearest = options["mode"] == "nearest"
    dtype = draw(st.sampled_from(EVERY_TYPE if nearest else [np.float32]))
    expected = x = draw(arrays(draw(shapes(min_rank=1, empty=False)), dtype))
    axes, transform = (
        draw(axis_sets(x.ndim)),
        draw(st.sampled_from(list(TRANSFORMS)[: 5 + nearest])),
    )
    scales = [draw(st.sampled_from(SCALES)) for _ in axes]
    sizes = [math.floor(x.shape[axis] * scale) for axis, scale in zip(axes, scales)]
    policy = draw(st.sampled_from([None, "stretch", None, "not_larger", "not_smaller"]))
    inputs = [x, None, np.float32(scales)]
    if policy:
        sizes = [size + 1 for size in sizes]
        inputs = [x, np.float32([]), np.float32([]), sizes]
        options["keep_aspect_ratio_policy"] = policy
        scales = [Fraction(size, x.shape[axis]) for axis, size in zip(axes, sizes)]
        if policy != "stretch":
            scales = [(min if policy == "not_larger" else max)(scales)] * len(axes)
            sizes = [math.floor(x.shape[axis] * scales[0] + HALF) for axis in axes]
    for axis, scale, size in zip(axes, scales, sizes):
        if scale != 1:
            places = [TRANSFORMS[transform](i, scale, x.shape[axis], size) for i in range(size)]
            expected = resized(expected, axis, places, scale, **options)
    options |= {"axes": axes, "coordinate_transformation_mode": transform}
    return Case(inputs, [expected.astype(dtype)], options)


@case("Upsample")
def _(draw, operator):
    expected = x = draw(arrays(draw(shapes(min_rank=2, empty=False))))
    mode = draw(st.sampled_from(["nearest", "linear"]))
    scales = [1] * (x.ndim - 2) + [draw(st.sampled_from(SCALES[::2])) for _ in range(2)]
    for axis in (-2, -1):
        places = [i / scales[axis] for i in range(math.floor(x.shape[axis] * scales[axis]))]
        expected = resized(expected, x.ndim + axis, places, 1, mode, nearest_mode="floor")
    if draw(st.booleans()):
        return Case([x], [np.float32(expected)], {"mode": mode, "scales": np.float32(scales)}, 7)
    return Case([x, np.float32(scales)], [np.float32(expected)], {"mode": mode}, 9)
