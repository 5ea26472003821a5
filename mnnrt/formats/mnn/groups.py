"""Joins what the converter makes of a grouped convolution: a convolution for each group."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from mnnrt.formats.mnn.building import Builder
from mnnrt.graph.folding import require
from mnnrt.graph.model import Operation
from mnnrt.graph.values import Value


def join_groups(builder: Builder) -> Iterator[Operation]:
    """concat(convolve(part, weights) for part in split(x)) -> convolve(x, concat(weights)).

    The parts' operations stay, and are left out later if nothing else reads them.
    """
    makers = {name: operation for operation in builder.operations for name in operation.outputs}
    for operation in builder.operations:
        is_concat = operation.operator == "mnn.Concat" and operation.attributes["axis"] == 1
        if is_concat and all(name in makers for name in operation.inputs):
            yield from _joined(builder, operation, makers) or [operation]
        else:
            yield operation


def _joined(
    builder: Builder, concat: Operation, makers: Mapping[str, Operation]
) -> list[Operation]:
    parts = [makers[name] for name in concat.inputs]
    activations = []
    if parts[0].operator in ("Relu", "Clip") and all(part.inputs[0] in makers for part in parts):
        activations, parts = parts, [makers[part.inputs[0]] for part in parts]
        bounds = {
            tuple(_numbers(builder, name) for name in each.inputs[1:]) for each in activations
        }
        if len(bounds) > 1 or not _are_alike(builder.constants, activations):
            return []
    if parts[0].operator != "mnn.Convolve" or not _are_alike(builder.constants, parts):
        return []
    split = makers.get(parts[0].inputs[0])
    if split is None or not _divides_evenly(builder, split, parts):
        return []

    steps = [
        replace(concat, inputs=names, outputs=(builder.new_name(),), attributes={"axis": 0})
        for names in zip(*(part.inputs[1:] for part in parts))
    ]
    inputs = (split.inputs[0], *(step.outputs[0] for step in steps))
    steps.append(replace(parts[0], inputs=inputs, outputs=(builder.new_name(),)))
    for activation in activations[:1]:
        steps.append(replace(activation, inputs=(*steps[-1].outputs, *activation.inputs[1:])))
    return [*steps[:-1], replace(steps[-1], outputs=concat.outputs)]


def _are_alike(constants: Mapping[str, Value], operations: Sequence[Operation]) -> bool:
    """Whether they are one operator, whose inputs after the first are constants of one form."""
    if not all(name in constants for each in operations for name in each.inputs[1:]):
        return False
    first, *others = (
        (
            each.operator,
            each.attributes,
            [(constants[n].shape, constants[n].dtype) for n in each.inputs[1:]],
        )
        for each in operations
    )
    return all(other == first for other in others)


def _divides_evenly(builder: Builder, split: Operation, parts: Sequence[Operation]) -> bool:
    if split.operator != "mnn.Split" or split.attributes["axis"] != 1:
        return False
    depth = builder.constants[parts[0].inputs[1]].shape[1]
    in_order = split.outputs == tuple(part.inputs[0] for part in parts)
    return in_order and _numbers(builder, split.inputs[1]) == (*[depth] * (len(parts) - 1), -1)


def _numbers(builder: Builder, name: str) -> tuple[float, ...] | None:
    constant = builder.constants.get(name)
    return tuple(require(constant).reshape(-1).tolist()) if constant else None
