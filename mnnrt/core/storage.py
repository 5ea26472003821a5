"""The flat runs of elements that views look at, before any of them has a buffer."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mnnrt.core.dtypes import Array, DType
from mnnrt.core.sizes import Size


@dataclass(eq=False)
class Storage:
    """Elements that live in scratch memory during a run."""

    dtype: DType
    size: Size

    @property
    def nbytes(self) -> Size:
        return self.size * self.dtype.itemsize


@dataclass(eq=False)
class Constant(Storage):
    """Elements that never change. Those with equal keys share one device buffer.

    `load` returns the flat array, perhaps in a wider type. It is a function so that a weight is
    only mapped or computed if it still has to be uploaded, and is dropped straight afterwards.
    `cost` counts the computations that it takes.
    """

    load: Callable[[], Array]
    name: Hashable = None
    cost: int = 0

    @staticmethod
    def of(array: Array, name: Hashable = None) -> Constant:
        flat = np.ascontiguousarray(array).reshape(-1)
        return Constant(flat.dtype, flat.size, lambda: flat, name)

    @property
    def key(self) -> Hashable:
        if self.name is None:
            self.name = (self.dtype, hashlib.sha256(self.load().view(np.uint8).data).digest())
        return self.name

    @cached_property
    def peak(self) -> float:
        """The largest magnitude."""
        elements = self.load()
        return float(np.maximum(elements.max(), -elements.min()))

    def pieces(self) -> Iterable[Array]:
        """Arrays that hold the elements in row-major order, for uploading."""
        return [self.load()]


@dataclass(eq=False, kw_only=True)
class Streamed(Constant):
    """A constant that is uploaded without ever being whole on the host."""

    stream: Callable[[], Iterable[Array]]

    @staticmethod
    def over(
        dtype: DType, size: int, stream: Callable[[], Iterable[Array]], name: Hashable
    ) -> Streamed:
        return Streamed(
            dtype, size, lambda: np.concatenate(list(stream()), axis=None), name, stream=stream
        )

    def pieces(self) -> Iterable[Array]:
        return self.stream()


@dataclass(eq=False)
class SizeList(Storage):
    """Elements that the host computes from the input shapes: a flat object array of `Size`."""

    items: Array


class Counter(Storage):
    """Element `i` is the integer `i`. It needs no memory."""


@dataclass(eq=False)
class IndexCheck(Storage):
    """Where a kernel reports an index outside its axis, as the int64 pair (extent, index)."""

    subject: str
