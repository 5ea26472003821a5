"""Gives each runner its turns with the GPU, and collects the results."""

import math
import platform
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from benchmarks.files import File, build_files
from benchmarks.measure import SOFTWARE_DEVICE, Identity, Result, identify, join_notes, measure
from benchmarks.memory import settled_bytes
from benchmarks.models import Model
from benchmarks.processes import Worker, WorkerError, in_turns, progress
from benchmarks.report import Report, summarise
from benchmarks.runners import RUNNERS, Job


def list_jobs(
    models: list[Model], runners: Iterable[str], precisions: Iterable[str], folder: Path
) -> list[Job]:
    return [
        Job(name, model, folder, file_format, precision)
        for name in runners
        for precision in precisions
        for model in models
        for file_format in RUNNERS[name].formats(model, precision)
    ]


def files_for(jobs: Iterable[Job]) -> list[File]:
    return [file for job in jobs for file in (job.file, job.reference)]


def not_installed(runners: Iterable[str]) -> dict[str, str]:
    """Returns the reason, by runner."""
    return {
        name: f"{module} is not installed"
        for name in runners
        for module in RUNNERS[name].modules
        if find_spec(module) is None
    }


def default_device() -> str | None:
    """The name of mnnrt's. It is asked in another process, so that this one holds no GPU."""
    with closing(Worker(RUNNERS["mnnrt"].setup())) as worker, suppress(WorkerError):
        return worker.call(identify, "mnnrt").devices[0]
    return None


class Comparison:
    """One run of the benchmark. Its report is usable at any point."""

    def __init__(self, jobs: list[Job], timeout: float) -> None:
        self._jobs, self._timeout = jobs, timeout
        self._unavailable = not_installed(job.runner for job in jobs)
        self._identities: dict[str, Identity] = {}
        self._results: list[tuple[Job, Result]] = []

    def run(self) -> Iterable[Report]:
        """Yields the report so far after each file."""
        jobs = [job for job in self._jobs if job.runner not in self._unavailable]
        unbuilt = build_files(files_for(jobs))
        turns = _turns(jobs)
        workers = in_turns([RUNNERS[turn[0].runner].setup() for turn in turns], self._timeout)
        for worker, turn in zip(workers, turns):
            bytes_before = settled_bytes()
            for job in turn:
                if not self._starts(worker, job.runner):
                    break
                reason = unbuilt.get(job.file) or unbuilt.get(job.reference)
                result = Result(note=reason) if reason else self._try(worker, job, bytes_before)
                self._results.append((job, result))
                yield self.report()

    def report(self) -> Report:
        cells: dict[tuple[str, str, str], dict[str, Result]] = {}
        for job, result in self._results:
            key = job.precision, job.model.title, job.runner
            cells.setdefault(key, {})[job.file.path.name] = result
        results: dict[str, dict[str, dict[str, Result]]] = {}
        for (precision, title, runner), by_file in cells.items():
            results.setdefault(precision, {}).setdefault(title, {})[runner] = _best(by_file)
        versions = {"Python": platform.python_version()}
        for identity in self._identities.values():
            versions |= identity.versions
        return Report(self._device(), versions, results, self._unavailable, self._warnings())

    def _starts(self, worker: Worker, name: str) -> bool:
        if name not in self._identities and name not in self._unavailable:
            try:
                self._identities[name] = worker.call(identify, name)
            except WorkerError as error:
                self._unavailable[name] = str(error)
                progress(f"{name} is unavailable: {error}")
        return name in self._identities

    def _try(self, worker: Worker, job: Job, bytes_before: int | None) -> Result:
        """Returns the first right result of the runner's attempts, or else the last failure."""
        for attempt, options in enumerate(RUNNERS[job.runner].attempts):
            if attempt:
                worker.close()  # The next call gets a fresh process.
            try:
                attempted = replace(job, options=options)
                result = worker.call(measure, attempted, self._device(), bytes_before)
            except WorkerError as error:
                result = Result(note=str(error))
            what = f"{job.runner} in {job.precision} on {job.file.path.name}"
            progress(f"{what}: {summarise(result)} {result.note}")
            if result.milliseconds:
                break
        return result

    def _device(self) -> str | None:
        """mnnrt comes first, so its default device is the one that the others must use."""
        return next((each.devices[0] for each in self._identities.values() if each.devices), None)

    def _warnings(self) -> list[str]:
        """Devices are matched by name, which settles nothing for twin cards or an unnamed one."""
        unnamed = any(not identity.devices for identity in self._identities.values())
        for identity in self._identities.values():
            cards = [name for name in identity.devices if SOFTWARE_DEVICE not in name]
            if len(cards) > 1 and (unnamed or cards.count(cards[0]) > 1):
                return ["Several GPUs are visible and the runners may differ: hide the rest."]
        return []


def _turns(jobs: list[Job]) -> list[list[Job]]:
    """The jobs of each process. A fresh one shows a model's memory, but torch starts slowly."""
    turns: dict[object, list[Job]] = {}
    for index, job in enumerate(jobs):
        runner = RUNNERS[job.runner]
        key = index if runner.subject or runner.portable_peer else job.runner
        turns.setdefault(key, []).append(job)
    return list(turns.values())


def _best(by_file: dict[str, Result]) -> Result:
    best = by_file.pop(min(by_file, key=lambda name: by_file[name].milliseconds or math.inf))
    others = [f"{name} did not count, {summarise(other)}" for name, other in by_file.items()]
    return replace(best, note=join_notes(best.note, *others))
