"""Adding patches back into an image."""

from collections.abc import Sequence

from mnnrt.core.dtypes import FLOAT32
from mnnrt.core.sizes import product
from mnnrt.graph.primitives import WindowAxis, output_positions
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import add, both, divide, equal, multiply, subtract
from mnnrt.ops.axes import along, merge_axes, split_axes
from mnnrt.ops.building import (
    describe,
    extents,
    integers,
    same_shape,
)
from mnnrt.ops.casts import cast
from mnnrt.ops.interpolation import (
    blend_separably,
    is_within,
    taps_of,
)
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import counting
from mnnrt.ops.windows import window_over


@operator("Col2Im", since=18)
def columns_to_image(
    x: Value,
    image_shape: Value,
    block_shape: Value,
    *,
    dilations: Sequence[int] = (),
    pads: Sequence[int] = (),
    strides: Sequence[int] = (),
) -> Value:
    """Each pixel sums the elements that fall on it: one at most for each tap."""
    taps = integers(block_shape)
    rank, channels = len(taps), x.shape[1] // product(taps)
    image = Value.empty(x.dtype, (x.shape[0], channels, *extents(image_shape)))
    window = window_over(image, taps, strides, dilations, pads, "NOTSET")
    positions = output_positions(window)
    if not same_shape(x.shape, (x.shape[0], channels * product(taps), product(positions))):
        raise ValueError(f"{describe(x.shape)} are not the blocks of {describe(image.shape)}")
    parts = split_axes(x, [x.shape[:1], [channels, *taps], positions])
    groups = [[0], [1], *([axis, axis + rank] for axis in range(2, rank + 2))]
    lists = {index: _landing(axis, index, image.rank) for index, axis in enumerate(window, 2)}
    return blend_separably(merge_axes(parts, groups, range(image.rank)), lists)


def _landing(axis: WindowAxis, index: int, rank: int) -> Value:
    """For each tap and pixel, the element of [tap, output] that lands there, if one does."""
    shape = (axis.taps, *along(index, axis.input, rank))
    taps, pixels = counting(shape, 0), counting(shape, index + 1)
    start = subtract(add(pixels, axis.before), multiply(taps, axis.dilation))
    output = divide(start, axis.stride)
    lands = both(equal(multiply(output, axis.stride), start), is_within(output, 0, axis.output - 1))
    return taps_of(add(multiply(taps, axis.output), output), cast(lands, to=FLOAT32))
