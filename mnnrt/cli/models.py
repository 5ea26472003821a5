"""The arguments that say which model to open, and how."""

import argparse
from pathlib import Path

from mnnrt.adapters.backend import device_from_text
from mnnrt.runtime import Runtime
from mnnrt.session import Session
from mnnrt.tuning.tuner import Tuning


def add_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="an ONNX or MNN file")
    group = parser.add_argument_group("how the model runs")
    group.add_argument(
        "--device", type=device_from_text, help="a number from `mnnrt devices`, or part of a name"
    )
    group.add_argument(
        "--precision", choices=("fp32", "fp16"), default="fp32", help="default: %(default)s"
    )
    group.add_argument(
        "--keep-fp32",
        metavar="NODE",
        action="append",
        default=[],
        help="a node to leave in fp32; may be repeated",
    )
    group.add_argument(
        "--cache", metavar="FILE", type=Path, help="a tuning cache to use instead of your own"
    )
    group.add_argument(
        "--no-cpu-fallback",
        dest="cpu_fallback",
        action="store_false",
        help="refuse a model with an operator that has no GPU kernel",
    )


def open_session(arguments: argparse.Namespace, tuning: Tuning = "never") -> Session:
    runtime = Runtime.create(arguments.device, arguments.precision, tuning, arguments.cache or True)
    return Session(
        arguments.model,
        runtime=runtime,
        cpu_fallback=arguments.cpu_fallback,
        keep_fp32=arguments.keep_fp32,
    )
