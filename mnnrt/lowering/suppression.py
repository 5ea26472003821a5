"""Non-maximum suppression. A long search takes several dispatches, to keep every loop short."""

from functools import partial

from mnnrt.core.capabilities import MAX_LOOP_ITERATIONS, Capabilities
from mnnrt.core.dtypes import UINT32
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.launch import Launch
from mnnrt.core.sizes import Size, less
from mnnrt.graph.passes.kernel import Kernel
from mnnrt.graph.primitives import Suppress
from mnnrt.graph.values import Value
from mnnrt.lowering.shader import Candidate, Shader, Space, bound_loop

# How many kept boxes a thread loads at once.
_UNROLLED = 8


def lower_suppress(kernel: Kernel, how: Suppress, capabilities: Capabilities) -> list[Candidate]:
    if less(capabilities.binding_bytes, kernel.output.storage.nbytes):
        raise UnsupportedError("suppression may keep more boxes than one binding holds")
    chunks = (32, 256, 64) if capabilities.software else (256, 64, 32)
    return [Candidate(n, partial(_build, kernel, how, n, capabilities)) for n in chunks]


def _build(kernel: Kernel, how: Suppress, threads: int, capabilities: Capabilities) -> list[Launch]:
    assert kernel.head is not None
    boxes, order, candidates, threshold = kernel.head.inputs
    (images, classes, limit), length = kernel.output.shape, order.shape[-1]
    rows, most = images * classes, _ceiling(limit)
    iterations = most // _UNROLLED + min(most, threads) + 4
    bound_loop(iterations)
    span = MAX_LOOP_ITERATIONS // iterations * threads

    def launch(first: int) -> Launch:
        shader = Shader(capabilities)
        shader.read("boxes", boxes, Space.of(image=images, box=length, corner=4))
        shader.read("order", order, Space({"row": rows, "column": length}, None))
        shader.read("candidates", candidates, Space({"row": rows}, None))
        shader.read("threshold", threshold, Space({"index": 1}, None))
        # Two elements are bound and not spelled out, so that all dispatches share one shader.
        shader.read("first", Value.of([first, 0], UINT32), Space({"index": 2}, None))
        return shader.launch(
            "suppress",
            threads,
            rows,
            classes=classes,
            limit=limit,
            span=span,
            unrolled=_UNROLLED,
            centred=how.centred,
            kept=shader.bind(kernel.output.storage, "i32", writes=True),
            counts=shader.bind(kernel.sides[0].storage, "i32", writes=True),
        )

    return [launch(first) for first in range(0, _ceiling(length), span)]


def _ceiling(size: Size) -> int:
    """A bound that the trace is tied to, with plenty of room if the size is dynamic."""
    if isinstance(size, int):
        return size
    bound = 1 << 13
    while less(bound, size):
        bound *= 2
    return bound
