"""Reads an MNN file into a `Model`."""

from pathlib import Path

from mnnrt.core.errors import UnsupportedError
from mnnrt.graph.model import Model


def read_mnn(source: Path | bytes) -> Model:
    raise UnsupportedError("no operator of an MNN model has a GPU form")
