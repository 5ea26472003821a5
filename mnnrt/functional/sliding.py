"""The window arguments that convolution and pooling share."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from mnnrt.core.arguments import as_integers, check_option
from mnnrt.graph.primitives import Window
from mnnrt.graph.values import Value
from mnnrt.ops.windows import window_over

type Extents = int | Sequence[int]
type Padding = Extents | Literal["same", "valid"]

_AUTO_PADS = {"same": "SAME_UPPER", "valid": "VALID"}


class Sliding(NamedTuple):
    """How the window moves, in the terms of ONNX's attributes."""

    taps: tuple[int, ...]
    strides: tuple[int, ...]
    dilations: tuple[int, ...]
    pads: tuple[int, ...]
    auto_pad: str
    ceil_mode: bool

    @staticmethod
    def of(
        rank: int,
        taps: Extents,
        stride: Extents | None,
        padding: Padding,
        dilation: Extents,
        ceil: bool,
    ) -> "Sliding":
        auto_pad = "NOTSET"
        if isinstance(padding, str):
            check_option("padding", padding, _AUTO_PADS)
            auto_pad, padding = _AUTO_PADS[padding], 0
        return Sliding(
            as_integers(taps, "kernel_size", rank),
            as_integers(taps if stride is None else stride, "stride", rank),
            as_integers(dilation, "dilation", rank),
            2 * as_integers(padding, "padding", rank),
            auto_pad,
            bool(ceil),
        )

    def over(self, x: Value) -> Window:
        return window_over(x, *self)
