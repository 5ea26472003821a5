"""Kept, mappable buffers through which arrays reach and leave the device."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mnnrt.adapters.device import Device
from mnnrt.adapters.native import Mapping
from mnnrt.core.dtypes import Array, DType
from mnnrt.memory.copying import copy_elements


class Parcel(NamedTuple):
    """A place in a staging buffer, for `length` elements of an array from its element `start`."""

    offset: int
    dtype: DType
    length: int
    start: int = 0


class Staging:
    """After an exception its state is unknown: drop it and make another."""

    def __init__(self, device: Device, nbytes: int, uploads: bool) -> None:
        self.buffer = device.create_buffer(nbytes, "upload" if uploads else "download")
        self.size: int = self.buffer.size
        self._mapping = Mapping(device.queue, self.buffer, uploads)

    def request(self) -> None:
        """Ask for the buffer back once the GPU has finished with it, without waiting."""
        self._mapping.request()

    def put(self, parcels: Sequence[Parcel], arrays: Sequence[Array]) -> None:
        memory = self._mapping.map()
        for (offset, dtype, length, start), array in zip(parcels, arrays):
            copy_elements(np.ndarray(length, dtype, memory, offset), array, start)
        self._mapping.unmap()

    def get(self, parcels: Sequence[Parcel], arrays: Sequence[Array]) -> None:
        """Fill contiguous arrays."""
        memory = self._mapping.map()
        for (offset, dtype, length, start), array in zip(parcels, arrays):
            target = array.reshape(-1)[start : start + length]
            copy_elements(target, np.ndarray(length, dtype, memory, offset), 0)
        self._mapping.unmap()
