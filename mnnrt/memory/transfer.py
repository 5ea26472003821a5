"""Streams arrays of any size to and from the device, through a few recycled staging buffers."""

from collections import deque
from collections.abc import Iterable, Iterator

from mnnrt.adapters.device import Device, whole_words
from mnnrt.adapters.native import Copy, Region
from mnnrt.core.dtypes import Array, DType
from mnnrt.memory.staging import Parcel, Staging

_CHUNK_BYTES = 1 << 24
_SMALLEST_BYTES = 1 << 16
# The host fills one while the GPU empties the other.
_UPLOADS_IN_FLIGHT = 2


class Transfer:
    """A staging buffer is only kept once its chunk has gone well."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._uploads: deque[Staging] = deque()
        self._downloads: deque[Staging] = deque()

    @property
    def nbytes(self) -> int:
        return sum(staging.size for staging in (*self._uploads, *self._downloads))

    def write(self, target: Region, arrays: Iterable[Array], held: DType) -> None:
        """Store the arrays' elements one after another. All but the last must fill whole words."""
        offset = target.offset
        for array in arrays:
            for parcel, nbytes in _chunks(array, held):
                staging = self._take(self._uploads, nbytes, _UPLOADS_IN_FLIGHT)
                staging.put([parcel], [array])
                self.copy(Region(staging.buffer, 0, nbytes), Region(target.buffer, offset, nbytes))
                staging.request()
                self._uploads.append(staging)
                offset += nbytes

    def read(self, source: Region, array: Array) -> None:
        offset = source.offset
        for parcel, nbytes in _chunks(array, array.dtype):
            staging = self._take(self._downloads, nbytes, 1)
            self.copy(Region(source.buffer, offset, nbytes), Region(staging.buffer, 0, nbytes))
            staging.get([parcel], [array])
            self._downloads.append(staging)
            offset += nbytes

    def copy(self, source: Region, target: Region) -> None:
        self._device.queue.defer([Copy(source, target)])
        self._device.queue.flush()

    def release(self) -> None:
        self._uploads.clear()
        self._downloads.clear()

    def _take(self, kept: deque[Staging], nbytes: int, depth: int) -> Staging:
        if len(kept) == depth and (oldest := kept.popleft()).size >= nbytes:
            return oldest
        size = max(1 << (nbytes - 1).bit_length(), _SMALLEST_BYTES)
        return Staging(self._device, size, uploads=kept is self._uploads)


def _chunks(array: Array, held: DType) -> Iterator[tuple[Parcel, int]]:
    step = _CHUNK_BYTES // held.itemsize
    for start in range(0, array.size, step):
        length = min(step, array.size - start)
        yield Parcel(0, held, length, start), whole_words(length * held.itemsize)
