"""As much of a model as the GPU can run without the host's help. Nearly always that is all."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from mnnrt.core.dtypes import COMPUTED_AS, UINT64, Array
from mnnrt.core.sizes import evaluate
from mnnrt.engine.executable import Feed
from mnnrt.engine.handover import Handover, Run
from mnnrt.engine.interpreter import Interpreter
from mnnrt.engine.items import Item, Labels, admit, admit_contents, enter, is_short
from mnnrt.engine.profile import KernelTime
from mnnrt.engine.shared import Shared
from mnnrt.engine.trace import Trace, Tracer, as_output
from mnnrt.engine.variants import Variants
from mnnrt.graph.model import Model, TensorSpec
from mnnrt.graph.values import Value
from mnnrt.lowering.summary import count_bytes, count_flops
from mnnrt.memory.manager import DeviceArray
from mnnrt.ops.randomness import entropy_from

_PROFILE_REPEATS = 5


class Stored(NamedTuple):
    """A value as a run left it, and the nodes of the kernel that stored it."""

    read: Callable[[], Array]
    nodes: tuple[str, ...] = ()


class _MoreDecisive(Exception):
    """A trace has found that it needs the elements of more inputs, and must start again."""


class Segment:
    """The operations of `model` that do not wait for the host. Which they are, tracing shows.

    An `inner` segment is part of a loop, whose results stay wherever they are.
    """

    def __init__(
        self, model: Model, shared: Shared, decisive: Mapping[str, Labels], inner: bool
    ) -> None:
        self.inner = inner
        self._model = model
        self._shared = shared
        self._memory = shared.compiler.memory
        self._decisive = dict(decisive)
        self._variants = Variants(shared.compiler, shared.weights)

    def run(
        self, items: Mapping[str, Item], wanted: tuple[str, ...], on_device: bool
    ) -> tuple[Handover, dict[str, Item]] | tuple[None, Sequence[Feed]]:
        """The wanted outputs; or what is left of the model, and its inputs."""
        feeds, (variant, dimensions) = self._ask(self._variants.route, items, wanted)
        if variant.captured:
            self._shared.stir()
            feeds += variant.captured
        executable, handover = variant.executable, variant.note
        if handover is None:
            return None, executable.run(dimensions, feeds, on_device)
        feeds = list(map(self._shared.copyable, feeds))
        results: Sequence[Feed] = ()
        if executable.program.outputs:
            nothing = DeviceArray(self._memory.nothing, (0,), UINT64)
            residents = [
                self._memory.upload(feed) if read else nothing
                for feed, read in zip(feeds, executable.program.reads_input)
            ]
            results = executable.enqueue(dimensions, residents)
            feeds = [
                feed if resident is nothing or is_short(feed) else resident
                for feed, resident in zip(feeds, residents)
            ]
        return handover, handover.items(Run(items, feeds, results, dimensions), self._memory)

    def profile(self, items: Mapping[str, Item], wanted: tuple[str, ...]) -> list[KernelTime]:
        feeds, (variant, dimensions) = self._ask(self._variants.route, items, wanted)
        executable = variant.executable
        if not executable.program.steps:
            return []
        residents = [*map(self._memory.upload, feeds), *variant.captured]
        executable.run(dimensions, residents, on_device=True)
        runs = [executable.time(dimensions, residents, True) for _ in range(_PROFILE_REPEATS)]
        return [
            KernelTime(
                "+".join(launch.kernel for launch in step.launches),
                step.kernel.labels,
                seconds,
                evaluate(count_flops(step.kernel), dimensions),
                evaluate(count_bytes(step.kernel), dimensions),
            )
            for step, seconds in zip(executable.program.steps, np.median(runs, axis=0).tolist())
        ]

    def observe(self, items: Mapping[str, Item], wanted: tuple[str, ...]) -> dict[str, Stored]:
        """Run as usual, but reuse no memory. Returns the model's values that reach memory."""
        feeds, trace = self._ask(self._variants.trace, items, wanted)
        executable = self._shared.compiler.compile_exposed(trace, self._shared.weights)
        program = executable.program
        if not program.steps:
            return {}
        residents = [*map(self._memory.upload, feeds), *trace.captured]
        results = executable.run(tuple(trace.assumptions.hints), residents, on_device=True)
        contents = {value.storage: result for value, result in zip(program.outputs, results)}
        nodes = {step.kernel.output.storage: step.kernel.labels for step in program.steps}

        def read(value: Value) -> Array:
            return value.view.apply(self._memory.download(contents[value.storage]))

        values = {name: x.as_moved() for name, x in trace.named.items() if isinstance(x, Value)}
        return {
            name: Stored(partial(read, value), nodes.get(value.storage, ()))
            for name, value in values.items()
            if value.storage in contents
        }

    def preview(self, items: Mapping[str, Item], wanted: tuple[str, ...]) -> Trace:
        """The trace for these inputs. Nothing is compiled."""
        return self._ask(self._variants.trace, items, wanted)[1]

    def _ask[Result](
        self,
        question: Callable[[list[Feed], list[TensorSpec], Tracer, Hashable], Result],
        items: Mapping[str, Item],
        wanted: tuple[str, ...],
    ) -> tuple[list[Feed], Result]:
        while True:
            feeds: list[Feed] = []
            specs: list[TensorSpec] = []
            forms = []
            for spec in self._model.inputs:
                name, item = spec.name, items[spec.name]
                if name in self._decisive:
                    array = self._memory.download(self._shared.copyable(item))
                    labels, nothing = self._decisive[name], self._memory.nothing
                    forms.append(admit_contents(array, name, labels, nothing, feeds, specs))
                else:
                    forms.append(admit(item, spec, feeds, specs))
            try:
                tracer = partial(self._trace, forms, wanted)
                return feeds, question(feeds, specs, tracer, (wanted, *forms))
            except _MoreDecisive:
                continue

    def _trace(self, forms: Sequence[Hashable], wanted: tuple[str, ...], trace: Trace) -> None:
        remaining, shared = iter(trace.inputs), self._shared
        inputs = {
            spec.name: enter(form, remaining) for spec, form in zip(self._model.inputs, forms)
        }
        fixed = not (trace.assumptions.hints or self._decisive or self.inner)
        entropy = entropy_from(lambda: trace.capture(shared.entropy))
        interpreter = Interpreter(
            self._model, inputs, wanted, entropy, shared.fallback.allow, fixed
        )
        remainder = interpreter.run()
        trace.named = interpreter.values
        if remainder.operations:
            self._read_inputs_among(
                [interpreter.values[name] for name in remainder.undecided], inputs
            )
        elif not self.inner:
            results = [interpreter.values[name] for name in wanted]
            tensors = [x for x in results if isinstance(x, Value) and x.dtype in COMPUTED_AS]
            if len(tensors) == len(results):
                trace.outputs = list(map(as_output, tensors, wanted))
                return
        trace.note = Handover(interpreter.values, remainder, wanted, trace)

    def _read_inputs_among(self, needed: Sequence[object], inputs: Mapping[str, object]) -> None:
        """If an operation needs the elements of an input, no segment has to end for that."""
        whole = {x.storage for x in needed if isinstance(x, Value) and x.is_whole}
        names = [name for name, x in inputs.items() if isinstance(x, Value) and x.storage in whole]
        if names:
            self._decisive.update(dict.fromkeys(names))
            raise _MoreDecisive
