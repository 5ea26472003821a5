"""Pooling, with the arguments of `torch.nn.functional`."""

from collections.abc import Callable, Hashable

from mnnrt.core.arguments import as_integers
from mnnrt.core.errors import InputError
from mnnrt.core.layouts import Layout
from mnnrt.core.sizes import product
from mnnrt.functional.calls import as_tensor, call_all
from mnnrt.functional.sliding import Extents, Padding, Sliding
from mnnrt.graph.primitives import Window
from mnnrt.graph.values import Value
from mnnrt.ops import pooling
from mnnrt.ops.arithmetic import divide
from mnnrt.ops.building import reshape
from mnnrt.ops.windows import channels_first, channels_last
from mnnrt.tensor import Operand, Tensor

__all__ = ["avg_pool1d", "avg_pool2d", "avg_pool3d", "max_pool1d", "max_pool2d", "max_pool3d"]


def max_pool2d(
    input: Operand,
    kernel_size: Extents,
    stride: Extents | None = None,
    padding: Padding = 0,
    dilation: Extents = 1,
    ceil_mode: bool = False,
    return_indices: bool = False,
) -> Tensor | tuple[Tensor, Tensor]:
    """The largest element of each window, or NaN if it holds one.

    Args:
        input: [N, C, H, W] or [C, H, W], with the channels last if it is an NHWC Tensor. The
            result has the input's layout.
        kernel_size: One number for all axes or one for each, as are the next three.
        stride: By default, `kernel_size`.
        padding: On both sides; or "valid" for none; or "same" for ceil(size / stride) windows.
        dilation: The distance between a window's elements.
        ceil_mode: Keep a last window that reaches past the padding.
        return_indices: Also return where each first maximum lies in its flattened plane.
    """
    return _max_pool(2, input, kernel_size, stride, padding, dilation, ceil_mode, return_indices)


def max_pool1d(
    input: Operand,
    kernel_size: Extents,
    stride: Extents | None = None,
    padding: Padding = 0,
    dilation: Extents = 1,
    ceil_mode: bool = False,
    return_indices: bool = False,
) -> Tensor | tuple[Tensor, Tensor]:
    """As `max_pool2d`, along one axis."""
    return _max_pool(1, input, kernel_size, stride, padding, dilation, ceil_mode, return_indices)


def max_pool3d(
    input: Operand,
    kernel_size: Extents,
    stride: Extents | None = None,
    padding: Padding = 0,
    dilation: Extents = 1,
    ceil_mode: bool = False,
    return_indices: bool = False,
) -> Tensor | tuple[Tensor, Tensor]:
    """As `max_pool2d`, along three axes."""
    return _max_pool(3, input, kernel_size, stride, padding, dilation, ceil_mode, return_indices)


def avg_pool2d(
    input: Operand,
    kernel_size: Extents,
    stride: Extents | None = None,
    padding: Padding = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    divisor_override: int | None = None,
) -> Tensor:
    """The mean of each window. The first five arguments are those of `max_pool2d`.

    Args:
        count_include_pad: Count the padding as zeros, instead of leaving it out.
        divisor_override: Divide each window's sum by this instead.
    """
    return _avg_pool(
        2, input, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override
    )


def avg_pool1d(
    input: Operand,
    kernel_size: Extents,
    stride: Extents | None = None,
    padding: Padding = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
) -> Tensor:
    """As `avg_pool2d`, along one axis."""
    return _avg_pool(1, input, kernel_size, stride, padding, ceil_mode, count_include_pad, None)


def avg_pool3d(
    input: Operand,
    kernel_size: Extents,
    stride: Extents | None = None,
    padding: Padding = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    divisor_override: int | None = None,
) -> Tensor:
    """As `avg_pool2d`, along three axes."""
    return _avg_pool(
        3, input, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override
    )


def _max_pool(
    rank: int,
    input: Operand,
    taps: Extents,
    stride: Extents | None,
    padding: Padding,
    dilation: Extents,
    ceil_mode: bool,
    return_indices: bool,
) -> Tensor | tuple[Tensor, Tensor]:
    sliding = Sliding.of(rank, taps, stride, padding, dilation, ceil_mode)
    values, *indices = _call("max_pool", _maxima, input, sliding, 2 if return_indices else 1)
    return (values, indices[0]) if indices else values


def _avg_pool(
    rank: int,
    input: Operand,
    taps: Extents,
    stride: Extents | None,
    padding: Padding,
    ceil_mode: bool,
    count_padding: bool,
    divisor: int | None,
) -> Tensor:
    if divisor is not None and not as_integers(divisor, "divisor_override", 1)[0]:
        raise InputError("divisor_override cannot be zero")
    sliding = Sliding.of(rank, taps, stride, padding, 1, ceil_mode)
    options = {"count_padding": bool(count_padding), "divisor": divisor}
    return _call("avg_pool", _means, input, sliding, 1, **options)[0]


def _maxima(x: Value, window: Window) -> list[Value]:
    return [pooling.maxima(x, window), pooling.positions_of_maxima(x, window)]


def _means(x: Value, window: Window, count_padding: bool, divisor: int | None) -> list[Value]:
    if divisor:
        return [divide(pooling.sums(x, window), divisor)]
    return [pooling.averages(x, window, count_padding)]


def _call(
    name: str,
    pool: Callable[..., list[Value]],
    input: Operand,
    sliding: Sliding,
    outputs: int,
    **options: Hashable,
) -> list[Tensor]:
    x = as_tensor(input)
    rank = len(sliding.taps)
    name = f"{name}{rank}d"
    if x.ndim != rank + 2 and (x.ndim != rank + 1 or x.layout == "NC4HW4"):
        raise InputError(f"{name} takes [N, C] and {rank} more axes, not the shape {list(x.shape)}")
    options |= {"pool": pool, "outputs": outputs, "sliding": sliding, "layout": x.layout}
    results = call_all(name, _in_layout, [x._labelled("NCHW")], options)
    return [result._labelled(x.layout, x._channels) for result in results]


def _in_layout(
    x: Value,
    pool: Callable[..., list[Value]],
    outputs: int,
    sliding: Sliding,
    layout: Layout,
    **options: Hashable,
) -> list[Value]:
    """Any leading axes are the batch, which makes NC4HW4 just NHWC with four channels."""
    batch, image = x.shape[: -len(sliding.taps) - 1], x.shape[-len(sliding.taps) - 1 :]
    x = reshape(x, (product(batch), *image))
    x = x if layout == "NCHW" else channels_first(x)
    results = pool(x, sliding.over(x), **options)[:outputs]
    results = results if layout == "NCHW" else list(map(channels_last, results))
    return [reshape(result, (*batch, *result.shape[1:])) for result in results]
