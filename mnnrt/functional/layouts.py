"""Making Tensors, and changing their layout and type."""

from numpy.typing import DTypeLike

from mnnrt.core.arguments import check_option
from mnnrt.core.dtypes import DType
from mnnrt.core.layouts import LAYOUTS, Layout, converted_shape, is_packed
from mnnrt.functional.calls import as_tensor, call
from mnnrt.ops.layouts import convert
from mnnrt.runtime import Runtime
from mnnrt.tensor import Operand, Tensor

__all__ = ["astype", "tensor"]


def tensor(
    array: Operand,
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
    plain = as_tensor(array.numpy() if isinstance(array, Tensor) else array, runtime)
    return (plain._labelled("NHWC") if layout == "NHWC" else plain).to_layout(layout, dtype)


def astype(x: Operand, dtype: DTypeLike, /) -> Tensor:
    """Cast on the GPU. It rounds as NumPy's `astype` does."""
    return as_tensor(x).astype(dtype)


def is_nhwc(x: Operand) -> bool:
    return isinstance(x, Tensor) and x.layout == "NHWC"


def converted(x: Tensor, layout: Layout, dtype: DType) -> Tensor:
    """A copy, even if nothing changes."""
    target = layout if x.ndim >= 2 else x.layout
    packs = is_packed(x.layout, x.ndim) or is_packed(target, x.ndim)
    channels = converted_shape(x.shape, x.layout, "NCHW")[1] if packs else 0
    stored = x._labelled("NCHW")
    result = call(
        "to_layout", convert, stored, source=x.layout, target=target, channels=channels, dtype=dtype
    )
    return result._labelled(layout, channels if layout == "NC4HW4" else 0)
