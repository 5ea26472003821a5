"""LSTM, GRU and RNN. The inputs of all steps are projected at once, and a loop does the rest."""

import inspect
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from mnnrt.core.dtypes import FLOAT32, INT32, INT64, DType
from mnnrt.core.sizes import Size, ceil_divide, equal, hint
from mnnrt.graph.model import Inline
from mnnrt.graph.values import Value
from mnnrt.ops import activations as activation
from mnnrt.ops.arithmetic import (
    add,
    at_most,
    both,
    clip,
    less,
    minimum,
    multiply,
    subtract,
    where,
)
from mnnrt.ops.building import (
    broadcast_to,
    describe,
    floats_only,
    full,
    reshape,
    same_shape,
)
from mnnrt.ops.casts import cast
from mnnrt.ops.control import iterate
from mnnrt.ops.indexing import flip, gather, pick_along, split_up
from mnnrt.ops.linear import matmul, transposed
from mnnrt.ops.registry import operator
from mnnrt.ops.selection import front
from mnnrt.ops.shapes import concatenate, positions_along, unsqueeze

# In a long sequence each trip takes this many steps, so that the host keeps ahead of the GPU.
_STEPS_IN_A_TRIP = 8
_BACKWARD = {"forward": [False], "reverse": [True], "bidirectional": [False, True]}


def _affine(x: Value, alpha: float = 1.0, beta: float = 0.0) -> Value:
    return add(multiply(x, alpha), beta)


def _scaled_tanh(x: Value, alpha: float = 1.0, beta: float = 1.0) -> Value:
    return multiply(activation.tanh(multiply(x, beta)), alpha)


_ACTIVATIONS: dict[str, Callable[..., Value]] = {
    "affine": _affine,
    "elu": activation.elu,
    "hardsigmoid": activation.hard_sigmoid,
    "leakyrelu": activation.leaky_relu,
    "relu": activation.relu,
    "scaledtanh": _scaled_tanh,
    "sigmoid": activation.sigmoid,
    "softplus": activation.softplus,
    "softsign": activation.softsign,
    "tanh": activation.tanh,
    "thresholdedrelu": activation.thresholded_relu,
}

_Activation: TypeAlias = Callable[[Value], Value]


@dataclass(frozen=True)
class _Cell:
    """`step(projected, states, recurrence, extra, activations)` returns the new states, h first.

    `projected` has the biases in it. `extra` is a vector of the cell's own for one direction.
    """

    step: Callable[..., list[Value]]
    gates: int
    states: int
    activations: list[list[_Activation]]
    backward: list[bool]
    batch_first: bool

    @staticmethod
    def of(
        step: Callable[..., list[Value]],
        gates: int,
        defaults: Sequence[str],
        *,
        activation_alpha: Sequence[float] = (),
        activation_beta: Sequence[float] = (),
        activations: Sequence[str] = (),
        clip: float | None = None,
        direction: str = "forward",
        hidden_size: int = 0,
        layout: int = 0,
    ) -> "_Cell":
        backward, count = _BACKWARD[direction], len(defaults)
        options = {"alpha": iter(activation_alpha), "beta": iter(activation_beta)}
        names = activations or [*defaults] * len(backward)
        # An LSTM's third function takes the cell's state, which is not clipped.
        functions = [
            _activation(name, options, clip if index % count < 2 else None)
            for index, name in enumerate(names)
        ]
        by_direction = [functions[at * count :][:count] for at in range(len(backward))]
        return _Cell(step, gates, 1 + (count == 3), by_direction, backward, bool(layout))


def _activation(name: str, options: dict[str, Iterator[float]], bound: float | None) -> _Activation:
    """Each function takes the next alpha or beta, if it has such a parameter."""
    if name.lower() not in _ACTIVATIONS:
        raise ValueError(f"there is no activation {name!r}")
    function = _ACTIVATIONS[name.lower()]
    wanted = options.keys() & inspect.signature(function).parameters
    given = {key: number for key in wanted for number in itertools.islice(options[key], 1)}
    return lambda x: function(x if bound is None else clip(x, -bound, bound), **given)


