"""Steps that work on each element."""

import numpy as np
from onnx import helper

from tests.graphs.growing import need, step
from tests.references import erf

_ROUNDING = {
    "Sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "Tanh": np.tanh,
    "Erf": erf,
    "Exp": np.exp,
    "Sin": np.sin,
    "Softplus": lambda x: np.logaddexp(x, 0),
    "LeakyRelu": lambda x: np.where(x < 0, 0.01 * x, x),
    "HardSwish": lambda x: x * np.clip(x / 6 + 0.5, 0, 1),
    "Gelu": lambda x: x * (1 + erf(x / np.sqrt(2))) / 2,
}
_EXACT = {"Relu": lambda x: np.maximum(x, 0), "Neg": np.negative, "Abs": np.abs}
ARITHMETIC = {
    "Add": np.add,
    "Mul": np.multiply,
    "Sub": np.subtract,
    "Max": np.maximum,
    "Min": np.minimum,
}
_COMPARISONS = {"Less": np.less, "Equal": np.equal, "GreaterOrEqual": np.greater_equal}
_LOGIC = {"And": np.logical_and, "Or": np.logical_or, "Xor": np.logical_xor}


def combine(grower, operator, a, b):
    return grower.add(operator, [a, b], ARITHMETIC[operator], rounds=operator not in ("Max", "Min"))


@step(8)
def activate(grower, x=None):
    operator = grower.random.choice([*_EXACT, *_ROUNDING])
    function = (_EXACT | _ROUNDING)[operator]
    return grower.add(operator, [x or grower.pick()], function, rounds=operator in _ROUNDING)


@step(14)
def arithmetic(grower):
    x = grower.pick("fffiu")
    operands = [x, grower.partner(x.shape, x.dtype)]
    grower.random.shuffle(operands)
    return combine(grower, grower.random.choice(list(ARITHMETIC)), *operands)


@step(2)
def divide(grower):
    x = grower.pick()
    magnitude = grower.add("Abs", [grower.partner(x.shape)], np.abs)
    divisor = combine(grower, "Add", magnitude, 0.5)
    if grower.chance():
        divisor = grower.add("Sqrt", [divisor], np.sqrt, rounds=True)
    return grower.add("Div", [x, divisor], np.divide, rounds=True)


@step(2)
def divide_integers(grower):
    x = grower.pick("i")
    divisor = x.dtype.type(grower.random.choice([3, -2, 7, 4]))
    operator, function, attributes = grower.random.choice(
        [
            ("Mod", np.mod, {}),
            ("Mod", np.fmod, {"fmod": 1}),
            ("Div", lambda a, b: (a - np.fmod(a, b)) // b, {}),
        ]
    )
    return grower.add(operator, [x, divisor], function, **attributes)


@step(1)
def clip(grower):
    return grower.add("Clip", [grower.pick(), -0.5, 1.5], np.clip)


@step(1)
def to_whole_numbers(grower):
    operator, function = grower.random.choice([("Floor", np.floor), ("Round", np.rint)])
    return grower.add(operator, [grower.pick(exact=True)], function)


@step(3)
def compare(grower):
    x = grower.pick("fiu", exact=True)
    y = grower.partner(x.shape, x.dtype)
    need(y.exact)
    operator = grower.random.choice(list(_COMPARISONS))
    return grower.add(operator, [x, y], _COMPARISONS[operator])


@step(2)
def logic(grower):
    x = grower.pick("b")
    if grower.chance(0.3):
        return grower.add("Not", [x], np.logical_not)
    operator = grower.random.choice(list(_LOGIC))
    return grower.add(operator, [x, grower.partner(x.shape, x.dtype)], _LOGIC[operator])


@step(3)
def where(grower):
    x = grower.pick("ffiu")
    branches = [x, grower.partner(x.shape, x.dtype)]
    grower.random.shuffle(branches)
    return grower.add("Where", [grower.partner(x.shape, np.dtype(bool)), *branches], np.where)


def cast_to(grower, x, dtype):
    def convert(array):
        return array.astype(dtype).astype(float if dtype.kind == "f" else dtype)

    return grower.add("Cast", [x], convert, dtype=dtype, to=helper.np_dtype_to_tensor_dtype(dtype))


@step(4)
def cast(grower):
    x = grower.pick("fiub", exact=True)
    names = ["float32", "int64", "int32", "bool", "float32", "float16"]
    if x.dtype.kind == "f":
        need(all(np.isfinite(array).all() for array in x.arrays))
    else:  # ONNX does not define the cast of a float that is out of range.
        names += ["int8", "uint8", "int16"]
    y = cast_to(grower, x, np.dtype(grower.random.choice(names)))
    if y.dtype.kind == "f":
        need(all(np.isfinite(array).all() for array in y.arrays))
    return cast_to(grower, y, np.dtype(np.float32)) if y.dtype == np.float16 else y
