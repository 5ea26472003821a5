"""Threads for work that releases the GIL."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any


class Workers(ThreadPoolExecutor):
    """Python's pools refuse work once the main thread has ended. A server's other threads, and
    handlers at exit, still run models then, so they do the work themselves.
    """

    def submit[Result](
        self, function: Callable[..., Result], /, *arguments: Any, **options: Any
    ) -> Future[Result]:
        try:
            return super().submit(function, *arguments, **options)
        except RuntimeError as error:
            if "shutdown" not in str(error):
                raise
        done: Future[Result] = Future()
        done.set_result(function(*arguments, **options))
        return done
