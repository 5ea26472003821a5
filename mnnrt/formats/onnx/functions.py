"""Turns a call of a function, a model's own or one of ONNX's, into a graph.

onnx's inliner would lose the defaults of attributes, and skips a function of another opset.
"""

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any

import onnx
from onnx import helper

from mnnrt.graph.model import TensorSpec

# A model's own, by their domain, name and overload.
type Functions = Mapping[tuple[str, str, str], onnx.FunctionProto]


def called(function: onnx.FunctionProto, node: onnx.NodeProto) -> onnx.GraphProto:
    """The graph takes those of the node's inputs that are not omitted."""
    if len(node.input) > len(function.input) or len(node.output) > len(function.output):
        raise ValueError(f"{node.op_type!r} is called with too many inputs or outputs")
    given = [formal for formal, actual in zip(function.input, node.input) if actual]
    inputs, outputs = (
        list(map(helper.make_empty_tensor_value_info, names)) for names in (given, function.output)
    )
    graph = helper.make_graph(function.node, function.name, inputs, outputs[: len(node.output)])
    attributes = {each.name: each for each in (*function.attribute_proto, *node.attribute)}
    _fill_in(graph.node, attributes, set(function.input) - set(given))
    return graph


def _fill_in(
    nodes: Iterable[onnx.NodeProto], given: Mapping[str, onnx.AttributeProto], omitted: Set[str]
) -> None:
    for node in nodes:
        node.input[:] = ["" if name in omitted else name for name in node.input]
        for attribute in list(node.attribute):
            name, source = attribute.name, attribute.ref_attr_name
            if not source:
                _fill_in(attribute.g.node, given, omitted)
            elif source in given:
                attribute.CopyFrom(given[source])
                attribute.name = name
            else:
                node.attribute.remove(attribute)


def has_standard_body(node: onnx.NodeProto, opset: int) -> bool:
    try:
        schema: Any = onnx.defs.get_schema(node.op_type, opset, node.domain)
    except (onnx.defs.SchemaError, TypeError):
        return False
    plain = all(
        each.name in schema.attributes and not each.HasField("g") for each in node.attribute
    )
    return plain and bool(schema.all_function_opset_versions)


def standard_body(
    node: onnx.NodeProto, opset: int, inputs: Sequence[TensorSpec]
) -> onnx.FunctionProto:
    """How ONNX defines the node's operator, for inputs like these. They are those not omitted."""
    schema: Any = onnx.defs.get_schema(node.op_type, opset, node.domain)
    versions = schema.all_function_opset_versions
    version = max((each for each in versions if each <= opset), default=min(versions))
    if version in schema.function_opset_versions:
        serialized = schema.get_function_with_opset_version(version)
    else:
        specs = iter(inputs)
        types = [_type(next(specs)).SerializeToString() if name else b"" for name in node.input]
        build = schema.get_context_dependent_function_with_opset_version
        serialized = build(version, node.SerializeToString(), types)
    function: onnx.FunctionProto = onnx.FunctionProto.FromString(serialized)
    if not function.node:
        raise ValueError("ONNX does not define it for these operands")
    defaults = (attribute.default_value for attribute in schema.attributes.values())
    function.attribute_proto.extend(each for each in defaults if each.name)
    return function


def _type(spec: TensorSpec) -> onnx.TypeProto:
    assert spec.dtype is not None
    return helper.make_tensor_type_proto(
        helper.np_dtype_to_tensor_dtype(spec.dtype), spec.dimensions
    )
