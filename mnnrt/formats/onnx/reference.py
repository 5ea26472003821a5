"""Runs single ONNX nodes on the CPU, for operators that have no GPU kernel and for checks."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from onnx import helper

from mnnrt.core.errors import ModelError
from mnnrt.formats.onnx.reference_faults import for_reference
from mnnrt.formats.onnx.tensors import type_name
from mnnrt.graph.model import Reference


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
    outputs = [helper.make_empty_tensor_value_info(name) for name in node.output if name]
    try:
        if (spelled := for_reference(node, opsets)) is None:
            return None
        graph = helper.make_graph(spelled[0], "fallback", inputs, outputs)
        evaluator = ReferenceEvaluator(graph, opsets=dict(spelled[1]))
    except Exception:  # It has no one kind of error for a node that it does not understand.
        return None
    key = (node.op_type, opsets.get(node.domain, 0), node.domain)
    formals = list(onnx.defs.get_schema(*key).inputs) if onnx.defs.has(*key) else []
    # The last may stand for any number of inputs.
    formals = (formals + formals[-1:] * len(node.input))[: len(node.input)]

    def run(items: Sequence[Any]) -> list[Any]:
        for formal, item in zip(formals, items):
            _check_type(formal, item)
        results = evaluator.run(None, {name: item for name, item in zip(names, items) if name})
        return [each if isinstance(each, list) else _as_array(each) for each in results]

    return run


def _check_type(formal: onnx.defs.OpSchema.FormalParameter, item: Any) -> None:
    """The reference computes with whatever it is given."""
    if isinstance(item, np.ndarray):
        name = type_name(item.dtype)
        if not any(name in allowed for allowed in formal.types):
            raise ModelError(f"ONNX does not allow {item.dtype} for its input {formal.name!r}")


def _as_array(result: Any) -> Any:
    array = np.asarray(result)
    return array.astype(object) if array.dtype.kind == "U" else array
