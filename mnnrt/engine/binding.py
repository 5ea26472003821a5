"""A program with its buffers and bind groups, and its plan for each size that they can hold."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from mnnrt.adapters.device import Buffer, Region
from mnnrt.adapters.native import Copy, Dispatch
from mnnrt.adapters.pipelines import Pipeline
from mnnrt.core.capabilities import MAX_GRID_EXTENT
from mnnrt.core.dtypes import INT32, INT64, Array
from mnnrt.core.sizes import Size, evaluate, is_static
from mnnrt.core.storage import IndexCheck, SizeList, Storage
from mnnrt.engine.program import ALIGNMENT, Block, Program
from mnnrt.graph.values import Value
from mnnrt.memory.manager import DeviceArray, MemoryManager
from mnnrt.memory.staging import Parcel, Staging


@dataclass(frozen=True, eq=False)
class Plan:
    """All that a run at one size needs.

    The last upload is `sizes` if the program has dynamic ones, and the last download is the index
    checks if it has any.
    """

    dispatches: list[Dispatch]
    inputs: list[DeviceArray]
    outputs: list[DeviceArray]
    sizes: list[Array]
    uploads: list[Parcel]
    downloads: list[Parcel]
    copies_before: list[Copy]
    copies_after: list[Copy]


class Binding:
    """Buffers that hold a run at `dimensions`, with room to spare where sizes are dynamic."""

    def __init__(
        self,
        program: Program,
        pipelines: Sequence[Pipeline],
        weights: Mapping[Storage, Buffer],
        memory: MemoryManager,
        dimensions: Sequence[int],
        outgrown: Binding | None,
    ) -> None:
        device = memory.device
        self._program = program
        self._pipelines = pipelines
        self._weights = weights
        self._sizes = device.create_buffer(program.blocks_nbytes)
        self._checks = device.create_buffer(ALIGNMENT * len(program.checks))

        # Capacities never shrink, so a size that has run once never needs a new buffer.
        def capacity(sizes: set[Size], index: int) -> int:
            nbytes = memory.check_size(max(evaluate(size, dimensions) for size in sizes))
            if not is_static(*sizes):
                nbytes = min(1 << nbytes.bit_length(), device.capabilities.binding_bytes)
            return max(nbytes, outgrown._capacities[index]) if outgrown else nbytes

        inputs = [{value.storage.nbytes} for value in program.trace.inputs.values()]
        outputs = [{value.storage.nbytes} for value in program.trace.outputs]
        self._needs = [*inputs, *outputs, *program.slot_sizes]
        self._capacities = [capacity(sizes, index) for index, sizes in enumerate(self._needs)]
        ports = len(inputs) + len(outputs)
        self._slots = [memory.scratch.buffer(*slot) for slot in enumerate(self._capacities[ports:])]
        uploads = [*self._capacities[: len(inputs)], self._sizes.size]
        downloads = [*self._capacities[len(inputs) : ports], self._checks.size]
        self.upload = Staging(device, sum(map(_padded, uploads)), uploads=True)
        self.download = Staging(device, sum(map(_padded, downloads)), uploads=False)

        self._bind_groups = []
        for launch, pipeline in zip(program.launches, pipelines):
            regions = [self._region(binding.storage) for binding in launch.bindings]
            regions += [self._block(launch.sizes)] if launch.sizes else []
            self._bind_groups.append(device.bind(pipeline, regions))

    def holds(self, dimensions: Sequence[int]) -> bool:
        return all(
            evaluate(size, dimensions) <= capacity
            for sizes, capacity in zip(self._needs, self._capacities)
            for size in sizes
        )

    def plan(self, dimensions: Sequence[int], from_host: Sequence[bool], to_host: bool) -> Plan:
        program = self._program
        counts = {launch.workgroups for launch in program.launches}
        grids = {count: _fold(evaluate(count, dimensions)) for count in counts}
        dispatches = [
            Dispatch(pipeline.handle, bind_group, (*grids[launch.workgroups], launch.layers))
            for launch, pipeline, bind_group in zip(
                program.launches, self._pipelines, self._bind_groups
            )
        ]
        inputs = self._ports(program.trace.inputs.values(), dimensions)
        outputs = self._ports(program.trace.outputs, dimensions)
        sizes = [program.encode_blocks(dimensions)] if program.blocks else []
        written = [port for port, on_host in zip(inputs, from_host) if on_host]
        written += [DeviceArray(self._sizes, words.shape, INT32) for words in sizes]
        read = list(outputs) if to_host else []
        if program.checks:
            read.append(DeviceArray(self._checks, (len(program.checks), ALIGNMENT // 8), INT64))
        uploads, downloads = _pack(written), _pack(read)
        before = [
            Copy(self.upload.buffer, parcel.offset, port.buffer, 0, parcel.nbytes)
            for port, parcel in zip(written, uploads)
        ]
        after = [
            Copy(port.buffer, 0, self.download.buffer, parcel.offset, parcel.nbytes)
            for port, parcel in zip(read, downloads)
        ]
        return Plan(dispatches, inputs, outputs, sizes, uploads, downloads, before, after)

    def _ports(self, values: Iterable[Value], dimensions: Sequence[int]) -> list[DeviceArray]:
        return [
            DeviceArray(
                self._slots[self._program.slots[value.storage]],
                tuple(evaluate(extent, dimensions) for extent in value.shape),
                value.dtype,
            )
            for value in values
        ]

    def _region(self, storage: Storage) -> Region:
        if isinstance(storage, SizeList):
            return self._block(storage)
        if isinstance(storage, IndexCheck):
            return Region(self._checks, ALIGNMENT * self._program.checks.index(storage), 16)
        buffer = self._weights.get(storage) or self._slots[self._program.slots[storage]]
        return Region(buffer, 0, buffer.size)

    def _block(self, block: Block) -> Region:
        place = self._program.blocks[block]
        return Region(self._sizes, place.start, place.stop - place.start)


def _fold(workgroups: int) -> tuple[int, int]:
    rows = max(1, -(-workgroups // MAX_GRID_EXTENT))
    return -(-workgroups // rows), rows


def _padded(nbytes: int) -> int:
    return nbytes + -nbytes % 16


def _pack(ports: Iterable[DeviceArray]) -> list[Parcel]:
    parcels = []
    offset = 0
    for port in ports:
        parcels.append(Parcel(offset, port.shape, port.dtype))
        offset += _padded(parcels[-1].nbytes)
    return parcels
