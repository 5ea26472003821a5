"""Keeps builds and runners in processes of their own, where a crash or a hang harms no other."""

import argparse
import multiprocessing
import os
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from typing import Any

CORES = os.cpu_count() or 1
# A forked child would inherit threads and GPU state.
_CONTEXT = multiprocessing.get_context("spawn")
_START = time.perf_counter()


class WorkerError(Exception):
    """A call raised, crashed or did not return."""


@dataclass(frozen=True)
class Setup:
    """What a process does before its first call. `prepare` must leave the GPU alone."""

    prepare: Callable[[], object] | None = None
    environment: Mapping[str, str] = field(default_factory=dict)
    tracebacks: bool = False


class Worker:
    """A process that makes calls. It starts at once, and again for a call after it was closed."""

    def __init__(self, setup: Setup, timeout: float | None = None) -> None:
        self._setup, self._timeout = setup, timeout
        self._start()

    def call[T](self, function: Callable[..., T], *arguments: Any) -> T:
        if self._pipe.closed:
            self._start()
        try:
            self._pipe.send((function, arguments))
            if self._pipe.poll(self._timeout):
                answer = self._pipe.recv()
            else:
                answer = WorkerError(f"no answer in {self._timeout:g} s")
        except (EOFError, OSError):
            self.close()
            answer = WorkerError(f"crashed with status {self._process.exitcode}")
        if isinstance(answer, WorkerError):
            self.close()  # A failure may have left the device unusable.
            raise answer
        return answer

    def close(self) -> None:
        self._pipe.close()
        self._process.join(timeout=3)  # Drivers may write their shader caches on the way out.
        self._process.kill()
        self._process.join()

    def _start(self) -> None:
        self._pipe, far_end = _CONTEXT.Pipe()
        self._process = _CONTEXT.Process(target=_serve, args=(self._setup, far_end))
        self._process.start()
        far_end.close()


def in_turns(setups: Sequence[Setup], timeout: float | None) -> Iterator[Worker]:
    """Yields a fresh process for each setup, after ending the one before.

    Several import their libraries at once, but never while another has its turn.
    """
    for first in range(0, len(setups), CORES):
        with ExitStack() as stack:
            workers = [
                stack.enter_context(closing(Worker(setup, timeout)))
                for setup in setups[first : first + CORES]
            ]
            for worker in workers:
                with suppress(WorkerError):  # Its turn will meet the failure again, and report it.
                    worker.call(os.getpid)
            for worker in workers:
                yield worker
                worker.close()


def add_timeout_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--timeout",
        type=float,
        default=90,
        metavar="SECONDS",
        help="how long one runner may take on one file (default: %(default)s)",
    )


def describe(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())[:600]


def progress(message: str) -> None:
    print(f"[{time.perf_counter() - _START:5.1f} s] {message}\n", end="", file=sys.stderr)


def _serve(setup: Setup, pipe: Connection) -> None:
    os.environ.update(setup.environment)
    os.dup2(2, 1)  # What a library prints must stay out of the tables.
    try:
        if setup.prepare:
            setup.prepare()
        while request := _next_request(pipe):
            function, arguments = request
            pipe.send(function(*arguments))
    except Exception as error:  # As text, since not every exception survives pickling.
        if setup.tracebacks:
            traceback.print_exc()
        with suppress(OSError):
            pipe.send(WorkerError(describe(error)))
            _next_request(pipe)  # An unread request would reset the pipe, and lose the answer.


def _next_request(pipe: Connection) -> tuple[Callable, tuple] | None:
    try:
        return pipe.recv()
    except EOFError:
        return None
