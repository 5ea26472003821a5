"""Reads and writes NumPy's files."""

import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

import numpy as np

from mnnrt.core.dtypes import Array
from mnnrt.core.errors import InputError


def read_arrays(path: Path) -> Array | dict[str, Array]:
    """The array of a .npy file, or the named ones of a .npz file."""
    try:
        with path.open("rb") as file:
            if not file.peek().startswith((np.lib.format.MAGIC_PREFIX, b"PK")):
                raise ValueError("it is not a .npy or .npz file")
            contents = np.load(file)
            return contents if isinstance(contents, np.ndarray) else dict(contents)
    except OSError as error:
        raise InputError(f"cannot read {str(path)!r}: {error.strerror or error}") from error
    except (ValueError, EOFError, zipfile.BadZipFile) as error:
        raise InputError(f"cannot read {str(path)!r}: {error}") from error


def write_array(file: IO[bytes], array: Array) -> None:
    np.save(file, array.astype(str) if array.dtype == object else array)


def write_archive(file: IO[bytes], arrays: Mapping[str, Array]) -> None:
    """`np.savez` takes names as keywords, and would mistake "file" for its own."""
    with zipfile.ZipFile(file, "w") as archive:
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                write_array(member, array)


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file that takes the place of `path` only if the block succeeds."""
    try:
        target = path.resolve()
        if target.exists() and not target.is_file():
            raise InputError(f"cannot write {str(path)!r}: it is not an ordinary file")
        with TemporaryDirectory(prefix=".mnnrt-", dir=target.parent) as folder:
            with (draft := Path(folder, target.name)).open("wb") as file:
                yield file
            draft.replace(target)
    except OSError as error:
        raise InputError(f"cannot write {str(path)!r}: {error.strerror}") from error
