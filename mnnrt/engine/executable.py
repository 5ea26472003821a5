"""Compiles a program for a device, and replays it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Any
from weakref import WeakSet

import numpy as np

from mnnrt.adapters.pipelines import Pipeline
from mnnrt.core.dtypes import INT64, Array
from mnnrt.core.errors import InputError
from mnnrt.core.sizes import hint
from mnnrt.core.storage import Constant, Storage
from mnnrt.core.workers import Task
from mnnrt.engine.binding import BoundProgram, Plan
from mnnrt.engine.placement import Placement, Residency
from mnnrt.engine.program import Program, Step
from mnnrt.graph.values import Value
from mnnrt.memory.manager import DeviceArray, MemoryManager
from mnnrt.memory.pool import Lease
from mnnrt.memory.scratch import Workspace
from mnnrt.memory.weights import Weights

type Feed = Array | DeviceArray
_is_pooled = attrgetter("is_pooled")


class Executable:
    def __init__(
        self,
        inputs: Sequence[Value],
        outputs: Sequence[Value],
        steps: Iterable[Step],
        memory: MemoryManager,
        weights: Weights,
    ) -> None:
        """Shaders compile in the background, while later steps are rendered and weights go up."""
        self._memory = memory
        self._pipelines: list[Task[Pipeline]] = []
        rendered = []
        for step in steps:
            rendered.append(step)
            self._pipelines += map(memory.device.pipelines.request, step.launches)
        self.program = Program(inputs, outputs, rendered)
        self._weights: dict[Storage, Lease] = {
            storage: weights.lease(storage)
            for storage in self.program.bound
            if isinstance(storage, Constant)
        }
        if self._weights:
            memory.transfer.release()  # Weights go up once, so their staging would only sit idle.
        self._steps = list(self.program.submissions(memory.device.capabilities))
        self._submissions = [slice(s[0].start, s[-1].stop) for s in self._steps] or [slice(0)]
        self._work_per_submission = sum(hint(s.work) for s in rendered) // len(self._submissions)
        self._proven: WeakSet[Plan] = WeakSet()
        self._resident = Residency((False,) * len(inputs), to_host=False)
        self._workspaces: dict[Residency, Workspace] = defaultdict(Workspace)
        self._placements: dict[Residency, Placement] = {}

    def run(
        self, dimensions: tuple[int, ...], feeds: Sequence[Feed], on_device: bool
    ) -> Sequence[Feed]:
        residency = _residency(feeds, on_device)
        try:
            return self._replay(*self._plan(dimensions, residency), feeds, on_device)
        except BaseException:
            self._recover(residency)
            raise

    def enqueue(self, dimensions: tuple[int, ...], feeds: Sequence[DeviceArray]) -> Sequence[Any]:
        """Run on the device. Short work waits in the queue for more to join it."""
        tensors = {value.storage: feed.lease for value, feed in zip(self.program.inputs, feeds)}
        # A caller may change or destroy a buffer of their own as soon as this returns.
        if self.program.checks or not all(map(_is_pooled, tensors.values())):
            return self.run(dimensions, feeds, on_device=True)
        binding, plan = self._plan(dimensions, self._resident)
        if self.program.has_user_code and plan not in self._proven:
            # It may not fit its buffers, and that must not take the work of other calls with it.
            outputs = self.run(dimensions, feeds, on_device=True)
            self._proven.add(plan)
            return outputs
        results = self._results(plan, tensors)
        if self._may_grow(plan):
            dispatches = binding.deferred_dispatches(plan, tensors)
        else:
            dispatches = binding.recent_dispatches(plan, tensors)
        queue = self._memory.device.queue
        for part in self._submissions:
            if part.start:
                queue.flush()
            queue.defer(dispatches[part], self._work_per_submission)
        return results

    def time(
        self, dimensions: tuple[int, ...], feeds: Sequence[DeviceArray], by_step: bool
    ) -> list[float]:
        """The seconds of each step in a run, or of each submission. It reports no bad index."""
        device, residency = self._memory.device, _residency(feeds, on_device=True)
        try:
            binding, plan = self._plan(dimensions, residency)
            tensors = {v.storage: feed.lease for v, feed in zip(self.program.inputs, feeds)}
            self._results(plan, tensors)
            dispatches = binding.resident_dispatches(plan, tensors)
            seconds = []
            for steps, whole in zip(self._steps, self._submissions):
                seconds += device.time_passes(
                    [dispatches[s] for s in (steps if by_step else [whole])]
                )
        except BaseException:
            self._recover(residency)
            raise
        if self.program.checks:
            self._memory.scratch.withdraw(["checks"])
        return seconds

    def _recover(self, residency: Residency) -> None:
        # A submit with a staging buffer in the wrong state would abort the process.
        self._memory.scratch.withdraw(["upload", "download", "checks"])
        self._workspaces.pop(residency, None)

    def _plan(self, dimensions: tuple[int, ...], residency: Residency) -> tuple[BoundProgram, Plan]:
        workspace = self._workspaces[residency]
        plan = workspace.bound and workspace.bound.plan(dimensions)
        if plan is None:
            self._bind(workspace, dimensions, residency)
            plan = workspace.bound.plan(dimensions)
        return workspace.bound, plan

    def _bind(
        self, workspace: Workspace, dimensions: tuple[int, ...], residency: Residency
    ) -> None:
        memory, device = self._memory, self._memory.device
        # A workspace that has lost all of its buffers starts small again.
        placement = self._placements.get(residency) if workspace.buffers else None
        if placement is None or not placement.holds(dimensions):
            placement = Placement(
                self.program,
                residency,
                dimensions,
                device.capabilities,
                memory.check_size,
                placement,
            )
        workspace.bound, workspace.needs = None, placement.needs
        memory.scratch.provide(workspace)
        self._placements[residency] = placement
        pipelines = [pipeline.result() for pipeline in self._pipelines]
        weights = {storage: lease.region for storage, lease in self._weights.items()}
        workspace.bound = BoundProgram(
            self.program, pipelines, weights, placement, workspace.buffers, memory
        )

    def _replay(
        self, binding: BoundProgram, plan: Plan, feeds: Sequence[Feed], on_device: bool
    ) -> Sequence[Feed]:
        queue, outputs = self._memory.device.queue, self.program.outputs
        arrays = []
        tensors: dict[Storage, Lease] = {}
        for value, feed in zip(self.program.inputs, feeds):
            if isinstance(feed, DeviceArray):
                tensors[value.storage] = feed.lease
            else:
                arrays.append(feed)
        results: list[Any] = (
            self._results(plan, tensors)
            if on_device
            else [np.empty(shape, value.dtype) for value, shape in zip(outputs, plan.output_shapes)]
        )
        encoded, binding.encoded = binding.encoded, None
        repeated, binding.latest = binding.latest in (plan, None), plan
        commands = (
            encoded[1] if encoded and encoded[0] is plan else self._encode(binding, plan, tensors)
        )

        if binding.upload:
            binding.upload.put(plan.uploads, arrays + plan.sizes)
        for submission in commands:
            queue.submit(submission)
        if binding.upload:
            binding.upload.request()
        if binding.download:
            binding.download.request()
            # Command buffers are single-use. The next run's are made while the GPU works, unless
            # sizes keep changing, or they would hold on to the memory of this run's Tensors.
            if repeated and not tensors:
                binding.encoded = (plan, list(self._encode(binding, plan, tensors)))
            reports = [np.empty(plan.downloads[-1].length, INT64)] if self.program.checks else []
            binding.download.get(plan.downloads, reports if on_device else results + reports)
            for report in reports:
                self._raise_failed_check(report)
        return results

    def _may_grow(self, plan: Plan) -> bool:
        """Whether many launches are likely to run next with other sizes, as a decoder's do."""
        return self.program.is_long and bool(plan.sizes)

    def _results(self, plan: Plan, tensors: dict[Storage, Lease]) -> list[DeviceArray]:
        """Allocate the outputs, and add them to `tensors`."""
        results, growing = [], self._may_grow(plan)
        for output, shape, nbytes in zip(
            self.program.outputs, plan.output_shapes, plan.output_bytes
        ):
            storage = output.storage
            if storage not in tensors:
                rivals = self.program.conflicts[storage]
                apart_from = [tensors[rival].region.buffer for rival in rivals if rival in tensors]
                tensors[storage] = self._memory.lease(nbytes, apart_from, growing)
            results.append(DeviceArray(tensors[storage], shape, storage.dtype))
        return results

    def _encode(
        self, binding: BoundProgram, plan: Plan, tensors: dict[Storage, Lease]
    ) -> Iterator[Any]:
        """One submission at a time, so that the GPU can start on the first."""
        dispatches = binding.dispatches(plan, tensors)
        first, last = self._submissions[0], self._submissions[-1]
        for part in self._submissions:
            before = plan.copies_before if part is first else ()
            after = plan.copies_after if part is last else ()
            yield self._memory.device.queue.encode([*before, *dispatches[part], *after])

    def _raise_failed_check(self, report: Array) -> None:
        pairs = report.reshape(len(self.program.checks), -1)[:, :2].tolist()
        for check, (extent, index) in zip(self.program.checks, pairs):
            if extent:
                raise InputError(
                    f"an index is out of range in {check.subject}: {index} in an axis of {extent}"
                )


def _residency(feeds: Sequence[Feed], on_device: bool) -> Residency:
    return Residency(tuple([not isinstance(feed, DeviceArray) for feed in feeds]), not on_device)
