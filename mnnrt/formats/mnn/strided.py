"""Translates strided copies and strided loops, which models with fixed shapes are made of.

A view is an offset and three strides into a tensor's elements in row-major order.
"""

from dataclasses import replace

from mnnrt.core.errors import UnsupportedError
from mnnrt.formats.mnn.building import Node, Tensor, kind_of, translates
from mnnrt.formats.mnn.elementwise import binary, unary
from mnnrt.formats.mnn.schema import Layout
from mnnrt.formats.mnn.tables import Table

# An offset, and then a stride for each axis.
type Place = list[int]
_REGION_NUMBERS = 11


def _place(view: Table) -> Place:
    return [view.offset, *view.strides]


def _strided(node: Node, x: Tensor, shape: list[int], place: Place) -> Tensor:
    return node.emit("mnn.Strided", x, shape=shape, place=place)


def _assembled(node: Node, blob: Table, parts: list[tuple[Tensor, Place]]) -> Tensor:
    if not parts:
        raise UnsupportedError("no region")
    tensors, places = zip(*parts)
    result = node.emit("mnn.Assemble", *tensors, shape=blob.shape, places=places)
    return replace(result, layout=Layout(blob.layout))


@translates("Raster")
def _raster(node: Node, first: Tensor, *others: Tensor) -> Tensor:
    inputs = first, *others
    attributes = {each.key: each for each in node.parameters("Extra").attributes}
    if "region" not in attributes or "shape" not in attributes:
        description = node.description(node.table.outputs[0])
        parts = [
            (_strided(node, x, region.size, _place(region.source)), _place(region.target))
            for x, region in zip(inputs, description.regions, strict=True)
        ]
        return _assembled(node, description.blob, parts)
    numbers = attributes["region"].list.integers
    regions = [numbers[i : i + _REGION_NUMBERS] for i in range(0, len(numbers), _REGION_NUMBERS)]
    pieces = [_strided(node, x, r[8:], r[:4]) for x, r in zip(inputs, regions, strict=True)]
    shape, places = attributes["shape"].list.integers, [region[4:8] for region in regions]
    result = node.emit("mnn.Assemble", *pieces, shape=shape, places=places)
    layout = attributes["format"].integer if "format" in attributes else first.layout
    return replace(result, layout=Layout(layout))


@translates("While")
def _loop(node: Node, *inputs: Tensor) -> Tensor:
    """The rounds of a parallel loop are one more axis of each view."""
    loop = node.parameters("Loop")
    if not loop:
        raise UnsupportedError("a subgraph")
    if not loop.parallel or loop.first_commands or len(loop.outputs) != 1:
        raise UnsupportedError("rounds that depend on each other")
    tensors = dict(zip(loop.inputs, inputs, strict=True))
    parts = [_command(node, loop, command, tensors) for command in loop.commands]
    return _assembled(node, node.description(node.table.outputs[0]).blob, parts)


def _command(
    node: Node, loop: Table, command: Table, tensors: dict[int, Tensor]
) -> tuple[Tensor, Place]:
    rows = zip(command.tensors, command.views, command.steps, command.iterators, strict=True)
    (target, view, step, iterator), *sources = rows
    reads_inputs = all(index in tensors and by in (-1, *tensors) for index, _, _, by in sources)
    if [target] != loop.outputs or iterator >= 0 or command.fuse >= 0 or not reads_inputs:
        raise UnsupportedError("rounds that depend on each other")

    def read(number: int, axes: list[int]) -> Tensor:
        index, view, step, by = sources[number]
        shape = [command.size[axis] for axis in axes]
        place = [view.offset, step, *(view.strides[axis] for axis in axes)]
        if by < 0:
            return _strided(node, tensors[index], [loop.count, *shape], place)
        rounds = node.emit("Reshape", tensors[by], [loop.count])
        every = _strided(node, tensors[index], [-1, *shape], place)
        return node.emit("Gather", every, rounds)

    if any(len(each) != 3 for each in (command.size, *(v.strides for v in command.views))):
        raise ValueError("a view does not have three axes")
    operator, axes = command.operator, [0, 1, 2]
    match kind_of(operator), len(sources):
        case "UnaryOp", 1:
            result, parameters = read(0, axes), operator.parameters_as("Unary")
            result = unary(node, parameters, result) if parameters else result
        case "BinaryOp", 2:
            result = binary(node, operator.parameters_as("Binary"), read(0, axes), read(1, axes))
        case "MatMul", 2 | 3:  # The axes are rows, depth and columns.
            result, axes = node.emit("MatMul", read(0, [0, 1]), read(1, [1, 2])), [0, 2]
            result = node.emit("Add", result, read(2, axes)) if len(sources) > 2 else result
        case kind, _:
            raise UnsupportedError(f"a loop of {kind}")
    return result, [view.offset, step, *(view.strides[axis] for axis in axes)]
