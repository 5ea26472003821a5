"""One open GPU: its buffers, bind groups and queue. Metal and Vulkan share all of this."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

import wgpu

from mnnrt.adapters import native
from mnnrt.adapters.backend import Backend, DeviceInfo
from mnnrt.adapters.native import BindGroup, Clear, Dispatch, Region, reporting
from mnnrt.adapters.pipelines import Pipeline, PipelineCache
from mnnrt.adapters.queue import Queue
from mnnrt.adapters.timing import time_by_clock, time_by_timestamps
from mnnrt.core.capabilities import Capabilities
from mnnrt.core.errors import DeviceError, InputError, UnsupportedError
from mnnrt.core.locks import Lock

type Buffer = wgpu.GPUBuffer
type DeviceChoice = int | str | wgpu.GPUDevice | None
type Purpose = Literal["storage", "upload", "download"]

_Usage = wgpu.BufferUsage
_COPIES = _Usage.COPY_SRC | _Usage.COPY_DST
# A caller may draw from a Tensor's buffer.
_DRAWING = _Usage.VERTEX | _Usage.INDEX | _Usage.INDIRECT
_USAGES = {
    "storage": _Usage.STORAGE | _Usage.UNIFORM | _COPIES | _DRAWING,
    "upload": _Usage.MAP_WRITE | _Usage.COPY_SRC,
    "download": _Usage.MAP_READ | _Usage.COPY_DST,
}
_SPIN_SECONDS = 0.005
_LARGEST_BLOCK_TO_CLEAR = 1 << 22
# In multiply-adds. More than this takes the GPU longer than a submission takes the host.
_DEFERRED_WORK_PER_COMPUTE_UNIT = 1 << 23


class Device:
    """Every use is inside `with device.turn():`."""

    def __init__(self, backend: Backend, choice: DeviceChoice) -> None:
        self.borrowed = isinstance(choice, wgpu.GPUDevice)
        if isinstance(choice, wgpu.GPUDevice):
            self.info, self._gpu = DeviceInfo.of(choice.adapter), choice
        else:
            _, self.info = backend.choose(choice)
            with reporting(f"open {self.info.name}"):
                self._gpu = backend.open(self.info)
        self.capabilities = backend.capabilities(self._gpu, self.info)
        _check_baseline(self.capabilities)
        # A software driver needs the core that spinning would take.
        spin_seconds = 0 if self.capabilities.software else _SPIN_SECONDS
        patience = self.capabilities.compute_units * _DEFERRED_WORK_PER_COMPUTE_UNIT
        self.queue = Queue(self._gpu, spin_seconds, patience)
        self.pipelines = PipelineCache(self._gpu)
        self.buffers_created = 0
        self._lock = Lock()
        self.closed = False
        # While a turn is given over to a caller's function, that may take turns of its own.
        self.in_callers_code = False

    def turn(self) -> Lock:
        native.check_process()
        if self.closed:
            raise DeviceError("the runtime has been closed")
        if self._lock.depth() and not self.in_callers_code:
            raise DeviceError(
                "a signal handler or a finalizer cannot use a runtime whose call it has interrupted"
            )
        return self._lock

    def create_buffer(self, nbytes: int, purpose: Purpose = "storage") -> Buffer:
        usage = _USAGES[purpose]
        if purpose == "upload" and self.capabilities.unified_memory:
            usage |= _Usage.STORAGE
        self.buffers_created += 1
        with reporting(f"allocate {nbytes} bytes"):
            return self._gpu.create_buffer(size=whole_words(nbytes), usage=usage)

    def create_block(self, nbytes: int) -> Buffer:
        """A buffer that will be used piece by piece. wgpu would otherwise clear each on its own."""
        buffer = self.create_buffer(nbytes)
        if nbytes <= _LARGEST_BLOCK_TO_CLEAR:
            self.queue.defer([Clear(Region(buffer, 0, buffer.size))])
        return buffer

    def adopt(self, buffer: Buffer, offset: int, nbytes: int) -> Region:
        """A region of a caller's buffer, once it is clear that kernels can read it."""
        region = Region(buffer, offset, whole_words(nbytes))
        alignment = self.capabilities.offset_alignment
        if not isinstance(buffer, wgpu.GPUBuffer):
            raise InputError(f"a wgpu.GPUBuffer is needed, not a {type(buffer).__name__}")
        if native.owner(buffer) is not self._gpu:
            raise InputError("the buffer is from another wgpu.GPUDevice than the runtime's")
        if not buffer.usage & _Usage.STORAGE:
            raise InputError("the buffer lacks the STORAGE usage")
        if buffer.usage & (_Usage.MAP_READ | _Usage.MAP_WRITE) or buffer.map_state != "unmapped":
            raise InputError("the buffer is mapped, or has a MAP usage")
        if offset < 0 or offset % alignment:
            raise InputError(f"the offset {offset} is not a multiple of {alignment}")
        if offset + region.nbytes > buffer.size:
            raise InputError(
                f"the buffer has {buffer.size} bytes, but {offset + region.nbytes} are needed"
            )
        return region

    def check_alive(self, region: Region) -> None:
        """Binding a destroyed buffer raises, whereas submitting a copy from it would abort."""
        entry = {"binding": 0, "visibility": "COMPUTE", "buffer": {"type": "read-only-storage"}}
        with reporting("read a buffer"):
            layout = self._gpu.create_bind_group_layout(entries=[entry])
        native.create_bind_group(self._gpu, layout, [region._replace(nbytes=4)])

    def bind(self, pipeline: Pipeline, regions: Sequence[Region]) -> BindGroup:
        return native.create_bind_group(self._gpu, pipeline.layout, regions)

    def time_passes(self, passes: Sequence[Sequence[Dispatch]]) -> list[float]:
        """Run each group of dispatches on its own, in order; return its time in seconds."""
        self.queue.flush()
        if self.capabilities.timestamps:
            with reporting("time kernels"):
                return time_by_timestamps(self._gpu, self.queue, passes)
        return [time_by_clock(self.queue, dispatches) for dispatches in passes]


def whole_words(nbytes: int) -> int:
    """Bindings and copies take whole 4-byte words, and a binding at least one."""
    return max(4, nbytes + -nbytes % 4)


def can_be_copied(buffer: Buffer) -> bool:
    return bool(buffer.usage & _Usage.COPY_SRC)


def _check_baseline(capabilities: Capabilities) -> None:
    for limit in ("workgroup_threads", "workgroup_bytes", "storage_bindings"):
        has, needs = getattr(capabilities, limit), getattr(Capabilities, limit)
        if has < needs:
            raise UnsupportedError(
                f"the device allows {has} {limit.replace('_', ' ')}, and mnnrt needs WebGPU's "
                f"default of {needs}"
            )
