"""Compiled shaders, keyed by their source."""

from __future__ import annotations

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import wgpu

from mnnrt.adapters.native import create_unchecked_module
from mnnrt.core.errors import DeviceError
from mnnrt.core.launch import Launch


@dataclass(frozen=True)
class Pipeline:
    handle: wgpu.GPUComputePipeline
    layout: wgpu.GPUBindGroupLayout


class PipelineCache:
    """Compiles on a pool of threads; wgpu and the driver release the GIL meanwhile."""

    def __init__(self, device: wgpu.GPUDevice) -> None:
        self._device = device
        self._pipelines: dict[str, Future[Pipeline]] = {}
        self._compilers = ThreadPoolExecutor(thread_name_prefix="mnnrt-compiler")

    def __len__(self) -> int:
        return len(self._pipelines)

    def request(self, launch: Launch) -> Future[Pipeline]:
        if launch.source not in self._pipelines:
            kinds = ["storage" if b.writes else "read-only-storage" for b in launch.bindings]
            kinds += ["uniform"] if launch.sizes else []
            self._pipelines[launch.source] = self._compilers.submit(
                self._compile, launch.kernel, launch.source, kinds
            )
        return self._pipelines[launch.source]

    def forget(self, sources: Iterable[str] | None = None) -> None:
        """Drop these pipelines, or all. Those in use live on with their users."""
        for source in list(self._pipelines if sources is None else sources):
            self._pipelines.pop(source, None)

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
