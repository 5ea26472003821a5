"""Runs numbered cases in worker processes, each case within 2 GB and 10 s."""

import argparse
import itertools
import os
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tqdm import tqdm

from tests.fuzz.workers import supervise, target

COUNTS = {"graphs": 20_000, "onnx": 10_000, "mnn": 100_000, "cache": 100_000}


def main():
    parser = argparse.ArgumentParser("scripts/fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="|".join(COUNTS), default=list(COUNTS))
    parser.add_argument("--count", type=int, help=f"the default is {COUNTS}")
    parser.add_argument("--first", type=int, default=0, help="the number of the first case")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--case", type=int, help="run only this one, here, with a traceback")
    options = parser.parse_args()
    if options.case is not None:
        return print(*(target(name)(options.case) for name in options.targets))
    return int(any([run_all(name, options) for name in options.targets]))  # noqa: C419


def run_all(name, options):
    count, outcomes, lock = options.count or COUNTS[name], Counter(), threading.Lock()
    numbers = itertools.islice(itertools.count(options.first), count)

    def report(number, passed, outcome):
        with lock:
            outcomes[outcome if passed else "FAILED"] += 1
            progress.update()
            if not passed:
                progress.write(f"{name} --case {number}: {outcome}")

    with tqdm(total=count, desc=name) as progress, ThreadPoolExecutor(options.workers) as pool:
        list(pool.map(lambda _: supervise(name, numbers, report), range(options.workers)))
    print(f"{name}: {dict(outcomes.most_common())}")
    return outcomes["FAILED"]


if __name__ == "__main__":
    raise SystemExit(main())
