"""A user's shader. It sees plain buffers, so copies stand in for whatever the passes changed."""

from collections.abc import Iterable
from functools import partial

from mnnrt.core.capabilities import Capabilities
from mnnrt.core.dtypes import DType
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.launch import Binding, Constants, Launch, UserCode
from mnnrt.core.sizes import Shape, is_static, less, pin
from mnnrt.core.storage import Counter
from mnnrt.core.view import View
from mnnrt.graph.passes.kernel import Kernel
from mnnrt.graph.primitives import UserDispatch
from mnnrt.graph.values import Fed, Value
from mnnrt.lowering.chain import copy_launches, lower_chain
from mnnrt.lowering.shader import Candidate


def lower_user(
    kernel: Kernel, dispatch: UserDispatch, capabilities: Capabilities
) -> list[Candidate]:
    return [
        Candidate(constants, partial(_build, kernel, dispatch, constants, grid, capabilities))
        for constants, grid in zip(dispatch.shader.settings, dispatch.grids)
    ]


def _build(
    kernel: Kernel,
    dispatch: UserDispatch,
    constants: Constants,
    grid: Shape,
    capabilities: Capabilities,
) -> list[Launch]:
    head, shader = kernel.head, dispatch.shader
    assert head is not None
    placed = dict(zip(dispatch.order, (head.output, *head.sides)))
    outputs = [placed[index] for index in sorted(placed)]
    dtypes = iter(dispatch.dtypes)
    reads = [x if _is_plain(x, dtype) else _like(x, dtype) for x, dtype in zip(head.inputs, dtypes)]
    writes = [y if y.dtype == dtype else _like(y, dtype) for y, dtype in zip(outputs, dtypes)]

    if any(less(capabilities.binding_bytes, x.storage.nbytes) for x in (*reads, *writes)):
        raise UnsupportedError(f"a buffer has over {capabilities.binding_bytes} bytes to bind")
    read, written = iter(reads), iter(writes)
    bindings = tuple(
        Binding(next(written if access == "write" else read).storage, access)
        for access in shader.accesses
    )

    def copies(sources: Iterable[Value], targets: Iterable[Value]) -> list[Launch]:
        pairs = (pair for pair in zip(sources, targets) if pair[0] is not pair[1])
        return [launch for pair in pairs for launch in copy_launches(*pair, capabilities)]

    code = UserCode(shader.entry_point, constants, grid)
    return [
        *copies(head.inputs, reads),
        *copies(map(_zeros, writes), writes if dispatch.clear else ()),
        Launch("user", shader.source, bindings, (), 0, user=code),
        *copies(writes, outputs),
        *(lower_chain(Kernel(None, kernel.chain), capabilities)[0].build() if kernel.chain else ()),
    ]


def _is_plain(x: Value, dtype: DType) -> bool:
    """Scratch of a dynamic size has room to spare, which `arrayLength` would count."""
    exact = is_static(x.storage.size) or isinstance(x.storage, Fed)
    return x.is_whole and x.dtype == dtype and exact and not isinstance(x.storage, Counter)


def _like(value: Value, dtype: DType) -> Value:
    return Value.empty(dtype, (pin(value.size),)).seen_as(View.dense(value.shape))


def _zeros(like: Value) -> Value:
    return Value.of(0, like.dtype).seen_as(View(like.shape, (0,) * like.rank))
