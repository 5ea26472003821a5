"""The eager allocator: best fit within blocks, splitting and merging free ranges."""

from __future__ import annotations

from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Container
from dataclasses import dataclass

from mnnrt.adapters.device import Buffer, whole_words
from mnnrt.adapters.native import Region
from mnnrt.core.capabilities import ALIGNMENT
from mnnrt.core.sizes import padded

# Small requests share blocks, which grow with the pool between these sizes.
_SMALLEST_BLOCK = 1 << 16
_LARGEST_SHARED_BLOCK = 1 << 22


@dataclass(eq=False, slots=True, weakref_slot=True)
class Lease:
    """A region that is its holder's for as long as this object lives.

    One with no pool to return to is never reused, and a caller may have its buffer.
    """

    region: Region
    returns: deque[Region] | None = None

    @property
    def is_pooled(self) -> bool:
        return self.returns is not None

    def __del__(self) -> None:
        # This can run on any thread, without the device's lock, so it only leaves word.
        if self.returns is not None:
            self.returns.append(self.region)


class Pool:
    """Every change is one assignment, so Ctrl-C can lose a range but never hand one out twice."""

    def __init__(self, create_buffer: Callable[[int], Buffer]) -> None:
        self._create_buffer = create_buffer
        # Each block's free ranges as (start, stop), in order. No two of them touch.
        self._free: dict[Buffer, list[tuple[int, int]]] = {}
        self._returns: deque[Region] = deque()

    @property
    def capacity(self) -> int:
        return sum(block.size for block in self._free)

    @property
    def idle(self) -> int:
        self._merge_returns()
        return sum(stop - start for ranges in self._free.values() for start, stop in ranges)

    def take(self, nbytes: int, apart_from: Container[Buffer] = ()) -> Lease:
        """Lease the smallest free range that fits, in none of the buffers `apart_from`."""
        self._merge_returns()
        nbytes = whole_words(nbytes)
        span = padded(nbytes, ALIGNMENT)
        fits = [
            (stop - start, block, index)
            for block, ranges in self._free.items()
            for index, (start, stop) in enumerate(ranges)
            if stop - start >= span and block not in apart_from
        ]
        _, block, index = min(fits, key=lambda fit: fit[0]) if fits else (0, self._grow(span), 0)
        start, stop = self._free[block][index]
        self._free[block][index : index + 1] = [(start + span, stop)] if start + span < stop else []
        return Lease(Region(block, start, nbytes), self._returns)

    def release(self) -> None:
        """Give the blocks that are wholly free back to the device."""
        self._merge_returns()
        self._free = {b: ranges for b, ranges in self._free.items() if ranges != [(0, b.size)]}

    def _grow(self, span: int) -> Buffer:
        # The free blocks are too small, and the new one can do their work. So the pool levels off.
        self.release()
        shared = min(max(self.capacity, _SMALLEST_BLOCK), _LARGEST_SHARED_BLOCK)
        block = self._create_buffer(shared if 4 * span <= shared else span)
        self._free[block] = [(0, block.size)]
        return block

    def _merge_returns(self) -> None:
        while self._returns:
            block, start, nbytes = self._returns.popleft()
            stop = start + padded(nbytes, ALIGNMENT)
            ranges = self._free[block]
            first = last = bisect_left(ranges, (start, stop))
            if first and ranges[first - 1][1] == start:
                first -= 1
                start = ranges[first][0]
            if last < len(ranges) and ranges[last][0] == stop:
                stop = ranges[last][1]
                last += 1
            ranges[first:last] = [(start, stop)]
