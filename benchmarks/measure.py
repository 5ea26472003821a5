"""Checks and times one runner on one file."""

import functools
import os
import statistics
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.memory import bytes_since
from benchmarks.models import SAMPLE_SEEDS
from benchmarks.runners import RUNNERS, Job, Runner

TOLERANCE = 1e-3  # Relative L2. Leaves room for Winograd convolution in fp32.
TOLERANCES = {"fp32": TOLERANCE, "fp16": 0.1}  # Sums in fp16 put MobileNetV2 off by 4e-2.
WARM_UP_SECONDS = 0.5  # An idle card lowers its clock, and needs steady work to raise it again.
TIMING_SECONDS = 0.5
MINIMUM_RUNS = 5
SOFTWARE_DEVICE = "llvmpipe"


@dataclass(frozen=True)
class Result:
    """A measurement. It has a time only if the outputs were right; if not, `note` says why."""

    milliseconds: float | None = None
    runs: int = 0
    error: float | None = None
    first_result_seconds: float | None = None
    gpu_bytes: int | None = None
    own_bytes: int | None = None
    wrong: bool = False
    note: str = ""


@dataclass(frozen=True)
class Identity:
    """What a runner says of itself once it has started."""

    versions: dict[str, str]
    devices: list[str]


def identify(name: str) -> Identity:
    runner = _runner(name)
    return Identity(runner.versions, runner.devices)


def measure(job: Job, device: str | None, bytes_before: int | None) -> Result:
    """Returns the median time from a NumPy input to a NumPy output on the named device."""
    runner, tolerance = _runner(job.runner), TOLERANCES[job.precision]
    index = _device_index(runner, device)
    inputs = [job.model.input(seed) for seed in SAMPLE_SEEDS]
    references = np.load(job.reference.path)

    start = time.perf_counter()
    loaded = runner.load(job, index)
    first = loaded.infer(inputs[0])
    first_result_seconds = time.perf_counter() - start

    error = worst_error([first, *map(loaded.infer, inputs[1:])], references)
    if error <= tolerance:
        time_runs(loaded.infer, inputs[0], WARM_UP_SECONDS, 1)
        times = time_runs(loaded.infer, inputs[0], TIMING_SECONDS, MINIMUM_RUNS)
        # Later runs may take another path than the first ones, such as a replay.
        error = max(error, worst_error(list(map(loaded.infer, inputs)), references))
    if error > tolerance:
        finite = error if np.isfinite(error) else None
        return Result(error=finite, wrong=True, note=wrong_output(error))
    gpu_bytes = bytes_since(bytes_before, device)
    refuse_software(device)
    alike = worst_error(references[::-1], references) <= tolerance
    note = join_notes(loaded.note, "both inputs give nearly the same output" if alike else "")
    milliseconds = 1e3 * statistics.median(times)
    memory = gpu_bytes, loaded.own_bytes()
    return Result(milliseconds, len(times), error, first_result_seconds, *memory, note=note)


def wrong_output(error: float) -> str:
    return f"wrong output, relative error {error:.1e}"


def join_notes(*notes: str) -> str:
    return "; ".join(filter(None, notes))


def refuse_software(device: str | None) -> None:
    """A runner that names no device may have taken Mesa's CPU driver in place of `device`."""
    if SOFTWARE_DEVICE not in (device or "") and _software_seconds() > 0.05:
        raise RuntimeError(f"ran on the CPU, through {SOFTWARE_DEVICE}")


@functools.cache
def _runner(name: str) -> Runner:
    return RUNNERS[name]()


def _device_index(runner: Runner, device: str | None) -> int:
    if device is None or not runner.devices:
        return 0
    for index, name in enumerate(runner.devices):
        if name in device or device in name:  # Some APIs add the vendor or the driver.
            return index
    raise RuntimeError(f"does not list {device}, only {', '.join(runner.devices)}")


def time_runs(
    infer: Callable[[np.ndarray], np.ndarray], array: np.ndarray, seconds: float, minimum: int
) -> list[float]:
    marks = [time.perf_counter()]
    while marks[-1] - marks[0] < seconds or len(marks) <= minimum:
        infer(array)
        marks.append(time.perf_counter())
    return np.diff(marks).tolist()


def worst_error(outputs: Iterable[np.ndarray], references: Iterable[np.ndarray]) -> float:
    """Returns the largest relative L2 error, or infinity for a wrong shape or a NaN."""
    errors = []
    for output, reference in zip(outputs, references, strict=True):
        if output.shape != reference.shape or not np.isfinite(output).all():
            return float("inf")
        # Not np.linalg.norm: its BLAS threads would go on spinning into the timing.
        difference = output.astype(np.float64) - reference
        errors.append(np.sqrt(np.square(difference).sum() / np.square(reference).sum()))
    return float(max(errors))


def _software_seconds() -> float:
    """The CPU time of the threads of Mesa's CPU driver, on Linux."""
    seconds = 0.0
    for path in Path("/proc/self/task").glob("*/stat"):
        with suppress(OSError):  # The thread may have ended.
            name, _, fields = path.read_text().rpartition(")")
            if SOFTWARE_DEVICE in name:
                seconds += sum(map(int, fields.split()[11:13])) / os.sysconf("SC_CLK_TCK")
    return seconds
