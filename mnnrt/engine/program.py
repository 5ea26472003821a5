"""A model compiled for a family of input shapes. Making one needs no GPU."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from mnnrt.core.capabilities import Capabilities
from mnnrt.core.dtypes import Array, held_as
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.launch import Launch
from mnnrt.core.sizes import Size, Symbolic, evaluate, hint
from mnnrt.core.storage import IndexCheck, SizeList, Storage
from mnnrt.engine.trace import Trace
from mnnrt.graph.passes import schedule
from mnnrt.graph.values import Computed
from mnnrt.lowering import candidates
from mnnrt.lowering.shader import Candidate
from mnnrt.memory.planner import Lifetime, assign_slots

Chooser = Callable[[Sequence[Candidate]], Candidate]
# The dynamic sizes that one launch takes as parameters, or that it reads as a tensor.
Block = tuple[Symbolic, ...] | SizeList

# Any device can bind a buffer from a multiple of this offset.
ALIGNMENT = 256


@dataclass(frozen=True)
class Step:
    """One fused kernel: its launches, usually one, and the model's nodes that it covers."""

    launches: list[Launch]
    nodes: tuple[str, ...]


def lower(trace: Trace, capabilities: Capabilities, choose: Chooser) -> Iterator[Step]:
    """Yield the steps one by one, so that shaders can compile while the rest are rendered."""
    for kernel in schedule(trace.outputs, capabilities):
        nodes = tuple(dict.fromkeys(label for node in kernel.nodes for label in node.labels))
        try:
            yield Step(choose(candidates(kernel, capabilities)).build(), nodes)
        except UnsupportedError as error:
            raise UnsupportedError(f"in {', '.join(map(repr, nodes))}: {error}") from error


class Program:
    """The steps, and where everything that they bind will lie."""

    def __init__(self, trace: Trace, steps: list[Step]) -> None:
        self.trace = trace
        self.steps = steps
        self.launches = [launch for step in steps for launch in step.launches]
        bound = dict.fromkeys(b.storage for launch in self.launches for b in launch.bindings)
        self.checks = [storage for storage in bound if isinstance(storage, IndexCheck)]

        self.slots = _plan_memory(trace, self.launches)
        tenants: dict[int, set[Size]] = defaultdict(set)
        for storage, slot in self.slots.items():
            tenants[slot].add(storage.nbytes)
        self.slot_sizes = [tenants[slot] for slot in range(len(tenants))]

        # All dynamic sizes share one small buffer, with each block bound at its own offset.
        self.blocks: dict[Block, slice] = {}
        self.blocks_nbytes = 0
        for block in dict.fromkeys(launch.sizes for launch in self.launches if launch.sizes):
            self._place(block, 4 * len(block))
        for storage in bound:
            if isinstance(storage, SizeList):
                self._place(storage, hint(storage.nbytes))

    def encode_blocks(self, dimensions: Sequence[int]) -> Array:
        """The contents of the buffer of dynamic sizes, as int32 words."""
        memory = np.zeros(self.blocks_nbytes, np.uint8)
        for block, place in self.blocks.items():
            if isinstance(block, SizeList):
                numbers = np.array([evaluate(size, dimensions) for size in block.items])
                words = numbers.astype(held_as(block.dtype))
            else:
                words = np.array([evaluate(size, dimensions) % 2**32 for size in block], np.uint32)
            memory[place][: words.nbytes] = words.view(np.uint8)
        return memory.view(np.int32)

    def _place(self, block: Block, nbytes: int) -> None:
        start = self.blocks_nbytes
        self.blocks_nbytes += nbytes + -nbytes % ALIGNMENT
        self.blocks[block] = slice(start, self.blocks_nbytes)


def _plan_memory(trace: Trace, launches: Sequence[Launch]) -> dict[Storage, int]:
    """The scratch slot of each input, intermediate and output."""
    first = {value.storage: -1 for value in trace.inputs.values()}
    last = dict(first)
    for index, launch in enumerate(launches):
        for storage in (binding.storage for binding in launch.bindings):
            if storage in first or isinstance(storage, Computed):
                first.setdefault(storage, index)
                last[storage] = index
    for output in trace.outputs:
        first.setdefault(output.storage, len(launches))
        last[output.storage] = len(launches)
    lifetimes = [Lifetime(first[storage], last[storage], hint(storage.nbytes)) for storage in first]
    return dict(zip(first, assign_slots(lifetimes)))
