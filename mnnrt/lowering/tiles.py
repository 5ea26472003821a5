"""The tile shapes of the matmul kernels, and a cost model that ranks them without measuring."""

import functools
import itertools
import math
from dataclasses import dataclass
from typing import NamedTuple

from mnnrt.core.capabilities import Capabilities
from mnnrt.lowering.occupancy import Workgroup, has_idle_split

_SPLITS = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64)
# Keeps a thread's loop short for every driver, and its running sums accurate.
_MAX_DEPTH_PER_SPLIT = 16384


@dataclass(frozen=True)
class Tile:
    """A workgroup computes `rows` x `columns` outputs, advancing `depth` along K in each step.

    Each thread holds `thread_rows` x `thread_columns` sums. With several `slices`, that many
    threads share the same outputs and each takes a part of every step. A `staged` tile passes its
    operands through workgroup memory.
    """

    rows: int
    columns: int
    depth: int
    thread_rows: int
    thread_columns: int
    slices: int = 1
    staged: bool = True

    @functools.cached_property
    def threads_down(self) -> int:
        return self.rows // self.thread_rows

    @functools.cached_property
    def threads_across(self) -> int:
        return self.columns // self.thread_columns

    @functools.cached_property
    def threads(self) -> int:
        return self.threads_down * self.threads_across * self.slices

    @functools.cached_property
    def multiplies_per_step(self) -> float:
        return self.depth / self.slices * self.thread_rows * self.thread_columns

    @functools.cached_property
    def reads_per_step(self) -> float:
        """The vec4s that one thread reads to feed its multiplies."""
        return self.depth / self.slices * (self.thread_rows + self.thread_columns) / 4

    @functools.cached_property
    def turned(self) -> bool:
        """Whether the left operand is staged with its rows side by side."""
        return self.staged and self.slices == 1 and self.thread_rows % 4 == 0

    @functools.cached_property
    def left_quads(self) -> int:
        if self.turned:
            return (self.rows + max(32 // self.depth, 1)) * self.depth // 4
        return self.rows * (self.depth // 4 + 1)

    @functools.cached_property
    def shared_quads(self) -> int:
        """The vec4s of workgroup memory, which hold the operands and later the slices' sums."""
        operands = self.left_quads + self.depth * self.columns // 4
        sums = self.slices * self.rows * self.columns // 4
        return max(operands * self.staged, sums * (self.slices > 1), 1)

    @functools.cached_property
    def workgroup(self) -> Workgroup:
        loading = 23.7 * self.reads_per_step
        if self.staged:
            loads = (self.rows + self.columns) * self.depth / 4 / self.threads
            loading = (4.7 if self.turned else 5.9) * self.reads_per_step + 23 * loads
        instructions = self.multiplies_per_step + loading
        registers = 2 * self.thread_rows * self.thread_columns + 40
        latency = 650 + 0.83 * instructions
        return Workgroup(self.threads, registers, 16 * self.shared_quads, instructions, latency)


class Problem(NamedTuple):
    batch: int
    rows: int
    columns: int
    depth: int


class Tiling(NamedTuple):
    """`splits` workgroups share each tile's K, and a second kernel adds their results."""

    tile: Tile
    splits: int


_GPU_TILES = [
    # Large problems: many sums in each thread, so that few loads feed many multiplies. The first
    # two often tie by estimate, and then the wide one is the faster.
    Tile(64, 128, 16, 8, 8),
    Tile(128, 64, 16, 8, 8),
    Tile(96, 64, 16, 12, 4),
    Tile(64, 64, 16, 8, 4),
    Tile(32, 128, 16, 8, 4),
    Tile(128, 32, 16, 8, 4),
    # Middling ones: slices keep the threads of a smaller tile busy. Several heights cut the waste
    # in the last row of tiles.
    Tile(64, 32, 32, 8, 4, slices=2),
    Tile(40, 64, 32, 10, 4, slices=2),
    Tile(32, 64, 32, 8, 4, slices=2),
    Tile(28, 64, 32, 7, 4, slices=2),
    Tile(32, 32, 32, 8, 4, slices=4),
    Tile(16, 64, 32, 8, 4, slices=4),
    # Small ones: deep steps, because each step waits for memory.
    Tile(32, 32, 128, 8, 4, slices=8),
    Tile(32, 32, 64, 8, 4, slices=4),
    Tile(16, 32, 128, 4, 4, slices=16),
    Tile(16, 32, 64, 4, 4, slices=4),
    Tile(16, 32, 32, 4, 4, slices=4),
    # Few columns, or little depth.
    Tile(32, 64, 16, 4, 4),
    Tile(32, 32, 16, 4, 4),
    Tile(64, 16, 16, 4, 4),
    # Few rows.
    Tile(4, 32, 128, 4, 4, slices=32, staged=False),
    Tile(4, 16, 256, 4, 4, slices=64, staged=False),
    Tile(1, 64, 128, 1, 4, slices=16, staged=False),
    Tile(1, 16, 256, 1, 4, slices=64, staged=False),
]
# Of a wider right operand, it would read only a part of each cache line.
_VECTOR_TILE = Tile(8, 4, 512, 2, 4, slices=64, staged=False)
# A CPU pays for each lane of each load, wherever it loads from, and even more for barriers.
_SOFTWARE_TILES = [
    Tile(128, 16, 4, 16, 16, staged=False),
    Tile(56, 16, 4, 7, 16, staged=False),
    Tile(32, 16, 4, 4, 16, staged=False),
    Tile(8, 32, 4, 8, 4, staged=False),
    Tile(1, 128, 4, 1, 16, staged=False),
]
TILES = [*_GPU_TILES, _VECTOR_TILE, *_SOFTWARE_TILES]


@functools.lru_cache(maxsize=1024)
def rank_tilings(problem: Problem, capabilities: Capabilities) -> list[Tiling]:
    """Every tiling that the device can run, the fastest by estimate first."""
    fewest = -(-problem.depth // _MAX_DEPTH_PER_SPLIT)
    part_bytes = 4 * problem.batch * problem.rows * problem.columns
    tilings = [
        Tiling(tile, fewest * splits)
        for tile, splits in itertools.product(TILES, _SPLITS)
        if tile.threads <= capabilities.workgroup_threads
        and 16 * tile.shared_quads <= capabilities.workgroup_bytes
        # The parts leave room for the larger sizes that a program may later serve.
        and (splits == 1 or 8 * splits * part_bytes <= capabilities.binding_bytes)
        and not has_idle_split(-(-problem.depth // tile.depth), splits)
    ]
    # Each estimate holds for its own tiles alone: a CPU's would spill a GPU's registers.
    if capabilities.software:
        suited, cost = set(_SOFTWARE_TILES), _software_cost
    else:
        narrow = problem.columns <= _VECTOR_TILE.columns
        suited, cost = {*_GPU_TILES, *[_VECTOR_TILE] * narrow}, _gpu_cycles
    return sorted(
        tilings, key=lambda t: cost(problem, t, capabilities) if t.tile in suited else math.inf
    )


def _waves_and_steps(problem: Problem, tiling: Tiling, units: int) -> tuple[int, int]:
    """The workgroups on the busiest compute unit, and the steps along K in each."""
    tile, splits = tiling
    tiles = problem.batch * -(-problem.rows // tile.rows) * -(-problem.columns // tile.columns)
    return -(-tiles * splits // units), -(-problem.depth // (tile.depth * splits))


def _gpu_cycles(problem: Problem, tiling: Tiling, capabilities: Capabilities) -> float:
    """The constants were fitted to timings; docs/performance.md has the method."""
    (tile, splits), units = tiling, capabilities.compute_units
    waves, steps = _waves_and_steps(problem, tiling, units)
    epilogue = 0.07 * waves * tile.rows * tile.columns * tile.slices
    streaming = problem.batch * problem.depth * problem.columns / (3.85 * units)
    outputs = problem.batch * problem.rows * problem.columns
    final_sum = 4050 + splits * outputs / (2.6 * units) if splits > 1 else 0
    products = tile.workgroup.cycles(waves, steps, capabilities)
    return math.hypot(products + epilogue, streaming) + final_sum


def _software_cost(problem: Problem, tiling: Tiling, capabilities: Capabilities) -> float:
    tile, splits = tiling
    waves, steps = _waves_and_steps(problem, tiling, capabilities.compute_units)
    step = tile.multiplies_per_step + 30 * tile.reads_per_step
    stores = 10 * tile.thread_rows * tile.thread_columns * splits
    # Large tiles compile slowly, which is all that counts in a tiny problem.
    return waves * (steps * step + stores) + 1000 * tile.multiplies_per_step
