import functools

import numpy as np
from hypothesis import strategies as st
from onnx import helper

from tests.operators.cases import (
    EVERY_TYPE,
    INTEGERS,
    NUMBERS,
    Case,
    arrays,
    axes_of,
    axis_sets,
    broadcastable,
    case,
    operands,
    tensors,
)
from tests.references import erf

FLOAT_FUNCTIONS = {
    "Acos": np.arccos,
    "Acosh": np.arccosh,
    "Asin": np.arcsin,
    "Asinh": np.arcsinh,
    "Atan": np.arctan,
    "Atanh": np.arctanh,
    "Ceil": np.ceil,
    "Cosh": np.cosh,
    "Expm1": np.expm1,
    "Log1p": np.log1p,
    "Mish": lambda x: x * np.tanh(np.logaddexp(x, 0)),
    "Selu": lambda x: 1.05070102 * np.where(x < 0, 1.67326319 * np.expm1(x), x),
    "Sinh": np.sinh,
    "Softsign": lambda x: x / (1 + np.abs(x)),
    "Tan": np.tan,
    "Cos": np.cos,
    "Erf": erf,
    "Exp": np.exp,
    "Floor": np.floor,
    "HardSwish": lambda x: x * np.clip(x / 6 + 0.5, 0, 1),
    "Log": np.log,
    "Reciprocal": lambda x: 1 / x,
    "Round": np.rint,
    "Sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "Sin": np.sin,
    "Softplus": lambda x: np.logaddexp(x, 0),
    "Sqrt": np.sqrt,
    "Tanh": np.tanh,
}
SIGNED_FUNCTIONS = {
    "Abs": np.abs,
    "Neg": np.negative,
    "Sign": np.sign,
    "Relu": lambda x: np.maximum(x, 0),
}
PAIR_FUNCTIONS = {
    "Add": np.add,
    "Equal": np.equal,
    "Greater": np.greater,
    "GreaterOrEqual": np.greater_equal,
    "Less": np.less,
    "LessOrEqual": np.less_equal,
    "Mul": np.multiply,
    "Sub": np.subtract,
}
LOGIC = {"And": np.logical_and, "Or": np.logical_or, "Xor": np.logical_xor}
BITWISE = {"BitwiseAnd": np.bitwise_and, "BitwiseOr": np.bitwise_or, "BitwiseXor": np.bitwise_xor}
FOLDS = {"Max": np.maximum, "Min": np.minimum, "Sum": np.add}
slopes = st.sampled_from([0.25, 1.5, -0.5])


@case(*FLOAT_FUNCTIONS)
def _(draw, operator):
    x = draw(tensors())
    return Case([x], [np.float32(FLOAT_FUNCTIONS[operator](x.astype(float)))])


@case(*SIGNED_FUNCTIONS)
def _(draw, operator):
    x = draw(tensors([np.float32, np.int8, *INTEGERS]))
    return Case([x], [SIGNED_FUNCTIONS[operator](x)])


@case(*PAIR_FUNCTIONS)
def _(draw, operator):
    pair = draw(operands(2, NUMBERS))
    return Case(pair, [PAIR_FUNCTIONS[operator](*pair)])


@case(*LOGIC)
def _(draw, operator):
    pair = draw(operands(2, [np.bool_]))
    return Case(pair, [LOGIC[operator](*pair)])


@case(*BITWISE)
def _(draw, operator):
    pair = draw(operands(2, NUMBERS[1:]))
    return Case(pair, [BITWISE[operator](*pair)])


@case("BitwiseNot")
def _(draw, operator):
    x = draw(tensors(NUMBERS[1:]))
    return Case([x], [~x])


@case("BitShift")
def _(draw, operator):
    x, counts = draw(operands(2, [np.uint8, np.uint32, np.uint64]))
    counts, left = counts % (8 * x.itemsize), draw(st.booleans())
    expected = x << counts if left else x >> counts
    return Case([x, counts], [expected], {"direction": "LEFT" if left else "RIGHT"})


@case("Not")
def _(draw, operator):
    x = draw(tensors([np.bool_]))
    return Case([x], [~x])


@case("IsNaN")
def _(draw, operator):
    x = np.log(draw(tensors()))
    return Case([x], [np.isnan(x)])


@case(*FOLDS)
def _(draw, operator):
    inputs = draw(operands(draw(st.integers(1, 4)), [np.float32] if operator == "Sum" else NUMBERS))
    return Case(inputs, [functools.reduce(FOLDS[operator], inputs)])


