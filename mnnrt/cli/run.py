"""Run a model on arrays from files, and write its outputs."""

import argparse
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from mnnrt.cli.files import replacing, write_archive, write_array
from mnnrt.cli.inputs import add_files, read_feeds
from mnnrt.cli.models import add_model, open_session
from mnnrt.cli.reports import Report, on_model
from mnnrt.core.dtypes import Array
from mnnrt.core.errors import InputError
from mnnrt.core.text import printable, table


def configure(parser: argparse.ArgumentParser) -> None:
    add_model(parser)
    add_files(parser)
    parser.add_argument(
        "-o",
        "--output",
        metavar="FILE",
        type=_npy_or_npz,
        help="a .npz file, or .npy for one array",
    )
    parser.add_argument(
        "--only", metavar="NAME", action="append", help="an output to compute; may be repeated"
    )


def execute(arguments: argparse.Namespace) -> Report:
    session, path = open_session(arguments), arguments.output
    feeds = read_feeds(session, arguments.files)
    names = list(dict.fromkeys(arguments.only or (port.name for port in session.get_outputs())))
    single = path and path.suffix.lower() == ".npy"
    if single and len(names) > 1:
        raise InputError(f"a .npy file holds one array; write .npz, or pick --only one of {names}")
    with replacing(path) if path else nullcontext() as file:
        results = dict(zip(names, session.run(names, feeds)))
        if file and single:
            write_array(file, results[names[0]])
        elif file:
            write_archive(file, results)

    outputs = [_summary(name, array) for name, array in results.items()]
    rows = [[_cell(value) for value in output.values()] for output in outputs]
    listing = table(("Output", "Type", "Shape", ">Least", ">Greatest"), rows)
    ending = (
        f"Wrote {printable(str(path))}" if path else "Nothing was written; -o FILE saves these."
    )
    facts = {"outputs": outputs, "file": path and str(path)}
    return on_model(session, feeds, f"{listing}\n{ending}", facts)


def _npy_or_npz(word: str) -> Path:
    if (path := Path(word)).suffix.lower() not in (".npy", ".npz"):
        raise argparse.ArgumentTypeError(f"{word!r} does not end in .npy or .npz")
    return path


def _summary(name: str, array: Array) -> dict[str, Any]:
    has_range = array.size and array.dtype.kind in "biuf"
    return {
        "name": name,
        "type": array.dtype.name,
        "shape": list(array.shape),
        "least": array.min().item() if has_range else None,
        "greatest": array.max().item() if has_range else None,
    }


def _cell(value: object) -> str:
    return f"{value:.6g}" if isinstance(value, float) else "" if value is None else str(value)
