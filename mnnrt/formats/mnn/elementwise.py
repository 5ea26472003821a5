"""Translates arithmetic, activations, casts and reductions."""

import functools
import math
from collections.abc import Callable
from dataclasses import replace

from mnnrt.core.dtypes import BOOL, INT32
from mnnrt.core.errors import UnsupportedError
from mnnrt.formats.mnn.building import Node, Tensor, choose, same_as, translates
from mnnrt.formats.mnn.schema import (
    BINARY_KINDS,
    REDUCTION_KINDS,
    TYPE_NAMES,
    UNARY_KINDS,
    Layout,
)
from mnnrt.formats.mnn.tables import Table
from mnnrt.formats.mnn.weights import element_type

_PLAIN_BINARY = {
    "ADD": "Add",
    "SUB": "Sub",
    "MUL": "Mul",
    "DIV": "Div",
    "REALDIV": "Div",
    "POW": "Pow",
    "MINIMUM": "Min",
    "MIN_TEMP": "Min",
    "MAXIMUM": "Max",
    "MAX_TEMP": "Max",
    "BITWISE_AND": "BitwiseAnd",
    "BITWISE_OR": "BitwiseOr",
    "BITWISE_XOR": "BitwiseXor",
}
_COMPARISONS = {
    "GREATER": "Greater",
    "GREATER_EQUAL": "GreaterOrEqual",
    "LESS": "Less",
    "LESS_EQUAL": "LessOrEqual",
    "EQUAL": "Equal",
}
_REDUCTIONS = {
    "SUM": "ReduceSum",
    "ASUM": "ReduceL1",
    "SUMSQ": "ReduceSumSquare",
    "MEAN": "ReduceMean",
    "MAXIMUM": "ReduceMax",
    "MINIMUM": "ReduceMin",
    "PROD": "ReduceProd",
    "ANY": "ReduceMax",
    "ALL": "ReduceMin",
}


def _floor_divide(node: Node, a: Tensor, b: Tensor) -> Tensor:
    if a.dtype.kind == "f":
        return node.emit("Floor", node.emit("Div", a, b))
    return node.emit("mnn.FloorDivide", a, b)


def _floor_remainder(node: Node, a: Tensor, b: Tensor) -> Tensor:
    """Despite its name MNN truncates for integers, and its ONNX converter relies on that."""
    truncates = a.dtype.kind != "f" and not node.builder.from_tensorflow
    return node.emit("Mod", a, b, fmod=int(truncates))


def _arc_tangent(node: Node, y: Tensor, x: Tensor) -> Tensor:
    emit = node.emit
    angle = emit("Where", emit("Equal", y, 0), 0, emit("Atan", emit("Div", y, x)))
    turned = emit(
        "Where", emit("Less", y, 0), emit("Sub", angle, math.pi), emit("Add", angle, math.pi)
    )
    return emit("Where", emit("Less", x, 0), turned, angle)


def _logical(operator: str) -> Callable[..., Tensor]:
    return lambda node, a, b: node.integers(operator, node.cast(a, BOOL), node.cast(b, BOOL))


def _square(node: Node, x: Tensor) -> Tensor:
    return node.emit("Mul", x, x)


def _silu(node: Node, x: Tensor) -> Tensor:
    return node.emit("Mul", x, node.emit("Sigmoid", x))


_SPELLED_BINARY: dict[str, Callable[..., Tensor]] = {
    "FLOORDIV": _floor_divide,
    # Of integers it has the divisor's sign, and of floats the dividend's.
    "MOD": lambda node, a, b: node.emit("Mod", a, b, fmod=int(a.dtype.kind == "f")),
    "FLOORMOD": _floor_remainder,
    "SquaredDifference": lambda node, a, b: _square(node, node.emit("Sub", a, b)),
    "NOTEQUAL": lambda node, a, b: node.integers("Not", node.emit("Equal", a, b)),
    "ATAN2": _arc_tangent,
    "LOGICALOR": _logical("Or"),
    "LOGICALXOR": _logical("Xor"),
    "LEFTSHIFT": lambda node, a, b: node.emit("BitShift", a, b, direction="LEFT"),
    "RIGHTSHIFT": lambda node, a, b: node.emit("BitShift", a, b, direction="RIGHT"),
    "MUL_SILU": lambda node, a, b: node.emit("Mul", a, _silu(node, b)),
}
# Any other kind is the ONNX operator of its name.
_SPELLED_UNARY: dict[str, Callable[..., Tensor]] = {
    "SQUARE": _square,
    "RSQRT": lambda node, x: node.emit("Reciprocal", node.emit("Sqrt", x)),
    "ERFINV": lambda node, x: node.emit("mnn.Erfinv", x),
    "ERFC": lambda node, x: node.emit("Sub", 1, node.emit("Erf", x)),
    "BNLL": lambda node, x: node.emit("Softplus", x),
    "ROUND": lambda node, x: node.emit("mnn.Round", x),
    "HARDSWISH": lambda node, x: node.emit("HardSwish", x),
    "GELU": lambda node, x: node.emit("Gelu", x, approximate="tanh"),
    "GELU_STANDARD": lambda node, x: node.emit("Gelu", x),
    "SILU": _silu,
}


