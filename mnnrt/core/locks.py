"""A lock that Ctrl-C cannot leave held."""

from _thread import RLock


class Lock(RLock):  # type: ignore[misc]
    """Python 3.14 may raise KeyboardInterrupt between a builtin `__enter__` and the block, and then
    skips `__exit__`. It does not after one in Python. `__exit__` must stay the builtin.
    """

    def depth(self) -> int:
        """How many times this thread holds the lock."""
        return self._recursion_count()  # type: ignore[attr-defined, no-any-return]

    def __enter__(self) -> None:  # type: ignore[override]
        depth = self.depth()
        try:
            self.acquire()
        except BaseException:
            if self.depth() > depth:
                self.release()
            raise
