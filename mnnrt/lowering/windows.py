"""Pooling and depthwise convolution."""

from functools import partial
from typing import Any

from mnnrt.core.capabilities import Capabilities
from mnnrt.core.dtypes import FLOAT32, wgsl_literal
from mnnrt.core.launch import Launch
from mnnrt.core.sizes import Size, ceil_divide, pin, product
from mnnrt.graph.passes.kernel import Kernel
from mnnrt.graph.primitives import PlanarPool, Pool, Window, output_positions
from mnnrt.lowering.shader import WORKGROUPS, Candidate, Shader, Space, bound_loop


def lower_pool(kernel: Kernel, pool: Pool, capabilities: Capabilities) -> list[Candidate]:
    bound_loop(product(axis.taps for axis in pool.window))
    build = _build_planar if isinstance(pool, PlanarPool) else _build_channels_last
    return [Candidate(n, partial(build, kernel, pool, n, capabilities)) for n in WORKGROUPS]


def image_coordinates(images: Size, window: Window, **inner: Size) -> dict[str, Size]:
    """image, at0, at1, ..., and then `inner`."""
    positions = {f"at{index}": axis.input for index, axis in enumerate(window)}
    return {"image": images, **positions, **inner}


def _build_channels_last(
    kernel: Kernel, pool: Pool, threads: int, capabilities: Capabilities
) -> list[Launch]:
    assert kernel.head is not None
    source, *weights = kernel.head.inputs
    images, channels = source.shape[0], kernel.head.output.shape[-1]
    pixels = images * product(output_positions(pool.window))
    shader = Shader(capabilities)
    shader.read(
        "source", source, Space.of(**image_coordinates(images, pool.window, channel=channels))
    )
    if weights:
        taps = product(axis.taps for axis in pool.window)
        shader.read("weight", weights[0], Space.of(tap=taps, channel=channels))
    values = {"weighted": bool(weights)}
    return _launch("window", shader, kernel, pool, threads, pixels, channels, values)


def _build_planar(
    kernel: Kernel, pool: Pool, threads: int, capabilities: Capabilities
) -> list[Launch]:
    assert kernel.head is not None
    (source,) = kernel.head.inputs
    planes, last = product(source.shape[:2]), pool.window[-1]
    rows = planes * product(output_positions(pool.window[:-1]))
    shader = Shader(capabilities)
    shader.read("source", source, Space.of(**image_coordinates(planes, pool.window)))
    # The columns under each of a thread's four windows, counted from the first aligned quad.
    shift = -pin(last.before) % 4
    windows = [
        [shift + lane * last.stride + tap * last.dilation for tap in range(last.taps)]
        for lane in range(4)
    ]
    values = {"windows": windows}
    return _launch("planes", shader, kernel, pool, threads, rows, last.output, values)


def _launch(
    template: str,
    shader: Shader,
    kernel: Kernel,
    pool: Pool,
    threads: int,
    rows: Size,
    columns: Size,
    values: dict[str, Any],
) -> list[Launch]:
    """A thread for each quad of a [rows, columns] output."""
    shader.write(kernel, Space.of(row=rows, column=columns))
    quads = ceil_divide(columns, 4)
    launch = shader.launch(
        template,
        threads,
        ceil_divide(rows * quads, threads),
        pool=pool,
        rows=rows,
        quads=quads,
        combine=pool.combine.formula(FLOAT32),
        start=wgsl_literal(pool.start, FLOAT32),
        **values,
    )
    return [launch]
