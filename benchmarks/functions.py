"""Times every array function at a small and a large size, beside NumPy and torch CUDA.

python -m benchmarks.functions [--only PATTERN] [--large ELEMENTS] [--tuning LEVEL]
"""

import argparse
import functools
import re
import time
from types import ModuleType
from typing import Any

import numpy as np

import mnnrt
from benchmarks.cases import CASES, Case
from benchmarks.operands import VIEW_PROJ, operand
from benchmarks.tables import row, table
from benchmarks.timing import (
    cuda_seconds,
    gpu_seconds,
    host_seconds,
    torch_with_cuda,
    wall_seconds,
    warm_up,
)

SMALL = 1 << 10
SMALL_CALLS = 256
# Relative to the largest element. It tells a wrong result from a right one; the tests are stricter.
TOLERANCE = 2e-3
HEADINGS = [
    *("Call", "Small: mnnrt", "NumPy", "torch"),
    *("Large: mnnrt", "Of a copy's bandwidth", "NumPy", "torch"),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="a regular expression for the calls' titles")
    parser.add_argument("--large", type=int, default=1 << 24)
    parser.add_argument("--tuning", default="never")
    parser.add_argument("--no-numpy", action="store_true", help="no NumPy on the large operands")
    arguments = parser.parse_args()
    cases = [case for case in CASES.values() if re.search(arguments.only, case.title)]
    torch = torch_with_cuda()
    with mnnrt.Runtime.create(tuning=arguments.tuning, cache=False) as runtime:
        small, large = (Bench(runtime, torch, count) for count in (SMALL, arguments.large))
        # All that leaves the GPU idle comes first, because an idle one lowers its clock.
        for case in cases:
            small.check(case)
            (large.prepare if arguments.no_numpy else large.check)(case)
        bandwidth = large.copy_bandwidth()
        large_cells = [large.on_the_gpu(case, bandwidth) for case in cases]
        print(f"\n{runtime.device.name}, in µs; a copy moves {bandwidth / 1e9:.0f} GB/s\n")
        print(table(HEADINGS))
        for case, cells in zip(cases, large_cells):
            print(row([case.title, *small.on_the_host(case), *cells]), flush=True)


class Bench:
    """The operands of one size, in each library."""

    def __init__(self, runtime: mnnrt.Runtime, torch: ModuleType | None, count: int) -> None:
        self._runtime = runtime
        self._torch = torch
        self._array = functools.partial(operand, count=count)
        self._tensor = functools.cache(lambda n: mnnrt.tensor(self._array(n), runtime=runtime))
        self._on_cuda = functools.cache(lambda name: torch.from_numpy(self._array(name)).cuda())
        self._numpy_seconds: dict[str, float] = {}

    def prepare(self, case: Case) -> Any:
        if self._torch:
            self._theirs(case)()
        return self._ours(case)()

    def check(self, case: Case) -> None:
        results, call = _as_tuple(self.prepare(case)), self._numpys(case)
        start = time.perf_counter()
        expected = _as_tuple(call())
        self._numpy_seconds[case.title] = time.perf_counter() - start
        results = tuple(map(np.asarray, results))
        if case.function == "raster_sort":
            results, expected = (
                _depths(self._array("points"), *each) for each in (results, expected)
            )
        for result, wanted in zip(results, expected):
            assert result.shape == wanted.shape, case.title
            result, wanted = result.ravel()[::13], wanted.ravel()[::13]
            tolerance = TOLERANCE * np.abs(wanted).max() if wanted.dtype.kind == "f" else 0
            np.testing.assert_allclose(result, wanted, 0, tolerance, err_msg=case.title)

    def copy_bandwidth(self) -> float:
        """That of the faster library."""
        x = self._tensor("vector")
        warm_up(self._runtime, lambda: x[:])
        times = [gpu_seconds(self._runtime, lambda: x[:])]
        times += [cuda_seconds(self._on_cuda("vector").clone)] if self._torch else []
        return 2 * _nbytes(x) / min(times)

    def on_the_host(self, case: Case) -> list[str]:
        timed = functools.partial(host_seconds, calls=SMALL_CALLS)
        times = [
            timed(self._ours(case), self._runtime.synchronize),
            timed(self._numpys(case), lambda: None, calls=8),
            self._torch and timed(self._theirs(case), self._torch.cuda.synchronize, laps=3),
        ]
        return list(map(_microseconds, times))

    def on_the_gpu(self, case: Case, bandwidth: float) -> list[str]:
        call, torch = self._ours(case), self._torch
        busy = gpu_seconds(self._runtime, call)
        if case.limit in ("waits", "bus"):
            ours = wall_seconds(call, self._runtime.synchronize, calls=3)
            theirs = torch and wall_seconds(self._theirs(case), torch.cuda.synchronize, calls=3)
        else:
            ours = busy
            theirs = torch and case.limit != "nothing" and cuda_seconds(self._theirs(case))
        moved = sum(map(_nbytes, [*call.args, *_as_tuple(call())]))
        share = f"{moved / busy / bandwidth:.0%}" if case.limit in ("memory", "waits") else "-"
        numpy = self._numpy_seconds.get(case.title)
        return [_microseconds(ours), share, _microseconds(numpy), _microseconds(theirs)]

    def _ours(self, case: Case) -> functools.partial:
        return functools.partial(case.mnnrt, *map(self._tensor, case.operands))

    def _numpys(self, case: Case) -> functools.partial:
        return functools.partial(case.numpy, *map(self._array, case.operands))

    def _theirs(self, case: Case) -> functools.partial:
        return functools.partial(case.torch, self._torch, *map(self._on_cuda, case.operands))


def _depths(points: np.ndarray, count: np.ndarray, _: np.ndarray, order: np.ndarray) -> tuple:
    """Rounding may swap neighbours, or cull a point on a clip plane, so the indices may differ."""
    z, w = VIEW_PROJ[2:, :3] @ points[order[:count]].T + VIEW_PROJ[2:, 3:]
    return np.float32(count), (z / w)[np.linspace(0, count - 1, 10_000).astype(int)]


def _as_tuple(results: Any) -> tuple:
    return results if isinstance(results, tuple) else (results,)


def _nbytes(x: mnnrt.Tensor) -> int:
    return x.size * x.dtype.itemsize


def _microseconds(seconds: float | None) -> str:
    return f"{1e6 * seconds:.{int(seconds < 1e-4)}f}" if seconds else "-"


if __name__ == "__main__":
    main()
