"""Fuses elementwise chains with each other and with the computation before them."""

from mnnrt.graph.passes.kernel import Kernel, Read, Schedule


def fuse_elementwise(schedule: Schedule) -> list[Kernel]:
    """Move a kernel into the chain that alone reads it, if that reads each element in its place.

    This is how bias, batch norm, activations (spelled out or not), residuals and the copies of a
    concatenation end up in the store of a convolution or a matmul. A chain takes one head at most.
    """
    return schedule.absorb(_merge)


def _merge(producer: Kernel, reader: Kernel, reads: list[Read]) -> bool:
    if producer.head and reader.head:
        return False
    if any(node is reader.head or not value.is_whole for node, value in reads):
        return False
    reader.head = reader.head or producer.head
    reader.chain = producer.chain + reader.chain
    return True
