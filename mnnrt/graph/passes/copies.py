"""Removes copies that exporters' spellings cause, and that a view can do without."""

from dataclasses import replace

from mnnrt.core.dtypes import INT32
from mnnrt.core.storage import Counter
from mnnrt.core.view import Axis, View
from mnnrt.graph.passes.kernel import Kernel, Read, Schedule, is_bound
from mnnrt.graph.primitives import COPY, Elementwise, Matmul, function
from mnnrt.graph.values import Node, Value, writers

_NEGATE_UNLESS = function("negate_unless", None, f32="select(-{1}, {1}, {0} != 0)")


def read_through_copies(schedule: Schedule) -> list[Kernel]:
    """Let batched matmuls read what a copy reads, if it only regroups their batch axes.

    Exporters merge attention's heads with its batch, and repeat keys for the heads that share them.
    """
    # From the last to the first, so that a copy of a copy goes too.
    return [kernel for kernel in schedule.kernels[::-1] if not _bypass(kernel, schedule)][::-1]


def _bypass(kernel: Kernel, schedule: Schedule) -> bool:
    (node, *rest), storage = kernel.nodes, kernel.output.storage
    if rest or node.primitive is not COPY or len(writers(storage)) > 1:
        return False
    order = node.output.view.memory_order()
    source = node.inputs[0].permute(order)
    whole = node.output.permute(order).is_whole
    if storage in schedule.outputs or not (whole and is_bound(source.storage)):
        return False
    moved = {}
    for reader, value in schedule.reads[storage]:
        batched = isinstance(reader.primitive, Matmul) and reader.primitive.batch != 1
        groups = value.view.groups_through(source.view) if batched else None
        if not (groups and _is_plain_matrix(*groups[-2:]) and source.dtype == value.dtype):
            return False
        axes = [axis for group in groups for axis in group]
        moved[value] = source.seen_as(View.of(axes, source.view.offset))
    reads = schedule.reads[source.storage]
    reads.remove(Read(node, node.inputs[0]))
    for reader, value in schedule.reads[storage]:
        reader.inputs = tuple(moved.get(each, each) for each in reader.inputs)
        reads.append(Read(reader, moved[value]))
    return True


def _is_plain_matrix(rows: list[Axis], columns: list[Axis]) -> bool:
    """Whether it is as easy to load as a copy would be."""
    return len(rows) == len(columns) == 1 and 1 in (rows[0].stride, columns[0].stride)


def join_turned_halves(schedule: Schedule) -> list[Kernel]:
    """Write concat(-b, a) with one node, if a and b are alike parts of one tensor.

    That is how rotary embeddings are spelled. One node can join the chain that reads it.
    """
    joined: dict[Node, Kernel | None] = {}
    for kernel in schedule.kernels:
        match writers(kernel.output.storage):
            case [first, second] if kernel.chain == [second] and (
                found := _turn(first, second, schedule)
            ):
                negation, turn = found
                writers(turn.output.storage)[:] = [turn]
                joined |= {negation: None, first: None, second: Kernel.of(turn)}
    return [new for old in schedule.kernels if (new := joined.get(old.nodes[-1], old))]


def _turn(first: Node, second: Node, schedule: Schedule) -> tuple[Node, Node] | None:
    """The negation that `first` copies, and a node that does the work of all three."""
    if first.primitive is not COPY or second.primitive is not COPY:
        return None
    (negated,), (a,) = first.inputs, second.inputs
    match writers(negated.storage):
        case [Node(Elementwise("negate"), (b,)) as negation] if negation.output.is_whole:
            view = negated.view.through(b.view)
        case _:
            return None
    if len(schedule.reads[negated.storage]) > 1 or negated.storage in schedule.outputs:
        return None
    source, target = view and _paired(view, a.view), _paired(first.output.view, second.output.view)
    if not (source and target and b.storage is a.storage and a.dtype.kind == "f"):
        return None
    half = Value(Counter(INT32, 2), View(target.shape, (1, *[0] * a.rank)))
    order = target.memory_order()
    inputs = half.permute(order), a.seen_as(source).permute(order)
    output = first.output.seen_as(target).permute(order)
    labels = negation.labels + first.labels
    return (negation, Node(_NEGATE_UNLESS, inputs, output, labels)) if output.is_whole else None


def _paired(a: View, b: View) -> View | None:
    """One view of both, along a new first axis; None unless only their offsets differ."""
    if a.shape != b.shape or replace(a, offset=b.offset).coalesced() != b.coalesced():
        return None
    return a.splice(0, 0, [Axis(2, b.offset - a.offset)])
