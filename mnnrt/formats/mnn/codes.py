"""Unpacks the integer codes of quantized weights.

Both forms begin with a shape, and spell each code as an index into a sorted table of codes. The
sparse form only spells some, and says how far apart they are.
"""

import math
from collections.abc import Callable

import numpy as np

from mnnrt.core.dtypes import Array

# A sparse form states a size that its bytes do not bear out, so that size is held to these.
_MAX_SPARSITY = 1 << 10
_ANY_SPARSITY_UP_TO = 1 << 23


class _Stream:
    def __init__(self, data: Array) -> None:
        self._rest = data

    def take(self, dtype: str, count: int) -> Array:
        nbytes = count * np.dtype(dtype).itemsize
        if nbytes > self._rest.size:
            raise ValueError("the quantized weights are cut short")
        taken, self._rest = self._rest[:nbytes], self._rest[nbytes:]
        return taken.view(dtype)

    def number(self, dtype: str) -> int:
        return int(self.take(dtype, 1)[0])

    def shape(self, wide: bool) -> list[int]:
        shape: list[int] = self.take("<u4" if wide else "<u2", self.number("u1")).tolist()
        return shape

    def packed(self, bits: int, count: int) -> Array:
        """Numbers of up to 8 bits, the most significant bit first."""
        if not 1 <= bits <= 8:
            raise ValueError(f"the quantized weights have fields of {bits} bits")
        data = self.take("u1", -(-count * bits // 8))
        if bits == 8:
            return data
        # Each `bits` bytes hold eight numbers.
        rows = np.pad(data, (0, -data.size % bits)).reshape(-1, bits)
        numbers = np.empty((len(rows), 8), np.uint8)
        for index in range(8):
            byte, skipped = divmod(index * bits, 8)
            aligned = rows[:, byte] << skipped
            if skipped + bits > 8:
                aligned |= rows[:, byte + 1] >> (8 - skipped)
            numbers[:, index] = aligned >> (8 - bits)
        return numbers.reshape(-1)[:count]

    def codes(self, count: int) -> tuple[Array, int]:
        """Codes, and the bits that each took."""
        table = np.sort(self.take("i1", self.number("u1") or 256))
        bits = max((table.size - 1).bit_length(), 1)
        indices = self.packed(bits, count)
        if indices.max(initial=0) >= table.size:
            raise ValueError("a quantized weight is not in its table")
        if (np.diff(table.astype(np.int16)) == 1).all():  # Much quicker than looking each up.
            return indices.view(np.int8) + table[0], bits
        return table[indices], bits


def dense_codes(data: Array, wide_shape: bool) -> Array:
    stream = _Stream(data)
    return stream.codes(math.prod(stream.shape(wide_shape)))[0]


def sparse_codes(data: Array, wide_shape: bool, zeros: Callable[[int, int], Array]) -> Array:
    """`zeros(rows, bits)` gives the code that stands for zero in each row."""
    stream = _Stream(data)
    rows, *others = stream.shape(wide_shape)
    count = stream.number("<u4")
    positions = np.cumsum(stream.packed(stream.number("u1"), count))
    given, bits = stream.codes(count)
    check_sparse(positions, rows * math.prod(others))
    codes = np.repeat(zeros(rows, bits), math.prod(others))
    codes[positions] = given
    return codes


def check_sparse(positions: Array, size: int) -> None:
    if not 0 < size <= max(_ANY_SPARSITY_UP_TO, _MAX_SPARSITY * positions.size):
        raise ValueError(f"{positions.size} sparse weights cannot stand for {size}")
    if positions.max(initial=0) >= size:
        raise ValueError("a sparse weight lies outside its tensor")
