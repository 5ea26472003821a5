"""Copies on the host, between an array of any strides and flat memory."""

from mnnrt.core.dtypes import Array
from mnnrt.core.workers import Workers

# One thread cannot fill the bus, but below a few megabytes waking others costs more than it saves.
_BYTES_PER_THREAD = 1 << 20
_MAX_THREADS = 8
_copiers = Workers(_MAX_THREADS)


def copy_elements(target: Array, source: Array, start: int) -> None:
    """Fill the flat `target` with the elements of `source` in row-major order, from `start` on."""
    threads = min(target.nbytes // _BYTES_PER_THREAD, _MAX_THREADS)
    if threads < 3:
        _copy(target, source, start)
        return
    share = -(-target.size // threads)
    copies = [
        _copiers.submit(_copy, target[first : first + share], source, start + first)
        for first in range(0, target.size, share)
    ]
    for copy in copies:
        copy.result()


def _copy(target: Array, source: Array, start: int) -> None:
    if source.flags.c_contiguous or source.ndim == 1:
        target[...] = source.reshape(-1)[start : start + target.size]
        return
    # `source.flat` would do, at a fraction of the speed of copying whole rows.
    row = source[0].size
    while target.size:
        index, within = divmod(start, row)
        rows = 0 if within else target.size // row
        count = rows * row or min(row - within, target.size)
        if rows:
            target[:count].reshape(rows, *source.shape[1:])[...] = source[index : index + rows]
        else:
            _copy(target[:count], source[index], within)
        target, start = target[count:], start + count
