"""Saving survives crashes and other writers, and never overwrites what is not a cache."""

import errno
import io
import os
import stat
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
from filelock import FileLock

from mnnrt.tuning import file as file_module
from mnnrt.tuning.cache import TuningCache
from tests.caches import ROOT, VERSION_1, packed, record, stored

pytestmark = pytest.mark.filterwarnings("error")

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")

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
