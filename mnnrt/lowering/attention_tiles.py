"""The tile shapes of the attention kernel, and a cost model that ranks them without measuring."""

import functools
import itertools
from dataclasses import dataclass
from typing import NamedTuple

from mnnrt.core.capabilities import Capabilities
from mnnrt.lowering.occupancy import Workgroup, has_idle_split

_SPLITS = (1, 2, 3, 4, 6, 8, 16, 32)


@dataclass(frozen=True)
class AttentionTile:
    """A workgroup has `rows` queries. A `team` shares `thread_rows` of them, four keys a thread.

    Each of the two products passes through workgroup memory in so many `rounds`.
    """

    rows: int
    thread_rows: int
    team: int
    rounds: int = 1

    @property
    def threads(self) -> int:
        return self.rows // self.thread_rows * self.team

    @property
    def keys(self) -> int:
        return 4 * self.team

    @property
    def exchanged_quads(self) -> int:
        return -(-self.thread_rows // 4) * self.rows // self.thread_rows * (self.team + 1)

    def staged_quads(self, depth: int, width: int) -> int:
        """The vec4s that hold a round's queries and keys, and later its weights and values."""
        factors = (self.rows + self.keys) * (-(-depth // (4 * self.rounds)) | 1)
        mixed = (self.rows * (self.team + 1) + self.keys * -(-width // 4)) // self.rounds
        return max(factors, mixed)


class AttentionProblem(NamedTuple):
    batch: int
    queries: int
    keys: int
    depth: int
    width: int


class AttentionTiling(NamedTuple):
    """`splits` workgroups share each tile's keys, and a second kernel joins their results."""

    tile: AttentionTile
    splits: int


TILES = [
    AttentionTile(64, 4, 8, rounds=2),
    AttentionTile(64, 4, 8, rounds=4),
    AttentionTile(64, 4, 16, rounds=2),
    AttentionTile(32, 4, 16, rounds=2),
    AttentionTile(32, 2, 8),
    AttentionTile(16, 2, 16),
    AttentionTile(16, 2, 8),
    AttentionTile(8, 1, 16),
    AttentionTile(8, 1, 8),
    AttentionTile(4, 1, 16),
    AttentionTile(4, 1, 4),
]


@functools.lru_cache(maxsize=256)
def rank_tilings(problem: AttentionProblem, capabilities: Capabilities) -> list[AttentionTiling]:
    """Every tiling that the device can run, the fastest by estimate first."""
    part_bytes = 4 * problem.batch * problem.queries * (problem.width + 8)
    tilings = [
        AttentionTiling(tile, splits)
        for tile, splits in itertools.product(TILES, _SPLITS)
        if tile.threads <= capabilities.workgroup_threads
        and _shared_bytes(problem, tile) <= capabilities.workgroup_bytes
        and not has_idle_split(-(-problem.keys // tile.keys), splits)
        and (splits == 1 or 8 * splits * part_bytes <= capabilities.binding_bytes)
    ]
    return sorted(tilings, key=lambda tiling: _cycles(problem, tiling, capabilities))


def _shared_bytes(problem: AttentionProblem, tile: AttentionTile) -> int:
    return 16 * (tile.staged_quads(problem.depth, problem.width) + tile.exchanged_quads)


def _cycles(
    problem: AttentionProblem, tiling: AttentionTiling, capabilities: Capabilities
) -> float:
    """The constants were fitted as the matmul's were."""
    (tile, splits), (batch, queries, keys, depth, width) = tiling, problem
    quads = -(-depth // 4) + tile.team * -(-width // (4 * tile.team))
    loads = (tile.team * (depth + width) + tile.rows * depth / 4) / tile.threads
    instructions = quads * (21 * tile.thread_rows + 20) + 17 * loads + 93 * tile.thread_rows
    latency = 960 * tile.rounds + 1.09 * instructions
    workgroup = Workgroup(tile.threads, 128, _shared_bytes(problem, tile), instructions, latency)
    units = capabilities.compute_units
    waves = -(-batch * -(-queries // tile.rows) * splits // units)
    joining = 5850 + splits * batch * queries * width / (2.6 * units) if splits > 1 else 0
    fetching = 5 * instructions  # Other kernels have pushed its code out of the cache.
    steps = -(-keys // (tile.keys * splits))
    return fetching + workgroup.cycles(waves, steps, capabilities) + joining
