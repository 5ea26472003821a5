"""Finding the GPUs of one graphics API."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

import wgpu

from mnnrt.core.errors import DeviceError

Kind = Literal["discrete", "integrated", "software"]

_KINDS: dict[str, Kind] = {"DiscreteGPU": "discrete", "CPU": "software"}
_BEST_FIRST = ["discrete", "integrated", "software"]
_FEATURES = {"f16": "shader-f16", "subgroups": "subgroup", "timestamps": "timestamp-query"}


@dataclass(frozen=True)
class DeviceInfo:
    """A GPU that mnnrt can run on."""

    name: str
    backend: str
    kind: Kind
    features: frozenset[str]
    driver: str
    adapter: wgpu.GPUAdapter = field(repr=False, compare=False)


@dataclass(frozen=True)
class Backend:
    """A graphics API under wgpu."""

    name: str
    installation_advice: Callable[[], str]

    def devices(self) -> list[DeviceInfo]:
        """This backend's GPUs, best first."""
        found = [
            DeviceInfo(
                name=adapter.info["device"],
                backend=self.name,
                kind=_KINDS.get(adapter.info["adapter_type"], "integrated"),
                features=frozenset(f for f, name in _FEATURES.items() if name in adapter.features),
                driver=adapter.info["description"],
                adapter=adapter,
            )
            for adapter in _enumerate_quietly()
            if adapter.info["backend_type"] == self.name
        ]
        return sorted(found, key=lambda device: _BEST_FIRST.index(device.kind))

    def choose(self, wanted: int | str | None) -> DeviceInfo:
        """The best GPU, the one at an index of `devices()`, or the first whose name matches."""
        found = self.devices()
        if not found:
            raise DeviceError(f"no {self.name} device was found. {self.installation_advice()}")
        for index, device in enumerate(found):
            named = isinstance(wanted, str) and wanted.casefold() in device.name.casefold()
            if named or wanted is None or wanted == index:
                return device
        listing = ", ".join(f"{index}: {device.name}" for index, device in enumerate(found))
        raise DeviceError(f"no device matches {wanted!r}; the devices are {listing}")


def _enumerate_quietly() -> list[wgpu.GPUAdapter]:
    # Mesa looks for a Wayland display, and prints errors if this variable is unset.
    unset = "XDG_RUNTIME_DIR" not in os.environ
    os.environ.setdefault("XDG_RUNTIME_DIR", tempfile.gettempdir())
    try:
        return list(wgpu.gpu.enumerate_adapters_sync())
    finally:
        if unset:
            os.environ.pop("XDG_RUNTIME_DIR", None)
