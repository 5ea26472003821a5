"""Keeps a model's large constants in files, so that they take no heap.

Each is mapped only while it is being read, which is usually once, for its upload.
"""

import math
import os
import tempfile
import threading
import weakref
from functools import partial
from pathlib import Path
from typing import IO, Self

import numpy as np

from mnnrt.core.dtypes import COMPUTED_AS, Array, DType
from mnnrt.core.errors import ModelError
from mnnrt.core.storage import Constant
from mnnrt.core.view import View
from mnnrt.core.workers import Task, Workers
from mnnrt.formats.strangers import SIGNATURE_BYTES, placeholder
from mnnrt.graph.values import Value

LARGE_BYTES = 1 << 16
_SPILL_FILES = 4


class DataFile:
    """A file that stays open for as long as any of its constants is alive."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._stamp = self._take_stamp()
        weakref.finalize(self, file.close)

    def constant(self, name: str, dtype: DType, shape: tuple[int, ...], offset: int) -> Value:
        size = math.prod(shape)
        if min((offset, *shape)) < 0:
            raise ValueError(f"{name!r} has the shape {list(shape)} and the offset {offset}")
        if (end := offset + size * dtype.itemsize) > self._stamp[0]:
            raise ValueError(
                f"its data file {self._file.name!r} is cut short: it has {self._stamp[0]:,} "
                f"bytes, and {name!r} ends at {end:,}"
            )
        load = partial(self._map, dtype, size, offset)
        if size * dtype.itemsize < LARGE_BYTES:
            return _in_memory(name, load().reshape(shape).copy())
        return Value(Constant(dtype, size, load, name), View.dense(shape))

    def append(self, array: Array) -> int:
        offset = self._file.seek(0, os.SEEK_END)
        self._file.write(np.ascontiguousarray(array).data)
        self._file.flush()
        self._stamp = self._take_stamp()
        return offset

    def _map(self, dtype: DType, size: int, offset: int) -> Array:
        if self._take_stamp() != self._stamp:
            raise ModelError(f"{self._file.name!r} has changed since the model was opened")
        return np.asarray(np.memmap(self._file, dtype, "r", offset, (size,)))

    def _take_stamp(self) -> tuple[int, int]:
        status = os.fstat(self._file.fileno())
        return status.st_size, status.st_mtime_ns


class ModelFolder:
    """The data files that a model names. It may only name those in its own folder."""

    def __init__(self, model_path: Path | None) -> None:
        self._model_path = model_path
        self._files: dict[str, DataFile] = {}

    def file(self, location: str) -> DataFile:
        if location not in self._files:
            self._files[location] = self._open(location)
        return self._files[location]

    def _open(self, location: str) -> DataFile:
        if self._model_path is None:
            raise ValueError(f"it keeps data in {location!r}, so it has to be opened by its path")
        # In a Hugging Face cache, the model and its data are both links into one folder of blobs.
        folders = self._model_path.parent.resolve(), self._model_path.resolve().parent
        paths = (Path(os.path.realpath(folder / location)) for folder in folders)
        file = max(paths, key=Path.exists)  # A link to a model may be the only link.
        if not any(map(file.is_relative_to, folders)):
            raise ValueError(f"its data file {location!r} is outside the model's folder")
        if not file.is_file():  # Opening a pipe would wait for ever.
            raise ValueError(
                f"its weights are in a second file, {location!r}, which is not beside it"
            )
        with file.open("rb") as opened:
            if what := placeholder(opened.read(SIGNATURE_BYTES)):
                raise ValueError(f"its data file {location!r} is {what}")
        return DataFile(file.open("rb"))


class Spill:
    """Takes the constants that a model file holds inline, until its `with` block ends.

    A new input shape may need any of them again, and the model file may be gone by then.
    """

    def __init__(self) -> None:
        # Writes to one file would wait for each other, so each thread has its own.
        self._writers = Workers(_SPILL_FILES)
        self._own = threading.local()
        self._writes: list[Task[Constant]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        _finish(self._writes)

    def keep(self, name: str, array: Array) -> Value:
        if array.nbytes < LARGE_BYTES or array.dtype not in COMPUTED_AS:
            return _in_memory(name, array)
        write, writes = self._writers.submit(self._write, name, array), self._writes
        writes.append(write)

        def load() -> Array:
            _finish(writes)  # A file that is still growing would seem to have been changed.
            return write.result().load()

        return Value(Constant(array.dtype, array.size, load, name), View.dense(array.shape))

    def _write(self, name: str, array: Array) -> Constant:
        try:
            if not hasattr(self._own, "file"):
                # Large arrays bypass the buffer, which would otherwise hold 128 KiB for nothing.
                file = tempfile.TemporaryFile(prefix="mnnrt-", buffering=4096)  # noqa: SIM115
                self._own.file = DataFile(file)
            offset = self._own.file.append(array)
        except OSError as error:
            raise ModelError(f"cannot put the weights in a temporary file: {error}") from error
        storage: Constant = self._own.file.constant(name, array.dtype, array.shape, offset).storage
        return storage


def _finish(writes: list[Task[Constant]]) -> None:
    while writes:
        writes.pop().result()


def _in_memory(name: str, array: Array) -> Value:
    return Value(Constant.of(array, name), View.dense(array.shape))
