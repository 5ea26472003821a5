"""One open GPU: its buffers, bind groups and queue. Metal and Vulkan share all of this."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeAlias

import numpy as np
import wgpu

from mnnrt.adapters.backend import DeviceInfo
from mnnrt.adapters.native import Dispatch, Queue, timestamp_period
from mnnrt.adapters.pipelines import Pipeline, PipelineCache
from mnnrt.core.capabilities import Capabilities
from mnnrt.core.dtypes import Array
from mnnrt.core.errors import DeviceError, UnsupportedError

Buffer: TypeAlias = wgpu.GPUBuffer
BindGroup: TypeAlias = wgpu.GPUBindGroup

_USAGES = {
    "storage": "STORAGE | UNIFORM | COPY_SRC | COPY_DST",
    "upload": "MAP_WRITE | COPY_SRC",
    "download": "MAP_READ | COPY_DST",
    "timestamps": "QUERY_RESOLVE | COPY_SRC",
}
_COMPUTE_UNITS = {"discrete": 132, "integrated": 16, "software": os.cpu_count() or 1}
_SPIN_SECONDS = 0.005
_MAX_STAGED_BYTES = 64 << 20
_MAX_TIMED_PASSES = 2048


class Region(NamedTuple):
    buffer: Buffer
    offset: int
    nbytes: int


class Device:
    """Hold `with device:` around every use; it takes the lock and checks that the GPU is open."""

    def __init__(self, info: DeviceInfo) -> None:
        self.info = info
        timestamps = "timestamps" in info.features
        with _reporting(f"open {info.name}"):
            self._gpu = info.adapter.request_device_sync(
                required_features=["timestamp-query"] if timestamps else []
            )
        limits = self._gpu.limits
        self.capabilities = Capabilities(
            workgroup_threads=limits["max-compute-invocations-per-workgroup"],
            workgroup_bytes=limits["max-compute-workgroup-storage-size"],
            storage_bindings=limits["max-storage-buffers-per-shader-stage"],
            binding_bytes=min(limits["max-storage-buffer-binding-size"], limits["max-buffer-size"])
            // 16
            * 16,
            timestamps=timestamps,
            compute_units=_COMPUTE_UNITS[info.kind],
            software=info.kind == "software",
        )
        # A software driver needs the core that spinning would take.
        self.queue = Queue(self._gpu, 0 if info.kind == "software" else _SPIN_SECONDS)
        self.pipelines = PipelineCache(self._gpu)
        self.buffers_created = 0
        self._staged_bytes = 0
        self._lock = threading.RLock()
        self._process = os.getpid()
        self.closed = False

    def __enter__(self) -> None:
        if os.getpid() != self._process:
            raise DeviceError(
                "a GPU cannot be used after fork; start processes with the 'spawn' method"
            )
        self._lock.acquire()
        if self.closed:
            self._lock.release()
            raise DeviceError("the runtime has been closed")

    def __exit__(self, *exception: object) -> None:
        self._lock.release()

    def close(self) -> None:
        with self._lock:
            if not self.closed:
                self.closed = True
                self.queue.wait_until_idle()

    def create_buffer(self, nbytes: int, usage: str = "storage") -> Buffer:
        self.buffers_created += 1
        with _reporting(f"allocate {nbytes} bytes"):
            return self._gpu.create_buffer(
                size=max(16, nbytes + -nbytes % 16), usage=_USAGES[usage]
            )

    def write(self, buffer: Buffer, array: Array) -> None:
        """Queue a one-off upload of a contiguous array."""
        if not array.size:
            return
        with _reporting(f"upload {array.nbytes} bytes"):
            self._gpu.queue.write_buffer(buffer, 0, array.reshape(-1).view(np.uint8))
        # wgpu keeps a host copy of each write until it has been submitted and executed.
        self._staged_bytes += array.nbytes
        if self._staged_bytes > _MAX_STAGED_BYTES:
            self.synchronize()

    def synchronize(self) -> None:
        self._gpu.queue.submit([])
        self.queue.wait_until_idle()
        self._staged_bytes = 0

    def bind(self, pipeline: Pipeline, regions: Sequence[Region]) -> BindGroup:
        entries = [
            {"binding": index, "resource": {"buffer": buffer, "offset": offset, "size": nbytes}}
            for index, (buffer, offset, nbytes) in enumerate(regions)
        ]
        with _reporting("bind buffers"):
            return self._gpu.create_bind_group(layout=pipeline.layout, entries=entries)

    def time_passes(self, passes: Sequence[Sequence[Dispatch]]) -> list[float]:
        """Run each group of dispatches in a pass of its own; return its GPU time in seconds."""
        if not self.capabilities.timestamps:
            raise UnsupportedError(f"{self.info.name} has no GPU timestamps")
        seconds: list[float] = []
        for first in range(0, len(passes), _MAX_TIMED_PASSES):
            seconds += self._time_batch(passes[first : first + _MAX_TIMED_PASSES])
        return seconds

    def _time_batch(self, passes: Sequence[Sequence[Dispatch]]) -> list[float]:
        count = 2 * len(passes)
        queries = self._gpu.create_query_set(type="timestamp", count=count)
        resolved = self.create_buffer(8 * count, "timestamps")
        encoder = self._gpu.create_command_encoder()
        for index, dispatches in enumerate(passes):
            compute = encoder.begin_compute_pass(
                timestamp_writes={
                    "query_set": queries,
                    "beginning_of_pass_write_index": 2 * index,
                    "end_of_pass_write_index": 2 * index + 1,
                }
            )
            for pipeline, bind_group, grid in dispatches:
                compute.set_pipeline(pipeline)
                compute.set_bind_group(0, bind_group)
                compute.dispatch_workgroups(*grid)
            compute.end()
        encoder.resolve_query_set(queries, 0, count, resolved, 0)
        self._gpu.queue.submit([encoder.finish()])
        ticks = np.frombuffer(self._gpu.queue.read_buffer(resolved), np.int64, count)
        return list((ticks[1::2] - ticks[::2]) * timestamp_period(self._gpu) * 1e-9)


@contextmanager
def _reporting(action: str) -> Iterator[None]:
    try:
        yield
    except (wgpu.GPUError, RuntimeError) as error:
        raise DeviceError(f"could not {action}: {error}") from error
