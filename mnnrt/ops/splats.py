"""The depth sort that draws Gaussian splats in order."""

from mnnrt.core.dtypes import FLOAT32, INT32, UINT32
from mnnrt.core.sizes import pin
from mnnrt.graph.primitives import Sort, function
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import (
    EXACT_DIVIDE,
    add,
    at_most,
    both,
    compute,
    floor,
    less,
    multiply,
    subtract,
    where,
)
from mnnrt.ops.axes import entry
from mnnrt.ops.building import describe
from mnnrt.ops.casts import cast
from mnnrt.ops.shapes import positions_along
from mnnrt.ops.sorting import sort_and_drop

_MAGNITUDE_BITS = function("magnitude_bits", None, f32="magnitude_bits({0})")
_BITS_OF_ONE = 0x3F800000
_FLOAT_DIGITS = 24
# No depth has this key.
_CULLED = 0xFFFFFFFF


def raster_sort(points: Value, view_proj: Value, key_bits: int, descending: bool) -> list[Value]:
    """The count of the points between the clip planes, and their keys and indices by depth."""
    if points.rank != 2 or pin(points.shape[1]) not in (3, 4):
        raise ValueError(f"points must be [N, 3] or [N, 4], not {describe(points.shape)}")
    if tuple(map(pin, view_proj.shape)) != (4, 4):
        raise ValueError(f"view_proj must be [4, 4], not {describe(view_proj.shape)}")
    z, w = (_clip_coordinate(points, view_proj, row) for row in (2, 3))
    depth = compute(EXACT_DIVIDE, z, w)
    bits = compute(_MAGNITUDE_BITS, depth, dtype=UINT32)
    # Comparing the bits also culls NaN.
    kept = both(both(less(0, w), at_most(0, z)), at_most(bits, _BITS_OF_ONE))
    keys = where(kept, bits if key_bits == 32 else _quantized(depth, key_bits), _CULLED)
    indices = positions_along(keys.shape, 0, INT32)
    width = min(key_bits, 31)  # A depth is not negative.
    how = Sort(1, keys.size, descending, keeps_keys=True, bits=width, dropped=_CULLED, clears=True)
    return sort_and_drop(keys, indices, how)


def _clip_coordinate(points: Value, view_proj: Value, row: int) -> Value:
    x, y, z = (_at(points, 1, column) for column in range(3))
    a, b, c, d = (_at(_at(view_proj, 0, row), 0, column) for column in range(4))
    return add(add(add(multiply(x, a), multiply(y, b)), multiply(z, c)), d)


def _at(x: Value, axis: int, index: int) -> Value:
    return cast(entry(x, axis, index), to=FLOAT32)


def _quantized(depth: Value, bits: int) -> Value:
    """trunc(depth * (2^bits - 1)): in float32, as in MNN, until the factor outgrows that."""
    if bits <= _FLOAT_DIGITS:
        return cast(multiply(depth, 2**bits - 1), to=UINT32)
    scaled = multiply(depth, 2**bits)
    whole = floor(scaled)
    borrow = less(subtract(scaled, whole), depth)
    return subtract(cast(whole, to=UINT32), cast(borrow, to=UINT32))
