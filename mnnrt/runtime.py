"""A GPU and everything that sessions on it share."""

from __future__ import annotations

import abc
import sys
import threading
from collections.abc import Sequence
from typing import Self

from mnnrt.adapters.backend import Backend, DeviceInfo
from mnnrt.adapters.device import Device
from mnnrt.adapters.metal import METAL
from mnnrt.adapters.vulkan import VULKAN
from mnnrt.lowering.shader import Candidate
from mnnrt.memory.manager import MemoryManager


class Runtime(abc.ABC):
    """One open GPU, with its compiled kernels and its scratch memory."""

    def __init__(self, device: int | str | None = None) -> None:
        self._device = Device(self._backend().choose(device))
        self._memory = MemoryManager(self._device)

    @staticmethod
    def create(device: int | str | None = None) -> Runtime:
        """Open a GPU through this system's graphics API.

        Args:
            device: None for the best GPU, an index into `devices()`, or part of a GPU's name.

        Raises:
            DeviceError: There is no such GPU, or no driver. The message says what to install.
        """
        return _native_runtime()(device)

    @property
    def device(self) -> DeviceInfo:
        return self._device.info

    def synchronize(self) -> None:
        """Wait until the GPU has finished all that it has been given."""
        with self._device:
            self._device.synchronize()

    def close(self) -> None:
        """Finish pending work. Any later use of the runtime raises `DeviceError`."""
        self._device.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} on {self.device.name}>"

    @staticmethod
    @abc.abstractmethod
    def _backend() -> Backend: ...

    def _choose(self, candidates: Sequence[Candidate]) -> Candidate:
        return candidates[0]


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
    """The GPUs that mnnrt can use, the default first. The list is empty if there is no driver."""
    return _native_runtime()._backend().devices()


def _native_runtime() -> type[Runtime]:
    return MetalRuntime if sys.platform == "darwin" else VulkanRuntime


_default: Runtime | None = None
_default_lock = threading.Lock()


def default_runtime() -> Runtime:
    """The runtime that the process shares. It is made at first use, and again if it was closed."""
    global _default
    with _default_lock:
        if _default is None or _default._device.closed:
            _default = Runtime.create()
        return _default
