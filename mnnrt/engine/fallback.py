"""Finds the operations that have no GPU form, and refuses them or lets the CPU run them."""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from typing import Any

import numpy as np

from mnnrt.core.dtypes import COMPUTED_AS
from mnnrt.core.errors import InputError, ModelError, UnsupportedError
from mnnrt.engine.items import ForeignOperand
from mnnrt.graph.model import Model, Operation, Reference
from mnnrt.ops import find_operator


class Fallback:
    """Operators, attributes and types are checked at once, and all in one message."""

    def __init__(self, model: Model, enabled: bool) -> None:
        self._enabled = enabled
        # By what finds them, which the copies of an inlined operation share.
        self._references: dict[object, Reference | None] = {}
        self._reported: set[str] = set()
        missing = dict(_missing(model, {spec.name for spec in model.inputs}))
        refused = {each: why for each, why in missing.items() if not self._reference(each)}
        if refused:
            what = "GPU kernel or CPU reference" if enabled else "GPU kernel"
            raise UnsupportedError(f"there is no {what} for {_listing(refused)}")
        self._report(missing)

    def allow(self, operation: Operation, error: UnsupportedError) -> None:
        """For what only shows when an operation is traced."""
        if not self._reference(operation):
            raise UnsupportedError(f"{operation}: {error}") from error
        if not isinstance(error, ForeignOperand):  # Whatever made that has been reported.
            self._report({operation: f" ({error})"})

    def run(self, operation: Operation, inputs: Sequence[Any]) -> list[Any]:
        reference = self._reference(operation)
        assert reference is not None
        try:
            return reference(inputs)
        except ModelError as error:
            raise ModelError(f"{operation}: {error}") from error
        except Exception as error:  # The reference raises whatever NumPy does.
            raise InputError(f"{operation} failed on the CPU: {error}") from error

    def _reference(self, operation: Operation) -> Reference | None:
        find = operation.find_reference
        if find not in self._references:
            self._references[find] = find() if self._enabled else None
        return self._references[find]

    def _report(self, missing: Mapping[Operation, str]) -> None:
        if new := {op: why for op, why in missing.items() if op.operator not in self._reported}:
            self._reported.update(operation.operator for operation in new)
            message = f"no GPU kernel, so running slowly on the CPU: {_listing(new)}"
            warnings.warn(message, stacklevel=5)


def _missing(model: Model, fed: Set[str]) -> Iterator[tuple[Operation, str]]:
    """The operations with no GPU form, each with the type that is the cause, if one is.

    What is computed from constants and shapes alone may have any type, as the host folds it.
    """
    varying = set(fed)
    types = {spec.name: spec.dtype for spec in model.inputs if spec.name in fed}
    for operation in model.operations_behind(model.output_names):
        varies = not varying.isdisjoint(operation.inputs)
        if varies and operation.operator not in ("Shape", "Size"):
            varying.update(operation.outputs)
        dtypes = [
            *map(types.get, operation.inputs),
            *(operation.attributes.values() if varies else ()),
        ]
        if foreign := _foreign(dtypes):
            yield operation, f" on {foreign[0]}"
        elif not (find_operator(operation) or operation.find_expansion()):
            yield operation, ""
        captured = operation.attributes.get("captured", 0)
        for graph in operation.attributes.values():
            if isinstance(graph, Model):
                outer = [spec.name for spec in graph.inputs[len(graph.inputs) - captured :]]
                steady = {name for name in outer if name not in varying}
                yield from _missing(
                    graph.within(operation), {spec.name for spec in graph.inputs} - steady
                )


def _foreign(candidates: Iterable[object]) -> list[object]:
    return [each for each in candidates if isinstance(each, np.dtype) and each not in COMPUTED_AS]


def _listing(missing: Mapping[Operation, str]) -> str:
    """Each operator once, with one of its nodes."""
    return ", ".join({op.operator: f"{op}{why}" for op, why in missing.items()}.values())
