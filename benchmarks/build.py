"""Builds the files of all the benchmarks at once, which is quicker than one benchmark at a time.

python -m benchmarks.build [--models ...] [--folder PATH]
"""

import argparse
import sys

from benchmarks.comparison import files_for, list_jobs, not_installed
from benchmarks.files import build_files
from benchmarks.models import add_model_options, select_models
from benchmarks.runners import PRECISIONS, RUNNERS
from benchmarks.shapes import WORKLOADS, workload_files


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add_model_options(parser, ["standard"])
    arguments = parser.parse_args()
    runners = [name for name in RUNNERS if name not in not_installed(RUNNERS)]
    jobs = list_jobs(select_models(arguments.models), runners, PRECISIONS, arguments.folder)
    slowest = [x for each in WORKLOADS for x in workload_files(each, arguments.folder).values()]
    return int(bool(build_files([*slowest, *files_for(jobs)])))


if __name__ == "__main__":
    sys.exit(main())
