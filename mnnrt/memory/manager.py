"""A runtime's memory, and arrays that stay on the device between runs."""

import math
from collections.abc import Container
from dataclasses import dataclass
from weakref import WeakSet

import numpy as np

from mnnrt.adapters.device import Buffer, Device
from mnnrt.adapters.native import Region
from mnnrt.core.dtypes import Array, DType, held_as
from mnnrt.core.errors import UnsupportedError
from mnnrt.memory.pool import Lease, Pool
from mnnrt.memory.scratch import Scratch
from mnnrt.memory.transfer import Transfer


@dataclass(frozen=True)
class MemoryUse:
    """The bytes of GPU memory that a runtime holds.

    Attributes:
        static: Weights and Tensors.
        dynamic: What runs need only while they last. All sessions share it.
        pooled: Idle, and kept for reuse.
    """

    static: int
    dynamic: int
    pooled: int

    @property
    def total(self) -> int:
        return self.static + self.dynamic + self.pooled


@dataclass(frozen=True, eq=False)
class DeviceArray:
    """Row-major elements at the start of a lease."""

    lease: Lease
    shape: tuple[int, ...]
    dtype: DType


class MemoryManager:
    """The caller holds the device's lock."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.scratch = Scratch(device)
        self.transfer = Transfer(device)
        self._pools: WeakSet[Pool] = WeakSet()
        self._tensors = self.new_pool()
        self._separate: WeakSet[Lease] = WeakSet()

    def new_pool(self) -> Pool:
        self._pools.add(pool := Pool(self.device.create_buffer))
        return pool

    def use(self) -> MemoryUse:
        idle = sum(pool.idle for pool in self._pools)
        static = sum(pool.capacity for pool in self._pools) - idle
        static += sum(lease.region.nbytes for lease in self._separate)
        return MemoryUse(static, self.scratch.nbytes, idle + self.transfer.nbytes)

    def collect(self, full: bool) -> None:
        if full:
            self.scratch.withdraw()
        self.scratch.trim()
        self.transfer.release()
        for pool in self._pools:
            pool.release()
        self.device.queue.wait_until_idle()  # wgpu frees a buffer once the GPU is done with it.

    def check_size(self, nbytes: int) -> int:
        limit = self.device.capabilities.binding_bytes
        if nbytes > limit:
            raise UnsupportedError(
                f"a tensor of {nbytes} bytes exceeds the {limit} that {self.device.info.name} "
                "can bind"
            )
        return nbytes

    def empty(
        self, shape: tuple[int, ...], dtype: DType, apart_from: Container[Buffer] = ()
    ) -> DeviceArray:
        nbytes = self._measure(shape, dtype)
        # On a caller's device any array may be handed out, and that must not take a copy.
        if self.device.borrowed:
            return DeviceArray(self._take_separate(nbytes), shape, dtype)
        return DeviceArray(self._tensors.take(nbytes, apart_from), shape, dtype)

    def adopt(
        self, buffer: Buffer, offset: int, shape: tuple[int, ...], dtype: DType
    ) -> DeviceArray:
        region = self.device.adopt(buffer, offset, self._measure(shape, dtype))
        return DeviceArray(Lease(region), shape, dtype)

    def separate(self, array: DeviceArray) -> DeviceArray:
        """The array in a buffer that is never reused, and so is safe to hand out."""
        if not array.lease.is_pooled:
            return array
        lease = self._take_separate(array.lease.region.nbytes)
        self.transfer.copy(array.lease.region, lease.region)
        return DeviceArray(lease, array.shape, array.dtype)

    def upload(self, array: Array | DeviceArray) -> DeviceArray:
        if isinstance(array, DeviceArray):
            return array
        resident = self.empty(array.shape, array.dtype)
        self.transfer.write(resident.lease.region, [array], held_as(array.dtype))
        return resident

    def download(self, array: Array | DeviceArray) -> Array:
        if not isinstance(array, DeviceArray):
            return array
        if not array.lease.is_pooled:
            self.device.check_alive(array.lease.region)
        result = np.empty(array.shape, array.dtype)
        self.transfer.read(array.lease.region, result, held_as(array.dtype))
        return result

    def _measure(self, shape: tuple[int, ...], dtype: DType) -> int:
        return self.check_size(math.prod(shape) * held_as(dtype).itemsize)

    def _take_separate(self, nbytes: int) -> Lease:
        buffer = self.device.create_buffer(nbytes)
        self._separate.add(lease := Lease(Region(buffer, 0, buffer.size)))
        return lease
