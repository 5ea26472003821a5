"""Runs a model's operators on symbolic inputs, which yields its primitive graph."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from mnnrt.core.dtypes import Array, DType
from mnnrt.core.errors import InputError, ModelError, UnsupportedError
from mnnrt.core.sizes import Assumptions, Size, pin
from mnnrt.core.view import View
from mnnrt.graph.model import Model, Operation
from mnnrt.graph.values import Fed, Value, nodes_behind, writers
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
    """`pinned` has the inputs whose contents decided a shape, and so must not change."""

    assumptions: Assumptions = field(default_factory=Assumptions)
    inputs: dict[str, Value] = field(default_factory=dict)
    outputs: list[Value] = field(default_factory=list)
    pinned: dict[str, Array] = field(default_factory=dict)


def trace(
    model: Model,
    forms: Mapping[str, InputForm],
    dimensions: Sequence[int],
    wanted: Sequence[str],
    contents: Callable[[str], Array],
) -> Trace:
    """Trace the outputs `wanted`. Each gets dense storage of its own, in row-major order."""
    result = Trace()
    symbols = [result.assumptions.new_dimension(size) for size in dimensions]

    def pin_contents(name: str, shape: Sequence[Size]) -> Array:
        for extent in shape:
            pin(extent)
        return result.pinned.setdefault(name, contents(name).copy()).reshape(-1)

    values = dict(model.constants)
    for name, form in forms.items():
        shape = [
            symbols[d.number] * d.multiple if isinstance(d, Dynamic) else d for d in form.shape
        ]
        view = View.dense(shape)
        storage = Fed(form.dtype, view.size, partial(pin_contents, name, shape))
        values[name] = result.inputs[name] = Value(storage, view)

    for operation in model.operations_behind(wanted):
        try:
            outputs = _run(operation, values)
        except UnsupportedError as error:
            raise UnsupportedError(f"{operation}: {error}") from error
        except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:
            # With fixed shapes the inputs have been checked in full, so the model is at fault.
            if dimensions or result.pinned:
                shapes = (f"{name!r} {describe(x.shape)}" for name, x in result.inputs.items())
                raise InputError(
                    f"the inputs {', '.join(shapes)} do not fit {operation}: {error}"
                ) from error
            raise ModelError(f"{operation} is invalid: {error}") from error
        values.update(zip(operation.outputs, outputs))
    result.outputs = [_as_output(values[name], name) for name in wanted]
    return result


def _run(operation: Operation, values: Mapping[str, Value]) -> Sequence[Value]:
    inputs = [values[name] if name else None for name in operation.inputs]
    if operation.function:
        outputs = operation.function(*inputs)
    else:
        operator = find_operator(operation)
        assert operator is not None  # The stages keep other operations away from here.
        outputs = operator(operation, inputs)
    for node in nodes_behind(outputs, stop=lambda node: bool(node.labels)):
        node.labels = (operation.name,)
    return outputs


def _as_output(value: Value, name: str) -> Value:
    if value.is_whole and writers(value.storage):
        return value
    dense = Value.empty(value.dtype, value.shape)
    copy_into(dense, value)
    for node in writers(dense.storage):
        node.labels = (name,)
    return dense
