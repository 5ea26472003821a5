"""Turns the primitive graph into fused kernels."""

from collections.abc import Sequence

from mnnrt.core.capabilities import Capabilities
from mnnrt.graph.passes.attention import fuse_attention
from mnnrt.graph.passes.elementwise import fuse_elementwise
from mnnrt.graph.passes.kernel import Kernel, Schedule
from mnnrt.graph.passes.rows import fuse_rows
from mnnrt.graph.passes.siblings import merge_sibling_matmuls
from mnnrt.graph.values import Value, nodes_behind


def schedule(outputs: Sequence[Value], capabilities: Capabilities) -> list[Kernel]:
    """The kernels that compute `outputs`, in the order in which they run."""
    kernels = [Kernel.of(node) for node in nodes_behind(outputs)]
    for rewrite in (fuse_elementwise, fuse_rows, merge_sibling_matmuls, fuse_attention):
        kernels = rewrite(Schedule(kernels, outputs, capabilities))
    return kernels
