"""Gathers, plain and weighted, and the claims that turn a scatter into a gather."""

from functools import partial

from mnnrt.core.capabilities import MAX_LOOP_ITERATIONS, Capabilities
from mnnrt.core.dtypes import FLOAT32, INT32, INT64, wgsl_literal
from mnnrt.core.launch import Launch
from mnnrt.core.sizes import Size, ceil_divide, hint, product
from mnnrt.core.storage import IndexCheck
from mnnrt.core.view import View
from mnnrt.graph.passes.kernel import Kernel
from mnnrt.graph.primitives import Blend, Claim, Gather
from mnnrt.graph.values import Value
from mnnrt.lowering.addressing import address
from mnnrt.lowering.chain import copy_launches
from mnnrt.lowering.shader import WORKGROUPS, Candidate, Shader, Space, bound_loop, windows

# How many of the last axis's taps one iteration of a blend may spell out.
_UNROLLINGS = (1, 2, 4, 8, 16, 32, 64)


def lower_gather(kernel: Kernel, gather: Gather, capabilities: Capabilities) -> list[Candidate]:
    assert kernel.head is not None
    table, *indices = kernel.head.inputs
    size = kernel.output.size
    flat = Space.of(column=size)
    along = _lanes([(index, flat) for index in indices])
    extents = {f"index{axis}": table.shape[axis] for axis in range(len(indices))}
    check = IndexCheck(INT64, 2, ", ".join(map(repr, kernel.head.labels)))

    def build() -> list[Launch]:
        shader = Shader(capabilities)
        shader.read("table", table, Space({**extents, "column": size}, along))
        lookups = [
            shader.read(f"lookup{axis}", index, Space(flat.coordinates, None))
            for axis, index in enumerate(indices)
        ]
        shader.write(kernel, Space(flat.coordinates, along))
        width = 4 if along else 1
        launch = shader.launch(
            "gather",
            WORKGROUPS[0],
            ceil_divide(size, width * WORKGROUPS[0]),
            size=size,
            width=width,
            lookups=list(zip(lookups, extents.values())),
            check=shader.bind(check, "vec2u", writes=True) if gather.checked else None,
        )
        return [launch]

    return [Candidate(None, build)]


def lower_blend(kernel: Kernel, blend: Blend, capabilities: Capabilities) -> list[Candidate]:
    return [Candidate(n, partial(_build_blend, kernel, blend, n, capabilities)) for n in WORKGROUPS]


def lower_claim(kernel: Kernel, claim: Claim, capabilities: Capabilities) -> list[Candidate]:
    assert kernel.head is not None
    assert not kernel.chain
    (positions,), owners = kernel.head.inputs, kernel.output
    reach = capabilities.binding_bytes // INT32.itemsize

    def launch(window: int) -> Launch:
        shader = Shader(capabilities)
        shader.read("position", positions, Space({"index": positions.size}, None))
        return shader.launch(
            "claim",
            WORKGROUPS[0],
            ceil_divide(positions.size, WORKGROUPS[0]),
            count=positions.size,
            first=window * reach,
            reach=reach,
            owners=shader.bind(owners.storage, "atomic<i32>", writes=True, window=window),
        )

    def build() -> list[Launch]:
        nobody = Value.of(-1, INT32).seen_as(View((claim.size,), (0,)))
        claims = map(launch, windows(owners.storage, capabilities.binding_bytes))
        return [*copy_launches(nobody, owners, capabilities), *claims]

    return [Candidate(None, build)]


def _lanes(lookups: list[tuple[Value, Space]]) -> str | None:
    """Four neighbours can be fetched together if they all use the same indices."""
    kinds = {address(v.view, space.coordinates, "column", False).lanes for v, space in lookups}
    return "column" if kinds == {"same"} else None


def _build_blend(
    kernel: Kernel, blend: Blend, threads: int, capabilities: Capabilities
) -> list[Launch]:
    assert kernel.head is not None
    table, *lists = kernel.head.inputs
    size = kernel.output.size
    counts = [taps.shape[0] for taps in lists]
    lookups = [(taps, Space({"tap": taps.shape[0], "column": size}, None)) for taps in lists]
    space = Space({"column": size}, _lanes(lookups))
    extents = {f"index{axis}": table.shape[axis] for axis in range(len(lists))}
    shader = Shader(capabilities)
    shader.read("table", table, Space({**extents, "column": size}, space.along))
    for axis, lookup in enumerate(lookups):
        shader.read(f"taps{axis}", *lookup)
    shader.write(kernel, space)
    width = 4 if space.along else 1
    launch = shader.launch(
        "blend",
        threads,
        ceil_divide(size, width * threads),
        size=size,
        width=width,
        lanes=space.lanes_of("f32"),
        axes=list(zip(counts, extents.values())),
        unrolled=_unrolling(counts),
        ragged=blend.ragged,
        combine=blend.combine.formula(FLOAT32),
        start=wgsl_literal(blend.start, FLOAT32),
    )
    return [launch]


def _unrolling(counts: list[Size]) -> int:
    """The least that keeps a thread's loops within every driver's limit."""
    loops = {n: product(counts[:-1]) * (ceil_divide(counts[-1], n) + 1) for n in _UNROLLINGS}
    least = next((n for n in loops if hint(loops[n]) <= MAX_LOOP_ITERATIONS), _UNROLLINGS[-1])
    bound_loop(loops[least])
    return least
