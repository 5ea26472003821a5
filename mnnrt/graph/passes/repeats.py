"""Runs equal kernels once."""

from collections.abc import Hashable

from mnnrt.core.storage import Counter, SizeList, Storage
from mnnrt.graph.passes.kernel import Kernel, Schedule, is_literal
from mnnrt.graph.primitives import Gather, Reduce
from mnnrt.graph.values import Value


def drop_repeats(schedule: Schedule) -> list[Kernel]:
    """Drop a kernel that computes what an earlier one did, and let its readers read that.

    Every layer of a transformer works out the same masks, positions and angles. Chains are fused
    first, so that this never stores what would have stayed in registers.
    """
    results: dict[Hashable, Storage] = {}
    kept = []
    for kernel in schedule.kernels:
        storage = earlier = kernel.output.storage
        light = kernel.head is None or isinstance(kernel.head.primitive, Gather | Reduce)
        if light and schedule.is_private(kernel):
            earlier = results.setdefault(_work(kernel), storage)
        if earlier is storage:
            kept.append(kernel)
            continue
        for node, _ in schedule.reads[storage]:
            node.inputs = tuple(
                Value(earlier, value.view) if value.storage is storage else value
                for value in node.inputs
            )
    return kept


def _work(kernel: Kernel) -> Hashable:
    return (
        kernel.signature(),
        tuple((node.output.dtype, node.output.view) for node in kernel.nodes),
        tuple(value.view for node in kernel.nodes for value in node.inputs),
        tuple((value.dtype, _contents(value.storage)) for value in kernel.operands),
    )


def _contents(storage: Storage) -> Hashable:
    """Each operator makes its own numbers and counters."""
    if is_literal(storage):
        return storage.load().tobytes()
    if isinstance(storage, SizeList):
        return tuple(storage.items)
    return Counter if isinstance(storage, Counter) else storage
