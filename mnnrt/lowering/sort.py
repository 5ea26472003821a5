"""Sorts: short rows by merging in workgroup memory, and all others by radix passes.

A pass counts each tile's digits, scans the counts, and moves the elements. Those are dispatches of
their own, so that no workgroup waits for another.
"""

import math
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from mnnrt.core.capabilities import Capabilities
from mnnrt.core.dtypes import FLOAT16, UINT32, DType, computed_as, wgsl_literal
from mnnrt.core.launch import Launch
from mnnrt.core.sizes import ceil_divide, hint, less, padded
from mnnrt.graph.passes.kernel import Kernel
from mnnrt.graph.primitives import ADD, ORDINAL, Scan, Sort
from mnnrt.graph.values import Value
from mnnrt.lowering.reduce import Combiner
from mnnrt.lowering.scan import scan_launches
from mnnrt.lowering.shader import Candidate, Shader, Space

_DIGIT_BITS = 8
_MAX_MERGED_ITEMS = 16
_SINGLE = Space({"index": 1}, None)
_PAIR_SUM = Combiner("vec2u", "{0} + {1}", "vec2u()")


@dataclass(frozen=True)
class Merging:
    """A workgroup sorts `threads * items` elements, in one row or several."""

    threads: int
    items: int


@dataclass(frozen=True)
class RadixTile:
    """A workgroup moves `threads * items` elements. It may rank them by subgroup `ballots`."""

    threads: int
    items: int
    ballots: bool

    @property
    def size(self) -> int:
        return self.threads * self.items

    @property
    def shared_bytes(self) -> int:
        """A digit has a counter and perhaps votes in each squad, a shift, and a pair to scan."""
        counters = self.threads // 32 * (1 if self.ballots else 2) << _DIGIT_BITS
        return 4 * max(self.size + 1, counters) + (14 << _DIGIT_BITS)


# Among tiles of one size, the likeliest first.
RADIX_SHAPES = [(256, 16), (256, 8), (256, 4), (512, 12), (512, 20), (256, 12), (128, 16), (128, 8)]
RADIX_SHAPES += [(64, 8)]


def lower_sort(kernel: Kernel, sort: Sort, capabilities: Capabilities) -> list[Candidate]:
    assert kernel.head is not None
    merging = [
        Candidate(each, partial(_build_merging, kernel, sort, each, capabilities))
        for each in _mergings(kernel, sort, capabilities)
    ]
    return merging + [
        Candidate(tile, partial(_build_radix, kernel, sort, tile, capabilities))
        for tile in _radix_tiles(sort, len(kernel.head.inputs) > 1, capabilities)
        if not merging or tile.size <= 2 * hint(sort.columns)
    ]


def _padded_columns(sort: Sort) -> int:
    return 1 << (hint(sort.columns) - 1).bit_length()


