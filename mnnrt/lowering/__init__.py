"""Turns fused kernels into launches. It is pure: nothing here needs a GPU."""

from mnnrt.core.capabilities import Capabilities
from mnnrt.graph.passes.attention import Attention
from mnnrt.graph.passes.kernel import Kernel
from mnnrt.graph.passes.rows import reductions
from mnnrt.graph.primitives import (
    Blend,
    Claim,
    Convolution,
    Gather,
    Matmul,
    Pool,
    Reduce,
    Scan,
    Sort,
    Suppress,
    UserDispatch,
)
from mnnrt.lowering.attention import lower_attention
from mnnrt.lowering.chain import lower_chain
from mnnrt.lowering.gather import lower_blend, lower_claim, lower_gather
from mnnrt.lowering.matmul import lower_convolution, lower_matmul
from mnnrt.lowering.reduce import lower_reduce, lower_rows
from mnnrt.lowering.scan import lower_scan
from mnnrt.lowering.shader import Candidate
from mnnrt.lowering.sort import lower_sort
from mnnrt.lowering.suppression import lower_suppress
from mnnrt.lowering.user import lower_user
from mnnrt.lowering.windows import lower_pool


def candidates(kernel: Kernel, capabilities: Capabilities) -> list[Candidate]:
    """The ways to run `kernel`, the one expected to be fastest first. All give the same result."""
    if kernel.head is None:
        return (lower_rows if reductions(kernel) else lower_chain)(kernel, capabilities)
    match primitive := kernel.head.primitive:
        case Matmul():
            return lower_matmul(kernel, primitive, capabilities)
        case Convolution():
            return lower_convolution(kernel, primitive, capabilities)
        case Attention():
            return lower_attention(kernel, primitive, capabilities)
        case Reduce():
            return lower_reduce(kernel, primitive, capabilities)
        case Scan():
            return lower_scan(kernel, primitive, capabilities)
        case Sort():
            return lower_sort(kernel, primitive, capabilities)
        case UserDispatch():
            return lower_user(kernel, primitive, capabilities)
        case Pool():
            return lower_pool(kernel, primitive, capabilities)
        case Gather():
            return lower_gather(kernel, primitive, capabilities)
        case Blend():
            return lower_blend(kernel, primitive, capabilities)
        case Claim():
            return lower_claim(kernel, primitive, capabilities)
        case Suppress():
            return lower_suppress(kernel, primitive, capabilities)
    raise TypeError(primitive)
