"""A runtime's memory, and arrays that stay on the device between runs."""

import weakref
from dataclasses import dataclass

import numpy as np

from mnnrt.adapters.device import Buffer, Device
from mnnrt.adapters.native import Copy
from mnnrt.core.dtypes import Array, DType, held_as
from mnnrt.core.errors import UnsupportedError
from mnnrt.memory.pool import Pool
from mnnrt.memory.scratch import Scratch
from mnnrt.memory.staging import Parcel, Staging


@dataclass(frozen=True, eq=False)
class DeviceArray:
    """Row-major elements at the start of `buffer`."""

    buffer: Buffer
    shape: tuple[int, ...]
    dtype: DType

    @property
    def nbytes(self) -> int:
        return Parcel(0, self.shape, self.dtype).nbytes


class MemoryManager:
    """The caller holds the device's lock."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.scratch = Scratch(device)
        self._pool = Pool(device)
        self._download: Staging | None = None

    def check_size(self, nbytes: int) -> int:
        limit = self.device.capabilities.binding_bytes
        if nbytes > limit:
            raise UnsupportedError(
                f"a tensor of {nbytes} bytes exceeds the {limit} that {self.device.info.name} "
                "can bind"
            )
        return nbytes

    def empty(self, shape: tuple[int, ...], dtype: DType) -> DeviceArray:
        """An array whose buffer returns to the pool when the array is gone."""
        buffer = self._pool.take(self.check_size(Parcel(0, shape, dtype).nbytes))
        array = DeviceArray(buffer, shape, dtype)
        weakref.finalize(array, self._pool.give_back, buffer)
        return array

    def upload(self, array: Array) -> DeviceArray:
        resident = self.empty(array.shape, array.dtype)
        self.device.write(resident.buffer, np.ascontiguousarray(array, held_as(array.dtype)))
        return resident

    def download(self, array: DeviceArray) -> Array:
        parcel = Parcel(0, array.shape, array.dtype)
        staging, self._download = self._download, None  # It is only kept if all goes well.
        if staging is None or staging.buffer.size < parcel.nbytes:
            staging = Staging(self.device, parcel.nbytes, uploads=False)
        self.copy([Copy(array.buffer, 0, staging.buffer, 0, parcel.nbytes)])
        (result,) = staging.get([parcel])
        self._download = staging
        return result

    def host(self, array: Array | DeviceArray) -> Array:
        return self.download(array) if isinstance(array, DeviceArray) else array

    def copy(self, copies: list[Copy]) -> None:
        if copies:
            self.device.queue.submit(self.device.queue.encode(copies, (), ()))
