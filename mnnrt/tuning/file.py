"""Reads and replaces a cache file that other processes share. Every failure is an `OSError`."""

import os
import stat
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock, Timeout

from mnnrt.tuning.encoding import HEADER_BYTES, is_cache, may_be_cache

LOCK_SECONDS = 5.0
# A holder that has hung must not cost the full wait at every save.
LOCK_RETRY_SECONDS = 0.1


class CacheFile:
    """A path that holds a cache, or will, or must be left alone."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp: tuple[int, ...] | None = None
        self._lock_seconds = LOCK_SECONDS

    def read_if_changed(self) -> bytes | None:
        """Return the contents, or None if they were the last to be read or written."""
        # Stamping first means that a change during the read is seen the next time.
        previous, self._stamp = self._stamp, _stamp(self.path)
        return None if self._stamp == previous else _read(self.path)

    def update(self, merge: Callable[[bytes], bytes]) -> None:
        """Replace the contents with `merge(contents)`, atomically and with no writer between."""
        # Replacing a link would part it from its target, and every name has to share one lock.
        target = Path(os.path.realpath(self.path))
        _read_for_writing(target)  # Refuse before making a lock file.
        target.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(_sibling(target, "lock"))
        try:
            with lock.acquire(self._lock_seconds, poll_interval=0.005):
                self._lock_seconds = LOCK_SECONDS
                _replace(target, merge(_read_for_writing(target)))
                self._stamp = _stamp(target)
        except Timeout:
            self._lock_seconds = LOCK_RETRY_SECONDS
            raise


def _status(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except FileNotFoundError:
        return None


def _stamp(path: Path) -> tuple[int, ...] | None:
    status = _status(path)
    if status is None:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _read(path: Path) -> bytes:
    status = _status(path)
    if status is None:
        return b""
    if not stat.S_ISREG(status.st_mode):  # Even opening a pipe or a device can block.
        raise OSError("it is not a regular file")
    with path.open("rb", buffering=0) as file:
        data = file.read(HEADER_BYTES)
        if may_be_cache(data):
            data += file.readall()
    if not is_cache(data):
        raise OSError("it holds something other than a tuning cache")
    return data


def _read_for_writing(path: Path) -> bytes:
    data = _read(path)
    if _is_read_only(path):
        raise PermissionError("it is read-only")
    # On Windows, a folder's read-only attribute says nothing about writing in it.
    if os.name == "posix" and _is_read_only(path.parent):
        raise PermissionError("its folder is read-only")
    return data


def _is_read_only(path: Path) -> bool:
    # Renaming over a file ignores its permissions, and root passes every access check.
    status = _status(path)
    return status is not None and not (status.st_mode & 0o222 and os.access(path, os.W_OK))


def _replace(path: Path, data: bytes) -> None:
    # The lock lets every writer use one name, so killed writers leave one file at most.
    temporary = _sibling(path, "temporary")
    temporary.unlink(missing_ok=True)
    try:
        with temporary.open("xb") as file:
            if status := _status(path):
                temporary.chmod(stat.S_IMODE(status.st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def _sibling(path: Path, purpose: str) -> Path:
    # A plain ".tmp" or ".lock" could be somebody else's file.
    return path.with_name(f"{path.name}.mnnrt-{purpose}")
