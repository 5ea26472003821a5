"""Reductions: alone, or fused with the elementwise work along their rows."""

from dataclasses import dataclass, replace
from functools import partial

from mnnrt.core.capabilities import Capabilities
from mnnrt.core.dtypes import computed_as, wgsl_literal, wgsl_type
from mnnrt.core.launch import Launch
from mnnrt.core.sizes import ceil_divide, hint
from mnnrt.graph.passes.kernel import Kernel
from mnnrt.graph.primitives import Reduce, Scan
from mnnrt.graph.values import Node, Value
from mnnrt.lowering.shader import Candidate, Shader, Space, bound_loop

_THREADS = 256
_TEAMS = (1, 2, 4, 8, 16, 32, 64, 128, 256)
# Below this many loads for each thread, a second dispatch costs more than it saves.
_LOADS_WORTH_A_SPLIT = 16
_LOADS_WORTH_UNROLLING = 12
# Keeps a thread's loop short for every driver, and its running sum accurate.
_MAX_LOADS = 1024


@dataclass(frozen=True)
class Sharing:
    """A `team` of threads in each of `splits` workgroups shares one row."""

    team: int
    splits: int = 1


@dataclass(frozen=True)
class Combiner:
    """What a template needs to know of a reduction or a scan."""

    element: str
    formula: str
    start: str

    @staticmethod
    def of(node: Node) -> "Combiner":
        reduce, dtype = node.primitive, node.output.dtype
        assert isinstance(reduce, Reduce | Scan)
        start = wgsl_literal(reduce.start, dtype)
        return Combiner(wgsl_type(dtype), reduce.combine.formula(dtype), start)


def lower_reduce(kernel: Kernel, reduce: Reduce, capabilities: Capabilities) -> list[Candidate]:
    assert kernel.head is not None
    # If the reduced axis is not the contiguous one, each thread takes four neighbouring rows.
    across = kernel.head.inputs[0].view.innermost.stride != 1 and reduce.rows != 1
    rows, loads = hint(reduce.rows), hint(reduce.columns)
    rows, loads = (-(-rows // 4), loads) if across else (rows, -(-loads // 4))
    team = _best_team(rows, loads, capabilities, coalescing=not across)
    if across:
        team = min(team, _THREADS // min(8, 1 << (rows.bit_length() - 1)))
        if kernel.head.output.dtype.itemsize == 8 and loads > _MAX_LOADS and rows >= _THREADS // 4:
            team = min(team, 4)  # Each member repeats the team's sum, which is slow for pairs.

    def splits(team: int) -> int:
        idle = 4 * capabilities.compute_units * _THREADS // (rows * team)
        wanted = min(idle, loads // (team * _LOADS_WORTH_A_SPLIT))
        return max(wanted, -(-loads // (team * _MAX_LOADS)))

    sharings = [Sharing(each, splits(each)) for each in (team, *_TEAMS)]
    if rows < capabilities.compute_units * _THREADS:  # More rows fill the device on their own.
        sharings += [Sharing(each.team, 3 * each.splits) for each in sharings]
    return [
        Candidate(sharing, partial(_build_reduce, kernel, reduce, across, sharing, capabilities))
        for sharing in dict.fromkeys(sharings)
    ]


def finish_parts(
    kernel: Kernel, parts: Value, reduce: Reduce, capabilities: Capabilities
) -> list[Launch]:
    """Combine `parts`, laid out [part, output], and pass the result through the kernel's chain."""
    assert kernel.head is not None
    reduce = replace(reduce, rows=kernel.output.size, columns=parts.shape[0])
    head = Node(reduce, (parts.permute((1, 0)),), kernel.head.output)
    return lower_reduce(Kernel(head, kernel.chain), reduce, capabilities)[0].build()


def parts_kernel(kernel: Kernel, count: int) -> Kernel:
    """The kernel's head alone, writing `count` partial results for `finish_parts`."""
    assert kernel.head is not None
    parts = Value.empty(computed_as(kernel.head.output.dtype), (count, kernel.output.size))
    return Kernel(replace(kernel.head, output=parts), [])


def _build_reduce(
    kernel: Kernel, reduce: Reduce, across: bool, sharing: Sharing, capabilities: Capabilities
) -> list[Launch]:
    assert kernel.head is not None
    first = kernel if sharing.splits == 1 else parts_kernel(kernel, sharing.splits)
    rows_at_once = _THREADS // sharing.team * (4 if across else 1)
    stride = sharing.team * sharing.splits * (1 if across else 4)
    # A driver unrolls only the simplest loops, and with one load at a time memory would sit idle.
    loads = 4 if hint(reduce.columns) >= _LOADS_WORTH_UNROLLING * stride else 1
    steps = ceil_divide(reduce.columns, stride * loads)
    bound_loop(steps)
    shader = Shader(capabilities)
    space = Space({"row": reduce.rows, "column": reduce.columns}, "row" if across else "column")
    shader.chain("source", space, kernel.prologue, kernel.head.inputs[0])
    shader.write(
        first, Space({"layer": sharing.splits, "row": reduce.rows}, "row" if across else None)
    )
    launch = shader.launch(
        "reduce",
        _THREADS,
        ceil_divide(reduce.rows, rows_at_once),
        sharing.splits,
        across=across,
        loads=loads,
        team=sharing.team,
        steps=steps,
        columns=reduce.columns,
        combiner=Combiner.of(kernel.head),
        lanes=space.lanes_of(wgsl_type(kernel.head.output.dtype)),
    )
    if first is kernel:
        return [launch]
    return [launch, *finish_parts(kernel, first.output, reduce, capabilities)]


def lower_rows(kernel: Kernel, capabilities: Capabilities) -> list[Candidate]:
    stages = [node for node in kernel.chain if isinstance(node.primitive, Reduce)]
    reduce = stages[0].primitive
    assert isinstance(reduce, Reduce)

    def build(team: int) -> list[Launch]:
        space = Space.of(row=reduce.rows, column=reduce.columns).for_storing(kernel.output, team)
        steps = ceil_divide(reduce.columns, 4 * team)
        bound_loop(steps * (len(stages) + 1))
        shader = Shader(capabilities)
        totals = [node.output.storage for node in stages]
        for index, node in enumerate(stages):
            shader.chain(f"stage{index}", space, kernel.chain, node.inputs[0], totals[:index])
        shader.write(kernel, space, totals)
        threads = max(team, 64)
        launch = shader.launch(
            "rows",
            threads,
            ceil_divide(reduce.rows, threads // team),
            team=team,
            steps=steps,
            columns=reduce.columns,
            space=space,
            combiners=[Combiner.of(node) for node in stages],
        )
        return [launch]

    best = _best_team(hint(reduce.rows), -(-hint(reduce.columns) // 4), capabilities, True)
    teams = [team for team in (best, *_TEAMS) if hint(reduce.columns) <= 4 * team * _MAX_LOADS]
    return [Candidate(team, partial(build, team)) for team in dict.fromkeys(teams)]


def _best_team(rows: int, loads: int, capabilities: Capabilities, coalescing: bool) -> int:
    """The smallest team that fills the device and leaves each thread a few loads."""
    full = 2 * capabilities.compute_units * _THREADS
    if capabilities.software:
        return 1
    for team in _TEAMS:
        each, enough = loads / team, rows * team >= full
        if not coalescing and (each <= 8 or enough):
            return team
        if each <= 1 or (each <= 6 and enough and team >= 8):  # Eight read whole cache lines.
            return team
    return _TEAMS[-1]
