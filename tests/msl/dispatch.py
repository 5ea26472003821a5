"""What both sides of a comparison start from: a launch's buffers and its grid."""

import re
from dataclasses import dataclass

import numpy as np

from mnnrt.core.dtypes import Array
from mnnrt.core.launch import Launch
from mnnrt.core.sizes import hint, is_static
from mnnrt.core.storage import Constant


@dataclass(frozen=True)
class Dispatch:
    launch: Launch
    buffers: list[Array]
    # The index into `buffers` at each binding. One storage may be bound several times.
    bound: list[int]
    grid: tuple[int, int, int]

    @property
    def written(self):
        """Indices into `buffers`."""
        pairs = zip(self.bound, self.launch.bindings)
        return sorted({index for index, binding in pairs if binding.writes})


def prepare(launch, integers, known):
    """Outputs start out random too, which shows up a store that only one side makes.

    `known` has what earlier launches left in their buffers, and gains those that are new here.
    """
    random = np.random.default_rng(0)
    storages = list(dict.fromkeys(binding.storage for binding in launch.bindings))
    buffers = [known.setdefault(each, _contents(each, random, integers)) for each in storages]
    bound = [storages.index(binding.storage) for binding in launch.bindings]
    if launch.sizes:
        bound.append(len(buffers))
        buffers.append(np.array([hint(size) % 2**32 for size in launch.sizes], np.uint32))
    # A dynamic grid may be folded at any size, so fold it although it is short.
    rows = 1 if is_static(launch.workgroups) else 2
    grid = (-(-hint(launch.workgroups) // rows), rows, launch.layers)
    return Dispatch(launch, list(map(_in_whole_vectors, buffers)), bound, grid)


def workgroup_threads(launch):
    return int(re.search(r"@workgroup_size\((\d+)\)", launch.source)[1])


def _contents(storage, random, integers):
    dtype, size = storage.dtype, hint(storage.size)
    if isinstance(storage, Constant):
        return storage.load().astype(dtype)
    if dtype.kind == "f":
        return random.standard_normal(size).astype(dtype)
    return random.integers(integers.start, integers.stop, size).astype(dtype)


def _in_whole_vectors(array):
    return np.pad(array, (0, -array.nbytes % 16 // array.itemsize))
