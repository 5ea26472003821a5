"""Matrix products."""

from mnnrt.core.dtypes import INT32
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.sizes import equal, product
from mnnrt.core.storage import Constant
from mnnrt.graph.passes.kernel import is_literal
from mnnrt.graph.primitives import Matmul
from mnnrt.graph.values import Value, writers
from mnnrt.ops.arithmetic import MULTIPLY, add, multiply
from mnnrt.ops.building import (
    broadcast_shapes,
    broadcast_to,
    describe,
    emit,
    full,
    same_type,
)
from mnnrt.ops.casts import cast
from mnnrt.ops.reductions import sum_over
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import squeeze, unsqueeze


@operator("MatMul")
def matmul(a: Value, b: Value) -> Value:
    same_type(a, b)
    if not (a.rank and b.rank and equal(a.shape[-1], b.shape[max(b.rank - 2, 0)])):
        raise ValueError(f"cannot multiply {describe(a.shape)} by {describe(b.shape)}")
    if a.rank == 1:
        return squeeze(matmul(unsqueeze(a, [0]), b), [-2 if b.rank > 1 else -1])
    if b.rank == 1:
        return squeeze(matmul(a, unsqueeze(b, [1])), [-1])

    rows, columns = a.shape[-2], b.shape[-1]
    depth = b.shape[-2] if isinstance(b.shape[-2], int) else a.shape[-1]
    batch = broadcast_shapes(a.shape[:-2], b.shape[:-2])
    if equal(depth, 0):
        return full((*batch, rows, columns), 0, a.dtype)
    if a.dtype.itemsize == 8:  # The kernel's sums are single words.
        return squeeze(
            sum_over(multiply(unsqueeze(a, [-1]), unsqueeze(b, [-3])), [len(batch) + 1]), [-2]
        )
    if a.dtype.kind != "f" and (a.dtype, b.dtype) != (INT32, INT32):
        return cast(matmul(cast(a, to=INT32), cast(b, to=INT32)), to=a.dtype)
    scale = 1.0
    if a.dtype.kind == "f" and not isinstance(b.storage, Constant):
        (a, a_scale), (b, b_scale) = _without_scale(a), _without_scale(b)
        scale = a_scale * b_scale
    a = broadcast_to(a, (*batch, rows, depth))
    if product(b.shape[:-2]) == 1:
        # One right operand serves the whole batch, so the batch is just more rows.
        primitive = Matmul(1, product(batch) * rows, columns, depth)
        b = broadcast_to(b, (*b.shape[:-2], depth, columns))
    else:
        primitive = Matmul(product(batch), rows, columns, depth)
        b = broadcast_to(b, (*batch, depth, columns))
    result = Value.empty(a.dtype, (*batch, rows, columns))
    emit(primitive, (a, b), result)
    return result if scale == 1 else multiply(result, scale)


def _without_scale(operand: Value) -> tuple[Value, float]:
    """Split off a constant factor, such as exporters put on attention's queries and keys.

    Applied to the product instead, it costs no kernel, and leaves the projections alike.
    """
    match writers(operand.storage):
        case [node] if node.primitive is MULTIPLY and node.output.is_whole:
            for source, factor in (node.inputs, node.inputs[::-1]):
                view = operand.view.through(source.view)
                if view is not None and is_literal(factor.storage):
                    scale = float(factor.storage.load()[0])
                    # A factor far from 1 may be there to keep the product in range.
                    if 1 / 64 <= abs(scale) <= 64 and source.dtype == operand.dtype:
                        return source.seen_as(view), scale
    return operand, 1.0


@operator("Gemm")
def gemm(
    a: Value,
    b: Value,
    c: Value | None = None,
    *,
    alpha: float = 1.0,
    beta: float = 1.0,
    trans_a: int = 0,
    trans_b: int = 0,
) -> Value:
    if b.rank != 2:
        raise ValueError(f"{describe(b.shape)} must be a matrix")
    if a.dtype.kind != "f" and (alpha % 1 or (c and beta % 1)):
        raise UnsupportedError("there is no GPU kernel for a fraction of integers")
    result = matmul(transposed(a) if trans_a else a, transposed(b) if trans_b else b)
    result = result if alpha == 1 else multiply(result, alpha)
    if c is None or beta == 0:
        return result
    return add(result, broadcast_to(c if beta == 1 else multiply(c, beta), result.shape))


def transposed(x: Value) -> Value:
    axes = range(x.rank)
    return x.permute((*axes[:-2], *reversed(axes[-2:])))
