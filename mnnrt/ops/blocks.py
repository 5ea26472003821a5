"""Moving blocks of pixels into channels, and back. Each is one strided copy."""

from mnnrt.core.sizes import Size, equal
from mnnrt.graph.values import Value
from mnnrt.ops.axes import layout_of, merge_axes, split_axes
from mnnrt.ops.building import describe
from mnnrt.ops.registry import operator


@operator("DepthToSpace")
def depth_to_space(x: Value, *, blocksize: int, mode: str = "DCR") -> Value:
    images, channels, height, width = _image_shape(x, blocksize, mode)
    depth, block = _blocks_in(channels, blocksize**2, x), [blocksize] * 2
    if mode == "DCR":
        parts, groups = [*block, depth], [[0], [3], [4, 1], [5, 2]]
    else:
        parts, groups = [depth, *block], [[0], [1], [4, 2], [5, 3]]
    return merge_axes(split_axes(x, [[images], parts, [height], [width]]), groups, layout_of(x))


@operator("SpaceToDepth")
def space_to_depth(x: Value, *, blocksize: int, mode: str = "DCR") -> Value:
    images, channels, *plane = _image_shape(x, blocksize, mode)
    blocks = [[_blocks_in(extent, blocksize, x), blocksize] for extent in plane]
    groups = [[0], [3, 5, 1] if mode == "DCR" else [1, 3, 5], [2], [4]]
    return merge_axes(split_axes(x, [[images], [channels], *blocks]), groups, layout_of(x))


def _image_shape(x: Value, blocksize: int, mode: str) -> tuple[Size, ...]:
    if x.rank != 4 or blocksize < 1 or mode not in ("DCR", "CRD"):
        raise ValueError(f"{describe(x.shape)} has no blocks of {blocksize} in the mode {mode!r}")
    return x.shape


def _blocks_in(extent: Size, block: int, x: Value) -> Size:
    if not equal(extent % block, 0):
        raise ValueError(f"{describe(x.shape)} does not divide into blocks of {block}")
    return extent // block
