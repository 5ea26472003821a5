"""Times models of one operator, NumPy in to NumPy out, beside ONNX Runtime's WebGPU provider.

python -m benchmarks.operators [--only PATTERN]
"""

import argparse
import re
import statistics
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from benchmarks.measure import MINIMUM_RUNS, TOLERANCE, time_runs, worst_error
from benchmarks.nodes import NODES
from benchmarks.processes import in_turns
from benchmarks.runners import Mnnrt, OrtWebGpu
from benchmarks.tables import row, table

_SECONDS = 0.25
# Wall milliseconds, a remark, and the output.
type Timing = tuple[float, str, np.ndarray]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", metavar="PATTERN", help="of the titles")
    titles = [title for title in NODES if re.search(parser.parse_args().only, title)]
    workers = in_turns([Mnnrt.setup(), OrtWebGpu.setup()], timeout=None)
    timers = (_time_mnnrt, _time_peer)
    columns = [worker.call(timer, titles) for worker, timer in zip(workers, timers)]
    print(table(["Operator", "mnnrt", "ORT WebGPU", "Speed-up"]))
    for title, (ours, _, result), (theirs, remark, expected) in zip(titles, *columns):
        ratio = f"{theirs / ours:.1f}x" if _agree(result, expected) else "the results differ"
        print(row([title, f"{ours:.2f}", f"{theirs:.2f}{remark}", ratio]))


def _time_mnnrt(titles: list[str]) -> list[Timing]:
    import mnnrt

    timings = []
    for title in titles:
        model, feeds = NODES[title]().build()
        with mnnrt.Session(model, cpu_fallback=False) as session:
            milliseconds, output = _time(session.run, feeds)
        timings.append((milliseconds, "", output))
    return timings


def _time_peer(titles: list[str]) -> list[Timing]:
    """The output is the CPU provider's. Graph capture counts where it is faster, and right."""
    peer, timings = OrtWebGpu(), []
    for title in titles:
        model, feeds = NODES[title]().build()
        source = model.SerializeToString()
        # With more threads, its ScatterND loses updates.
        (expected,) = peer.open_on_cpu(source, threads=1).run(None, feeds)
        runs = []
        with suppress(Exception):  # onnxruntime's exceptions have no base of their own.
            runs.append(peer.open(source, captured=False).run)
            runs.append(peer.replay(peer.open(source), feeds, expected.shape, expected.dtype.type))
        results = (_time(run, feeds) for run in runs)
        right = [milliseconds for milliseconds, output in results if _agree(output, expected)]
        best = min(right or _time(peer.open_on_cpu(source).run, feeds)[:1])
        timings.append((best, "" if right else " (CPU)", expected))
    return timings


def _agree(output: np.ndarray, expected: np.ndarray) -> bool:
    return worst_error([output], expected[None].astype(float)) <= TOLERANCE


def _time(run: Callable, feeds: dict[str, np.ndarray]) -> tuple[float, np.ndarray]:
    (output,) = run(None, feeds)
    for _ in ("warming up", "timing"):
        times = time_runs(lambda _: run(None, feeds), output, _SECONDS, MINIMUM_RUNS)
    return 1e3 * statistics.median(times), run(None, feeds)[0]


if __name__ == "__main__":
    main()
