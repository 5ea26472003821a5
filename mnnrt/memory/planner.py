"""Shares buffers between tensors that are never alive at the same time.

Tensors get whole buffers, not ranges of one arena: wgpu refuses to bind one buffer for reading and
for writing in a dispatch, and read-only bindings let drivers cache and reorder loads.
"""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple


class Lifetime(NamedTuple):
    """A tensor is alive from step `first` to step `last`, both included."""

    first: int
    last: int
    nbytes: int


def assign_slots(lifetimes: Sequence[Lifetime]) -> list[int]:
    """Return a slot for each tensor. Slots are numbered from the largest to the smallest."""
    slots = [0] * len(lifetimes)
    schedules: list[list[Lifetime]] = []
    for index in sorted(range(len(lifetimes)), key=lambda index: -lifetimes[index].nbytes):
        lifetime = lifetimes[index]
        free = (slot for slot, tenants in enumerate(schedules) if _is_free(tenants, lifetime))
        slots[index] = next(free, len(schedules))
        if slots[index] == len(schedules):
            schedules.append([])
        tenants = schedules[slots[index]]
        tenants.insert(bisect_left(tenants, lifetime), lifetime)
    return slots


def _is_free(tenants: list[Lifetime], lifetime: Lifetime) -> bool:
    position = bisect_left(tenants, lifetime)
    neighbours = tenants[max(position - 1, 0) : position + 1]
    return all(other.last < lifetime.first or lifetime.last < other.first for other in neighbours)
