"""Builds tuning caches, and reads them independently of the scanning reader."""

import dataclasses
import struct
import zlib
from pathlib import Path

from flatbuffers.table import Table

from mnnrt.tuning.encoding import (
    CACHE_IDENTIFIER,
    decode_record,
    encode_record,
    pack_entries,
)
from mnnrt.tuning.records import Key, Record

ROOT = Path(__file__).parents[1]

# Users hold files like this one. Never regenerate it: add another for a new format version.
VERSION_1 = bytes.fromhex(
    "080000004d4e544352ffffff040000000200000008000000a400000066ffffff040000008c00000020000000"
    "54756e23000000001400240020001c001800140010000c000800040014000000200000002400000024000000"
    "2c000000340000003c000000400000000100000000000000000000000000000007000000666c6f6174333200"
    "04000000356565640000000004000000726f77730000000003000000312e32000600000047505520c3a90000"
    "4fbbdb0d00000600080004000600000004000000bc0000002400000054756e23000000001800340030002c00"
    "2800240020001c00180014001300040018000000000000000000d03f00000000000000042000000028000000"
    "400000004800000050000000580000005c000000010000000500000036347836340000000300000000000000"
    "020000000000000000000000070000000000000007000000666c6f6174313600040000003565656400000000"
    "0400000067656d6d0000000003000000312e32000600000047505520c3a900000495b7e600000000"
)

VERSION_1_RECORDS = [
    Record(Key("GPU é", "1.2", "gemm", "5eed", "float16", (2**33, 0, 7)), "64x64", 4, 0.25),
    Record(Key("GPU é", "1.2", "rows", "5eed", "float32", ()), "", 0, 0.0),
]


def record(*problem, choice="tile", level=2, **changes):
    key = dataclasses.replace(Key("gpu", "1", "gemm", "ab", "float32", problem), **changes)
    return Record(key, choice, level, 0.5)


def packed(*records):
    return pack_entries([encode_record(record) for record in records])


def stored(data):
    """Return the records of an undamaged cache, read by its offsets as any FlatBuffer is."""
    assert data[4:8] == CACHE_IDENTIFIER
    root = Table(data, struct.unpack_from("<I", data)[0])
    found = []
    for index in range(root.VectorLen(root.Offset(4))):
        table = Table(data, root.Indirect(root.Vector(root.Offset(4)) + 4 * index))
        assert table.Vector(table.Offset(4)) % 8 == 0
        entry = table.String(table.Pos + table.Offset(4))
        assert entry == sealed(entry[:-4])
        found.append(decode_record(entry))
    assert len(found) == len(set(found))
    return set(found)


def sealed(body):
    return bytes(body) + struct.pack("<I", zlib.crc32(body))
