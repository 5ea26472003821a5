"""Measures what fp16, tuning and the memory planner do for the benchmark's models.

python -m benchmarks.settings [--models ...] [--tuning LEVEL]
"""

import argparse
import multiprocessing
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from unittest import mock

import numpy as np

import mnnrt
from benchmarks.measure import MINIMUM_RUNS, TIMING_SECONDS, WARM_UP_SECONDS, time_runs, worst_error
from benchmarks.models import INPUT_NAME, MODELS, SAMPLE_SEEDS, Format, Model, add_model_options
from benchmarks.processes import build_files
from mnnrt.adapters.device import Device
from mnnrt.engine import placement

COLUMNS = (
    "Model",
    "fp32 ms",
    "fp16 ms",
    "fp16 error",
    "Tuned ms",
    "Tuning s",
    "From the cache, ms",
    "Planned MB",
    "Over the peak alive",
    "All MB, fp32; fp16",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_model_options(parser)
    parser.add_argument("--tuning", default="normal")
    arguments = parser.parse_args()
    models = [MODELS[name] for name in arguments.models]
    list(build_files([(model, Format.ONNX) for model in models], arguments.folder))
    print(f"Device: {mnnrt.devices()[0].name}\n\n| {' | '.join(COLUMNS)} |")
    print("|---" * len(COLUMNS) + "|")
    for model in models:
        cells = _measure(model, model.build(arguments.folder), arguments.tuning)
        print(f"| {model.title} | {' | '.join(cells)} |", flush=True)


def _measure(model: Model, path: Path, tuning: str) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        cache = Path(folder) / "cache"
        with mock.patch.object(placement, "plan", wraps=placement.plan) as plan:
            plain = _open(model, path, cache=False)
        half = _open(model, path, cache=False, precision="fp16")
        start = time.perf_counter()
        tuned = _open(model, path, cache=cache, tuning=tuning)
        tuning_seconds = time.perf_counter() - start
        times = _milliseconds(model, [plain, half, tuned])
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            cached = process.submit(_time_from_cache, model, path, cache, tuning).result()

    exact = _outputs(model, plain)
    if worst_error(_outputs(model, tuned), exact) > 1e-5:
        raise RuntimeError("tuning changed the result")
    requests = plan.call_args.args[0]
    planned = sum(placement.plan(*plan.call_args.args)[1])
    steps = {request.first for request in requests}
    peak = max(sum(r.nbytes for r in requests if r.first <= step <= r.last) for step in steps)
    for session in (plain, half):
        session.runtime.collect()
    return [
        f"{times[0]:.2f}",
        f"{times[1]:.2f}",
        f"{worst_error(_outputs(model, half), exact):.1e}",
        f"{times[2]:.2f}",
        f"{tuning_seconds:.0f}",
        f"{cached:.2f}",
        f"{planned / 1e6:.1f}",
        f"{planned / peak:.2f}x",
        "; ".join(f"{each.runtime.memory().total / 1e6:.0f}" for each in (plain, half)),
    ]


def _open(model: Model, path: Path, **options: object) -> mnnrt.Session:
    session = mnnrt.Session(path, runtime=mnnrt.Runtime.create(**options), cpu_fallback=False)
    session.run(None, model.feeds())
    return session


def _outputs(model: Model, session: mnnrt.Session) -> list[np.ndarray]:
    return [session.run(None, model.feeds(seed))[0] for seed in SAMPLE_SEEDS]


def _milliseconds(model: Model, sessions: list[mnnrt.Session]) -> list[float]:
    """The median of each, from NumPy to NumPy, taken in turns."""
    array = model.input()
    calls = [lambda x, session=session: session.run(None, {INPUT_NAME: x}) for session in sessions]
    time_runs(calls[0], array, WARM_UP_SECONDS, 1)
    times: list[list[float]] = [[] for _ in calls]
    for _ in range(MINIMUM_RUNS):
        for call, each in zip(calls, times):
            each += time_runs(call, array, TIMING_SECONDS / MINIMUM_RUNS, 1)
    return [1e3 * statistics.median(each) for each in times]


def _time_from_cache(model: Model, path: Path, cache: Path, tuning: str) -> float:
    with mock.patch.object(Device, "time_passes", side_effect=RuntimeError("it measured again")):
        return _milliseconds(model, [_open(model, path, cache=cache, tuning=tuning)])[0]


if __name__ == "__main__":
    main()
