"""Conversion between the layouts of `core.layouts`. Values here have their stored shapes."""

import numpy as np

from mnnrt.core.dtypes import DType
from mnnrt.core.layouts import Layout, converted_shape, stored_shape, unpacked_shape
from mnnrt.core.view import Axis, View
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import where
from mnnrt.ops.building import broadcast_to, copy_into, full
from mnnrt.ops.casts import cast
from mnnrt.ops.windows import channels_first, channels_last


def convert(x: Value, *, source: Layout, target: Layout, channels: int, dtype: DType) -> Value:
    """`channels` only counts if one side is NC4HW4."""
    if not x.dtype.kind == dtype.kind == "f":  # Between floats, the stores convert.
        x = cast(x, to=dtype)
    if source == target:
        result = Value.empty(dtype, x.shape)
        copy_into(result, x)
        return result
    shape = unpacked_shape(x.shape, channels) if source == "NC4HW4" else x.shape
    result = Value.empty(dtype, stored_shape(converted_shape(shape, source, target), target))
    x = channels_first(x) if source == "NHWC" else x
    written = channels_first(result) if target == "NHWC" else result
    if target == "NC4HW4":
        _pack(written, x, channels)
    elif source == "NC4HW4":
        _unpack(written, x, channels)
    else:
        copy_into(written, x)
    return result


def _pack(packed: Value, plain: Value, channels: int) -> None:
    whole, rest = divmod(channels, 4)
    copy_into(_part(packed, 0, whole, 4), _blocks(plain, 0, whole, 4))
    if rest:
        # Each lane selects its channel, so that the last block is also written in whole quads.
        last = _part(packed, whole, 1, 4)
        lanes = full(last.shape, 0, plain.dtype)
        for lane in range(rest):
            channel = broadcast_to(_blocks(plain, 4 * whole + lane, 1, 1), last.shape)
            lanes = where(Value.of(np.arange(4) == lane), channel, lanes)
        copy_into(last, lanes)


def _unpack(plain: Value, packed: Value, channels: int) -> None:
    whole, rest = divmod(channels, 4)
    copy_into(_blocks(plain, 0, whole, 4), _part(packed, 0, whole, 4))
    copy_into(_blocks(plain, 4 * whole, 1, rest), _part(packed, whole, 1, rest))


def _part(packed: Value, first: int, count: int, lanes: int) -> Value:
    return packed.seen_as(packed.view.slice(0, first, count).slice(packed.rank - 1, 0, lanes))


def _blocks(plain: Value, first_channel: int, count: int, lanes: int) -> Value:
    """Channels of [N, C, ...], seen as [count, N, ..., lanes]."""
    view = channels_last(plain).view.slice(plain.rank - 1, first_channel, lanes)
    return plain.seen_as(View.of([Axis(count, 4 * view.strides[-1]), *view.axes], view.offset))
