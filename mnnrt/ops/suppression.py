"""Non-maximum suppression. The host reads only how many boxes are left in all."""

import math

from mnnrt.core import sizes
from mnnrt.core.dtypes import FLOAT32, INT32, INT64
from mnnrt.graph.model import Inline, staged
from mnnrt.graph.primitives import Suppress
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import less, where
from mnnrt.ops.axes import take
from mnnrt.ops.building import broadcast_to, describe, emit, is_empty, reshape, same_shape
from mnnrt.ops.building import sizes as listed
from mnnrt.ops.casts import cast
from mnnrt.ops.reductions import sum_over
from mnnrt.ops.registry import operator
from mnnrt.ops.selection import flat_nonzero, front, unravel
from mnnrt.ops.shapes import concatenate, positions_along, unsqueeze
from mnnrt.ops.sorting import order_of


@operator("NonMaxSuppression", since=10)
def suppress(
    boxes: Value,
    scores: Value,
    most: Value | None = None,
    overlap: Value | None = None,
    least_score: Value | None = None,
    *,
    center_point_box: int = 0,
) -> Value | Inline:
    if scores.rank != 3 or not same_shape(boxes.shape, (*scores.shape[::2], 4)):
        raise ValueError(f"boxes {describe(boxes.shape)} do not fit {describe(scores.shape)}")
    (limit,) = listed([0] if most is None or is_empty(most) else most)
    if is_empty(scores) or sizes.less(limit, 1):
        return Value.empty(INT64, (0, 3))
    if least_score is None or is_empty(least_score):
        candidates = broadcast_to(Value.of(scores.shape[2], INT32), scores.shape[:2])
    else:
        passes = less(reshape(least_score, ()), scores)
        scores, candidates = where(passes, scores, -math.inf), sum_over(cast(passes, to=INT32), [2])
    overlap = Value.of(0, FLOAT32) if overlap is None or is_empty(overlap) else overlap
    kept, counts = kept_boxes(
        boxes,
        order_of(scores, 2, descending=True),
        candidates,
        reshape(overlap, ()),
        sizes.smaller(limit, scores.shape[2]),
        bool(center_point_box),
    )
    counted = less(positions_along(kept.shape, 2, INT32), counts)
    return staged([*flat_nonzero(counted), kept], (_listed, 1))


def kept_boxes(
    boxes: Value, order: Value, candidates: Value, overlap: Value, limit: sizes.Size, centred: bool
) -> tuple[Value, Value]:
    """For each image and class, the numbers of the boxes that are kept, and how many those are."""
    kept, counts = (Value.empty(INT32, (*order.shape[:2], extent)) for extent in (limit, 1))
    emit(Suppress(centred), [boxes, order, candidates, overlap], kept, counts)
    return kept, counts


def _listed(count: Value, places: Value, kept: Value) -> Value:
    places = front(places, count)
    images, classes, _ = unravel(places, kept.shape)
    numbers = cast(take(reshape(kept, (kept.size,)), {0: places}), to=INT64)
    return concatenate(*(unsqueeze(each, [1]) for each in (images, classes, numbers)), axis=1)
