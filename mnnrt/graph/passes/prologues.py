"""Fuses elementwise chains with the reduction or scan after them."""

from typing import cast

from mnnrt.core.view import View
from mnnrt.graph.passes.kernel import Kernel, Read, Schedule, with_views
from mnnrt.graph.passes.rows import reductions
from mnnrt.graph.primitives import Reduce, Scan


def fuse_prologues(schedule: Schedule) -> list[Kernel]:
    """Move a chain into the loads of the reduction or scan that alone reads it.

    So a sum of squares, a count of a mask or an argmax reads its operand once, and stores nothing
    on the way.
    """
    return schedule.absorb(_merge)


def _merge(producer: Kernel, reader: Kernel, reads: list[Read]) -> bool:
    if producer.head or reductions(producer) or [read.node for read in reads] != [reader.head]:
        return False
    ((head, source),) = reads
    if not isinstance(head.primitive, Reduce | Scan) or source.view.repeats:
        return False
    if not all(source.view.through(operand.view) for operand in producer.operands):
        return False
    reader.prologue = with_views(producer.chain, lambda view: cast(View, source.view.through(view)))
    return True
