"""Streams arrays of any size to and from the device, through a few recycled staging buffers."""

from collections import deque
from collections.abc import Iterable, Iterator

from mnnrt.adapters.device import Device, whole_words
from mnnrt.adapters.native import Copy, Region
from mnnrt.core.dtypes import Array, DType
from mnnrt.core.sizes import padded
from mnnrt.memory.staging import Parcel, Staging

_CHUNK_BYTES = 1 << 24
_SMALLEST_BYTES = 1 << 16
_WIDEST_ELEMENT = 8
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

    def read(self, reads: Iterable[tuple[Region, Array]]) -> None:
        """Fill each array from its region."""
        batch: list[tuple[Region, Parcel, Array]] = []
        used = 0
        for (buffer, offset, _), array in reads:
            for parcel, nbytes in _chunks(array, array.dtype):
                if used + nbytes > _CHUNK_BYTES:
                    self._fetch(batch, used)
                    batch, used = [], 0
                batch.append((Region(buffer, offset, nbytes), parcel._replace(offset=used), array))
                offset += nbytes
                used += padded(nbytes, _WIDEST_ELEMENT)
        if batch:
            self._fetch(batch, used)

    def _fetch(self, batch: list[tuple[Region, Parcel, Array]], nbytes: int) -> None:
        staging = self._take(self._downloads, nbytes, 1)
        sources, parcels, arrays = zip(*batch)
        targets = (Region(staging.buffer, p.offset, s.nbytes) for s, p in zip(sources, parcels))
        self._device.queue.defer(list(map(Copy, sources, targets)))
        self._device.queue.flush()
        staging.get(parcels, arrays)
        self._downloads.append(staging)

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