@translates("BinaryOp")
def _binary_operator(node: Node, a: Tensor, b: Tensor) -> Tensor:
    result = binary(node, node.parameters("Binary"), a, b)
    # A constant's layout means nothing, and a packed operand has the more axes.
    constants = node.builder.constants
    leader = max(a, b, key=lambda x: (x.layout == Layout.NC4HW4, x.name not in constants))
    return replace(result, layout=leader.layout)


def binary(node: Node, parameters: Table, a: Tensor, b: Tensor) -> Tensor:
    kind = choose(BINARY_KINDS, parameters.kind, "kind")
    if kind in _COMPARISONS:
        result = node.integers(_COMPARISONS[kind], a, b)
    elif kind in _PLAIN_BINARY:
        result = node.emit(_PLAIN_BINARY[kind], a, b)
    else:
        result = _SPELLED_BINARY[kind](node, a, b)
    rectified = choose([False, True], parameters.activation, "activation")
    return node.emit("Relu", result) if rectified else result


def unary(node: Node, parameters: Table, x: Tensor) -> Tensor:
    kind = choose(UNARY_KINDS, parameters.kind, "kind")
    if kind in _SPELLED_UNARY:
        return _SPELLED_UNARY[kind](node, x)
    return node.emit(kind.capitalize(), x)


translates("UnaryOp")(lambda node, x: unary(node, node.parameters("Unary"), x))
same_as("Sigmoid", "Sigmoid")
same_as("TanH", "Tanh")
same_as("AbsVal", "Abs")
same_as("Bnll", "Softplus")
same_as("SpatialProduct", "Mul")


@translates("Eltwise")
def _eltwise(node: Node, first: Tensor, *others: Tensor) -> Tensor:
    parameters = node.parameters("Eltwise")
    operator = choose(["Mul", "Add", "Max", "Sub"], parameters.kind, "kind")
    terms = [first, *others]
    if operator == "Add" and len(factors := parameters.coefficients.tolist()):
        pairs = zip(terms, factors, strict=True)
        terms = [x if factor == 1 else node.emit("Mul", x, factor) for x, factor in pairs]
    return functools.reduce(functools.partial(node.emit, operator), terms)


@translates("ReLU")
def _relu(node: Node, x: Tensor) -> Tensor:
    slope = node.parameters("Relu").slope
    return node.emit("LeakyRelu", x, alpha=slope) if slope else node.emit("Relu", x)


@translates("ReLU6")
def _clip(node: Node, x: Tensor) -> Tensor:
    parameters = node.parameters("Relu6")
    if x.dtype.kind != "f":
        raise UnsupportedError("integers")
    return node.emit("Clip", x, parameters.lowest, parameters.highest)


@translates("ELU")
def _elu(node: Node, x: Tensor) -> Tensor:
    return node.emit("Elu", x, alpha=node.parameters("Elu").alpha)


@translates("Selu")
def _selu(node: Node, x: Tensor) -> Tensor:
    parameters = node.parameters("Selu")
    return node.emit("Mul", node.emit("Elu", x, alpha=parameters.alpha), parameters.scale)


@translates("Threshold")
def _threshold(node: Node, x: Tensor) -> Tensor:
    return node.cast(node.emit("Greater", x, node.parameters("Elu").alpha), x.dtype)


@translates("Select")
def _select(node: Node, condition: Tensor, a: Tensor, b: Tensor) -> Tensor:
    """MNN only moves bits here, so its converter may spell a float zero as an integer."""
    dtype = b.dtype if b.dtype.kind == "f" else a.dtype
    a, b = (x if x.dtype == dtype else node.cast(x, dtype) for x in (a, b))
    return replace(node.emit("Where", node.cast(condition, BOOL), a, b), dtype=dtype)


@translates("Cast")
def _cast(node: Node, x: Tensor) -> Tensor:
    to = node.parameters("Cast").to
    dtype = element_type(to)
    return node.cast(node.cast(x, BOOL) if TYPE_NAMES[to] == "bool" else x, dtype)


translates("CastLike")(lambda node, x, like: node.cast(x, like.dtype))


@translates("Reduction")
def _reduce(node: Node, x: Tensor, axes: Tensor | None = None) -> Tensor:
    parameters = node.parameters("Reduction")
    kind = choose(REDUCTION_KINDS, parameters.kind, "kind")
    if kind in ("ANY", "ALL"):
        x = node.cast(node.cast(x, BOOL), INT32)
    chosen = parameters.axes or axes
    return node.emit(_REDUCTIONS[kind], x, chosen, keepdims=int(parameters.keeps))


@translates("CumSum")
def _running_sum(node: Node, x: Tensor, axis: Tensor) -> Tensor:
    parameters = node.parameters("CumSum")
    exclusive, reverse = int(parameters.exclusive), int(parameters.reverse)
    return node.emit("CumSum", x, axis, exclusive=exclusive, reverse=reverse)
