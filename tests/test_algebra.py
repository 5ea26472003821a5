"""Drivers simplify formulas as if floats were real numbers. Fused kernels must not let them."""

import numpy as np
import pytest

import mnnrt

NUMBERS = np.float32([np.nan, np.inf, -np.inf, 0, 1, -1, 0.3, -2.6, 1e-18, 1e20, 3e38, 5])
FORMULAS = [
    "x - x",
    "x - x[None][0]",
    "x + -x",
    "(x + y) - (y + x)",
    "abs(x) - abs(-x)",
    "(x + y) - y",
    "y - (y - x)",
    "(x + 12582912) - 12582912",
    "x * 0",
    "0 * x",
    "0 / x",
    "x / x",
    "(x + 1) / (x + 1)",
    "(x * y) / y",
    "1 / (1 / x) < 1e30",
    "x * 1e30 * 1e-30",
    "x * 1e-30 * 1e-30 * 1e30",
    "(x + 3e38) * 0.25",
    "x * (y > 0).astype('float32')",
    "(y > 0).astype('float32') * x",
    "xp.where(y > 0, 0 * y, y) * x",
    "xp.sqrt(x) * xp.sqrt(x)",
    "xp.square(xp.sqrt(x))",
    "xp.sqrt(x * x)",
    "xp.exp(xp.log(x))",
    "xp.log(xp.exp(x))",
    "xp.exp(x) * xp.exp(y)",
    "x - y < 0",
    "x + y > x",
    "x + 1 == 1",
    "x * x > 0",
    "x - xp.floor(x)",
]


@pytest.mark.parametrize("formula", FORMULAS)
def test_a_fused_formula_gives_what_its_steps_do(formula):
    x, y = np.meshgrid(NUMBERS, NUMBERS)
    with np.errstate(all="ignore"):
        expected = eval(formula, {"xp": np, "x": x, "y": y})
    result = mnnrt.jit(lambda x, y: eval(formula, {"xp": mnnrt, "x": x, "y": y}))(x, y)
    np.testing.assert_allclose(result.numpy(), expected, rtol=1e-5, atol=2e-7)
