"""Compare a model's nodes with the CPU reference, and name the first that differs."""

import argparse
import shlex
from dataclasses import asdict

from mnnrt.cli.inputs import add_files_and_sizes, complete_feeds
from mnnrt.cli.models import add_model, open_session
from mnnrt.cli.reports import Report, on_model
from mnnrt.core.text import printable


def configure(parser: argparse.ArgumentParser) -> None:
    add_model(parser)
    add_files_and_sizes(parser)
    parser.add_argument(
        "--tolerance",
        metavar="SHARE",
        type=float,
        help="of a result's largest magnitude; default: 0.001, or 0.05 in fp16 or if quantized",
    )


def execute(arguments: argparse.Namespace) -> Report:
    session = open_session(arguments)
    feeds = complete_feeds(session, arguments)
    check = session.check(feeds, arguments.tolerance)
    text, found = str(check), check.difference
    if found and arguments.precision == "fp16" and found.node not in arguments.keep_fp32:
        text += f"\nTo keep it in fp32, add: --keep-fp32={shlex.quote(printable(found.node))}"
    return on_model(session, feeds, text, asdict(check), status=0 if check else 1)
