"""What passes between a model's operations, in a run and in a trace, and how it enters a trace."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from mnnrt.core.dtypes import COMPUTED_AS, FLOAT32, INT32, INT64, Array, DType
from mnnrt.core.errors import UnsupportedError
from mnnrt.engine.executable import Feed
from mnnrt.graph.model import TensorSpec
from mnnrt.graph.values import Value
from mnnrt.memory.manager import DeviceArray
from mnnrt.memory.pool import Lease

# No shape or list of axes is longer.
_MAX_NUMBERS = 64


@dataclass(frozen=True)
class Foreign:
    """Stands for the input `name`, of a type that only the CPU can use."""

    name: str


class ForeignOperand(UnsupportedError):
    def __init__(self) -> None:
        super().__init__("an operand's type has no GPU form")


# A tensor, a sequence of them, or an optional one that is absent.
type Item = Feed | list[Feed] | None
type Traced = Value | tuple[Value, ...] | Foreign | None
# For each element of an input that decides a shape, its dimension as a `TensorSpec` has it.
type Labels = tuple[int | str, ...] | None


class Tensors(NamedTuple):
    length: int


class Numbers(NamedTuple):
    """Integers that decide a shape. They are fed as the further extents of an empty array, and so
    turn dynamic as any extent does. Those of one `scale` can do with the same kernels.
    """

    dtype: DType
    shape: tuple[int, ...]
    scale: int


class Contents(NamedTuple):
    """Anything else that decides a shape. It is a constant of the trace."""

    dtype: DType
    shape: tuple[int, ...]
    raw: bytes


def is_short(item: Item) -> bool:
    """Such an array stays on the host between segments, in case a later one wants its elements."""
    return isinstance(item, np.ndarray) and item.size <= _MAX_NUMBERS


def admit(item: Item, spec: TensorSpec, feeds: list[Feed], specs: list[TensorSpec]) -> Hashable:
    """Add the item's tensors to `feeds`, and return the form from which `enter` traces it."""
    if item is None:
        return None
    tensors = item if isinstance(item, list) else (item,)
    for tensor in tensors:
        if tensor.dtype not in COMPUTED_AS:
            return Foreign(spec.name)
    feeds += tensors
    specs += [spec] * len(tensors)
    return Tensors(len(item)) if isinstance(item, list) else Value


def admit_contents(
    array: Array,
    name: str,
    labels: Labels,
    nothing: Lease,
    feeds: list[Feed],
    specs: list[TensorSpec],
) -> Hashable:
    """The same for an input whose elements the trace needs."""
    counts = array.dtype in (INT32, INT64) and array.size <= _MAX_NUMBERS
    # Exporters also count in floats.
    whole = labels and array.dtype == FLOAT32 and all(float(x).is_integer() for x in array.flat)
    if not (counts or whole):
        return Contents(array.dtype, array.shape, array.tobytes())
    numbers = list(map(int, array.flat))
    feeds.append(DeviceArray(nothing, (0, *numbers), INT32))
    specs.append(TensorSpec(name, INT32, (0, *labels) if labels else None))
    return Numbers(array.dtype, array.shape, max([*numbers, 16]).bit_length() // 2)


def enter(form: Any, inputs: Iterator[Value]) -> Traced:
    match form:
        case None | Foreign():
            return form
        case Tensors(length):
            return tuple(next(inputs) for _ in range(length))
        case Numbers(dtype, shape):
            return Value.of(np.array(next(inputs).shape[1:], object).reshape(shape), dtype)
        case Contents(dtype, shape, raw):
            return Value.of(np.frombuffer(raw, dtype).reshape(shape))
    return next(inputs)
