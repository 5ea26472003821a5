"""Lets small elementwise kernels that do not depend on each other share a dispatch."""

from mnnrt.core.sizes import hint
from mnnrt.core.storage import Storage
from mnnrt.graph.passes.kernel import Kernel, Schedule
from mnnrt.graph.passes.rows import reductions

# A larger kernel takes longer than its dispatch does.
_MAX_ELEMENTS = 1 << 20
# Below this, a plain copy finds all that it needs in the cache, and has more threads to do it with.
ELEMENTS_WORTH_A_TRANSPOSE = 1 << 14


def bundle_chains(schedule: Schedule) -> list[Kernel]:
    """Hold each small chain back until its result is read, and then run all that wait as one.

    The copies of a concatenation go together this way, and so do a decoder's rotations and caches.
    """
    kernels: list[Kernel] = []
    bundle: Kernel | None = None
    awaited: set[Storage] = set()
    for kernel in schedule.kernels:
        small = _is_small_chain(kernel)
        if bundle and (
            any(value.storage in awaited for value in kernel.operands)
            or (small and not schedule.fits_one_shader(bundle.nodes + kernel.nodes, awaited))
        ):
            kernels.append(bundle)
            bundle, awaited = None, set()
        if not small:
            kernels.append(kernel)
            continue
        awaited.add(kernel.output.storage)
        if bundle:
            bundle.companions.append(kernel)
        else:
            bundle = kernel
    return [*kernels, bundle] if bundle else kernels


def _is_small_chain(kernel: Kernel) -> bool:
    if kernel.head or reductions(kernel):
        return False
    crosses = any(value.view.innermost.stride not in (0, 1) for value in kernel.operands)
    return hint(kernel.output.size) < (ELEMENTS_WORTH_A_TRANSPOSE if crosses else _MAX_ELEMENTS)
