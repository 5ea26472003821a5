"""Remembers the winners of searches, in memory and in a file that processes share."""

import os
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import platformdirs

from mnnrt.core.errors import InputError
from mnnrt.tuning.encoding import (
    decode_record,
    encode_record,
    find_entries,
    is_cache,
    pack_entries,
)
from mnnrt.tuning.file import CacheFile
from mnnrt.tuning.records import Key, Record

NEAR_RATIO = 1.5

# What the keys that `near` compares have in common.
type _Family = tuple[str, str, str, str, str, int]


class _Held(NamedTuple):
    record: Record
    entry: bytes  # Saved as it was read, so that fields added by a later release survive.


def default_path() -> Path:
    """Return the cache file in the user's cache folder."""
    return platformdirs.user_cache_path("mnnrt", appauthor=False) / "tuning.cache"


class TuningCache:
    """The best record known for each key. The caller serialises calls.

    Trouble with the file raises nothing: the cache warns once, and goes on in memory.

    Args:
        source: True for the file at `default_path()`, or the path of another file. False for no
            file, or the result of `to_bytes` for no file and those records.
    """

    def __init__(
        self, source: bool | str | os.PathLike[str] | bytes | bytearray | memoryview
    ) -> None:
        self._file: CacheFile | None = None
        self._families: dict[_Family, dict[tuple[int, ...], _Held]] = {}
        self._unsaved: set[Key] = set()
        # Spares decoding every entry again at each save. None marks one to carry over unread.
        self._decoded: dict[bytes, Record | None] = {}
        self._warned = False
        if isinstance(source, bool):
            self._file = CacheFile(_absolute(default_path())) if source else None
        elif isinstance(source, str | os.PathLike):
            self._file = CacheFile(_absolute(source))
        elif not isinstance(source, bytes | bytearray | memoryview):
            kind = type(source).__name__
            raise InputError(f"a tuning cache is True, False, a path or bytes, not {kind}")
        elif is_cache(data := bytes(source)):
            self._take_in(data)
        else:
            self._warn("ignoring the bytes given as a tuning cache: they hold something else")

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def refresh(self) -> None:
        """Take in what the file holds now. This costs one `stat` if it has not changed."""
        if self._file is None:
            return
        try:
            data = self._file.read_if_changed()
        except OSError as error:
            self._warn(f"cannot read {self._file.path}, so tuning results stay in memory: {error}")
            return
        if data is not None:
            self._take_in(data)

    def get(self, key: Key) -> Record | None:
        held = self._families.get(_family(key), {}).get(key.problem)
        return None if held is None else held.record

    def near(self, key: Key) -> list[Record]:
        """Return the records for problems within `NEAR_RATIO` of this one, the nearest first."""
        family = self._families.get(_family(key), {})
        ratios = ((_ratio(problem, key.problem), problem) for problem in family)
        nearest = sorted(pair for pair in ratios if pair[0] <= NEAR_RATIO)
        return [family[problem].record for _, problem in nearest]

    def add(self, records: Iterable[Record]) -> None:
        """Remember `records`, and save them along with any that could not be saved before."""
        for record in records:
            held = self.get(record.key)
            if held is None or record.level >= held.level:
                entry = encode_record(record)
                self._hold(record, entry)
                self._decoded[entry] = record
                self._unsaved.add(record.key)
        if self._file is None or not self._unsaved:
            return
        try:
            self._file.update(self._merge)
        except OSError as error:
            self._warn(f"cannot save {self._file.path}, so tuning results stay in memory: {error}")
        else:
            self._unsaved.clear()

    def to_bytes(self) -> bytes:
        """Return everything known, including what the file holds now, as a cache."""
        self.refresh()
        return self._pack()

    def _take_in(self, data: bytes) -> None:
        previous, self._decoded = self._decoded, {}
        for entry in find_entries(data):
            record = previous[entry] if entry in previous else decode_record(entry)
            self._decoded[entry] = record
            if record is None:
                continue
            held = self.get(record.key)
            if held is None or record.level > held.level:
                self._hold(record, entry)
                self._unsaved.discard(record.key)
            elif record.level == held.level and record.key not in self._unsaved:
                self._hold(record, entry)

    def _hold(self, record: Record, entry: bytes) -> None:
        family = self._families.setdefault(_family(record.key), {})
        family[record.key.problem] = _Held(record, entry)

    def _merge(self, data: bytes) -> bytes:
        self._take_in(data)
        return self._pack()

    def _pack(self) -> bytes:
        entries = [held.entry for family in self._families.values() for held in family.values()]
        entries += [entry for entry, record in self._decoded.items() if record is None]
        return pack_entries(sorted(entries))  # The same records always give the same bytes.

    def _warn(self, message: str) -> None:
        if not self._warned:
            self._warned = True
            warnings.warn(message, stacklevel=3)


def _absolute(source: str | os.PathLike[str]) -> Path:
    name = os.fsdecode(source)
    if "\0" in name:
        raise InputError(f"the tuning cache's path {name!r} has a null character")
    try:
        return Path(name).expanduser().absolute()
    except RuntimeError as error:
        raise InputError(f"the tuning cache's path {name!r} names no known home") from error


def _family(key: Key) -> _Family:
    return key.adapter, key.driver, key.kernel, key.source, key.dtype, len(key.problem)


def _ratio(first: tuple[int, ...], second: tuple[int, ...]) -> float:
    """Return the product of the larger sizes over that of the smaller, or infinity if far."""
    larger = smaller = 1  # Whole numbers, so that rounding cannot push 1.5 over the limit.
    for a, b in zip(first, second):
        if a != b:
            larger *= max(a, b)
            smaller *= min(a, b)
            if smaller <= 0 or larger / smaller > NEAR_RATIO:
                return float("inf")
    return larger / smaller
