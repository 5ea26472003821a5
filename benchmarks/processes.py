"""Keeps builds and runners in processes of their own, where a crash or a hang harms no other."""

import multiprocessing
import os
import traceback
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from benchmarks.measure import Result, measure
from benchmarks.models import Format, Model
from benchmarks.runners import RUNNERS, SUBJECT

# A forked child would inherit threads and GPU state.
_CONTEXT = multiprocessing.get_context("spawn")

File = tuple[Model, Format]


class RunnerError(Exception):
    """A runner raised, crashed or stopped answering."""


@dataclass(frozen=True)
class Identity:
    """What a runner says of itself once it has started."""

    versions: dict[str, str]
    devices: list[str]


def build_files(files: list[File], folder: Path) -> Iterator[tuple[File, str | None]]:
    """Builds files in parallel. Yields each as it ends, with the reason if it failed."""
    # The slowest first, so that none starts late.
    files = sorted(files, key=lambda file: (file[1] is Format.TORCH, file[1] is not Format.NCNN))
    with ProcessPoolExecutor(mp_context=_CONTEXT, initializer=_share_cores) as pool:
        jobs = {pool.submit(_build, file, folder): file for file in files}
        for job in as_completed(jobs):
            crash = job.exception()
            yield jobs[job], _describe(crash) if crash else job.result()


class RunnerProcess:
    """A runner in its own process. It starts at once, and again after a crash."""

    def __init__(self, name: str, timeout: float) -> None:
        self.name, self._timeout = name, timeout
        self._start()

    def identity(self) -> Identity:
        """Waits until the runner has started."""
        if self._identity is None:
            self._identity = self._receive()
        return self._identity

    def measure(
        self, model: Model, folder: Path, file_format: Format, device: str | None
    ) -> Result:
        """Calls `measure` in the process. A failure comes back as a result without a time."""
        if not self._process.is_alive():
            self._start()
        try:
            self.identity()
            self._pipe.send((model, folder, file_format, device))
            return self._receive()
        except (RunnerError, OSError) as error:
            return Result(note=str(error))

    def close(self) -> None:
        self._pipe.close()
        self._process.join(timeout=2)
        self._process.kill()
        self._process.join()

    def _start(self) -> None:
        self._identity: Identity | None = None
        self._pipe, far_end = _CONTEXT.Pipe()
        self._process = _CONTEXT.Process(target=_serve, args=(self.name, far_end))
        self._process.start()
        far_end.close()

    def _receive(self) -> Any:
        try:
            if self._pipe.poll(self._timeout):
                answer = self._pipe.recv()
            else:
                answer = RunnerError(f"no answer in {self._timeout:g} s")
        except (EOFError, OSError):
            self.close()
            answer = RunnerError(f"crashed with status {self._process.exitcode}")
        if isinstance(answer, RunnerError):
            self.close()  # A failure may have left the device unusable.
            raise answer
        return answer


def _serve(name: str, pipe: Connection) -> None:
    try:
        runner = RUNNERS[name]()
        pipe.send(Identity(runner.versions, runner.devices))
        while True:
            try:
                request = pipe.recv()
            except EOFError:
                return
            pipe.send(measure(runner, *request))
    except Exception as error:
        if name == SUBJECT:
            traceback.print_exc()
        pipe.send(RunnerError(_describe(error)))


def _share_cores() -> None:
    """Keeps the builders' thread pools from starving each other."""
    os.environ.update(OMP_NUM_THREADS=str(min(4, os.cpu_count() or 1)), OMP_WAIT_POLICY="PASSIVE")


def _build(file: File, folder: Path) -> str | None:
    model, file_format = file
    try:
        model.build(folder, file_format)
    except Exception as error:  # As text, since not every exception survives pickling.
        return _describe(error)
    return None


def _describe(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())[:600]
