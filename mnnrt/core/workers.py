"""Threads for work that releases the GIL."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

_Result = TypeVar("_Result")


class Workers(ThreadPoolExecutor):
    """Python's pools refuse work once the main thread has ended. A server's other threads, and
    handlers at exit, still run models then, so they do the work themselves.
    """

    def submit(
        self, function: Callable[..., _Result], /, *arguments: Any, **options: Any
    ) -> Future[_Result]:
        try:
            return super().submit(function, *arguments, **options)
        except RuntimeError as error:
            if "interpreter shutdown" not in str(error):
                raise
        done: Future[_Result] = Future()
        done.set_result(function(*arguments, **options))
        return done
