"""Says what a fused kernel is and how large, for the tuning cache, batching and profiles."""

import hashlib
from dataclasses import dataclass

from mnnrt.core.sizes import Shape, Size, hint, is_multiple, product
from mnnrt.core.storage import Constant
from mnnrt.graph.passes.attention import Attention
from mnnrt.graph.passes.kernel import Kernel, is_bound
from mnnrt.graph.primitives import (
    COPY,
    Blend,
    Convolution,
    Elementwise,
    Gather,
    Matmul,
    Pool,
    Reduce,
    Scan,
    Sort,
    Suppress,
    UserDispatch,
    Window,
)
from mnnrt.graph.quantized import Quantized
from mnnrt.graph.values import Node, Value

# Moving an element takes a GPU about as long as this many multiply-adds.
_WORK_PER_ELEMENT = 32


@dataclass(frozen=True)
class Summary:
    """Kernels that agree in `text`, `dtypes` and `sizes` are fastest with the same candidate.

    `work` is a rough cost, in multiply-adds.
    """

    text: str
    dtypes: str
    sizes: Shape
    work: Size


def summarize(kernel: Kernel) -> Summary:
    tensors = [value for value in kernel.operands if is_bound(value.storage)]
    tensors += [kernel.output, *kernel.sides]
    names, sizes, work = zip(*map(_summarize_node, kernel.nodes))
    # A chain has no sizes of its own but those of its most tangled operand.
    shape = max((value.view.coalesced().shape for value in tensors), key=len)
    return Summary(
        f"{' '.join(names)} of {', '.join(map(_form, tensors))}",
        ",".join(value.dtype.name for value in tensors),
        next(filter(None, sizes), shape),
        sum(work) + _WORK_PER_ELEMENT * sum(map(_elements_moved, tensors)),
    )


def count_flops(kernel: Kernel) -> Size:
    """Two for a multiply-add, and one for any other function of an element. Moves count none."""
    total: Size = 0
    for node in kernel.nodes:
        match node.primitive:
            case Matmul() | Convolution() | Attention() | Blend():
                total += 2 * _summarize_node(node)[2]
            case Pool():  # With weights, it is a depthwise convolution.
                total += len(node.inputs) * _summarize_node(node)[2]
            case Reduce() | Scan() | Elementwise() if node.primitive is not COPY:
                total += node.inputs[0].size
    return total


def count_bytes(kernel: Kernel) -> Size:
    """Of the operands and the results, each once."""
    head = kernel.head
    table = head.inputs[0] if head and isinstance(head.primitive, Gather) else None
    bits: Size = 0
    for value in {*kernel.operands, kernel.output, *kernel.sides}:
        storage = value.storage
        if is_bound(storage):
            elements = _elements_moved(kernel.output if value == table else value)
            whole = 8 * storage.dtype.itemsize
            bits += elements * (storage.bits if isinstance(storage, Quantized) else whole)
    return bits // 8


def _elements_moved(value: Value) -> Size:
    """A gather's view has all of its table for each element that it takes."""
    return min(value.size, value.storage.size, key=hint)


def _summarize_node(node: Node) -> tuple[str, Shape, Size]:
    outputs = node.output.size
    match primitive := node.primitive:
        case Elementwise(name=name):
            return name, (), outputs
        case Reduce(combine=combine, rows=rows, columns=columns):
            return f"reduce-{combine.name}", (rows, columns), rows * columns
        case Scan(combine=combine, rows=rows, columns=columns):
            return f"scan-{combine.name}", (rows, columns), _WORK_PER_ELEMENT * outputs
        case Sort(rows=rows, columns=columns, bits=bits):
            bits = 8 * node.inputs[0].dtype.itemsize if bits is None else bits
            return f"sort({bits})", (rows, columns), _WORK_PER_ELEMENT * bits // 2 * outputs
        case UserDispatch(shader=shader):
            digest = hashlib.sha256(f"{shader.entry_point} {shader.source}".encode()).hexdigest()
            return (
                f"user({digest[:16]})",
                tuple(v.size for v in (*node.inputs, node.output)),
                outputs,
            )
        case Matmul(batch=batch, rows=rows, columns=columns, depth=depth):
            return "matmul", (batch, rows, columns, depth), outputs * depth
        case Convolution(window=window, groups=groups):
            depth = product(node.inputs[1].shape[1:])
            return (
                f"convolution{_geometry(window)}",
                (groups, *node.output.shape, depth),
                outputs * depth,
            )
        case Pool(window=window):
            name = f"{type(primitive).__name__.lower()}-{primitive.combine.name}{_geometry(window)}"
            return name, node.output.shape, outputs * product(axis.taps for axis in window)
        case Blend(combine=combine, ragged=ragged):
            taps = tuple(each.shape[0] for each in node.inputs[1:])
            # Ragged lists are mostly far shorter than they may be.
            work = outputs * (_WORK_PER_ELEMENT if ragged else product(taps))
            return f"blend-{combine.name}", (*taps, outputs), work
        case Suppress():
            order = node.inputs[1]
            return "suppress", (*order.shape, node.output.shape[-1]), _WORK_PER_ELEMENT * order.size
        case Attention(batch=batch, queries=queries, keys=keys, depth=depth, width=width):
            work = batch * queries * keys * (depth + width)
            return f"attention({depth},{width})", (batch, queries, keys), work
    return type(primitive).__name__.lower(), (), outputs


def _geometry(window: Window) -> str:
    return "".join(f"({axis.taps},{axis.stride},{axis.dilation})" for axis in window)


def _form(value: Value) -> str:
    extent, stride = value.view.innermost
    if isinstance(value.storage, Constant):
        return "constant"
    return "strided" if stride != 1 else "quads" if is_multiple(extent, 4) else "dense"
