"""Decides which float tensors are stored in 16 bits. Arithmetic is always in 32."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mnnrt.core.dtypes import FLOAT16, FLOAT32
from mnnrt.core.storage import Constant
from mnnrt.graph.passes.attention import Attention
from mnnrt.graph.passes.kernel import Kernel, Schedule, is_literal
from mnnrt.graph.primitives import Convolution, Gather, Matmul, Pool
from mnnrt.graph.values import Computed, Node, Value

# These move nearly all of a network's bytes.
_LAYERS = (Matmul, Convolution, Pool, Attention)
# A tensor with a smaller peak would have too much of it among float16's subnormals.
_PEAKS = (2.0**-10, float(np.finfo(np.float16).max))


def widen_intermediates(nodes: Sequence[Node], outputs: Sequence[Value]) -> None:
    """Keep what a float16 model computes on the way in float32, as its fused kernels do."""
    for storage in {node.output.storage for node in nodes} - {value.storage for value in outputs}:
        if storage.dtype == FLOAT16:
            storage.dtype = FLOAT32


def narrow_weights(nodes: Sequence[Node]) -> None:
    """Store the constants that layers multiply by, and tables, in float16 if they fit its range."""
    for node in nodes:
        if isinstance(node.primitive, (*_LAYERS, Gather)):
            node.inputs = tuple(map(_narrowed, node.inputs))


def narrow_activations(schedule: Schedule) -> None:
    """Store in float16 what a layer takes as an operand, and what only passes between layers.

    That leaves in float32 the tensors that are known to outgrow 16 bits: statistics, squares,
    attention scores, masks, and the residual stream of a transformer.
    """
    layers = [kernel for kernel in schedule.kernels if _is_layer(kernel)]
    inside_layers = {node for kernel in layers for node in kernel.nodes}
    narrow = {value.storage for kernel in layers for value in kernel.nodes[0].inputs}
    narrow.update(
        kernel.output.storage
        for kernel in layers
        if all(read.node in inside_layers for read in schedule.reads[kernel.output.storage])
        and schedule.reads[kernel.output.storage]
    )
    for storage in narrow - schedule.outputs:
        if isinstance(storage, Computed) and storage.dtype == FLOAT32:
            storage.dtype = FLOAT16


def _is_layer(kernel: Kernel) -> bool:
    return kernel.head is not None and isinstance(kernel.head.primitive, _LAYERS)


def _narrowed(value: Value) -> Value:
    storage = value.storage
    if not isinstance(storage, Constant) or storage.dtype != FLOAT32 or is_literal(storage):
        return value
    if not _PEAKS[0] <= storage.peak <= _PEAKS[1]:
        return value
    return Value(replace(storage, dtype=FLOAT16, name=("half", storage.key)), value.view)
