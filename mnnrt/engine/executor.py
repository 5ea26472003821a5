"""Runs a model all of whose operators have GPU kernels."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from mnnrt.engine.compiler import Compiler
from mnnrt.engine.executable import Executable, Feed
from mnnrt.engine.profile import KernelTime
from mnnrt.engine.trace import trace_model
from mnnrt.engine.variants import Variants
from mnnrt.graph.model import Model

_PROFILE_REPEATS = 5


class Executor:
    """The caller holds the device's lock."""

    def __init__(self, model: Model, compiler: Compiler) -> None:
        self._model = model
        self._memory = compiler.memory
        self._variants = Variants(model.inputs, compiler)

    def run(
        self, feeds: Mapping[str, Feed], wanted: tuple[str, ...], on_device: bool
    ) -> Sequence[Feed]:
        arrays = self._in_order(feeds)
        executable, dimensions = self._route(arrays, wanted)
        return executable.run(dimensions, arrays, on_device)

    def profile(self, feeds: Mapping[str, Feed], wanted: tuple[str, ...]) -> list[KernelTime]:
        arrays = self._in_order(feeds)
        executable, dimensions = self._route(arrays, wanted)
        residents = list(map(self._memory.upload, arrays))
        executable.run(dimensions, residents, on_device=True)
        runs = [executable.time(dimensions, residents, True) for _ in range(_PROFILE_REPEATS)]
        return [
            KernelTime("+".join(launch.kernel for launch in step.launches), step.nodes, seconds)
            for step, seconds in zip(executable.program.steps, np.median(runs, axis=0).tolist())
        ]

    def is_tuned(self, feeds: Mapping[str, Feed], wanted: tuple[str, ...]) -> bool:
        tracer = partial(trace_model, self._model, wanted)
        return self._variants.is_tuned(self._in_order(feeds), tracer)

    def _in_order(self, feeds: Mapping[str, Feed]) -> list[Feed]:
        return [feeds[spec.name] for spec in self._model.inputs]

    def _route(
        self, arrays: list[Feed], wanted: tuple[str, ...]
    ) -> tuple[Executable, tuple[int, ...]]:
        tracer = partial(trace_model, self._model, wanted)
        variant, dimensions = self._variants.route(arrays, tracer, wanted)
        return variant.executable, dimensions