def _mergings(kernel: Kernel, sort: Sort, capabilities: Capabilities) -> list[Merging]:
    length = _padded_columns(sort)
    if less(length, sort.columns):
        return []
    assert kernel.head is not None
    slot_bytes = computed_as(kernel.head.inputs[0].dtype).itemsize + 4
    busy = hint(sort.rows) * length >= 4096 * capabilities.compute_units
    mergings = (
        Merging(threads, max(items, length // threads))
        for threads in ((64, 256) if capabilities.software else (256, 512, 128, 1024))
        for items in ((4, 2, 1) if busy else (1, 4))
    )
    return [
        each
        for each in dict.fromkeys(mergings)
        if each.items <= _MAX_MERGED_ITEMS
        and each.threads <= capabilities.workgroup_threads
        and each.threads * each.items * slot_bytes <= capabilities.workgroup_bytes
    ]


def _radix_tiles(sort: Sort, carries: bool, capabilities: Capabilities) -> list[RadixTile]:
    """A tile's counters cost the same whatever it holds, so it is as large as fills the device."""
    columns = hint(sort.columns)
    share = hint(sort.rows) * columns // capabilities.compute_units
    # With a payload, two tiles of 4096 may or may not fit a compute unit's registers.
    largest = 2048 if sort.bits == 0 else 6144 if carries and share > 4 * 4096 else 4096
    ideal = min(max(share, 1024), largest)
    # On the CPU, larger ones take long to compile and gain nothing.
    ideal = 512 if capabilities.software else ideal

    def cost(tile: RadixTile) -> float:
        idling = padded(columns, tile.size) / columns
        return (1 + abs(math.log2(tile.size / ideal)) / 4) * idling * (1 if tile.ballots else 1.05)

    ways = [True, False] if capabilities.subgroups else [False]
    tiles = [
        tile
        for tile in (RadixTile(*shape, way) for way in ways for shape in RADIX_SHAPES)
        if tile.threads <= capabilities.workgroup_threads
        and tile.shared_bytes <= capabilities.workgroup_bytes
    ]
    return sorted(tiles, key=cost)


def _ordinal(dtype: DType, sort: Sort) -> str:
    """A formula whose lowest bits, as many as the type has, are in the order that is wanted."""
    formula = ORDINAL.formula(dtype)
    if dtype == FLOAT16:
        formula = "float_ordinal(pack2x16float(vec2f({0}, 0)), 0x7c00, 0x8000)"
    elif dtype.kind == "i" and dtype.itemsize < 4:
        formula = f"u32({{0}} + {-np.iinfo(dtype).min})"
    return f"~({formula})" if sort.descending else formula


def _dropped(dtype: DType, sort: Sort) -> str | None:
    return None if sort.dropped is None else wgsl_literal(sort.dropped, dtype)


def _declare(shader: Shader, kernel: Kernel, sort: Sort) -> dict[str, Any]:
    """Declare the elements' way in and out, and return what the templates need to know of it."""
    assert kernel.head is not None
    keys, *payload = kernel.head.inputs
    space = Space({"row": sort.rows, "column": sort.columns}, None)
    wanted = Space({"row": sort.rows, "column": kernel.head.output.shape[-1]}, None)
    shader.write(kernel, wanted)
    if sort.keeps_keys:
        shader.store("store_key", kernel.sides[0], wanted)
    return {
        "key": shader.read("key", keys, space),
        "payload": shader.read("payload", payload[0], space) if payload else None,
        "keeps_keys": sort.keeps_keys,
    }


def _build_merging(
    kernel: Kernel, sort: Sort, merging: Merging, capabilities: Capabilities
) -> list[Launch]:
    assert kernel.head is not None
    shader, length = Shader(capabilities), _padded_columns(sort)
    dtype = kernel.head.inputs[0].dtype
    if sort.dropped is not None:
        shader.store("store_kept", kernel.sides[-1], _SINGLE)
    launch = shader.launch(
        "merge_sort",
        merging.threads,
        ceil_divide(sort.rows, merging.threads * merging.items // length),
        items=merging.items,
        padded=length,
        rows=sort.rows,
        columns=sort.columns,
        ordinal=_ordinal(dtype, sort),
        bits=sort.bits,
        dropped=_dropped(dtype, sort),
        **_declare(shader, kernel, sort),
    )
    return [launch]


def _build_radix(
    kernel: Kernel, sort: Sort, tile: RadixTile, capabilities: Capabilities
) -> list[Launch]:
    assert kernel.head is not None
    elements = kernel.head.inputs
    dtype = elements[0].dtype
    bits = 8 * dtype.itemsize if sort.bits is None else sort.bits
    shifts = range(0, max(bits, 1), _DIGIT_BITS)
    radix = _Radix(
        sort,
        tile,
        1 << min(bits, _DIGIT_BITS),
        _ordinal(dtype, sort),
        None if sort.dropped is None else kernel.sides[-1],
        capabilities,
    )
    launches = []
    for shift in shifts[:-1]:
        moved = tuple(
            Value.empty(computed_as(v.dtype), (sort.rows, sort.columns)) for v in elements
        )
        head = replace(kernel.head, inputs=elements, output=moved[-1], sides=moved[:-1])
        launches += radix.one_pass(Kernel(head, []), shift, last=False)
        elements = moved
    final = Kernel(replace(kernel.head, inputs=elements), kernel.chain)
    return launches + radix.one_pass(final, shifts[-1], last=True)


@dataclass(frozen=True)
class _Radix:
    """What the passes of one sort share. If it drops keys, the first pass writes `kept`."""

    sort: Sort
    tile: RadixTile
    radix: int
    ordinal: str
    kept: Value | None
    capabilities: Capabilities

    def one_pass(self, kernel: Kernel, shift: int, last: bool) -> list[Launch]:
        assert kernel.head is not None
        sort, keys = self.sort, kernel.head.inputs[0]
        tiles = ceil_divide(sort.columns, self.tile.size)
        counts = Value.empty(UINT32, (sort.rows, self.radix, tiles))
        grid = Space({"row": sort.rows, "bucket": self.radix, "tile": tiles}, None)
        dropping = self.kept is not None and shift == 0
        # With a second element it is bound, where one alone would be spelled out in the shader.
        shifts = Value.of([shift, 0], UINT32)

        def launch(shader: Shader, template: str, **values: Any) -> Launch:
            shader.read("shift", shifts, Space({"index": 2}, None))
            if self.kept and not dropping:
                shader.read("kept", self.kept, _SINGLE)
            return shader.launch(
                template,
                self.tile.threads,
                sort.rows * tiles,
                items=self.tile.items,
                radix=self.radix,
                rows=sort.rows,
                columns=sort.columns,
                tiles=tiles,
                ordinal=self.ordinal,
                dropped=_dropped(keys.dtype, sort) if dropping else None,
                shortened=self.kept is not None and not dropping,
                **values,
            )

        counter = Shader(self.capabilities)
        key = counter.read("key", keys, Space.of(row=sort.rows, column=sort.columns))
        counter.store("store", counts, grid)
        counted, scanning = scan_launches(
            Scan(ADD, 0, sort.rows * self.radix, tiles), counts, self.capabilities
        )
        mover = Shader(self.capabilities)
        mover.read("counted", counted, grid)
        if self.kept and dropping:
            mover.store("store_kept", self.kept, _SINGLE)
        moving = sort if last else replace(sort, keeps_keys=bool(kernel.sides))
        return [
            launch(counter, "radix_count", key=key),
            *scanning,
            launch(
                mover,
                "radix_move",
                subgroups=self.tile.ballots,
                clears=last and sort.clears,
                pair_sum=_PAIR_SUM,
                **_declare(mover, kernel, moving),
            ),
        ]
