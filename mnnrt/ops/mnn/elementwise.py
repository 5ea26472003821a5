"""Elementwise functions that ONNX lacks."""

import math

from mnnrt.graph.values import Value
from mnnrt.ops.activations import log_one_plus
from mnnrt.ops.arithmetic import (
    absolute,
    add,
    equal,
    floor_divide,
    multiply,
    negate,
    round_away,
    sqrt,
    subtract,
    where,
)
from mnnrt.ops.building import Operand
from mnnrt.ops.registry import operator

# A least-squares fit of erfinv(y) / y in powers of sqrt(-log(1 - y * y)) / 2 - 1, highest first.
_INVERSE_ERF = (
    -0.0383453, 0.01209482, 0.1801884, -0.0635641, -0.3762959, 0.1624857, 0.4715326, -0.2827834,
    -0.3956103, 0.3883797, 0.2113365, -0.5666727, 0.4514199, 1.82684, 1.858778,
)  # fmt: skip

operator("mnn.FloorDivide")(floor_divide)
operator("mnn.Round")(round_away)


@operator("mnn.Erfinv")
def inverse_erf(y: Value) -> Value:
    t = subtract(sqrt(multiply(log_one_plus(negate(multiply(y, y))), -0.25)), 1)
    ratio: Operand = _INVERSE_ERF[0]
    for coefficient in _INVERSE_ERF[1:]:
        ratio = add(multiply(t, ratio), coefficient)
    return where(equal(absolute(y), 1), multiply(y, math.inf), multiply(y, ratio))
