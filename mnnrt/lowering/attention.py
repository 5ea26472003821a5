"""Fused attention."""

from functools import partial
from typing import Any

from mnnrt.core.capabilities import Capabilities
from mnnrt.core.dtypes import FLOAT32
from mnnrt.core.launch import Launch
from mnnrt.core.sizes import ceil_divide, hint, padded
from mnnrt.graph.passes.attention import Attention
from mnnrt.graph.passes.kernel import Kernel
from mnnrt.graph.values import Value
from mnnrt.lowering.attention_tiles import AttentionProblem, AttentionTiling, rank_tilings
from mnnrt.lowering.shader import WORKGROUPS, Candidate, Shader, Space


def lower_attention(
    kernel: Kernel, attention: Attention, capabilities: Capabilities
) -> list[Candidate]:
    sizes = attention.batch, attention.queries, attention.keys, attention.depth, attention.width
    return [
        Candidate(tiling, partial(_build, kernel, attention, tiling, capabilities))
        for tiling in rank_tilings(AttentionProblem(*map(hint, sizes)), capabilities)
    ]


def _build(
    kernel: Kernel, attention: Attention, tiling: AttentionTiling, capabilities: Capabilities
) -> list[Launch]:
    assert kernel.head is not None and attention.scores.head is not None
    (queries, keys, values, *_), (tile, splits) = kernel.head.inputs, tiling
    batch, rows, count, width = attention.batch, attention.queries, attention.keys, attention.width
    shader = Shader(capabilities)
    shader.read("queries", queries, Space.of(batch=batch, row=rows, d=attention.depth))
    shader.read("keys", keys, Space({"batch": batch, "d": attention.depth, "key": count}, "d"))
    shader.read("values", values, Space.of(batch=batch, key=count, d=width))
    scores = attention.scores
    space = Space.of(batch=batch, row=rows, key=count)
    shader.chain(
        "score", space, scores.chain, scores.output, [attention.scores.head.output.storage]
    )
    output = Space.of(batch=batch, row=rows, column=width)
    row_tiles = ceil_divide(rows, tile.rows)
    shared: dict[str, Any] = {
        "query_count": rows,
        "width": width,
        "nan_to_zero": attention.nan_to_zero,
    }
    attend = partial(
        shader.launch,
        "attention",
        tile.threads,
        batch * row_tiles,
        splits,
        key_count=count,
        depth=attention.depth,
        tile=tile,
        split=splits > 1,
        row_tiles=row_tiles,
        **shared,
    )
    if splits == 1:
        shader.write(kernel, output)
        return [attend()]

    space = Space.of(layer=splits, batch=batch, row=rows, column=padded(width, 4) + 4)
    parts = Value.empty(FLOAT32, space.coordinates.values())
    shader.store("store", parts, space)
    joiner, threads = Shader(capabilities), WORKGROUPS[0]
    joiner.read("parts", parts, space)
    joiner.write(kernel, output)
    workgroups = ceil_divide(batch * rows * ceil_divide(width, 4), threads)
    return [
        attend(),
        joiner.launch("attention_parts", threads, workgroups, batch=batch, splits=splits, **shared),
    ]
