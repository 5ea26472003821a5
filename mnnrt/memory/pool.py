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
_RETURNS_WORTH_A_LOOK = 8


@dataclass(eq=False, slots=True, weakref_slot=True)
class Lease:
    """A region that is its holder's for as long as this object lives.

    One with no pool to return to is never reused, and a caller may have its buffer.
    """

    region: Region
    returns: deque[Region] | None = None
    # A longer region with the same start, if more was set aside than is in use.
    room: Region | None = None

    @property
    def is_pooled(self) -> bool:
        return self.returns is not None

    def __del__(self) -> None:
        # This can run on any thread, without the device's lock, so it only leaves word.
        if self.returns is not None:
            self.returns.append(self.room or self.region)


class Pool:
    """Every change is one assignment, so Ctrl-C can lose a range but never hand one out twice.

    `on_release` is called when blocks leave. Without `sharing`, a lease has a block of its own.
    """

    def __init__(
        self,
        create_buffer: Callable[[int], Buffer],
        on_release: Callable[[], object] = lambda: None,
        sharing: bool = True,
    ) -> None:
        self._create_buffer = create_buffer
        self._on_release = on_release
        self._sharing = sharing
        self._alignment = ALIGNMENT if sharing else 4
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
        nbytes = whole_words(nbytes)
        # A loop wants what it has just given up, and the same regions need no new bind groups.
        for index in range(min(len(self._returns), _RETURNS_WORTH_A_LOOK)):
            region = self._returns[index]
            if region.nbytes == nbytes and region.buffer not in apart_from:
                del self._returns[index]
                return Lease(region, self._returns)
        self._merge_returns()
        span = padded(nbytes, self._alignment)
        fits = [
            (stop - start, block, index)
            for block, ranges in self._free.items()
            for index, (start, stop) in enumerate(ranges)
            if (stop - start >= span if self._sharing else block.size == span)
            and block not in apart_from
        ]
        _, block, index = min(fits, key=lambda fit: fit[0]) if fits else (0, self._grow(span), 0)
        start, stop = self._free[block][index]
        self._free[block][index : index + 1] = [(start + span, stop)] if start + span < stop else []
        return Lease(Region(block, start, nbytes), self._returns)

    def take_with_room(self, nbytes: int, room: int, apart_from: Container[Buffer]) -> Lease:
        lease = self.take(room, apart_from)
        lease.room = lease.region
        lease.region = lease.room._replace(nbytes=whole_words(nbytes))
        return lease

    def release(self) -> None:
        """Give the blocks that are wholly free back to the device."""
        self._merge_returns()
        in_use = {b: ranges for b, ranges in self._free.items() if ranges != [(0, b.size)]}
        if len(in_use) < len(self._free):
            self._free = in_use
            self._on_release()

    def shrink(self, lease: Lease, nbytes: int) -> None:
        block, start, before = lease.room or lease.region
        lease.region, lease.room = Region(block, start, whole_words(nbytes)), None
        kept = padded(lease.region.nbytes, self._alignment)
        if kept < before:
            self._returns.append(Region(block, start + kept, before - kept))

    def give_away(self, lease: Lease) -> None:
        """Never reuse this block, which the lease has to itself."""
        lease.returns = None
        del self._free[lease.region.buffer]
        self._on_release()

    def _grow(self, span: int) -> Buffer:
        # The free blocks are too small, and the new one can do their work. So the pool levels off.
        self.release()
        shared = min(max(self.capacity, _SMALLEST_BLOCK), _LARGEST_SHARED_BLOCK)
        block = self._create_buffer(shared if self._sharing and 4 * span <= shared else span)
        self._free[block] = [(0, block.size)]
        return block

    def _merge_returns(self) -> None:
        while self._returns:
            block, start, nbytes = self._returns.popleft()
            stop = start + padded(nbytes, self._alignment)
            ranges = self._free[block]
            first = last = bisect_left(ranges, (start, stop))
            if first and ranges[first - 1][1] == start:
                first -= 1
                start = ranges[first][0]
            if last < len(ranges) and ranges[last][0] == stop:
                stop = ranges[last][1]
                last += 1
            ranges[first:last] = [(start, stop)]
