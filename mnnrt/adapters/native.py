"""Every use of wgpu-py's private C bindings.

They are here for speed: a replay through the public calls costs three times the host time, and the
public API cannot compile a shader without naga's run-time checks.
"""

from __future__ import annotations

import copy
import functools
import itertools
import os
import re
import time
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar, NamedTuple

import numpy as np
import wgpu
from wgpu.backends.wgpu_native import _api
from wgpu.backends.wgpu_native._ffi import ffi, lib
from wgpu.backends.wgpu_native._mappings import native_flags

from mnnrt.core.dtypes import Array
from mnnrt.core.errors import DeviceError


def _parse_type(text: str) -> Any:
    """Hides the names that `text` does not use. cffi would parse them all again for each new type,
    which adds up to 0.4 s before a first result.
    """
    parser, words = copy.copy(ffi._parser), set(re.findall(r"\w+", text))
    declared = parser._declarations.items()
    parser._declarations = {name: each for name, each in declared if name.split()[-1] in words}
    return parser.parse_type_and_quals(text)[0]


ffi._parser.parse_type = _parse_type
_ENTRIES, _DESCRIPTOR = ffi.typeof("WGPUBindGroupEntry[]"), ffi.typeof("WGPUBindGroupDescriptor *")
_MAX_ADAPTERS = 1024
_first_process = functools.cache(os.getpid)


# A handle that releases itself.
type BindGroup = Any


class Region(NamedTuple):
    buffer: wgpu.GPUBuffer
    offset: int
    nbytes: int


class Copy(NamedTuple):
    """Copies all of `source` to the start of `target`."""

    source: Region
    target: Region


class Dispatch(NamedTuple):
    pipeline: wgpu.GPUComputePipeline
    bind_group: BindGroup
    grid: tuple[int, ...]


class Clear(NamedTuple):
    target: Region


type Command = Copy | Dispatch | Clear


def check_process() -> None:
    """A driver's threads and handles do not survive a fork, not even for opening a new device."""
    if os.getpid() != _first_process():
        raise DeviceError(
            "a GPU cannot be used after fork; start processes with the 'spawn' method"
        )


def _unless_forked(release: Callable[[Any], object]) -> Callable[[Any], object]:
    """A forked child would crash in the driver, or wait for a lock that no thread of its holds."""
    return lambda handle: os.getpid() == _first_process() and release(handle)


_api.GPUObjectBase._release = _unless_forked(_api.GPUObjectBase._release)
_release_bind_group = _unless_forked(lib.wgpuBindGroupRelease)
_release_encoder = _unless_forked(lib.wgpuCommandEncoderRelease)


def failure(action: str, error: Exception) -> DeviceError:
    """wgpu's last line is the cause, under a heading that calls everything a validation error."""
    cause = str(error).strip().rpartition("\n")[2].strip()
    return DeviceError(f"could not {action}: {cause}")


@contextmanager
def reporting(action: str) -> Iterator[None]:
    try:
        yield
    except (wgpu.GPUError, RuntimeError) as error:
        raise failure(action, error) from error


def adapters(backend: str) -> list[wgpu.GPUAdapter]:
    """The public call also wakes every other API's drivers, and does all of it twice."""
    check_process()
    wanted = {"backends": native_flags[f"InstanceBackend.{backend}"]}
    options = ffi.new("WGPUInstanceEnumerateAdapterOptions *", wanted)
    handles = ffi.new("WGPUAdapter[]", _MAX_ADAPTERS)
    count = lib.wgpuInstanceEnumerateAdapters(_api.get_wgpu_instance(), options, handles)
    return [wgpu.gpu._create_adapter(handles[index]) for index in range(count)]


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


def create_bind_group(
    device: wgpu.GPUDevice, layout: wgpu.GPUBindGroupLayout, regions: Sequence[Region]
) -> BindGroup:
    entries = ffi.new(
        _ENTRIES,
        [
            (ffi.NULL, index, buffer._internal, offset, nbytes)
            for index, (buffer, offset, nbytes) in enumerate(regions)
        ],
    )
    descriptor = ffi.new(_DESCRIPTOR, (ffi.NULL, (), layout._internal, len(regions), entries))
    try:
        handle = _api.libf.wgpuDeviceCreateBindGroup(device._internal, descriptor)
    except wgpu.GPUError as error:
        raise failure("bind buffers", error) from error
    return ffi.gc(handle, _release_bind_group)


