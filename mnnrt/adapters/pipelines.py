"""Compiled shaders, keyed by their source."""

from __future__ import annotations

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from weakref import WeakValueDictionary

import wgpu

from mnnrt.adapters.native import create_unchecked_module
from mnnrt.core.errors import DeviceError
from mnnrt.core.launch import Launch
from mnnrt.core.recent import Recent

# A pipeline can take a megabyte of the driver's memory, so only so many outlive their users.
_MAX_IDLE = 256


@dataclass(frozen=True)
class Pipeline:
    handle: wgpu.GPUComputePipeline
    layout: wgpu.GPUBindGroupLayout


class PipelineCache:
    """Compiles on a pool of threads; wgpu and the driver release the GIL meanwhile.

    A pipeline stays while someone holds its future, or while it is among the last requested.
    """

    def __init__(self, device: wgpu.GPUDevice) -> None:
        self._device = device
        self._pipelines: WeakValueDictionary[str, Future[Pipeline]] = WeakValueDictionary()
        self._recent: Recent[Future[Pipeline]] = Recent(_MAX_IDLE)
        self._compilers = ThreadPoolExecutor(thread_name_prefix="mnnrt-compiler")

    def __len__(self) -> int:
        return len(self._pipelines)

    def request(self, launch: Launch) -> Future[Pipeline]:
        if (future := self._pipelines.get(launch.source)) is None:
            kinds = ["storage" if b.writes else "read-only-storage" for b in launch.bindings]
            kinds += ["uniform"] if launch.sizes else []
            future = self._compilers.submit(self._compile, launch.kernel, launch.source, kinds)
            self._pipelines[launch.source] = future
        return self._recent.put(launch.source, future)

    def release(self) -> None:
        """Drop the pipelines that have no user."""
        self._recent = Recent(_MAX_IDLE)

    def _compile(self, kernel: str, source: str, binding_kinds: list[str]) -> Pipeline:
        entries = [
            {"binding": index, "visibility": wgpu.ShaderStage.COMPUTE, "buffer": {"type": kind}}
            for index, kind in enumerate(binding_kinds)
        ]
        try:
            layout = self._device.create_bind_group_layout(entries=entries)
            handle = self._device.create_compute_pipeline(
                layout=self._device.create_pipeline_layout(bind_group_layouts=[layout]),
                compute={"module": create_unchecked_module(self._device, source)},
            )
        except wgpu.GPUError as error:
            raise DeviceError(f"could not compile the {kernel} kernel: {error}") from error
        return Pipeline(handle, layout)