@operator("RNN", outputs=2)
def simple(
    x: Value,
    weights: Value,
    recurrence: Value,
    bias: Value | None = None,
    lengths: Value | None = None,
    hidden: Value | None = None,
    **options: Any,
) -> Inline:
    def step(
        projected: Value, states: list[Value], r: Value, _: Value, f: list[_Activation]
    ) -> list[Value]:
        return [f[0](add(matmul(states[0], r), projected))]

    cell = _Cell.of(step, 1, ["Tanh"], **options)
    return _recur(cell, x, weights, recurrence, bias and add(*_parts(bias, 2)), lengths, [hidden])


@operator("GRU", outputs=2)
def gated(
    x: Value,
    weights: Value,
    recurrence: Value,
    bias: Value | None = None,
    lengths: Value | None = None,
    hidden: Value | None = None,
    *,
    linear_before_reset: int = 0,
    **options: Any,
) -> Inline:
    def step(
        projected: Value, states: list[Value], r: Value, late: Value, f: list[_Activation]
    ) -> list[Value]:
        (h,), width = states, states[0].shape[-1]
        cut = partial(split_up, split=[2 * width, width], axis=-1, output_count=2)
        of_gates, of_candidate = cut(projected)
        if linear_before_reset:
            from_h, recalled = cut(matmul(h, r))
            update, reset = (
                f[0](add(*pair)) for pair in zip(_parts(of_gates, 2), _parts(from_h, 2))
            )
            recalled = multiply(reset, add(recalled, late))
        else:
            update, reset = _parts(f[0](add(matmul(h, cut(r)[0]), of_gates)), 2)
            recalled = add(matmul(multiply(reset, h), cut(r)[1]), late)
        candidate = f[1](add(recalled, of_candidate))
        return [add(multiply(subtract(1, update), candidate), multiply(update, h))]

    late = None
    if bias is not None:  # The candidate's second bias may have to wait for the reset gate.
        *early, late = _parts(bias, 6)
        bias = concatenate(add(early[0], early[3]), add(early[1], early[4]), early[2], axis=-1)
    cell = _Cell.of(step, 3, ["Sigmoid", "Tanh"], **options)
    return _recur(cell, x, weights, recurrence, bias, lengths, [hidden], late)


@operator("LSTM", outputs=3)
def long_short_term(
    x: Value,
    weights: Value,
    recurrence: Value,
    bias: Value | None = None,
    lengths: Value | None = None,
    hidden: Value | None = None,
    memory: Value | None = None,
    peepholes: Value | None = None,
    *,
    input_forget: int = 0,
    **options: Any,
) -> Inline:
    peeps = peepholes is not None

    def step(
        projected: Value, states: list[Value], r: Value, p: Value, f: list[_Activation]
    ) -> list[Value]:
        h, c = states
        *gates, candidate = _parts(add(matmul(h, r), projected), 4)

        def gate(index: int, c: Value) -> Value:
            return f[0](
                add(gates[index], multiply(_parts(p, 3)[index], c)) if peeps else gates[index]
            )

        admit = gate(0, c)
        keep = subtract(1, admit) if input_forget else gate(2, c)
        c = add(multiply(keep, c), multiply(admit, f[1](candidate)))
        return [multiply(gate(1, c), f[2](c)), c]

    cell = _Cell.of(step, 4, ["Sigmoid", "Tanh", "Tanh"], **options)
    bias = bias and add(*_parts(bias, 2))
    return _recur(cell, x, weights, recurrence, bias, lengths, [hidden, memory], peepholes)