def dispatch_all(compute: wgpu.GPUComputePassEncoder, dispatches: Iterable[Dispatch]) -> None:
    _dispatch_all(compute._internal, dispatches)


def owner(buffer: wgpu.GPUBuffer) -> wgpu.GPUDevice:
    return buffer._device


def timestamp_period(device: wgpu.GPUDevice) -> float:
    """Nanoseconds per timestamp tick."""
    return float(lib.wgpuQueueGetTimestampPeriod(device.queue._internal))


class Queue:
    """Encodes, submits and waits. Not safe across threads.

    wgpu-native 29 never frees a command buffer that was not submitted, nor any buffer that it uses.
    So commands wait in their encoder, and are finished only on their way to the queue.

    It also aborts the process on any error in a submission, a poll or the address of a mapping. So
    each of those comes straight after a call that would have raised the error instead.
    """

    def __init__(self, device: wgpu.GPUDevice, spin_seconds: float, inbox_bytes: int) -> None:
        self._device = device
        self._spin_seconds = spin_seconds
        with reporting("open a queue"):
            self._inbox = device.create_buffer(size=inbox_bytes, usage="COPY_SRC | COPY_DST")

    def is_lost(self) -> bool:
        try:
            self._write_inbox(ffi.NULL, 0)
        except wgpu.GPUError:
            return True
        return False

    def check_not_lost(self) -> None:
        if self.is_lost():
            raise DeviceError("the GPU device is lost; make a new runtime")

    def encode(self, commands: Iterable[Command]) -> Any:
        """Return an encoder, good for one `submit`."""
        encoder = lib.wgpuDeviceCreateCommandEncoder(self._device._internal, ffi.NULL)
        encoder = ffi.gc(encoder, _release_encoder)
        for kind, run in itertools.groupby(commands, type):
            encode = {Dispatch: _encode_dispatches, Copy: _encode_copies, Clear: _encode_clears}
            encode[kind](encoder, run)
        return encoder

    def submit(self, encoder: Any) -> None:
        self._send(_finish(encoder))

    def drain(self, waiting: list[Command]) -> None:
        """Submit the commands, and empty the list."""
        commands, queue = _finish(self.encode(waiting)), self._device.queue._internal
        # No signal is handled between these two lines, so Ctrl-C neither loses nor repeats work.
        del waiting[:]
        lib.wgpuQueueSubmit(queue, 1, [commands])
        lib.wgpuCommandBufferRelease(commands)

    def fill_inbox(self, contents: bytes) -> None:
        """This takes effect ahead of the next submission."""
        try:
            self._write_inbox(contents, len(contents))
        except wgpu.GPUError as error:
            raise failure("send data to the GPU", error) from error

    def time(self, encoder: Any) -> float:
        """Submit to an idle queue, and return the seconds until it is idle again."""
        self.wait_until_idle()
        commands = _finish(encoder)
        start = time.perf_counter()
        self._send(commands)
        self.wait_until_idle()
        return time.perf_counter() - start

    def wait_for(self, answers: list[int]) -> None:
        """Wait until a callback has filled `answers`. Short waits spin: waking up costs 40 us."""
        deadline = time.perf_counter() + self._spin_seconds
        if not answers:
            self.check_not_lost()
            lib.wgpuDevicePoll(self._device._internal, False, ffi.NULL)
        while not answers:
            # On a shared device, another thread's poll may still be on its way to the callback.
            lib.wgpuDevicePoll(self._device._internal, time.perf_counter() >= deadline, ffi.NULL)
        self.check_not_lost()

    def wait_until_idle(self) -> None:
        self.check_not_lost()
        lib.wgpuDevicePoll(self._device._internal, True, ffi.NULL)

    def _write_inbox(self, data: Any, nbytes: int) -> None:
        queue, inbox = self._device.queue._internal, self._inbox._internal
        _api.libf.wgpuQueueWriteBuffer(queue, inbox, 0, data, nbytes)

    def _send(self, commands: Any) -> None:
        lib.wgpuQueueSubmit(self._device.queue._internal, 1, [commands])
        lib.wgpuCommandBufferRelease(commands)


