"""Turns an ONNX graph, and the graphs inside it, into `Model`s."""

import graphlib
import itertools
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import onnx
from onnx import helper

from mnnrt.formats.onnx.functions import Functions, called, has_standard_body, standard_body
from mnnrt.formats.onnx.reference import find_reference, outer_names
from mnnrt.formats.onnx.tensors import TensorReader
from mnnrt.formats.stored import Spill
from mnnrt.graph.model import Expansion, Inline, Model, Operation, TensorSpec
from mnnrt.graph.values import Value

_CONSTANT_TYPES = {
    "value_float": np.float32,
    "value_floats": np.float32,
    "value_int": np.int64,
    "value_ints": np.int64,
}
_TYPE_ATTRIBUTES = ("to", "dtype", "output_dtype", "output_datatype")
# Weights are told apart by name, and those of different graphs may have the same.
_graph_numbers = itertools.count()


def opsets_of(owner: onnx.ModelProto | onnx.FunctionProto) -> dict[str, int]:
    return {_domain(entry.domain): entry.version for entry in owner.opset_import}


class GraphReader:
    def __init__(
        self,
        opsets: Mapping[str, int],
        tensors: TensorReader,
        functions: Functions,
    ) -> None:
        self._opsets = opsets
        self._tensors = tensors
        self._functions = functions

    def read(self, graph: onnx.GraphProto, captured: Sequence[str] | None = None) -> Model:
        """An inner graph takes the values `captured` as further inputs."""
        suffix = "" if captured is None else f"\0{next(_graph_numbers)}"
        constants = {t.name: self._tensors.constant(t.name + suffix, t) for t in graph.initializer}
        operations = []
        for index, node in enumerate(graph.node):
            if constant := self._constant(node, suffix):
                constants[node.output[0]] = constant
            else:
                operations.append(self._operation(node, index, constants))
        inputs = [_spec(info) for info in graph.input if info.name not in constants]
        own = {*constants, *(spec.name for spec in inputs)}
        own.update(name for operation in operations for name in operation.outputs)
        # A name that a sibling graph captures may mean something else in this one.
        inputs += [TensorSpec(name + suffix * (name in own)) for name in captured or ()]
        outputs = tuple(map(_spec, graph.output))
        given = {*constants, *(spec.name for spec in inputs)}
        ordered = _in_running_order(operations, given, outputs)
        return Model(tuple(inputs), outputs, constants, ordered)

    def call(self, function: onnx.FunctionProto, node: onnx.NodeProto) -> Model:
        """Its operations have no names, so that profiles and errors give that of the call."""
        reader = GraphReader(
            {**self._opsets, **opsets_of(function)}, self._tensors, self._functions
        )
        body = reader.read(called(function, node), captured=())
        return replace(body, operations=tuple(replace(each, name="") for each in body.operations))

    def _constant(self, node: onnx.NodeProto, suffix: str) -> Value | None:
        if node.op_type != "Constant" or _domain(node.domain):
            return None
        (name,), (attribute,) = node.output, node.attribute
        if attribute.name == "value":
            return self._tensors.constant(name + suffix, attribute.t)
        if attribute.name not in _CONSTANT_TYPES:
            return None
        numbers = np.asarray(helper.get_attribute_value(attribute), _CONSTANT_TYPES[attribute.name])
        return self._tensors.spill.keep(name + suffix, numbers)

    def _operation(
        self, node: onnx.NodeProto, index: int, constants: Mapping[str, Value]
    ) -> Operation:
        domain, opsets = _domain(node.domain), self._opsets
        if domain not in opsets:
            raise ValueError(f"{node.op_type!r} is from the domain {domain!r}, which has no opset")
        name = node.name or f"{node.op_type}_{index}"
        operator = f"{domain}.{node.op_type}" if domain else node.op_type
        operation = Operation(name, operator, opsets[domain], (), tuple(node.output))
        if function := self._functions.get((node.domain, node.op_type, node.overload)):
            call = {"body": self.call(function, node), "captured": 0}
            given = tuple(filter(None, node.input))
            return replace(operation, inputs=given, attributes=call, function=_inline)
        inputs, captured = list(node.input), outer_names(node)
        attributes: dict[str, Any] = {
            str(entry.name): self._attribute(entry, captured)  # One that is no UTF-8 is bytes.
            for entry in node.attribute
            if entry.name not in _TYPE_ATTRIBUTES or entry.type != entry.INT or entry.i
        }
        if any(isinstance(each, Model) for each in attributes.values()):
            attributes["captured"] = len(captured)
        while inputs and not inputs[-1] and "captured" not in attributes:
            inputs.pop()
        if node.op_type == "QuantizeLinear" and len(inputs) == 3 and inputs[2] in constants:
            # As an attribute, a type with no GPU form is noticed before the first run.
            attributes["output_dtype"] = constants[inputs[2]].dtype
        # A copy, because a part of a protobuf message keeps the whole, weights and all, alive.
        serialized = node.SerializeToString()
        return replace(
            operation,
            inputs=(*inputs, *captured),
            attributes=attributes,
            find_reference=partial(find_reference, serialized, opsets),
            find_expansion=partial(_find_expansion, serialized, opsets),
        )

    def _attribute(self, attribute: onnx.AttributeProto, captured: Sequence[str]) -> Any:
        match attribute.type:
            case attribute.TENSOR:
                return self._tensors.array(attribute.t)
            case attribute.GRAPH:
                return self.read(attribute.g, captured)
            case attribute.STRING:
                return attribute.s.decode(errors="replace")
            case attribute.STRINGS:
                return [each.decode(errors="replace") for each in attribute.strings]
            case attribute.INT if attribute.name in _TYPE_ATTRIBUTES:
                return helper.tensor_dtype_to_np_dtype(attribute.i)
            case attribute.INT | attribute.INTS | attribute.FLOAT | attribute.FLOATS:
                return helper.get_attribute_value(attribute)
        return None


