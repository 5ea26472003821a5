"""Every public function, as it is spelled in mnnrt, in NumPy and in torch."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

import mnnrt
from benchmarks import in_numpy

# What limits a large call. The host's clock times one that "waits" for a size, or uses the "bus".
type Limit = Literal["memory", "arithmetic", "passes", "waits", "bus", "nothing"]


@dataclass(frozen=True)
class Case:
    """Each spelling takes the operands. That for torch takes the module first."""

    function: str
    title: str
    operands: tuple[str, ...]
    mnnrt: Callable[..., Any]
    numpy: Callable[..., Any]
    torch: Callable[..., Any]
    limit: Limit


CASES: dict[str, Case] = {}


def case(
    title: str,
    operands: str,
    *arguments: Any,
    ours: Callable[..., Any] | None = None,
    numpy: Callable[..., Any] | None = None,
    torch: Callable[..., Any] | str | None = None,
    limit: Limit = "memory",
) -> None:
    """By default, each library's function with the title's first word takes `arguments` too."""
    name = title.partition(",")[0]

    def in_torch(module: Any, *arrays: Any) -> Any:
        spelled = torch if isinstance(torch, str) else name
        function = getattr(module.nn.functional, spelled, None) or getattr(module, spelled)
        return function(*arrays, *arguments)

    def in_plain_numpy(*arrays: Any) -> Any:
        return (getattr(in_numpy, name, None) or getattr(np, name))(*arrays, *arguments)

    CASES[title] = Case(
        name,
        title,
        tuple(operands.split(", ")),
        ours or (lambda *arrays: getattr(mnnrt, name)(*arrays, *arguments)),
        numpy or in_plain_numpy,
        torch if callable(torch) else in_torch,
        limit,
    )


def same(title: str, operands: str, spelling: Callable[..., Any], limit: Limit = "memory") -> None:
    """A copy makes NumPy and torch do the work that a view of theirs would put off."""
    case(
        title,
        operands,
        ours=spelling,
        numpy=lambda *arrays: np.ascontiguousarray(spelling(*arrays)),
        torch=lambda _, *arrays: spelling(*arrays).contiguous(),
        limit=limit,
    )


def _ten_steps(x: Any, y: Any) -> Any:
    return abs(((x + y) * x - 1) * 0.5 + y * y - x) * 3 + 2


def _raster_sort_in_torch(torch: Any, points: Any, camera: Any, bits: int) -> Any:
    """Culled points get the last key, so that nothing waits for the count."""
    z, w = torch.addmm(camera[2:, 3:], camera[2:, :3], points.T)
    depth = z / w
    kept = (w > 0) & (depth >= 0) & (depth <= 1)
    keys = depth if bits == 32 else (depth * (2**bits - 1)).to(torch.int32)
    return kept.sum(), *torch.sort(torch.where(kept, keys, 2**16), stable=True)


def _sort_by_key_in_torch(torch: Any, keys: Any, values: Any) -> Any:
    keys, order = torch.sort(keys, stable=True)
    return keys, values[order]


for name in (
    "abs", "ceil", "cos", "exp", "expm1", "floor", "isfinite", "isinf", "isnan", "negative",
    "round", "sign", "sin",
):  # fmt: skip
    case(name, "matrix")
for name in (
    "square", "tanh", "elu", "gelu", "hardsigmoid", "hardswish", "leaky_relu", "relu", "sigmoid",
    "silu",
):  # fmt: skip
    case(name, "matrix")
case("softplus", "matrix")
for name in ("log", "log1p", "sqrt"):
    case(name, "positive")
for name in (
    "add", "subtract", "multiply", "divide", "floor_divide", "remainder", "maximum", "minimum",
):  # fmt: skip
    case(name, "matrix, positive")
for name in ("not_equal", "less", "less_equal", "greater", "greater_equal"):
    case(name, "matrix, matrix2")
case("equal", "matrix, matrix2", torch="eq")
for name in ("and", "or", "xor"):
    case(f"logical_{name}", "mask, mask2")
    case(f"bitwise_{name}", "integers, integers2")
case("logical_not", "mask")
case("bitwise_invert", "integers", torch="bitwise_not")
case("bitwise_left_shift", "integers, shifts")
case("bitwise_right_shift", "integers, shifts")
case("pow", "positive, matrix")
case("where", "mask, matrix, matrix2")
case("clip", "matrix", -1, 1)
case("astype", "matrix", np.float16, torch=lambda _, x: x.half())
same("add, a number", "matrix", lambda x: x + 0.5)
same("add, a row", "matrix, row", lambda x, row: x + row)
case(
    "jit, ten steps",
    "matrix, matrix2",
    ours=mnnrt.jit(_ten_steps),
    numpy=_ten_steps,
    torch=lambda _, x, y: _ten_steps(x, y),
)

for name in ("sum", "mean", "argmax", "argmin", "var", "std", "max", "min"):
    spelled = {"max": "amax", "min": "amin"}.get(name)
    case(name, "matrix", torch=spelled)
    case(f"{name}, of rows", "matrix", 1, torch=spelled)
    case(f"{name}, of columns", "matrix", 0, torch=spelled)
case("sum, of rows of 32", "short rows", 1)
case("prod, of rows", "near one", 1)
case("any, of rows", "mask", 1)
case("all, of rows", "mask", 1)
case("cumsum", "vector", 0)
case("cumsum, of int32", "keys", 0)
case("cumsum, of rows", "matrix", 1)
case("cumsum, of columns", "matrix", 0)
case("cumsum, of odd rows", "odd", 1)
case("cumsum, of an odd length", "odd", torch=lambda _, x: x.ravel().cumsum(0))
case("sum, of odd rows", "odd", 1)
case("add, of an odd size", "odd, odd2")
case("softmax, of odd rows", "odd", 1)
case("cumsum, of rows of 32", "short rows", 1)

for title, keys in {
    "": "vector",
    ", of int32": "keys",
    ", of int64": "wide keys",
    ", of float16": "halves",
    ", of rows": "matrix",
    ", of rows of 32": "short rows",
}.items():
    case(f"argsort{title}", keys, torch=lambda t, x: t.sort(x, stable=True), limit="passes")
case("sort", "vector", limit="passes")
case("sort_by_key", "keys, vector", torch=_sort_by_key_in_torch, limit="passes")
case("topk", "vector", 10, limit="passes")
case("topk, of rows", "matrix", 10, limit="passes")
for bits in (32, 16):
    case(
        f"raster_sort, {bits} bits",
        "points, camera",
        bits,
        torch=lambda torch, *arrays, bits=bits: _raster_sort_in_torch(torch, *arrays, bits),
        limit="passes",
    )

case("compact", "matrix, mask", torch=lambda _, x, mask: x[mask], limit="waits")
case("nonzero", "mask", limit="waits")
same("indexing, by a mask", "matrix, mask", lambda x, mask: x[mask], limit="waits")
same("indexing, by ranges", "matrix", lambda x: x[1:, 1:])
case("take", "matrix, row numbers", 0, torch=lambda _, x, rows: x[rows])
case("take_along_axis", "matrix, column numbers", 1, torch="take_along_dim")
case("reshape", "matrix", (-1, 4), limit="nothing")
case("expand_dims", "matrix", 0, torch="unsqueeze", limit="nothing")
case("squeeze", "matrix", limit="nothing")
same("matrix_transpose", "matrix", lambda x: x.mT)
case(
    "permute_dims",
    "images",
    (0, 2, 3, 1),
    numpy=lambda x: x.transpose(0, 2, 3, 1).copy(),
    torch=lambda _, x: x.permute(0, 2, 3, 1).contiguous(),
)
case(
    "broadcast_to",
    "row",
    ours=lambda row: mnnrt.broadcast_to(row, 2 * row.shape),
    numpy=lambda row: np.broadcast_to(row, 2 * row.shape).copy(),
    torch=lambda _, row: row.expand(2 * row.shape).contiguous(),
)
case("flip", "matrix", (1,), numpy=lambda x: x[:, ::-1].copy())
for name in ("concat", "stack"):
    case(
        name,
        "matrix, matrix2",
        ours=lambda *parts, name=name: getattr(mnnrt, name)(parts, 1),
        numpy=lambda *parts, name=name: getattr(np, name)(parts, 1),
        torch=lambda torch, *parts, name=name: getattr(torch, name)(parts, 1),
    )

for name in ("softmax", "log_softmax"):
    case(name, "matrix", 1)
case("softmax, of columns", "matrix", 0)
for name in ("layer_norm", "rms_norm"):
    case(
        name,
        "matrix, row",
        ours=lambda x, weight, name=name: getattr(mnnrt, name)(x, weight.shape, weight),
        torch=lambda t, x, w, name=name: getattr(t.nn.functional, name)(x, w.shape, w),
    )
case("group_norm", "images", 32)
case("batch_norm", "images, per channel, per channel2")
for rank, (x, filters) in enumerate(
    [("signals", "signal"), ("images", "image"), ("volumes", "volume")], 1
):
    case(f"max_pool{rank}d", x, 2, numpy=lambda x: in_numpy.pool(x, np.max))
    case(f"avg_pool{rank}d", x, 2, numpy=lambda x: in_numpy.pool(x, np.mean))
    operands = f"{x}, {filters} filters"
    case(f"conv{rank}d", operands, None, 1, 1, numpy=in_numpy.convolve, limit="arithmetic")
case("matmul", "matrix, matrix2", limit="arithmetic")
case("linear", "matrix, matrix2, row", limit="arithmetic")
case("scaled_dot_product_attention", "heads, heads2, heads", limit="arithmetic")
case(
    "tensor, there and back",
    "matrix",
    ours=lambda x: mnnrt.tensor(x.numpy(), runtime=x.runtime),
    numpy=lambda x: x.copy().copy(),
    torch=lambda _, x: x.cpu().cuda(),
    limit="bus",
)
