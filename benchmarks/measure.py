"""Checks and times one runner on one file."""

import statistics
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.models import SAMPLE_SEEDS, Format, Model
from benchmarks.runners import Runner

TOLERANCE = 1e-3  # Relative L2. Leaves room for Winograd convolution in fp32.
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
    wrong: bool = False
    note: str = ""


def measure(
    runner: Runner, model: Model, folder: Path, file_format: Format, device: str | None
) -> Result:
    """Returns the median time from a NumPy input to a NumPy output on the named device."""
    index = _device_index(runner, device)
    inputs = [model.input(seed) for seed in SAMPLE_SEEDS]
    references = np.load(model.path(folder, Format.REFERENCE))

    start = time.perf_counter()
    loaded = runner.load(model, model.path(folder, file_format), index)
    first = loaded.infer(inputs[0])
    first_result_seconds = time.perf_counter() - start

    error = worst_error([first, *map(loaded.infer, inputs[1:])], references)
    if error <= TOLERANCE:
        time_runs(loaded.infer, inputs[0], WARM_UP_SECONDS, 1)
        times = time_runs(loaded.infer, inputs[0], TIMING_SECONDS, MINIMUM_RUNS)
        # Later runs may take another path than the first ones, such as a replay.
        error = max(error, worst_error(list(map(loaded.infer, inputs)), references))
    if error > TOLERANCE:
        finite = error if np.isfinite(error) else None
        return Result(error=finite, wrong=True, note=f"wrong output, relative error {error:.1e}")
    unconfirmed = not runner.devices and SOFTWARE_DEVICE not in (device or "")
    if unconfirmed and _runs_in_software(loaded.infer, inputs[0]):
        raise RuntimeError(f"ran on the CPU, through {SOFTWARE_DEVICE}")
    milliseconds = 1e3 * statistics.median(times)
    return Result(milliseconds, len(times), error, first_result_seconds, note=loaded.note)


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


def worst_error(outputs: list[np.ndarray], references: np.ndarray) -> float:
    """Returns the largest relative L2 error, or infinity for a wrong shape or a NaN."""
    errors = []
    for output, reference in zip(outputs, references, strict=True):
        if output.shape != reference.shape or not np.isfinite(output).all():
            return float("inf")
        # Not np.linalg.norm: its BLAS threads would go on spinning into the timing.
        difference = output.astype(np.float64) - reference
        errors.append(np.sqrt(np.square(difference).sum() / np.square(reference).sum()))
    return float(max(errors))


def _runs_in_software(infer: Callable[[np.ndarray], np.ndarray], array: np.ndarray) -> bool:
    """Tells whether Mesa's CPU driver is loaded and background threads do the work."""
    names = ""
    for path in Path("/proc/self/task").glob("*/comm"):
        with suppress(OSError):  # The thread may have ended.
            names += path.read_text()
    if SOFTWARE_DEVICE not in names:
        return False
    before = time.process_time() - time.thread_time()
    seconds = sum(time_runs(infer, array, 0.1, 1))
    return time.process_time() - time.thread_time() - before > 0.5 * seconds
