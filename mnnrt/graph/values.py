"""The primitive graph: values are views of storage, and nodes write storage."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from mnnrt.core.dtypes import DType
from mnnrt.core.sizes import Shape, Size, is_static
from mnnrt.core.storage import Constant, SizeList, Storage
from mnnrt.core.view import View
from mnnrt.graph.primitives import Primitive


@dataclass(frozen=True)
class Value:
    storage: Storage
    view: View

    @staticmethod
    def empty(dtype: DType, shape: Iterable[Size], order: Iterable[int] | None = None) -> Value:
        """A value for nodes to write, with its axes in memory in `order`."""
        view = View.dense(tuple(shape), None if order is None else tuple(order))
        return Value(Computed(dtype, view.size), view)

    @staticmethod
    def flat(storage: Storage) -> Value:
        return Value(storage, View.dense((storage.size,)))

    @staticmethod
    def of(items: Any, dtype: DType | None = None) -> Value:
        """A value that the host knows: an array, or nested lists of numbers and sizes."""
        array = np.asarray(items)
        if array.dtype == object and dtype is not None and not is_static(*array.flat):
            return Value(SizeList(dtype, array.size, array.flatten()), View.dense(array.shape))
        return Value(Constant.of(np.asarray(array, dtype)), View.dense(array.shape))

    @property
    def dtype(self) -> DType:
        return self.storage.dtype

    @property
    def shape(self) -> Shape:
        return self.view.shape

    @property
    def rank(self) -> int:
        return len(self.view.shape)

    @property
    def size(self) -> Size:
        return self.view.size

    @property
    def is_whole(self) -> bool:
        """Whether the view enumerates all of the storage, in the storage's own order."""
        return self.view.offset == 0 and self.view.is_contiguous and self.size == self.storage.size

    def seen_as(self, view: View) -> Value:
        return Value(self.storage, view)

    def as_moved(self) -> Value:
        """The same elements, wherever the passes have put them."""
        if not (isinstance(self.storage, Computed) and self.storage.moved_to):
            return self
        whole, offset = self.storage.moved_to
        return whole.seen_as(replace(self.view, offset=self.view.offset + offset))

    def permute(self, order: Iterable[int]) -> Value:
        return self.seen_as(self.view.permute(tuple(order)))


@dataclass(eq=False)
class Node:
    """Writes `output`, and perhaps `sides`. `labels` name the model's nodes that it stands for."""

    primitive: Primitive
    inputs: tuple[Value, ...]
    output: Value
    labels: tuple[str, ...] = ()
    sides: tuple[Value, ...] = ()
    serial: int = field(default_factory=itertools.count().__next__)


@dataclass(eq=False)
class Computed(Storage):
    """Storage that nodes write: one node, or several that each fill a part.

    If a pass has made it part of a larger one, `moved_to` has that and the offset.
    """

    writers: list[Node] = field(default_factory=list)
    moved_to: tuple[Value, Size] | None = None


class Fed(Storage):
    """An input of the model."""


def writers(storage: Storage) -> list[Node]:
    return storage.writers if isinstance(storage, Computed) else []


def nodes_behind(values: Iterable[Value], stop: Callable[[Node], bool] | None = None) -> list[Node]:
    """The nodes that `values` depend on, in an order in which they can run."""
    found: set[Node] = set()
    pending = list(values)
    while pending:
        for node in writers(pending.pop().storage):
            if node not in found and not (stop and stop(node)):
                found.add(node)
                pending += node.inputs
    return sorted(found, key=lambda node: node.serial)
