"""Running totals that begin anew with each run of equal keys."""

import functools

from mnnrt.core import sizes
from mnnrt.core.dtypes import UINT64, DType, computed_as, wgsl_type
from mnnrt.graph.primitives import Elementwise, Scan, function
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import compute, equal, where
from mnnrt.ops.axes import along, part_of
from mnnrt.ops.building import apply, emit, reshape
from mnnrt.ops.casts import cast
from mnnrt.ops.shapes import concatenate

# The key counts from 1, which leaves 0 for a scan to start from.
_KEYED = function("keyed", None, any32="vec2u(bitcast<u32>({1}), u32({0}) + 1)")


def totals_by_key(keys: Value, values: Value, combine: Elementwise) -> Value:
    """Along the first axis of `values`. The int32 `keys` ascend, and are not negative."""
    keys = reshape(keys, along(0, keys.size, values.rank))
    if values.dtype.itemsize == 8:
        return _by_doubling(keys, values, combine)
    wide = computed_as(values.dtype)
    pairs = apply(_KEYED, keys, values, dtype=UINT64)
    order = [*range(1, values.rank), 0]
    totals = Value.empty(UINT64, values.shape)
    scan = Scan(_within_key(combine, wide), 0, sizes.product(values.shape[1:]), keys.size)
    emit(scan, [pairs.permute(order)], totals.permute(order))
    return cast(apply(_without_key(wide), totals, dtype=wide), to=values.dtype)


@functools.cache
def _without_key(dtype: DType) -> Elementwise:
    return function("without_key", None, u64=f"bitcast<{wgsl_type(dtype)}>({{0}}.x)")


@functools.cache
def _within_key(combine: Elementwise, dtype: DType) -> Elementwise:
    """The larger key wins, and equal keys combine their values. That holds in any order."""
    values = map(_without_key(dtype).formula(UINT64).format, ("{0}", "{1}"))
    both = f"vec2u(bitcast<u32>({combine.formula(dtype).format(*values)}), {{0}}.y)"
    formula = f"select(select({{0}}, {{1}}, {{0}}.y < {{1}}.y), {both}, {{0}}.y == {{1}}.y)"
    return function(f"keyed_{combine.name}", None, u64=formula)


def _by_doubling(keys: Value, values: Value, combine: Elementwise) -> Value:
    """A 64-bit value leaves no room for its key. So each step doubles how far the totals reach."""
    reach = 1
    while sizes.less(reach, keys.size):
        (earlier_keys, later_keys), (earlier, later) = (
            [part_of(x, 0, start, keys.size - reach) for start in (0, reach)]
            for x in (keys, values)
        )
        joined = where(equal(earlier_keys, later_keys), compute(combine, earlier, later), later)
        values = concatenate(part_of(values, 0, 0, reach), joined, axis=0)
        reach *= 2
    return values
