"""The layouts that a Tensor can have.

| Layout | Shape       | In memory                   |
|--------|-------------|-----------------------------|
| NCHW   | [N, C, ...] | the same                    |
| NHWC   | [N, ..., C] | the same                    |
| NC4HW4 | [N, C, ...] | [ceil(C / 4), N, ..., 4]    |

The last is MNN's order, with zeros in unused lanes. Below two dimensions all three are alike.
"""

from typing import Any, Literal, get_args

from mnnrt.core.sizes import Size

type Layout = Literal["NCHW", "NHWC", "NC4HW4"]
LAYOUTS = get_args(Layout.__value__)


def is_packed(layout: Layout, rank: int) -> bool:
    return layout == "NC4HW4" and rank >= 2


def stored_shape[Extent: Size](shape: tuple[Extent, ...], layout: Layout) -> tuple[Any, ...]:
    if not is_packed(layout, len(shape)):
        return shape
    return ((shape[1] + 3) // 4, shape[0], *shape[2:], 4)


def unpacked_shape[Extent: Size](stored: tuple[Extent, ...], channels: int) -> tuple[Any, ...]:
    return (stored[1], channels, *stored[2:-1])


def converted_shape[Extent: Size](
    shape: tuple[Extent, ...], source: Layout, target: Layout
) -> tuple[Extent, ...]:
    if len(shape) < 2 or (source == "NHWC") == (target == "NHWC"):
        return shape
    if target == "NHWC":
        return (shape[0], *shape[2:], shape[1])
    return (shape[0], shape[-1], *shape[1:-1])
