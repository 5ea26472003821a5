"""Elementwise chains and strided copies."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from mnnrt.core.capabilities import Capabilities
from mnnrt.core.dtypes import wgsl_type
from mnnrt.core.launch import Launch
from mnnrt.core.sizes import Size, ceil_divide, hint, is_multiple, product
from mnnrt.graph.passes.bundles import ELEMENTS_WORTH_A_TRANSPOSE
from mnnrt.graph.passes.kernel import Kernel, is_bound
from mnnrt.graph.primitives import COPY
from mnnrt.graph.values import Node, Value
from mnnrt.lowering.shader import WORKGROUPS, Candidate, Shader, Space

_ELEMENTS_THAT_FILL_A_GPU = 1 << 21
# While memory is the limit, this many threads cost no more than one.
_HARMLESS_IDLING = 2.5


@dataclass(frozen=True)
class Patch:
    """The threads of a transposing workgroup."""

    across: int
    down: int


_PATCHES = [Patch(across, 256 // across) for across in (32, 16, 64, 8, 128, 4, 256, 2, 1)]
_PATCHES += [Patch(8, 8), Patch(8, 16), Patch(16, 8)]


@dataclass(frozen=True)
class _Crossing:
    """An operand that is contiguous along "row", or in short runs that follow each other there."""

    operand: Value
    extents: dict[str, Size]
    # The coordinate along which the operand's quads lie.
    loads: str

    @staticmethod
    def of(operand: Value) -> _Crossing | None:
        view = operand.view.coalesced()
        if not is_bound(operand.storage) or view.repeats:
            return None
        run = view.innermost.extent if view.innermost.stride == 1 else 1
        axes = view.axes if run == 1 else view.axes[:-1]
        strides = [axis.stride for axis in axes[:-1]]
        if run not in (1, 4, 8) or run not in strides:
            return None
        row, shape = strides.index(run), [axis.extent for axis in axes]
        extents = {
            "outer": product(shape[:row]),
            "row": shape[row],
            "middle": product(shape[row + 1 : -1]),
            "column": shape[-1] * run,
        }
        return _Crossing(operand, extents, "row" if run == 1 else "column")

    def tiles(self, patch: Patch) -> tuple[Size, Size]:
        rows, columns = self.extents["row"], self.extents["column"]
        return ceil_divide(rows, 4 * patch.down), ceil_divide(columns, 4 * patch.across)


def lower_chain(kernel: Kernel, capabilities: Capabilities) -> list[Candidate]:
    plain = [Candidate(n, partial(_build_plain, kernel, n, capabilities)) for n in WORKGROUPS]
    crossing = next(filter(None, map(_Crossing.of, kernel.operands)), None)
    if crossing is None or kernel.companions:
        return plain

    def cost(patch: Patch) -> float:
        """Threads launched for each busy one, and a little for each step from the best shape."""
        launched = hint(product(crossing.tiles(patch))) * patch.across * patch.down
        busy = hint(product(crossing.tiles(Patch(1, 1))))
        return max(launched / busy, _HARMLESS_IDLING) * (1 + 0.1 * _PATCHES.index(patch))

    transposing = [
        Candidate(patch, partial(_build_transposing, kernel, crossing, patch, capabilities))
        for patch in sorted(_PATCHES, key=cost)
    ]
    # With only a few columns, neighbouring threads of the plain kernel already read neighbours.
    wide = hint(crossing.extents["column"]) >= 8
    if wide and hint(kernel.output.size) >= ELEMENTS_WORTH_A_TRANSPOSE:
        return [transposing[0], plain[0], *transposing[1:], *plain[1:]]
    return [plain[0], *transposing, *plain[1:]]


def copy_launches(source: Value, target: Value, capabilities: Capabilities) -> list[Launch]:
    """A copy on the way to another result."""
    kernel = Kernel(None, [Node(COPY, (source,), target)])
    return [] if target.size == 0 else lower_chain(kernel, capabilities)[0].build()


def _build_plain(kernel: Kernel, threads: int, capabilities: Capabilities) -> list[Launch]:
    shader, parts = Shader(capabilities), []
    workgroups: Size = 0
    for index, part in enumerate([kernel, *kernel.companions]):
        space = Space.of(column=part.output.size).for_storing(part.output, threads)
        shader.chain(f"finish{index}", space, part.chain, part.output)
        shader.store(f"store{index}", part.output, space)
        tensors = [part.output, *(value for value in part.operands if not value.view.repeats)]
        widest = max(value.dtype.itemsize for value in tensors)
        # To keep memory busy, a thread must have as many bytes on their way whatever their type.
        quads = max(4 // widest, 1) if hint(part.output.size) >= _ELEMENTS_THAT_FILL_A_GPU else 1
        parts.append((workgroups, space, quads))
        workgroups += ceil_divide(part.output.size, 4 * quads * threads)
    return [shader.launch("elementwise", threads, workgroups, parts=parts)]


def _build_transposing(
    kernel: Kernel, crossing: _Crossing, patch: Patch, capabilities: Capabilities
) -> list[Launch]:
    extents, operand = crossing.extents, crossing.operand
    stores = "column" if is_multiple(extents["column"], 4) else "row"
    space = Space(extents, stores)
    shader = Shader(capabilities)
    shader.read("source", operand, Space(extents, crossing.loads))
    shader.write(kernel, space, [operand])
    row_tiles, column_tiles = crossing.tiles(patch)
    launch = shader.launch(
        "transpose",
        patch.across * patch.down,
        extents["outer"] * extents["middle"] * row_tiles * column_tiles,
        extents=extents,
        loads=crossing.loads,
        stores=stores,
        across=patch.across,
        row_tiles=row_tiles,
        column_tiles=column_tiles,
        lanes=space.lanes_of(wgsl_type(operand.dtype)),
    )
    return [launch]
