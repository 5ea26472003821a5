"""Keeps Python's cycle collector out of work that makes many objects and drops few."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collections() -> Iterator[None]:
    """They would take a quarter of a large model's compilation, and more in a large process."""
    enabled = gc.isenabled()
    try:
        if enabled:  # Otherwise another thread may be about to enable it for good.
            gc.disable()
        yield
    finally:
        if enabled:
            gc.enable()
