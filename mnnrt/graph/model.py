"""A model as a reader delivers it: named operators, before any shape is known.

Operators and their attributes mean what the ONNX specification says they mean, whatever the file
format. No protobuf object gets past the reader.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from mnnrt.core.dtypes import DType
from mnnrt.graph.values import Value

# Computes a node's outputs, but for omitted ones, on the CPU.
type Reference = Callable[[Sequence[Any]], list[Any]]
# Spells a node in simpler operators, for inputs like these.
type Expansion = Callable[[Sequence[TensorSpec]], Model]
# A function of values, as an operator is, and how many it returns.
type Stage = tuple[Callable[..., Any], int]


@dataclass(frozen=True)
class TensorSpec:
    """An input or output. A dimension is a number, a name, or None if nothing is said of it."""

    name: str
    dtype: DType | None = None
    dimensions: tuple[int | str | None, ...] | None = None


@dataclass(frozen=True)
class Metadata:
    """What a file says about itself, under onnxruntime's names."""

    producer_name: str = ""
    graph_name: str = ""
    domain: str = ""
    description: str = ""
    graph_description: str = ""
    version: int = 2**63 - 1  # As onnxruntime says that there is none.
    custom_metadata_map: dict[str, str] = field(default_factory=dict)


def _none() -> None:
    """A lambda would keep models from being pickled."""


@dataclass(frozen=True, eq=False)
class Operation:
    """One node of the model. An omitted optional input or output is the empty name.

    An attribute that is a graph is a `Model`. What such graphs take from the one around them are
    their last inputs, and the operation's; the attribute `captured` counts those.

    Attributes:
        find_reference, find_expansion: What the format can do for a node with no GPU kernel.
        function: What stands in for the operator, in an operation that another one has made.
    """

    name: str
    operator: str
    version: int
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    attributes: Mapping[str, Any] = field(default_factory=dict)
    find_reference: Callable[[], Reference | None] = _none
    find_expansion: Callable[[], Expansion | None] = _none
    function: Callable[..., Any] | None = None

    def __str__(self) -> str:
        return f"{self.operator!r} (opset {self.version}, node {self.name!r})"


@dataclass(frozen=True)
class Model:
    """`operations` are in an order in which they can run."""

    inputs: tuple[TensorSpec, ...]
    outputs: tuple[TensorSpec, ...]
    constants: Mapping[str, Value]
    operations: tuple[Operation, ...]
    metadata: Metadata = field(default_factory=Metadata)

    @staticmethod
    def of(count: int, *stages: Stage) -> Model:
        """A chain from `count` inputs. Each stage takes all that the one before returns."""
        names = first = tuple(f"0.{index}" for index in range(count))
        operations = []
        for number, (function, results) in enumerate(stages, 1):
            inputs, names = names, tuple(f"{number}.{index}" for index in range(results))
            operations.append(Operation("", "", 0, inputs, names, function=function))
        specs = (tuple(map(TensorSpec, each)) for each in (first, names))
        return Model(next(specs), next(specs), {}, tuple(operations))

    @property
    def output_names(self) -> tuple[str, ...]:
        return tuple(spec.name for spec in self.outputs)

    def node_names(self) -> set[str]:
        """Those in branches and loops too."""
        graphs = (x for each in self.operations for x in each.attributes.values())
        inner = (graph.node_names() for graph in graphs if isinstance(graph, Model))
        return {operation.name for operation in self.operations}.union(*inner)

    def operations_behind(self, names: Iterable[str]) -> list[Operation]:
        """The operations that the named values depend on, in running order."""
        needed = set(names)
        kept = []
        for operation in reversed(self.operations):
            if needed.intersection(operation.outputs):
                kept.append(operation)
                needed.update(filter(None, operation.inputs))
        return kept[::-1]

    def within(self, parent: Operation) -> Model:
        """With the operations that have no name going by the parent's, in profiles and errors."""

        def adopted(operation: Operation) -> Operation:
            if operation.function and not operation.operator:
                operation = replace(operation, operator=parent.operator, version=parent.version)
            return operation if operation.name else replace(operation, name=parent.name)

        return replace(self, operations=tuple(map(adopted, self.operations)))


class Inline(NamedTuple):
    """What an operator returns to have the operations of `graph` take its place."""

    graph: Model
    inputs: Sequence[Any]


def staged(values: Sequence[Any], *stages: Stage) -> Inline:
    """Go on from `values` in further operations, which may size their results by them.

    The GPU may run in between, so the functions must not close over values or dynamic sizes.
    """
    return Inline(Model.of(len(values), *stages), values)
