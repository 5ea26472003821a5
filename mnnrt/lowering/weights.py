"""Lays a matmul's constant right operand out as its kernel reads it best."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from mnnrt.core.dtypes import UINT32, Array, DType
from mnnrt.core.sizes import Size, padded, pin
from mnnrt.core.storage import Constant, Streamed
from mnnrt.core.view import View
from mnnrt.graph.quantized import Quantized, Sign
from mnnrt.graph.values import Value
from mnnrt.memory.copying import copy_elements

_ELEMENTS_PACKED_AT_ONCE = 1 << 22


@dataclass(frozen=True)
class Coded:
    """Rows of `words`, each with the codes of neighbouring columns, the first in its lowest bits.

    The operands of the `steps` enumerate as the matrix does.
    """

    words: Value
    bits: int
    signed: bool
    steps: list[tuple[Sign, Value]]

    @property
    def form(self) -> dict[str, object]:
        """What a template needs to know."""
        return {"bits": self.bits, "signed": self.signed, "signs": [sign for sign, _ in self.steps]}


def in_quads(right: Value, columns: Size) -> tuple[Value, Size]:
    """A constant as dense rows of whole vec4s; any other operand as it is. And its width."""
    storage, view = right.storage, right.view
    if not isinstance(storage, Constant) or not view.is_static or view.repeats:
        return right, columns
    if right.is_whole and pin(columns) % 4 == 0:
        return right, columns
    width = padded(pin(columns), 4)

    def stream() -> Iterator[Array]:
        if width == columns:
            return iter([view.apply(storage.load())])
        return _padded_rows(storage, view, pin(columns), width)

    return _streamed(
        storage, view, storage.dtype, (pin(view.size // columns), width), stream
    ), width


def coded(right: Value, columns: Size) -> Coded | None:
    """None unless the operand is quantized, and its view keeps its blocks of scales whole."""
    storage, view = right.storage, right.view
    if not isinstance(storage, Quantized) or not view.is_static or view.repeats:
        return None
    steps = [(sign, each) for sign, step in storage.steps if (each := _following(view, step))]
    if len(steps) < len(storage.steps):
        return None
    bits, per_byte = storage.bits, 8 // storage.bits
    width = padded(pin(columns), 4 * per_byte)

    def stream() -> Iterator[Array]:
        for rows in _padded_rows(storage.codes, view, pin(columns), width):
            codes = rows.view(np.uint8) & ((1 << bits) - 1)
            shifted = [codes[:, at::per_byte] << (at * bits) for at in range(per_byte)]
            yield np.bitwise_or.reduce(shifted).view(UINT32)

    shape = (pin(view.size // columns), width // (4 * per_byte))
    words = _streamed(storage.codes, view, UINT32, shape, stream)
    return Coded(words, bits, storage.codes.dtype.kind == "i", steps)


def _padded_rows(source: Constant, view: View, columns: int, width: int) -> Iterator[Array]:
    elements = view.apply(source.load())
    step = max(_ELEMENTS_PACKED_AT_ONCE // columns, 1) * columns
    for start in range(0, elements.size, step):
        rows = np.empty(min(step, elements.size - start), elements.dtype)
        copy_elements(rows, elements, start)
        yield np.pad(rows.reshape(-1, columns), ((0, 0), (0, width - columns)))


def _streamed(
    source: Constant,
    view: View,
    dtype: DType,
    shape: tuple[int, ...],
    stream: Callable[[], Iterator[Array]],
) -> Value:
    dense = View.dense(shape)
    name = ("packed", source.key, view, shape)
    return Value(Streamed.over(dtype, pin(dense.size), stream, name), dense)


def _following(view: View, operand: Value) -> Value | None:
    """What `view` sees of an operand that enumerates as the storage does, in that order."""
    groups, source = view.groups_through(operand.view), operand.storage
    if groups is None or not isinstance(source, Constant):
        return None
    seen = View.of([axis for group in groups for axis in group], operand.view.offset)
    if source.size == 1:
        return operand.seen_as(seen)
    shape = tuple(pin(extent) if stride else 1 for extent, stride in seen.axes)
    once = View(shape, seen.strides)
    laid = _streamed(source, once, source.dtype, shape, lambda: iter([once.apply(source.load())]))
    strides = (new if old else 0 for new, old in zip(laid.view.strides, seen.strides))
    return laid.seen_as(View(seen.shape, tuple(strides)))
