"""Which function implements which operator.

A function's positional parameters are the operator's inputs, and its keywords the attributes in
snake case. What was an attribute in an old opset and is an input in a newer one is simply one
parameter that takes both. It reports operands that do not fit together with ValueError.
"""

import inspect
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from mnnrt.graph.model import Operation
from mnnrt.graph.values import Value

Function = TypeVar("Function", bound=Callable[..., Value | Sequence[Value]])

_FIRST_OPSET = 7


@dataclass(frozen=True)
class Operator:
    """With `outputs` None the function takes any number, as its keyword `output_count`."""

    function: Callable[..., Value | Sequence[Value]]
    since: int
    outputs: int | None
    signature: inspect.Signature

    def accepts(self, operation: Operation) -> bool:
        if self.outputs is not None and any(operation.outputs[self.outputs :]):
            return False
        try:
            self.signature.bind(*operation.inputs, **self._keywords(operation))
        except TypeError:
            return False
        return True

    def __call__(self, operation: Operation, inputs: Sequence[Value | None]) -> Sequence[Value]:
        results = self.function(*inputs, **self._keywords(operation))
        return [results] if isinstance(results, Value) else results

    def _keywords(self, operation: Operation) -> dict[str, Any]:
        keywords = {
            re.sub("(?=[A-Z])", "_", name).lower(): value
            for name, value in operation.attributes.items()
        }
        if self.outputs is None:
            keywords["output_count"] = len(operation.outputs)
        return keywords


OPERATORS: dict[str, list[Operator]] = defaultdict(list)


def operator(name: str, since: int = 0, outputs: int | None = 1) -> Callable[[Function], Function]:
    """Register a function as the operator `name`, from opset `since` until a later entry.

    Outside ONNX's own domain, the name begins with the domain and a dot.
    """

    def register(function: Function) -> Function:
        first = since or (1 if "." in name else _FIRST_OPSET)
        OPERATORS[name].append(Operator(function, first, outputs, inspect.signature(function)))
        OPERATORS[name].sort(key=lambda entry: -entry.since)
        return function

    return register


def find_operator(operation: Operation) -> Operator | None:
    """None if the operator, or one of this node's attributes or outputs, has no GPU form."""
    for entry in OPERATORS.get(operation.operator, ()):
        if entry.since <= operation.version:
            return entry if entry.accepts(operation) else None
    return None
