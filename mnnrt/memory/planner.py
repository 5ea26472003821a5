"""The deferred allocator: it sees every tensor's lifetime before it places any.

Tensors share a few blocks, not one arena. wgpu refuses to bind one buffer for reading and for
writing in a dispatch, and read-only bindings let drivers cache and reorder loads.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from mnnrt.core.capabilities import ALIGNMENT
from mnnrt.core.sizes import padded


class Request(NamedTuple):
    """A tensor that is alive from step `first` to step `last`, both included.

    It may not share a block with the requests numbered in `apart_from`, which list it in turn.
    """

    first: int
    last: int
    nbytes: int
    apart_from: Collection[int] = ()


class Place(NamedTuple):
    block: int
    offset: int


def plan(requests: Sequence[Request], block_limit: int) -> tuple[list[Place], list[int]]:
    """Return a place for each request, and the sizes of the blocks, the largest first.

    From the largest tensor down, each takes the tightest gap, or else what adds the least memory.
    """
    spans = [padded(max(request.nbytes, 1), ALIGNMENT) for request in requests]
    contemporaries = _contemporaries(requests)
    places: dict[int, Place] = {}
    blocks: list[int] = []
    for index in sorted(range(len(requests)), key=lambda index: -spans[index]):
        span = spans[index]
        barred = {places[other].block for other in requests[index].apart_from if other in places}
        taken = defaultdict(list)
        for other in contemporaries[index]:
            if other in places:
                block, offset = places[other]
                taken[block].append((offset, offset + spans[other]))
        # (growth, slack, place). A new block wins a tie with growth, as it can block nothing.
        options = [(span, -1, Place(len(blocks), 0))]
        options += [
            (max(start + span - size, 0), min(stop, size) - start, Place(block, start))
            for block, size in enumerate(blocks)
            if block not in barred
            for start, stop in _gaps(taken[block], block_limit)
            if stop - start >= span
        ]
        growth, _, places[index] = min(options)
        if places[index].block == len(blocks):
            blocks.append(0)
        blocks[places[index].block] += growth
    ranks = {
        old: new for new, old in enumerate(sorted(range(len(blocks)), key=lambda b: -blocks[b]))
    }
    ordered = [Place(ranks[places[index].block], places[index].offset) for index in sorted(places)]
    return ordered, sorted(blocks, reverse=True)


def _contemporaries(requests: Sequence[Request]) -> list[list[int]]:
    """For each request, those that are alive at some step when it is."""
    found: list[list[int]] = [[] for _ in requests]
    alive: list[int] = []
    for index in sorted(range(len(requests)), key=lambda index: requests[index].first):
        alive = [other for other in alive if requests[other].last >= requests[index].first]
        found[index] += alive
        for other in alive:
            found[other].append(index)
        alive.append(index)
    return found


def _gaps(taken: list[tuple[int, int]], limit: int) -> Iterator[tuple[int, int]]:
    position = 0
    for start, stop in sorted(taken):
        yield position, start
        position = max(position, stop)
    yield position, limit
