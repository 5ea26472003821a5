"""Runs a loop: the host counts the trips, and the values stay on the GPU."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from mnnrt.core.dtypes import COMPUTED_AS, FLOAT32, INT64
from mnnrt.core.errors import InputError, ModelError, UnsupportedError
from mnnrt.core.limits import MAX_OPEN_TRIPS, MAX_TRIPS, BeyondLimit, check_limit
from mnnrt.engine.handover import Handover
from mnnrt.engine.items import Item, is_short
from mnnrt.engine.segment import Segment
from mnnrt.engine.shared import Shared
from mnnrt.graph.folding import require
from mnnrt.graph.model import Model, TensorSpec
from mnnrt.memory.pile import Pile

type RunModel = Callable[[Segment, Mapping[str, Item], tuple[str, ...]], Sequence[Item]]


class Loop:
    """What a handover leaves to the host. Its inputs and its body are those of ONNX's Loop."""

    def __init__(self, handover: Handover, shared: Shared) -> None:
        rest, operation, repeat = handover.rest, handover.on_host, handover.repeat
        assert operation and repeat
        self._operation = operation
        self._shared = shared
        self._memory = shared.compiler.memory
        self._pool = self._memory.new_pool()
        body = repeat.body.within(operation)
        names = [spec.name for spec in body.inputs]
        split = len(names) - repeat.captured
        self._carried = names[:split]
        self._starts = operation.inputs[:split]
        outer = dict(zip(names[split:], operation.inputs[split:]))
        constants = {i: rest.constants[o] for i, o in outer.items() if o in rest.constants}
        self._captured = {i: o for i, o in outer.items() if o not in rest.constants}
        # What a body declares of the values that it carries often holds for the first trip alone.
        specs = [*map(TensorSpec, self._carried)]
        specs += [replace(handover.specs[o], name=i) for i, o in self._captured.items()]
        decisive = {i: handover.decisive[o] for i, o in outer.items() if o in handover.decisive}
        model = replace(body, inputs=tuple(specs), constants={**body.constants, **constants})
        self._body = Segment(model, shared, decisive, inner=True)
        self._is_counted = _keeps_its_condition(model)
        self._results = body.output_names
        self._collected = body.outputs[split - 1 :]

    def run(self, item: Callable[[str], Item], run_model: RunModel) -> list[Item]:
        outer = self._shared.repeats
        try:
            return self._repeat(item, run_model, outer)
        finally:
            self._shared.repeats = outer

    def _repeat(self, item: Callable[[str], Item], run_model: RunModel, outer: int) -> list[Item]:
        limit, condition, *carried = map(item, self._starts)
        trips = None if limit is None else self._number(limit)
        going = np.array(True if condition is None else bool(self._number(condition)))
        captured = {inner: self._resident(item(outer)) for inner, outer in self._captured.items()}
        piles = [Pile(self._memory, self._pool, trips or 0) for _ in self._collected]
        trip = 0
        while going and (trips is None or trip < trips):
            self._shared.repeats = self._allowed(trip, trips, outer)
            items = dict(zip(self._carried, (np.array(trip, INT64), going, *carried)), **captured)
            condition_now, *results = run_model(self._body, items, self._results)
            carried = results[: len(carried)]
            for pile, result in zip(piles, results[len(carried) :]):
                try:
                    pile.append(self._tensor(result))
                except ValueError as error:
                    raise InputError(f"{self._operation}: {error}") from error
            # As in onnxruntime, the body may end even a loop that was given no condition.
            going = np.array(bool(self._number(condition_now)))
            trip += 1
        if trip == 0:
            return [*carried, *map(_no_rows, self._collected)]
        return [*carried, *(pile.stacked() for pile in piles)]

    def _allowed(self, trip: int, trips: int | None, outer: int) -> int:
        """How often the body is known to run, counting the loops around this one."""
        if self._is_counted and trips is None:
            raise ModelError(f"{self._operation} never ends")
        known = trips if self._is_counted and trips else trip + 1
        try:
            if not self._is_counted and (trips is None or trips > MAX_TRIPS):
                check_limit(known, MAX_OPEN_TRIPS, "trips of a loop with no count")
            return check_limit(outer * known, MAX_TRIPS, "trips")
        except BeyondLimit as error:
            raise UnsupportedError(f"{self._operation}: {error}") from error

    def _number(self, item: Item) -> int:
        array = self._memory.download(self._tensor(item))
        if array.size != 1:
            raise InputError(f"{self._operation} takes one number, not {list(array.shape)}")
        return int(array.item())

    def _tensor(self, item: Item) -> Any:
        if item is None or isinstance(item, list):
            raise InputError(f"{self._operation} is given no tensor where it needs one")
        return item

    def _resident(self, item: Item) -> Item:
        if isinstance(item, np.ndarray) and not is_short(item) and item.dtype in COMPUTED_AS:
            return self._memory.upload(item)
        return item


def _keeps_its_condition(body: Model) -> bool:
    """Whether only the count can end the loop, so that its length is known from the start."""
    name = body.output_names[0]
    for operation in reversed(body.operations_behind([name])):
        if operation.operator != "Identity" or len(operation.inputs) != 1:
            return False
        (name,) = operation.inputs
    constant = body.constants.get(name)
    return name == body.inputs[1].name if constant is None else bool(require(constant).all())


def _no_rows(spec: TensorSpec) -> Item:
    shape = [extent if isinstance(extent, int) else 0 for extent in spec.dimensions or ()]
    return np.empty((0, *shape), spec.dtype or FLOAT32)
