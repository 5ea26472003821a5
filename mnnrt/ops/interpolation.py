"""Weighted gathers, and the filters that give them their taps.

A list of taps has the shape [taps, ...], where the rest broadcasts to the result. One short chain
computes each list, so it folds if it can, and is otherwise one small kernel.
"""

from collections.abc import Mapping

import numpy as np

from mnnrt.core.dtypes import FLOAT32, INT32, UINT64, Array
from mnnrt.core.sizes import hint
from mnnrt.graph.primitives import ADD, Blend, function
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import (
    absolute,
    add,
    at_most,
    both,
    clip,
    floor,
    less,
    maximum,
    multiply,
    subtract,
    where,
)
from mnnrt.ops.axes import table_of
from mnnrt.ops.building import Operand, apply, as_value, broadcast_to, emit, floats_only
from mnnrt.ops.casts import cast

SUM = Blend(ADD, 0)
# How far a filter reaches to each side.
RADII = {"linear": 1, "cubic": 2}
# With more taps than this for each result, another pass over the tensor is cheaper.
_TAPS_IN_ONE_PASS = 16
# The lists, the table and the result then fit any device's bindings with room to spare.
_AXES_IN_ONE_PASS = 3
# Far outside any axis, and yet int32 arithmetic on it does not overflow.
_FAR = 2.0**29


def _join_arrays(index: Array, weight: Array) -> Array:
    return np.asarray(index.view(np.uint32) | (weight.view(np.uint32).astype(UINT64) << 32))


_TAP = function("tap", _join_arrays, f32="vec2u(bitcast<u32>({0}), bitcast<u32>({1}))")


def taps_of(index: Value, weight: Operand) -> Value:
    return apply(_TAP, index, as_value(weight, FLOAT32), dtype=UINT64)


def blend(x: Value, lists: Mapping[int, Value], how: Blend = SUM) -> Value:
    """Replace each of some axes by a combination of the elements that its taps name."""
    floats_only(x)
    table, result, order = table_of(x, {axis: taps.shape[1:] for axis, taps in lists.items()})
    lookups = [
        broadcast_to(taps, (taps.shape[0], *result.shape)).permute([0, *(a + 1 for a in order)])
        for taps in lists.values()
    ]
    emit(how, [table, *lookups], result.permute(order))
    return result


def blend_separably(x: Value, lists: Mapping[int, Value]) -> Value:
    """The same for taps that vary only along their own axes, in as many passes as pay."""
    together: dict[int, Value] = {}
    count = 1
    for axis, taps in lists.items():
        count *= hint(taps.shape[0])
        if together and (count > _TAPS_IN_ONE_PASS or len(together) == _AXES_IN_ONE_PASS):
            x, together, count = blend(x, together), {}, hint(taps.shape[0])
        together[axis] = taps
    return blend(x, together) if together else x


def whole_and_fraction(coordinate: Value) -> tuple[Value, Value]:
    """An int32 and a float32 in [0, 1). NaN leaves the first anywhere."""
    coordinate = clip(coordinate, -_FAR, _FAR)
    whole = floor(coordinate)
    return cast(whole, to=INT32), subtract(coordinate, whole)


def neighbours(whole: Value, fraction: Value, numbers: Value) -> tuple[Value, Value]:
    """The indices of the elements on both sides of a coordinate, and their distances from it."""
    steps = subtract(numbers, numbers.shape[0] // 2 - 1)
    return add(whole, steps), absolute(subtract(cast(steps, to=FLOAT32), fraction))


def filtered(distance: Value, mode: str, sharpness: float = -0.75) -> Value:
    """The weight of an element at a distance: a tent, or Keys's cubic with this coefficient."""
    if mode == "linear":
        return maximum(subtract(1, distance), 0)
    # Both pieces are factored, so that they are exactly 0 at whole distances.
    past_one, past_two = subtract(distance, 1), subtract(distance, 2)
    near = subtract(multiply(subtract(multiply(distance, sharpness + 2), 1), distance), 1)
    far = multiply(multiply(past_two, past_two), sharpness)
    return where(less(2, distance), 0, multiply(past_one, where(less(distance, 1), near, far)))


def is_within(index: Value, first: Operand, last: Operand) -> Value:
    return both(at_most(first, index), at_most(index, last))
