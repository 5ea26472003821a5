"""All that the lowering may know about a device."""

from dataclasses import dataclass

# Mesa 22's software driver silently ends an invocation's loops after 65535 iterations in all.
MAX_LOOP_ITERATIONS = 32768
MAX_GRID_EXTENT = 65535
# Any device can bind a buffer from a multiple of this offset, and it starts a cache line.
ALIGNMENT = 256


@dataclass(frozen=True)
class Capabilities:
    """Limits and features. The defaults are WebGPU's baseline."""

    workgroup_threads: int = 256
    workgroup_bytes: int = 16384
    storage_bindings: int = 8
    binding_bytes: int = 128 << 20
    # A larger tensor than one binding reaches is bound in several windows.
    tensor_bytes: int = 256 << 20
    offset_alignment: int = ALIGNMENT
    timestamps: bool = False
    shader_f16: bool = False
    subgroups: bool = False
    # Whether kernels can read a buffer that the host has written, with no copy between.
    unified_memory: bool = False
    # The threads that usually run in lockstep. Only speed may depend on it.
    simd_width: int = 32
    # How many workgroups it takes to occupy the device. WebGPU does not say, so this is an estimate
    # from the kind of device, and only speed depends on it.
    compute_units: int = 16
    # Whether the "GPU" is the CPU, where workgroup memory and barriers bring no gain.
    software: bool = False
