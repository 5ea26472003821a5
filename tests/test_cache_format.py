"""The cache's bytes follow the schema, and damage costs only the records that it touches."""

import dataclasses
import json
import os
import re
import shutil
import struct
import subprocess
import zlib

import pytest
from flatbuffers import number_types
from flatbuffers.table import Table
from hypothesis import given
from hypothesis import strategies as st

from mnnrt.tuning.cache import TuningCache
from mnnrt.tuning.encoding import (
    CACHE_IDENTIFIER,
    FORMAT_VERSION,
    RECORD_IDENTIFIER,
    decode_record,
    encode_record,
    find_entries,
    pack_entries,
)
from mnnrt.tuning.records import Key, Record
from tests.caches import ROOT, VERSION_1, VERSION_1_RECORDS, packed, record, sealed, stored

pytestmark = pytest.mark.filterwarnings("error")

texts = st.text(max_size=12) | st.just(RECORD_IDENTIFIER.decode() * 40)

problems = st.lists(st.integers(-(2**63), 2**63 - 1), max_size=5).map(tuple)

keys = st.builds(Key, texts, texts, texts, texts, texts, problems)

records = st.builds(Record, keys, texts, st.integers(0, 4), st.floats(allow_nan=False))


def flipped(data, bit):
    damaged = bytearray(data)
    damaged[bit // 8] ^= 1 << bit % 8
    return bytes(damaged)


def span(data, record):
    """Return the positions of a record's entry, with the length before it."""
    entry = encode_record(record)
    return range(data.index(entry) - 4, data.index(entry) + len(entry))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "tuning.cache"


@pytest.fixture
def no_fsync(monkeypatch):
    """Thousands of saves would spend their time waiting for the disk."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@given(st.lists(records, max_size=6, unique_by=lambda record: record.key))
def test_records_survive_a_round_trip(records):
    cache = TuningCache(False)
    cache.add(records)
    data = cache.to_bytes()
    assert stored(data) == set(records)
    for kind in (bytes, bytearray, memoryview):
        loaded = TuningCache(kind(data))
        assert [loaded.get(record.key) for record in records] == records
        assert loaded.to_bytes() == data


def test_version_1_opens_whole(path):
    path.write_bytes(VERSION_1)
    for cache in (TuningCache(VERSION_1), TuningCache(path)):
        cache.refresh()
        assert [cache.get(record.key) for record in VERSION_1_RECORDS] == VERSION_1_RECORDS


def test_every_truncation_loses_only_what_was_cut(path, no_fsync):
    originals = [record(1), record(2, 3), record(4, kernel="rows")]
    data = packed(*originals)
    for length in range(len(data)):
        kept = {record for record in originals if span(data, record).stop <= length}
        path.write_bytes(data[:length])
        assert stored(TuningCache(data[:length]).to_bytes()) == kept
        TuningCache(path).add([record(9)])
        assert stored(path.read_bytes()) == kept | {record(9)}


def test_every_bit_flip_loses_only_the_entry_it_touches(path, no_fsync):
    originals = [record(1), record(2, 3)]
    data = packed(*originals)
    spans = {record: span(data, record) for record in originals}
    for bit in range(8 * len(data)):
        kept = {record for record in originals if bit // 8 not in spans[record]}
        path.write_bytes(flipped(data, bit))
        TuningCache(path).add([record(9)])
        assert stored(path.read_bytes()) == kept | {record(9)}, bit


def test_any_cache_may_be_cut_inside_its_header():
    for data in (packed(), packed(record()), packed(record(1), record(2, choice="longer"))):
        assert all(stored(TuningCache(data[:cut]).to_bytes()) == set() for cut in range(9))


def test_malformed_entries_with_sound_checksums_are_carried_over():
    body = encode_record(record(1, 2))[:-4]
    bodies = [flipped(body, bit) for bit in range(8 * len(body)) if not 32 <= bit < 64]
    for entry in map(sealed, bodies + [body[:length] for length in range(8, len(body))]):
        assert list(find_entries(TuningCache(pack_entries([entry])).to_bytes())) == [entry]
        decoded = decode_record(entry)
        assert decoded is None or 0 <= decoded.level <= 4


def test_overlapping_entries_cost_linear_work(monkeypatch):
    decoys = (struct.pack("<II", 30_000, 0) + RECORD_IDENTIFIER) * 5000
    data = packed(record(1)) + decoys + packed(record(2))
    lengths, crc32 = [], zlib.crc32
    monkeypatch.setattr(zlib, "crc32", lambda part: lengths.append(len(part)) or crc32(part))
    assert [decode_record(entry) for entry in find_entries(data)] == [record(1), record(2)]
    assert sum(lengths) <= 10 * len(data)


def test_entries_of_other_versions_and_devices_are_saved_byte_for_byte(path):
    body = bytearray(encode_record(record(1, level=4))[:-4])
    table = Table(body, struct.unpack_from("<I", body)[0])
    struct.pack_into("<I", body, table.Pos + table.Offset(4), FORMAT_VERSION + 1)
    extended = sealed(encode_record(record(1, adapter="other"))[:-4] + b"new data")
    path.write_bytes(pack_entries([sealed(body), extended]))
    cache = TuningCache(path)
    cache.refresh()
    assert cache.get(record(1).key) is None
    for size in (1, 2):
        cache.add([record(size)])
    expected = [sealed(body), extended, encode_record(record(1)), encode_record(record(2))]
    assert sorted(find_entries(path.read_bytes())) == sorted(expected)


def fields(record):
    flat = dataclasses.asdict(record)
    return {"format_version": FORMAT_VERSION, **flat.pop("key"), **flat}


def test_the_schema_text_agrees_with_the_encoder():
    schema = (ROOT / "cache_schema" / "record.fbs").read_text()
    container = (ROOT / "cache_schema" / "cache.fbs").read_text()
    assert f'file_identifier "{RECORD_IDENTIFIER.decode()}";' in schema
    assert f'file_identifier "{CACHE_IDENTIFIER.decode()}";' in container
    field = re.compile(r"^  (\w+): ([\w\[\]]+)", re.MULTILINE)
    assert field.findall(container) == [("data", "[ubyte]"), ("entries", "[Entry]")]
    entry = encode_record(VERSION_1_RECORDS[0])
    table = Table(entry, struct.unpack_from("<I", entry)[0])
    readers = {
        "uint": lambda at: table.Get(number_types.Uint32Flags, table.Pos + at),
        "ubyte": lambda at: table.Get(number_types.Uint8Flags, table.Pos + at),
        "double": lambda at: table.Get(number_types.Float64Flags, table.Pos + at),
        "string": lambda at: table.String(table.Pos + at).decode(),
        "[long]": lambda at: tuple(table.GetVectorAsNumpy(number_types.Int64Flags, at)),
    }
    found = {
        name: readers[kind](table.Offset(4 + 2 * slot))
        for slot, (name, kind) in enumerate(field.findall(schema))
    }
    assert found == fields(VERSION_1_RECORDS[0])


@pytest.mark.skipif(shutil.which("flatc") is None, reason="needs flatc")
def test_flatc_reads_a_cache(path):
    path.write_bytes(packed(*VERSION_1_RECORDS))
    options = ["--json", "--strict-json", "--defaults-json", "-o", path.parent]
    subprocess.run(["flatc", *options, ROOT / "cache_schema" / "cache.fbs", "--", path], check=True)
    expected = {"entries": [{"data": fields(record)} for record in VERSION_1_RECORDS]}
    assert json.loads(path.with_suffix(".json").read_text()) == json.loads(json.dumps(expected))
