"""Time a model. Inputs that no file gives are made up."""

import argparse

import numpy as np

from mnnrt.cli.inputs import add_files_and_sizes, complete_feeds
from mnnrt.cli.models import add_model, open_session
from mnnrt.cli.reports import Report, on_model
from mnnrt.cli.timing import positive, time_run, time_runs


def configure(parser: argparse.ArgumentParser) -> None:
    add_model(parser)
    add_files_and_sizes(parser)
    parser.add_argument(
        "--seconds", type=positive, default=2, help="how long to time for; default: %(default)s"
    )


def execute(arguments: argparse.Namespace) -> Report:
    session = open_session(arguments)
    feeds = complete_feeds(session, arguments)
    first = time_run(session, feeds)
    times = time_runs(session, feeds, arguments.seconds)
    low, median, high = np.percentile(times, [10, 50, 90]).tolist()
    held = session.runtime.memory().total
    text = (
        f"Median:     {median * 1e3:.3f} ms, or {1 / median:.1f} runs a second\n"
        f"Spread:     {low * 1e3:.3f} to {high * 1e3:.3f} ms for 80% of {len(times)} runs\n"
        f"First run:  {first:.2f} s, with compiling\n"
        f"GPU memory: {held / 1e6:.1f} MB"
    )
    facts = {
        "median_seconds": median,
        "p10_seconds": low,
        "p90_seconds": high,
        "runs": len(times),
        "first_run_seconds": first,
        "memory_bytes": held,
    }
    return on_model(session, feeds, text, facts)
