"""The tile shapes of the matmul kernels, and a cost model that ranks them without measuring."""

import functools
import itertools
from dataclasses import dataclass
from typing import NamedTuple

from mnnrt.core.capabilities import Capabilities

_SPLITS = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32)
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
    staged: int = 1

    @property
    def threads_down(self) -> int:
        return self.rows // self.thread_rows

    @property
    def threads_across(self) -> int:
        return self.columns // self.thread_columns

    @property
    def threads(self) -> int:
        return self.threads_down * self.threads_across * self.slices

    @property
    def shared_quads(self) -> int:
        """The vec4s of workgroup memory, which hold the operands and later the slices' sums."""
        operands = self.rows * (self.depth // 4 + 1) + self.depth * self.columns // 4
        sums = self.slices * self.rows * self.columns // 4
        return max(operands * self.staged, sums * (self.slices > 1), 1)


class Problem(NamedTuple):
    batch: int
    rows: int
    columns: int
    depth: int


class Tiling(NamedTuple):
    """`splits` workgroups share each tile's K, and a second kernel adds their results."""

    tile: Tile
    splits: int


TILES = [
    Tile(128, 128, 16, 8, 8),
    Tile(128, 64, 16, 8, 8),
    Tile(64, 64, 16, 4, 4),
    Tile(64, 64, 32, 8, 4, 2),
    Tile(32, 32, 64, 4, 4, 4),
    Tile(32, 32, 16, 4, 4),
    Tile(1, 32, 256, 1, 4, 32, 0),
    Tile(4, 32, 128, 4, 4, 16, 0),
]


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
        and (splits == 1 or 8 * splits * part_bytes <= capabilities.binding_bytes)
        and not _has_idle_split(-(-problem.depth // tile.depth), splits)
    ]
    return sorted(tilings, key=lambda tiling: _cycles(problem, tiling, capabilities))


def _has_idle_split(steps: int, splits: int) -> bool:
    return -(-steps // splits) * (splits - 1) >= steps


def _cycles(problem: Problem, tiling: Tiling, capabilities: Capabilities) -> float:
    tile, splits = tiling
    tiles = problem.batch * -(-problem.rows // tile.rows) * -(-problem.columns // tile.columns)
    waves = -(-tiles * splits // capabilities.compute_units)
    steps = -(-problem.depth // (tile.depth * splits))
    step = tile.rows * tile.columns * tile.depth / 128
    step *= 1 + 3 / tile.thread_rows + 3 / tile.thread_columns
    return steps * (waves * step + 400) + (6000 if splits > 1 else 0)
