"""Each runtime's way to run a model while some inputs and outputs stay on the GPU."""

from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.runners import Mnnrt, OrtWebGpu
from benchmarks.workloads import Feeds


class MnnrtStepper:
    note = ""

    def __init__(self, path: Path) -> None:
        self.session = Mnnrt().open(path)

    def step(self, feeds: Feeds, resident: Feeds) -> tuple[np.ndarray, list[Any]]:
        first, *rest = self.session.run(None, feeds | resident, on_device=True)
        return first.numpy(), rest


class OrtStepper:
    """A captured graph has fixed shapes, so there is none. Shapes may be computed on the CPU."""

    def __init__(self, path: Path) -> None:
        runner = OrtWebGpu()
        self.session = runner.open(path, captured=False, cpu_fallback=True)
        self.note = runner.fallback_note(self.session)
        self._outputs = [each.name for each in self.session.get_outputs()]

    def step(self, feeds: Feeds, resident: Feeds) -> tuple[np.ndarray, list[Any]]:
        binding = self.session.io_binding()
        for name, array in feeds.items():
            binding.bind_cpu_input(name, array)
        for name, value in resident.items():
            binding.bind_ortvalue_input(name, value)
        for index, name in enumerate(self._outputs):
            binding.bind_output(name, "webgpu" if index else "cpu")
        self.session.run_with_iobinding(binding)
        first, *rest = binding.get_outputs()
        return first.numpy(), rest


class CpuStepper:
    """ONNX Runtime's CPU provider, for the reference."""

    note = ""

    def __init__(self, path: Path) -> None:
        self.session = OrtWebGpu.open_on_cpu(path, threads=4)

    def step(self, feeds: Feeds, resident: Feeds) -> tuple[np.ndarray, list[Any]]:
        first, *rest = self.session.run(None, feeds | resident)
        return first, rest


STEPPERS = {"mnnrt": MnnrtStepper, "ort": OrtStepper}
