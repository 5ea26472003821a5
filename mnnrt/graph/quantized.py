"""Weights that are kept as small integer codes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

import numpy as np

from mnnrt.core.dtypes import Array, DType, computed_as
from mnnrt.core.sizes import pin
from mnnrt.core.storage import Constant
from mnnrt.core.view import Axis, View
from mnnrt.graph.values import Value

type Sign = Literal["+", "-", "*"]
_ON_ARRAYS: dict[Sign, np.ufunc] = {"+": np.add, "-": np.subtract, "*": np.multiply}


@dataclass(eq=False, kw_only=True)
class Quantized(Constant):
    """Each element is its code, put through `steps` in turn: say, minus a zero, times a scale.

    A matmul or a convolution keeps `bits` for each on the device. Anything else calls `load`, which
    decodes them on the host. The steps' operands enumerate as the codes do.
    """

    codes: Constant
    bits: int
    steps: tuple[tuple[Sign, Value], ...]


def decoded(codes: Value, bits: int, steps: Sequence[tuple[Sign, Array]], dtype: DType) -> Value:
    """`codes` is a whole int8 or uint8 constant, and the steps' arrays broadcast to its shape."""
    source, wide = codes.storage, computed_as(dtype)
    assert isinstance(source, Constant) and codes.is_whole and 8 % bits == 0
    shape = tuple(map(pin, codes.shape))

    load = partial(_decode, source, shape, steps, dtype)
    constants = [(sign, Constant.of(array.astype(wide)), array.shape) for sign, array in steps]
    operands = tuple((sign, Value(each, _spread(given, shape))) for sign, each, given in constants)
    name = (source.key, shape, dtype, *((sign, each.key, given) for sign, each, given in constants))
    storage = Quantized(dtype, source.size, load, name, codes=source, bits=bits, steps=operands)
    return Value(storage, View.dense(shape))


def _decode(
    codes: Constant, shape: tuple[int, ...], steps: Sequence[tuple[Sign, Array]], dtype: DType
) -> Array:
    elements = codes.load().reshape(shape).astype(computed_as(dtype))
    for sign, array in steps:
        _ON_ARRAYS[sign](elements, array.astype(elements.dtype), out=elements)
    return elements.reshape(-1).astype(dtype, copy=False)


def _spread(given: tuple[int, ...], shape: tuple[int, ...]) -> View:
    if np.broadcast_shapes(given, shape) != shape:
        raise ValueError(f"cannot broadcast {list(given)} to {list(shape)}")
    axes = View.dense((*[1] * (len(shape) - len(given)), *given)).axes
    return View.of([axis if axis.extent == n else Axis(n, 0) for axis, n in zip(axes, shape)])
