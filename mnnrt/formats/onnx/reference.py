"""What onnx itself can do for a node that has no GPU kernel: spell it out, or run it on the CPU."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
import onnx.inliner
from onnx import helper

from mnnrt.graph.model import Reference, TensorSpec


def outer_names(node: onnx.NodeProto) -> list[str]:
    """The values that the node's subgraphs, if it has any, take from the graph around them."""
    names: set[str] = set()
    for graph in (attribute.g for attribute in node.attribute if attribute.HasField("g")):
        used = {name for inner in graph.node for name in (*inner.input, *outer_names(inner))}
        used |= {output.name for output in graph.output}
        defined = {name for inner in graph.node for name in inner.output}
        defined |= {entry.name for entry in graph.input} | {t.name for t in graph.initializer}
        names |= used - defined
    return sorted(names - {""})


def find_reference(serialized_node: bytes, opsets: Mapping[str, int]) -> Reference | None:
    from onnx.reference import ReferenceEvaluator  # Slow to import, and seldom needed.

    node = onnx.NodeProto.FromString(serialized_node)
    names = [*node.input, *outer_names(node)]
    inputs = [helper.make_empty_tensor_value_info(name) for name in set(names) if name]
    try:
        evaluator = ReferenceEvaluator(_alone(node, inputs), opsets=dict(opsets))
    except (RuntimeError, ValueError):
        return None

    def run(items: Sequence[Any]) -> list[Any]:
        results = evaluator.run(None, {name: item for name, item in zip(names, items) if name})
        return [each if isinstance(each, list) else np.asarray(each) for each in results]

    return run


def function_opset(node: onnx.NodeProto, domain: str, opset: int) -> int | None:
    """The nearest opset in which the node means the same and has a function body."""
    try:
        schema: Any = onnx.defs.get_schema(node.op_type, opset, domain)
    except (onnx.defs.SchemaError, TypeError):
        return None
    versions = schema.all_function_opset_versions
    plain = all(
        each.name in schema.attributes and not each.HasField("g") for each in node.attribute
    )
    return max(opset, min(versions)) if versions and plain else None


def spelled_out(
    serialized_node: bytes, opsets: Mapping[str, int], specs: Sequence[TensorSpec]
) -> onnx.ModelProto:
    """The node's function body. Its inputs and outputs are the node's, but for omitted ones."""
    node = onnx.NodeProto.FromString(serialized_node)
    node.input[:] = [name and f"input{index}" for index, name in enumerate(node.input)]
    node.output[:] = [name and f"output{index}" for index, name in enumerate(node.output)]
    inputs = [
        helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(s.dtype), s.dimensions)
        for name, s in zip(filter(None, node.input), specs)
        if s.dtype is not None
    ]
    imports = [helper.make_opsetid(domain, version) for domain, version in opsets.items()]
    model = helper.make_model(_alone(node, inputs), opset_imports=imports)
    wanted = [(node.domain, node.op_type)]
    return onnx.inliner.inline_selected_functions(model, wanted, inline_schema_functions=True)


def _alone(node: onnx.NodeProto, inputs: Sequence[onnx.ValueInfoProto]) -> onnx.GraphProto:
    outputs = [helper.make_empty_tensor_value_info(name) for name in node.output if name]
    return helper.make_graph([node], "alone", inputs, outputs)
