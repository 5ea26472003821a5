"""Traces those of a model's operations for which the host needs nothing from the GPU."""

import itertools
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from mnnrt.core.dtypes import computed_as
from mnnrt.core.errors import Error, InputError, ModelError, UnsupportedError
from mnnrt.core.limits import MAX_PARTS, BeyondLimit, check_limit
from mnnrt.core.sizes import Size, pin
from mnnrt.engine.items import Foreign, ForeignOperand, Traced
from mnnrt.engine.trace import label
from mnnrt.graph.folding import Undecided, known
from mnnrt.graph.model import Inline, Model, Operation, TensorSpec
from mnnrt.graph.primitives import Elementwise
from mnnrt.graph.values import Value, nodes_behind
from mnnrt.ops import Operator, find_operator
from mnnrt.ops.building import describe
from mnnrt.ops.control import Repeat
from mnnrt.ops.registry import Entropy

# Names in an inlined graph get a number of their own, after a character that no exporter writes.
_scopes = (f"\0{number}:" for number in itertools.count())
_MISFITS = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)


@dataclass
class Remainder:
    """The operations that cannot be traced yet.

    Attributes:
        undecided: The values whose elements some of them need.
        on_host: One that the host must run: as the loop `repeat`, or else on the CPU.
    """

    operations: list[Operation] = field(default_factory=list)
    undecided: list[str] = field(default_factory=list)
    on_host: Operation | None = None
    repeat: Repeat | None = None


class Interpreter:
    """`fall_back` is told of an operation with no GPU form, and raises unless the CPU may run it.

    If the inputs have `fixed` shapes they have been checked in full, so a misfit is the model's.
    """

    def __init__(
        self,
        model: Model,
        inputs: Mapping[str, Traced],
        wanted: Sequence[str],
        entropy: Entropy,
        fall_back: Callable[[Operation, UnsupportedError], object],
        fixed: bool,
    ) -> None:
        self.values: dict[str, Traced] = {**model.constants, **inputs}
        self._pending = deque(model.operations_behind(wanted))
        self._inputs = inputs
        self._entropy = entropy
        self._fall_back = fall_back
        self._fixed = fixed

    def run(self) -> Remainder:
        """Goes on past what has to wait, so that one wait for the GPU serves all that it can."""
        rest = Remainder()
        while self._pending:
            operation = self._pending.popleft()
            ready = all(name in self.values for name in operation.inputs if name)
            if not (ready and self._trace(operation, rest)):
                rest.operations.append(operation)
        return rest

    def _trace(self, operation: Operation, rest: Remainder) -> bool:
        results = None
        try:
            results = self._apply(operation)
        except BeyondLimit as error:
            raise UnsupportedError(f"{operation}: {error}") from error
        except UnsupportedError as error:
            if isinstance(error, Undecided) and (
                names := self._inputs_behind(error.value, operation)
            ):
                rest.undecided += names
                return False
            self._fall_back(operation, error)
        except _MISFITS as error:
            raise self._misfit(operation, error) from error
        if results is None or isinstance(results, Repeat):
            if rest.on_host is None:
                rest.on_host, rest.repeat = operation, results
            return False
        if isinstance(results, Inline):
            self._splice(operation, results)
        else:
            self.values.update(zip(operation.outputs, results))
        return True

    def _apply(self, operation: Operation) -> Sequence[Traced] | Inline:
        inputs = [self.values[name] if name else None for name in operation.inputs]
        operator = find_operator(operation)
        passes_on = operation.operator == "Identity" or "captured" in operation.attributes
        if not passes_on and any(isinstance(each, Foreign) for each in inputs):
            raise ForeignOperand
        if operator is None:
            return _expansion(operation, inputs)
        results = _labelled(operator, operation, inputs, self._entropy)
        if not isinstance(results, Inline | Repeat) and any(operation.outputs[len(results) :]):
            raise ValueError(f"it has {len(operation.outputs)} outputs, not {len(results)}")
        return results

    def _splice(self, operation: Operation, inline: Inline) -> None:
        graph, scope = inline.graph.within(operation), next(_scopes)

        def scoped(names: Sequence[str]) -> tuple[str, ...]:
            return tuple(name and scope + name for name in names)

        if len(inline.inputs) != len(graph.inputs) or any(operation.outputs[len(graph.outputs) :]):
            raise ModelError(f"{operation} is invalid: its graph has other inputs or outputs")
        given = {**graph.constants, **{s.name: x for s, x in zip(graph.inputs, inline.inputs)}}
        self.values.update(zip(scoped(list(given)), given.values()))
        used = {
            outer: inner for outer, inner in zip(operation.outputs, graph.output_names) if outer
        }
        steps = [
            replace(each, inputs=scoped(each.inputs), outputs=scoped(each.outputs))
            for each in graph.operations_behind(used.values())
        ]
        inner = scoped(list(used.values()))
        steps.append(Operation(operation.name, "Identity", 0, inner, tuple(used), function=_same))
        self._pending.extendleft(reversed(steps))

    def _inputs_behind(self, value: Value, operation: Operation) -> list[str]:
        """The operation's inputs that `value` is, or else is made from."""
        values = {n: x for n in operation.inputs if isinstance(x := self.values.get(n), Value)}
        if names := [name for name, x in values.items() if x == value]:
            return names
        new = nodes_behind([value], stop=lambda node: bool(node.labels))
        sources = {value.storage, *(x.storage for node in new for x in node.inputs)}
        return [name for name, x in values.items() if x.storage in sources and known(x) is None]

    def _misfit(self, operation: Operation, error: Exception) -> Error:
        if self._fixed:
            return ModelError(f"{operation} is invalid: {error}")
        named = ((name, x) for name, x in self._inputs.items() if "\0" not in name)
        shapes = [f" {name!r} {describe(x.shape)}" for name, x in named if isinstance(x, Value)]
        return InputError(f"the inputs{','.join(shapes)} do not fit {operation}: {error}")


def _same(*values: Traced) -> Sequence[Traced]:
    return values


def _labelled(
    operator: Operator, operation: Operation, inputs: Sequence[Traced], entropy: Entropy
) -> Sequence[Traced] | Inline:
    """The results, once their new nodes have a name and are known to have kernels."""
    results = operator(operation, inputs, entropy)
    made = _tensors(results.inputs if isinstance(results, Inline) else results)
    for node in label(list(made), operation.name):
        for value in (*node.inputs, node.output):
            computed_as(value.dtype)
        if isinstance(node.primitive, Elementwise):
            node.primitive.formula(node.inputs[-1].dtype)
    return results


def _tensors(items: Sequence[Any]) -> Iterator[Value]:
    for item in items:
        if isinstance(item, Value):
            yield item
        elif isinstance(item, tuple):
            check_limit(len(item), MAX_PARTS, "tensors in a sequence")
            yield from _tensors(item)


def _expansion(operation: Operation, inputs: Sequence[Traced]) -> Inline:
    given = [x for x in inputs if isinstance(x, Value)]
    expand = operation.find_expansion()
    if expand is None or len(given) < sum(x is not None for x in inputs):
        raise UnsupportedError("there is no GPU kernel")

    def specs(extent: Callable[[Size], int | None]) -> list[TensorSpec]:
        return [TensorSpec("", x.dtype, tuple(map(extent, x.shape))) for x in given]

    try:
        return Inline(expand(specs(_fixed)), given)
    except ValueError:  # Some bodies depend on the sizes.
        return Inline(expand(specs(pin)), given)


def _fixed(size: Size) -> int | None:
    return size if isinstance(size, int) else None
