"""A graphics API under wgpu: how it differs from the others, and finding its GPUs."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

import wgpu

from mnnrt.adapters import native
from mnnrt.core.capabilities import ALIGNMENT, Capabilities
from mnnrt.core.errors import DeviceError

type Kind = Literal["discrete", "integrated", "software"]

_KINDS: dict[str, Kind] = {"DiscreteGPU": "discrete", "CPU": "software"}
_BEST_FIRST = ["discrete", "integrated", "software"]
_FEATURES = {"f16": "shader-f16", "subgroups": "subgroup", "timestamps": "timestamp-query"}
_COMPUTE_UNITS = {"discrete": 132, "integrated": 16, "software": os.cpu_count() or 1}
_MAX_WINDOWED_BYTES = 1 << 30
UNIFIED_MEMORY = "mappable-primary-buffers"


@dataclass(frozen=True)
class DeviceInfo:
    """A GPU that mnnrt can run on."""

    name: str
    backend: str
    kind: Kind
    features: frozenset[str]
    driver: str
    adapter: wgpu.GPUAdapter = field(repr=False, compare=False)

    @staticmethod
    def of(adapter: wgpu.GPUAdapter) -> DeviceInfo:
        return DeviceInfo(
            name=adapter.info["device"],
            backend=adapter.info["backend_type"],
            kind=_KINDS.get(adapter.info["adapter_type"], "integrated"),
            features=frozenset(f for f, name in _FEATURES.items() if name in adapter.features),
            driver=adapter.info["description"],
            adapter=adapter,
        )


@dataclass(frozen=True)
class Backend:
    """All that sets one API apart is data, so any driver can be run under another's terms.

    Attributes:
        features: The wgpu features to use where a GPU has them.
        limits: The wgpu limits to stay within, whatever a GPU claims.
        simd_widths: By a part of the GPU's name; the first match counts.
        faulty_features: Likewise, those that wgpu offers but gets wrong.
        compute_units: Likewise. Other GPUs get an estimate from their kind.
    """

    name: str
    installation_advice: Callable[[], str]
    features: frozenset[str] = frozenset()
    limits: Mapping[str, int] = field(default_factory=dict)
    simd_widths: Mapping[str, int] = field(default_factory=dict)
    faulty_features: Mapping[str, frozenset[str]] = field(default_factory=dict)
    compute_units: Mapping[str, int] = field(default_factory=dict)

    def devices(self) -> list[DeviceInfo]:
        """This backend's GPUs, best first."""
        found = map(DeviceInfo.of, _enumerate_quietly(self.name))
        return sorted(found, key=lambda device: _BEST_FIRST.index(device.kind))

    def choose(self, wanted: int | str | None) -> tuple[int, DeviceInfo]:
        """The default GPU, the one at an index of `devices()`, or the first whose name matches."""
        found, origin = self.devices(), ""
        if wanted is None and (text := os.environ.get("MNNRT_DEVICE")):
            wanted, origin = device_from_text(text), "MNNRT_DEVICE="
        if not found:
            raise DeviceError(f"no {self.name} device was found. {self.installation_advice()}")
        for index, device in enumerate(found):
            named = isinstance(wanted, str) and wanted.casefold() in device.name.casefold()
            if named or wanted is None or wanted == index:
                return index, device
        listing = ", ".join(f"{index}: {device.name}" for index, device in enumerate(found))
        raise DeviceError(f"no device matches {origin}{wanted!r}; the devices are {listing}")

    def open(self, info: DeviceInfo) -> wgpu.GPUDevice:
        return info.adapter.request_device_sync(
            required_features=list(self._features_among(info.adapter.features, info)),
            required_limits=self._limits_within(info.adapter.limits),
        )

    def capabilities(self, gpu: wgpu.GPUDevice, info: DeviceInfo) -> Capabilities:
        features, limits = self._features_among(gpu.features, info), self._limits_within(gpu.limits)
        window = min(limits["max-storage-buffer-binding-size"], limits["max-buffer-size"])
        largest = min(max(window, _MAX_WINDOWED_BYTES), limits["max-buffer-size"])
        return Capabilities(
            workgroup_threads=min(
                limits["max-compute-invocations-per-workgroup"],
                limits["max-compute-workgroup-size-x"],
            ),
            workgroup_bytes=limits["max-compute-workgroup-storage-size"],
            storage_bindings=limits["max-storage-buffers-per-shader-stage"],
            binding_bytes=window - window % ALIGNMENT,
            tensor_bytes=largest - largest % ALIGNMENT,
            offset_alignment=limits["min-storage-buffer-offset-alignment"],
            timestamps="timestamp-query" in features,
            shader_f16="shader-f16" in features,
            subgroups="subgroup" in features,
            unified_memory=UNIFIED_MEMORY in features,
            simd_width=_by_name(self.simd_widths, info, Capabilities.simd_width),
            compute_units=_by_name(self.compute_units, info, _COMPUTE_UNITS[info.kind]),
            software=info.kind == "software",
        )

    def _features_among(self, offered: set[str], info: DeviceInfo) -> frozenset[str]:
        # A card with memory of its own would read mapped buffers across the bus.
        unwanted = {UNIFIED_MEMORY} if info.kind == "discrete" else set()
        return (
            (self.features & offered) - unwanted - _by_name(self.faulty_features, info, frozenset())
        )

    def _limits_within(self, offered: Mapping[str, int]) -> dict[str, int]:
        return {
            name: (max if name.startswith("min-") else min)(value, self.limits.get(name, value))
            for name, value in offered.items()
        }


def device_from_text(text: str) -> int | str:
    """One or two digits are an index. More, as in "4090", are part of a name."""
    return int(text) if text.isdecimal() and len(text) <= 2 else text


def _by_name[Fact](table: Mapping[str, Fact], info: DeviceInfo, default: Fact) -> Fact:
    return next((value for part, value in table.items() if part in info.name), default)


def _enumerate_quietly(backend: str) -> list[wgpu.GPUAdapter]:
    # Mesa looks for a Wayland display, and prints errors if this variable is unset.
    unset = "XDG_RUNTIME_DIR" not in os.environ
    os.environ.setdefault("XDG_RUNTIME_DIR", tempfile.gettempdir())
    try:
        return native.adapters(backend)
    finally:
        if unset:
            os.environ.pop("XDG_RUNTIME_DIR", None)
