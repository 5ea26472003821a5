"""Strided views. Reshapes, transposes, slices and broadcasts change a view and move no data."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from numpy.lib.stride_tricks import as_strided

from mnnrt.core.dtypes import Array
from mnnrt.core.sizes import (
    Shape,
    Size,
    degree,
    divide_exactly,
    hint,
    is_multiple,
    is_static,
    pin,
    product,
)


class Axis(NamedTuple):
    extent: Size
    stride: Size


@dataclass(frozen=True)
class View:
    """Places element `index` at `offset + sum(index * strides)`, counted in elements.

    A view *enumerates* its elements in the row-major order of `shape`.
    """

    shape: Shape
    strides: Shape
    offset: Size = 0

    @staticmethod
    def of(axes: Sequence[Axis], offset: Size = 0) -> View:
        return View(tuple(a.extent for a in axes), tuple(a.stride for a in axes), offset)

    @staticmethod
    def dense(shape: Sequence[Size], order: Sequence[int] | None = None) -> View:
        """A view without gaps whose axes lie in memory in `order`, outermost first."""
        strides: list[Size] = [0] * len(shape)
        stride: Size = 1
        for axis in reversed(range(len(shape)) if order is None else order):
            strides[axis] = stride
            stride *= shape[axis]
        return View(tuple(shape), tuple(strides))

    @property
    def axes(self) -> list[Axis]:
        return list(map(Axis, self.shape, self.strides))

    @property
    def size(self) -> Size:
        return product(self.shape)

    @property
    def is_static(self) -> bool:
        return is_static(*self.shape, *self.strides, self.offset)

    @property
    def is_contiguous(self) -> bool:
        return [axis.stride for axis in self.coalesced().axes] in ([], [1])

    @property
    def repeats(self) -> bool:
        """Whether some axis is broadcast."""
        return 0 in self.coalesced().strides

    @property
    def innermost(self) -> Axis:
        """The run of evenly spaced elements that the enumeration steps through fastest."""
        return (self.coalesced().axes or [Axis(1, 1)])[-1]

    def memory_order(self) -> list[int]:
        """The axes from the widest stride to the narrowest."""

        def place(axis: int) -> tuple[bool, int, int]:
            # Where a dynamic size happens to be 1, the stride that grows with it is the wider.
            stride = self.strides[axis]
            return self.shape[axis] != 1, -abs(hint(stride)), -degree(stride)

        return sorted(range(len(self.shape)), key=place)

    def permute(self, order: Sequence[int]) -> View:
        axes = self.axes
        return View.of([axes[axis] for axis in order], self.offset)

    def slice(self, axis: int, start: Size, count: Size, step: int = 1) -> View:
        axes = self.axes
        axes[axis] = Axis(count, self.strides[axis] * step)
        return View.of(axes, self.offset + start * self.strides[axis])

    def splice(self, start: int, stop: int, axes: Sequence[Axis]) -> View:
        """Replace axes `start` to `stop` by `axes`; one that is dropped stays at index 0."""
        return View.of([*self.axes[:start], *axes, *self.axes[stop:]], self.offset)

    def coalesced(self) -> View:
        """The same enumeration with the fewest axes."""
        axes: list[Axis] = []
        for extent, stride in zip(self.shape, self.strides):
            if extent == 1:
                continue
            if axes and axes[-1].stride == extent * stride:
                extent *= axes.pop().extent
            axes.append(Axis(extent, stride))
        return View.of(axes, self.offset)

    def regroup(self, shape: Sequence[Size]) -> list[list[Axis]] | None:
        """For each extent of `shape`, the axes that it spans; None if they do not line up."""
        remaining = self.coalesced().axes
        groups = []
        for wanted in reversed(shape):
            group: list[Axis] = []
            while wanted != 1:
                if not remaining:
                    return None
                extent, stride = remaining.pop()
                if (outer := divide_exactly(wanted, extent)) is not None:
                    group.insert(0, Axis(extent, stride))
                    wanted = outer
                elif (outer := divide_exactly(extent, wanted)) is not None:
                    group.insert(0, Axis(wanted, stride))
                    remaining.append(Axis(outer, stride * wanted))
                    wanted = 1
                else:
                    return None
            groups.append(group)
        return None if remaining else groups[::-1]

    def reshape(self, shape: Sequence[Size]) -> View | None:
        """The same enumeration under a shape of the same size; None if that needs a copy."""
        if self.is_contiguous:
            return View(tuple(shape), View.dense(shape).strides, self.offset)
        groups = self.regroup(shape)
        if groups is None or any(len(group) > 1 for group in groups):
            return None
        return View.of([group[0] if group else Axis(1, 0) for group in groups], self.offset)

    def through(self, source: View) -> View | None:
        """This view of a dense copy of `source`, as a view of what `source` itself looks at."""
        groups = self.groups_through(source)
        if groups is None or any(len(group) > 1 for group in groups):
            return None
        return View.of([group[0] for group in groups], source.offset)

    def groups_through(self, source: View) -> list[list[Axis]] | None:
        """As `through`, but each axis may become several."""
        if self.offset != 0:
            return None
        source, groups = source.coalesced(), []
        for axis in self.axes:
            if (group := source._steps(*axis)) is None:
                return None
            groups.append(group)
        return groups

    def _steps(self, extent: Size, stride: Size) -> list[Axis] | None:
        """The axes that visit every `stride`-th element of the enumeration, `extent` times."""
        if extent == 1 or stride == 0:
            return [Axis(extent, 0)]
        for digit, own_stride in zip(View.dense(self.shape).axes, self.strides):
            step = divide_exactly(stride, digit.stride)
            if step is None or (room := divide_exactly(digit.extent, step)) is None:
                continue
            if is_multiple(room, extent):
                return [Axis(extent, step * own_stride)]
            if room != 1 and (count := divide_exactly(extent, room)) is not None:
                outer = self._steps(count, stride * room)
                return outer and [*outer, Axis(room, step * own_stride)]
        return None

    def apply(self, flat: Array) -> Array:
        """The NumPy view of `flat` that this view describes. Pins any dynamic size."""
        return as_strided(
            flat[pin(self.offset) :],
            [pin(extent) for extent in self.shape],
            [pin(stride) * flat.itemsize for stride in self.strides],
        )