def _inline(*inputs: Any, body: Model, captured: int) -> Inline:
    return Inline(body, inputs)


def _find_expansion(serialized: bytes, opsets: Mapping[str, int]) -> Expansion | None:
    node = onnx.NodeProto.FromString(serialized)
    opset, reader = opsets[_domain(node.domain)], GraphReader(opsets, TensorReader(Spill()), {})
    if not has_standard_body(node, opset):
        return None
    return lambda inputs: reader.call(standard_body(node, opset, inputs), node)


def _domain(domain: str) -> str:
    return "" if domain == "ai.onnx" else domain


def _spec(info: onnx.ValueInfoProto) -> TensorSpec:
    tensor = info.type.tensor_type
    dtype = helper.tensor_dtype_to_np_dtype(tensor.elem_type) if tensor.elem_type else None
    if not tensor.HasField("shape"):
        return TensorSpec(info.name, dtype)
    dimensions = tuple(
        # Some exporters mark a dynamic dimension with -1.
        dim.dim_value if dim.HasField("dim_value") and dim.dim_value >= 0 else dim.dim_param or None
        for dim in tensor.shape.dim
    )
    return TensorSpec(info.name, dtype, dimensions)


def _in_running_order(
    operations: list[Operation], given: set[str], outputs: tuple[TensorSpec, ...]
) -> tuple[Operation, ...]:
    """The file's own order if it is one in which the operations can run, as it should be."""
    makers: dict[str, int] = {}
    for index, operation in enumerate(operations):
        for name in filter(None, operation.outputs):
            if name in given or makers.setdefault(name, index) != index:
                raise ValueError(f"{name!r} is defined twice")
    used = [name for operation in operations for name in operation.inputs if name]
    for name in (*used, *(spec.name for spec in outputs)):
        if name not in makers and name not in given:
            raise ValueError(f"{name!r} is used but never defined")
    needs = {
        index: [makers[name] for name in operation.inputs if name in makers]
        for index, operation in enumerate(operations)
    }
    if all(maker < index for index in needs for maker in needs[index]):
        return tuple(operations)
    try:
        return tuple(operations[i] for i in graphlib.TopologicalSorter(needs).static_order())
    except graphlib.CycleError as error:
        raise ValueError(f"node {operations[error.args[1][0]].name!r} is in a cycle") from error
