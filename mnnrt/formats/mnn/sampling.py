"""Translates interpolation, and sampling at given places."""

import numpy as np

from mnnrt.core.dtypes import INT64
from mnnrt.core.errors import UnsupportedError
from mnnrt.formats.mnn.building import (
    Node,
    Tensor,
    choose,
    translates_planar,
)
from mnnrt.formats.mnn.tables import Table
from mnnrt.graph.values import Value

_INTERPOLATIONS = {
    1: {"mode": "nearest", "nearest_mode": "floor"},
    2: {"mode": "linear"},
    3: {"mode": "cubic"},
    4: {"mode": "nearest", "nearest_mode": "round_prefer_floor"},
}
_TRANSFORMS = {
    1: "align_corners",
    2: "half_pixel",
    3: "pytorch_half_pixel",
    4: "asymmetric",
    5: "tf_half_pixel_for_nn",
}


def _lowered_transform(node: Node, given: Table, shape: list[int]) -> str:
    """A static model only says that output `i` lies at `i * scale + offset` in the input."""
    axes = zip(
        node.description(node.table.inputs[0]).blob.shape[:1:-1],
        shape[:1:-1],
        [given.width_scale, given.height_scale, given.depth_scale][len(shape) < 4 :],
        [given.width_offset, given.height_offset, given.depth_offset][len(shape) < 4 :],
    )
    fitting = set(_TRANSFORMS.values())
    for size, output, *line in axes:
        ratio = size / output
        lines = {
            "align_corners": ((size - 1) / max(output - 1, 1), 0),
            "half_pixel": (ratio, ratio / 2 - 0.5),
            "asymmetric": (ratio, 0),
            "tf_half_pixel_for_nn": (ratio, ratio / 2),
        }
        fitting &= {name for name in lines if np.allclose(lines[name], line, 1e-6, 1e-6)}
    if not fitting:
        raise UnsupportedError("a scale that is not the ratio of its sizes")
    return min(fitting)


@translates_planar("Interp", "Interp3D")
def _interpolate(node: Node, x: Tensor, target: Tensor | None = None) -> Tensor:
    given = node.parameters("Interp")
    if node.builder.is_static:
        shape = node.description(node.table.outputs[0]).blob.shape
        transform, target = _lowered_transform(node, given, shape), node.constant(Value.of(shape))
    elif given.transform:
        transform = choose(_TRANSFORMS, given.transform, "coordinate transformation")
    elif given.half_pixel and given.kind != 1:
        transform = "half_pixel"
    else:
        transform = "align_corners" if given.align_corners else "asymmetric"
    return node.emit(
        "mnn.Interpolate",
        x,
        target,
        fixed=[given.depth, given.height, given.width],
        factors=[given.depth_scale, given.height_scale, given.width_scale],
        coordinate_transformation_mode=transform,
        **choose(_INTERPOLATIONS, given.kind, "interpolation"),
    )


@translates_planar("Resize")
def _resize(node: Node, x: Tensor) -> Tensor:
    given = node.parameters("Resize")
    return node.emit(
        "mnn.Interpolate",
        x,
        fixed=[0, 0],
        factors=[given.height_scale, given.width_scale],
        coordinate_transformation_mode="asymmetric",
        mode="linear",
    )


@translates_planar("GridSample")
def _sample(node: Node, x: Tensor, grid: Tensor) -> Tensor:
    given = node.parameters("GridSample")
    if given.backward:
        raise UnsupportedError("its gradient")
    return node.emit(
        "GridSample",
        x,
        grid,
        mode=choose(["linear", "nearest"], given.mode, "mode"),
        padding_mode=choose(["zeros", "border", "reflection"], given.pad_mode, "padding"),
        align_corners=int(given.align_corners),
    )


@translates_planar("ROIAlign")
def _align_regions(node: Node, x: Tensor, boxes: Tensor, images: Tensor) -> Tensor:
    given = node.parameters("Roi")
    if given.gradient or not given.averages:
        raise UnsupportedError("maxima or its gradient")
    return node.emit(
        "RoiAlign",
        x,
        boxes,
        node.cast(images, INT64),
        output_height=given.height,
        output_width=given.width,
        sampling_ratio=max(given.sampling, 0),
        spatial_scale=given.scale,
        coordinate_transformation_mode="half_pixel" if given.aligned else "output_half_pixel",
    )


@translates_planar("ROIPooling")
def _pool_regions(node: Node, x: Tensor, boxes: Tensor) -> Tensor:
    given, rows = node.parameters("Roi"), node.emit("Reshape", boxes, [-1, 5])
    shape = [given.height, given.width]
    return node.emit("MaxRoiPool", x, rows, pooled_shape=shape, spatial_scale=given.scale)
