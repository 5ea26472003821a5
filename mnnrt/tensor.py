"""Arrays that stay on the GPU."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from mnnrt.adapters.device import Buffer, can_be_copied
from mnnrt.core.arguments import as_array, as_dtype, as_integers, check_option
from mnnrt.core.dtypes import Array, DType, held_as
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.layouts import LAYOUTS, Layout, converted_shape, is_packed, stored_shape
from mnnrt.memory.manager import DeviceArray
from mnnrt.ops.layouts import convert
from mnnrt.runtime import Runtime, default_runtime


class Tensor:
    """An array in GPU memory, which mnnrt never changes.

    Make one with `tensor`, `Tensor.from_buffer` or `Session.run(on_device=True)`.

    Attributes:
        shape: [N, ..., C] in the NHWC layout, and [N, C, ...] in the others.
    """

    def __init__(
        self,
        array: DeviceArray,
        runtime: Runtime,
        layout: Layout = "NCHW",
        shape: tuple[int, ...] | None = None,
    ) -> None:
        self._array = array
        self.runtime = runtime
        self.layout = layout
        self.shape = array.shape if shape is None else shape

    @staticmethod
    def from_buffer(
        buffer: Buffer,
        shape: Sequence[int],
        dtype: DTypeLike = np.float32,
        *,
        runtime: Runtime,
        layout: Layout = "NCHW",
        offset: int = 0,
    ) -> Tensor:
        """Wrap a `wgpu.GPUBuffer` of the device that `runtime` was made on, with no copy.

        Each use reads what the buffer holds by then, in the order of the device's queue.
        """
        check_option("layout", layout, LAYOUTS)
        shape, dtype = as_integers(shape, "the shape"), as_dtype(dtype)
        (offset,) = as_integers(offset, "the offset", 1)
        if held_as(dtype) != dtype:
            raise UnsupportedError(
                f"a buffer of {dtype} cannot be wrapped; it must be widened to int32"
            )
        with runtime._device:
            array = runtime._memory.adopt(buffer, offset, stored_shape(shape, layout), dtype)
        return Tensor(array, runtime, layout, shape)

    @property
    def dtype(self) -> DType:
        return self._array.dtype

    @property
    def buffer(self) -> Buffer:
        """The `wgpu.GPUBuffer`, with the elements at its start. mnnrt never reuses it.

        Integers narrower than 32 bits, and booleans, are held as int32. A Tensor from `from_buffer`
        has the caller's buffer and offset.
        """
        with self.runtime._device:
            self._array = self.runtime._memory.separate(self._array)
        return self._array.lease.region.buffer

    def to_layout(self, layout: Layout, dtype: DTypeLike | None = None) -> Tensor:
        """The same images in another layout, and in the same pass of another type."""
        check_option("layout", layout, LAYOUTS)
        dtype = self.dtype if dtype is None else as_dtype(dtype)
        return (
            self if (layout, dtype) == (self.layout, self.dtype) else self._convert(layout, dtype)
        )

    def astype(self, dtype: DTypeLike) -> Tensor:
        """Cast on the GPU. It rounds as NumPy's `astype` does."""
        return self.to_layout(self.layout, dtype)

    def numpy(self) -> Array:
        """Wait for the elements, and copy them to a new array of this Tensor's `shape`."""
        plain = self._unpacked()
        if not can_be_copied(plain._array.lease.region.buffer):
            plain = plain._convert(plain.layout, plain.dtype)
        with self.runtime._device:
            return self.runtime._memory.download(plain._array)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Array:
        if copy is False:
            raise ValueError("a Tensor is on the GPU, so it cannot be an array without a copy")
        return np.asarray(self.numpy(), dtype)

    def __repr__(self) -> str:
        layout = "" if self.layout == "NCHW" else f" {self.layout}"
        return f"<Tensor {self.dtype} {list(self.shape)}{layout} on {self.runtime.device.name}>"

    def _unpacked(self) -> Tensor:
        """This Tensor with its elements in the row-major order of its `shape`."""
        return self.to_layout("NCHW") if self.layout == "NC4HW4" else self

    def _convert(self, layout: Layout, dtype: DType) -> Tensor:
        rank = len(self.shape)
        target = layout if rank >= 2 else self.layout
        packs = is_packed(self.layout, rank) or is_packed(target, rank)
        channels = converted_shape(self.shape, self.layout, "NCHW")[1] if packs else 0
        with self.runtime._device:
            (array,) = self.runtime._eager.call(
                "to_layout",
                convert,
                [self._array],
                source=self.layout,
                target=target,
                channels=channels,
                dtype=dtype,
            )
        return Tensor(array, self.runtime, layout, converted_shape(self.shape, self.layout, layout))


def tensor(
    array: ArrayLike,
    layout: Layout = "NCHW",
    runtime: Runtime | None = None,
    *,
    dtype: DTypeLike | None = None,
) -> Tensor:
    """Copy anything that `np.asarray` takes to the GPU. float64 becomes float32.

    Args:
        array: [N, ..., C] for the NHWC layout, and [N, C, ...] for the others.
        layout: "NCHW", "NHWC", or "NC4HW4", for which the GPU packs the channels in fours.
        runtime: By default, the one that the process shares.
        dtype: A type for the GPU to cast to.
    """
    check_option("layout", layout, LAYOUTS)
    host = as_array(array, "the array")
    runtime = runtime or default_runtime()
    with runtime._device:
        plain = Tensor(
            runtime._memory.upload(host), runtime, "NHWC" if layout == "NHWC" else "NCHW"
        )
    return plain.to_layout(layout, dtype)
