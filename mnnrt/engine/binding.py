"""A program's bind groups on its scratch buffers, and its plan for each size that they can hold."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any
from weakref import WeakKeyDictionary

from mnnrt.adapters.device import Buffer, whole_words
from mnnrt.adapters.native import BindGroup, Copy, Dispatch, Region
from mnnrt.adapters.pipelines import Pipeline
from mnnrt.adapters.queue import MAX_WRITE_BYTES
from mnnrt.core.capabilities import ALIGNMENT, MAX_GRID_EXTENT
from mnnrt.core.dtypes import INT32, INT64, Array
from mnnrt.core.recent import Recent
from mnnrt.core.sizes import evaluate
from mnnrt.core.storage import Storage
from mnnrt.engine.placement import Placement
from mnnrt.engine.program import Program, SizeBlock
from mnnrt.memory.manager import DeviceArray, MemoryManager
from mnnrt.memory.pool import Lease
from mnnrt.memory.scratch import Role
from mnnrt.memory.staging import Parcel, Staging

_MAX_PLANS = 512
_MAX_RECENT = 64
_GROUPS_A_LAUNCH = 4
_region = attrgetter("region")


@dataclass(frozen=True, eq=False)
class Plan:
    """All that a run at one size needs.

    The last upload is `sizes` if the program has dynamic ones, and the last download is the index
    checks if it has any.
    """

    dispatches: list[Dispatch]
    output_shapes: list[tuple[int, ...]]
    output_bytes: list[int]
    sizes: list[Array]
    uploads: list[Parcel]
    downloads: list[Parcel]
    copies_before: list[Copy]
    copies_after: list[Copy]


class BoundProgram:
    def __init__(
        self,
        program: Program,
        pipelines: Sequence[Pipeline],
        weights: Mapping[Storage, Region],
        placement: Placement,
        scratch: Mapping[Role, Any],
        memory: MemoryManager,
    ) -> None:
        self._program = program
        self._pipelines = pipelines
        self._placement = placement
        self._memory = memory
        self._buffers = {r: b.buffer if isinstance(b, Staging) else b for r, b in scratch.items()}
        self.upload: Staging | None = scratch.get("upload")
        self.download: Staging | None = scratch.get("download")
        # The next run's commands, and the plan for which they were encoded.
        self.encoded: tuple[Plan, list[Any]] | None = None
        self.latest: Plan | None = None
        self._plans: Recent[Plan] = Recent(_MAX_PLANS)
        self.recent: Recent[list[Dispatch]] = Recent(_MAX_RECENT)
        self._recent_groups: Recent[BindGroup] = Recent(_GROUPS_A_LAUNCH * len(pipelines))
        memory.dependents.update((self.recent, self._recent_groups))
        self._resident_sizes: WeakKeyDictionary[Plan, DeviceArray] = WeakKeyDictionary()

        self._regions: dict[Storage | SizeBlock, Region] = {}
        self._regions.update(weights.items())
        for storage, (role, offset) in placement.places.items():
            nbytes = whole_words(placement.capacities[storage.nbytes])
            self._regions[storage] = Region(self._buffers[role], offset, nbytes)
        self._regions.update(self._block_regions(self._buffers.get("sizes"), 0))
        for index, check in enumerate(program.checks):
            self._regions[check] = Region(self._buffers["checks"], ALIGNMENT * index, 16)
        # The Tensors that each launch binds, if there are any.
        self._awaiting_tensors = {
            index: awaited
            for index, launch in enumerate(program.launches)
            if (awaited := [b.storage for b in launch.bindings if b.storage not in self._regions])
        }
        # Those of the newest plan. The next shares the ones whose grids stay, as most do.
        self._dispatches = [
            Dispatch(each.handle, None if at in self._awaiting_tensors else self._bind(at, {}), ())
            for at, each in enumerate(pipelines)
        ]

    def plan(self, dimensions: tuple[int, ...]) -> Plan | None:
        """None if the run has outgrown the placement."""
        plan = self._plans.get(dimensions)
        if plan is None and self._placement.holds(dimensions):
            plan = self._plans.put(dimensions, self._plan(dimensions))
        return plan

    def dispatches(self, plan: Plan, tensors: Mapping[Storage, Lease]) -> list[Dispatch]:
        """For a run that uploads its sizes along with its inputs."""
        if self._program.is_long and all(lease.is_pooled for lease in tensors.values()):
            regions = {storage: lease.room or lease.region for storage, lease in tensors.items()}
            return self._rebound(plan, regions, self._awaiting_tensors, self._bind_recent)
        regions = {storage: lease.region for storage, lease in tensors.items()}
        return self._rebound(plan, regions, self._awaiting_tensors, self._bind)

    def deferred_dispatches(self, plan: Plan, tensors: Mapping[Storage, Lease]) -> list[Dispatch]:
        """The same, after a write of the sizes that waits in the queue."""
        contents, queue = b"".join(map(bytes, plan.sizes)), self._memory.device.queue
        for start in range(0, len(contents), MAX_WRITE_BYTES):
            part = contents[start : start + MAX_WRITE_BYTES]
            queue.write(Region(self._buffers["sizes"], start, len(part)), part)
        return self.dispatches(plan, tensors)

    def resident_dispatches(self, plan: Plan, tensors: Mapping[Storage, Lease]) -> list[Dispatch]:
        """For a run that uploads nothing. The plan keeps its sizes on the device."""
        if not plan.sizes:
            return self.dispatches(plan, tensors)
        if plan not in self._resident_sizes:
            self._resident_sizes[plan] = self._memory.upload(plan.sizes[0], self._memory.parameters)
        regions = self._block_regions(*self._resident_sizes[plan].lease.region[:2])
        regions.update((storage, lease.region) for storage, lease in tensors.items())
        return self._rebound(plan, regions, range(len(plan.dispatches)), self._bind)

    def recent_dispatches(self, plan: Plan, tensors: Mapping[Storage, Lease]) -> list[Dispatch]:
        """The same for pooled tensors, whose regions come round again."""
        key = (plan, *map(_region, tensors.values()))
        return self.recent.get(key) or self.recent.put(key, self.resident_dispatches(plan, tensors))

    def _block_regions(self, buffer: Buffer, offset: int) -> dict[Storage | SizeBlock, Region]:
        return {
            block: Region(buffer, offset + place.start, place.stop - place.start)
            for block, place in self._program.blocks.items()
        }

    def _rebound(
        self,
        plan: Plan,
        regions: Mapping[Any, Region],
        indices: Iterable[int],
        bind: Callable[[int, Mapping[Any, Region]], BindGroup],
    ) -> list[Dispatch]:
        dispatches = plan.dispatches.copy()
        for index in indices:
            pipeline, _, grid = dispatches[index]
            dispatches[index] = Dispatch(pipeline, bind(index, regions), grid)
        return dispatches

    def _bind_recent(self, index: int, overrides: Mapping[Any, Region]) -> BindGroup:
        key = (index, *map(overrides.get, self._awaiting_tensors[index]))
        return self._recent_groups.get(key) or self._recent_groups.put(
            key, self._bind(index, overrides)
        )

    def _bind(self, index: int, overrides: Mapping[Any, Region]) -> BindGroup:
        launch = self._program.launches[index]
        bound: list[Storage | SizeBlock] = [binding.storage for binding in launch.bindings]
        bound += [launch.sizes] if launch.sizes else []
        regions = [overrides.get(each) or self._regions[each] for each in bound]
        reach = self._memory.device.capabilities.binding_bytes
        for at, binding in enumerate(launch.bindings):
            if regions[at].nbytes > reach:
                (buffer, offset, nbytes), skipped = regions[at], binding.window * reach
                regions[at] = Region(buffer, offset + skipped, min(nbytes - skipped, reach))
        return self._memory.device.bind(self._pipelines[index], regions)

    def _plan(self, dimensions: Sequence[int]) -> Plan:
        program, placement = self._program, self._placement
        at = functools.cache(lambda size: evaluate(size, dimensions))  # Layers repeat their sizes.
        dispatches = self._dispatches.copy()
        for extents, indices in program.grids.items():
            grid = tuple(map(at, extents))
            grid = grid if len(grid) == 3 else (*_fold(grid[0]), grid[1])
            if grid != dispatches[indices[0]].grid:
                for index in indices:
                    dispatches[index] = Dispatch(*dispatches[index][:2], grid)
        self._dispatches = dispatches
        shapes = [tuple(map(at, value.shape)) for value in program.outputs]
        nbytes = [at(value.storage.size) * value.dtype.itemsize for value in program.outputs]
        sizes = [program.encode_blocks(dimensions)] if program.blocks else []

        def parcels(storages: list[Storage], offsets: list[int]) -> list[tuple[Parcel, Region]]:
            return [
                (Parcel(offset, s.dtype, at(s.size)), self._regions[s])
                for s, offset in zip(storages, offsets)
            ]

        uploads = parcels(placement.fed, placement.uploads)
        downloads = parcels(placement.fetched, placement.downloads)
        if program.blocks:
            parcel = Parcel(placement.uploads[-1], INT32, sizes[0].size)
            uploads.append((parcel, Region(self._buffers["sizes"], 0, 0)))
        if program.checks:
            parcel = Parcel(placement.downloads[-1], INT64, len(program.checks) * ALIGNMENT // 8)
            downloads.append((parcel, Region(self._buffers["checks"], 0, 0)))
        before = [
            Copy(self._staged("upload", parcel), region)
            for parcel, region in uploads
            if region.buffer is not self._buffers["upload"]
        ]
        after = [
            Copy(region._replace(nbytes=_nbytes(parcel)), self._staged("download", parcel))
            for parcel, region in downloads
        ]
        up, down = ([parcel for parcel, _ in pairs] for pairs in (uploads, downloads))
        return Plan(dispatches, shapes, nbytes, sizes, up, down, before, after)

    def _staged(self, role: Role, parcel: Parcel) -> Region:
        return Region(self._buffers[role], parcel.offset, _nbytes(parcel))


def _nbytes(parcel: Parcel) -> int:
    return whole_words(parcel.length * parcel.dtype.itemsize)


def _fold(workgroups: int) -> tuple[int, int]:
    rows = max(1, -(-workgroups // MAX_GRID_EXTENT))
    return -(-workgroups // rows), rows
