"""Measures a graph before its functions are expanded, since a few lines can stand for billions."""

from collections.abc import Iterable

import onnx

from mnnrt.core.limits import MAX_NESTING, MAX_NODES, check_limit
from mnnrt.formats.onnx.functions import Functions

# Each call gets its own copy of the constants in a function.
_BYTES_PER_NODE = 1024


def check_extent(graph: onnx.GraphProto, functions: Functions) -> None:
    sizes: dict[tuple[object, int], int] = {}

    def size_of(nodes: Iterable[onnx.NodeProto], callers: tuple[object, ...]) -> int:
        check_limit(len(callers), MAX_NESTING, "levels of nested graphs and functions")
        total = 0
        for node in nodes:
            own, attributes = 1, [*node.attribute]
            if function := functions.get(key := (node.domain, node.op_type, node.overload)):
                if key in callers:
                    raise ValueError(f"the function {node.op_type!r} calls itself")
                if (place := (key, len(callers))) not in sizes:
                    weight = function.ByteSize() // _BYTES_PER_NODE
                    sizes[place] = 1 + weight + size_of(function.node, (*callers, key))
                own = sizes[place]
                attributes += function.attribute_proto
            graphs = (each.g for each in attributes if each.HasField("g"))
            # Every node of a function may refer to a graph that it is given.
            total += own * (1 + sum(size_of(each.node, (*callers, None)) for each in graphs))
            check_limit(total, MAX_NODES, "nodes")
        return total

    size_of(graph.node, ())
