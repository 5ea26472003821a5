"""The terms of other platforms, under which this machine's driver can be run."""

from dataclasses import replace

import mnnrt
from mnnrt.adapters.backend import Backend
from mnnrt.adapters.metal import METAL

NATIVE = mnnrt.runtime.native_backend()
BASELINE_LIMITS = {
    "max-compute-invocations-per-workgroup": 256,
    "max-compute-workgroup-size-x": 256,
    "max-compute-workgroup-storage-size": 16384,
    "max-storage-buffers-per-shader-stage": 8,
    "max-storage-buffer-binding-size": 128 << 20,
    "max-buffer-size": 256 << 20,
    "min-storage-buffer-offset-alignment": 256,
    "min-uniform-buffer-offset-alignment": 256,
}
# wgpu enforces the limits and features that a device was opened with, but for workgroup memory.
PLATFORMS = {
    "native": NATIVE,
    "metal": replace(METAL, name=NATIVE.name),
    "baseline": Backend(NATIVE.name, NATIVE.installation_advice, limits=BASELINE_LIMITS),
}


def runtime_under(platform, **options):
    class Imitation(mnnrt.Runtime):
        _backend = staticmethod(lambda: PLATFORMS[platform])

    return Imitation(**options)
