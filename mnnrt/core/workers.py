"""Threads for work that releases the GIL."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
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


class Workers:
    """Python's pools refuse work once the main thread has ended. A server's other threads, and
    handlers at exit, still run models then, so they do the work themselves.
    """

    def __init__(self, count: int | None = None, *, thread_name_prefix: str) -> None:
        self._pool = ThreadPoolExecutor(count, thread_name_prefix)

    def submit[Result](self, function: Callable[..., Result], *arguments: Any) -> Task[Result]:
        task: Task[Result] = Task()
        work = partial(function, *arguments)
        try:
            self._pool.submit(task.run, work)
        except RuntimeError as error:
            if "shutdown" not in str(error):
                raise
            task.run(work)
        return task

    def shutdown(self) -> None:
        self._pool.shutdown()
