"""Turns the primitive graph into fused kernels."""

from collections.abc import Sequence, Set

from mnnrt.core.capabilities import Capabilities
from mnnrt.graph.passes.attention import fuse_attention
from mnnrt.graph.passes.bundles import bundle_chains
from mnnrt.graph.passes.copies import join_turned_halves, read_through_copies
from mnnrt.graph.passes.elementwise import fuse_elementwise
from mnnrt.graph.passes.kernel import Kernel, Schedule
from mnnrt.graph.passes.precision import narrow_activations, narrow_weights, widen_intermediates
from mnnrt.graph.passes.prologues import fuse_prologues
from mnnrt.graph.passes.repeats import drop_repeats
from mnnrt.graph.passes.rows import fuse_rows
from mnnrt.graph.passes.siblings import merge_sibling_matmuls
from mnnrt.graph.values import Value, nodes_behind

_REWRITES = (
    read_through_copies,
    join_turned_halves,
    fuse_elementwise,
    drop_repeats,
    fuse_rows,
    merge_sibling_matmuls,
    fuse_attention,
    fuse_prologues,
)


def schedule(
    outputs: Sequence[Value],
    capabilities: Capabilities,
    half: bool = False,
    keep_fp32: Set[str] = frozenset(),
) -> list[Kernel]:
    """The kernels that compute `outputs`, in the order in which they run."""
    nodes = nodes_behind(outputs)
    widen_intermediates(nodes, outputs)
    if half:
        narrow_weights(nodes, keep_fp32)
    kernels = list(map(Kernel.of, nodes))
    for rewrite in _REWRITES:
        kernels = rewrite(Schedule(kernels, outputs, capabilities))
    if half:
        narrow_activations(Schedule(kernels, outputs, capabilities), keep_fp32)
    return bundle_chains(Schedule(kernels, outputs, capabilities))
