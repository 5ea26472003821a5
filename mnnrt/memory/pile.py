"""Stacks arrays on the device as they come."""

import math

import numpy as np

from mnnrt.adapters.device import whole_words
from mnnrt.adapters.native import Copy, Region
from mnnrt.core.dtypes import Array
from mnnrt.memory.manager import DeviceArray, MemoryManager
from mnnrt.memory.pool import Lease, Pool

# A loop may end long before its limit.
_MAX_FIRST_BYTES = 1 << 24


class Pile:
    """`pool` should not be the Tensors', since a copy cannot stay within one buffer."""

    def __init__(self, memory: MemoryManager, pool: Pool, expected: int) -> None:
        self._memory = memory
        self._pool = pool
        self._expected = expected
        self._count = 0
        self._rows: DeviceArray | None = None

    def append(self, row: Array | DeviceArray) -> None:
        row, rows = self._memory.upload(row), self._rows
        if rows and rows.shape != row.shape:
            raise ValueError(f"cannot stack {list(row.shape)} on {list(rows.shape)}")
        source = row.lease.region._replace(nbytes=_row_bytes(row))
        used = self._count * source.nbytes
        buffer, _, room = rows.lease.region if rows else (source.buffer, 0, 0)
        if rows is None or used + source.nbytes > room or buffer is source.buffer:
            first = min(self._expected * source.nbytes, _MAX_FIRST_BYTES)
            limit = self._memory.device.capabilities.tensor_bytes
            nbytes = max(first, min(2 * used, limit), self._memory.check_size(used + source.nbytes))
            lease = self._pool.take(nbytes, [buffer, source.buffer])
            if rows:
                self._copy(rows.lease.region._replace(nbytes=used), lease, 0)
            rows = self._rows = DeviceArray(lease, row.shape, row.dtype)
        if not row.lease.is_pooled:
            self._memory.device.check_alive(source)
        self._copy(source, rows.lease, used)
        if not row.lease.is_pooled:  # The caller may destroy it once this run has ended.
            self._memory.device.queue.flush()
        self._count += 1

    def stacked(self) -> Array | DeviceArray:
        rows = self._rows
        assert rows is not None
        shape, size = (self._count, *rows.shape), math.prod(rows.shape)
        pitch = _row_bytes(rows) // rows.dtype.itemsize
        if pitch == size:
            return DeviceArray(rows.lease, shape, rows.dtype)
        # Copies move whole words, so such rows have gaps between them.
        padded = self._memory.download(DeviceArray(rows.lease, (self._count, pitch), rows.dtype))
        return np.ascontiguousarray(padded[:, :size]).reshape(shape)

    def _copy(self, source: Region, target: Lease, offset: int) -> None:
        buffer, start, _ = target.region
        self._memory.device.queue.defer(
            [Copy(source, Region(buffer, start + offset, source.nbytes))]
        )


def _row_bytes(row: DeviceArray) -> int:
    nbytes = math.prod(row.shape) * row.dtype.itemsize
    return nbytes and whole_words(nbytes)
