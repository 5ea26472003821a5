"""Which function implements which operator.

A function's positional parameters are the operator's inputs, and its keywords the attributes in
snake case. What was an attribute in an old opset and is an input in a newer one is simply one
parameter that takes both. It reports operands that do not fit together with ValueError.

An attribute must have its annotated type, which may be a `Literal`, and an input that is annotated
`None` must be omitted. So a node that has no GPU form is known when its model is opened. A function
that passes attributes on as `**` keywords says where with `@forwards_to`.

Two keywords are not attributes. `output_count` is how many outputs the node has, and `entropy`
returns what random numbers are made from. A sequence is a tuple of values.
"""

import functools
import inspect
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from types import UnionType
from typing import Any, Literal, TypeAliasType, Union, get_args, get_origin

from mnnrt.graph.model import Inline, Operation
from mnnrt.graph.values import Value

# Two uint64s that differ for each call and run. The first is the same in every session.
type Entropy = Callable[[], Sequence[Value]]

_FIRST_OPSET = 7
_ACCEPTED = {bool: Integral, int: Integral, float: Real, inspect.Parameter.empty: Real, Any: object}
_FORWARDS: dict[Callable[..., Any], Callable[..., Any]] = {}


@dataclass(frozen=True)
class Operator:
    """With `outputs` None the function serves any number."""

    function: Callable[..., Any]
    since: int = 0
    outputs: int | None = None

    def accepts(self, operation: Operation) -> bool:
        if self.outputs is not None and any(operation.outputs[self.outputs :]):
            return False
        parameters = self._signature.parameters
        try:
            bound = self._signature.bind(*operation.inputs, **self._keywords(operation, None))
        except TypeError:
            return False
        if any(parameters[name].annotation is None and x for name, x in bound.arguments.items()):
            return False
        return all(
            name in self._annotations and _is_a(self._annotations[name], given)
            for name, given in _attributes(operation).items()
        )

    def __call__(
        self, operation: Operation, inputs: Sequence[Any], entropy: Entropy
    ) -> Sequence[Any] | Inline:
        results = self.function(*inputs, **self._keywords(operation, entropy))
        return [results] if isinstance(results, Value) else results

    @functools.cached_property
    def _signature(self) -> inspect.Signature:
        return inspect.signature(self.function)

    @functools.cached_property
    def _annotations(self) -> dict[str, Any]:
        return _annotations(self.function)

    def _keywords(self, operation: Operation, entropy: Entropy | None) -> dict[str, Any]:
        offered = {"output_count": len(operation.outputs), "entropy": entropy}
        wanted = {k: v for k, v in offered.items() if k in self._signature.parameters}
        return _attributes(operation) | wanted


def _annotations(function: Callable[..., Any]) -> dict[str, Any]:
    parameters = inspect.signature(function).parameters.values()
    own = {p.name: p.annotation for p in parameters if p.kind is not p.VAR_KEYWORD}
    return _annotations(_FORWARDS[function]) | own if function in _FORWARDS else own


def _attributes(operation: Operation) -> dict[str, Any]:
    return {
        re.sub("(?<=.)(?=[A-Z])", "_", name).lower(): given
        for name, given in operation.attributes.items()
    }


def _is_a(annotation: Any, given: Any) -> bool:
    """Attributes come from a file, and some end up in a shader. Text must not pass for a number."""
    if isinstance(annotation, TypeAliasType):
        annotation = annotation.__value__
    origin, arguments = get_origin(annotation), get_args(annotation)
    if isinstance(origin, TypeAliasType):
        return _is_a(origin, given)
    if origin is Literal:
        return isinstance(given, str | Integral) and given in arguments
    if origin in (Union, UnionType):
        return any(_is_a(each, given) for each in arguments)
    if origin in (Sequence, tuple):
        return isinstance(given, list | tuple) and all(_is_a(arguments[0], x) for x in given)
    return isinstance(given, _ACCEPTED.get(annotation, origin or annotation))


OPERATORS: dict[str, list[Operator]] = defaultdict(list)


def operator[Function: Callable[..., Any]](
    name: str, since: int = 0, outputs: int | None = 1
) -> Callable[[Function], Function]:
    """Register a function as the operator `name`, from opset `since` until a later entry.

    Outside ONNX's own domain, the name begins with the domain and a dot.
    """

    def register(function: Function) -> Function:
        first = since or (1 if "." in name else _FIRST_OPSET)
        OPERATORS[name].append(Operator(function, first, outputs))
        OPERATORS[name].sort(key=lambda entry: -entry.since)
        return function

    return register


def forwards_to[Function: Callable[..., Any]](
    target: Callable[..., Any],
) -> Callable[[Function], Function]:
    """Mark a function whose `**` keywords go to `target`, which has their annotations."""

    def mark(function: Function) -> Function:
        _FORWARDS[function] = target
        return function

    return mark


def find_operator(operation: Operation) -> Operator | None:
    """None if the operator, or one of this node's attributes or outputs, has no GPU form."""
    if operation.function:
        return Operator(operation.function)
    for entry in OPERATORS.get(operation.operator, ()):
        if entry.since <= operation.version:
            return entry if entry.accepts(operation) else None
    return None
