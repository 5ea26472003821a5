"""What translations are written with. Each turns one MNN operator into operations of a `Model`."""

import functools
import itertools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from mnnrt.core.dtypes import FLOAT16, FLOAT32, INT32, INT64, DType
from mnnrt.core.errors import UnsupportedError
from mnnrt.formats.mnn.schema import OPERATOR_NAMES, Framework, Layout
from mnnrt.formats.mnn.tables import Table
from mnnrt.formats.mnn.weights import WeightReader
from mnnrt.graph.model import Operation
from mnnrt.graph.values import Value

_OPSET = 21
# The usage of a model that the converter has lowered for fixed shapes, all of which it states.
_STATIC = 2


@dataclass(frozen=True)
class Tensor:
    """A value of the model. Its axes are in its layout's order, whatever lies in memory."""

    name: str
    dtype: DType
    layout: Layout


# A number takes the type of the last tensor among the operands, and a list is of int64.
type Operand = Tensor | Value | float | list[int] | None


class Builder:
    """The model so far. `reserved` are names that its own values must not have."""

    def __init__(self, net: Table, weights: WeightReader, reserved: Iterable[str]) -> None:
        self.weights = weights
        self.framework = net.source
        self.is_static = net.usage == _STATIC
        self.descriptions: dict[int, Table] = {entry.index: entry for entry in net.descriptions}
        self.constants: dict[str, Value] = {}
        self.operations: list[Operation] = []
        taken = set(reserved)
        self._names = (name for n in itertools.count() if (name := f"%{n}") not in taken)

    @property
    def from_tensorflow(self) -> bool:
        return self.framework in (Framework.TENSORFLOW, Framework.TFLITE)

    def new_name(self) -> str:
        return next(self._names)

    def add(
        self,
        node: str,
        operator: str,
        inputs: Iterable[str],
        outputs: Iterable[str],
        attributes: dict[str, Any],
    ) -> None:
        version = 1 if "." in operator else _OPSET
        names = tuple(inputs), tuple(outputs)
        self.operations.append(Operation(node, operator, version, *names, attributes))


class Node:
    """One MNN operator that is being translated."""

    def __init__(self, builder: Builder, table: Table, name: str, inputs: list[Tensor]) -> None:
        self.builder, self.table, self.name, self.inputs = builder, table, name, inputs
        self.kind, self.weights = kind_of(table), builder.weights

    def parameters(self, kind: str) -> Table:
        return self.table.parameters_as(kind)

    def description(self, index: int) -> Table:
        if index not in self.builder.descriptions:
            raise UnsupportedError("no stated shape")
        return self.builder.descriptions[index]

    def emit(self, operator: str, *operands: Operand, **attributes: Any) -> Tensor:
        return self.emit_many(1, operator, *operands, **attributes)[0]

    def emit_many(
        self, count: int, operator: str, *operands: Operand, **attributes: Any
    ) -> list[Tensor]:
        """The results have the type and the layout of the first tensor."""
        tensors = [operand for operand in operands if isinstance(operand, Tensor)]
        inputs = [self._name_of(operand, tensors[-1].dtype) for operand in operands]
        while not inputs[-1]:
            inputs.pop()
        outputs = [self.builder.new_name() for _ in range(count)]
        self.builder.add(self.name, operator, inputs, outputs, attributes)
        return [replace(tensors[0], name=name) for name in outputs]

    def constant(self, value: Value, layout: Layout = Layout.NCHW) -> Tensor:
        name = self.builder.new_name()
        self.builder.constants[name] = value
        return Tensor(name, value.dtype, layout)

    def cast(self, x: Tensor, dtype: DType) -> Tensor:
        return replace(self.emit("Cast", x, to=dtype), dtype=dtype)

    def widened(self, x: Tensor) -> Tensor:
        return self.cast(x, FLOAT32) if x.dtype == FLOAT16 else x

    def integers(self, operator: str, *operands: Operand, **attributes: Any) -> Tensor:
        """For an operator that gives bool or int64, both of which MNN keeps as int32."""
        return self.cast(self.emit(operator, *operands, **attributes), INT32)

    def converted(self, x: Tensor, layout: Layout) -> Tensor:
        if (x.layout == Layout.NHWC) != (layout == Layout.NHWC):
            x = self.emit("mnn.MoveChannels", x, last=layout == Layout.NHWC)
        return replace(x, layout=layout)

    def _name_of(self, operand: Operand, like: DType) -> str:
        if operand is None or isinstance(operand, Tensor):
            return operand.name if operand else ""
        if not isinstance(operand, Value):
            operand = Value.of(np.array(operand, INT64 if isinstance(operand, list) else like))
        return self.constant(operand).name


# Takes the node and its inputs. It reports a variant that it lacks with UnsupportedError.
type Translation = Callable[..., Tensor | Sequence[Tensor]]

TRANSLATIONS: dict[str, Translation] = {}


def translates[Function: Translation](*names: str) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        TRANSLATIONS.update(dict.fromkeys(names, function))
        return function

    return register


def translates_planar[Function: Translation](*names: str) -> Callable[[Function], Function]:
    """For an operator whose function takes and gives channels first, whatever its input has."""

    def register(function: Function) -> Function:
        @translates(*names)
        @functools.wraps(function)
        def translate(node: Node, x: Tensor, *others: Tensor) -> list[Tensor]:
            results = as_list(function(node, node.converted(x, Layout.NC4HW4), *others))
            return [node.converted(result, x.layout) for result in results]

        return function

    return register


def same_as(name: str, operator: str, **attributes: Any) -> None:
    """Register an MNN operator that is another with the same inputs."""
    translates(name)(lambda node, x, *others: node.emit(operator, x, *others, **attributes))


def kind_of(operator: Table) -> str:
    return OPERATOR_NAMES.get(operator.type, f"Operator{operator.type}")


def as_list(results: Tensor | Sequence[Tensor]) -> list[Tensor]:
    return [results] if isinstance(results, Tensor) else list(results)


def choose[Item](options: Sequence[Item] | dict[int, Item], number: int, subject: str) -> Item:
    """What a number in the file stands for. A later release of MNN may have more of them."""
    if number not in (options if isinstance(options, dict) else range(len(options))):
        raise UnsupportedError(f"the {subject} {number}")
    return options[number]
