"""A model compiled for a family of input shapes. Making one needs no GPU."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from mnnrt.core.capabilities import ALIGNMENT, Capabilities
from mnnrt.core.dtypes import Array
from mnnrt.core.launch import Launch
from mnnrt.core.sizes import Shape, Size, Symbolic, evaluate, hint, padded
from mnnrt.core.storage import IndexCheck, SizeList, Storage
from mnnrt.graph.passes.kernel import Kernel
from mnnrt.graph.values import Computed, Value

# The dynamic sizes that one launch takes as parameters, or that it reads as a tensor.
type SizeBlock = tuple[Symbolic, ...] | SizeList

# One submission stays far below the two seconds after which a system resets its GPU.
_WORK_PER_COMPUTE_UNIT = 1 << 29
# The GPU runs one submission while the host finishes the next.
_MAX_STEPS_PER_SUBMISSION = 80
# This share of a long program goes out first, and keeps the GPU busy while the rest is encoded.
_LEAD_SHARE = 0.2
_FEWEST_STEPS_TO_LEAD = 24
_MANY_LAUNCHES = 12
# What each compute unit could multiply in the time that any launch takes.
_LAUNCH_WORK_PER_COMPUTE_UNIT = 400_000
# A program stretches to sizes that change its time by so much, and that of no step by a factor.
_STRETCH, _STEP_STRETCH = 0.5, 4


@dataclass(frozen=True)
class Step:
    """One fused kernel, with its launches, usually one, and its rough cost."""

    launches: list[Launch]
    kernel: Kernel
    work: Size


class Program:
    """The steps, and what they need of memory.

    Attributes:
        lifetimes: The first and last launch that needs each input, intermediate and output. Inputs
            are alive before the first and outputs after the last, so nothing overwrites them.
        conflicts: For each of those, the ones that a launch reads while writing it, or the reverse.
        grids: The launches that have each grid: a user's three extents, or workgroups and layers.
        is_long: Whether it pays to keep the bind groups of single launches from size to size.
        blocks: Where each block lies in the one small buffer that holds all dynamic sizes.
    """

    def __init__(
        self, inputs: Sequence[Value], outputs: Sequence[Value], steps: list[Step]
    ) -> None:
        self.inputs = inputs
        self.outputs = outputs
        self.steps = steps
        self.launches = [launch for step in steps for launch in step.launches]
        self.bound = list(dict.fromkeys(b.storage for each in self.launches for b in each.bindings))
        bound = set(self.bound)
        self.reads_input = [value.storage in bound for value in inputs]
        self.has_user_code = any(launch.user for launch in self.launches)
        self.is_long = len(self.launches) >= _MANY_LAUNCHES and not self.has_user_code
        self.grids: dict[Shape, list[int]] = defaultdict(list)
        for index, launch in enumerate(self.launches):
            extents = launch.user.grid if launch.user else (launch.workgroups, launch.layers)
            self.grids[extents].append(index)
        self._works = Counter(step.work for step in steps)
        self.checks = [storage for storage in self.bound if isinstance(storage, IndexCheck)]

        self.lifetimes = {value.storage: (-1, -1) for value in inputs}
        self.conflicts: dict[Storage, set[Storage]] = defaultdict(set)
        for index, launch in enumerate(self.launches):
            planned = [
                binding
                for binding in launch.bindings
                if binding.storage in self.lifetimes or isinstance(binding.storage, Computed)
            ]
            for binding in planned:
                self._keep_alive(binding.storage, index)
                self.conflicts[binding.storage].update(
                    other.storage for other in planned if other.writes != binding.writes
                )
        for value in outputs:
            self._keep_alive(value.storage, len(self.launches))

        self.blocks: dict[SizeBlock, slice] = {}
        self.blocks_nbytes = 0
        for block in dict.fromkeys(launch.sizes for launch in self.launches if launch.sizes):
            self._place(block, 4 * len(block))
        for storage in self.bound:
            if isinstance(storage, SizeList):
                self._place(storage, hint(storage.nbytes))

    def submissions(self, capabilities: Capabilities) -> Iterator[list[slice]]:
        """The steps in groups of bounded work, each step as its range of `launches`."""
        group: list[slice] = []
        start = work = 0
        most = _MAX_STEPS_PER_SUBMISSION
        if len(self.steps) >= _FEWEST_STEPS_TO_LEAD:
            most = min(most, int(_LEAD_SHARE * len(self.steps)))
        for step in self.steps:
            too_much = work + hint(step.work) > capabilities.compute_units * _WORK_PER_COMPUTE_UNIT
            if group and (too_much or len(group) == most):
                yield group
                group, work, most = [], 0, _MAX_STEPS_PER_SUBMISSION
            group.append(slice(start, start := start + len(step.launches)))
            work += hint(step.work)
        if group:
            yield group

    def stretches_to(self, dimensions: Sequence[int], capabilities: Capabilities) -> bool:
        """Whether launches and weights take most of the time, so that other tiles gain little."""
        if not self.is_long:
            return False
        floor = capabilities.compute_units * _LAUNCH_WORK_PER_COMPUTE_UNIT
        allowance = 0.0
        for work, count in self._works.items():
            traced, now = floor + hint(work), floor + evaluate(work, dimensions)
            if now > _STEP_STRETCH * traced:
                return False
            allowance += count * (_STRETCH * min(traced, now) - abs(now - traced))
        return allowance >= 0

    def encode_blocks(self, dimensions: Sequence[int]) -> Array:
        """The contents of the buffer of dynamic sizes, as int32 words."""
        memory = np.zeros(self.blocks_nbytes, np.uint8)
        for block, place in self.blocks.items():
            if isinstance(block, SizeList):
                numbers = np.array([evaluate(size, dimensions) for size in block.items])
                words = numbers.astype(block.dtype)
            else:
                words = np.array([evaluate(size, dimensions) % 2**32 for size in block], np.uint32)
            memory[place][: words.nbytes] = words.view(np.uint8)
        return memory.view(np.int32)

    def _keep_alive(self, storage: Storage, until: int) -> None:
        self.lifetimes[storage] = (self.lifetimes.get(storage, (until,))[0], until)

    def _place(self, block: SizeBlock, nbytes: int) -> None:
        start = self.blocks_nbytes
        self.blocks_nbytes += padded(nbytes, ALIGNMENT)
        self.blocks[block] = slice(start, self.blocks_nbytes)
