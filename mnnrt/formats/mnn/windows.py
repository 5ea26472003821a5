"""Translates convolution and pooling."""

from collections.abc import Sequence
from typing import Any

from mnnrt.core.dtypes import INT32
from mnnrt.core.errors import UnsupportedError
from mnnrt.formats.mnn.building import (
    Node,
    Operand,
    Tensor,
    choose,
    translates,
    translates_planar,
)
from mnnrt.formats.mnn.tables import Table
from mnnrt.formats.mnn.weights import shaped

_PAD_MODES = ["CAFFE", "VALID", "SAME"]


def _pads(table: Table) -> list[int]:
    """Top, left, bottom and right."""
    pads: list[int] = table.pads
    if len(pads) == 2:
        return [pads[0], 0, pads[1], 0]
    return pads or [table.pad_y, table.pad_x] * 2


def _geometry(window: Table) -> dict[str, Any]:
    mode = choose(_PAD_MODES, window.pad_mode, "padding")
    return {
        "strides": [window.stride_y, window.stride_x],
        "dilations": [window.dilation_y, window.dilation_x],
        "pads": _pads(window) if mode == "CAFFE" else [0] * 4,
        "same": mode == "SAME",
    }


def _filters(
    node: Node, given: Sequence[Tensor], first_axes: tuple[int, int], depthwise: bool
) -> list[Operand]:
    """The weights and the bias, which may be inputs."""
    parameters = node.parameters("Convolution")
    taps = parameters.window.kernel_y, parameters.window.kernel_x
    if given:
        tensor = node.emit("Reshape", given[0], [-1, 1, *taps]) if depthwise else given[0]
        return [tensor, given[1] if len(given) > 1 else None]
    weights, bias = node.weights.filters(node.builder.new_name(), parameters)
    return [shaped(weights, (*first_axes, *taps)), bias if bias.size else None]


def _activated(node: Node, x: Tensor, window: Table) -> Tensor:
    if window.relu6:
        return node.emit("Clip", x, 0, 6)
    return node.emit("Relu", x) if window.relu else x


@translates_planar("Convolution", "ConvolutionDepthwise")
def _convolve(node: Node, x: Tensor, *given: Tensor) -> Tensor:
    """The group count is left to the shapes, since writers differ in what they put there."""
    window = node.parameters("Convolution").window
    filters = _filters(node, given, (window.filters, -1), node.kind.endswith("Depthwise"))
    return _activated(node, node.emit("mnn.Convolve", x, *filters, **_geometry(window)), window)


@translates_planar("Deconvolution", "DeconvolutionDepthwise")
def _deconvolve(node: Node, x: Tensor, *others: Tensor) -> Tensor:
    window, given = node.parameters("Convolution").window, list(others)
    shape = given.pop() if window.has_output_shape and given else None
    depthwise = node.kind.endswith("Depthwise")
    groups = max(window.filters if depthwise else window.group, 1)
    filters = _filters(node, given, (-1, window.filters // groups), depthwise)
    attributes = {"groups": groups, "extra": window.output_pads or [0, 0], **_geometry(window)}
    return _activated(node, node.emit("mnn.Deconvolve", x, *filters, shape, **attributes), window)


@translates_planar("Im2Col")
def _patches(node: Node, x: Tensor) -> Tensor:
    window = node.parameters("Convolution").window
    return node.emit("mnn.Unfold", x, taps=[window.kernel_y, window.kernel_x], **_geometry(window))


@translates("Col2Im")
def _from_patches(node: Node, x: Tensor, shape: Tensor) -> Tensor:
    window = node.parameters("Convolution").window
    geometry = _geometry(window)
    if geometry.pop("same"):
        raise UnsupportedError("SAME padding")
    return node.emit("Col2Im", x, shape, [window.kernel_y, window.kernel_x], **geometry)


def _global_pool(node: Node, x: Tensor, parameters: Table) -> Tensor:
    return node.emit("GlobalAveragePool" if parameters.averages else "GlobalMaxPool", x)


@translates_planar("Pooling")
def _pool(node: Node, x: Tensor) -> list[Tensor]:
    given = node.parameters("Pool")
    if given.is_global:
        return [_global_pool(node, x, given)]
    mode = choose(_PAD_MODES, given.pad_mode, "padding")
    by_default = mode == "CAFFE" and not given.pads
    attributes = {
        "taps": [given.kernel_y, given.kernel_x],
        "strides": [given.stride_y or 1, given.stride_x or 1],
        "pads": _pads(given) if mode == "CAFFE" else [0] * 4,
        "same": mode == "SAME",
        "ceil": mode == "CAFFE" and given.ceil,
    }
    if given.averages:
        counted = choose([by_default, True, False], given.count_mode, "count")
        return [node.emit("mnn.AveragePool", x, counts_padding=counted, **attributes)]
    maxima, positions = node.emit_many(2, "mnn.MaxPool", x, **attributes)
    return [maxima, node.cast(positions, INT32)] if len(node.table.outputs) > 1 else [maxima]


@translates_planar("Pooling3D")
def _pool_volumes(node: Node, x: Tensor) -> Tensor:
    given = node.parameters("Pool3D")
    if given.is_global:
        return _global_pool(node, x, given)
    mode = choose(_PAD_MODES, given.pad_mode, "padding")
    taps, strides = given.taps, given.strides or [1] * 3
    pads = given.pads[:3] if mode == "CAFFE" and given.pads else [0] * 3
    if not len(taps) == len(strides) == len(pads) == 3:
        raise UnsupportedError("other than three axes")

    def pool(operator: str, x: Tensor, axes: range, **attributes: bool) -> Tensor:
        return node.emit(
            operator,
            x,
            taps=[taps[axis] if axis in axes else 1 for axis in range(3)],
            strides=[strides[axis] if axis in axes else 1 for axis in range(3)],
            pads=[pads[axis] if axis in axes else 0 for axis in range(3)] * 2,
            same=mode == "SAME",
            ceil=False,
            **attributes,
        )

    if not given.averages:
        return pool("mnn.MaxPool", x, range(3))
    # MNN counts the padding round each plane, and not that in depth.
    planes = pool("mnn.AveragePool", x, range(1, 3), counts_padding=mode == "CAFFE")
    return pool("mnn.AveragePool", planes, range(1), counts_padding=False)
