"""Times mnnrt and its peers on standard models, in fp32, from NumPy input to NumPy output.

The exit status is 1 if mnnrt was asked for and failed or gave a wrong output.
"""

import argparse
import math
import platform
import sys
import time
from contextlib import ExitStack, closing
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from benchmarks.measure import SOFTWARE_DEVICE, Result
from benchmarks.models import MODELS, Format, Model, add_model_options
from benchmarks.processes import File, Identity, RunnerError, RunnerProcess, build_files
from benchmarks.report import Report, summarise
from benchmarks.runners import RUNNERS

_START = time.perf_counter()


def main() -> int:
    arguments = _parse_arguments()
    models = [model for name, model in MODELS.items() if name in arguments.models]
    runners = [name for name in RUNNERS if name in arguments.runners]
    report = _run(models, runners, arguments.folder, arguments.timeout)
    print(report.to_markdown(), flush=True)
    if arguments.json:
        arguments.json.parent.mkdir(parents=True, exist_ok=True)
        arguments.json.write_text(report.to_json())
    return int(report.subject_failed())


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    add_model_options(parser)
    parser.add_argument(
        "--runners", nargs="+", choices=RUNNERS, default=RUNNERS, help="default: all"
    )
    parser.add_argument("--json", type=Path, metavar="PATH", help="also write the results here")
    parser.add_argument(
        "--timeout",
        type=float,
        default=120,
        metavar="SECONDS",
        help="how long one runner may take on one model (default: %(default)s)",
    )
    return parser.parse_args()


def _run(models: list[Model], runners: list[str], folder: Path, timeout: float) -> Report:
    unavailable = {
        name: f"{module} is not installed"
        for name in runners
        for module in RUNNERS[name].modules
        if find_spec(module) is None
    }
    results: dict[str, dict[str, Result]] = {model.name: {} for model in models}
    with ExitStack() as stack:
        # The runners import their libraries while the files are being built.
        processes = {
            name: stack.enter_context(closing(RunnerProcess(name, timeout)))
            for name in runners
            if name not in unavailable
        }
        unbuilt = _build(models, list(processes), folder)
        identities: dict[str, Identity] = {}
        for name, process in processes.items():
            try:
                identities[name] = process.identity()
            except RunnerError as error:
                unavailable[name] = str(error)
        for name, reason in unavailable.items():
            _progress(f"{name} is unavailable: {reason}")

        # mnnrt comes first, so its default device is the one that the others must use.
        device = next((each.devices[0] for each in identities.values() if each.devices), None)
        _progress(f"device: {device}")
        for name in identities:
            with closing(processes[name]) as process:
                for model in models:
                    result = _measure_best(process, model, folder, device, unbuilt)
                    results[model.name][name] = result

    versions = {"Python": platform.python_version()}
    for identity in identities.values():
        versions |= identity.versions
    return Report(device, versions, results, unavailable, _device_warnings(identities))


def _measure_best(
    process: RunnerProcess, model: Model, folder: Path, device: str | None, unbuilt: dict[File, str]
) -> Result:
    """Measures each file that the runner takes, and returns the fastest right result."""
    results = {}
    for file_format in RUNNERS[process.name].formats(model):
        file_name = model.path(folder, file_format).name
        if reason := unbuilt.get((model, file_format)) or unbuilt.get((model, Format.REFERENCE)):
            result = Result(note=f"could not be built: {reason}")
        else:
            result = process.measure(model, folder, file_format, device)
        _progress(f"{process.name} on {file_name}: {summarise(result)} {result.note}")
        results[file_name] = result
    best = results.pop(min(results, key=lambda name: results[name].milliseconds or math.inf))
    others = [f"{name} did not count, {summarise(other)}" for name, other in results.items()]
    return replace(best, note="; ".join(filter(None, [best.note, *others])))


def _build(models: list[Model], runners: list[str], folder: Path) -> dict[File, str]:
    """Builds what the runners need and the folder lacks. Returns the reason for each failure."""
    needed = dict.fromkeys(
        (model, file_format)
        for model in models
        for name in runners
        for file_format in (*RUNNERS[name].formats(model), Format.REFERENCE)
    )
    missing = [(model, kind) for model, kind in needed if not model.path(folder, kind).exists()]
    _progress(f"building {len(missing)} of {len(needed)} files in {folder}")
    failures = {}
    for (model, file_format), reason in build_files(missing, folder):
        _progress(f"{model.path(folder, file_format).name}: {reason or 'built'}")
        if reason:
            failures[model, file_format] = reason
    return failures


def _device_warnings(identities: dict[str, Identity]) -> list[str]:
    """Devices are matched by name, which settles nothing for twin cards or an unnamed choice."""
    unnamed = any(not identity.devices for identity in identities.values())
    for identity in identities.values():
        cards = [name for name in identity.devices if SOFTWARE_DEVICE not in name]
        if len(cards) > 1 and (unnamed or cards.count(cards[0]) > 1):
            return ["Several GPUs are visible and the runners may differ in theirs: hide the rest."]
    return []


def _progress(message: str) -> None:
    print(f"[{time.perf_counter() - _START:5.1f} s] {message}", file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main())