@case("Div", "Mod")
def _(draw, operator):
    a, b = draw(operands(2, NUMBERS))
    b = np.where(b == 0, 3, b).astype(b.dtype)
    floats = a.dtype.kind == "f"
    if operator == "Div":
        return Case([a, b], [a / b if floats else (a - np.fmod(a, b)) // b])
    fmod = floats or draw(st.booleans())
    return Case([a, b], [np.fmod(a, b) if fmod else np.mod(a, b)], {"fmod": int(fmod)})


@case("Pow")
def _(draw, operator):
    base, exponent = draw(operands(2, [np.float32, *INTEGERS]))
    if base.dtype.kind == "i":
        base, exponent = base % 23 - 11, exponent % 8
        return Case([base, exponent.astype(draw(st.sampled_from(NUMBERS)))], [base**exponent])
    exponent = draw(st.sampled_from([exponent, np.rint(exponent), np.float32(2), np.int64(3)]))
    return Case([base, exponent], [np.float32(base.astype(float) ** exponent)])


@case("Where")
def _(draw, operator):
    a, b = draw(operands(2, EVERY_TYPE))
    condition = draw(arrays(draw(broadcastable(a.shape)), np.bool_))
    return Case([condition, a, b], [np.where(condition, a, b)])


@case("Clip")
def _(draw, operator):
    x = draw(tensors(NUMBERS))
    low, high = (draw(st.none() | arrays((), x.dtype)) for _ in range(2))
    expected = x if low is None else np.maximum(x, low)
    expected = expected if high is None else np.minimum(expected, high)
    if x.dtype.kind == "f" and draw(st.booleans()):
        bounds = {name: float(b) for name, b in (("min", low), ("max", high)) if b is not None}
        return Case([x], [expected], bounds, opset=10)
    return Case([x, low, high], [expected])


@case("Cast", "CastLike")
def _(draw, operator):
    x, to = draw(tensors(EVERY_TYPE)), np.dtype(draw(st.sampled_from(EVERY_TYPE)))
    if x.dtype.kind == "f" and to.kind == "u":
        x = np.abs(x)  # Negative floats have no defined unsigned value.
    if operator == "CastLike":
        return Case([x, np.zeros(1, to)], [x.astype(to)])
    return Case([x], [x.astype(to)], {"to": helper.np_dtype_to_tensor_dtype(to)})


@case("BitCast")
def _(draw, operator):
    types = draw(
        st.sampled_from(
            [
                [np.float32, np.int32, np.uint32],
                [np.float16, np.int16],
                [np.int8, np.uint8],
                [np.int64, np.uint64],
            ]
        )
    )
    x, to = (
        draw(tensors(types[:1])).view(draw(st.sampled_from(types))),
        np.dtype(draw(st.sampled_from(types))),
    )
    return Case([x], [x.view(to)], {"to": helper.np_dtype_to_tensor_dtype(to)}, opset=26)


@case("LeakyRelu", "Elu", "Celu")
def _(draw, operator):
    x, alpha = draw(tensors()), draw(slopes)
    curves = {"LeakyRelu": x, "Elu": np.expm1(x), "Celu": np.expm1(x / alpha)}
    return Case([x], [np.where(x < 0, alpha * curves[operator], x)], {"alpha": alpha})


@case("ThresholdedRelu")
def _(draw, operator):
    x, alpha = draw(tensors()), draw(slopes)
    return Case([x], [np.where(x > alpha, x, 0)], {"alpha": alpha})


@case("Mean")
def _(draw, operator):
    inputs = draw(operands(draw(st.integers(1, 4)), [np.float32]))
    return Case(inputs, [sum(inputs) / len(inputs)])


@case("IsInf")
def _(draw, operator):
    x, negative, positive = 1 / np.rint(draw(tensors())), draw(st.booleans()), draw(st.booleans())
    expected = (np.isneginf(x) & negative) | (np.isposinf(x) & positive)
    return Case(
        [x], [expected], {"detect_negative": int(negative), "detect_positive": int(positive)}
    )


@case("PRelu")
def _(draw, operator):
    x = draw(tensors())
    slope = draw(arrays(draw(broadcastable(x.shape))))
    return Case([x, slope], [np.where(x < 0, slope * x, x)])


@case("HardSigmoid")
def _(draw, operator):
    x, alpha, beta = draw(tensors()), draw(slopes), draw(slopes)
    return Case([x], [np.clip(alpha * x + beta, 0, 1)], {"alpha": alpha, "beta": beta})


@case("Gelu")
def _(draw, operator):
    x, form = draw(tensors(min_rank=2)), draw(st.sampled_from(["none", "tanh"]))
    wide = x.astype(float)
    approximate = np.tanh(np.sqrt(2 / np.pi) * (wide + 0.044715 * wide**3))
    step = approximate if form == "tanh" else erf(wide / np.sqrt(2))
    return Case([x], [np.float32(wide * (1 + step) / 2)], {"approximate": form})


MORE_REDUCTIONS = {
    "ReduceL1": lambda x, axes: np.abs(x).sum(axes),
    "ReduceSumSquare": lambda x, axes: np.square(x).sum(axes),
    "ReduceLogSum": lambda x, axes: np.log(x.sum(axes)),
    "ReduceLogSumExp": lambda x, axes: np.logaddexp.reduce(x, axes),
}


@case(*MORE_REDUCTIONS)
def _(draw, operator):
    x = 60 * draw(tensors(min_rank=1))
    x, axes = np.abs(x) if operator == "ReduceLogSum" else x, draw(axis_sets(x.ndim))
    expected = MORE_REDUCTIONS[operator](x.astype(float), tuple(axes))
    return Case([x, axes], [np.float32(expected)], {"keepdims": 0})


@case("CumProd")
def _(draw, operator):
    x = draw(tensors([np.float32, *INTEGERS], min_rank=1))
    axis = draw(axes_of(x))
    return Case([x, np.array(axis)], [np.cumprod(x, axis, x.dtype)], opset=26)
