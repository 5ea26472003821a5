"""Kept, mappable buffers through which arrays reach and leave the device."""

import math
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from mnnrt.adapters import native
from mnnrt.adapters.device import Device
from mnnrt.core.dtypes import Array, DType, held_as

# One thread cannot fill the bus, but below a few megabytes waking others costs more than it saves.
_BYTES_PER_THREAD = 1 << 20
_MAX_THREADS = 8
_copiers = ThreadPoolExecutor(_MAX_THREADS, thread_name_prefix="mnnrt-copier")


class Parcel(NamedTuple):
    """An array's place in a staging buffer."""

    offset: int
    shape: tuple[int, ...]
    dtype: DType

    @property
    def nbytes(self) -> int:
        return math.prod(self.shape) * held_as(self.dtype).itemsize


class Staging:
    """A buffer that is the host's between `map` and `unmap`, and the GPU's otherwise.

    After an exception its state is unknown: drop it and make another.
    """

    def __init__(self, device: Device, nbytes: int, uploads: bool) -> None:
        self.buffer = device.create_buffer(nbytes, "upload" if uploads else "download")
        self._queue = device.queue
        self._uploads = uploads
        self._requested = False

    def request(self) -> None:
        """Ask for the buffer back once the GPU has finished with it, without waiting."""
        if not self._requested:
            self._queue.request_map(self.buffer, self._uploads)
            self._requested = True

    def put(self, parcels: list[Parcel], arrays: list[Array]) -> None:
        memory = self._map()
        for parcel, array in zip(parcels, arrays):
            _copy(_typed(memory, parcel), array)
        self._unmap()

    def get(self, parcels: list[Parcel]) -> list[Array]:
        memory = self._map()
        arrays = [np.empty(parcel.shape, parcel.dtype) for parcel in parcels]
        for parcel, array in zip(parcels, arrays):
            _copy(array, _typed(memory, parcel))
        self._unmap()
        return arrays

    def _map(self) -> Array:
        self.request()
        self._queue.await_maps()
        return native.mapped_bytes(self.buffer, self._uploads)

    def _unmap(self) -> None:
        native.unmap(self.buffer)
        self._requested = False


def _typed(memory: Array, parcel: Parcel) -> Array:
    return np.ndarray(parcel.shape, held_as(parcel.dtype), memory, parcel.offset)


def _copy(target: Array, source: Array) -> None:
    threads = min(target.nbytes // _BYTES_PER_THREAD, _MAX_THREADS)
    if threads < 3 or not source.flags.c_contiguous:
        target[...] = source
        return
    pieces = (np.array_split(array.reshape(-1), threads) for array in (target, source))
    copies = [_copiers.submit(np.copyto, to, piece, "unsafe") for to, piece in zip(*pieces)]
    try:
        for copy in copies:
            copy.result()
    finally:
        # Even after Ctrl-C, no thread may still be copying when the memory is unmapped.
        for copy in copies:
            copy.exception()
