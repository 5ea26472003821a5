"""Runs a model: its segments on the GPU, and between them whatever needs the host."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from mnnrt.core.dtypes import COMPUTED_AS
from mnnrt.core.errors import ModelError
from mnnrt.engine.compiler import Compiler
from mnnrt.engine.executable import Feed
from mnnrt.engine.fallback import Fallback
from mnnrt.engine.handover import Handover
from mnnrt.engine.items import Item
from mnnrt.engine.loops import Loop
from mnnrt.engine.profile import Profile
from mnnrt.engine.segment import Segment, Stored
from mnnrt.engine.shared import Shared
from mnnrt.graph.model import Model

# Sees each segment before it runs, with its inputs and the names of the wanted outputs.
type _Visitor = Callable[[Segment, Mapping[str, Item], tuple[str, ...]], None]


class _Sequel(NamedTuple):
    segment: Segment
    loop: Loop | None


class _Verdict(Exception):
    """Ends a run early, with its answer."""


class Executor:
    """The caller holds the device's lock."""

    def __init__(self, model: Model, compiler: Compiler, cpu_fallback: bool) -> None:
        self._memory = compiler.memory
        self._model = model
        self._outputs = model.output_names
        self._shared = Shared(compiler, Fallback(model, cpu_fallback))
        self._first = Segment(model, self._shared, {}, inner=False)

    def run(self, feeds: Mapping[str, Feed], wanted: tuple[str, ...], on_device: bool) -> Any:
        return self._run(self._first, feeds, wanted, on_device)

    def profile(self, feeds: Mapping[str, Feed]) -> Profile:
        """Of a loop, it has the first trip."""
        profiles: dict[Segment, Any] = {}

        def visit(segment: Segment, items: Mapping[str, Item], wanted: tuple[str, ...]) -> None:
            if segment not in profiles:
                profiles[segment] = segment.profile(items, wanted)

        self._run(self._first, feeds, self._outputs, True, visit)
        return Profile(entry for entries in profiles.values() for entry in entries)

    def fetch(self, items: Mapping[str, Item], names: tuple[str, ...]) -> list[Any]:
        """Any of the model's values, sequences too, on the host."""
        segment = Segment(self._model, self._shared, {}, inner=True)
        return list(map(self._on_host, self._run(segment, items, names)))

    def observe(self, feeds: Mapping[str, Feed]) -> dict[str, Stored]:
        """The values that a run stores, outside of loops."""
        stored: dict[str, Stored] = {}

        def note(items: Iterable[tuple[str, Item]]) -> None:
            for name, item in items:
                nodes = stored[name].nodes if name in stored else ()
                stored[name] = Stored(partial(self._on_host, item), nodes)

        def visit(segment: Segment, items: Mapping[str, Item], wanted: tuple[str, ...]) -> None:
            if not segment.inner:
                note((name, item) for name, item in items.items() if name not in stored)
                stored.update(segment.observe(items, wanted))

        note(zip(self._outputs, self._run(self._first, feeds, self._outputs, False, visit)))
        return stored

    def is_tuned(self, feeds: Mapping[str, Feed]) -> bool:
        seen: set[Segment] = set()

        def visit(segment: Segment, items: Mapping[str, Item], wanted: tuple[str, ...]) -> None:
            if segment not in seen:
                seen.add(segment)
                trace = segment.preview(items, wanted)
                tuned = self._shared.compiler.is_tuned(trace)
                if not tuned or trace.note is None:
                    raise _Verdict(tuned)

        try:
            self._run(self._first, feeds, self._outputs, True, visit)
        except _Verdict as verdict:
            return bool(verdict.args[0])
        return True

    def _run(
        self,
        segment: Segment,
        items: Mapping[str, Item],
        wanted: tuple[str, ...],
        on_device: bool = True,
        visit: _Visitor | None = None,
    ) -> Sequence[Item]:
        while True:
            if visit:
                visit(segment, items, wanted)
            outcome = segment.run(items, wanted, on_device)
            if outcome[0] is None:
                return outcome[1]
            handover, items = outcome
            item = partial(handover.item, items)
            handover.sequel = handover.sequel or self._sequel(handover, segment.inner)
            segment, loop = handover.sequel
            if operation := handover.on_host:
                if loop:
                    results = loop.run(item, partial(self._run, visit=visit))
                    items.update(zip(operation.outputs, results))
                else:
                    inputs = [self._on_host(item(name)) for name in operation.inputs]
                    results = self._shared.fallback.run(operation, inputs)
                    items.update(zip(filter(None, operation.outputs), results))
            elif not handover.rest.operations:
                results = list(map(item, wanted))
                return results if segment.inner else [self._own(x, on_device) for x in results]

    def _sequel(self, handover: Handover, inner: bool) -> _Sequel:
        loop = Loop(handover, self._shared) if handover.repeat else None
        return _Sequel(Segment(handover.rest, self._shared, handover.decisive, inner), loop)

    def _on_host(self, item: Item) -> Any:
        if isinstance(item, list):
            return list(map(self._memory.download, item))
        return None if item is None else self._memory.download(item)

    def _own(self, item: Item, on_device: bool) -> Item:
        """A result that shares its memory with no input, constant or pool of a loop."""
        if item is None or isinstance(item, list):
            raise ModelError("an output that is declared as a tensor is a sequence, or is absent")
        array = self._memory.download(item).copy()
        return self._memory.upload(array) if on_device and array.dtype in COMPUTED_AS else array
