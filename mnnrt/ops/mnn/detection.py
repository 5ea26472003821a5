"""The anchors of Caffe's single-shot detector. They depend only on shapes."""

import math
from collections.abc import Sequence

import numpy as np

from mnnrt.core.dtypes import FLOAT32
from mnnrt.core.limits import MAX_TABLE, check_limit
from mnnrt.graph.values import Value
from mnnrt.ops.building import integers
from mnnrt.ops.registry import operator


@operator("mnn.PriorBoxes")
def prior_boxes(
    features: Value,
    image: Value | None = None,
    *,
    boxes: Sequence[tuple[float, float]],
    variances: Sequence[float],
    extents: Sequence[int],
    steps: Sequence[int],
    offset: float,
    clips: bool,
) -> Value:
    """[1, 2, 4 * count, 1]: the corners as shares of the image, and then their variances.

    Pairs are x and y. An extent or a step of zero is taken from the shapes.
    """
    grid = np.array(integers(features.shape[:1:-1]))
    check_limit(math.prod(grid.tolist()) * len(boxes) * 4, MAX_TABLE, "corners")
    whole = np.where(np.array(extents) > 0, extents, integers((image or features).shape[:1:-1]))
    step = np.where(np.array(steps) > 0, steps, whole / grid)
    cells = np.stack(np.meshgrid(*map(np.arange, grid)), axis=-1).reshape(-1, 1, 2)
    centres, radii = (cells + offset) * step, np.array(boxes) / 2
    corners = np.concatenate([(centres - radii) / whole, (centres + radii) / whole], axis=-1)
    corners = corners.clip(0, 1) if clips else corners
    both = np.stack([corners, np.broadcast_to(variances, corners.shape)])
    return Value.of(both.reshape(1, 2, -1, 1), FLOAT32)
