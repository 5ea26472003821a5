"""What a segment leaves to the rest of its model."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from mnnrt.core.dtypes import Array
from mnnrt.core.sizes import Size, evaluate
from mnnrt.core.storage import Constant, SizeList
from mnnrt.engine.executable import Feed
from mnnrt.engine.interpreter import Remainder
from mnnrt.engine.items import Foreign, Item, Labels, Traced
from mnnrt.engine.trace import Trace, as_output
from mnnrt.graph.folding import require
from mnnrt.graph.model import Model, TensorSpec
from mnnrt.graph.values import Value
from mnnrt.memory.manager import MemoryManager


class Run(NamedTuple):
    """A run of a segment. `feeds` and `results` go with its trace's inputs and outputs."""

    items: Mapping[str, Item]
    feeds: Sequence[Feed]
    results: Sequence[Feed]
    dimensions: Sequence[int]


type _Source = Callable[[Run], Any]


class Handover:
    """Ends a trace with the values that later operations need as its outputs.

    It holds for every run of that trace, so what the trace knew to be fixed is fixed in `rest`.

    Attributes:
        rest: What comes after the operation that the host runs, if there is one.
        decisive: The inputs of `rest` whose elements its trace needs.
        sequel: Whatever runs `rest`, once that has been made.
    """

    def __init__(
        self,
        values: Mapping[str, Traced],
        remainder: Remainder,
        wanted: Sequence[str],
        trace: Trace,
    ) -> None:
        self.on_host, self.repeat = remainder.on_host, remainder.repeat
        self.sequel: Any = None
        self.decisive: dict[str, Labels] = {}
        self._sources: dict[str, _Source] = {}
        self._awaited = list(dict.fromkeys(remainder.undecided))
        operations = remainder.operations
        used = (*(name for each in operations for name in each.inputs), *wanted)
        specs, constants = [], {}
        for name in dict.fromkeys(name for name in used if name and name in values):
            value = values[name]
            if isinstance(value, Value) and _is_held(value, Constant):
                constants[name] = value
                continue
            self._sources[name] = _source(value, name, trace)
            if not isinstance(value, Value):
                specs.append(TensorSpec(name))
                continue
            specs.append(TensorSpec(name, value.dtype, tuple(map(_label, value.shape))))
            if _is_held(value, SizeList):
                self.decisive[name] = tuple(map(_label, _sizes(value).flat))
            elif name in self._awaited:
                # A lone number is a count or a length, and bound to change.
                self.decisive[name] = (name,) if value.size == 1 else None
        self.specs = {spec.name: spec for spec in specs}
        later = tuple(each for each in operations if each is not self.on_host)
        needed = {*wanted, *(name for each in later for name in each.inputs)} - {""}
        specs += map(TensorSpec, self.on_host.outputs if self.on_host else ())
        inputs = tuple(spec for spec in specs if spec.name in needed)
        self.rest = Model(inputs, tuple(map(TensorSpec, wanted)), constants, later)

    def items(self, run: Run, memory: MemoryManager) -> dict[str, Item]:
        items = {name: source(run) for name, source in self._sources.items()}
        awaited = [name for name in self._awaited if name in items]
        items.update(zip(awaited, memory.download_all([items[name] for name in awaited])))
        return items

    def item(self, items: Mapping[str, Item], name: str) -> Item:
        """One of `items`, or a constant; None for the name of an omitted input."""
        constant = self.rest.constants.get(name)
        return items.get(name) if constant is None else require(constant)


def _source(value: Traced, name: str, trace: Trace) -> _Source:
    if value is None:
        return lambda run: None
    if isinstance(value, Foreign):
        return lambda run: run.items[value.name]
    if isinstance(value, tuple):
        parts = [_source(part, name, trace) for part in value]
        return lambda run: [part(run) for part in parts]
    if _is_held(value, Constant):
        return lambda run: require(value)
    if _is_held(value, SizeList):
        sizes, dtype = _sizes(value), value.dtype
        return lambda run: np.array(
            [evaluate(size, run.dimensions) for size in sizes.flat], dtype
        ).reshape(sizes.shape)
    if value in trace.inputs:
        fed = trace.inputs.index(value)
        return lambda run: run.feeds[fed]
    made = len(trace.outputs)
    trace.outputs.append(as_output(value, name))
    return lambda run: run.results[made]


def _is_held(value: Value, kind: type) -> bool:
    return isinstance(value.storage, kind) and value.view.is_static


def _sizes(value: Value) -> Array:
    assert isinstance(value.storage, SizeList)
    return value.view.apply(value.storage.items)


def _label(size: Size) -> int | str:
    """Sizes that are equal for every input get one name, and so stay one symbol."""
    return size if isinstance(size, int) else repr(size)
