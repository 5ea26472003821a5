"""Where the elements of a resized axis come from.

Coordinates are exact fractions, so that no index is off by one at any size.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from mnnrt.core.dtypes import FLOAT32, INT32, INT64
from mnnrt.core.sizes import Shape, Size, larger, less
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import (
    EXACT_DIVIDE,
    add,
    compute,
    divide,
    equal,
    multiply,
    subtract,
    where,
)
from mnnrt.ops.casts import cast
from mnnrt.ops.interpolation import whole_and_fraction
from mnnrt.ops.shapes import counting

CROPPING = "tf_crop_and_resize"


@dataclass(frozen=True)
class Stretch:
    """One axis, scaled by `numerator / denominator`. `region` holds the ends of a crop."""

    input: Size
    output: Size
    numerator: Size
    denominator: Size
    transform: str
    region: Sequence[Value] = ()

    @property
    def sizes(self) -> Shape:
        return self.input, self.output, self.numerator, self.denominator

    @property
    def shrinks(self) -> bool:
        return less(self.numerator, self.denominator)

    def sources(self, shape: Shape, axis: int) -> tuple[Value, Value]:
        """The whole and fractional parts of each output's coordinate, along `axis` of `shape`."""
        if self.region:
            return whole_and_fraction(self.cropped(shape, axis))
        slope, offset, divisor = self._line()
        positions = counting(shape, axis, *self.sizes, dtype=INT64)
        # No coordinate is below -1, so after a shift by 1 the division rounds down.
        shifted = add(multiply(positions, slope), offset + divisor)
        whole = divide(shifted, divisor)
        rest = cast(subtract(shifted, multiply(whole, divisor)), to=FLOAT32)
        return subtract(cast(whole, to=INT32), 1), compute(EXACT_DIVIDE, rest, divisor)

    def cropped(self, shape: Shape, axis: int) -> Value:
        start, end = (multiply(each, self.input - 1) for each in self.region)
        positions = cast(counting(shape, axis, *self.sizes), to=FLOAT32)
        if not less(1, self.output):
            return add(positions, multiply(add(start, end), 0.5))
        share = compute(EXACT_DIVIDE, positions, self.output - 1)
        # The last coordinate must be the end exactly, or it might fall outside.
        return where(equal(share, 1), end, add(start, multiply(share, subtract(end, start))))

    def _line(self) -> tuple[Size, Size, Size]:
        """Output `i` lies at `(slope * i + offset) / divisor`."""
        up, down = self.numerator, self.denominator
        match self.transform:
            case "asymmetric":
                return down, 0, up
            case "align_corners":
                return self.input - 1, 0, larger(self.output - 1, 1)
            case "pytorch_half_pixel" if not less(1, self.output):
                return 0, 0, 1
            case "half_pixel" | "pytorch_half_pixel":
                return 2 * down, down - up, 2 * up
            case "half_pixel_symmetric":
                return 2 * down, down - up + self.input * up - self.output * down, 2 * up
            case "tf_half_pixel_for_nn":
                return 2 * down, down, 2 * up
        raise ValueError(f"{self.transform!r} is not a coordinate transformation")


def as_fraction(scale: float) -> Fraction:
    """The simple fraction that a float32 stands for, such as 7/10 for 0.699999988."""
    if not 0 < scale < np.inf:
        raise ValueError(f"a scale of {scale} is not positive and finite")
    nearby = (Fraction(scale).limit_denominator(1 << bits) for bits in range(256))
    return next(each for each in nearby if np.float32(float(each)) == np.float32(scale))
