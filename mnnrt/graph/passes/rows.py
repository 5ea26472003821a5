"""Fuses reductions along rows with the elementwise work around them."""

from mnnrt.core.capabilities import MAX_LOOP_ITERATIONS
from mnnrt.core.sizes import less
from mnnrt.core.view import View
from mnnrt.graph.passes.kernel import Kernel, Read, Schedule
from mnnrt.graph.primitives import Reduce

# A row is one workgroup's work. Longer ones are better spread over the device by separate kernels.
_MAX_COLUMNS = 2 * MAX_LOOP_ITERATIONS


def fuse_rows(schedule: Schedule) -> list[Kernel]:
    """Move a reduction into the chain that broadcasts its result back along the same rows.

    What feeds only that kernel follows it in. LayerNorm, RMSNorm, softmax and their relatives
    become one kernel this way, however the exporter spelled them.
    """
    return schedule.absorb(_merge)


def reductions(kernel: Kernel) -> list[Reduce]:
    return [node.primitive for node in kernel.chain if isinstance(node.primitive, Reduce)]


def _merge(producer: Kernel, reader: Kernel, reads: list[Read]) -> bool:
    if reader.head is not None or reductions(producer):
        return False
    found = reductions(reader)
    if producer.head is not None:
        if not isinstance(producer.head.primitive, Reduce):
            return False
        if producer.head.inputs[0].view.innermost.stride != 1:
            return False  # Neighbouring threads would not read neighbouring elements.
        found.append(producer.head.primitive)
    if len({(reduce.rows, reduce.columns) for reduce in found}) != 1:
        return False
    rows, columns = found[0].rows, found[0].columns
    if rows * columns != reader.output.size:
        return False
    along_rows = View((rows, columns), (1, 0)).coalesced()
    per_row = producer.output.size == rows
    if not all(v.is_whole or (per_row and v.view.coalesced() == along_rows) for _, v in reads):
        return False
    if less(_MAX_COLUMNS, columns):
        return False
    reader.chain = producer.nodes + reader.chain
    return True
