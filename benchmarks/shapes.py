"""Times work whose shapes keep changing, NumPy in to NumPy out, beside ORT WebGPU.

python -m benchmarks.shapes [--only minilm|smollm]
"""

import argparse
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.comparison import default_device
from benchmarks.drivers import NO_SHADER_CACHE
from benchmarks.files import File, add_folder_option, build_files
from benchmarks.measure import TOLERANCE, refuse_software, worst_error, wrong_output
from benchmarks.processes import WorkerError, add_timeout_option, in_turns, progress
from benchmarks.runners import RUNNERS
from benchmarks.steppers import STEPPERS
from benchmarks.tables import bullets, table
from benchmarks.workloads import Decoding, Sentences, Workload

WORKLOADS = (Sentences(), Decoding())
# Each one's title, runner and file. The first is the subject.
ENTRANTS = (
    ("mnnrt", "mnnrt", "onnx"),
    ("ORT WebGPU, the same file", "ort", "onnx"),
    ("ORT WebGPU, fused and optimised", "ort", "optimised.onnx"),
)


class Timing(NamedTuple):
    seconds: tuple[float, float, float]  # The first run, the first pass and the second.
    error: float
    note: str


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=[each.name for each in WORKLOADS])
    parser.add_argument("--layers", type=int, help="fewer make for a quick trial")
    parser.add_argument("--count", type=int, help="of the sentences, and of the tokens")
    add_folder_option(parser)
    add_timeout_option(parser)
    arguments = parser.parse_args()
    sizes = {name: size for name in ("layers", "count") if (size := getattr(arguments, name))}
    chosen = [replace(each, **sizes) for each in WORKLOADS if arguments.only in (None, each.name)]
    files = {each: workload_files(each, arguments.folder) for each in chosen}
    build_files(file for each in files.values() for file in each.values())
    device = default_device()
    print(f"Device: {device}\n\nIn fp32, in fresh processes with the driver's shader cache off.")
    print("The time starts at the first run. The speed-up is over the best peer in that column.")
    for workload in chosen:
        comparison = _compare(workload, files[workload], device, arguments.timeout)
        print(f"\n## {workload.title}\n\n{comparison}", flush=True)


def workload_files(workload: Workload, folder: Path) -> dict[str, File]:
    def file(ending: str, writer: str, source: object) -> File:
        path = folder / f"{workload.name}_{workload.layers}.{ending}"
        return File(path, f"workload_files:write_{writer}", source)

    plain = file("onnx", "onnx", workload)
    return {
        "onnx": plain,
        "optimised.onnx": file("optimised.onnx", "optimised_onnx", workload),
        "reference": file(f"reference_{workload.count}.npz", "reference", (workload, plain)),
    }


def _compare(workload: Workload, files: dict[str, File], device: str | None, timeout: float) -> str:
    setups = [RUNNERS[runner].setup(NO_SHADER_CACHE) for _, runner, _ in ENTRANTS]
    rows, notes, timings = [], [], {}
    for worker, (title, runner, kind) in zip(in_turns(setups, timeout), ENTRANTS):
        paths = files[kind].path, files["reference"].path
        try:
            timings[title] = timing = worker.call(_measure, workload, runner, *paths, device)
            cells, note = [*workload.cells(*timing.seconds), f"{timing.error:.0e}"], timing.note
        except WorkerError as error:
            cells, note = ["failed", "-", "-", "-"], str(error)
        rows.append([title, *cells])
        notes += [f"{title}: {note}"] if note else []
        progress(f"{title} on {workload.name}: {', '.join(cells)} {note}")
    ours = timings.pop(ENTRANTS[0][0], None)
    if ours and timings:
        best = np.min([each.seconds for each in timings.values()], axis=0)
        rows.append(["Speed-up", *(f"{each:.2f}x" for each in best / ours.seconds), ""])
    return f"{table(['Runtime', *workload.headings, 'Error'], rows)}\n\n{bullets(notes)}"


def _measure(
    workload: Workload, runner: str, path: Path, reference: Path, device: str | None
) -> Timing:
    model = STEPPERS[runner](path)
    first, second = workload.run(model), workload.run(model)
    refuse_software(device)
    outputs, references = first.outputs + second.outputs, 2 * list(np.load(reference).values())
    if (error := worst_error(outputs, references)) > TOLERANCE:
        raise RuntimeError(wrong_output(error))
    if not workload.agree(outputs, references):
        raise RuntimeError("chose other tokens than the reference")
    return Timing((first.seconds[0], sum(first.seconds), sum(second.seconds)), error, model.note)


if __name__ == "__main__":
    main()
