"""A trace's fused kernels, each with the ways in which it can run."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mnnrt.adapters.device import Device
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.sizes import hint, is_static
from mnnrt.engine.program import Step
from mnnrt.graph.passes.kernel import Kernel
from mnnrt.lowering import candidates
from mnnrt.lowering.summary import summarize
from mnnrt.lowering.templates import source_digest
from mnnrt.tuning.records import Key
from mnnrt.tuning.tuner import Question


class KernelOptions:
    def __init__(self, kernel: Kernel, device: Device) -> None:
        self.kernel = kernel
        with self._naming_nodes():
            self._choices, self._builders = zip(*candidates(kernel, device.capabilities))
            summary = summarize(kernel)
        self._work = summary.work
        key = Key(
            adapter=f"{device.info.name} ({device.info.backend})",
            driver=device.info.driver,
            kernel=summary.text,
            source=source_digest(),
            dtype=summary.dtypes,
            problem=tuple(map(hint, summary.sizes)),
        )
        self.question = Question(key, self._choices, not is_static(*summary.sizes))
        self._rendered: dict[object, Step] = {}

    @property
    def first(self) -> Step:
        with self._naming_nodes():
            return self._render(self.question.choices[0])

    def step(self, choice: object) -> Step | None:
        """None if this kernel cannot run that way."""
        with suppress(UnsupportedError):
            return self._render(choice) if choice in self._choices else None
        return None

    def _render(self, choice: object) -> Step:
        if choice not in self._rendered:
            build = self._builders[self._choices.index(choice)]
            self._rendered[choice] = Step(build(), self.kernel, self._work)
        return self._rendered[choice]

    @contextmanager
    def _naming_nodes(self) -> Iterator[None]:
        try:
            yield
        except UnsupportedError as error:
            nodes = ", ".join(map(repr, self.kernel.labels))
            raise UnsupportedError(f"in {nodes}: {error}") from error
