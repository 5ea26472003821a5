"""A model's constants on the device."""

from collections.abc import Hashable
from weakref import WeakValueDictionary

from mnnrt.adapters.device import Buffer, Device
from mnnrt.core.dtypes import held_as
from mnnrt.core.storage import Constant


class Weights:
    """Uploads each constant once, however many of the model's programs bind it."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._buffers: WeakValueDictionary[Hashable, Buffer] = WeakValueDictionary()

    def buffer(self, constant: Constant) -> Buffer:
        buffer = self._buffers.get(constant.key)
        if buffer is None:
            array = constant.load().astype(held_as(constant.dtype), copy=False)
            buffer = self._device.create_buffer(array.nbytes)
            self._device.write(buffer, array)
            self._buffers[constant.key] = buffer
        return buffer
