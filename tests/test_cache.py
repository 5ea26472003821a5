"""The tuning cache keeps every sound record through damage, crashes and other writers."""

import dataclasses
import errno
import io
import json
import os
import re
import shutil
import stat
import struct
import subprocess
import sys
import tarfile
import zlib
from pathlib import Path

import pytest
from filelock import FileLock
from flatbuffers import number_types
from flatbuffers.table import Table
from hypothesis import given
from hypothesis import strategies as st

from mnnrt.core.errors import InputError
from mnnrt.tuning import cache as cache_module
from mnnrt.tuning import file as file_module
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

pytestmark = pytest.mark.filterwarnings("error")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")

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

# Writers are separate programs. Each reports when it is ready and then waits for a line.
WRITER = """
import os, sys
from mnnrt.tuning.cache import TuningCache
from mnnrt.tuning.records import Key, Record

def wait(*_):
    print("ready", flush=True)
    sys.stdin.readline()

path, number, stop_at = sys.argv[1], int(sys.argv[2]), sys.argv[3]
cache = TuningCache(path)
cache.refresh()
if stop_at:
    setattr(os, stop_at, wait)
else:
    wait()
for step in range(10):
    key = Key("gpu", "1", "gemm", "ab", "float32", (number, step))
    shared = Key("gpu", "1", "gemm", "ab", "float32", (step,))
    cache.add([Record(key, "tile", 2, 0.5), Record(shared, "tile", number % 5, 0.5)])
"""

texts = st.text(max_size=12) | st.just(RECORD_IDENTIFIER.decode() * 40)
problems = st.lists(st.integers(-(2**63), 2**63 - 1), max_size=5).map(tuple)
keys = st.builds(Key, texts, texts, texts, texts, texts, problems)
records = st.builds(Record, keys, texts, st.integers(0, 4), st.floats(allow_nan=False))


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


