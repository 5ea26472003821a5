"""Compiled shaders, keyed by their source."""

from __future__ import annotations

import os
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

import wgpu

from mnnrt.adapters.native import create_unchecked_module
from mnnrt.adapters.workgroups import check_workgroup
from mnnrt.core.errors import DeviceError, InputError
from mnnrt.core.launch import Launch
from mnnrt.core.recent import Recent
from mnnrt.core.workers import Task, Workers

# A pipeline can take a megabyte of the driver's memory, so only so many outlive their users.
_MAX_IDLE = 256
_COMPILERS = min((os.cpu_count() or 1) + 4, 32)
_BINDING_KINDS = {"read": "read-only-storage", "write": "storage", "uniform": "uniform"}


@dataclass(frozen=True)
class Pipeline:
    handle: wgpu.GPUComputePipeline
    layout: wgpu.GPUBindGroupLayout


class PipelineCache:
    """Compiles on a pool of threads; wgpu and the driver release the GIL meanwhile.

    A pipeline stays while someone holds its task, or while it is among the last requested.
    """

    def __init__(self, device: wgpu.GPUDevice) -> None:
        self._device = device
        self._pipelines: WeakValueDictionary[Hashable, Task[Pipeline]] = WeakValueDictionary()
        self._recent: Recent[Task[Pipeline]] = Recent(_MAX_IDLE)
        self._compilers = Workers(_COMPILERS)

    def __len__(self) -> int:
        return len(self._pipelines)

    def request(self, launch: Launch) -> Task[Pipeline]:
        user = launch.user
        key = (launch.source, user.entry_point, user.constants) if user else launch.source
        if (task := self._pipelines.get(key)) is None:
            kinds = [_BINDING_KINDS[binding.access] for binding in launch.bindings]
            kinds += ["uniform"] if launch.sizes else []
            task = self._compilers.submit(self._compile, launch, kinds)
            self._pipelines[key] = task
        return self._recent.put(key, task)

    def check(self, source: str) -> None:
        """Raise what is wrong with a user's WGSL. wgpu's message quotes the line."""
        try:
            self._device.create_shader_module(code=source)
        except wgpu.GPUError as error:
            raise InputError(f"the WGSL does not compile: {error}") from error

    def release(self) -> None:
        """Drop the pipelines that have no user."""
        self._recent.clear()

    def _compile(self, launch: Launch, binding_kinds: list[str]) -> Pipeline:
        entries = [
            {"binding": index, "visibility": wgpu.ShaderStage.COMPUTE, "buffer": {"type": kind}}
            for index, kind in enumerate(binding_kinds)
        ]
        try:
            layout = self._device.create_bind_group_layout(entries=entries)
            handle = self._device.create_compute_pipeline(
                layout=self._device.create_pipeline_layout(bind_group_layouts=[layout]),
                compute=self._stage(launch),
            )
        except wgpu.GPUError as error:
            fault = InputError if launch.user else DeviceError
            raise fault(f"could not compile the {launch.kernel} kernel: {error}") from error
        return Pipeline(handle, layout)

    def _stage(self, launch: Launch) -> dict[str, Any]:
        if launch.user is None:
            return {"module": create_unchecked_module(self._device, launch.source)}
        check_workgroup(self._device, launch.source, launch.user.entry_point, launch.user.constants)
        return {
            "module": self._device.create_shader_module(code=launch.source),
            "entry_point": launch.user.entry_point,
            "constants": dict(launch.user.constants),
        }
