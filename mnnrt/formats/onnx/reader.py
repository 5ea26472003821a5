"""Reads an ONNX file into a `Model`."""

import graphlib
import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import onnx
import onnx.inliner
from google.protobuf.message import DecodeError
from onnx import helper

from mnnrt.core.dtypes import COMPUTED_AS, DType
from mnnrt.core.errors import InputError, ModelError, UnsupportedError
from mnnrt.formats.onnx.reference import find_reference, outer_names
from mnnrt.formats.onnx.tensors import TensorReader
from mnnrt.graph.model import Model, Operation, TensorSpec
from mnnrt.graph.values import Value

Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview | onnx.ModelProto

_CONSTANT_TYPES = {
    "value_float": np.float32,
    "value_floats": np.float32,
    "value_int": np.int64,
    "value_ints": np.int64,
}


def read_onnx(source: Source) -> Model:
    if not isinstance(source, str | os.PathLike | bytes | bytearray | memoryview | onnx.ModelProto):
        raise InputError(
            f"a model is a path, bytes or an onnx.ModelProto, not a {type(source).__name__}"
        )
    name = repr(os.fspath(source)) if isinstance(source, str | os.PathLike) else "the model"
    try:
        return _convert(*_parse(source))
    except OSError as error:
        file = repr(os.fspath(error.filename)) if error.filename else name
        raise ModelError(f"cannot read {file}: {error.strerror}") from error
    except DecodeError as error:
        raise ModelError(f"{name} is not an ONNX file, or is cut short or damaged") from error
    except (ValueError, TypeError, KeyError, onnx.checker.ValidationError) as error:
        raise ModelError(f"{name} is not a valid ONNX model: {error}") from error


def type_name(dtype: DType) -> str:
    """The name that ONNX gives to a tensor of `dtype`, such as "tensor(float)"."""
    return (
        f"tensor({onnx.TensorProto.DataType.Name(helper.np_dtype_to_tensor_dtype(dtype)).lower()})"
    )


def _parse(source: Source) -> tuple[onnx.ModelProto, TensorReader]:
    if isinstance(source, onnx.ModelProto):
        return source, TensorReader(None)
    if isinstance(source, str | os.PathLike):
        return onnx.load_model_from_string(Path(source).read_bytes()), TensorReader(Path(source))
    return onnx.load_model_from_string(bytes(source)), TensorReader(None)


def _convert(proto: onnx.ModelProto, tensors: TensorReader) -> Model:
    if not proto.graph.output:
        raise ValueError("it has no graph with outputs")
    if proto.functions:
        proto = onnx.inliner.inline_local_functions(proto)
    graph = proto.graph
    opsets = {_domain(entry.domain): entry.version for entry in proto.opset_import}
    constants = {tensor.name: tensors.constant(tensor.name, tensor) for tensor in graph.initializer}
    operations = []
    for index, node in enumerate(graph.node):
        if constant := _constant(node, tensors):
            constants[node.output[0]] = constant
        else:
            operations.append(_operation(node, index, opsets, tensors))
    inputs = tuple(_spec(info) for info in graph.input if info.name not in constants)
    outputs = tuple(map(_spec, graph.output))
    given = {*constants, *(spec.name for spec in inputs)}
    return Model(inputs, outputs, constants, _in_running_order(operations, given, outputs))


def _constant(node: onnx.NodeProto, tensors: TensorReader) -> Value | None:
    if node.op_type != "Constant" or _domain(node.domain):
        return None
    (name,), (attribute,) = node.output, node.attribute
    if attribute.name == "value":
        return tensors.constant(name, attribute.t)
    if attribute.name not in _CONSTANT_TYPES:
        return None
    numbers = helper.get_attribute_value(attribute)
    return tensors.spill.keep(name, np.asarray(numbers, _CONSTANT_TYPES[attribute.name]))


def _domain(domain: str) -> str:
    return "" if domain == "ai.onnx" else domain


def _spec(info: onnx.ValueInfoProto) -> TensorSpec:
    tensor = info.type.tensor_type
    dtype = helper.tensor_dtype_to_np_dtype(tensor.elem_type) if tensor.elem_type else None
    if dtype not in COMPUTED_AS:
        what = "not a tensor of a stated type" if dtype is None else f"a {type_name(dtype)}"
        raise UnsupportedError(f"{info.name!r} is {what}, which has no GPU form")
    if not tensor.HasField("shape"):
        return TensorSpec(info.name, dtype)
    dimensions = tuple(
        # Some exporters mark a dynamic dimension with -1.
        dim.dim_value if dim.HasField("dim_value") and dim.dim_value >= 0 else dim.dim_param or None
        for dim in tensor.shape.dim
    )
    return TensorSpec(info.name, dtype, dimensions)


def _operation(
    node: onnx.NodeProto, index: int, opsets: Mapping[str, int], tensors: TensorReader
) -> Operation:
    domain = _domain(node.domain)
    if domain not in opsets:
        raise ValueError(f"{node.op_type!r} is from the domain {domain!r}, which has no opset")
    attributes = {entry.name: _attribute(entry, tensors) for entry in node.attribute}
    if node.op_type == "Cast" and "to" in attributes:
        attributes["to"] = helper.tensor_dtype_to_np_dtype(attributes["to"])
    inputs = list(node.input)
    while inputs and not inputs[-1]:
        inputs.pop()
    return Operation(
        name=node.name or f"{node.op_type}_{index}",
        operator=f"{domain}.{node.op_type}" if domain else node.op_type,
        version=opsets[domain],
        inputs=(*inputs, *sorted(outer_names(node))),
        outputs=tuple(node.output),
        attributes=attributes,
        # A copy, because a part of a protobuf message keeps the whole, weights and all, alive.
        find_reference=partial(find_reference, node.SerializeToString(), opsets),
    )


def _attribute(attribute: onnx.AttributeProto, tensors: TensorReader) -> Any:
    if attribute.type == attribute.TENSOR:
        return tensors.array(attribute.t)
    if attribute.type == attribute.STRING:
        return attribute.s.decode(errors="replace")
    plain = (attribute.INT, attribute.INTS, attribute.FLOAT, attribute.FLOATS)
    return helper.get_attribute_value(attribute) if attribute.type in plain else None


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
