"""Recognises attention, so that its score matrix never reaches memory."""

from __future__ import annotations

from dataclasses import dataclass

from mnnrt.core.capabilities import MAX_LOOP_ITERATIONS
from mnnrt.core.sizes import Size, less
from mnnrt.core.view import Axis, View
from mnnrt.graph.passes.kernel import Kernel, Schedule, is_literal
from mnnrt.graph.passes.rows import reductions
from mnnrt.graph.primitives import Elementwise, Matmul, Primitive, Reduce
from mnnrt.graph.values import Node, Value

# Wider heads do not fit a tile of queries and one of keys in the baseline's workgroup memory.
_MAX_HEAD_WIDTH = 160
_SOFTMAX = [("max", None), ("subtract", None, 0), ("exp", 1), ("add", 2), ("divide", 2, 3)]
# What torch's exporters append so that a fully masked row gives zeros.
_NAN_TO_ZERO = [("is_nan", 4), ("where", 5, None, 4)]


@dataclass(frozen=True, eq=False)
class Attention(Primitive):
    """softmax(scores(q @ k)) @ v, for inputs (q, k, v) enumerated as the two matmuls do.

    `scores` is the first matmul's kernel. Its chain holds the scale, the mask and the like, whose
    operands are further inputs.
    """

    scores: Kernel
    batch: Size
    queries: Size
    keys: Size
    depth: int
    width: int
    nan_to_zero: bool


def fuse_attention(schedule: Schedule) -> list[Kernel]:
    """Replace matmul -> softmax along rows -> matmul by one kernel."""
    absorbed: set[Kernel] = set()
    for scores in schedule.kernels:
        softmax = schedule.sole_reader(scores)
        mix = softmax and schedule.sole_reader(softmax)
        if softmax and mix and (head := _attention(schedule, scores, softmax, mix)):
            mix.head = head
            absorbed |= {scores, softmax}
    return [kernel for kernel in schedule.kernels if kernel not in absorbed]


def _attention(schedule: Schedule, scores: Kernel, softmax: Kernel, mix: Kernel) -> Node | None:
    if scores.head is None or mix.head is None:
        return None
    first, second = scores.head.primitive, mix.head.primitive
    if not (isinstance(first, Matmul) and isinstance(second, Matmul)):
        return None
    steps = _steps(softmax)
    if steps not in (_SOFTMAX, _SOFTMAX + _NAN_TO_ZERO):
        return None
    if steps != _SOFTMAX and not _replaces_by_zero(softmax.chain[-1]):
        return None
    reads = [schedule.reads[kernel.output.storage] for kernel in (scores, softmax)]
    if [[node for node, value in each if value.is_whole] for each in reads] != [
        softmax.chain[:2],
        [mix.head],
    ]:
        return None
    depth, width = first.depth, second.columns
    fits = (
        len(reads[1]) == 1
        and scores.head.output.dtype.kind == "f"
        and mix.head.inputs[0].storage is softmax.output.storage
        and (first.batch, first.rows, first.columns) == (second.batch, second.rows, second.depth)
        and reductions(softmax)[0].columns == first.columns
        and schedule.fits_one_shader(scores.nodes + softmax.nodes + mix.nodes)
    )
    if not (fits and isinstance(depth, int) and isinstance(width, int)):
        return None
    if max(depth, width) > _MAX_HEAD_WIDTH or less(2 * MAX_LOOP_ITERATIONS, first.columns):
        return None
    queries, keys = scores.head.inputs
    heads, *shared = _shared_by_heads(first.batch, keys, mix.head.inputs[1])
    batch, rows = first.batch // heads, heads * first.rows
    attention = Attention(scores, batch, rows, first.columns, depth, width, steps != _SOFTMAX)
    nodes = (*scores.nodes, *softmax.nodes, mix.head)
    labels = sum((node.labels for node in nodes), ())
    return Node(attention, (queries, *shared, *scores.operands[2:]), mix.head.output, labels)


def _shared_by_heads(batch: Size, keys: Value, values: Value) -> tuple[int, Value, Value]:
    """How many successive heads have the same keys and values, and those without the repeats.

    Such heads are just more queries, so that one workgroup loads a key for all of them.
    """
    match [x.view.regroup([batch, x.size // batch]) for x in (keys, values)]:
        case [[[*a, Axis(int(heads), 0) as last], key], [[*b, other], value]] if last == other:
            views = View.of(a + key, keys.view.offset), View.of(b + value, values.view.offset)
            return heads, keys.seen_as(views[0]), values.seen_as(views[1])
    return 1, keys, values


def _steps(kernel: Kernel) -> list[tuple[object, ...]]:
    steps: list[tuple[object, ...]] = []
    for primitive, *inputs in kernel.signature():
        function = primitive.combine if isinstance(primitive, Reduce) else primitive
        steps.append((function.name if isinstance(function, Elementwise) else None, *inputs))
    return steps if len(reductions(kernel)) == 2 else []


def _replaces_by_zero(where: Node) -> bool:
    replacement = where.inputs[1].storage
    return is_literal(replacement) and not replacement.load().any()
