"""Times mnnrt and its peers on standard models, from NumPy input to NumPy output.

The exit status is 1 if mnnrt was asked for and failed or gave a wrong output.
"""

import argparse
import sys
from pathlib import Path

from benchmarks.comparison import Comparison, list_jobs
from benchmarks.models import add_model_options, select_models
from benchmarks.processes import add_timeout_option
from benchmarks.report import Report
from benchmarks.runners import PRECISIONS, RUNNERS


def main() -> int:
    arguments = _parse_arguments()
    runners = [name for name in RUNNERS if name in arguments.runners]
    precisions = [name for name in PRECISIONS if name in arguments.precisions]
    jobs = list_jobs(select_models(arguments.models), runners, precisions, arguments.folder)
    comparison = Comparison(jobs, arguments.timeout)
    for so_far in comparison.run():  # A run that is cut short keeps what it has measured.
        _save(so_far, arguments.json)
    report = comparison.report()
    _save(report, arguments.json)
    print(report.to_markdown(), flush=True)
    return int(report.subject_failed())


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    add_model_options(parser, ["standard"])
    for option, choices in (("--runners", RUNNERS), ("--precisions", PRECISIONS)):
        parser.add_argument(
            option, nargs="+", choices=choices, default=choices, help="default: all"
        )
    parser.add_argument("--json", type=Path, metavar="PATH", help="also write the results here")
    add_timeout_option(parser)
    return parser.parse_args()


def _save(report: Report, path: Path | None) -> None:
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(report.to_json())


if __name__ == "__main__":
    sys.exit(main())
