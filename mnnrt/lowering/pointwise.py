"""Kernels in which each thread computes its outputs alone: chains, gathers and windows."""

from mnnrt.core.dtypes import INT64, wgsl_literal
from mnnrt.core.launch import Launch
from mnnrt.core.sizes import Size, ceil_divide, product
from mnnrt.core.storage import IndexCheck
from mnnrt.graph.passes.kernel import Kernel
from mnnrt.graph.primitives import Pool, Window, output_positions
from mnnrt.graph.values import Value
from mnnrt.lowering.addressing import address
from mnnrt.lowering.shader import Candidate, Shader, Space, bound_loop

_THREADS = 128


def lower_chain(kernel: Kernel) -> list[Candidate]:
    def build() -> list[Launch]:
        shader = Shader()
        shader.write(kernel, Space.of(column=kernel.output.size))
        workgroups = ceil_divide(kernel.output.size, 4 * _THREADS)
        return [shader.launch("elementwise", _THREADS, workgroups)]

    return [Candidate(None, build)]


def lower_gather(kernel: Kernel) -> list[Candidate]:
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
        shader = Shader()
        shader.read("table", table, Space({**extents, "column": size}, along))
        lookups = [
            shader.read(f"lookup{axis}", index, Space(flat.coordinates, None))
            for axis, index in enumerate(indices)
        ]
        shader.write(kernel, Space(flat.coordinates, along))
        width = 4 if shared else 1
        launch = shader.launch(
            "gather",
            _THREADS,
            ceil_divide(size, width * _THREADS),
            size=size,
            width=width,
            lookups=list(zip(lookups, extents.values())),
            check=shader.bind(check, "vec2u", writes=True),
        )
        return [launch]

    return [Candidate(None, build)]


def lower_pool(kernel: Kernel, pool: Pool) -> list[Candidate]:
    assert kernel.head is not None
    source, *weights = kernel.head.inputs
    channels = kernel.head.output.shape[-1]
    pixels = source.shape[0] * product(output_positions(pool.window))
    taps = product(axis.taps for axis in pool.window)
    bound_loop(taps)

    def build() -> list[Launch]:
        shader = Shader()
        read_image(shader, source, pool.window, channels, lanes=True)
        if weights:
            shader.read("weight", weights[0], Space.of(tap=taps, channel=channels))
        shader.write(kernel, Space.of(row=pixels, column=channels))
        quads = ceil_divide(channels, 4)
        launch = shader.launch(
            "window",
            _THREADS,
            ceil_divide(pixels * quads, _THREADS),
            window=pool.window,
            pixels=pixels,
            quads=quads,
            weighted=bool(weights),
            combine=pool.combine.formula(source.dtype),
            start=wgsl_literal(pool.start, source.dtype),
            divisor=pool.divisor,
        )
        return [launch]

    return [Candidate(None, build)]


def read_image(shader: Shader, source: Value, window: Window, channels: Size, lanes: bool) -> None:
    """Declare `source(image, at0, at1, ..., channel)`."""
    positions = {f"at{index}": axis.input for index, axis in enumerate(window)}
    coordinates = {"image": source.shape[0], **positions, "channel": channels}
    shader.read("source", source, Space(coordinates, "channel" if lanes else None))
