"""Translates the operators that slice, gather, scatter or search."""

from dataclasses import replace

from mnnrt.core.dtypes import BOOL, FLOAT32, INT32, INT64
from mnnrt.core.errors import UnsupportedError
from mnnrt.formats.mnn.building import Node, Tensor, choose, same_as, translates
from mnnrt.formats.mnn.schema import Framework, Layout
from mnnrt.graph.values import Value

# By the kind of BinaryOp that joins an update to the element.
_SCATTERS = {-1: "none", 0: "add", 2: "mul", 8: "min", 9: "max"}
# What Caffe's ArgMax has for an axis if it has none.
_NO_AXIS = 10000

same_as("SliceTf", "mnn.SliceBySize")
same_as("Reverse", "mnn.Flip")
same_as("MatrixBandPart", "mnn.Band")


@translates("Slice")
def _split(node: Node, x: Tensor, lengths: Tensor | None = None) -> list[Tensor]:
    parameters, count = node.parameters("Slice"), len(node.table.outputs)
    points = parameters.points
    if parameters.source == Framework.CAFFE and points:
        ends = points[: count - 1]
        points = [*(end - start for start, end in zip([0, *ends], ends)), -1]
    elif len(points) == 1:  # Torch gives the length of each part, and the others their number.
        points = [*points * (count - 1), -1] if parameters.source == Framework.TORCH else []
    return node.emit_many(count, "mnn.Split", x, lengths or points, axis=parameters.axis)


@translates("StridedSlice")
def _strided_slice(node: Node, x: Tensor, starts: Tensor, ends: Tensor, *others: Tensor) -> Tensor:
    parameters = node.parameters("StridedSlice")
    if parameters.from_onnx and len(others) <= 2:
        return node.emit("Slice", x, starts, ends, *others)
    if len(others) > 1:
        raise UnsupportedError("an assignment")
    names = ("begin", "end", "ellipsis", "new_axis", "shrink")
    masks = {name: getattr(parameters, name) for name in names}
    return node.emit("mnn.SliceByMasks", x, starts, ends, *others, **masks)


@translates("Crop")
def _crop(node: Node, x: Tensor, like: Tensor) -> Tensor:
    parameters = node.parameters("Crop")
    return node.emit("mnn.CropLike", x, like, axis=parameters.axis, offsets=parameters.offsets)


@translates("Gather", "GatherV2")
def _gather(node: Node, x: Tensor, indices: Tensor, axis: Tensor | None = None) -> Tensor:
    given = node.parameters("Axis")
    return node.emit("mnn.GatherAlong", x, indices, [given.axis] if given or not axis else axis)


@translates("GatherElements")
def _gather_elements(node: Node, x: Tensor, indices: Tensor, axis: Tensor | None = None) -> Tensor:
    return node.emit("mnn.GatherElementsAlong", x, indices, axis or [0])


@translates("GatherND")
def _gather_nd(node: Node, x: Tensor, indices: Tensor) -> Tensor:
    if node.parameters("Axis").axis:
        raise UnsupportedError("batch axes")
    return node.emit("GatherND", x, indices)


def _scatter_kind(node: Node) -> str:
    parameters = node.parameters("Binary")
    return choose(_SCATTERS, parameters.kind, "kind") if parameters else "none"


@translates("ScatterNd")
def _scatter_nd(
    node: Node, indices: Tensor, updates: Tensor, shape: Tensor, x: Tensor | None = None
) -> Tensor:
    target = x or node.emit(
        "Expand", node.constant(Value.of(0, updates.dtype), updates.layout), shape
    )
    reduction = _scatter_kind(node)
    return node.emit("ScatterND", target, node.cast(indices, INT64), updates, reduction=reduction)


@translates("ScatterElements")
def _scatter_elements(
    node: Node, x: Tensor, indices: Tensor, updates: Tensor, axis: Tensor | None = None
) -> Tensor:
    operands = x, indices, updates, axis or [0]
    return node.emit("mnn.ScatterElementsAlong", *operands, reduction=_scatter_kind(node))


@translates("OneHot")
def _one_hot(node: Node, indices: Tensor, depth: Tensor, on: Tensor, off: Tensor) -> Tensor:
    result = node.emit("mnn.OneHot", indices, depth, on, off, axis=node.parameters("OneHot").axis)
    return replace(result, dtype=on.dtype)


@translates("Where")
def _positions(node: Node, x: Tensor) -> Tensor:
    return node.integers("Transpose", node.emit("NonZero", node.cast(x, BOOL)))


@translates("ReverseSequence")
def _reverse_sequences(node: Node, x: Tensor, lengths: Tensor) -> Tensor:
    parameters = node.parameters("ReverseSequence")
    axes = {"batch_axis": parameters.batch_axis, "time_axis": parameters.time_axis}
    return node.emit("ReverseSequence", x, node.cast(lengths, INT64), **axes)


@translates("TopKV2")
def _top_k(node: Node, x: Tensor, count: Tensor, axis: Tensor | None = None) -> list[Tensor]:
    largest = int(node.parameters("TopK").largest)
    values, positions = node.emit_many(2, "mnn.TopKAlong", x, count, axis or [-1], largest=largest)
    return [values, node.cast(positions, INT32)]


@translates("ArgMax", "ArgMin")
def _find_extreme(node: Node, x: Tensor) -> Tensor:
    parameters = node.parameters("ArgMax")
    axis = parameters.axis
    if x.layout != Layout.NC4HW4:
        return node.integers(node.kind, x, axis=axis, keepdims=0)
    # This is Caffe's layer, which keeps the axis and gives floats.
    plain = parameters.count == 1 and not (parameters.with_values or parameters.threshold)
    if axis in (0, _NO_AXIS) or not plain:
        raise UnsupportedError("the options of Caffe's layer")
    return node.cast(node.emit(node.kind, x, axis=axis), FLOAT32)
