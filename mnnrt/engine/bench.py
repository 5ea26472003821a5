"""Runs the tuner's trials on the device."""

import math
import time
from collections.abc import Sequence

import numpy as np

from mnnrt.core.dtypes import FLOAT16, Array
from mnnrt.core.sizes import hint
from mnnrt.core.view import View
from mnnrt.engine.executable import Executable, Feed
from mnnrt.engine.options import KernelOptions
from mnnrt.engine.program import Step
from mnnrt.engine.trace import Trace
from mnnrt.graph.values import Computed, Fed, Value
from mnnrt.memory.manager import MemoryManager
from mnnrt.memory.weights import Weights
from mnnrt.tuning.records import Key
from mnnrt.tuning.tuner import Picks

# An idle card lowers its clock, and needs this much steady work to raise it again.
_WARM_UP_SECONDS = 0.4
# Every trial is timed once in a lap. Some drivers only compile during the first.
_FEWEST_LAPS, _MOST_LAPS = 2, 11
_SECONDS_PER_TRIAL = 0.15
# Relative to the largest element. Candidates add in different orders, and then round.
_TOLERANCE, _HALF_TOLERANCE = 1e-4, 2e-3


class ProgramBench:
    """The tuner's `Bench` for one trace. `settled` are the picks that a trial does not override."""

    def __init__(
        self,
        trace: Trace,
        kernels: list[KernelOptions],
        settled: Picks,
        memory: MemoryManager,
        weights: Weights,
        feeds: Sequence[Feed],
    ) -> None:
        self._trace = trace
        self._kernels = kernels
        self._settled = dict(settled)
        self._memory = memory
        self._weights = weights
        self._feeds = list(map(memory.upload, feeds))
        self._dimensions = tuple(trace.assumptions.hints)
        # The latest heat's pipelines, which include those of all the winners so far.
        self._held_pipelines: object = None
        # It keeps the weights on the device between heats.
        self._untuned = self._executable([each.first for each in kernels])
        self._untuned.run(self._dimensions, self._feeds, on_device=True)
        memory.device.queue.wait_until_idle()
        start = time.monotonic()
        self._untuned.time(self._dimensions, self._feeds, by_step=True)
        lap = max(time.monotonic() - start, 1e-6)
        self._laps = min(max(int(_SECONDS_PER_TRIAL / lap), _FEWEST_LAPS), _MOST_LAPS)
        self.seconds_per_trial = self._laps * lap

    def time_kernels(self, trials: Sequence[Picks]) -> list[dict[Key, float]]:
        lineups = self._lineups(trials)
        results = []
        for trial, lineup, times in zip(trials, lineups, self._race(lineups, by_step=True)):
            totals = dict.fromkeys(trial, 0.0)
            for options, step, seconds in zip(self._kernels, lineup, times):
                if options.question.key in totals:
                    totals[options.question.key] += seconds if step else math.inf
            results.append(totals)
        return results

    def time_programs(self, trials: Sequence[Picks]) -> list[float]:
        return [sum(times) for times in self._race(self._lineups(trials), by_step=False)]

    def is_right(self, key: Key, choice: object) -> bool:
        """Compare the two on random operands, since the user's may be all zeros."""
        options = next(each for each in self._kernels if each.question.key == key)
        step, outputs = options.step(choice), [options.kernel.output, *options.kernel.sides]
        assert step is not None  # It has been timed.
        bindings = [binding for launch in step.launches for binding in launch.bindings]
        written = {binding.storage for binding in bindings if binding.writes}
        read = dict.fromkeys(b.storage for b in bindings if b.storage not in written)
        inputs = [Value.flat(storage) for storage in read if isinstance(storage, Computed | Fed)]
        generator = np.random.default_rng(0)
        feeds = [self._memory.upload(_noise(value, generator)) for value in inputs]
        wholes = [Value.flat(output.storage) for output in outputs]

        def results(step: Step) -> list[Array]:
            alone = Executable(inputs, wholes, [step], self._memory, self._weights)
            arrays = map(self._memory.download, alone.run(self._dimensions, feeds, True))
            return [_at_hints(output.view).apply(array) for output, array in zip(outputs, arrays)]

        # In this order, a candidate that skips an element cannot find the right one left there.
        return all(map(_agree, results(step), results(options.first)))

    def clear_up(self) -> None:
        """Drop the losers' pipelines and memory."""
        del self._untuned, self._feeds, self._held_pipelines
        self._memory.device.pipelines.release()
        self._memory.collect(full=False)

    def _lineups(self, trials: Sequence[Picks]) -> list[list[Step | None]]:
        """Each trial's steps, compiled. None stands for a choice that could not be."""
        request = self._memory.device.pipelines.request
        compiling = []
        for trial in trials:
            picks = {**self._settled, **trial}
            steps = (each.step(picks.get(each.question.key)) for each in self._kernels)
            compiling.append([(s, list(map(request, s.launches)) if s else []) for s in steps])
        self._held_pipelines = compiling
        return [
            [step if all(p.wait() for p in pipelines) else None for step, pipelines in lineup]
            for lineup in compiling
        ]

    def _race(self, lineups: list[list[Step | None]], by_step: bool) -> list[list[float]]:
        """The median times of each lineup, taken in turns so that a drifting clock favours none."""
        executables = [
            self._executable([step or each.first for step, each in zip(lineup, self._kernels)])
            for lineup in lineups
        ]
        device = self._memory.device
        warm = time.monotonic() + (0 if device.capabilities.software else _WARM_UP_SECONDS)
        while time.monotonic() < warm:
            self._untuned.run(self._dimensions, self._feeds, on_device=True)
            device.queue.wait_until_idle()
        laps = [
            [each.time(self._dimensions, self._feeds, by_step) for each in executables]
            for _ in range(self._laps)
        ]
        medians: list[list[float]] = np.quantile(laps, 0.5, axis=0, method="lower").tolist()
        return medians

    def _executable(self, steps: list[Step]) -> Executable:
        trace = self._trace
        return Executable(trace.inputs, trace.outputs, steps, self._memory, self._weights)


def _at_hints(view: View) -> View:
    return View(tuple(map(hint, view.shape)), tuple(map(hint, view.strides)), hint(view.offset))


def _noise(value: Value, generator: np.random.Generator) -> Array:
    # Repeating a prime number of samples is quick, and lines up with no axis.
    samples: Array = generator.standard_normal(65521)
    samples = samples if value.dtype.kind == "f" else samples > 0
    return np.resize(samples.astype(value.dtype), hint(value.size))


def _agree(actual: Array, expected: Array) -> bool:
    if expected.dtype.kind != "f":
        return np.array_equal(actual, expected)
    scale = float(np.abs(expected).max(initial=0, where=np.isfinite(expected)))
    tolerance = _HALF_TOLERANCE if expected.dtype == FLOAT16 else _TOLERANCE
    return np.allclose(actual, expected, rtol=0, atol=tolerance * scale, equal_nan=True)
