"""Running totals."""

from mnnrt.core.sizes import product
from mnnrt.graph.primitives import ADD, Elementwise, Scan
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import MULTIPLY
from mnnrt.ops.building import axis_index, emit, integers
from mnnrt.ops.casts import wrapped
from mnnrt.ops.indexing import flip
from mnnrt.ops.registry import operator


def running_sum(x: Value, axis: int, exclusive: bool) -> Value:
    return _running(ADD, 0, x, axis, exclusive)


def _running(combine: Elementwise, start: float, x: Value, axis: int, exclusive: bool) -> Value:
    axis = axis_index(axis, x.rank)
    order = sorted(x.view.memory_order(), key=lambda other: other == axis)
    rows = product(x.shape[other] for other in order[:-1])
    result = Value.empty(x.dtype, x.shape, x.view.memory_order())
    scan = Scan(combine, start, rows, x.shape[axis], exclusive)
    emit(scan, [x.permute(order)], result.permute(order))
    return wrapped(result)


def _cumulative(name: str, combine: Elementwise, start: float) -> None:
    @operator(name, since=11)
    def accumulate(x: Value, axis: Value, *, exclusive: int = 0, reverse: int = 0) -> Value:
        (along,) = integers(axis)
        backward = [along] if reverse else []
        return flip(_running(combine, start, flip(x, backward), along, bool(exclusive)), backward)


_cumulative("CumSum", ADD, 0)
_cumulative("CumProd", MULTIPLY, 1)
