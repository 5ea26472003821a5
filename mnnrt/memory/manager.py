"""A runtime's memory, and arrays that stay on the device between runs."""

import math
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any
from weakref import WeakSet

import numpy as np

from mnnrt.adapters.device import Buffer, Device
from mnnrt.adapters.native import Region
from mnnrt.adapters.queue import MAX_WRITE_BYTES
from mnnrt.core.arguments import as_dtype
from mnnrt.core.dtypes import Array, DType
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.recent import Recent
from mnnrt.core.sizes import with_a_quarter_more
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


@dataclass(eq=False, slots=True)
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
        # Caches of bind groups on pooled regions. They would keep released blocks alive.
        self.dependents: WeakSet[Recent[Any]] = WeakSet()
        # On a caller's device any array may be handed out, and that must not take a copy.
        self._tensors = self.new_pool(sharing=not device.borrowed)
        # Small values that live long. In the Tensors' pool each would keep a block from going.
        self.parameters = self.new_pool()
        self._separate: WeakSet[Lease] = WeakSet()
        self._nothing: Lease | None = None

    @property
    def nothing(self) -> Lease:
        """For arrays that have no elements."""
        self._nothing = self._nothing or self.parameters.take(0)
        return self._nothing

    def new_pool(self, sharing: bool = True) -> Pool:
        pool = Pool(self.device.create_block, partial(_clear_all, self.dependents), sharing)
        self._pools.add(pool)
        return pool

    def use(self) -> MemoryUse:
        idle = sum(pool.idle for pool in self._pools)
        static = sum(pool.capacity for pool in self._pools) - idle
        static += sum(lease.region.nbytes for lease in self._separate)
        return MemoryUse(static, self.scratch.nbytes, idle + self.transfer.nbytes)

    def collect(self, full: bool) -> None:
        if full:
            self.scratch.withdraw()
            self._nothing = None
        self.scratch.trim()
        self.transfer.release()
        for pool in self._pools:
            pool.release()
        self.device.queue.wait_until_idle()  # wgpu frees a buffer once the GPU is done with it.

    def check_size(self, nbytes: int) -> int:
        limit = self.device.capabilities.tensor_bytes
        if nbytes > limit:
            raise UnsupportedError(
                f"a tensor of {nbytes} bytes exceeds the {limit} that {self.device.info.name} "
                "can hold in one buffer"
            )
        return nbytes

    def lease(self, nbytes: int, apart_from: Container[Buffer], growing: bool = False) -> Lease:
        """Arrays that are `growing` from run to run get the same regions for a while."""
        self.check_size(nbytes)
        if not growing or self.device.borrowed:
            return self._tensors.take(nbytes, apart_from)
        room = min(with_a_quarter_more(nbytes), self.device.capabilities.tensor_bytes)
        return self._tensors.take_with_room(nbytes, room, apart_from)

    def cut_short(self, vector: DeviceArray, length: int) -> DeviceArray | None:
        """The front of a vector that nobody else has, in place; None if a copy would be better.

        A short front would keep a large block from being freed.
        """
        if self.device.borrowed or 4 * length < vector.shape[0]:
            return None
        self._tensors.shrink(vector.lease, self._measure((length,), vector.dtype))
        return DeviceArray(vector.lease, (length,), vector.dtype)

    def adopt(
        self, buffer: Buffer, offset: int, shape: tuple[int, ...], dtype: DType
    ) -> DeviceArray:
        region = self.device.adopt(buffer, offset, self._measure(shape, dtype))
        return DeviceArray(Lease(region), shape, dtype)

    def separate(self, array: DeviceArray) -> DeviceArray:
        """The array in a buffer that is never reused, and so is safe to hand out."""
        lease = array.lease
        if not lease.is_pooled:
            return array
        if self.device.borrowed:
            self.device.queue.flush()
            self._tensors.give_away(lease)
        else:
            buffer = self.device.create_buffer(lease.region.nbytes)
            lease = Lease(Region(buffer, 0, buffer.size))
            self.transfer.copy(array.lease.region, lease.region)
        self._separate.add(lease)
        return DeviceArray(lease, array.shape, array.dtype)

    def upload(self, array: Array | DeviceArray, pool: Pool | None = None) -> DeviceArray:
        if isinstance(array, DeviceArray):
            return array
        lease = (pool or self._tensors).take(self._measure(array.shape, array.dtype))
        region = lease.region
        if region.nbytes <= MAX_WRITE_BYTES:  # These travel with the commands, and never wait.
            contents = array.tobytes().ljust(region.nbytes, b"\0")
            self.device.queue.write(region, contents)
        else:
            self.transfer.write(region, [array], array.dtype)
        return DeviceArray(lease, array.shape, array.dtype)

    def download(self, array: Array | DeviceArray) -> Array:
        return self.download_all([array])[0]

    def download_all(self, arrays: Sequence[Array | DeviceArray]) -> list[Array]:
        """Small arrays share one wait for the GPU."""
        results, reads = [], []
        for array in arrays:
            if isinstance(array, DeviceArray):
                region = array.lease.region
                if not array.lease.is_pooled:
                    self.device.check_alive(region)
                array = np.empty(array.shape, array.dtype)
                reads.append((region, array))
            results.append(array)
        self.transfer.read(reads)
        return results

    def _measure(self, shape: tuple[int, ...], dtype: DType) -> int:
        return self.check_size(math.prod(shape) * as_dtype(dtype).itemsize)


def _clear_all(caches: WeakSet[Recent[Any]]) -> None:
    for cache in caches:
        cache.clear()
