"""Decides which float tensors are stored in 16 bits. Arithmetic is always in 32.

`kept` names the model's nodes whose operands and results all stay in 32.
"""

import itertools
from collections.abc import Sequence, Set
from dataclasses import replace

import numpy as np

from mnnrt.core.dtypes import FLOAT16, FLOAT32
from mnnrt.core.sizes import hint
from mnnrt.core.storage import Constant, Storage
from mnnrt.graph.passes.attention import Attention
from mnnrt.graph.passes.kernel import Kernel, Schedule, is_literal
from mnnrt.graph.primitives import Convolution, Gather, Matmul, Pool
from mnnrt.graph.quantized import Quantized
from mnnrt.graph.values import Computed, Node, Value

# These move nearly all of a network's bytes.
_LAYERS = (Matmul, Convolution, Pool, Attention)
# A tensor with a smaller peak would have too much of it among float16's subnormals.
_PEAKS = (2.0**-10, float(np.finfo(np.float16).max))
# Rounding any one tensor does about as much harm as rounding another, whatever their sizes. So the
# smallest weights stay as they are, up to this share of all weights, and so do bottlenecks:
# activations with few channels and a fraction of the size of the largest. The results of
# depthwise convolutions stay too, which takes a fifth off the error of such networks.
_SPARED_SHARE = 0.05
_BOTTLENECK_CHANNELS = 64
_BOTTLENECK_SHARE = 0.5


def widen_intermediates(nodes: Sequence[Node], outputs: Sequence[Value]) -> None:
    """Keep what a float16 model computes on the way in float32, as its fused kernels do."""
    for storage in {node.output.storage for node in nodes} - {value.storage for value in outputs}:
        if storage.dtype == FLOAT16:
            storage.dtype = FLOAT32


def narrow_weights(nodes: Sequence[Node], kept: Set[str]) -> None:
    """Store the constants that layers multiply by, and tables, in float16 if they fit its range."""
    readers = [node for node in nodes if isinstance(node.primitive, (*_LAYERS, Gather))]
    weights = {value.storage for node in readers for value in node.inputs}
    sizes = sorted(hint(weight.size) for weight in weights if isinstance(weight, Constant))
    allowance = _SPARED_SHARE * sum(sizes)
    totals = itertools.accumulate(sizes)
    smallest = next((size for size, total in zip(sizes, totals) if total > allowance), 0)
    for node in (node for node in readers if kept.isdisjoint(node.labels)):
        node.inputs = tuple(
            _narrowed(value) if hint(value.storage.size) >= smallest else value
            for value in node.inputs
        )


def narrow_activations(schedule: Schedule, kept: Set[str]) -> None:
    """Store in float16 what a layer takes as an operand, and what only passes between layers.

    That leaves in float32 the tensors that are known to outgrow 16 bits: statistics, squares,
    attention scores, masks, and the residual stream of a transformer.
    """
    layers = [kernel for kernel in schedule.kernels if _is_layer(kernel)]
    inside_layers = {node for kernel in layers for node in kernel.nodes}
    # Attention's inputs after the third are masks.
    masks = {value.storage for kernel in layers for value in kernel.nodes[0].inputs[3:]}
    narrow = {value.storage for kernel in layers for value in kernel.nodes[0].inputs}
    narrow.update(
        kernel.output.storage
        for kernel in layers
        if all(read.node in inside_layers for read in schedule.reads[kernel.output.storage])
        and schedule.reads[kernel.output.storage]
    )
    spared = {
        value.storage
        for kernel in schedule.kernels
        if kept and not kept.isdisjoint(kernel.labels)
        for value in (*kernel.operands, kernel.output)
    }
    for storage in narrow - masks - spared - schedule.outputs - _bottlenecks(layers):
        if isinstance(storage, Computed) and storage.dtype == FLOAT32:
            storage.dtype = FLOAT16


def _bottlenecks(layers: list[Kernel]) -> set[Storage]:
    largest = max((hint(kernel.output.size) for kernel in layers), default=0)
    return {
        kernel.output.storage
        for kernel in layers
        if _is_depthwise(kernel.nodes[0])
        or (
            hint(kernel.nodes[0].output.shape[-1]) < _BOTTLENECK_CHANNELS
            and hint(kernel.output.storage.size) < _BOTTLENECK_SHARE * largest
        )
    }


def _is_depthwise(node: Node) -> bool:
    return isinstance(node.primitive, Pool) and len(node.inputs) == 2


def _is_layer(kernel: Kernel) -> bool:
    return kernel.head is not None and isinstance(kernel.head.primitive, _LAYERS)


def _narrowed(value: Value) -> Value:
    storage = value.storage
    if not isinstance(storage, Constant) or storage.dtype != FLOAT32 or is_literal(storage):
        return value
    if isinstance(storage, Quantized) or not _PEAKS[0] <= storage.peak <= _PEAKS[1]:
        return value
    return Value(replace(storage, dtype=FLOAT16, name=("half", storage.key)), value.view)
