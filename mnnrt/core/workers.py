"""Threads for work that releases the GIL."""

import _thread
import atexit
import os
import sys
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any

_RECHECK_SECONDS = 0.05


class Task[Result]:
    """A result to wait for. Ctrl-C can leave a `Future` locked for ever, but not this."""

    def __init__(self) -> None:
        self._outcome: list[Result] | BaseException | None = None
        self._gate = threading.Lock()
        self._gate.acquire()

    def run(self, work: Callable[[], Result]) -> None:
        try:
            self._outcome = [work()]
        except BaseException as error:
            self._outcome = error
        self._gate.release()

    def wait(self) -> bool:
        """Wait, and say whether it succeeded."""
        while self._outcome is None:
            # The gate only shortens the wait, since an interrupted waiter may keep it.
            if self._gate.acquire(timeout=_RECHECK_SECONDS):
                self._gate.release()
        return isinstance(self._outcome, list)

    def result(self) -> Result:
        self.wait()
        if isinstance(self._outcome, BaseException):
            raise self._outcome
        assert self._outcome is not None
        return self._outcome[0]


type _Jobs = SimpleQueue[tuple[Task[Any], Callable[[], Any]] | None]

# Each with its process, since a forked child has none of the threads, and its queue.
_unfinished: dict[Task[Any], tuple[int, _Jobs]] = {}


class Workers:
    """Up to `count` threads, which end once this is dropped and its work is done.

    Python's own pool will not do. Ctrl-C can leave its locks held, and it refuses work once the
    main thread has ended, when a server's other threads and handlers at exit still run models.
    """

    def __init__(self, count: int) -> None:
        self._count = count
        self._threads = 0
        self._jobs: _Jobs = SimpleQueue()
        weakref.finalize(self, self._jobs.put, None).atexit = False

    def submit[Result](self, function: Callable[..., Result], *arguments: Any) -> Task[Result]:
        task: Task[Result] = Task()
        work = partial(function, *arguments)
        if not sys.is_finalizing() and self._has_thread():
            # No signal is handled between these two lines.
            _unfinished[task] = os.getpid(), self._jobs
            self._jobs.put((task, work))
        else:
            task.run(work)
        return task

    def _has_thread(self) -> bool:
        """Starts another if all are busy, unless Python is too far into its exit."""
        if self._threads < self._count:
            busy = sum(jobs is self._jobs for _, jobs in _unfinished.copy().values())
            if busy >= self._threads:
                with suppress(RuntimeError):
                    # `threading.Thread` would take such a lock too.
                    _thread.start_new_thread(_serve, (self._jobs,))
                    self._threads += 1
        return self._threads > 0


def _serve(jobs: _Jobs) -> None:
    while job := jobs.get():
        job[0].run(job[1])
        del _unfinished[job[0]], job
    jobs.put(None)  # For the next thread.


@atexit.register
def _finish_all() -> None:
    """A thread that is inside a driver would crash as Python unloads it."""
    for task, (process, _) in _unfinished.copy().items():
        if process == os.getpid():
            task.wait()
