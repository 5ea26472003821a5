"""A model's inputs: read from files, or made up from its shapes."""

import argparse
import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from mnnrt.cli.files import read_arrays
from mnnrt.cli.reports import say
from mnnrt.core.dtypes import Array
from mnnrt.core.errors import InputError
from mnnrt.core.text import some_of
from mnnrt.graph.model import TensorSpec
from mnnrt.session import Session

type _Shape = tuple[int, ...]


def add_files(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        metavar="INPUT",
        nargs="*",
        help="a .npz file, NAME=FILE.npy, or just FILE.npy for a model with one input",
    )


def add_files_and_sizes(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    parser.add_argument(
        "--size",
        metavar="NAME=SIZE",
        type=_named_size,
        action="append",
        default=[],
        help="for inputs that are made up: a dynamic dimension, as in batch=8, or an input's "
        "whole shape, as in image=1x3x224x224; may be repeated",
    )


def read_feeds(session: Session, words: Sequence[str]) -> dict[str, Array]:
    names = list(session._inputs)
    feeds: dict[str, Array] = {}
    for word in words:
        # A path may have "=" in it too.
        name = next((each for each in names if word.startswith(f"{each}=")), None)
        if name is None and "=" in word and not Path(word).exists():
            raise InputError(f"{word!r} names no file and no input; the model takes {names}")
        contents = read_arrays(Path(word.removeprefix(f"{name}=") if name else word).expanduser())
        if not isinstance(contents, dict):
            if name is None and len(names) != 1:
                raise InputError(f"say which input {word!r} is, as NAME=FILE; they are {names}")
            contents = {name or names[0]: contents}
        elif name:
            raise InputError(f"{word!r}: a .npz file names its own arrays, so leave out the name")
        if twice := contents.keys() & feeds.keys():
            raise InputError(f"the input {twice.pop()!r} is given twice")
        feeds |= contents
    return feeds


def complete_feeds(session: Session, arguments: argparse.Namespace) -> dict[str, Array]:
    """Those of the files, and made-up ones for the rest."""
    feeds, specs = read_feeds(session, arguments.files), session._inputs
    shapes, sizes = _sizes_apart(dict(arguments.size), specs)
    for name, shape in (shapes | {name: array.shape for name, array in feeds.items()}).items():
        declared = specs[name].dimensions if name in specs else None
        sizes = {d: size for d, size in zip(declared or (), shape) if isinstance(d, str)} | sizes
    missing = [spec for spec in specs.values() if spec.name not in feeds]
    shapes |= _shapes_of([spec for spec in missing if spec.name not in shapes], sizes)
    random = np.random.default_rng(0)
    for spec in missing:
        shape = shapes[spec.name]
        assert spec.dtype is not None
        session.runtime._memory.check_size(math.prod(shape) * spec.dtype.itemsize)
        if spec.dtype.kind == "O":
            raise InputError(f"the input {spec.name!r} is text, so it has to come from a file")
        # One is a valid token, length, position and mask.
        made = np.ones(shape) if spec.dtype.kind in "biu" else random.standard_normal(shape)
        feeds[spec.name] = np.asarray(made).astype(spec.dtype)
    return feeds


def _named_size(word: str) -> tuple[str, _Shape]:
    if not (match := re.fullmatch(r"(.+)=([0-9]+(?:x[0-9]+)*)", word)):
        raise argparse.ArgumentTypeError(f"{word!r} is not like batch=8 or image=1x3x224x224")
    return match[1], tuple(map(int, match[2].split("x")))


def _sizes_apart(
    given: Mapping[str, _Shape], specs: Mapping[str, TensorSpec]
) -> tuple[dict[str, _Shape], dict[str, int]]:
    """The shapes of inputs, and the sizes of dimensions."""
    dynamic = {d for spec in specs.values() for d in spec.dimensions or () if isinstance(d, str)}
    sizes = {name: shape[0] for name, shape in given.items() if name in dynamic and len(shape) == 1}
    shapes = {name: shape for name, shape in given.items() if name not in sizes}
    if unknown := [name for name in shapes if name not in specs]:
        raise InputError(
            f"--size {unknown[0]} fits neither the model's dynamic dimensions, "
            f"{sorted(dynamic)}, nor its inputs, {list(specs)}"
        )
    return shapes, sizes


def _shapes_of(specs: Sequence[TensorSpec], sizes: Mapping[str, int]) -> dict[str, _Shape]:
    shapes = {}
    guessed: list[str] = []
    for spec in specs:
        if spec.dimensions is None:
            raise InputError(
                f"the model states no shape for {spec.name!r}, so give a file for it, "
                f"or a shape such as --size {spec.name}=1x8"
            )
        known = [sizes.get(d) if isinstance(d, str) else d for d in spec.dimensions]
        shapes[spec.name] = tuple(1 if size is None else size for size in known)
        guessed += [str(d or spec.name) for d, n in zip(spec.dimensions, known) if n is None]
    if guessed:
        names = some_of(list(dict.fromkeys(guessed)), 6)
        say(f"taking 1 for what is dynamic in {names}; --size sets that")
    return shapes
