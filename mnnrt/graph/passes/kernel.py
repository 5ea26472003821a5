"""Groups of nodes that run as one shader, and the bookkeeping that the passes share."""

from __future__ import annotations

import collections
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeGuard

from mnnrt.core.capabilities import Capabilities
from mnnrt.core.sizes import hint
from mnnrt.core.storage import Constant, Counter, Storage
from mnnrt.core.view import View
from mnnrt.graph.primitives import Elementwise
from mnnrt.graph.quantized import Quantized
from mnnrt.graph.values import Node, Value, writers

# Longer chains compile slowly, and save next to nothing more.
_MAX_CHAIN = 48


@dataclass(eq=False)
class Kernel:
    """An optional `head`, whose results pass through `chain` before they are stored.

    Only the last node's output reaches memory. The chain is elementwise, except in a kernel
    without a head, where it may also hold reductions along its rows. The `prologue` is elementwise
    too, and computes the head's input; its operands have that input's shape. `companions` are
    other chains, with outputs of their own, that only share the dispatch.
    """

    head: Node | None
    chain: list[Node]
    prologue: list[Node] = field(default_factory=list)
    companions: list[Kernel] = field(default_factory=list)

    @staticmethod
    def of(node: Node) -> Kernel:
        return Kernel(None, [node]) if isinstance(node.primitive, Elementwise) else Kernel(node, [])

    @property
    def nodes(self) -> list[Node]:
        if self.head:
            return [*self.prologue, self.head, *self.chain]
        return [node for each in self.companions for node in each.chain] + self.chain

    @property
    def labels(self) -> tuple[str, ...]:
        """The names of the model's nodes that it computes."""
        return tuple(dict.fromkeys(label for node in self.nodes for label in node.labels))

    @property
    def output(self) -> Value:
        return self.nodes[-1].output

    @property
    def sides(self) -> tuple[Value, ...]:
        return self.head.sides if self.head else tuple(each.output for each in self.companions)

    @property
    def operands(self) -> list[Value]:
        """What the nodes read from outside the kernel."""
        internal = {node.output.storage for node in self.nodes}
        inputs = (value for node in self.nodes for value in node.inputs)
        return [value for value in inputs if value.storage not in internal]

    def signature(self) -> tuple[tuple[object, ...], ...]:
        """Each node's primitive and its inputs: the position of their writer here, or None."""
        positions = {node.output.storage: index for index, node in enumerate(self.nodes)}
        return tuple(
            (node.primitive, *(positions.get(value.storage) for value in node.inputs))
            for node in self.nodes
        )


def with_views(nodes: Sequence[Node], change: Callable[[View], View]) -> list[Node]:
    """Copies of elementwise nodes that read their operands through other views."""
    internal = {node.output.storage for node in nodes}

    def changed(value: Value) -> Value:
        return value if value.storage in internal else value.seen_as(change(value.view))

    return [replace(node, inputs=tuple(map(changed, node.inputs))) for node in nodes]


class Read(NamedTuple):
    node: Node
    value: Value


def is_literal(storage: Storage) -> TypeGuard[Constant]:
    """Whether a shader spells the storage's one element out instead of binding it."""
    return isinstance(storage, Constant) and storage.size == 1


def is_bound(storage: Storage) -> bool:
    """Whether a shader reads the storage from a buffer."""
    return not (is_literal(storage) or isinstance(storage, Counter))


class Schedule:
    """The kernels before a pass, and who reads what."""

    def __init__(
        self, kernels: list[Kernel], outputs: Sequence[Value], capabilities: Capabilities
    ) -> None:
        self.kernels = kernels
        self.capabilities = capabilities
        self._results = outputs
        self.outputs = {value.storage for value in outputs}
        self.reads: dict[Storage, list[Read]] = collections.defaultdict(list)
        self._owners = {node: kernel for kernel in kernels for node in kernel.nodes}
        for node in self._owners:
            for value in node.inputs:
                self.reads[value.storage].append(Read(node, value))

    def is_private(self, kernel: Kernel) -> bool:
        """Whether the kernel alone writes its one output, in order, and only kernels read it."""
        storage = kernel.output.storage
        alone = len(writers(storage)) <= 1 and not kernel.sides
        return alone and kernel.output.is_whole and storage not in self.outputs

    def sole_reader(self, kernel: Kernel) -> Kernel | None:
        readers = {self._owners[read.node] for read in self.reads[kernel.output.storage]}
        return readers.pop() if len(readers) == 1 and self.is_private(kernel) else None

    def fits_one_shader(
        self, nodes: Sequence[Node], also_written: Collection[Storage] = ()
    ) -> bool:
        bound = {value for value in Kernel(None, list(nodes)).operands if is_bound(value.storage)}
        # A storage is bound twice at most: as vectors, and as single elements. Each takes windows.
        views = collections.Counter(value.storage for value in bound)
        views.update([nodes[-1].output.storage, *also_written, *also_written])
        reach = self.capabilities.binding_bytes
        bindings = sum(min(n, 2) * -(-hint(each.nbytes) // reach) for each, n in views.items())
        bindings += sum(len(each.steps) for each in views if isinstance(each, Quantized))
        bindings += max(node.primitive.extra_bindings for node in nodes)
        return len(nodes) <= _MAX_CHAIN and bindings <= self.capabilities.storage_bindings

    def absorb(self, merge: Callable[[Kernel, Kernel, list[Read]], bool]) -> list[Kernel]:
        """From the last kernel to the first, offer each to its sole reader.

        `merge(producer, reader, reads)` moves the producer's nodes into the reader and returns
        True, or declines. A reader has by then absorbed all that lies between the two.
        """
        remaining = []
        for kernel in reversed(self.kernels):
            reader = self.sole_reader(kernel)
            if (
                reader is not None
                and self.fits_one_shader(kernel.nodes + reader.nodes)
                and merge(kernel, reader, self.reads[kernel.output.storage])
            ):
                self._owners.update(dict.fromkeys(kernel.nodes, reader))
            else:
                remaining.append(kernel)
        return remaining[::-1]
