"""A GPU and everything that sessions on it share."""

from __future__ import annotations

import abc
import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple, Self, get_args

import mnnrt
from mnnrt.adapters.backend import Backend, DeviceInfo
from mnnrt.adapters.device import Device, DeviceChoice
from mnnrt.adapters.metal import METAL
from mnnrt.adapters.native import check_process
from mnnrt.adapters.vulkan import VULKAN
from mnnrt.core.arguments import check_option
from mnnrt.core.errors import DeviceError
from mnnrt.core.locks import Lock
from mnnrt.core.workers import Workers
from mnnrt.engine.compiler import Compiler
from mnnrt.engine.eager import Eager
from mnnrt.lowering import templates
from mnnrt.memory.manager import MemoryManager, MemoryUse
from mnnrt.tuning.cache import TuningCache
from mnnrt.tuning.tuner import LEVELS, Tuner, Tuning

type Precision = Literal["fp32", "fp16"]
type CacheSource = bool | str | os.PathLike[str] | bytes


class RuntimeOptions(NamedTuple):
    """All that `Runtime.create` takes but the device, and so what another process can repeat."""

    precision: Precision = "fp32"
    tuning: Tuning = "never"
    cache: CacheSource = True

    def runtime(self) -> Runtime:
        return default_runtime() if self == RuntimeOptions() else Runtime.create(None, *self)


class Runtime(abc.ABC):
    """One open GPU, with its compiled kernels, its memory and its tuning cache."""

    def __init__(
        self,
        device: DeviceChoice = None,
        precision: Precision = "fp32",
        tuning: Tuning = "never",
        cache: CacheSource = True,
    ) -> None:
        check_option("precision", precision, get_args(Precision.__value__))
        check_option("tuning", tuning, LEVELS)
        check_process()
        self._options = RuntimeOptions(precision, tuning, cache)
        tuner = Tuner(LEVELS[tuning], TuningCache(cache))
        Workers(1).submit(templates.preload)
        self._device = Device(self._backend(), device)
        self._memory = MemoryManager(self._device)
        self._compiler = Compiler(self._memory, tuner, half=precision == "fp16")
        self._eager = Eager(self._compiler)

    @staticmethod
    def create(
        device: DeviceChoice = None,
        precision: Precision = "fp32",
        tuning: Tuning = "never",
        cache: CacheSource = True,
    ) -> Runtime:
        """Open a GPU through this system's graphics API.

        Args:
            device: An index into `devices()`, part of a GPU's name, or a `wgpu.GPUDevice`, whose
                queue and buffers mnnrt then shares. None takes the one that the environment
                variable MNNRT_DEVICE names, or else the best.
            precision: "fp16" stores activations and weights in 16 bits. Arithmetic stays in 32,
                and inputs and outputs keep the model's types.
            tuning: How long the first run at a shape may search for faster kernels: "never",
                "fast", "normal", "wide" or "heavy". Cached winners are used at every level.
            cache: Where winners are kept: True for the user's cache folder, a file's path, False
                for nowhere, or the bytes that `export_cache` returned.

        Raises:
            DeviceError: There is no such GPU, or no driver. The message says what to install.
        """
        return _native_runtime()(device, precision, tuning, cache)

    @property
    def device(self) -> DeviceInfo:
        return self._device.info

    def memory(self) -> MemoryUse:
        """The GPU memory held now: `static`, `dynamic`, `pooled` and `total`, in bytes."""
        with self._device.turn():
            return self._memory.use()

    def collect(self, full: bool = False) -> None:
        """Free idle memory, and with `full` all but weights and Tensors. Everything still works."""
        with self._device.turn():
            if full:
                self._eager = Eager(self._compiler)
                self._device.pipelines.release()
            self._memory.collect(full)

    def kernel(
        self,
        wgsl: str,
        constants: Mapping[str, float | Sequence[float]] | None = None,
        entry_point: str | None = None,
    ) -> mnnrt.Kernel:
        """Compile a compute shader of your own, with run-time checks on every index.

        Args:
            wgsl: Its buffers are in `@group(0)`, with bindings numbered from 0.
            constants: Values for its `override` declarations. Give a list for the tuner to choose
                from; without tuning, the first is used. They must not change the result.
            entry_point: Only needed if there are several.

        Raises:
            InputError: It does not compile. The message has the line.
        """
        return mnnrt.Kernel(self, wgsl, constants or {}, entry_point)

    def export_cache(self) -> bytes:
        """The tuning cache, to ship with an application and pass as `cache`."""
        with self._device.turn():
            return self._compiler.tuner.cache.to_bytes()

    def synchronize(self) -> None:
        """Wait until the GPU has finished all that it has been given."""
        with self._device.turn():
            self._device.queue.wait_until_idle()

    def close(self) -> None:
        """Finish pending work. Any later use raises `DeviceError`. A caller's device stays open."""
        with suppress(DeviceError):
            self.collect(full=True)
        self._device.closed = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} on {self.device.name}>"

    @staticmethod
    @abc.abstractmethod
    def _backend() -> Backend: ...


class VulkanRuntime(Runtime):
    """A GPU on Linux or Windows."""

    @staticmethod
    def _backend() -> Backend:
        return VULKAN


class MetalRuntime(Runtime):
    """A GPU on macOS."""

    @staticmethod
    def _backend() -> Backend:
        return METAL


def devices() -> list[DeviceInfo]:
    """The GPUs that mnnrt can use, the best first. The list is empty if there is no driver."""
    return native_backend().devices()


def native_backend() -> Backend:
    return _native_runtime()._backend()


def _native_runtime() -> type[Runtime]:
    return MetalRuntime if sys.platform == "darwin" else VulkanRuntime


_default: Runtime | None = None
_default_lock = Lock()


def default_runtime() -> Runtime:
    """The runtime that the process shares. It is made at first use, and again if it has ended."""
    global _default
    check_process()
    with _default_lock:
        if _default is None or _default._device.closed or _default._device.queue.is_lost():
            _default = Runtime.create()
        return _default
