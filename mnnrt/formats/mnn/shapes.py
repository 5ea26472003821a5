"""Translates the operators that make tensors, measure them or rearrange them."""

from dataclasses import replace

from mnnrt.core.dtypes import FLOAT32, INT64
from mnnrt.core.errors import UnsupportedError
from mnnrt.formats.mnn.building import (
    Node,
    Tensor,
    choose,
    same_as,
    translates,
    translates_planar,
)
from mnnrt.formats.mnn.schema import Framework, Layout
from mnnrt.graph.values import Value

translates("Identity")(lambda node, *inputs: inputs)
translates("Dropout", "ZeroGrad")(lambda node, x, *others: x)
same_as("Tile", "Tile")
same_as("Range", "Range")
same_as("Transpose", "mnn.Transpose")
same_as("BroadcastTo", "Expand")


@translates("Const", "TrainableParam")
def _constant(node: Node) -> Tensor:
    blob = node.parameters("Blob")
    value = node.weights.blob(node.builder.new_name(), blob)
    layout = Layout(blob.layout)
    if layout == Layout.NC4HW4 and value.rank > 1:
        raise UnsupportedError("packed elements")
    return node.widened(node.constant(value, layout))


@translates("ConvertTensor")
def _convert(node: Node, x: Tensor) -> Tensor:
    return node.converted(x, Layout(node.parameters("Convert").layout))


def _measure(node: Node, operator: str, x: Tensor, **attributes: int) -> Tensor:
    """Whatever is made from a size has that size's layout."""
    from_onnx = node.builder.framework in (Framework.ONNX, Framework.TORCH)
    layout = Layout.NCHW if from_onnx else Layout(node.table.layout)
    return replace(node.integers(operator, x, **attributes), layout=layout)


@translates("Shape")
def _shape(node: Node, x: Tensor) -> Tensor:
    parameters = node.parameters("Shape")
    if (x.layout, node.table.layout) == (Layout.NC4HW4, Layout.NHWC):
        x = node.converted(x, Layout.NHWC)
    bounds = {key: getattr(parameters, key) for key in ("start", "end")}
    given = {key: bound for key, bound in bounds.items() if getattr(parameters, f"has_{key}")}
    return _measure(node, "Shape", x, **given)


translates("Size")(lambda node, x: _measure(node, "Size", x))
translates("Rank")(lambda node, x: _measure(node, "Size", node.emit("Shape", x)))


@translates("Fill")
def _fill(node: Node, shape: Tensor, number: Tensor) -> Tensor:
    filled = node.emit("Expand", node.emit("Reshape", number, []), shape)
    return replace(filled, layout=shape.layout)


@translates("ZerosLike")
def _zeros_like(node: Node, x: Tensor) -> Tensor:
    return node.emit("Expand", 0, node.emit("Shape", x))


@translates("EyeLike")
def _eye_like(node: Node, x: Tensor, diagonal: Tensor | None = None) -> Tensor:
    ones = node.emit("Expand", Value.of(1, x.dtype), node.emit("Shape", x))
    diagonal = diagonal and node.cast(diagonal, INT64)
    return node.emit("Trilu", node.emit("Trilu", ones, diagonal), diagonal, upper=0)


@translates("LinSpace")
def _evenly_spaced(node: Node, first: Tensor, last: Tensor, count: Tensor) -> Tensor:
    emit = node.emit
    gaps = node.cast(emit("Max", emit("Sub", count, 1), 1), FLOAT32)
    steps = node.cast(emit("Range", 0, count, 1), FLOAT32)
    return emit("Add", first, emit("Mul", steps, emit("Div", emit("Sub", last, first), gaps)))


@translates("Reshape")
def _reshape(node: Node, x: Tensor, shape: Tensor | None = None) -> Tensor:
    parameters = node.parameters("Reshape")
    zeros = int(shape is not None and node.builder.from_tensorflow)
    order = parameters.layout if parameters else Layout.NHWC
    if (x.layout, order) != (Layout.NC4HW4, Layout.NHWC):
        return node.emit("Reshape", x, shape or parameters.shape, allowzero=zeros)
    # The elements keep their order as NHWC. A shape among the parameters is that of the result.
    given = parameters.shape
    wanted = shape or [*given[:1], *given[2:], *given[1:2]]
    result = node.emit("Reshape", node.converted(x, Layout.NHWC), wanted, allowzero=zeros)
    return node.converted(result, Layout.NC4HW4)


@translates("Flatten")
def _flatten(node: Node, x: Tensor) -> Tensor:
    parameters = node.parameters("Flatten")
    if not parameters.last_axis:
        return node.emit("Flatten", x, axis=parameters.axis)
    return node.emit("mnn.MergeAxes", x, first=parameters.axis, last=parameters.last_axis)


@translates("Squeeze")
def _squeeze(node: Node, x: Tensor, axes: Tensor | None = None) -> Tensor:
    return node.emit("Squeeze", x, node.parameters("Squeeze").axes or axes)


@translates("Unsqueeze")
def _unsqueeze(node: Node, x: Tensor, axes: Tensor | None = None) -> Tensor:
    return node.emit("Unsqueeze", x, node.parameters("Squeeze").axes or axes or [])


@translates("ExpandDims")
def _expand_dims(node: Node, x: Tensor, axis: Tensor | None = None) -> Tensor:
    return node.emit("Unsqueeze", x, axis or [node.parameters("ExpandDims").axis])


@translates("Permute")
def _permute(node: Node, x: Tensor) -> Tensor:
    return node.emit("Transpose", x, perm=node.parameters("Permute").order or None)


@translates("Concat")
def _concatenate(node: Node, first: Tensor, *others: Tensor) -> Tensor:
    return node.emit("mnn.Concat", first, *others, axis=node.parameters("Axis").axis)


@translates("Pack")
def _pack(node: Node, first: Tensor, *others: Tensor) -> Tensor:
    axis = node.parameters("Pack").axis
    parts = [node.emit("Unsqueeze", x, [axis]) for x in (first, *others)]
    return node.emit("Concat", *parts, axis=axis)


@translates("Unpack")
def _unpack(node: Node, x: Tensor) -> list[Tensor]:
    axis = node.parameters("Axis").axis
    indices = (Value.of(index, INT64) for index in range(len(node.table.outputs)))
    return [node.emit("Gather", x, index, axis=axis) for index in indices]


@translates("Padding")
def _pad(node: Node, x: Tensor, pads: Tensor, value: Tensor | None = None) -> Tensor:
    mode = choose(["constant", "reflect", "symmetric", "edge"], node.parameters("Pad").mode, "mode")
    return node.emit("mnn.Pad", x, pads, value, mode=mode)


@translates_planar("DepthToSpace", "SpaceToDepth")
def _between_depth_and_space(node: Node, x: Tensor) -> Tensor:
    parameters = node.parameters("DepthSpace")
    mode = "CRD" if parameters.channels_first else "DCR"
    return node.emit(node.kind, x, blocksize=parameters.block, mode=mode)


@translates_planar("SpaceToBatchND", "BatchToSpaceND")
def _between_space_and_batch(
    node: Node, x: Tensor, block: Tensor | None = None, pads: Tensor | None = None
) -> Tensor:
    given, operator = node.parameters("SpaceBatch"), f"mnn.{node.kind.removesuffix('ND')}"
    return node.emit(operator, x, block or given.block.int32, pads or given.pads.int32)
