"""Every use of wgpu-py's private C bindings.

They are here for speed: a replay through the public calls costs three times the host time, and the
public API cannot compile a shader without naga's run-time checks.
"""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
import wgpu
from wgpu.backends.wgpu_native import _api
from wgpu.backends.wgpu_native._ffi import ffi, lib

from mnnrt.core.dtypes import Array
from mnnrt.core.errors import DeviceError

# wgpu may call back while it tears a device down, after the Python side is gone.
_callbacks: list[Any] = []


class Copy(NamedTuple):
    source: wgpu.GPUBuffer
    source_offset: int
    target: wgpu.GPUBuffer
    target_offset: int
    nbytes: int


class Dispatch(NamedTuple):
    pipeline: wgpu.GPUComputePipeline
    bind_group: wgpu.GPUBindGroup
    grid: tuple[int, int, int]


def create_unchecked_module(device: wgpu.GPUDevice, source: str) -> wgpu.GPUShaderModule:
    """Compile without index clamps and loop counters. Only for mnnrt's own kernels."""
    code = _api.new_struct_p("WGPUShaderSourceWGSL *", code=_api.to_c_string_view(source))
    code.chain.sType = lib.WGPUSType_ShaderSourceWGSL
    descriptor = _api.new_struct_p(
        "WGPUShaderModuleDescriptor *",
        nextInChain=ffi.cast("WGPUChainedStruct *", code),
        label=_api.to_c_string_view(""),
    )
    handle = _api.libf.wgpuDeviceCreateShaderModuleTrusted(device._internal, descriptor, 0)
    return _api.GPUShaderModule("", handle, device)


def timestamp_period(device: wgpu.GPUDevice) -> float:
    """Nanoseconds per timestamp tick."""
    return float(lib.wgpuQueueGetTimestampPeriod(device.queue._internal))


class Queue:
    """Encodes, submits and waits. Not safe across threads."""

    def __init__(self, device: wgpu.GPUDevice, spin_seconds: float) -> None:
        self._device = device
        self._spin_seconds = spin_seconds
        # Holding these keeps a dropped buffer's cancelled map from looking like a lost device.
        self._mapping: list[wgpu.GPUBuffer] = []
        self._map_statuses: list[int] = []
        # `append` runs no bytecode, so Ctrl-C cannot land inside the callback and be swallowed.
        # It is declared with the first argument alone; the C ABI lets a callee ignore the rest.
        callback = ffi.callback("void(int)", self._map_statuses.append)
        _callbacks.append(callback)
        self._map_callback = _api.new_struct(
            "WGPUBufferMapCallbackInfo",
            mode=lib.WGPUCallbackMode_AllowProcessEvents,
            callback=ffi.cast("WGPUBufferMapCallback", callback),
        )

    def encode(
        self, before: Iterable[Copy], dispatches: Sequence[Dispatch], after: Iterable[Copy]
    ) -> Any:
        """Return a command buffer, good for one `submit`."""
        encoder = lib.wgpuDeviceCreateCommandEncoder(self._device._internal, ffi.NULL)
        _encode_copies(encoder, before)
        if dispatches:
            _encode_dispatches(encoder, dispatches)
        _encode_copies(encoder, after)
        try:
            # The checked call raises what went wrong above; at submit it would abort the process.
            commands = _api.libf.wgpuCommandEncoderFinish(encoder, ffi.NULL)
        except wgpu.GPUError as error:
            raise DeviceError(f"the GPU refused the commands: {error}") from error
        finally:
            lib.wgpuCommandEncoderRelease(encoder)
        return ffi.gc(commands, lib.wgpuCommandBufferRelease)

    def submit(self, commands: Any) -> None:
        lib.wgpuQueueSubmit(self._device.queue._internal, 1, [commands])

    def request_map(self, buffer: wgpu.GPUBuffer, writing: bool) -> None:
        mode = lib.WGPUMapMode_Write if writing else lib.WGPUMapMode_Read
        self._mapping.append(buffer)
        lib.wgpuBufferMapAsync(buffer._internal, mode, 0, buffer.size, self._map_callback)

    def await_maps(self) -> None:
        """Wait for every requested map. Short waits spin, because waking up costs 40 us."""
        statuses = self._map_statuses
        deadline = time.perf_counter() + self._spin_seconds
        while len(statuses) < len(self._mapping):
            if time.perf_counter() >= deadline:
                self.wait_until_idle()
                break
            lib.wgpuDevicePoll(self._device._internal, False, ffi.NULL)
        failed = any(status != lib.WGPUMapAsyncStatus_Success for status in statuses)
        statuses.clear()
        self._mapping.clear()
        if failed:
            raise DeviceError("the GPU could not map a buffer; the device may have been lost")

    def wait_until_idle(self) -> None:
        lib.wgpuDevicePoll(self._device._internal, True, ffi.NULL)


def mapped_bytes(buffer: wgpu.GPUBuffer, writing: bool) -> Array:
    """The memory of a mapped buffer, valid until `unmap`."""
    get_range = lib.wgpuBufferGetMappedRange if writing else lib.wgpuBufferGetConstMappedRange
    address = get_range(buffer._internal, 0, buffer.size)
    return np.frombuffer(ffi.buffer(address, buffer.size), np.uint8)


def unmap(buffer: wgpu.GPUBuffer) -> None:
    lib.wgpuBufferUnmap(buffer._internal)


def _encode_copies(encoder: Any, copies: Iterable[Copy]) -> None:
    for source, source_offset, target, target_offset, nbytes in copies:
        lib.wgpuCommandEncoderCopyBufferToBuffer(
            encoder, source._internal, source_offset, target._internal, target_offset, nbytes
        )


def _encode_dispatches(encoder: Any, dispatches: Iterable[Dispatch]) -> None:
    compute = lib.wgpuCommandEncoderBeginComputePass(encoder, ffi.NULL)
    for pipeline, bind_group, grid in dispatches:
        lib.wgpuComputePassEncoderSetPipeline(compute, pipeline._internal)
        lib.wgpuComputePassEncoderSetBindGroup(compute, 0, bind_group._internal, 0, ffi.NULL)
        lib.wgpuComputePassEncoderDispatchWorkgroups(compute, *grid)
    lib.wgpuComputePassEncoderEnd(compute)
    lib.wgpuComputePassEncoderRelease(compute)
