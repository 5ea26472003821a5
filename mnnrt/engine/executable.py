"""Compiles a trace for a device, and replays it."""

from collections.abc import Sequence
from concurrent.futures import Future
from typing import Any, TypeAlias

import numpy as np

from mnnrt.adapters.device import Buffer
from mnnrt.adapters.native import Copy
from mnnrt.adapters.pipelines import Pipeline
from mnnrt.core.dtypes import Array
from mnnrt.core.errors import InputError
from mnnrt.core.sizes import hint
from mnnrt.core.storage import Constant, Storage
from mnnrt.engine.binding import Binding, Plan
from mnnrt.engine.profile import KernelTime
from mnnrt.engine.program import Chooser, Program, lower
from mnnrt.engine.recent import Recent
from mnnrt.engine.trace import Trace
from mnnrt.memory.manager import DeviceArray, MemoryManager
from mnnrt.memory.weights import Weights

Feed: TypeAlias = Array | DeviceArray

_MAX_PLANS = 512
_PROFILE_REPEATS = 5


class Executable:
    def __init__(
        self, trace: Trace, memory: MemoryManager, weights: Weights, choose: Chooser
    ) -> None:
        self._memory = memory
        device = memory.device
        steps = []
        compiling: list[Future[Pipeline]] = []
        for step in lower(trace, device.capabilities, choose):
            steps.append(step)
            compiling += map(device.pipelines.request, step.launches)
        self.program = Program(trace, steps)
        self._weights: dict[Storage, Buffer] = {}
        for storage in (b.storage for launch in self.program.launches for b in launch.bindings):
            if isinstance(storage, Constant):
                memory.check_size(hint(storage.nbytes))
                self._weights[storage] = weights.buffer(storage)
        self._pipelines = [pipeline.result() for pipeline in compiling]
        self._unbind()

    def run(
        self, dimensions: tuple[int, ...], feeds: Sequence[Feed], on_device: bool
    ) -> Sequence[Feed]:
        try:
            binding, plan = self._plan(dimensions, feeds, on_device)
            return self._replay(binding, plan, feeds, on_device)
        except BaseException:
            # A submit with a staging buffer in the wrong state would abort the process.
            self._unbind()
            raise

    def profile(self, dimensions: tuple[int, ...], feeds: Sequence[Feed]) -> list[KernelTime]:
        """Time each step in a pass of its own."""
        self.run(dimensions, feeds, on_device=False)
        _, plan = self._plan(dimensions, feeds, on_device=False)
        residents = [f if isinstance(f, DeviceArray) else self._memory.upload(f) for f in feeds]
        dispatches = iter(plan.dispatches)
        steps = self.program.steps
        passes = [[next(dispatches) for _ in step.launches] for step in steps]
        repeats = []
        for _ in range(_PROFILE_REPEATS):
            # A run reuses its inputs' slots.
            self._memory.copy(list(map(_copy, residents, plan.inputs)))
            repeats.append(self._memory.device.time_passes(passes))
        return [
            KernelTime("+".join(launch.kernel for launch in step.launches), step.nodes, seconds)
            for step, seconds in zip(steps, np.median(repeats, axis=0).tolist())
        ]

    def _unbind(self) -> None:
        self._binding: Binding | None = None
        self._plans: Recent[Plan] = Recent(_MAX_PLANS)
        self._encoded: tuple[Plan, Any] | None = None

    def _plan(
        self, dimensions: tuple[int, ...], feeds: Sequence[Feed], on_device: bool
    ) -> tuple[Binding, Plan]:
        from_host = tuple([not isinstance(feed, DeviceArray) for feed in feeds])
        key = (dimensions, from_host, on_device)
        binding, plan = self._binding, self._plans.get(key)
        if binding is None or (plan is None and not binding.holds(dimensions)):
            self._unbind()
            self._binding = binding = Binding(
                self.program, self._pipelines, self._weights, self._memory, dimensions, binding
            )
        return binding, plan or self._plans.put(
            key, binding.plan(dimensions, from_host, not on_device)
        )

    def _replay(
        self, binding: Binding, plan: Plan, feeds: Sequence[Feed], on_device: bool
    ) -> Sequence[Feed]:
        queue = self._memory.device.queue
        pairs = zip(feeds, plan.inputs)
        self._memory.copy([_copy(a, port) for a, port in pairs if isinstance(a, DeviceArray)])
        if plan.uploads:
            arrays = [feed for feed in feeds if not isinstance(feed, DeviceArray)]
            binding.upload.put(plan.uploads, arrays + plan.sizes)
        work = (plan.copies_before, plan.dispatches, plan.copies_after)
        encoded = self._encoded
        queue.submit(encoded[1] if encoded and encoded[0] is plan else queue.encode(*work))
        results: list[Any] = []
        if on_device:
            results = [self._memory.empty(port.shape, port.dtype) for port in plan.outputs]
            self._memory.copy(list(map(_copy, plan.outputs, results)))
        if plan.downloads:
            binding.download.request()
        if plan.uploads:
            binding.upload.request()
        # Command buffers are single-use. The next run's is made while the GPU works on this one.
        self._encoded = (plan, queue.encode(*work))
        if plan.downloads:
            results += binding.download.get(plan.downloads)
        if self.program.checks:
            self._raise_failed_check(results.pop())
        return results

    def _raise_failed_check(self, reports: Array) -> None:
        for check, (extent, index) in zip(self.program.checks, reports[:, :2].tolist()):
            if extent:
                raise InputError(
                    f"an index is out of range in {check.subject}: {index} in an axis of {extent}"
                )


def _copy(source: DeviceArray, target: DeviceArray) -> Copy:
    return Copy(source.buffer, 0, target.buffer, 0, source.nbytes)
