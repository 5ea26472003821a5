"""How MNN models slice, pad and index. Most take an axis as an input, where ONNX has it fixed."""

from collections.abc import Sequence

from mnnrt.core.dtypes import INT32
from mnnrt.core.sizes import Size, less
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import at_most, subtract, where
from mnnrt.ops.axes import part_of
from mnnrt.ops.building import axis_index, describe, extents, integers, reshape, sizes
from mnnrt.ops.casts import cast
from mnnrt.ops.indexing import flip, gather, gather_elements, split_up, strided_slice
from mnnrt.ops.padding import continued, pad
from mnnrt.ops.positions import is_at
from mnnrt.ops.registry import operator
from mnnrt.ops.scatter import scatter_elements
from mnnrt.ops.shapes import positions_along, unsqueeze
from mnnrt.ops.sorting import top_k

operator("mnn.Flip")(flip)


def _one(number: Value) -> int:
    (only,) = integers(number)
    return only


@operator("mnn.GatherAlong")
def gather_along(x: Value, indices: Value, axis: Value) -> Value:
    return gather(x, indices, axis=_one(axis))


@operator("mnn.GatherElementsAlong")
def gather_elements_along(x: Value, indices: Value, axis: Value) -> Value:
    return gather_elements(x, indices, axis=_one(axis))


@operator("mnn.ScatterElementsAlong")
def scatter_along(
    x: Value, indices: Value, updates: Value, axis: Value, *, reduction: str
) -> Value:
    return scatter_elements(x, indices, updates, axis=_one(axis), reduction=reduction)


@operator("mnn.TopKAlong", outputs=2)
def top_k_along(x: Value, count: Value, axis: Value, *, largest: int) -> list[Value]:
    return top_k(x, count, axis=_one(axis), largest=largest)


@operator("mnn.OneHot")
def mark_positions(indices: Value, depth: Value, on: Value, off: Value, *, axis: int) -> Value:
    axis = axis_index(axis, indices.rank + 1)
    (count,) = extents(depth)
    hot = is_at(unsqueeze(cast(indices, to=INT32), [axis]), axis, count)
    return where(hot, reshape(on, ()), reshape(off, ()))


@operator("mnn.Band")
def keep_band(x: Value, below: Value, above: Value) -> Value:
    """Each matrix keeps this many diagonals, or all of them if that is negative."""
    rows, columns = (positions_along(x.shape, axis_index(a, x.rank), INT32) for a in (-2, -1))
    for reach, distance in ((below, subtract(rows, columns)), (above, subtract(columns, rows))):
        if _one(reach) >= 0:
            x = where(at_most(distance, _one(reach)), x, 0)
    return x


@operator("mnn.Split", outputs=None)
def split_parts(x: Value, lengths: Value, *, axis: int, output_count: int) -> list[Value]:
    """With no lengths the parts are equal, and leave out any remainder. -1 stands for the rest."""
    axis = axis_index(axis, x.rank)
    extent = x.shape[axis]
    parts = sizes(lengths) or [extent // output_count] * output_count
    parts = [extent - sum(parts) - 1 if length == -1 else length for length in parts]
    parts = [*parts[:output_count], extent - sum(parts[:output_count])]
    return split_up(x, parts, axis=axis, output_count=output_count + 1)[:-1]


@operator("mnn.SliceBySize")
def slice_by_size(x: Value, starts: Value, lengths: Value) -> Value:
    """A length of -1 goes to the end."""
    for axis, (start, length) in enumerate(zip(sizes(starts), sizes(lengths), strict=True)):
        start = start + x.shape[axis] if less(start, 0) else start
        x = _part_within(x, axis, start, x.shape[axis] - start if less(length, 0) else length)
    return x


@operator("mnn.CropLike")
def crop_like(x: Value, like: Value, *, axis: int, offsets: Sequence[int]) -> Value:
    axes = range(axis_index(axis, x.rank), x.rank)
    starts = offsets if len(offsets) > 1 else [sum(offsets)] * len(axes)
    for each, start in zip(axes, starts, strict=True):
        x = _part_within(x, each, start, like.shape[each])
    return x


def _part_within(x: Value, axis: int, start: Size, length: Size) -> Value:
    if less(start, 0) or less(length, 0) or less(x.shape[axis], start + length):
        bounds = describe([start, start + length])
        raise ValueError(f"the range {bounds} is outside axis {axis} of {describe(x.shape)}")
    return (
        Value.empty(x.dtype, part_of(x, axis, 0, 0).shape)
        if length == 0
        else part_of(x, axis, start, length)
    )


@operator("mnn.SliceByMasks")
def slice_by_masks(
    x: Value,
    starts: Value,
    ends: Value,
    steps: Value | None = None,
    *,
    begin: int,
    end: int,
    ellipsis: int,
    new_axis: int,
    shrink: int,
) -> Value:
    """TensorFlow's spelling of a NumPy index. Bit `i` of each mask concerns its item `i`."""
    firsts = sizes(starts)
    strides = [1] * len(firsts) if steps is None else integers(steps)
    items = list(zip(firsts, sizes(ends), strides, strict=True))
    axis = 0
    for index, (first, last, step) in enumerate(items):
        bit = 1 << index
        if ellipsis & bit:
            axis = x.rank - sum(not new_axis >> later & 1 for later in range(index + 1, len(items)))
        elif new_axis & bit:
            x, axis = unsqueeze(x, [axis]), axis + 1
        elif shrink & bit:
            x = gather(x, Value.of(0 if begin & bit else first, INT32), axis=axis)
        else:
            extent = x.shape[axis]
            low, high = (0, extent) if step > 0 else (extent - 1, -extent - 1)
            first, last = low if begin & bit else first, high if end & bit else last
            if step < 0 and less(first, -extent):  # ONNX would start from the first element.
                first = last = 0
            x, axis = strided_slice(x, [first], [last], [axis], [step]), axis + 1
    return x


@operator("mnn.Pad")
def pad_by_pairs(x: Value, pads: Value, value: Value | None = None, *, mode: str) -> Value:
    amounts = sizes(pads)
    befores, afters = amounts[::2], amounts[1::2]
    if mode != "symmetric":
        return pad(x, [*befores, *afters], value, mode=mode)
    pairs = zip(range(x.rank), zip(befores, afters, strict=True), strict=True)
    return continued(x, {axis: margin for axis, margin in pairs if margin != (0, 0)}, mode)
