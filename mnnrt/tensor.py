"""Arrays that stay on the GPU."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from mnnrt.adapters.device import Buffer
from mnnrt.core.arrays import as_array
from mnnrt.core.dtypes import Array, DType
from mnnrt.memory.manager import DeviceArray
from mnnrt.runtime import Runtime, default_runtime


class Tensor:
    """An immutable array in GPU memory. Make one with `tensor` or `Session.run(on_device=True)`."""

    def __init__(self, array: DeviceArray, runtime: Runtime) -> None:
        self._array = array
        self.runtime = runtime

    @property
    def shape(self) -> tuple[int, ...]:
        return self._array.shape

    @property
    def dtype(self) -> DType:
        return self._array.dtype

    @property
    def buffer(self) -> Buffer:
        """The `wgpu.GPUBuffer`, which is reused once this Tensor is gone.

        Elements are in row-major order. Types narrower than 32 bits are widened to 32.
        """
        return self._array.buffer

    def numpy(self) -> Array:
        """Wait for the elements, and copy them to a new array."""
        with self.runtime._device:
            return self.runtime._memory.download(self._array)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Array:
        if copy is False:
            raise ValueError("a Tensor is on the GPU, so it cannot be an array without a copy")
        return np.asarray(self.numpy(), dtype)

    def __repr__(self) -> str:
        return f"<Tensor {self.dtype} {list(self.shape)} on {self.runtime.device.name}>"


def tensor(array: ArrayLike, *, runtime: Runtime | None = None) -> Tensor:
    """Copy anything that `np.asarray` takes to the GPU. float64 becomes float32."""
    runtime = runtime or default_runtime()
    host = as_array(array, "the array")
    with runtime._device:
        return Tensor(runtime._memory.upload(host), runtime)
