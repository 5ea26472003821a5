"""Sequences and optionals, which exporters use within a model. Neither needs a kernel."""

from collections.abc import Sequence
from typing import Any

from mnnrt.core.dtypes import BOOL, INT64, DType
from mnnrt.core.limits import MAX_PARTS, check_limit
from mnnrt.core.sizes import ceil_divide, pin
from mnnrt.graph.values import Value
from mnnrt.ops.building import axis_index, integers, sizes
from mnnrt.ops.indexing import split_up
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import concatenate, squeeze, unsqueeze

type Tensors = tuple[Value, ...]


@operator("SequenceConstruct")
def construct(*tensors: Value) -> list[Tensors]:
    return [tensors]


@operator("SequenceEmpty")
def empty(*, dtype: DType | None = None) -> list[Tensors]:
    return [()]


@operator("SequenceLength")
def length(tensors: Tensors) -> Value:
    return Value.of(len(tensors), INT64)


@operator("SequenceAt")
def at(tensors: Tensors, position: Value) -> Value:
    return tensors[_place(position, len(tensors), len(tensors))]


@operator("SequenceInsert")
def insert(tensors: Tensors, x: Value, position: Value | None = None) -> list[Tensors]:
    place = len(tensors) if position is None else _place(position, len(tensors), len(tensors) + 1)
    return [(*tensors[:place], x, *tensors[place:])]


@operator("SequenceErase")
def erase(tensors: Tensors, position: Value | None = None) -> list[Tensors]:
    place = _place(Value.of(-1) if position is None else position, len(tensors), len(tensors))
    return [(*tensors[:place], *tensors[place + 1 :])]


@operator("SplitToSequence")
def split(
    x: Value, lengths: Value | None = None, *, axis: int = 0, keepdims: int = 1
) -> list[Tensors]:
    axis = axis_index(axis, x.rank)
    extent, parts = x.shape[axis], [1] if lengths is None else sizes(lengths)
    if lengths is None or lengths.rank == 0:
        count = check_limit(pin(ceil_divide(extent, parts[0])), MAX_PARTS, "parts")
        parts = [*parts * (count - 1), extent - parts[0] * (count - 1)][:count]
    tensors = split_up(x, parts, axis=axis, output_count=len(parts))
    squeezed = lengths is None and not keepdims
    return [tuple(squeeze(each, [axis]) if squeezed else each for each in tensors)]


@operator("ConcatFromSequence")
def join(tensors: Tensors, *, axis: int, new_axis: int = 0) -> Value:
    return concatenate(*(unsqueeze(x, [axis]) if new_axis else x for x in tensors), axis=axis)


@operator("Optional")
def optional(item: Any = None, *, type: object = None) -> Sequence[Any]:
    return [item]


@operator("OptionalHasElement")
def has_element(item: Any = None) -> Value:
    return Value.of(item is not None, BOOL)


@operator("OptionalGetElement")
def get_element(item: Any) -> Sequence[Any]:
    if item is None:
        raise ValueError("the optional is empty")
    return [item]


def _place(position: Value, count: int, stop: int) -> int:
    (index,) = integers(position)
    if not -count <= index < stop:
        raise ValueError(f"position {index} is out of range for {count} tensors")
    return index + count if index < 0 else index
