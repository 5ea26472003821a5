"""List a model's costliest kernels, with their nodes."""

import argparse
import json
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path

from mnnrt.cli.files import replacing
from mnnrt.cli.inputs import add_files_and_sizes, complete_feeds
from mnnrt.cli.models import add_model, open_session
from mnnrt.cli.reports import Report, on_model
from mnnrt.cli.timing import warm_up
from mnnrt.core.errors import InputError
from mnnrt.core.text import printable


def configure(parser: argparse.ArgumentParser) -> None:
    add_model(parser)
    add_files_and_sizes(parser)
    parser.add_argument(
        "--top", metavar="N", type=int, default=20, help="how many to list; default: %(default)s"
    )
    parser.add_argument(
        "--trace", metavar="FILE", type=Path, help="write a timeline that ui.perfetto.dev opens"
    )


def execute(arguments: argparse.Namespace) -> Report:
    if arguments.top < 1:
        raise InputError(f"--top must be at least 1, not {arguments.top}")
    session, path = open_session(arguments), arguments.trace
    feeds = complete_feeds(session, arguments)
    with replacing(path) if path else nullcontext() as file:
        warm_up(session, feeds)
        profile = session.profile(feeds)
        if file:
            file.write(json.dumps(profile.trace()).encode())

    text = profile.table(arguments.top) + (f"\nWrote {printable(str(path))}" if path else "")
    kernels = [
        asdict(entry)
        | {"gflop_per_second": entry.gflop_per_second, "gb_per_second": entry.gb_per_second}
        for entry in profile
    ]
    return on_model(session, feeds, text, {"seconds": profile.seconds, "kernels": kernels})
