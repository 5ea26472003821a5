"""The command line. A command is a module with `configure(parser)` and `execute(arguments)`."""

import argparse
import os
import sys
import warnings
from collections.abc import Sequence
from typing import Any, NoReturn

import mnnrt
from mnnrt.cli import bench, check, devices, profile, run, tune
from mnnrt.cli.reports import as_json, say

_COMMANDS = (devices, run, bench, profile, check, tune)
_FAILED, _INTERRUPTED = 2, 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise mnnrt.InputError(f"{message}; see `{self.prog} --help`")


def main(words: Sequence[str] | None = None) -> int:
    """Returns the exit status."""
    try:
        arguments = _parser().parse_args(words)
        with warnings.catch_warnings():
            warnings.showwarning = _show_warning
            report = arguments.execute(arguments)
        print(as_json(report.facts) if arguments.json else report.text, flush=True)
        return int(report.status)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # The reader has had enough, as `head` does.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Exit would flush again.
        return _FAILED
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        expected = isinstance(error, mnnrt.Error | OSError)
        say(f"error: {error}" if expected else f"error: {error!r}")
        return _FAILED


def _parser() -> argparse.ArgumentParser:
    parser = _Parser("mnnrt", description="Run ONNX and MNN models on any GPU.")
    parser.add_argument("--version", action="version", version=f"mnnrt {mnnrt.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in _COMMANDS:
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(command)
        command.add_argument("--json", action="store_true", help="print the report as JSON")
        command.set_defaults(execute=module.execute)
    return parser


def _show_warning(message: Warning | str, *where: Any, **more: Any) -> None:
    say(f"warning: {message}")
