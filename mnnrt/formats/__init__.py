"""Readers that turn a file into a `Model`. Nothing below them knows a file format."""

import os
import re
from contextlib import suppress
from pathlib import Path

from mnnrt.core.errors import ModelError
from mnnrt.formats.mnn import read_mnn
from mnnrt.formats.onnx import Source, read_onnx
from mnnrt.formats.strangers import SIGNATURE_BYTES, stranger
from mnnrt.graph.model import Model


def read_model(source: Source) -> Model:
    """Read an ONNX or an MNN model. Its first bytes say which it is, whatever its name."""
    if isinstance(source, bytes | bytearray | memoryview):
        source = bytes(source)
        _refuse_stranger("the model", source[:SIGNATURE_BYTES])
        return read_mnn(source) if _is_flatbuffer(source) else read_onnx(source)
    if isinstance(source, str | os.PathLike):
        path = Path(os.path.expanduser(os.fsdecode(source)))  # noqa: PTH111, which may raise
        if (start := _first_bytes(path)) is not None:
            _refuse_stranger(repr(str(path)), start)
            # A damaged file is best described by the reader that its name asks for.
            named = path.suffix.lower() == ".mnn" and not start.startswith(b"\x08")
            if named or _is_flatbuffer(start):
                return read_mnn(path)
        return read_onnx(path)
    return read_onnx(source)


def _refuse_stranger(name: str, start: bytes) -> None:
    # An ONNX file begins with its version, and the names after that may look like any signature.
    if not re.match(rb"\x08[\x01-\x7f][^\0]", start) and (what := stranger(start)):
        raise ModelError(f"{name} is not an ONNX or MNN model: it is {what}")


def _is_flatbuffer(start: bytes) -> bool:
    """It begins with the small, aligned offset of its root. As protobuf, that is no valid field."""
    return len(start) >= 4 and int.from_bytes(start[:4], "little") in range(4, 1 << 16, 4)


def _first_bytes(path: Path) -> bytes | None:
    with suppress(OSError, ValueError):  # The reader will say what is wrong.
        if path.is_file():  # A pipe can be read only once.
            with path.open("rb") as file:
                return file.read(SIGNATURE_BYTES)
    return None
