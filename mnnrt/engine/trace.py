"""Runs a model's operators, or a function, on symbolic inputs, which yields its primitive graph."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from mnnrt.core.dtypes import Array, DType
from mnnrt.core.errors import InputError, ModelError, UnsupportedError
from mnnrt.core.sizes import Assumptions, Size, pin
from mnnrt.core.view import View
from mnnrt.graph.model import Model
from mnnrt.graph.values import Fed, Value, nodes_behind, writers
from mnnrt.memory.manager import DeviceArray
from mnnrt.ops import find_operator
from mnnrt.ops.building import copy_into, describe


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
        pinned: By their numbers, the inputs whose contents decided a shape, and so must not change.
        captured: Arrays that a function used without being given them. They are its last inputs.
        note: Whatever the tracer wants back with each run.
    """

    assumptions: Assumptions = field(default_factory=Assumptions)
    inputs: list[Value] = field(default_factory=list)
    outputs: list[Value] = field(default_factory=list)
    pinned: dict[int, Array] = field(default_factory=dict)
    captured: list[DeviceArray] = field(default_factory=list)
    note: Any = None

    def capture(self, array: DeviceArray) -> Value:
        if array not in self.captured:
            view = View.dense(array.shape)
            self.captured.append(array)
            self.inputs.append(Value(Fed(array.dtype, view.size, _unknown_contents), view))
        return self.inputs[self.captured.index(array) - len(self.captured)]


# Completes a trace that has only its inputs.
Tracer: TypeAlias = Callable[[Trace], None]


def begin_trace(
    forms: Sequence[InputForm], dimensions: Sequence[int], contents: Callable[[int], Array]
) -> Trace:
    trace = Trace()
    pinned = trace.pinned
    symbols = [trace.assumptions.new_dimension(size) for size in dimensions]

    def pin_contents(index: int, shape: Sequence[Size]) -> Array:
        for extent in shape:
            pin(extent)
        return pinned.setdefault(index, contents(index).copy()).reshape(-1)

    for index, form in enumerate(forms):
        shape = [
            symbols[d.number] * d.multiple if isinstance(d, Dynamic) else d for d in form.shape
        ]
        view = View.dense(shape)
        storage = Fed(form.dtype, view.size, partial(pin_contents, index, shape))
        trace.inputs.append(Value(storage, view))
    return trace


def trace_model(model: Model, wanted: Sequence[str], trace: Trace) -> None:
    inputs = {spec.name: value for spec, value in zip(model.inputs, trace.inputs)}
    values = {**model.constants, **inputs}
    for operation in model.operations_behind(wanted):
        operator = find_operator(operation)
        assert operator is not None  # The stages keep other operations away from here.
        try:
            outputs = operator(operation, [values[n] if n else None for n in operation.inputs])
        except UnsupportedError as error:
            raise UnsupportedError(f"{operation}: {error}") from error
        except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:
            # With fixed shapes the inputs have been checked in full, so the model is at fault.
            if trace.assumptions.hints or trace.pinned:
                shapes = (f"{name!r} {describe(x.shape)}" for name, x in inputs.items())
                raise InputError(
                    f"the inputs {', '.join(shapes)} do not fit {operation}: {error}"
                ) from error
            raise ModelError(f"{operation} is invalid: {error}") from error
        label(outputs, operation.name)
        values.update(zip(operation.outputs, outputs))
    trace.outputs = [as_output(values[name], name) for name in wanted]


def label(values: Sequence[Value], name: str) -> None:
    """Name the nodes that are new behind `values`, for profiles and errors."""
    for node in nodes_behind(values, stop=lambda node: bool(node.labels)):
        node.labels = (name,)


def _unknown_contents() -> Array:
    raise UnsupportedError("a shape or an axis depends on the elements of a Tensor")


def as_output(value: Value, name: str) -> Value:
    if value.is_whole and writers(value.storage):
        return value
    dense = Value.empty(value.dtype, value.shape)
    copy_into(dense, value)
    label([dense], name)
    return dense
