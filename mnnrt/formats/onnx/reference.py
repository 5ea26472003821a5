"""Runs single ONNX nodes on the CPU, for operators that have no GPU kernel."""

from collections.abc import Callable, Mapping

import numpy as np
import onnx
from onnx import helper

from mnnrt.core.dtypes import Array


def outer_names(node: onnx.NodeProto) -> set[str]:
    """The values that the node's subgraphs, if it has any, take from the graph around them."""
    names: set[str] = set()
    for graph in (attribute.g for attribute in node.attribute if attribute.HasField("g")):
        used = {name for inner in graph.node for name in (*inner.input, *outer_names(inner))}
        used |= {output.name for output in graph.output}
        defined = {name for inner in graph.node for name in inner.output}
        defined |= {entry.name for entry in graph.input} | {t.name for t in graph.initializer}
        names |= used - defined
    return names - {""}


def find_reference(
    serialized_node: bytes, opsets: Mapping[str, int]
) -> Callable[[Mapping[str, Array]], list[Array]] | None:
    """A function from named inputs to the node's non-omitted outputs, if onnx has one."""
    from onnx.reference import ReferenceEvaluator  # Slow to import, and seldom needed.

    node = onnx.NodeProto.FromString(serialized_node)
    inputs = {*filter(None, node.input), *outer_names(node)}
    graph = helper.make_graph(
        [node],
        "fallback",
        [helper.make_empty_tensor_value_info(name) for name in inputs],
        [helper.make_empty_tensor_value_info(name) for name in node.output if name],
    )
    try:
        evaluator = ReferenceEvaluator(graph, opsets=dict(opsets))
    except (RuntimeError, ValueError):
        return None
    return lambda feeds: [np.asarray(result) for result in evaluator.run(None, dict(feeds))]
