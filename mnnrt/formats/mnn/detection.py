"""Translates the heads of single-shot detectors, from Caffe and TFLite, and suppression itself."""

import math

from mnnrt.core.dtypes import FLOAT32, INT32
from mnnrt.core.errors import UnsupportedError
from mnnrt.formats.mnn.building import Node, Operand, Tensor, translates, translates_planar
from mnnrt.formats.mnn.tables import Table
from mnnrt.graph.values import Value


def _box_sizes(given: Table) -> list[tuple[float, float]]:
    """The width and the height of each box at one position."""
    ratios = [1.0]
    for ratio in given.ratios.tolist():
        if all(abs(ratio - other) >= 1e-6 for other in ratios):
            ratios += [ratio, 1 / ratio] if given.flips else [ratio]
    sides, larger_sides = given.sides.tolist(), given.larger_sides.tolist()
    if len(larger_sides) not in (0, len(sides)) or len(ratios) * len(sides) > 1 << 10:
        raise ValueError("its box sizes do not fit together")
    sizes = []
    for index, side in enumerate(sides):
        squares = [side, *(math.sqrt(side * other) for other in larger_sides[index : index + 1])]
        sizes += [(each, each) for each in squares]
        sizes += [(side * math.sqrt(ratio), side / math.sqrt(ratio)) for ratio in ratios[1:]]
    return sizes


@translates_planar("PriorBox")
def _prior_boxes(node: Node, features: Tensor, image: Tensor | None = None) -> Tensor:
    given = node.parameters("PriorBox")
    return node.emit(
        "mnn.PriorBoxes",
        features,
        image,
        boxes=_box_sizes(given),
        variances=given.variances.tolist(),
        extents=[given.width, given.height],
        steps=[given.step_x, given.step_y],
        offset=given.offset,
        clips=given.clips,
    )


def _halves(node: Node, boxes: Tensor) -> list[Tensor]:
    return [node.emit("Slice", boxes, [start], [start + 2], [-1]) for start in (0, 2)]


def _decoded(node: Node, offsets: Tensor, centres: Tensor, sizes: Tensor) -> Tensor:
    """The corners of boxes that are given by how they differ from their anchors."""
    emit = node.emit
    shifts, growths = _halves(node, offsets)
    middles = emit("Add", emit("Mul", shifts, sizes), centres)
    radii = emit("Mul", emit("Mul", emit("Exp", growths), sizes), 0.5)
    return emit("Concat", emit("Sub", middles, radii), emit("Add", middles, radii), axis=-1)


def _survivors(node: Node, boxes: Tensor, scores: Tensor, *limits: Operand) -> list[Tensor]:
    """The class and the box of each, for one image's [boxes, 4] and [classes, boxes]."""
    boxes, scores = (node.emit("Unsqueeze", each, [0]) for each in (boxes, scores))
    rows = node.integers("NonMaxSuppression", boxes, scores, *limits)
    return [node.emit("Gather", rows, Value.of(column, INT32), axis=1) for column in (1, 2)]


def _filled_up(node: Node, x: Tensor, length: Operand, filler: int) -> Tensor:
    missing = node.emit("Sub", length, node.integers("Shape", x, end=1))
    pads = node.emit("Concat", Value.of([0], INT32), missing, axis=0)
    return node.emit("Pad", x, pads, Value.of(filler, x.dtype), [0])


@translates("NonMaxSuppressionV2")
def _suppress(node: Node, boxes: Tensor, scores: Tensor, most: Tensor, *limits: Tensor) -> Tensor:
    """The result has room for all that might survive, and ends with -1s."""
    emit = node.emit
    _, kept = _survivors(node, boxes, emit("Unsqueeze", scores, [0]), most, *limits[:2])
    return _filled_up(node, kept, emit("Min", node.integers("Shape", boxes, end=1), most), -1)


@translates("DetectionOutput")
def _caffe_detections(node: Node, offsets: Tensor, scores: Tensor, priors: Tensor) -> Tensor:
    """Rows of class, score and corners, the best first. Class 0 is the background."""
    given, emit = node.parameters("DetectionOutput"), node.emit
    priors = emit("Reshape", priors, [2, -1, 4])
    anchors, variances = (emit("Gather", priors, Value.of(part, INT32)) for part in (0, 1))
    low, high = _halves(node, anchors)
    offsets = emit("Mul", emit("Reshape", offsets, [-1, 4]), variances)
    boxes = _decoded(
        node, offsets, emit("Mul", emit("Add", low, high), 0.5), emit("Sub", high, low)
    )
    scores = emit("Transpose", emit("Reshape", scores, [-1, given.classes]))
    scores = emit("Slice", scores, [1], [given.classes])
    classes, kept = _survivors(node, boxes, scores, [given.most], given.overlap, given.least_score)

    classes, places = (emit("Unsqueeze", each, [1]) for each in (classes, kept))
    confidences = emit("GatherND", scores, emit("Concat", classes, places, axis=1))
    count = emit("Min", node.integers("Shape", kept), given.most)
    _, best = node.emit_many(2, "TopK", confidences, count)
    labels = node.cast(emit("Add", classes, 1), FLOAT32)
    columns = labels, emit("Unsqueeze", confidences, [1]), emit("Gather", boxes, kept)
    return emit("Unsqueeze", emit("Gather", emit("Concat", *columns, axis=1), best), [0, 1])


@translates("DetectionPostProcess")
def _tflite_detections(
    node: Node, offsets: Tensor, scores: Tensor, anchors: Tensor
) -> list[Tensor]:
    """Boxes, classes and scores, filled up with zeros, and their count. Each box has one class."""
    given, emit = node.parameters("DetectionPostProcess"), node.emit
    if given.by_class or given.classes_per_box != 1:
        raise UnsupportedError("several classes for a box")
    offsets, scores = (emit("Squeeze", each, [0]) for each in (offsets, scores))
    offsets = emit("Div", emit("Slice", offsets, [0], [4], [1]), Value.of(given.scales.copy()))
    boxes = _decoded(node, offsets, *_halves(node, anchors))
    scores = emit("Slice", scores, [-given.classes], [2**31], [1])
    peaks = emit("ReduceMax", scores, [1], keepdims=0)
    classes = node.cast(emit("ArgMax", scores, axis=1, keepdims=0), FLOAT32)
    limits = [given.most], given.overlap, given.least_score
    _, kept = _survivors(node, boxes, emit("Unsqueeze", peaks, [0]), *limits)
    lists = (
        _filled_up(node, emit("Gather", x, kept), given.most, 0) for x in (boxes, classes, peaks)
    )
    return [*(emit("Unsqueeze", x, [0]) for x in lists), node.cast(emit("Shape", kept), FLOAT32)]
