"""Branches and loops. A branch is traced in place, and the host counts the trips of a loop."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from mnnrt.core.dtypes import INT64
from mnnrt.core.sizes import Size, equal
from mnnrt.graph.folding import require
from mnnrt.graph.model import Inline, Model, Stage, TensorSpec, staged
from mnnrt.graph.values import Value
from mnnrt.ops.axes import entry, take
from mnnrt.ops.building import axis_index, describe
from mnnrt.ops.indexing import flip
from mnnrt.ops.registry import operator


class Repeat(NamedTuple):
    """What an operator returns to have the engine run it as a loop."""

    body: Model
    captured: int


@operator("If", outputs=None)
def branch(
    condition: Value, *outer: Any, then_branch: Model, else_branch: Model, captured: int
) -> Inline:
    return Inline(then_branch if require(condition).item() else else_branch, outer)


@operator("Loop", outputs=None)
def loop(*inputs: Any, body: Model, captured: int, output_count: int) -> Repeat:
    carried = len(inputs) - captured - 2
    if len(body.inputs) != len(inputs) or not 0 <= carried <= output_count < len(body.outputs):
        raise ValueError("its body has other inputs or outputs")
    return Repeat(body, captured)


def iterate(
    step: Callable[..., Any],
    trips: Size,
    states: Sequence[Any],
    steady: Sequence[Any],
    collected: Sequence[TensorSpec],
    finish: Stage,
) -> Inline:
    """Repeat `step(trip, *states, *steady)`, which returns new states and rows to collect.

    `finish` takes the last states and the stacked rows. With no trips, those are as `collected`.
    """
    results = len(states) + len(collected)
    body = Model.of(2 + len(states) + len(steady), (lambda i, _, *rest: step(i, *rest), results))
    kept, rows = body.outputs[: len(states)], body.outputs[len(states) :]
    declared = (replace(spec, name=row.name) for spec, row in zip(collected, rows))
    body = replace(body, outputs=(body.inputs[1], *kept, *declared))
    repeat = partial(loop, body=body, captured=len(steady), output_count=results)
    return staged([Value.of(trips, INT64), None, *states, *steady], (repeat, results), finish)


@operator("Scan", since=9, outputs=None)
def scan(
    *inputs: Value,
    body: Model,
    captured: int,
    num_scan_inputs: int,
    scan_input_axes: Sequence[int] = (),
    scan_input_directions: Sequence[int] = (),
    scan_output_axes: Sequence[int] = (),
    scan_output_directions: Sequence[int] = (),
) -> Inline:
    end = len(inputs) - captured
    count = end - num_scan_inputs
    sequences = []
    for index, x in enumerate(inputs[count:end]):
        axis = axis_index(scan_input_axes[index] if scan_input_axes else 0, x.rank)
        x = x.permute(sorted(range(x.rank), key=lambda other: other != axis))
        sequences.append(
            flip(x, [0]) if scan_input_directions and scan_input_directions[index] else x
        )
    if not all(equal(x.shape[0], sequences[0].shape[0]) for x in sequences):
        raise ValueError(f"cannot scan {' with '.join(describe(x.shape) for x in sequences)}")

    def step(trip: Value, *values: Value) -> Inline:
        rows = [entry(take(x, {0: trip}), 0, 0) for x in values[count:end]]
        return Inline(body, [*values[:count], *rows, *values[end:]])

    def finish(*values: Value) -> list[Value]:
        results = list(values[:count])
        for index, y in enumerate(values[count:]):
            y = flip(y, [0]) if scan_output_directions and scan_output_directions[index] else y
            axis = axis_index(scan_output_axes[index] if scan_output_axes else 0, y.rank)
            results.append(y.permute([*range(1, axis + 1), 0, *range(axis + 1, y.rank)]))
        return results

    steady, results = [*sequences, *inputs[end:]], len(body.outputs)
    trips = sequences[0].shape[0]
    return iterate(step, trips, inputs[:count], steady, body.outputs[count:], (finish, results))


@operator("Scan", since=8, outputs=None)
def scan_batch(
    lengths: None,
    *inputs: Value,
    body: Model,
    captured: int,
    num_scan_inputs: int,
    directions: Sequence[int] = (),
) -> Inline:
    """In its first opset a scan has a batch axis, which is one more scan."""
    options: dict[str, Any] = {"body": body, "captured": captured}
    one = partial(
        scan, num_scan_inputs=num_scan_inputs, scan_input_directions=directions, **options
    )
    each = Model.of(len(inputs), (one, len(body.outputs)))
    return scan(*inputs, body=each, captured=captured, num_scan_inputs=len(inputs) - captured)
