"""Pooling and depthwise convolution."""

import itertools
from collections import defaultdict
from functools import partial
from typing import Any, NamedTuple

from mnnrt.core.capabilities import Capabilities
from mnnrt.core.dtypes import FLOAT32, wgsl_literal
from mnnrt.core.launch import Launch
from mnnrt.core.sizes import Size, ceil_divide, hint, pin, product
from mnnrt.graph.passes.kernel import Kernel
from mnnrt.graph.primitives import PlanarPool, Pool, Window, output_positions
from mnnrt.lowering.shader import WORKGROUPS, Candidate, Shader, Space, bound_loop

_MAX_UNROLLED_TAPS = 64
_LENGTHS = (8, 4, 2, 1)
_THREADS_THAT_FILL_A_UNIT = 128


class Strip(NamedTuple):
    """Each of a workgroup's `threads` takes `length` neighbouring pixels, which share loads."""

    threads: int
    length: int


def lower_pool(kernel: Kernel, pool: Pool, capabilities: Capabilities) -> list[Candidate]:
    bound_loop(product(axis.taps for axis in pool.window))
    if isinstance(pool, PlanarPool):
        planar = partial(_build_planar, kernel, pool, capabilities)
        return [Candidate(threads, partial(planar, threads)) for threads in WORKGROUPS]
    build = partial(_build_channels_last, kernel, pool, capabilities)
    lengths = _lengths(kernel, pool, capabilities)
    strips = [Strip(threads, length) for threads in WORKGROUPS for length in lengths]
    return [Candidate(strip, partial(build, strip)) for strip in strips]


def image_coordinates(images: Size, window: Window, **inner: Size) -> dict[str, Size]:
    """image, at0, at1, ..., and then `inner`."""
    positions = {f"at{index}": axis.input for index, axis in enumerate(window)}
    return {"image": images, **positions, **inner}


def _lengths(kernel: Kernel, pool: Pool, capabilities: Capabilities) -> list[int]:
    """Long strips come first, as long as they leave enough threads."""
    overlap = pool.window[-1].taps - pool.window[-1].stride
    if overlap <= 0 or not _is_unrolled(pool.window):
        return [1]
    room = hint(kernel.output.size) / (4 * capabilities.compute_units * _THREADS_THAT_FILL_A_UNIT)
    lengths = [length for length in _LENGTHS if length <= 2 * overlap]
    return sorted(lengths, key=lambda length: length if length > max(room, 1) else -length)


def _is_unrolled(window: Window) -> bool:
    return hint(product(axis.taps for axis in window)) <= _MAX_UNROLLED_TAPS


def _uses(window: Window, length: int) -> list[tuple[tuple[int, ...], list[tuple[int, int]]]]:
    """Each position under a strip's windows, in order, with the pixels and taps that use it."""
    uses = defaultdict(list)
    reaches = (range(0, axis.taps * axis.dilation, axis.dilation) for axis in window)
    for tap, (*outer, inner) in enumerate(itertools.product(*reaches)):
        for pixel in range(length):
            uses[*outer, inner + pixel * window[-1].stride].append((pixel, tap))
    return sorted(uses.items())


def _build_channels_last(
    kernel: Kernel, pool: Pool, capabilities: Capabilities, strip: Strip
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
    shader.write(kernel, Space.of(row=pixels, column=channels))
    lines = images * product(output_positions(pool.window[:-1]))
    strips = lines * ceil_divide(pool.window[-1].output, strip.length)
    values = {
        "weighted": bool(weights),
        "length": strip.length,
        "uses": _uses(pool.window, strip.length) if _is_unrolled(pool.window) else None,
    }
    return _launch("window", shader, pool, strip.threads, strips, channels, values)


def _build_planar(
    kernel: Kernel, pool: Pool, capabilities: Capabilities, threads: int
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
    shader.write(kernel, Space.of(row=rows, column=last.output))
    return _launch("planes", shader, pool, threads, rows, last.output, {"windows": windows})


def _launch(
    template: str,
    shader: Shader,
    pool: Pool,
    threads: int,
    rows: Size,
    columns: Size,
    values: dict[str, Any],
) -> list[Launch]:
    """A thread for each quad of [rows, columns]."""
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
