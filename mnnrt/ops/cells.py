"""The cells of LSTM, GRU and RNN."""

import inspect
import itertools
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from mnnrt.core.dtypes import INT32
from mnnrt.graph.model import Inline
from mnnrt.graph.values import Value
from mnnrt.ops import activations as activation
from mnnrt.ops.arithmetic import (
    add,
    clip,
    equal,
    multiply,
    subtract,
    where,
)
from mnnrt.ops.axes import entry, part_of
from mnnrt.ops.building import (
    Operand,
    broadcast_to,
)
from mnnrt.ops.indexing import split_up
from mnnrt.ops.linear import matmul
from mnnrt.ops.recurrence import BACKWARD, Cell, recur
from mnnrt.ops.registry import forwards_to, operator
from mnnrt.ops.shapes import concatenate, positions_along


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

type _Activation = Callable[[Value], Value]


def _cell(
    step: Callable[..., Value],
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
) -> Cell:
    """`step` takes the activations first, and then what a `Cell`'s does."""
    count, directions = len(defaults), len(BACKWARD[direction])
    options = {"alpha": iter(activation_alpha), "beta": iter(activation_beta)}
    # An LSTM's third function takes the cell's state, which is not clipped.
    functions = [
        _activation(name, options, clip if index % count < 2 else None)
        for index, name in enumerate(activations or defaults)
    ]
    if activations and directions == 2:
        functions = [
            partial(_by_direction, functions[at], functions[count + at]) for at in range(count)
        ]
    return Cell(partial(step, functions), gates, direction, bool(layout))


def _by_direction(forward: _Activation, backward: _Activation, x: Value) -> Value:
    return where(equal(positions_along(x.shape, x.rank - 3, INT32), 0), forward(x), backward(x))


def _activation(name: str, options: dict[str, Iterator[float]], bound: float | None) -> _Activation:
    """Each function takes the next alpha or beta, if it has such a parameter."""
    if name.lower() not in _ACTIVATIONS:
        raise ValueError(f"there is no activation {name!r}")
    function = _ACTIVATIONS[name.lower()]
    wanted = options.keys() & inspect.signature(function).parameters
    given = {key: number for key in wanted for number in itertools.islice(options[key], 1)}
    return lambda x: function(x if bound is None else clip(x, -bound, bound), **given)


@operator("RNN", outputs=2)
@forwards_to(_cell)
def simple(
    x: Value,
    weights: Value,
    recurrence: Value,
    bias: Value | None = None,
    lengths: Value | None = None,
    hidden: Value | None = None,
    **options: Any,
) -> Inline:
    cell, bias = _cell(_simple_step, 1, ["Tanh"], **options), bias and add(*_parts(bias, 2))
    return recur(cell, x, weights, recurrence, bias, lengths, [hidden], [])


def _simple_step(f: Sequence[_Activation], projected: Value, states: Value, r: Value) -> Value:
    return f[0](add(matmul(states, r), projected))


@operator("GRU", outputs=2)
@forwards_to(_cell)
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
    extras = []
    if bias is not None:  # The candidate's second bias may have to wait for the reset gate.
        parts = _parts(bias, 6)
        bias = concatenate(add(parts[0], parts[3]), add(parts[1], parts[4]), parts[2], axis=-1)
        extras = parts[5:]
    cell = _cell(partial(_gated_step, bool(linear_before_reset)), 3, ["Sigmoid", "Tanh"], **options)
    return recur(cell, x, weights, recurrence, bias, lengths, [hidden], extras)


def _gated_step(
    resets_late: bool,
    f: Sequence[_Activation],
    projected: Value,
    h: Value,
    r: Value,
    bias: Operand = 0,
) -> Value:
    count, width = 2 + resets_late, h.shape[-1]
    given, recalled = (
        _parts(projected, 3),
        _parts(matmul(h, part_of(r, 2, 0, count * width)), count),
    )
    update, reset = (f[0](add(recalled[gate], given[gate])) for gate in (0, 1))
    if resets_late:
        memory = multiply(reset, add(recalled[2], bias))
    else:
        memory = add(matmul(multiply(reset, h), _parts(r, 3)[2]), bias)
    return add(multiply(subtract(1, update), f[1](add(memory, given[2]))), multiply(update, h))


@operator("LSTM", outputs=3)
@forwards_to(_cell)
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
    step = partial(_long_short_term_step, bool(input_forget))
    cell = _cell(step, 4, ["Sigmoid", "Tanh", "Tanh"], **options)
    bias, extras = bias and add(*_parts(bias, 2)), _parts(peepholes, 3) if peepholes else []
    return recur(cell, x, weights, recurrence, bias, lengths, [hidden, memory], extras)


def _long_short_term_step(
    coupled: bool,
    f: Sequence[_Activation],
    projected: Value,
    states: Value,
    r: Value,
    *peepholes: Value,
) -> Value:
    """All is worked out once for each of the two states, so that one kernel stores both."""
    recalled = _parts(matmul(entry(states, 0, 0), r), 4)
    sums = [add(broadcast_to(a, states.shape), b) for a, b in zip(recalled, _parts(projected, 4))]
    c = broadcast_to(entry(states, 0, 1), states.shape)

    def gate(index: int, c: Value) -> Value:
        return f[0](add(sums[index], multiply(peepholes[index], c)) if peepholes else sums[index])

    admit = gate(0, c)
    c = add(
        multiply(subtract(1, admit) if coupled else gate(2, c), c), multiply(admit, f[1](sums[3]))
    )
    h = multiply(gate(1, c), f[2](c))
    return where(equal(positions_along(states.shape, 0, INT32), 0), h, c)


def _parts(x: Value, count: int) -> list[Value]:
    return split_up(x, [x.shape[-1] // count] * count, axis=-1, output_count=count)
