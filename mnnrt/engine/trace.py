"""A computation on symbolic inputs, which yields its primitive graph."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mnnrt.core.dtypes import DType
from mnnrt.core.limits import MAX_ELEMENTS, MAX_RANK, check_limit
from mnnrt.core.sizes import Assumptions, hint
from mnnrt.core.view import View
from mnnrt.graph.values import Fed, Node, Value, nodes_behind, writers
from mnnrt.memory.manager import DeviceArray
from mnnrt.ops.building import copy_into


class Dynamic(NamedTuple):
    """Stands in a shape for the run-time dimension with this number, times `multiple`."""

    number: int
    multiple: int = 1


class InputForm(NamedTuple):
    dtype: DType
    shape: tuple[int | Dynamic, ...]


@dataclass
class Trace:
    """A computation, from its inputs to outputs that each have dense storage in row-major order.

    Attributes:
        captured: Arrays that a function used without being given them. They are its last inputs.
        named: A model's values, under its names.
        note: Whatever the tracer wants back with each run.
    """

    assumptions: Assumptions = field(default_factory=Assumptions)
    inputs: list[Value] = field(default_factory=list)
    outputs: list[Value] = field(default_factory=list)
    captured: list[DeviceArray] = field(default_factory=list)
    named: Mapping[str, object] = field(default_factory=dict)
    note: Any = None

    def capture(self, array: DeviceArray) -> Value:
        if array not in self.captured:
            self.captured.append(array)
            self.inputs.append(_fed(array.dtype, View.dense(array.shape)))
        return self.inputs[self.captured.index(array) - len(self.captured)]


# Completes a trace that has only its inputs.
type Tracer = Callable[[Trace], None]


def begin_trace(forms: Sequence[InputForm], dimensions: Sequence[int]) -> Trace:
    trace = Trace()
    symbols = [trace.assumptions.new_dimension(size) for size in dimensions]
    for dtype, extents in forms:
        shape = [symbols[d.number] * d.multiple if isinstance(d, Dynamic) else d for d in extents]
        trace.inputs.append(_fed(dtype, View.dense(shape)))
    return trace


def label(values: Sequence[Value], name: str) -> list[Node]:
    """Name the nodes that are new behind `values`, for profiles and errors, and return them."""
    new = nodes_behind(values, stop=lambda node: bool(node.labels))
    for value in (*values, *(node.output for node in new)):
        check_limit(value.rank, MAX_RANK, "dimensions")
        check_limit(
            math.prod(hint(extent) or 1 for extent in value.shape), MAX_ELEMENTS, "elements"
        )
    for node in new:
        node.labels = (name,)
    return new


def as_output(value: Value, name: str) -> Value:
    if value.is_whole and writers(value.storage):
        return value
    dense = Value.empty(value.dtype, value.shape)
    copy_into(dense, value)
    label([dense], name)
    return dense


def _fed(dtype: DType, view: View) -> Value:
    return Value(Fed(dtype, view.size), view)
