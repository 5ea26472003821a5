"""Runs a recurrent cell over a sequence.

The inputs of all steps are projected at once. A backward direction reads them reversed, so the
directions are one batch, and a step is one matmul and one elementwise kernel.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from mnnrt.core import sizes
from mnnrt.core.dtypes import FLOAT32, INT32, DType
from mnnrt.graph.model import Inline, TensorSpec
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import add, clip, less, minimum, multiply, subtract, where
from mnnrt.ops.axes import along, entry, stack, take
from mnnrt.ops.building import broadcast_to, describe, floats_only, full, reshape, same_shape
from mnnrt.ops.casts import cast
from mnnrt.ops.control import iterate
from mnnrt.ops.indexing import flip
from mnnrt.ops.linear import matmul, transposed
from mnnrt.ops.positions import reverse_sequence
from mnnrt.ops.selection import front
from mnnrt.ops.shapes import positions_along, unsqueeze

# By the least length of a sequence. With many steps in a trip, the host keeps up with the GPU.
_STEPS_IN_A_TRIP = {0: 1, 16: 8, 64: 16}
BACKWARD = {"forward": [False], "reverse": [True], "bidirectional": [False, True]}


@dataclass(frozen=True)
class Cell:
    """`step(projected, states, recurrence, *extras)` returns the new states.

    Those are [kinds, directions, batch, width], and the first kind is the output. `projected` is
    [directions, batch, gates * width], with the biases in it.
    """

    step: Callable[..., Value]
    gates: int
    direction: str
    batch_first: bool


def recur(
    cell: Cell,
    x: Value,
    weights: Value,
    recurrence: Value,
    bias: Value | None,
    lengths: Value | None,
    initial: Sequence[Value | None],
    extras: Sequence[Value],
) -> Inline:
    """Each of `extras` has a row for each direction."""
    floats_only(x, weights, recurrence)
    order = (1, 0, 2) if cell.batch_first else (0, 1, 2)
    directions, width = len(BACKWARD[cell.direction]), recurrence.shape[-1]
    fits = same_shape(recurrence.shape, (directions, cell.gates * width, width))
    if not fits or x.rank != 3 or not same_shape(weights.shape[:2], recurrence.shape[:2]):
        raise ValueError(f"cannot run {describe(recurrence.shape)} over {describe(x.shape)}")
    source = cast(x.permute(order), to=FLOAT32)
    steps, batch, depth = source.shape
    if sizes.equal(steps, 0):
        raise ValueError("the sequence is empty")
    rows = _in_order_of_steps([source] * directions, cell, lengths)
    projected = matmul(reshape(rows, (directions, steps * batch, depth)), transposed(weights))
    projected = projected if bias is None else add(projected, unsqueeze(bias, [1]))
    projected = reshape(projected, (directions, steps, batch, cell.gates * width))
    shape = (directions, batch, width)
    starts = [full(shape, 0, x.dtype) if s is None else s.permute(order) for s in initial]
    states = cast(stack([broadcast_to(start, shape) for start in starts]), to=FLOAT32)
    stride = max(count for least, count in _STEPS_IN_A_TRIP.items() if sizes.hint(steps) >= least)
    return iterate(
        partial(_trip, cell, stride),
        sizes.ceil_divide(steps, stride),
        [states, Value.of(steps, INT32), lengths],
        [projected, transposed(recurrence), *(unsqueeze(each, [1]) for each in extras)],
        collected=[TensorSpec("history")],
        finish=(partial(_finish, cell, x.dtype), 1 + len(initial)),
    )


def _in_order_of_steps(sequences: Sequence[Value], cell: Cell, lengths: Value | None) -> Value:
    """Stacks a [steps, batch, width] for each direction. Doing so twice restores the order."""

    def reverse(x: Value) -> Value:
        return flip(x, [0]) if lengths is None else reverse_sequence(x, lengths)

    return stack(
        [reverse(x) if back else x for x, back in zip(sequences, BACKWARD[cell.direction])]
    )


def _trip(
    cell: Cell,
    stride: int,
    trip: Value,
    states: Value,
    steps: Value,
    lengths: Value | None,
    projected: Value,
    *weights: Value,
) -> list[Value | None]:
    """It may step past a sequence's end, since the last states are picked from all of them."""
    times = add(
        multiply(cast(trip, to=INT32), stride), positions_along(along(1, stride, 4), 1, INT32)
    )
    inputs = take(projected, {1: minimum(times, projected.shape[1] - 1)})
    history = []
    for step in range(stride):
        states = cell.step(entry(inputs, 1, step), states, *weights)
        history.append(states)
    return [states, steps, lengths, stack(history)]


def _finish(
    cell: Cell, dtype: DType, _: Value, steps: Value, lengths: Value | None, trips: Value
) -> list[Value]:
    count, stride, kinds, directions, batch, width = trips.shape
    history = front(reshape(trips, (count * stride, kinds, directions, batch, width)), steps)
    last = history.shape[0] - 1
    outputs, finals = entry(history, 1, 0), entry(history, 0, last)
    if lengths is not None:
        ends = reshape(cast(lengths, to=INT32), along(3, batch, 5))
        finals = entry(
            where(less(0, ends), take(history, {0: clip(subtract(ends, 1), 0, last)}), 0), 0, 0
        )
        outputs = where(
            less(positions_along(outputs.shape, 0, INT32), entry(ends, 0, 0)), outputs, 0
        )
    outputs = _in_order_of_steps(
        [entry(outputs, 1, way) for way in range(sizes.pin(directions))], cell, lengths
    )
    results = [outputs.permute((2, 1, 0, 3) if cell.batch_first else (1, 0, 2, 3))]
    finals = finals.permute((0, 2, 1, 3)) if cell.batch_first else finals
    results += [entry(finals, 0, kind) for kind in range(sizes.pin(kinds))]
    return [cast(each, to=dtype) for each in results]
