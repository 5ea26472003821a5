"""The geometry that convolution and pooling share."""

from collections.abc import Sequence

from mnnrt.core.dtypes import DType
from mnnrt.core.limits import MAX_EXTENT, check_limit
from mnnrt.core.sizes import Size, ceil_divide, hint, larger, less
from mnnrt.graph.primitives import Primitive, Window, WindowAxis, output_positions
from mnnrt.graph.values import Value
from mnnrt.ops.building import describe, emit


def window_over(
    x: Value,
    taps: Sequence[int],
    strides: Sequence[int],
    dilations: Sequence[int],
    pads: Sequence[int],
    auto_pad: str,
    ceil_mode: bool = False,
) -> Window:
    rank = len(taps)
    strides, dilations = strides or [1] * rank, dilations or [1] * rank
    pads = pads if pads and auto_pad == "NOTSET" else [0] * 2 * rank
    if not rank or rank != x.rank - 2 or min(*taps, *strides, *dilations) < 1 or min(pads) < 0:
        raise ValueError(
            f"the window {list(taps)} and its attributes do not fit {describe(x.shape)}"
        )
    axes = []
    before: Size
    after: Size
    for size, count, stride, dilation, before, after in zip(
        x.shape[2:], taps, strides, dilations, pads[:rank], pads[rank:], strict=True
    ):
        span = (count - 1) * dilation + 1
        if auto_pad.startswith("SAME"):
            padding = larger((ceil_divide(size, stride) - 1) * stride + span - size, 0)
            before = (padding + (auto_pad == "SAME_LOWER")) // 2
            after = padding - before
        reach = hint(before + size + after) + stride  # Kernels hold positions in signed integers.
        check_limit(reach, MAX_EXTENT - 1, "positions along an axis")
        room = before + size + after - span
        output = room // stride + 1
        if ceil_mode and auto_pad == "NOTSET":
            output = ceil_divide(room, stride) + 1
            if not less((output - 1) * stride, before + size):
                output -= 1  # A window may not begin in the trailing padding.
        if less(output, 1) or less(size, 1):
            raise ValueError(f"a window of {span} does not fit in {hint(size)} elements")
        axes.append(WindowAxis(size, output, count, stride, dilation, before, after))
    return tuple(axes)


def slide(
    primitive: Primitive, window: Window, channels: Size, *inputs: Value, dtype: DType | None = None
) -> Value:
    """The result of a primitive on channels-last inputs. It lies channels-last in memory too."""
    shape = (inputs[0].shape[0], *output_positions(window), channels)
    result = Value.empty(inputs[0].dtype if dtype is None else dtype, shape)
    emit(primitive, inputs, result)
    return channels_first(result)


def channels_last_order(rank: int) -> list[int]:
    return [0, *range(2, rank), 1]


def channels_last(x: Value) -> Value:
    return x.permute(channels_last_order(x.rank))


def channels_first(x: Value) -> Value:
    return x.permute((0, x.rank - 1, *range(1, x.rank - 1)))
