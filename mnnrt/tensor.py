"""Arrays that stay on the GPU."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

import mnnrt  # The methods are spellings of its functions, which in turn make Tensors.
from mnnrt.adapters.device import Buffer, can_be_copied
from mnnrt.core.arguments import Axes, as_dtype, as_integers, check_option
from mnnrt.core.dtypes import Array, DType
from mnnrt.core.errors import InputError
from mnnrt.core.layouts import LAYOUTS, Layout, is_packed, stored_shape, unpacked_shape
from mnnrt.memory.manager import DeviceArray
from mnnrt.runtime import Runtime

if TYPE_CHECKING:
    import mnnrt.functional.indexing
    import mnnrt.functional.layouts

type _Operator = Callable[[Tensor, Operand], Tensor]


def _operator(name: str, reflected: bool = False) -> _Operator:
    def method(self: Tensor, other: Operand) -> Tensor:
        function: Callable[..., Tensor] = getattr(mnnrt, name)
        return function(other, self) if reflected else function(self, other)

    return method


def _operators(name: str) -> tuple[_Operator, _Operator]:
    return _operator(name), _operator(name, reflected=True)


def _reduction(name: str) -> Callable[..., Tensor]:
    def method(self: Tensor, axis: Axes = None, **options: Any) -> Tensor:
        function: Callable[..., Tensor] = getattr(mnnrt, name)
        # `np.sum(tensor)` and the like call this with their own defaults.
        return function(self, axis, **{k: v for k, v in options.items() if v is not None})

    return method


class Tensor:
    """An array in GPU memory, which mnnrt never changes. Its operators are NumPy's.

    Make one with `tensor`, `Tensor.from_buffer` or `Session.run(on_device=True)`.
    """

    # So that `array + tensor` is computed here, and not by NumPy.
    __array_priority__ = 100

    def __init__(
        self, array: DeviceArray, runtime: Runtime, layout: Layout = "NCHW", channels: int = 0
    ) -> None:
        """`channels` is only for an array that is packed as NC4HW4."""
        self._array = array
        self._channels = channels
        self.runtime = runtime
        self.layout = layout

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
        with runtime._device.turn():
            array = runtime._memory.adopt(buffer, offset, stored_shape(shape, layout), dtype)
        return Tensor(array, runtime, layout, shape[1] if is_packed(layout, len(shape)) else 0)

    @property
    def shape(self) -> tuple[int, ...]:
        """[N, ..., C] in the NHWC layout, and [N, C, ...] in the others."""
        stored = self._stored_shape()
        return unpacked_shape(stored, self._channels) if self._is_packed() else stored

    @property
    def ndim(self) -> int:
        return self._stored_rank() - self._is_packed()

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def dtype(self) -> DType:
        return self._array.dtype

    @property
    def buffer(self) -> Buffer:
        """The `wgpu.GPUBuffer`, with the elements at its start. mnnrt never reuses it.

        They lie as in NumPy. A Tensor from `from_buffer` has the caller's buffer and offset.
        """
        with self.runtime._device.turn():
            self._array = self.runtime._memory.separate(self._array)
        return self._array.lease.region.buffer

    def numpy(self) -> Array:
        """Wait for the elements, and copy them to a new array of this Tensor's `shape`."""
        plain = self._unpacked()
        if not can_be_copied(plain._array.lease.region.buffer):
            plain = mnnrt.functional.layouts.converted(plain, plain.layout, plain.dtype)
        with self.runtime._device.turn():
            return self.runtime._memory.download(plain._array)

    def item(self) -> Any:
        """Wait for the one element, and return it as a Python number."""
        if self.size != 1:
            raise InputError(f"a Tensor of the shape {list(self.shape)} is not one number")
        return self.numpy().item()

    def to_layout(self, layout: Layout, dtype: DTypeLike | None = None) -> Tensor:
        """The same images in another layout, and in the same pass of another type."""
        check_option("layout", layout, LAYOUTS)
        dtype = self.dtype if dtype is None else as_dtype(dtype)
        if (layout, dtype) == (self.layout, self.dtype):
            return self
        return mnnrt.functional.layouts.converted(self, layout, dtype)

    def astype(self, dtype: DTypeLike) -> Tensor:
        """Cast on the GPU. It rounds as NumPy's `astype` does."""
        return self.to_layout(self.layout, dtype)

    def reshape(self, *shape: Any) -> Tensor:
        """Takes the extents, or one sequence of them."""
        return mnnrt.reshape(self, shape[0] if len(shape) == 1 else shape)

    def transpose(self, *axes: Any) -> Tensor:
        """Takes the new order of the axes as `reshape` takes extents. By default, reverses them."""
        order = axes[0] if len(axes) == 1 else axes or range(self.ndim)[::-1]
        return mnnrt.permute_dims(self, order)

    @property
    def T(self) -> Tensor:
        return self.transpose()

    @property
    def mT(self) -> Tensor:
        return mnnrt.matrix_transpose(self)

    sum, prod, mean = _reduction("sum"), _reduction("prod"), _reduction("mean")
    max, min, any, all = _reduction("max"), _reduction("min"), _reduction("any"), _reduction("all")
    argmax, argmin, cumsum = _reduction("argmax"), _reduction("argmin"), _reduction("cumsum")

    __add__, __radd__ = _operators("add")
    __sub__, __rsub__ = _operators("subtract")
    __mul__, __rmul__ = _operators("multiply")
    __truediv__, __rtruediv__ = _operators("divide")
    __floordiv__, __rfloordiv__ = _operators("floor_divide")
    __mod__, __rmod__ = _operators("remainder")
    __pow__, __rpow__ = _operators("pow")
    __matmul__, __rmatmul__ = _operators("matmul")
    __and__, __rand__ = _operators("bitwise_and")
    __or__, __ror__ = _operators("bitwise_or")
    __xor__, __rxor__ = _operators("bitwise_xor")
    __lshift__, __rlshift__ = _operators("bitwise_left_shift")
    __rshift__, __rrshift__ = _operators("bitwise_right_shift")
    __lt__, __gt__ = _operators("less")
    __le__, __ge__ = _operators("less_equal")
    __eq__: _Operator = _operator("equal")  # type: ignore[assignment]
    __ne__: _Operator = _operator("not_equal")  # type: ignore[assignment]
    __hash__ = object.__hash__

    def __neg__(self) -> Tensor:
        return mnnrt.negative(self)

    def __pos__(self) -> Tensor:
        return self

    def __abs__(self) -> Tensor:
        return mnnrt.abs(self)

    def __invert__(self) -> Tensor:
        return mnnrt.bitwise_invert(self)

    def __getitem__(self, key: Any) -> Tensor:
        return mnnrt.functional.indexing.index(self, key)

    def __len__(self) -> int:
        if not self.ndim:
            raise TypeError("a Tensor with no dimensions has no length")
        return self.shape[0]

    def __iter__(self) -> Iterator[Tensor]:
        return map(self.__getitem__, range(len(self)))

    def __bool__(self) -> bool:
        return bool(self.item())

    def __int__(self) -> int:
        return int(self.item())

    def __float__(self) -> float:
        return float(self.item())

    def __index__(self) -> int:
        if self.ndim or self.dtype.kind not in "iu":
            raise TypeError("only an integer Tensor with no dimensions can be an index")
        return operator.index(self.item())

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Array:
        if copy is False:
            raise ValueError("a Tensor is on the GPU, so it cannot be an array without a copy")
        return np.asarray(self.numpy(), dtype)

    def __deepcopy__(self, memo: object) -> Tensor:
        return self

    def __format__(self, specification: str) -> str:
        return format(self.item(), specification) if specification else repr(self)

    def __repr__(self) -> str:
        layout = "" if self.layout == "NCHW" else f" {self.layout}"
        return f"<Tensor {self.dtype} {list(self.shape)}{layout} on {self.runtime.device.name}>"

    def _stored_shape(self) -> tuple[int, ...]:
        return self._array.shape

    def _stored_rank(self) -> int:
        return len(self._array.shape)

    def _is_packed(self) -> bool:
        return is_packed(self.layout, self._stored_rank())

    def _labelled(self, layout: Layout, channels: int = 0) -> Tensor:
        """The same memory, said to be in another layout. As NCHW, its shape is the stored one."""
        return Tensor(self._array, self.runtime, layout, channels)

    def _unpacked(self) -> Tensor:
        """This Tensor with its elements in the row-major order of its `shape`."""
        return self.to_layout("NCHW") if self.layout == "NC4HW4" else self


type Operand = Tensor | ArrayLike