def _parts(x: Value, count: int) -> list[Value]:
    return split_up(x, [x.shape[-1] // count] * count, axis=-1, output_count=count)


def _at(x: Value, index: int) -> Value:
    return gather(x, Value.of(index, INT64))


def _recur(
    cell: _Cell,
    x: Value,
    weights: Value,
    recurrence: Value,
    bias: Value | None,
    lengths: Value | None,
    initial: Sequence[Value | None],
    extra: Value | None = None,
) -> Inline:
    floats_only(x, weights, recurrence)
    order = (1, 0, 2) if cell.batch_first else (0, 1, 2)
    directions, width = len(cell.backward), recurrence.shape[-1]
    fits = same_shape(recurrence.shape, (directions, cell.gates * width, width))
    if not fits or x.rank != 3 or not same_shape(weights.shape[:2], recurrence.shape[:2]):
        raise ValueError(f"cannot run {describe(recurrence.shape)} over {describe(x.shape)}")
    x = cast(x.permute(order), to=FLOAT32)
    steps, batch, _ = x.shape
    shape = (directions, batch, width)
    starts = [
        full(shape, 0, FLOAT32)
        if s is None
        else broadcast_to(cast(s.permute(order), to=FLOAT32), shape)
        for s in initial
    ]
    if equal(steps, 0):
        raise ValueError("the sequence is empty")
    states, steady = [], []
    for index in range(directions):
        projected = matmul(x, transposed(_at(weights, index)))
        projected = projected if bias is None else add(projected, _at(bias, index))
        own = Value.of(0, FLOAT32) if extra is None else _at(extra, index)
        states += [_at(start, index) for start in starts]
        steady += [projected, transposed(_at(recurrence, index)), own]
    ends = Value.of([steps], INT32) if lengths is None else cast(lengths, to=INT32)
    stride = _STEPS_IN_A_TRIP if hint(steps) >= 2 * _STEPS_IN_A_TRIP else 1
    trip = partial(_trip, cell, stride, lengths is not None)
    finish = (partial(_finish, cell, weights.dtype), 1 + cell.states)
    states.append(Value.of(steps, INT64))
    return iterate(trip, ceil_divide(steps, stride), states, [*steady, ends], directions, finish)


def _trip(cell: _Cell, stride: int, ragged: bool, trip: Value, *values: Value) -> list[Value]:
    """Steps that lie past a sequence's end leave its states as they are."""
    count = len(cell.backward) * cell.states
    steps, *steady, ends = values[count:]
    states, rows = [], []
    for index, backward in enumerate(cell.backward):
        projected, recurrence, extra = steady[3 * index :][:3]
        current = list(values[index * cell.states :][: cell.states])
        last = projected.shape[0] - 1

        def times(backward: bool = backward, last: Size = last) -> Value:
            taken = add(
                multiply(cast(trip, to=INT32), stride), positions_along((stride, 1, 1), 0, INT32)
            )
            return subtract(last, taken) if backward else taken

        picks = broadcast_to(clip(times(), 0, last), (stride, *projected.shape[1:]))
        inputs, now = pick_along(projected, picks, 0, checked=False), times()
        active = both(at_most(0, now), less(now, unsqueeze(minimum(ends, last + 1), [1])))
        outputs = []
        for step in range(stride):
            new = cell.step(_at(inputs, step), current, recurrence, extra, cell.activations[index])
            current = [where(_at(active, step), *pair) for pair in zip(new, current)]
            outputs.append(unsqueeze(current[0], [0]))
        states += current
        block = concatenate(*outputs, axis=0)
        rows.append(where(active, block, 0) if ragged else block)
    return [*states, steps, *rows]


def _finish(cell: _Cell, dtype: DType, *values: Value) -> list[Value]:
    count = len(cell.backward) * cell.states
    steps, *stacks = values[count:]
    sequences = []
    for stack, backward in zip(stacks, cell.backward):
        trips, stride, batch, width = stack.shape
        sequence = front(reshape(stack, (trips * stride, 1, batch, width)), steps)
        sequences.append(flip(sequence, [0]) if backward else sequence)
    outputs = concatenate(*sequences, axis=1)
    finals = [
        concatenate(
            *(unsqueeze(state, [0]) for state in values[kind : count : cell.states]), axis=0
        )
        for kind in range(cell.states)
    ]
    if cell.batch_first:
        outputs, finals = (
            outputs.permute((2, 0, 1, 3)),
            [each.permute((1, 0, 2)) for each in finals],
        )
    return [cast(each, to=dtype) for each in (outputs, *finals)]
