"""Search for a model's fastest kernels, and save them for every later run."""

import argparse
import statistics

from mnnrt.cli.inputs import add_files_and_sizes, complete_feeds
from mnnrt.cli.models import add_model, open_session
from mnnrt.cli.reports import Report, on_model
from mnnrt.cli.timing import time_run, time_runs
from mnnrt.core.errors import InputError
from mnnrt.core.text import printable
from mnnrt.tuning import cache
from mnnrt.tuning.tuner import LEVELS

_TIMING_SECONDS = 0.5


def configure(parser: argparse.ArgumentParser) -> None:
    add_model(parser)
    add_files_and_sizes(parser)
    limits = {name: level.seconds for name, level in LEVELS.items() if level.number}
    parser.add_argument(
        "--level",
        choices=limits,
        default="normal",
        help=f"at most {', '.join(map(str, limits.values()))} seconds; default: %(default)s",
    )


def execute(arguments: argparse.Namespace) -> Report:
    path = arguments.cache or cache.default_path()
    with open_session(arguments) as session:
        feeds = complete_feeds(session, arguments)
        before = statistics.median(time_runs(session, feeds, _TIMING_SECONDS))
    session = open_session(arguments, arguments.level)
    searched = not session.is_tuned(feeds)
    seconds = time_run(session, feeds)
    if session.runtime._compiler.tuner.cache.has_unsaved:
        raise InputError(f"the winners could not be saved in {str(path)!r}")
    after = statistics.median(time_runs(session, feeds, _TIMING_SECONDS))

    text = (
        f"Searched for {seconds:.1f} s, and saved the winners in {printable(str(path))}"
        if searched
        else f"There is nothing left to search for at the level {arguments.level}."
    )
    text += f"\nBefore: {before * 1e3:.3f} ms\nAfter:  {after * 1e3:.3f} ms"
    facts = {
        "level": arguments.level,
        "cache": str(path),
        "search_seconds": seconds if searched else 0,
        "before_seconds": before,
        "after_seconds": after,
    }
    return on_model(session, feeds, text, facts)
