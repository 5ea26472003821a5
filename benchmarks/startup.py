"""Times a fresh process from file to first result, with the driver's shader cache off and warm.

python -m benchmarks.startup [--models ...]
"""

import argparse
import math
import statistics
import tempfile
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from benchmarks.comparison import default_device, files_for, list_jobs
from benchmarks.drivers import NO_SHADER_CACHE, shader_cache_in
from benchmarks.files import build_files
from benchmarks.measure import TOLERANCE, refuse_software, worst_error, wrong_output
from benchmarks.models import SAMPLE_SEEDS, Model, add_model_options, select_models
from benchmarks.processes import (
    CORES,
    Setup,
    Worker,
    WorkerError,
    add_timeout_option,
    in_turns,
    progress,
)
from benchmarks.runners import RUNNERS, Job
from benchmarks.tables import bullets, cell, ratio, table

DEFAULT_MODELS = ["resnet50", "bert"]
COMPARED = ("mnnrt", "ort")
CACHES = ("off", "warm")
REPEATS = 3


@dataclass
class Candidate:
    """One way to start a model, and what its processes have taken."""

    job: Job
    cache: str
    environment: Mapping[str, str]
    times: list[float] = field(default_factory=list)  # Infinite for a failure.
    note: str = ""

    @property
    def setup(self) -> Setup:
        return RUNNERS[self.job.runner].setup(self.environment)

    def start_in(self, worker: Worker, device: str | None) -> None:
        try:
            seconds, self.note = worker.call(_first_result, self.job, device)
        except WorkerError as error:
            seconds, self.note = math.inf, str(error)
        self.times.append(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_model_options(parser, DEFAULT_MODELS)
    add_timeout_option(parser)
    arguments = parser.parse_args()
    models, timeout = select_models(arguments.models), arguments.timeout
    jobs = startup_jobs(models, arguments.folder)
    build_files(files_for(jobs))
    device = default_device()
    with tempfile.TemporaryDirectory() as folder:
        cold = [Candidate(job, "off", NO_SHADER_CACHE) for job in jobs]
        with ThreadPoolExecutor(CORES) as threads:  # Filling the caches is not timed.
            warm = list(threads.map(lambda job: _warmed(job, folder, device, timeout), jobs))
        _time(cold + warm, device, timeout)
        best: dict[tuple[Model, str, str], Candidate] = {}
        for each in sorted(cold + warm, key=lambda each: each.times):
            best.setdefault((each.job.model, each.cache, each.job.runner), each)
        started = [each for each in best.values() if math.isfinite(each.times[0])]
        _time(started * (REPEATS - 1), device, timeout)
        cached = any(path.is_file() for path in Path(folder).rglob("*"))
    print(f"Device: {device}\n\n{_to_markdown(models, best)}")
    if not cached:
        print("- The driver wrote no shader cache, so the warm times are cold too.")


def startup_jobs(models: list[Model], folder: Path) -> list[Job]:
    return [
        replace(job, options=options)
        for job in list_jobs(models, COMPARED, ["fp32"], folder)
        for options in _options(job)
    ]


def _options(job: Job) -> list[dict[str, object]]:
    """Graph capture pays only from the second run on, and only convolutions have a layout."""
    if job.runner != "ort":
        return [{}]
    layouts = [{}] if job.model.vocabulary else [{}, {"layout": "NCHW"}]
    return [
        {"captured": False, "cpu_fallback": not optimised, "optimised": optimised, **layout}
        for layout in layouts
        for optimised in (True, False)  # Unoptimised, the arithmetic on shapes needs the CPU.
    ]


def _warmed(job: Job, folder: str, device: str | None, timeout: float) -> Candidate:
    candidate = Candidate(job, "warm", shader_cache_in(Path(tempfile.mkdtemp(dir=folder))))
    with closing(Worker(candidate.setup, timeout)) as worker:
        candidate.start_in(worker, device)
    return replace(candidate, times=[])


def _time(candidates: list[Candidate], device: str | None, timeout: float) -> None:
    for worker, each in zip(in_turns([each.setup for each in candidates], timeout), candidates):
        each.start_in(worker, device)
        what = f"{each.job.runner} on {each.job.file.path.name}, cache {each.cache}"
        progress(f"{what}: {each.times[-1]:.2f} s {each.note}")


def _first_result(job: Job, device: str | None) -> tuple[float, str]:
    array = job.model.input(SAMPLE_SEEDS[0])
    start = time.perf_counter()
    loaded = RUNNERS[job.runner]().load(job, 0)
    output = loaded.infer(array)
    seconds = time.perf_counter() - start
    refuse_software(device)
    if (error := worst_error([output], np.load(job.reference.path)[:1])) > TOLERANCE:
        raise RuntimeError(wrong_output(error))
    return seconds, loaded.note


def _to_markdown(models: list[Model], best: dict[tuple[Model, str, str], Candidate]) -> str:
    titles = [RUNNERS[name].title for name in COMPARED]
    rows, notes = [], []
    for model in models:
        for cache in CACHES:
            pair = [best[model, cache, name] for name in COMPARED]
            medians = (statistics.median(each.times) for each in pair)
            ours, theirs = (seconds if math.isfinite(seconds) else None for seconds in medians)
            speed_up = cell(ratio(theirs, ours), "{:.2f}x")
            rows.append([model.title, cache, cell(ours), cell(theirs), speed_up])
            notes += [
                f"{title} on {model.title}, cache {cache}: {each.note}"
                for title, each in zip(titles, pair)
                if each.note
            ]
    return (
        f"Seconds from before the device is opened to the first result, the median of {REPEATS}\n"
        "processes. Imports do not count.\n\n"
        f"{table(['Model', 'Shader cache', *titles, 'Speed-up'], rows)}\n\n{bullets(notes)}"
    )


if __name__ == "__main__":
    main()
