"""Times `mnnrt.matmul` on resident fp32 Tensors by the GPU's clock, beside cuBLAS with TF32 off.

python -m benchmarks.matmul [--only PATTERN] [--tuning LEVEL]
"""

import argparse
import functools
import math
import re
import statistics
from types import ModuleType
from typing import NamedTuple

import numpy as np

import mnnrt
from benchmarks.measure import worst_error, wrong_output
from benchmarks.processes import describe
from benchmarks.tables import cell, ratio, row, table
from benchmarks.timing import cuda_seconds, gpu_seconds, torch_with_cuda, warm_up

TOLERANCE = 3e-5  # Relative L2. TF32 would be off by ten times this.
HEADINGS = ["M x N x K", "mnnrt µs", "TFLOP/s", "cuBLAS µs", "TFLOP/s", "Of cuBLAS", "Error"]


class Problem(NamedTuple):
    m: int
    n: int
    k: int
    batch: tuple[int, ...] = ()

    @property
    def title(self) -> str:
        return "".join(f"{count} of " for count in self.batch) + f"{self.m} x {self.n} x {self.k}"


PROBLEMS = [
    Problem(4096, 4096, 4096),
    Problem(1024, 1024, 1024),
    # Odd.
    Problem(1023, 1025, 1027),
    Problem(4097, 4095, 4099),
    Problem(333, 777, 555),
    # Skinny.
    Problem(1, 4096, 4096),
    Problem(16, 4096, 4096),
    Problem(4096, 16, 4096),
    Problem(4096, 4096, 16),
    Problem(64, 64, 65536),
    Problem(65536, 64, 64),
    Problem(4096, 1, 4096),
    # Batched.
    Problem(512, 512, 512, (64,)),
    Problem(128, 128, 64, (512,)),
    Problem(32, 32, 32, (4096,)),
    Problem(384, 64, 384, (96,)),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", metavar="PATTERN", help="of the titles")
    parser.add_argument("--tuning", default="never")
    arguments = parser.parse_args()
    torch, shares = torch_with_cuda(), []
    with mnnrt.Runtime.create(tuning=arguments.tuning, cache=False) as runtime:
        print(f"Device: {runtime.device.name}\n\n{table(HEADINGS)}")
        for problem in (each for each in PROBLEMS if re.search(arguments.only, each.title)):
            try:
                share, cells = _compare(runtime, torch, problem)
            except Exception as error:
                share, cells = None, [describe(error)]
            shares.append(share)
            print(row([problem.title, *cells]), flush=True)
    if known := list(filter(None, shares)):
        print(f"\nThe geometric mean of {len(known)} is {statistics.geometric_mean(known):.0%}.")


def _compare(
    runtime: mnnrt.Runtime, torch: ModuleType | None, problem: Problem
) -> tuple[float | None, list[str]]:
    """Returns mnnrt's share of cuBLAS's speed, and the cells of the table."""
    m, n, k, batch = problem
    generator = np.random.default_rng(0)
    a, b = (generator.standard_normal((*batch, *sides), np.float32) for sides in ((m, k), (k, n)))
    ours = functools.partial(mnnrt.matmul, *(mnnrt.tensor(x, runtime=runtime) for x in (a, b)))
    error = _checked("mnnrt", ours().numpy(), a, b)
    if torch:
        theirs = functools.partial(torch.matmul, *(torch.from_numpy(x).cuda() for x in (a, b)))
        _checked("cuBLAS", theirs().cpu().numpy(), a, b)
    warm_up(runtime, ours)
    times = [gpu_seconds(runtime, ours), cuda_seconds(theirs) if torch else None]
    cells = []
    for seconds in times:
        cells.append(cell(ratio(seconds, 1e-6), "{:.1f}"))
        cells.append(cell(ratio(2e-12 * math.prod(batch) * m * n * k, seconds)))
    share = ratio(times[1], times[0])
    return share, [*cells, cell(share, "{:.0%}"), f"{error:.0e}"]


def _checked(library: str, product: np.ndarray, a: np.ndarray, b: np.ndarray) -> float:
    """Returns the error on a few random vectors, which involve every element and cost little."""
    vectors = np.random.default_rng(1).standard_normal((b.shape[-1], 4))
    error = worst_error([product @ vectors], [a @ (b @ vectors)])
    if error > TOLERANCE:
        raise RuntimeError(f"{library} gave {wrong_output(error)}")
    return error


if __name__ == "__main__":
    main()