def flipped(data, bit):
    damaged = bytearray(data)
    damaged[bit // 8] ^= 1 << bit % 8
    return bytes(damaged)


def span(data, record):
    """Return the positions of a record's entry, with the length before it."""
    entry = encode_record(record)
    return range(data.index(entry) - 4, data.index(entry) + len(entry))


def start_writer(path, number, stop_at=""):
    command = [sys.executable, "-W", "error", "-c", WRITER, path, str(number), stop_at]
    return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def assert_goes_on_in_memory(path, cause):
    cache = TuningCache(path)
    with pytest.warns(UserWarning, match=cause) as caught:
        for size in (1, 2):
            cache.refresh()
            cache.add([record(size)])
        assert stored(cache.to_bytes()) >= {record(1), record(2)}
    assert [str(path) in str(warning.message) for warning in caught] == [True]
    return cache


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


def test_nothing_is_created_until_there_is_a_record(tmp_path, monkeypatch):
    path = tmp_path / "new" / "folder" / "cache"
    monkeypatch.setattr(cache_module, "default_path", lambda: path)
    cache = TuningCache(True)
    cache.refresh()
    cache.add([])
    assert stored(cache.to_bytes()) == set()
    assert list(tmp_path.iterdir()) == []
    cache.add([record(1)])
    assert stored(path.read_bytes()) == {record(1)}


def test_paths_are_settled_at_the_start(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    caches = {"at_home": TuningCache("~/at_home"), "relative": TuningCache("relative")}
    monkeypatch.chdir(tmp_path.parent)
    for name, cache in caches.items():
        cache.add([record(1)])
        assert stored((tmp_path / name).read_bytes()) == {record(1)}


@pytest.mark.parametrize("source", [None, 1, 2.5, ["cache"], "a\0b"])
def test_other_sources_are_refused(source):
    with pytest.raises(InputError, match="tuning cache"):
        TuningCache(source)


def test_refresh_reads_only_a_changed_file(path, monkeypatch):
    reader, writer = TuningCache(path), TuningCache(path)
    for size in (1, 2):
        writer.add([record(size)])
        assert reader.get(record(size).key) is None
        reader.refresh()
        assert reader.get(record(size).key) == record(size)
    monkeypatch.setattr(file_module, "_read", lambda path: pytest.fail("read an unchanged file"))
    reader.refresh()
    writer.refresh()


@pytest.mark.parametrize("informed", [False, True])
@pytest.mark.parametrize(("level", "winner"), [(1, "old"), (2, "new"), (3, "new")])
def test_the_higher_level_wins_and_then_the_newer(path, informed, level, winner):
    first, second = TuningCache(path), TuningCache(path)
    first.add([record(1, choice="old", level=2)])
    if informed:
        second.refresh()
    second.add([record(1, choice="new", level=level)])
    first.add([record(2)])  # Its own record is saved already, so it yields on a tie.
    for cache in (first, second, TuningCache(path.read_bytes())):
        assert cache.get(record(1).key).choice == winner


def test_near_gives_similar_problems_nearest_first():
    close = [record(100, 100, 0), record(100, 90, 0), record(120, 120, 0), record(150, 100, 0)]
    far = [record(151, 100, 0), record(130, 77, 0), record(100, 100, 1), record(0, 100, 0)]
    far += [record(100, 100), record(-100, -100, 0)]
    names = ("adapter", "driver", "kernel", "source", "dtype")
    far += [record(100, 100, 0, **{name: "other"}) for name in names]
    cache = TuningCache(packed(*far, *reversed(close)))
    assert cache.near(close[0].key) == close
    assert cache.near(record(160, 160, 0).key) == []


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


def tar_of_a_cache():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        member = tarfile.TarInfo("tuning.cache")
        member.size = len(VERSION_1)
        archive.addfile(member, io.BytesIO(VERSION_1))
    return buffer.getvalue()


FOREIGN = {
    "onnx": b"\x08\x0a\x12\x07pytorch\x1a\x052.9.0",
    "tar": tar_of_a_cache(),
    "short": b"0\n",
    "zeros": bytes(64),
    "similar identifier": VERSION_1[:4] + b"MNTX" + bytes(64),
    "other identifier": VERSION_1[:4] + b"MNXX" + VERSION_1[8:],
}


@pytest.mark.parametrize("name", FOREIGN)
def test_foreign_contents_are_left_alone(path, name):
    path.write_bytes(FOREIGN[name])
    cache = assert_goes_on_in_memory(path, "something other than a tuning cache")
    assert stored(cache.to_bytes()) == {record(1), record(2)}
    assert path.read_bytes() == FOREIGN[name]
    assert list(path.parent.iterdir()) == [path]
    with pytest.warns(UserWarning, match="something else") as caught:
        assert stored(TuningCache(FOREIGN[name]).to_bytes()) == set()
    assert len(caught) == 1


def test_a_foreign_file_is_not_read_past_its_header(path, monkeypatch):
    path.write_bytes(FOREIGN["tar"])
    positions = []

    class Watched(io.FileIO):
        def __exit__(self, *details):
            positions.append(self.tell())
            self.close()

    monkeypatch.setattr(Path, "open", lambda path, *_, **__: Watched(path))
    assert_goes_on_in_memory(path, "something other")
    assert set(positions) == {8}


@pytest.mark.parametrize("kind", ["mkdir", pytest.param("mkfifo", marks=posix_only)])
def test_folders_and_pipes_are_left_alone(path, kind):
    getattr(os, kind)(path)
    before = path.stat()
    assert_goes_on_in_memory(path, "not a regular file")
    assert os.path.samestat(path.stat(), before)
    assert list(path.parent.rglob("*")) == [path]


def test_a_file_that_turns_foreign_is_left_alone(path):
    cache = TuningCache(path)
    cache.add([record(1)])
    path.write_bytes(FOREIGN["onnx"])
    with pytest.warns(UserWarning, match="something other"):
        cache.add([record(2)])
    assert path.read_bytes() == FOREIGN["onnx"]


@pytest.mark.parametrize("what", ["file", pytest.param("folder", marks=posix_only)])
def test_read_only_caches_are_read_and_saved_once_they_allow_it(path, what):
    path.write_bytes(packed(record(7)))
    protected = path if what == "file" else path.parent
    protected.chmod(0o555)
    assert stored(TuningCache(path).to_bytes()) == {record(7)}
    cache = assert_goes_on_in_memory(path, "read-only")
    assert path.read_bytes() == packed(record(7))
    assert list(path.parent.iterdir()) == [path]
    protected.chmod(0o755)
    cache.add([])
    assert stored(path.read_bytes()) == {record(1), record(2), record(7)}


def test_a_full_disk_leaves_the_old_file(path, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left")

    path.write_bytes(packed(record(7)))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        cache = assert_goes_on_in_memory(path, "No space left")
    assert path.read_bytes() == packed(record(7))
    assert list(path.parent.glob("*temporary")) == []
    cache.add([record(3)])
    assert stored(path.read_bytes()) == {record(size) for size in (1, 2, 3, 7)}


def test_a_lock_that_is_not_released_delays_the_save(path, monkeypatch):
    monkeypatch.setattr(file_module, "LOCK_SECONDS", 0.05)
    with FileLock(f"{path}.mnnrt-lock"):
        cache = assert_goes_on_in_memory(path, "lock")
    assert not path.exists()
    cache.add([record(3)])
    assert stored(path.read_bytes()) == {record(1), record(2), record(3)}


@posix_only
def test_saving_keeps_links_and_modes(path):
    link = path.with_name("link")
    link.symlink_to(path.name)
    TuningCache(link).add([record(1)])
    path.chmod(0o640)
    TuningCache(link).add([record(2)])
    assert link.is_symlink()
    assert stat.S_IMODE(path.stat().st_mode) == 0o640
    assert stored(path.read_bytes()) == {record(1), record(2)}


def test_eight_writers_lose_nothing(path):
    writers = [start_writer(path, number) for number in range(8)]
    assert [writer.stdout.readline().strip() for writer in writers] == [b"ready"] * 8
    for writer in writers:
        writer.stdin.close()
    for writer in writers:
        with writer:
            assert writer.wait(timeout=60) == 0
    expected = {record(number, step) for number in range(8) for step in range(10)}
    assert stored(path.read_bytes()) == expected | {record(step, level=4) for step in range(10)}


def test_killed_writers_leave_the_old_file_whole(path):
    path.write_bytes(packed(record(70)))
    for stop_at in ("fsync", "replace"):
        with start_writer(path, 0, stop_at) as writer:
            assert writer.stdout.readline().strip() == b"ready"
            writer.kill()
        assert path.read_bytes() == packed(record(70))
        assert len(list(path.parent.glob("*temporary"))) == 1
    TuningCache(path).add([record(80)])
    assert stored(path.read_bytes()) == {record(70), record(80)}
    assert {file.name for file in path.parent.iterdir()} <= {path.name, f"{path.name}.mnnrt-lock"}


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
