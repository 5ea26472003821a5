"""The flat runs of elements that views look at, before any of them has a buffer."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Hashable
from dataclasses import dataclass

import numpy as np

from mnnrt.core.dtypes import Array, DType, held_as
from mnnrt.core.sizes import Size


@dataclass(eq=False)
class Storage:
    """Elements that live in scratch memory during a run."""

    dtype: DType
    size: Size

    @property
    def nbytes(self) -> Size:
        return self.size * held_as(self.dtype).itemsize


@dataclass(eq=False)
class Constant(Storage):
    """Elements that never change. Those with equal keys share one device buffer.

    `load` returns the flat array. It is a function so that a repacked weight is only computed if
    it still has to be uploaded, and is dropped straight afterwards.
    """

    load: Callable[[], Array]
    name: Hashable = None

    @staticmethod
    def of(array: Array, name: Hashable = None) -> Constant:
        flat = np.ascontiguousarray(array).reshape(-1)
        return Constant(flat.dtype, flat.size, lambda: flat, name)

    @property
    def key(self) -> Hashable:
        if self.name is None:
            self.name = (self.dtype, hashlib.sha256(self.load().view(np.uint8).data).digest())
        return self.name


@dataclass(eq=False)
class SizeList(Storage):
    """Elements that the host computes from the input shapes: a flat object array of `Size`."""

    items: Array


class Counter(Storage):
    """Element `i` is the int64 `i`. It needs no memory."""


@dataclass(eq=False)
class IndexCheck(Storage):
    """Where a kernel reports an index outside its axis, as the int64 pair (extent, index)."""

    subject: str
