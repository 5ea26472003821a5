"""Where the tuning cache looks for records, and which ones it gives."""

import pytest

from mnnrt.core.errors import InputError
from mnnrt.tuning import cache as cache_module
from mnnrt.tuning import file as file_module
from mnnrt.tuning.cache import TuningCache
from tests.caches import packed, record, stored

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "tuning.cache"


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
