"""Builds the files that the benchmarks load: once each, and in parallel."""

import argparse
import os
import pkgutil
import tempfile
from collections import deque
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from benchmarks.processes import CORES, Setup, Worker, WorkerError, progress

DEFAULT_FOLDER = Path(__file__).resolve().parent.parent / "build" / "benchmarks"
# Keeps the builders' thread pools from starving each other.
_BUILDER = Setup(
    environment={
        "OMP_NUM_THREADS": os.environ.get("OMP_NUM_THREADS", str(min(4, CORES))),
        "OMP_WAIT_POLICY": "PASSIVE",
    }
)
_TIMEOUT = 600


@dataclass(frozen=True)
class File:
    """`writer` is called with `source` and a path. A source that is a File is built first."""

    path: Path
    writer: str  # As "module:function" within this package, so that only a builder imports it.
    source: object

    def build(self) -> Path:
        """Returns the path, after writing the file if it is missing."""
        if self.path.exists():
            return self.path
        write = pkgutil.resolve_name(f"benchmarks.{self.writer}")
        source = self.source.build() if isinstance(self.source, File) else self.source
        folder = self.path.parent
        folder.mkdir(parents=True, exist_ok=True)
        # An interrupted build must leave nothing that a later run would reuse.
        with FileLock(f"{self.path}.lock"), tempfile.TemporaryDirectory(dir=folder) as scratch:
            if not self.path.exists():
                draft = Path(scratch) / self.path.name
                write(source, draft)
                for companion in set(Path(scratch).iterdir()) - {draft}:
                    companion.replace(folder / companion.name)
                draft.replace(self.path)
        return self.path


def build_files(files: Iterable[File]) -> dict[File, str]:
    """Builds those that are missing. Returns the reason for each failure."""
    missing = [file for file in dict.fromkeys(files) if not file.path.exists()]
    # Those that wait for another file come last, and the slowest first.
    missing.sort(key=lambda file: (isinstance(file.source, File), "ncnn" not in file.writer))
    waiting, failures = deque(missing), {}

    def work(_: int) -> None:
        with closing(Worker(_BUILDER, _TIMEOUT)) as worker, suppress(IndexError):
            while file := waiting.popleft():
                try:
                    worker.call(file.build)
                except WorkerError as error:
                    failures[file] = f"{file.path.name} could not be built: {error}"
                progress(failures.get(file, f"built {file.path.name}"))

    with ThreadPoolExecutor(CORES) as threads:
        list(threads.map(work, range(min(CORES, len(missing)))))
    return failures


def add_folder_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--folder",
        type=lambda text: Path(text).resolve(),
        default=DEFAULT_FOLDER,
        help="where built files are kept and reused; delete it to rebuild (default: %(default)s)",
    )
