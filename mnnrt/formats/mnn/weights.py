"""Reads constants and weights in each of their forms, from the model or the file beside it."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mnnrt.core.dtypes import FLOAT16, FLOAT32, INT8, INT32, UINT8, Array, DType
from mnnrt.core.errors import ModelError, UnsupportedError
from mnnrt.formats.mnn.codes import check_sparse, dense_codes, sparse_codes
from mnnrt.formats.mnn.schema import TYPE_NAMES
from mnnrt.formats.mnn.tables import Table
from mnnrt.formats.stored import ModelFolder, Spill
from mnnrt.graph.folding import require
from mnnrt.graph.quantized import Sign, decoded
from mnnrt.graph.values import Value

# MNN computes in these four types. Truth values and 64-bit integers are int32 to it.
_COMPUTED_AS = {
    **dict.fromkeys(("float32", "float64", "float16"), FLOAT32),
    **dict.fromkeys(("int32", "int64", "bool", "qint32"), INT32),
    **dict.fromkeys(("int8", "qint8"), INT8),
    **dict.fromkeys(("uint8", "quint8"), UINT8),
}
_DENSE, _SPARSE, _HALF, _BYTES, _FLOATS = 1, 2, 3, 4, 8


class NoWeightsError(ModelError):
    """The converter can leave the weights out, for files that are only to be timed."""


class _Parts(NamedTuple):
    buffer: Array
    alpha: Array
    positions: Array


def element_type(number: int) -> DType:
    name = TYPE_NAMES.get(number, f"type {number}")
    if name not in _COMPUTED_AS:
        raise UnsupportedError(f"elements of {name}")
    return _COMPUTED_AS[name]


class WeightReader:
    def __init__(self, spill: Spill, model_path: Path | None) -> None:
        self._folder = ModelFolder(model_path)
        self._location = f"{model_path.name if model_path else '<model>'}.weight"
        self._spill = spill

    def keep(self, name: str, array: Array) -> Value:
        # A view would keep all of the file's bytes alive.
        return self._spill.keep(name, array if array.base is None else array.copy())

    def blob(self, name: str, blob: Table) -> Value:
        """A float16 blob stays that."""
        dtype, shape = element_type(blob.type), tuple(blob.shape)
        is_half = TYPE_NAMES[blob.type] == "float16"
        if len(blob.external):
            value = self._external(name, blob.external, 0, FLOAT16 if is_half else dtype)
        elif is_half:
            value = self.keep(name, blob.uint8.view(FLOAT16))
        else:
            items = getattr(blob, dtype.name)
            if dtype == INT32 and not items:
                items = np.clip(blob.int64, -(2**31), 2**31 - 1)
            value = self.keep(name, np.asarray(items, dtype))
        return shaped(value, shape)

    def vectors(self, name: str, table: Table, *fields: str) -> list[Value]:
        """Fields of floats, which an external file holds in this order."""
        if len(table.external):
            blocks = range(len(fields))
            return [self._external(f"{name}.{i}", table.external, i, FLOAT32) for i in blocks]
        return [self.keep(f"{name}.{field}", getattr(table, field)) for field in fields]

    def filters(self, name: str, convolution: Table) -> list[Value]:
        """The weights and the bias, both flat."""
        encoded, external = convolution.encoded, convolution.external
        if not encoded:
            return self.vectors(name, convolution, "weights", "bias")
        bias = self.keep(f"{name}.bias", convolution.bias)
        if len(external) and not len(encoded.buffer):
            block = partial(self._external, name, external)
            if len(external) > 3 and external[3]:
                bias = self._external(f"{name}.bias", external, 2, FLOAT32)
            if encoded.type in (_HALF, _FLOATS):
                return [block(0, FLOAT16 if encoded.type == _HALF else FLOAT32), bias]
            parts = _Parts(
                require(block(0, UINT8)),
                require(block(1, FLOAT16 if encoded.is_half else FLOAT32)),
                require(block(3, np.dtype(np.uint32))) if len(external) > 4 else encoded.positions,
            )
            return [self._decode(name, encoded, parts), bias]
        return [self.inline(name, convolution), bias]

    def inline(self, name: str, layer: Table) -> Value:
        """Flat weights that the model file holds."""
        if not (encoded := layer.encoded):
            return self.keep(name, layer.weights)
        alpha = encoded.half_alpha if encoded.is_half else encoded.alpha
        return self._decode(name, encoded, _Parts(encoded.buffer, alpha, encoded.positions))

    def _external(self, name: str, external: Array, block: int, dtype: DType) -> Value:
        """`external` is an offset, and then the sizes of the blocks that follow it."""
        numbers = external.tolist()
        if len(numbers) < block + 2 or min(numbers) < 0 or numbers[block + 1] % dtype.itemsize:
            raise ValueError(f"{numbers} does not place its external data")
        if not (count := numbers[block + 1] // dtype.itemsize):
            return self.keep(name, np.empty(0, dtype))
        file = self._folder.file(self._location)
        return file.constant(name, dtype, (count,), sum(numbers[: block + 1]))

    def _decode(self, name: str, encoded: Table, parts: _Parts) -> Value:
        if len(parts.positions):
            check_sparse(parts.positions, encoded.count)
            weights = np.zeros(encoded.count, FLOAT32)
            weights[parts.positions] = parts.alpha
            return self.keep(name, weights)
        if encoded.type == _HALF or not len(parts.buffer):
            return self.keep(name, parts.buffer.view(FLOAT16))
        alpha = parts.alpha.astype(FLOAT32)
        codes = _codes(encoded, parts.buffer, alpha)
        steps = _steps(encoded, alpha)
        blocks = len(steps[0][1])
        if not blocks or codes.size % blocks:
            raise ValueError(f"{codes.size} weights do not divide among {blocks} scales")
        bits = 4 if codes.min(initial=0) >= -8 and codes.max(initial=0) < 8 else 8
        return decoded(self.keep(name, codes.reshape(blocks, -1)), bits, steps, FLOAT32)


def shaped(flat: Value, shape: Sequence[int]) -> Value:
    """As in a reshape, one extent may be -1."""
    size = flat.storage.size
    assert isinstance(size, int)
    if not size and 0 not in shape:
        raise NoWeightsError
    rest = math.prod(extent for extent in shape if extent != -1)
    whole = [size // max(rest, 1) if extent == -1 else extent for extent in shape]
    view = flat.view.reshape(whole)
    if view is None or min(whole, default=0) < 0 or math.prod(whole) != size:
        raise ValueError(f"{size} elements do not have the shape {list(shape)}")
    return flat.seen_as(view)


def _codes(encoded: Table, buffer: Array, alpha: Array) -> Array:
    if encoded.type == _DENSE:
        return dense_codes(buffer, encoded.wide_shape)
    if encoded.type == _SPARSE:
        return sparse_codes(buffer, encoded.wide_shape, partial(_codes_for_zero, alpha))
    if encoded.type == _BYTES:
        return buffer.view(INT8)
    raise UnsupportedError(f"weights in the form {encoded.type}")


def _codes_for_zero(alpha: Array, rows: int, bits: int) -> Array:
    if alpha.size != 2 * rows:
        return np.zeros(rows, INT8)
    lows, scales = alpha.reshape(rows, 2).T
    steps = np.where(scales > 1e-6, -lows / scales, 0)
    return np.asarray(np.trunc(steps + np.copysign(0.5, steps)) - (1 << bits - 1)).astype(INT8)


def _steps(encoded: Table, alpha: Array) -> list[tuple[Sign, Array]]:
    """`alpha` has a scale for each block, or its lowest value and then its scale."""
    is_legacy = encoded.type == _BYTES and not encoded.lowest and abs(encoded.factor) < 1e-6
    factor = np.float32(1 if is_legacy or encoded.has_integer_scale else encoded.factor)
    if not (encoded.asymmetric or is_legacy):
        return [("*", alpha.reshape(-1, 1) * factor)]
    lows, scales = np.hsplit(alpha.reshape(-1, 2), 2)
    lowest_code = min(encoded.lowest or -128, 0)
    return [("*", scales * factor), ("+", (lows - lowest_code * scales) * factor)]
