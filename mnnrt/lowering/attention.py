"""Fused attention."""

import math
from dataclasses import dataclass
from functools import partial

from mnnrt.core.capabilities import Capabilities
from mnnrt.core.launch import Launch
from mnnrt.core.sizes import ceil_divide, hint
from mnnrt.graph.passes.attention import Attention
from mnnrt.graph.passes.kernel import Kernel
from mnnrt.lowering.shader import Candidate, Shader, Space


@dataclass(frozen=True)
class AttentionTile:
    """A workgroup has `rows` queries. A `team` shares `thread_rows` of them, four keys a thread."""

    rows: int
    thread_rows: int
    team: int

    @property
    def threads(self) -> int:
        return self.rows // self.thread_rows * self.team

    def shared_bytes(self, attention: Attention) -> int:
        query_quads, value_quads = -(-attention.depth // 4), -(-attention.width // 4)
        keys = 4 * self.team * (max(query_quads, value_quads) + 1)
        return 16 * (keys + self.rows * (query_quads + self.team + 2)) + 4 * self.rows * self.team


_TILES = [
    AttentionTile(32, 4, 16),
    AttentionTile(32, 2, 16),
    AttentionTile(32, 2, 8),
    AttentionTile(32, 2, 4),
    AttentionTile(16, 2, 16),
    AttentionTile(16, 2, 8),
    AttentionTile(8, 1, 8),
    AttentionTile(4, 1, 16),
    AttentionTile(4, 1, 4),
]


def lower_attention(
    kernel: Kernel, attention: Attention, capabilities: Capabilities
) -> list[Candidate]:
    def cost(tile: AttentionTile) -> float:
        """Cycles, in the manner of the matmuls' model and fitted in the same way."""
        workgroups = hint(attention.batch) * -(-hint(attention.queries) // tile.rows)
        waves = -(-workgroups // capabilities.compute_units)
        quads = -(-attention.depth // 4) + tile.team * -(-attention.width // (4 * tile.team))
        loads = tile.team * (attention.depth + attention.width) / tile.threads
        instructions = quads * (16 * tile.thread_rows + 7.7 * (tile.thread_rows + 4)) + 60 * loads
        issue = waves * max(tile.threads, capabilities.simd_width) * instructions / 128
        key_tiles = -(-hint(attention.keys) // (4 * tile.team))
        return key_tiles * math.hypot(issue, 140 + 0.8 * instructions)

    tiles = [
        tile
        for tile in _TILES
        if tile.threads <= capabilities.workgroup_threads
        and tile.shared_bytes(attention) <= capabilities.workgroup_bytes
    ]
    return [
        Candidate(tile, partial(_build, kernel, attention, tile, capabilities))
        for tile in sorted(tiles, key=cost)
    ]


def _build(
    kernel: Kernel, attention: Attention, tile: AttentionTile, capabilities: Capabilities
) -> list[Launch]:
    assert kernel.head is not None and attention.scores.head is not None
    queries, keys, values = kernel.head.inputs
    batch, rows, count = attention.batch, attention.queries, attention.keys
    shader = Shader(capabilities)
    shader.read("queries", queries, Space.of(batch=batch, row=rows, d=attention.depth))
    shader.read("keys", keys, Space({"batch": batch, "d": attention.depth, "key": count}, "d"))
    shader.read("values", values, Space.of(batch=batch, key=count, d=attention.width))
    scores = attention.scores
    space = Space.of(batch=batch, row=rows, key=count)
    shader.chain(
        "score", space, scores.chain, scores.output, [attention.scores.head.output.storage]
    )
    shader.write(kernel, Space.of(batch=batch, row=rows, column=attention.width))
    row_tiles = ceil_divide(rows, tile.rows)
    return [
        shader.launch(
            "attention",
            tile.threads,
            batch * row_tiles,
            attention=attention,
            tile=tile,
            row_tiles=row_tiles,
        )
    ]
