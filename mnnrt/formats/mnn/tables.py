"""Reads the tables of a FlatBuffer that may be damaged. Any fault is a ValueError."""

import functools
import struct
from typing import Any, NamedTuple

import numpy as np
from flatbuffers import number_types
from flatbuffers.table import Table as RawTable

from mnnrt.formats.mnn.schema import PARAMETERS, TABLES

_OFFSET_BYTES = 4
# Offsets may share a target, so a small file could stand for a huge graph. A sound file has each
# of its bytes read about once.
_MAX_READS_OF_A_BYTE = 8


class _Field(NamedTuple):
    slot: int
    type: str
    default: str


class Buffer:
    def __init__(self, data: bytes) -> None:
        self._raw = RawTable(data, 0)
        self._allowance = _MAX_READS_OF_A_BYTE * len(data)

    def root(self, kind: str) -> "Table":
        return Table(kind, self, self.follow(0))

    def follow(self, position: int) -> int:
        return position + self._number(number_types.Uint32Flags, position)

    def field(self, table: int, slot: int) -> int | None:
        try:
            offset: int = RawTable(self._raw.Bytes, table).Offset(4 + 2 * slot)
        except (struct.error, TypeError) as error:  # It has TypeError for a negative position.
            raise ValueError("a table lies outside the file") from error
        return table + offset if offset else None

    def vector(self, position: int, element: str) -> np.ndarray[Any, Any]:
        """The vector that the offset at `position` leads to. It is a view of the file's bytes."""
        start = self.follow(position)
        count = self._number(number_types.Uint32Flags, start)
        items = self.array(start + _OFFSET_BYTES, element, count)
        self._allowance -= items.nbytes
        if self._allowance < 0:
            raise ValueError("its vectors overlap")
        return items

    def array(self, start: int, element: str, count: int) -> np.ndarray[Any, Any]:
        dtype = np.dtype(f"<{element}")
        self._check(start, count * dtype.itemsize)
        return np.frombuffer(self._raw.Bytes, dtype, count, start)

    def _number(self, flags: Any, position: int) -> int:
        self._check(position, flags.bytewidth)
        return int(self._raw.Get(flags, position))

    def _check(self, start: int, nbytes: int) -> None:
        if start + nbytes > len(self._raw.Bytes):
            raise ValueError("a field lies beyond the end of the file")


class Table:
    """Its attributes are the schema's fields. An absent table is false, and has the defaults.

    A vector of 32-bit integers is a list, and one of other numbers an array.
    """

    def __init__(self, kind: str, buffer: Buffer, position: int | None) -> None:
        self._kind, self._buffer, self._position = kind, buffer, position

    def __bool__(self) -> bool:
        return self._position is not None

    def __getattr__(self, name: str) -> Any:
        field = _fields(self._kind)[name]
        place = None if self._position is None else self._buffer.field(self._position, field.slot)
        self.__dict__[name] = value = self._read(field.type, place, field.default)
        return value

    def parameters_as(self, kind: str) -> "Table":
        """An operator's parameters, which are absent unless they are of this kind."""
        position = self.parameters if PARAMETERS.get(self.tag) == kind else None
        return Table(kind, self._buffer, position)

    def _read(self, type: str, place: int | None, default: str = "") -> Any:
        buffer = self._buffer
        if type.startswith("["):
            return self._read_vector(type[1:-1], place)
        if type == "string":
            return self._read_vector("u1", place).tobytes().decode(errors="replace")
        if type[0].isupper():
            target = None if place is None else buffer.follow(place)
            return target if type == "Union" else Table(type, buffer, target)
        if place is None:
            return np.dtype(type).type(float(default or 0)).item()
        return buffer.array(place, type, 1).item()

    def _read_vector(self, element: str, place: int | None) -> Any:
        if element == "string" or element[0].isupper():
            if place is None:
                return []
            start = self._buffer.follow(place) + _OFFSET_BYTES
            count = len(self._buffer.vector(place, "u4"))
            return [self._read(element, start + _OFFSET_BYTES * index) for index in range(count)]
        items = np.empty(0, element) if place is None else self._buffer.vector(place, element)
        return items.tolist() if element == "i4" else items


@functools.cache
def _fields(kind: str) -> dict[str, _Field]:
    fields = {}
    for slot, word in enumerate(TABLES[kind].split()):
        name, _, rest = word.partition(":")
        type, _, default = rest.partition("=")
        fields[name] = _Field(slot, type, default)
    return fields
