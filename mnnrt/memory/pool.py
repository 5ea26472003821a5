"""Recycles the buffers of Tensors."""

from collections import deque

from mnnrt.adapters.device import Buffer, Device

_MAX_IDLE_BUFFERS = 256
_MAX_IDLE_BYTES = 1 << 30


class Pool:
    """Hands out an idle buffer of nearly the right size before it makes a new one."""

    def __init__(self, device: Device) -> None:
        self._device = device
        # Finalizers append from any thread, without the device's lock.
        self._returned: deque[Buffer] = deque(maxlen=_MAX_IDLE_BUFFERS)
        self._idle: list[Buffer] = []

    def take(self, nbytes: int) -> Buffer:
        while self._returned:
            self._idle.append(self._returned.popleft())
        for index, buffer in enumerate(self._idle):
            if nbytes <= buffer.size <= nbytes + nbytes // 4 + 16:
                return self._idle.pop(index)
        del self._idle[:-_MAX_IDLE_BUFFERS]
        while sum(buffer.size for buffer in self._idle) > _MAX_IDLE_BYTES:
            del self._idle[0]
        return self._device.create_buffer(nbytes)

    def give_back(self, buffer: Buffer) -> None:
        self._returned.append(buffer)
