"""Matmul and convolution. They share their kernels, and differ in how the left operand is read."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from mnnrt.core.capabilities import Capabilities
from mnnrt.core.dtypes import wgsl_type
from mnnrt.core.launch import Launch
from mnnrt.core.sizes import Size, ceil_divide, hint, is_multiple, product, round_up
from mnnrt.graph.passes.kernel import Kernel
from mnnrt.graph.primitives import ADD, Convolution, Matmul, Reduce, output_positions
from mnnrt.graph.values import Value
from mnnrt.lowering.addressing import address
from mnnrt.lowering.chain import copy_launches
from mnnrt.lowering.reduce import finish_parts, parts_kernel
from mnnrt.lowering.shader import Candidate, Shader, Space, bound_loop
from mnnrt.lowering.tiles import Problem, Tiling, rank_tilings
from mnnrt.lowering.weights import Coded, coded, in_quads
from mnnrt.lowering.windows import image_coordinates

# How often each element must be used, and how much work there must be, for a copy to pay.
_WORTH_A_TRANSPOSE = (64, 1 << 27)
_WORTH_ALIGNING = (256, 1 << 29)


@dataclass(frozen=True)
class _Product:
    """A matmul with a way to read its left operand: a part to include, and what that part needs."""

    sizes: Matmul
    right: Value
    loader: str
    declare_left: Callable[[Shader], list[Launch]]
    # The order in which the output enumerates the matmul's coordinates.
    output_order: tuple[str, ...] = ("batch", "row", "column")
    loader_values: dict[str, Any] = field(default_factory=dict)


def lower_matmul(kernel: Kernel, matmul: Matmul, capabilities: Capabilities) -> list[Candidate]:
    assert kernel.head is not None
    left, right = kernel.head.inputs
    space = Space.of(batch=matmul.batch, row=matmul.rows, k=matmul.depth)

    def declare_left(shader: Shader) -> list[Launch]:
        return _declare(shader, "left", left, space, matmul.columns, capabilities)

    return _candidates(kernel, _Product(matmul, right, "matrix", declare_left), capabilities)


def lower_convolution(
    kernel: Kernel, convolution: Convolution, capabilities: Capabilities
) -> list[Candidate]:
    """An implicit GEMM: a row for each output pixel, and a batch entry for each group."""
    assert kernel.head is not None
    source, weights = kernel.head.inputs
    window, groups = convolution.window, convolution.groups
    filters, *taps, channels = weights.shape

    # K runs through a patch in the order of the source's memory, so that loads stay contiguous.
    digits = [
        *((f"tap{index}", extent) for index, extent in enumerate(taps)),
        ("channel", channels),
    ]
    order = [axis - 1 for axis in source.view.memory_order() if axis != 0]
    loads_quads = order[-1] == len(taps) and is_multiple(channels, 4)

    grouped = weights.view.reshape((groups, filters // groups, *taps, channels))
    assert grouped is not None  # Splitting an axis never needs a copy.
    right = weights.seen_as(grouped.permute((0, *(axis + 2 for axis in order), 1)))
    pixels = source.shape[0] * product(output_positions(window))
    values = {
        "window": window,
        "digits": [digits[axis] for axis in order],
        "loads_quads": loads_quads,
    }
    coordinates = image_coordinates(source.shape[0], window, channel=groups * channels)

    def declare_left(shader: Shader) -> list[Launch]:
        shader.read("left", source, Space(coordinates, "channel" if loads_quads else None))
        return []

    implicit = _Product(
        Matmul(groups, pixels, filters // groups, product(taps) * channels),
        right,
        "patches",
        declare_left,
        ("row", "batch", "column"),
        {**values, "channels": channels},
    )
    return _candidates(kernel, implicit, capabilities)


def _candidates(kernel: Kernel, product: _Product, capabilities: Capabilities) -> list[Candidate]:
    sizes = product.sizes
    problem = Problem(*map(hint, (sizes.batch, sizes.rows, sizes.columns, sizes.depth)))
    return [
        Candidate(tiling, partial(_build, kernel, product, tiling, capabilities))
        for tiling in rank_tilings(problem, capabilities)
    ]


def _build(
    kernel: Kernel, product: _Product, tiling: Tiling, capabilities: Capabilities
) -> list[Launch]:
    sizes, (tile, splits) = product.sizes, tiling
    bound_loop(ceil_divide(sizes.depth, tile.depth * splits))
    first = kernel if splits == 1 else parts_kernel(kernel, splits)
    extents = {"batch": sizes.batch, "row": sizes.rows, "column": sizes.columns}
    output = Space.of(layer=splits, **{name: extents[name] for name in product.output_order})

    shader = Shader(capabilities)
    launches = product.declare_left(shader)
    codes = coded(product.right, sizes.columns)
    launches += _declare_right(shader, codes or product.right, sizes, capabilities)
    shader.write(first, output)
    row_tiles, column_tiles = (
        ceil_divide(sizes.rows, tile.rows),
        ceil_divide(sizes.columns, tile.columns),
    )
    launch = shader.launch(
        "gemm" if tile.staged else "gemv",
        tile.threads,
        sizes.batch * row_tiles * column_tiles,
        splits,
        matmul=sizes,
        tile=tile,
        split=splits > 1,
        row_tiles=row_tiles,
        column_tiles=column_tiles,
        output=output,
        loader=product.loader,
        coded=codes and codes.form,
        element=wgsl_type(product.right.dtype),
        **product.loader_values,
    )
    if first is kernel:
        return [*launches, launch]
    sums = finish_parts(kernel, first.output, Reduce(ADD, 0, 0, 0), capabilities)
    return [*launches, launch, *sums]


def _declare_right(
    shader: Shader, right: Value | Coded, sizes: Matmul, capabilities: Capabilities
) -> list[Launch]:
    """Returns what has to run first."""
    rows = {"batch": sizes.batch, "k": sizes.depth}
    if isinstance(right, Coded):
        shader.read("words", right.words, Space({**rows, "word": right.words.shape[-1]}, None))
        for index, (_, operand) in enumerate(right.steps):
            shader.read(f"step{index}_operand", operand, Space.of(**rows, column=sizes.columns))
        return []
    right, columns = in_quads(right, sizes.columns)
    space = Space.of(**rows, column=columns)
    return _declare(shader, "right", right, space, sizes.rows, capabilities)


def _declare(
    shader: Shader, name: str, operand: Value, space: Space, uses: Size, capabilities: Capabilities
) -> list[Launch]:
    """An operand that cannot be read as vec4s is first copied so that it can, if that pays."""
    lanes = address(operand.view, space.coordinates, space.along, vectors=True).lanes
    crossed = operand.view.innermost.stride != 1
    least_uses, least_work = _WORTH_A_TRANSPOSE if crossed else _WORTH_ALIGNING
    pays = hint(uses) >= least_uses and hint(uses * operand.size) >= least_work
    *outer, width = space.coordinates.values()
    dense = Value.empty(operand.dtype, (*outer, round_up(width, 4)))
    fits = hint(dense.storage.nbytes) <= capabilities.binding_bytes
    if lanes != "apart" or operand.view.repeats or not (pays and fits):
        shader.read(name, operand, space)
        return []
    shader.read(name, dense, Space.of(**dict(zip(space.coordinates, dense.shape))))
    target = dense.seen_as(dense.view.slice(len(outer), 0, width))
    return copy_launches(operand, target, capabilities)
