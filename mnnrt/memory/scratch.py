"""The buffers behind the planner's slots, shared by all the programs of a runtime."""

from weakref import WeakValueDictionary

from mnnrt.adapters.device import Buffer, Device


class Scratch:
    """Programs run one after another and keep nothing in scratch, so slot k can be one buffer.

    Only programs hold the buffers, so the memory goes when its last user does.
    """

    def __init__(self, device: Device) -> None:
        self._device = device
        self._largest: WeakValueDictionary[int, Buffer] = WeakValueDictionary()

    def buffer(self, slot: int, nbytes: int) -> Buffer:
        buffer = self._largest.get(slot)
        if buffer is None or buffer.size < nbytes:
            buffer = self._largest[slot] = self._device.create_buffer(nbytes)
        return buffer