class Mapping:
    """Passes a buffer between the host and the GPU.

    After an exception the buffer's state is unknown: drop both.
    """

    # A callback stays until its owner is gone and wgpu has answered. A finalizer cannot see to
    # that, as Ctrl-C may stop it. Nor can a global, which goes too early at exit.
    _callbacks: ClassVar[dict[Any, tuple[weakref.ref[Mapping], list[int]]]] = {}

    def __init__(self, queue: Queue, buffer: wgpu.GPUBuffer, writing: bool) -> None:
        self._requested = False
        self._queue = queue
        self._buffer = buffer
        self._mode = lib.WGPUMapMode_Write if writing else lib.WGPUMapMode_Read
        self._range = lib.wgpuBufferGetMappedRange if writing else lib.wgpuBufferGetConstMappedRange
        self._answers = [0]  # Empty only while wgpu owes one.
        # `append` runs no bytecode, so Ctrl-C cannot land inside the callback and be swallowed.
        # It is declared with the first argument alone; the C ABI lets a callee ignore the rest.
        self._callback = ffi.callback("void(int)", self._answers.append)
        self._callback_info = _api.new_struct(
            "WGPUBufferMapCallbackInfo",
            mode=lib.WGPUCallbackMode_AllowProcessEvents,
            callback=ffi.cast("WGPUBufferMapCallback", self._callback),
        )
        for callback, (mapping, answers) in self._callbacks.copy().items():
            if mapping() is None and answers:
                self._callbacks.pop(callback, None)
        self._callbacks[self._callback] = weakref.ref(self), self._answers

    def request(self) -> None:
        """Ask for the buffer once the GPU has finished with it, without waiting."""
        if not self._requested:
            self._requested = True
            del self._answers[:]
            buffer = self._buffer
            lib.wgpuBufferMapAsync(
                buffer._internal, self._mode, 0, buffer.size, self._callback_info
            )

    def map(self) -> Array:
        """Wait for the buffer, and return its bytes. They are valid until `unmap`."""
        self.request()
        self._queue.wait_for(self._answers)
        if self._answers != [lib.WGPUMapAsyncStatus_Success]:
            raise DeviceError("the GPU could not map a buffer")
        address = self._range(self._buffer._internal, 0, self._buffer.size)
        # After Ctrl-C other threads may still be copying. This destructor does nothing, but it
        # keeps the buffer alive for as long as they have the array.
        address = ffi.gc(address, [self._buffer].count)
        return np.frombuffer(ffi.buffer(address, self._buffer.size), np.uint8)

    def unmap(self) -> None:
        lib.wgpuBufferUnmap(self._buffer._internal)
        self._requested = False


def _finish(encoder: Any) -> Any:
    try:
        # The checked call raises what is wrong; at submit it would abort the process.
        return _api.libf.wgpuCommandEncoderFinish(encoder, ffi.NULL)
    except wgpu.GPUError as error:
        raise failure("send commands to the GPU", error) from error


def _encode_copies(encoder: Any, copies: Iterable[Any]) -> None:
    for (source, source_offset, nbytes), (target, target_offset, _) in copies:
        lib.wgpuCommandEncoderCopyBufferToBuffer(
            encoder, source._internal, source_offset, target._internal, target_offset, nbytes
        )


def _encode_clears(encoder: Any, clears: Iterable[Any]) -> None:
    for ((buffer, offset, nbytes),) in clears:
        lib.wgpuCommandEncoderClearBuffer(encoder, buffer._internal, offset, nbytes)


def _encode_dispatches(encoder: Any, dispatches: Iterable[Any]) -> None:
    compute = lib.wgpuCommandEncoderBeginComputePass(encoder, ffi.NULL)
    _dispatch_all(compute, dispatches)
    lib.wgpuComputePassEncoderEnd(compute)
    lib.wgpuComputePassEncoderRelease(compute)


def _dispatch_all(compute: Any, dispatches: Iterable[Dispatch]) -> None:
    for pipeline, bind_group, grid in dispatches:
        lib.wgpuComputePassEncoderSetPipeline(compute, pipeline._internal)
        lib.wgpuComputePassEncoderSetBindGroup(compute, 0, bind_group, 0, ffi.NULL)
        lib.wgpuComputePassEncoderDispatchWorkgroups(compute, *grid)
