"""Metal, on macOS."""

from mnnrt.adapters.backend import UNIFIED_MEMORY, Backend

METAL = Backend(
    "Metal",
    lambda: (
        "Metal comes with macOS, so there is nothing to install; a virtual machine needs "
        "its host's GPU passed through."
    ),
    # Kernels are timed by the host's clock: wgpu's timestamps are reported to be zero on macOS 26.
    features=frozenset({"shader-f16", "subgroup", UNIFIED_MEMORY}),
    limits={
        "max-compute-invocations-per-workgroup": 1024,
        "max-compute-workgroup-storage-size": 32768,
        # A kernel has 31 buffer slots. Dynamic sizes take one, and wgpu's array lengths another.
        "max-storage-buffers-per-shader-stage": 29,
        "min-storage-buffer-offset-alignment": 256,
        "min-uniform-buffer-offset-alignment": 256,
    },
    simd_widths={"Apple": 32, "Radeon": 64, "Intel": 16},
    # naga's Metal writer keeps only the first 32 votes of a ballot.
    faulty_features={"Radeon": frozenset({"subgroup"})},
    compute_units={"Radeon": 32, " Ultra": 64, " Max": 32, " Pro": 16, "Apple": 8},
)
