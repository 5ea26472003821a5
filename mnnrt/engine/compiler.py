"""Turns a trace into an executable, with each kernel's best known candidate."""

from collections.abc import Sequence
from dataclasses import dataclass

from mnnrt.core.garbage import without_collections
from mnnrt.engine.bench import ProgramBench
from mnnrt.engine.executable import Executable, Feed
from mnnrt.engine.options import Options
from mnnrt.engine.trace import Trace
from mnnrt.graph.passes import schedule
from mnnrt.memory.manager import MemoryManager
from mnnrt.memory.weights import Weights
from mnnrt.tuning.tuner import Question, Tuner


@dataclass(frozen=True)
class Compiler:
    """A runtime's settings. With `half`, activations and weights are stored in float16."""

    memory: MemoryManager
    tuner: Tuner
    half: bool

    def compile(self, trace: Trace, weights: Weights, feeds: Sequence[Feed]) -> Executable:
        """If the tuner has to search, it times runs of `feeds`."""
        kernels = self._lower(trace)
        picks, unanswered = self.tuner.recall(_questions(kernels))
        bench = None
        if unanswered and self.tuner.level.number:
            bench = ProgramBench(trace, kernels, picks, self.memory, weights, feeds)
            picks |= self.tuner.search(unanswered, bench)
        steps = (each.step(picks.get(each.question.key)) or each.first for each in kernels)
        with without_collections():
            executable = Executable(trace.inputs, trace.outputs, steps, self.memory, weights)
        if bench:
            bench.clear_up()
        return executable

    def is_tuned(self, trace: Trace) -> bool:
        return not self.tuner.recall(_questions(self._lower(trace)))[1]

    @without_collections()
    def _lower(self, trace: Trace) -> list[Options]:
        device = self.memory.device
        return [Options(k, device) for k in schedule(trace.outputs, device.capabilities, self.half)]


def _questions(kernels: list[Options]) -> list[Question]:
    questions = {each.question.key: each.question for each in kernels}
    return [question for question in questions.values() if len(question.choices) > 1]
