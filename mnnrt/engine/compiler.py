"""Turns a trace into an executable, with each kernel's best known candidate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mnnrt.core.garbage import without_collections
from mnnrt.engine.bench import ProgramBench
from mnnrt.engine.executable import Executable, Feed
from mnnrt.engine.options import KernelOptions
from mnnrt.engine.program import Step
from mnnrt.engine.trace import Trace
from mnnrt.graph.passes import schedule
from mnnrt.graph.values import Value
from mnnrt.memory.manager import MemoryManager
from mnnrt.memory.weights import Weights
from mnnrt.tuning.tuner import Picks, Question, Tuner


@dataclass(frozen=True)
class Compiler:
    """With `half`, activations and weights are stored in float16, but at the nodes `keep_fp32`."""

    memory: MemoryManager
    tuner: Tuner
    half: bool
    keep_fp32: frozenset[str] = frozenset()

    def compile(self, trace: Trace, weights: Weights, feeds: Sequence[Feed]) -> Executable:
        """If the tuner has to search, it times runs of `feeds`."""
        kernels = self._lower(trace)
        picks, unanswered = self.tuner.recall(_questions(kernels))
        bench = None
        if unanswered and self.tuner.level.number:
            bench = ProgramBench(trace, kernels, picks, self.memory, weights, feeds)
            picks |= self.tuner.search(unanswered, bench)
        steps = _steps(kernels, picks)
        with without_collections():
            executable = Executable(trace.inputs, trace.outputs, steps, self.memory, weights)
        if bench:
            bench.clear_up()
        return executable

    def compile_exposed(self, trace: Trace, weights: Weights) -> Executable:
        """The same kernels, with all that they store as the outputs."""
        kernels = self._lower(trace)
        stored = {x.storage: None for k in kernels for x in (k.kernel.output, *k.kernel.sides)}
        outputs = list(map(Value.flat, stored))
        steps = _steps(kernels, self.tuner.recall(_questions(kernels))[0])
        return Executable(trace.inputs, outputs, steps, self.memory, weights)

    def is_tuned(self, trace: Trace) -> bool:
        return not self.tuner.recall(_questions(self._lower(trace)))[1]

    @without_collections()
    def _lower(self, trace: Trace) -> list[KernelOptions]:
        device = self.memory.device
        kernels = schedule(trace.outputs, device.capabilities, self.half, self.keep_fp32)
        return [KernelOptions(kernel, device) for kernel in kernels]


def _steps(kernels: list[KernelOptions], picks: Picks) -> Iterator[Step]:
    return (each.step(picks.get(each.question.key)) or each.first for each in kernels)


def _questions(kernels: list[KernelOptions]) -> list[Question]:
    questions = {each.question.key: each.question for each in kernels}
    return [question for question in questions.values() if len(question.choices) > 1]
