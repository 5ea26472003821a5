"""Merges matmuls that differ only in their weights."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace

from mnnrt.core.sizes import is_multiple, less, pin
from mnnrt.core.storage import Constant, Storage, Streamed
from mnnrt.core.view import Axis
from mnnrt.graph.passes.kernel import Kernel, Schedule, is_literal
from mnnrt.graph.primitives import Matmul
from mnnrt.graph.quantized import Quantized
from mnnrt.graph.values import Computed, Node, Value

# Larger weights fill a device on their own, and would take as much heap if they need repacking.
_MAX_WEIGHT_BYTES = 128 << 20


def merge_sibling_matmuls(schedule: Schedule) -> list[Kernel]:
    """Run matmuls with one left operand, equal shapes and equal chains as one batched matmul.

    The query, key and value projections of a transformer are the usual case. Their results lie one
    after another in the merged output, so their readers' views only move by an offset.
    """
    families: dict[Hashable, list[Kernel]] = defaultdict(list)
    for kernel in schedule.kernels:
        if schedule.is_private(kernel) and (likeness := _likeness(kernel)):
            families[likeness].append(kernel)
    merged: dict[Kernel, Kernel | None] = {}
    for family in families.values():
        if len(family) > 1 and _fits(family, schedule):
            merged |= dict.fromkeys(family)
            merged[family[0]] = whole = _merge(family)
            for index, part in enumerate(kernel.output for kernel in family):
                assert isinstance(part.storage, Computed)
                part.storage.moved_to = (whole.output, index * part.size)
    kernels = [new for old in schedule.kernels if (new := merged.get(old, old))]
    for node in (node for kernel in kernels for node in kernel.nodes):
        node.inputs = tuple(value.as_moved() for value in node.inputs)
    return kernels


def _likeness(kernel: Kernel) -> Hashable:
    """What siblings have in common; None unless all operands but the left one are constants."""
    if kernel.head is None or not isinstance(kernel.head.primitive, Matmul):
        return None
    left, *operands = kernel.operands
    if kernel.head.primitive.batch != 1:
        return None
    if not all(isinstance(value.storage, Constant) for value in operands):
        return None
    return (
        left,
        kernel.signature(),
        tuple((node.output.dtype, node.output.view) for node in kernel.nodes),
        tuple((value.view, value.dtype, value.storage.size) for value in operands),
        tuple(value.storage.key for value in operands if is_literal(value.storage)),
        tuple(_coding(value.storage) for value in operands),
    )


def _coding(storage: Storage) -> Hashable:
    if not isinstance(storage, Quantized):
        return None
    return storage.bits, storage.codes.dtype, *((sign, each.view) for sign, each in storage.steps)


def _fits(family: list[Kernel], schedule: Schedule) -> bool:
    limit = schedule.capabilities.binding_bytes
    weights = (value.storage for value in family[0].operands[1:] if not is_literal(value.storage))
    return not less(limit, len(family) * family[0].output.storage.nbytes) and all(
        is_multiple(weight.nbytes, 4)
        and len(family) * pin(weight.nbytes) <= min(limit, _MAX_WEIGHT_BYTES)
        for weight in weights
    )


def _merge(family: list[Kernel]) -> Kernel:
    count = len(family)
    nodes: list[Node] = []
    results: dict[object, Value] = {}
    for twins in zip(*(kernel.nodes for kernel in family)):
        first = twins[0]
        inputs = []
        for values in zip(*(twin.inputs for twin in twins)):
            value = values[0]
            if value.storage in results:
                inputs.append(_stacked(results[value.storage].storage, value, count))
            elif is_literal(value.storage) or not (nodes or inputs):
                inputs.append(value.seen_as(value.view.splice(0, 0, [Axis(count, 0)])))
            else:
                inputs.append(
                    _stacked(_concatenate([each.storage for each in values]), value, count)
                )
        output = results[first.output.storage] = Value.empty(
            first.output.dtype, (count, *first.output.shape)
        )
        primitive = first.primitive
        if isinstance(primitive, Matmul):
            primitive = replace(primitive, batch=count)
        labels = tuple(label for twin in twins for label in twin.labels)
        nodes.append(Node(primitive, tuple(inputs), output, labels))
    return Kernel(nodes[0], nodes[1:])


def _stacked(whole: Storage, part: Value, count: int) -> Value:
    return Value(whole, part.view.splice(0, 0, [Axis(count, part.storage.size)]))


def _concatenate(storages: Sequence[Storage]) -> Constant:
    parts = [storage for storage in storages if isinstance(storage, Constant)]
    whole = Streamed.over(
        parts[0].dtype,
        len(parts) * pin(parts[0].size),
        lambda: (piece for part in parts for piece in part.pieces()),
        ("concatenated", *(part.key for part in parts)),
    )
    coded = [part for part in parts if isinstance(part, Quantized)]
    if not coded:
        return whole
    steps = tuple(
        (
            sign,
            _stacked(_concatenate([part.steps[at][1].storage for part in coded]), step, len(parts)),
        )
        for at, (sign, step) in enumerate(coded[0].steps)
    )
    codes, bits = _concatenate([part.codes for part in coded]), coded[0].bits
    return Quantized(
        whole.dtype, whole.size, whole.load, whole.key, codes=codes, bits=bits, steps=steps
    )
