"""Keeps `onnx.reference` away from the nodes for which it gives wrong results without an error."""

from collections.abc import Callable, Mapping
from typing import Any

import onnx
from onnx import helper

type _Attributes = Mapping[str, Any]

# Old forms are spelled anew in this opset.
_OPSET = 21


def _pads_to_same(given: _Attributes) -> bool:
    return bool(given.get("auto_pad", b"").startswith(b"SAME"))


def _max_pool(node: onnx.NodeProto, given: _Attributes) -> bool:
    pads, unstrided = given.get("pads", ()), set(given.get("strides", ())) <= {1}
    unusual_pads = any(pads) and pads != [pads[0]] * 4
    return _pads_to_same(given) or any(node.output[1:]) or (unstrided and unusual_pads)


def _recurrence(node: onnx.NodeProto, given: _Attributes) -> bool:
    has_lengths = any(node.input[4:5])
    return has_lengths or any(map(given.get, ("clip", "input_forget", "activations")))


_FAULTS: dict[str, Callable[[onnx.NodeProto, _Attributes], object]] = {
    "BatchNormalization": lambda _, given: not given.get("spatial", 1),
    "ConvTranspose": lambda _, given: _pads_to_same(given) or given.get("group", 1) > 1,
    "GridSample": lambda _, given: (
        given.get("mode", b"").endswith(b"cubic") and given.get("padding_mode") == b"border"
    ),
    "MaxPool": _max_pool,
    **dict.fromkeys(("AveragePool", "LpPool"), lambda _, given: given.get("ceil_mode")),
    **dict.fromkeys(("GRU", "LSTM", "RNN"), _recurrence),
}


def for_reference(
    node: onnx.NodeProto, opsets: Mapping[str, int]
) -> tuple[list[onnx.NodeProto], Mapping[str, int]] | None:
    """Nodes that mean the same and that it gets right, with their opsets, if there are any."""
    if node.domain not in ("", "ai.onnx"):
        return [node], opsets
    given = {each.name: helper.get_attribute_value(each) for each in node.attribute}
    if node.op_type in _FAULTS and _FAULTS[node.op_type](node, given):
        return None
    inner = (each for attribute in node.attribute for each in attribute.g.node)
    if any(for_reference(each, opsets) != ([each], opsets) for each in inner):
        return None
    nodes = _modernized(node, given, opsets[""])
    return (nodes, {**opsets, "": _OPSET}) if nodes else ([node], opsets)


def _modernized(node: onnx.NodeProto, given: _Attributes, opset: int) -> list[onnx.NodeProto]:
    """It gives some old operators their later meaning, and lacks others."""
    make, kind, inputs, outputs = helper.make_node, node.op_type, node.input, node.output
    match kind:
        case "BatchNormalization" if opset < 14 and len(outputs) == 1:
            return [make(kind, inputs, outputs, epsilon=given.get("epsilon", 1e-5))]
        case "DequantizeLinear" if opset < 19:
            return [node]
        case "RoiAlign" if opset < 16:
            mode = "output_half_pixel"
            return [make(kind, inputs, outputs, coordinate_transformation_mode=mode, **given)]
        case "Softmax" | "LogSoftmax" | "Hardmax" if opset < 13:
            return [
                make("Flatten", inputs, ["\0rows"], axis=given.get("axis", 1)),
                make(kind, ["\0rows"], ["\0results"]),
                make("Shape", inputs, ["\0shape"]),
                make("Reshape", ["\0results", "\0shape"], outputs, allowzero=1),
            ]
        case "Unsqueeze" if opset < 13:
            axes = make("Constant", [], ["\0axes"], value_ints=given["axes"])
            return [axes, make(kind, [*inputs, "\0axes"], outputs)]
    return []
