"""Scans. A long row is cut into chunks: total each, scan the totals, then scan within each."""

import itertools
from dataclasses import dataclass, replace
from functools import partial

from mnnrt.core.capabilities import Capabilities
from mnnrt.core.dtypes import computed_as
from mnnrt.core.launch import Launch
from mnnrt.core.sizes import Size, ceil_divide, hint, less
from mnnrt.core.view import Axis, View
from mnnrt.graph.passes.kernel import Kernel, with_views
from mnnrt.graph.primitives import Reduce, Scan
from mnnrt.graph.values import Node, Value
from mnnrt.lowering.reduce import Combiner, lower_reduce
from mnnrt.lowering.shader import Candidate, Shader, Space, bound_loop

_THREADS = 256
# With fewer rows side by side than this, a team does better to stride along one.
_ROWS_WORTH_GOING_ACROSS = 16
# Strided access to no more than this stays in the cache, and saves the dispatches of a split.
_CACHED_ELEMENTS = 1 << 19
# Two more dispatches cost about as much as this many steps.
_STEPS_WORTH_A_SPLIT = 8
# Keeps a thread's loop short for every driver, and its running sum accurate.
_MAX_STEPS = 256
# Spaced lanes take a slot of workgroup memory each. This many bytes for each fits the baseline.
_SPACED_BYTES = 8


@dataclass(frozen=True)
class Chunking:
    """Each of a `team` makes `loads` in a step. A chunk is `steps` long, or with 0 a whole row."""

    team: int
    loads: int
    steps: int = 0


def lower_scan(kernel: Kernel, scan: Scan, capabilities: Capabilities) -> list[Candidate]:
    assert kernel.head is not None
    across = _goes_across(kernel.head.inputs[0].view)
    # A strip is the rows that one team takes, and `loads` is its length.
    strips, loads = hint(scan.rows), hint(scan.columns)
    strips, loads = (-(-strips // 4), loads) if across else (strips, -(-loads // 4))
    fitting = 1 << (loads - 1).bit_length()
    widest = 1 if across else min(fitting, _THREADS)
    best = 1 if capabilities.software else widest
    if strips * best > 8 * capabilities.compute_units * _THREADS:
        best = min(best, max(fitting // 4, 8))  # More loads in flight, and still whole cache lines.

    shapes = [(best, min(fitting // best, 4))]
    shapes += [(t, each) for t in (best, 256, 64, 8, 1) if t <= widest for each in (4, 2, 1)]
    most_spaced = _SPACED_BYTES // computed_as(kernel.head.output.dtype).itemsize
    ranked = []
    for team, each in shapes:
        spaced = _space(kernel, scan, across, team).spacing > 1
        share = Chunking(team, min(each, most_spaced) if spaced else each)
        ranked.append(_chunkings(share, strips, loads, capabilities))
    order = [*ranked[0], *(shares[0] for shares in ranked), *itertools.chain(*ranked)]
    return [
        Candidate(share, partial(_build, kernel, scan, across, share, capabilities))
        for share in dict.fromkeys(order)
    ]


def _goes_across(view: View) -> bool:
    beside = View.of(view.axes[:-1]).innermost
    if beside.stride != 1 or hint(beside.extent) < _ROWS_WORTH_GOING_ACROSS:
        return False
    return hint(view.shape[-1]) <= 4 * _STEPS_WORTH_A_SPLIT or hint(view.size) > _CACHED_ELEMENTS


def _chunkings(
    share: Chunking, strips: int, loads: int, capabilities: Capabilities
) -> list[Chunking]:
    """The ways to cut a strip into chunks, or not to, the likeliest first."""
    steps = -(-loads // (share.team * share.loads))
    full = 2 * capabilities.compute_units * _THREADS
    # Each chunk has a total to store and to scan, so one thread alone needs a longer one.
    lengths = (1, 2, 4, 16) if share.team > 1 else (4, 16, 1, 64)
    if share.team == 1 and strips * steps >= 8 * full:
        lengths = (16, 4, 1, 64)
    chunked = [replace(share, steps=length) for length in lengths if length < steps]
    whole = [share] if steps <= _MAX_STEPS else []
    busy = strips * share.team >= full
    return whole + chunked if busy or steps <= _STEPS_WORTH_A_SPLIT else chunked + whole


def scan_launches(
    scan: Scan, source: Value, capabilities: Capabilities
) -> tuple[Value, list[Launch]]:
    """A scan on the way to another result. It lies in memory as its dense source does."""
    result = Value.empty(source.dtype, (source.size,)).seen_as(source.view)
    kernel = Kernel(Node(scan, (source,), result), [])
    return result, lower_scan(kernel, scan, capabilities)[0].build()


def _space(kernel: Kernel, scan: Scan, across: bool, team: int) -> Space:
    space = Space({"row": scan.rows, "column": scan.columns}, "row" if across else "column")
    return space.for_storing(kernel.output, team)


def _build(
    kernel: Kernel, scan: Scan, across: bool, share: Chunking, capabilities: Capabilities
) -> list[Launch]:
    assert kernel.head is not None
    space = _space(kernel, scan, across, share.team)
    stride = share.team * share.loads * (1 if across else 4)
    shader = Shader(capabilities)
    shader.chain("source", space, kernel.prologue, kernel.head.inputs[0])
    shader.write(kernel, space)

    steps: Size = share.steps or ceil_divide(scan.columns, stride)
    bound_loop(steps * 4 * share.loads)
    chunks: Size = 1
    launches: list[Launch] = []
    if share.steps and less(share.steps * stride, scan.columns):
        chunks = ceil_divide(scan.columns, share.steps * stride)
        carried, launches = _carries(kernel, scan, chunks - 1, share.steps * stride, capabilities)
        coordinates = {"chunk": chunks - 1, "row": scan.rows}
        shader.chain("carried", Space(coordinates, "row" if across else None), [], carried)
    strips = ceil_divide(scan.rows, 4) if across else scan.rows
    groups = ceil_divide(strips * chunks, _THREADS // share.team)
    launch = shader.launch(
        "scan",
        _THREADS,
        groups,
        groups=groups,
        across=across,
        share=share,
        steps=steps,
        strips=strips,
        split=bool(launches),
        exclusive=scan.exclusive,
        combiner=Combiner.of(kernel.head),
        space=space,
    )
    return [*launches, launch]


def _carries(
    kernel: Kernel, scan: Scan, count: Size, length: int, capabilities: Capabilities
) -> tuple[Value, list[Launch]]:
    """The running totals, [chunk, row], at the ends of the first `count` chunks."""
    assert kernel.head is not None

    def in_chunks(view: View) -> View:
        *rows, (_, stride) = view.axes
        return View.of([Axis(count, stride * length), *rows, Axis(length, stride)], view.offset)

    (source,) = kernel.head.inputs
    totals = Value.empty(computed_as(kernel.head.output.dtype), (count, scan.rows))
    reduce = Reduce(scan.combine, scan.start, totals.size, length)
    head = Node(reduce, (source.seen_as(in_chunks(source.view)),), totals)
    totalling = Kernel(head, [], with_views(kernel.prologue, in_chunks))
    running, scanning = scan_launches(
        replace(scan, columns=count, exclusive=False), totals.permute((1, 0)), capabilities
    )
    launches = lower_reduce(totalling, reduce, capabilities)[0].build() + scanning
    return running.permute((1, 0)), launches
