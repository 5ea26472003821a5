"""The eager pool and the deferred planner, with no GPU."""

import itertools
from dataclasses import dataclass
from unittest import mock

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from mnnrt.core.capabilities import ALIGNMENT
from mnnrt.memory.copying import copy_elements
from mnnrt.memory.planner import Request, plan
from mnnrt.memory.pool import Pool

many = settings(max_examples=60, stateful_step_count=40)
sizes = st.sampled_from([0, 1, 256, 257, 1 << 14, 1 << 16]) | st.integers(0, 1 << 18)
BLOCK_LIMIT = 1 << 19


@dataclass(eq=False)
class Block:
    size: int


def span(nbytes):
    return -(-max(nbytes, 1) // ALIGNMENT) * ALIGNMENT


def assert_apart(ranges):
    for (_, stop), (start, _) in itertools.pairwise(sorted(ranges)):
        assert stop <= start


class PoolMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.pool = Pool(Block)
        self.leases = []

    def holes(self):
        """The size of each maximal free range, worked out from the leases alone."""
        found = {}
        for block in self.pool._free:
            edges = [0, *itertools.chain(*sorted(self.taken(block))), block.size]
            found |= {
                (block, start): stop - start
                for start, stop in zip(edges[::2], edges[1::2])
                if stop > start
            }
        return found

    def taken(self, block):
        regions = (lease.region for lease in self.leases if lease.region.buffer is block)
        return [(offset, offset + span(nbytes)) for _, offset, nbytes in regions]

    @rule(nbytes=sizes, barred=st.integers(0, 2))
    def take(self, nbytes, barred):
        apart_from = [lease.region.buffer for lease in self.leases[:barred]]
        fits = {
            place: size
            for place, size in self.holes().items()
            if size >= span(nbytes) and place[0] not in apart_from
        }
        self.leases.append(self.pool.take(nbytes, apart_from))
        block, offset, granted = self.leases[-1].region
        assert granted >= nbytes and block not in apart_from
        assert not fits or fits[block, offset] == min(fits.values())

    @precondition(lambda self: self.leases)
    @rule(index=st.integers(0, 99))
    def drop(self, index):
        del self.leases[index % len(self.leases)]

    @rule()
    def release(self):
        self.pool.release()
        assert set(self.pool._free) == {lease.region.buffer for lease in self.leases}

    @invariant()
    def leases_are_aligned_and_apart(self):
        for block, offset, nbytes in (lease.region for lease in self.leases):
            assert offset % ALIGNMENT == 0 and nbytes % 4 == 0 and offset + nbytes <= block.size
            assert_apart(self.taken(block))

    @invariant()
    def every_byte_is_leased_or_idle(self):
        leased = sum(span(lease.region.nbytes) for lease in self.leases)
        assert leased + self.pool.idle == self.pool.capacity

    def teardown(self):
        self.leases.clear()
        self.pool.release()
        assert self.pool.capacity == 0


class PlannerMachine(RuleBasedStateMachine):
    """Each step is a kernel, which reads some live tensors and writes a new one."""

    def __init__(self):
        super().__init__()
        self.requests, self.alive = [], []

    @rule(nbytes=sizes, reads=st.sets(st.integers(0, 9), max_size=3))
    def launch(self, nbytes, reads):
        step = len(self.requests)
        sources = {self.alive[index % len(self.alive)] for index in reads if self.alive}
        for index in self.alive:
            self.requests[index] = self.requests[index]._replace(last=step)
        for index in sources:
            self.requests[index].apart_from.add(step)
        self.requests.append(Request(step, step, nbytes, sources))
        self.alive.append(step)

    @precondition(lambda self: self.alive)
    @rule(index=st.integers(0, 99))
    def free(self, index):
        del self.alive[index % len(self.alive)]

    @invariant()
    def the_plan_is_sound(self):
        self.check(*plan(self.requests, BLOCK_LIMIT))

    @invariant()
    def the_plan_is_sound_when_tensors_are_set_aside(self):
        with mock.patch("mnnrt.memory.planner._MAX_ALIVE", 2):
            self.check(*plan(self.requests, BLOCK_LIMIT))

    def check(self, places, blocks):
        tenants = list(zip(self.requests, places, strict=True))
        assert blocks == sorted(blocks, reverse=True) and max(blocks, default=0) <= BLOCK_LIMIT
        for request, place in tenants:
            assert place.offset % ALIGNMENT == 0
            assert all(places[other].block != place.block for other in request.apart_from)
        for number, size in enumerate(blocks):
            here = [
                (r, (p.offset, p.offset + span(r.nbytes))) for r, p in tenants if p.block == number
            ]
            assert size == max(stop for _, (_, stop) in here)
            for step in range(len(self.requests)):
                assert_apart(
                    where for request, where in here if request.first <= step <= request.last
                )


TestPool, TestPlanner = PoolMachine.TestCase, PlannerMachine.TestCase
TestPool.settings = TestPlanner.settings = many


def test_a_chain_needs_two_blocks():
    requests = [Request(i, i + 1, 1024, {i - 1, i + 1} & set(range(100))) for i in range(100)]
    assert plan(requests, BLOCK_LIMIT)[1] == [1024, 1024]


def test_small_tensors_share_the_room_of_a_large_one():
    requests = [Request(0, 0, 4096), *[Request(1, 2, 1024)] * 4]
    assert plan(requests, BLOCK_LIMIT)[1] == [4096]


@many
@given(array_shapes(min_dims=0, max_dims=4), st.data())
def test_any_range_of_a_strided_array_can_be_copied(shape, data):
    source = np.arange(np.prod(shape, dtype=int)).reshape(shape)
    source = source.transpose(data.draw(st.permutations(range(len(shape)))))
    start = data.draw(st.integers(0, source.size))
    target = np.empty(data.draw(st.integers(0, source.size - start)), np.float32)
    copy_elements(target, source, start)
    np.testing.assert_array_equal(target, source.ravel()[start : start + target.size])
