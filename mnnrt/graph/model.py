"""A model as a reader delivers it: named operators, before any shape is known.

Operators and their attributes mean what the ONNX specification says they mean, whatever the file
format. No protobuf object gets past the reader.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from mnnrt.core.dtypes import Array, DType
from mnnrt.graph.values import Value


@dataclass(frozen=True)
class TensorSpec:
    """An input or output. A dimension is a number, a name, or None if nothing is said of it."""

    name: str
    dtype: DType | None = None
    dimensions: tuple[int | str | None, ...] | None = None


@dataclass(frozen=True, eq=False)
class Operation:
    """One node of the model. An omitted optional input or output is the empty name."""

    name: str
    operator: str
    version: int
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    attributes: Mapping[str, Any]
    # Computes the outputs on the CPU; None if the format has no reference for this operator.
    find_reference: Callable[[], Callable[[Mapping[str, Array]], list[Array]] | None]

    def __str__(self) -> str:
        return f"{self.operator!r} (opset {self.version}, node {self.name!r})"


@dataclass(frozen=True)
class Model:
    """`operations` are in an order in which they can run."""

    inputs: tuple[TensorSpec, ...]
    outputs: tuple[TensorSpec, ...]
    constants: Mapping[str, Value]
    operations: tuple[Operation, ...]

    def operations_behind(self, names: Iterable[str]) -> list[Operation]:
        """The operations that the named values depend on, in running order."""
        needed = set(names)
        kept = []
        for operation in reversed(self.operations):
            if needed.intersection(operation.outputs):
                kept.append(operation)
                needed.update(filter(None, operation.inputs))
        return kept[::-1]
