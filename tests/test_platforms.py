"""What each backend's data makes of a GPU. `pytest --platform` runs everything else under them."""

from dataclasses import replace

import mnnrt
from mnnrt.adapters.backend import UNIFIED_MEMORY
from mnnrt.adapters.metal import METAL
from mnnrt.core.capabilities import Capabilities
from tests.platforms import runtime_under


def test_the_baseline_is_what_capabilities_default_to(baseline_runtime):
    found = baseline_runtime._device.capabilities
    assert replace(found, compute_units=16, software=False) == Capabilities()


def test_metal_stays_within_its_limits_and_times_by_the_clock():
    with runtime_under("metal") as runtime:
        found, info = runtime._device.capabilities, runtime.device
    assert found.storage_bindings <= 29 and found.workgroup_bytes <= 32768
    assert (found.offset_alignment, found.timestamps) == (256, False)
    shares_memory = info.kind != "discrete" and UNIFIED_MEMORY in info.adapter.features
    assert found.unified_memory == shares_memory


def test_metal_knows_its_gpus_by_name(runtime):
    def shape(name):
        found = METAL.capabilities(runtime._device._gpu, replace(mnnrt.devices()[0], name=name))
        return found.simd_width, found.compute_units

    assert shape("Apple M2") == (32, 8)
    assert shape("Apple M3 Max") == (32, 32)
    assert shape("AMD Radeon Pro 5500M") == (64, 32)
