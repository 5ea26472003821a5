"""Gathers."""

from mnnrt.core.capabilities import Capabilities
from mnnrt.core.dtypes import INT64
from mnnrt.core.launch import Launch
from mnnrt.core.sizes import ceil_divide
from mnnrt.core.storage import IndexCheck
from mnnrt.graph.passes.kernel import Kernel
from mnnrt.graph.primitives import Gather
from mnnrt.lowering.addressing import address
from mnnrt.lowering.shader import WORKGROUPS, Candidate, Shader, Space


def lower_gather(kernel: Kernel, gather: Gather, capabilities: Capabilities) -> list[Candidate]:
    assert kernel.head is not None
    table, *indices = kernel.head.inputs
    size = kernel.output.size
    flat = Space.of(column=size)
    # Four neighbours can be fetched together if they all use the same indices.
    shared = all(
        address(i.view, flat.coordinates, "column", False).lanes == "same" for i in indices
    )
    along = "column" if shared else None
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
        width = 4 if shared else 1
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
