"""The deferred allocator: it sees every tensor's lifetime before it places any.

Tensors share a few blocks, not one arena. wgpu refuses to bind one buffer for reading and for
writing in a dispatch, and read-only bindings let drivers cache and reorder loads.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from mnnrt.core.capabilities import ALIGNMENT
from mnnrt.core.sizes import padded

# No plan can be smaller than the most bytes alive at once. The search stops this near to that.
_GOOD_ENOUGH = 1.125
_NEGLIGIBLE_BYTES = 1 << 20
_MAX_ATTEMPTS = 32
_MAX_PLACEMENTS = 4096
# Fitting a tensor among the others takes time for each. Beyond so many, the smallest are set aside.
_MAX_ALIVE = 256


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

    Placing the largest tensors first can bar a small one from every block. So the last tensor that
    added memory goes to the front of the order, and the planner tries again.
    """
    spans = [padded(max(request.nbytes, 1), ALIGNMENT) for request in requests]
    contemporaries, aside, peak = _sweep(requests, spans)
    order = sorted(sorted({*range(len(requests))} - {*aside}), key=lambda index: -spans[index])
    attempts = []
    for _ in range(max(1, min(_MAX_ATTEMPTS, _MAX_PLACEMENTS // max(len(order), 1)))):
        places, blocks, culprit = _place(order, requests, spans, contemporaries, block_limit)
        attempts.append((places, blocks))
        if sum(blocks) <= max(_GOOD_ENOUGH * peak, _NEGLIGIBLE_BYTES):
            break
        order.insert(0, order.pop(order.index(culprit)))
    places, blocks = min(attempts, key=lambda attempt: sum(attempt[1]))
    first_own = len(blocks)
    for index in aside:
        barred = {places[other].block for other in requests[index].apart_from if other in places}
        roomy = (
            b for b in range(first_own, len(blocks)) if blocks[b] + spans[index] <= block_limit
        )
        if (block := next((b for b in roomy if b not in barred), len(blocks))) == len(blocks):
            blocks.append(0)
        places[index] = Place(block, blocks[block])
        blocks[block] += spans[index]
    # Programs share blocks by number, which wastes least if all number them by size.
    by_size = sorted(range(len(blocks)), key=lambda block: -blocks[block])
    numbers = {block: number for number, block in enumerate(by_size)}
    renumbered = [Place(numbers[block], offset) for _, (block, offset) in sorted(places.items())]
    return renumbered, [blocks[block] for block in by_size]


def _place(
    order: list[int],
    requests: Sequence[Request],
    spans: list[int],
    contemporaries: list[list[int]],
    block_limit: int,
) -> tuple[dict[int, Place], list[int], int]:
    """Give each tensor in turn the tightest gap, or else the place that adds the least memory."""
    places: dict[int, Place] = {}
    blocks: list[int] = []
    culprit = 0
    for index in order:
        span = spans[index]
        barred = {places[other].block for other in requests[index].apart_from if other in places}
        taken = defaultdict(list)
        for other in contemporaries[index]:
            if other in places:
                block, offset = places[other]
                taken[block].append((offset, offset + spans[other]))
        # (growth, room, place). A new block wins a tie with growth, since nothing bars it yet.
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
        culprit = index if growth else culprit
    return places, blocks, culprit


def _sweep(requests: Sequence[Request], spans: list[int]) -> tuple[list[list[int]], list[int], int]:
    """For each request, those that are alive at some step when it is. Then the requests that are
    set aside, whose memory is never reused, and the most bytes alive among the others.
    """
    peak, aside = 0, []
    found: list[list[int]] = [[] for _ in requests]
    alive: list[int] = []
    for index in sorted(range(len(requests)), key=lambda index: requests[index].first):
        alive = [other for other in alive if requests[other].last >= requests[index].first]
        if len(alive) == _MAX_ALIVE:
            aside.append(smallest := min([index, *alive], key=spans.__getitem__))
            if smallest == index:
                continue
            alive.remove(smallest)
        found[index] += alive
        for other in alive:
            found[other].append(index)
        alive.append(index)
        peak = max(peak, sum(spans[other] for other in alive))
    return found, aside, peak


def _gaps(taken: list[tuple[int, int]], limit: int) -> Iterator[tuple[int, int]]:
    position = 0
    for start, stop in sorted(taken):
        yield position, start
        position = max(position, stop)
    yield position, limit
