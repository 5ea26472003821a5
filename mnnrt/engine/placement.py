"""Where a program's tensors lie in scratch memory. Working that out needs no GPU."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from mnnrt.core.capabilities import ALIGNMENT, Capabilities
from mnnrt.core.sizes import Size, evaluate, is_static, padded, with_a_quarter_more
from mnnrt.core.storage import Storage
from mnnrt.engine.program import Program
from mnnrt.memory.planner import Request, plan
from mnnrt.memory.scratch import Role

# Below this a dynamic tensor gets the next power of two, and above it at most a quarter more.
_SMALL_BYTES = 1 << 20


class Residency(NamedTuple):
    """Which inputs come from the host, and whether the outputs go there. The rest are Tensors."""

    from_host: tuple[bool, ...]
    to_host: bool


class Placement:
    """Room for a run at `dimensions`, with some to spare where sizes are dynamic.

    Attributes:
        places: The buffer and offset of each tensor in scratch. Tensors that stay on the device
            have none: kernels bind them where they are.
        uploads, downloads: Offsets in the staging buffers. The last entry of each is for the
            dynamic sizes and for the index checks.
        needs: The bytes of each scratch buffer.
    """

    def __init__(
        self,
        program: Program,
        residency: Residency,
        dimensions: Sequence[int],
        capabilities: Capabilities,
        check_size: Callable[[int], int],
        outgrown: Placement | None = None,
    ) -> None:
        self.fed = [v.storage for v, host in zip(program.inputs, residency.from_host) if host]
        self.fetched = [value.storage for value in program.outputs if residency.to_host]
        ports = {value.storage for value in (*program.inputs, *program.outputs)}
        resident = ports - {*self.fed, *self.fetched}
        planned = [storage for storage in program.lifetimes if storage not in resident]

        self.capacities: dict[Size, int] = {}
        for size in {storage.nbytes for storage in planned}:
            nbytes = check_size(evaluate(size, dimensions))
            roomy = nbytes if is_static(size) else min(_roomy(nbytes), capabilities.tensor_bytes)
            # Capacities never shrink, so a size that has run once never needs a new buffer.
            self.capacities[size] = max(roomy, outgrown.capacities[size] if outgrown else 0)

        self.uploads = self._offsets(self.fed)
        self.downloads = self._offsets(self.fetched)
        self.places: dict[Storage, tuple[Role, int]] = {}
        if capabilities.unified_memory:
            self.places = {s: ("upload", offset) for s, offset in zip(self.fed, self.uploads)}
        blocks = self._plan(program, [s for s in planned if s not in self.places], capabilities)

        checks_nbytes = ALIGNMENT * len(program.checks)
        needs: dict[Role, int] = {
            "sizes": program.blocks_nbytes,
            "checks": checks_nbytes,
            "upload": self.uploads[-1] + program.blocks_nbytes,
            "download": self.downloads[-1] + checks_nbytes,
        }
        needs.update(enumerate(blocks))
        self.needs = {role: nbytes for role, nbytes in needs.items() if nbytes}

    def holds(self, dimensions: Sequence[int]) -> bool:
        return all(evaluate(size, dimensions) <= room for size, room in self.capacities.items())

    def _offsets(self, storages: Iterable[Storage]) -> list[int]:
        offsets = [0]
        for storage in storages:
            offsets.append(offsets[-1] + padded(self.capacities[storage.nbytes] or 1, ALIGNMENT))
        return offsets

    def _plan(
        self, program: Program, storages: list[Storage], capabilities: Capabilities
    ) -> list[int]:
        numbers = {storage: number for number, storage in enumerate(storages)}
        requests = [
            Request(
                *program.lifetimes[storage],
                self.capacities[storage.nbytes],
                [numbers[other] for other in program.conflicts[storage] if other in numbers],
            )
            for storage in storages
        ]
        places, blocks = plan(requests, capabilities.binding_bytes)
        self.places.update(zip(storages, places))
        return blocks


def _roomy(nbytes: int) -> int:
    power = 1 << nbytes.bit_length()
    return power if power <= _SMALL_BYTES else with_a_quarter_more(nbytes)
