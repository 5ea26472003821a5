"""Turns records into entries and entries into a cache, as cache_schema/*.fbs lays them out.

An entry is a FlatBuffer of one record, followed by its CRC-32. Reading follows none of the file's
own offsets, where one bad bit could lose every entry: it looks for the records' identifier.
"""

import struct
import zlib
from collections.abc import Iterator, Sequence

from flatbuffers import Builder, number_types
from flatbuffers.table import Table

from mnnrt.tuning.records import Key, Record

FORMAT_VERSION = 1
CACHE_IDENTIFIER = b"MNTC"
RECORD_IDENTIFIER = b"Tun#"
HEADER_BYTES = 8  # Of any FlatBuffer: the offset of its root, then its identifier.

_WORD = struct.Struct("<I")
_RECORD_FIELDS = 10
# The root follows the header, after any padding and its vtable.
_HEADERS = [_WORD.pack(root) + CACHE_IDENTIFIER for root in (8, 12, 16, 20)]


def encode_record(record: Record) -> bytes:
    """Return the entry for `record`."""
    key = record.key
    builder = Builder()
    texts = (key.adapter, key.driver, key.kernel, key.source, key.dtype)
    offsets = [builder.CreateString(text) for text in texts]
    builder.StartVector(8, len(key.problem), 8)
    for size in reversed(key.problem):
        builder.PrependInt64(size)
    offsets += [builder.EndVector(), builder.CreateString(record.choice)]
    builder.StartObject(_RECORD_FIELDS)
    builder.PrependUint32Slot(0, FORMAT_VERSION, 0)
    for slot, offset in enumerate(offsets, start=1):
        builder.PrependUOffsetTRelativeSlot(slot, offset, 0)
    builder.PrependUint8Slot(8, record.level, 0)
    builder.PrependFloat64Slot(9, record.seconds, 0.0)
    builder.Finish(builder.EndObject(), RECORD_IDENTIFIER)
    body = bytes(builder.Output())
    return body + _WORD.pack(zlib.crc32(body))


def decode_record(entry: bytes) -> Record | None:
    """Return the record in a sound entry, or None if it is not one that this release can read."""
    body = entry[: -_WORD.size]
    try:
        table = Table(body, _WORD.unpack_from(body)[0])
        version, *names, problem, choice, level, seconds = _field_offsets(table)
        if (
            not version
            or table.Get(number_types.Uint32Flags, table.Pos + version) != FORMAT_VERSION
        ):
            return None
        if not (all(names) and problem and choice):
            return None
        adapter, driver, kernel, source, dtype = (_text(table, name) for name in names)
        sizes = struct.unpack_from(f"<{table.VectorLen(problem)}q", body, table.Vector(problem))
        return Record(
            Key(adapter, driver, kernel, source, dtype, sizes),
            _text(table, choice),
            table.Get(number_types.Uint8Flags, table.Pos + level) if level else 0,
            table.Get(number_types.Float64Flags, table.Pos + seconds) if seconds else 0.0,
        )
    except (struct.error, TypeError, ValueError):  # flatbuffers raises TypeError for bad offsets.
        return None


def pack_entries(entries: Sequence[bytes]) -> bytes:
    """Return a cache that holds `entries`."""
    builder = Builder()
    tables = []
    for entry in reversed(entries):
        builder.Prep(8, len(entry))  # A record has fields of 8 bytes.
        tables.append(_wrap(builder, builder.CreateByteVector(entry)))
    builder.StartVector(_WORD.size, len(tables), _WORD.size)
    for table in tables:
        builder.PrependUOffsetTRelative(table)
    builder.Finish(_wrap(builder, builder.EndVector()), CACHE_IDENTIFIER)
    return bytes(builder.Output())


def find_entries(data: bytes) -> Iterator[bytes]:
    """Yield every entry of `data` whose length and checksum hold, in linear time."""
    view = memoryview(data)
    # An entry that spans another identifier has a damaged length, or the same four bytes in its
    # fields. Checking all such entries could take quadratic time, so they share an allowance.
    allowance = 8 * len(data)
    found = data.find(RECORD_IDENTIFIER, HEADER_BYTES)
    while found >= 0:
        start = found - _WORD.size
        (length,) = _WORD.unpack_from(data, start - _WORD.size)
        end = start + length
        found = data.find(RECORD_IDENTIFIER, found + 1)
        if length < HEADER_BYTES + _WORD.size or end > len(data):
            continue
        if 0 <= found < end:
            if length > allowance:
                continue
            allowance -= length
        checksum = end - _WORD.size
        if zlib.crc32(view[start:checksum]) == _WORD.unpack_from(data, checksum)[0]:
            yield data[start:end]
            found = data.find(RECORD_IDENTIFIER, end)


def may_be_cache(header: bytes) -> bool:
    """Whether something that starts with `header` is worth reading to its end."""
    if len(header) < HEADER_BYTES:
        return any(whole.startswith(header) for whole in _HEADERS)
    return _damaged_identifier_bytes(header) <= 1


def is_cache(data: bytes) -> bool:
    """Whether `data` is a cache, however damaged, and so may be overwritten."""
    if not may_be_cache(data):
        return False
    return _damaged_identifier_bytes(data) == 0 or any(find_entries(data))


def _damaged_identifier_bytes(data: bytes) -> int:
    return sum(a != b for a, b in zip(data[_WORD.size : HEADER_BYTES], CACHE_IDENTIFIER))


def _wrap(builder: Builder, vector: int) -> int:
    """Write a table whose only field is `vector`."""
    builder.StartObject(1)
    builder.PrependUOffsetTRelativeSlot(0, vector, 0)
    return int(builder.EndObject())


def _field_offsets(table: Table) -> tuple[int, ...]:
    """Return the offset of each field, or 0. `Table.Offset` on each would double the load time."""
    vtable = table.Pos - table.Get(number_types.SOffsetTFlags, table.Pos)
    count = min(table.Get(number_types.VOffsetTFlags, vtable) // 2 - 2, _RECORD_FIELDS)
    offsets = struct.unpack_from(f"<{count}H", table.Bytes, vtable + 4)
    return offsets + (0,) * (_RECORD_FIELDS - count)


def _text(table: Table, offset: int) -> str:
    return str(table.String(table.Pos + offset), "utf-8")
