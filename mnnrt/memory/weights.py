"""A model's constants on the device."""

from collections.abc import Hashable
from weakref import WeakValueDictionary

from mnnrt.core.sizes import pin
from mnnrt.core.storage import Constant
from mnnrt.memory.manager import MemoryManager
from mnnrt.memory.pool import Lease


class Weights:
    """Uploads each constant once, however many of the model's programs bind it.

    The pool is the model's own, so all of it goes with the model, and no kernel ever writes to it.
    """

    def __init__(self, memory: MemoryManager) -> None:
        self._memory = memory
        self._pool = memory.new_pool()
        self._leases: WeakValueDictionary[Hashable, Lease] = WeakValueDictionary()

    def lease(self, constant: Constant) -> Lease:
        lease = self._leases.get(constant.key)
        if lease is None:
            lease = self._pool.take(self._memory.check_size(pin(constant.nbytes)))
            self._memory.transfer.write(lease.region, constant.pieces(), constant.dtype)
            self._leases[constant.key] = lease
        return lease
