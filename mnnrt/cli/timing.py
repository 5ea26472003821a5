"""Times whole runs, from NumPy input to NumPy output."""

import argparse
import math
import time
from collections.abc import Mapping

from tqdm import tqdm

from mnnrt.core.dtypes import Array
from mnnrt.session import Session

# A GPU takes about this long to raise its clock.
_WARMING_SECONDS = 0.5
_FEWEST_RUNS = 3


def positive(word: str) -> float:
    if not 0 < (number := float(word)) < math.inf:
        raise argparse.ArgumentTypeError(f"{word} is not above zero")
    return number


def time_run(session: Session, feeds: Mapping[str, Array]) -> float:
    start = time.perf_counter()
    session.run(None, feeds)
    return time.perf_counter() - start


def warm_up(session: Session, feeds: Mapping[str, Array], at_most: float = math.inf) -> None:
    session.run(None, feeds)  # This one may compile, while the GPU is idle.
    end = time.perf_counter() + min(_WARMING_SECONDS, at_most)
    while time.perf_counter() < end:
        session.run(None, feeds)


def time_runs(session: Session, feeds: Mapping[str, Array], seconds: float) -> list[float]:
    """The time of each run in about so many seconds."""
    times: list[float] = []
    layout = "Timing: {percentage:3.0f}%|{bar}| {remaining} left"
    with tqdm(total=seconds, bar_format=layout, leave=False, disable=None) as bar:
        warm_up(session, feeds, seconds)
        spent = 0.0
        while spent < seconds or len(times) < _FEWEST_RUNS:
            times.append(time_run(session, feeds))
            spent += times[-1]
            bar.update(min(times[-1], seconds - bar.n))
    return times
