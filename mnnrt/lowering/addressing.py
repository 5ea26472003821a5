"""Works out how a shader turns its own coordinates into an address in a view."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, cast

from mnnrt.core.errors import UnsupportedError
from mnnrt.core.sizes import Size, is_multiple, less, trace_of
from mnnrt.core.view import Axis, View

# Names and extents, outermost first. Together they enumerate a view.
Coordinates = Mapping[str, Size]


@dataclass(frozen=True)
class Term:
    """`(index / divisor % modulus) * stride`, where `index` is a weighted sum of coordinates."""

    index: Mapping[str, Size]
    divisor: Size
    modulus: Size | None
    stride: Size


@dataclass(frozen=True, eq=False)
class Address:
    """`offset` plus the terms. `lanes` says where four neighbours along one coordinate lie:

    - "vector": in one aligned vec4, and then the address counts vec4s;
    - "same": in one element;
    - "apart": anywhere, so that each needs an address of its own.
    """

    terms: tuple[Term, ...]
    offset: Size
    lanes: Literal["vector", "same", "apart"]


def address(view: View, coordinates: Coordinates, along: str | None, vectors: bool) -> Address:
    """Address `view`, four lanes at a time along the coordinate `along` unless that is None."""
    question = (view, tuple(coordinates.items()), along, vectors)
    trace = trace_of(*coordinates.values(), *view.shape, *view.strides, view.offset)
    if trace is None:
        return _static_address(*question)
    # Anywhere else, the answer would keep a closed model's trace alive.
    if question not in trace.results:
        trace.results[question] = _address(*question)
    return cast(Address, trace.results[question])


def _address(
    view: View, extents: tuple[tuple[str, Size], ...], along: str | None, vectors: bool
) -> Address:
    coordinates = dict(extents)
    groups = view.regroup(list(coordinates.values()))
    indices: list[Mapping[str, Size]] = [{name: 1} for name in coordinates]
    if groups is None:
        if not less(view.size, 2**32):
            raise UnsupportedError("a tensor has more than 2^32 elements")
        groups = [view.coalesced().axes]
        indices = [dict(zip(coordinates, View.dense(list(coordinates.values())).strides))]

    lanes: Literal["vector", "same", "apart"] = "apart"
    offset = view.offset
    group = next((g for g, index in zip(groups, indices) if along and index.get(along) == 1), [])
    if along and group and is_multiple(coordinates[along], 4) and is_multiple(group[-1].extent, 4):
        extent, stride = group[-1]
        others = [axis.stride for each in groups for axis in each if axis is not group[-1]]
        if stride == 0:
            lanes = "same"
        elif vectors and stride == 1 and all(is_multiple(size, 4) for size in (*others, offset)):
            lanes, offset = "vector", offset // 4
            group[-1:] = [Axis(extent // 4, 4), Axis(4, 0)]
            groups = [[Axis(axis.extent, axis.stride // 4) for axis in each] for each in groups]

    terms = [
        Term(index, divisor, axis.extent if position else None, axis.stride)
        for index, axes in zip(indices, groups)
        for position, (axis, divisor) in enumerate(
            zip(axes, View.dense([axis.extent for axis in axes]).strides)
        )
        if axis.stride != 0
    ]
    return Address(tuple(terms), offset, lanes)


_static_address = functools.lru_cache(maxsize=1024)(_address)
