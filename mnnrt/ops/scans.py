"""Running totals."""

from mnnrt.core.sizes import product
from mnnrt.graph.primitives import ADD, Scan
from mnnrt.graph.values import Value
from mnnrt.ops.building import axis_index, emit, integers
from mnnrt.ops.casts import wrapped
from mnnrt.ops.indexing import flip
from mnnrt.ops.registry import operator


def running_sum(x: Value, axis: int, exclusive: bool) -> Value:
    axis = axis_index(axis, x.rank)
    order = sorted(x.view.memory_order(), key=lambda other: other == axis)
    rows = product(x.shape[other] for other in order[:-1])
    result = Value.empty(x.dtype, x.shape, x.view.memory_order())
    emit(Scan(ADD, 0, rows, x.shape[axis], exclusive), [x.permute(order)], result.permute(order))
    return wrapped(result)


@operator("CumSum", since=11)
def cumulative_sum(x: Value, axis: Value, *, exclusive: int = 0, reverse: int = 0) -> Value:
    (along,) = integers(axis)
    backward = [along] if reverse else []
    return flip(running_sum(flip(x, backward), along, bool(exclusive)), backward)
