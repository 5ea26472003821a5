"""Readers that turn a file into a `Model`. Nothing below them knows a file format."""

import os
from contextlib import suppress
from pathlib import Path

from mnnrt.formats.mnn import read_mnn
from mnnrt.formats.onnx import Source, read_onnx
from mnnrt.graph.model import Model


def read_model(source: Source) -> Model:
    """Read an ONNX or an MNN model. Its first bytes say which it is, whatever its name."""
    if isinstance(source, bytes | bytearray | memoryview):
        source = bytes(source)
        return read_mnn(source) if _is_flatbuffer(source[:4]) else read_onnx(source)
    if isinstance(source, str | os.PathLike):
        path = Path(source)
        start = _first_bytes(path)
        # A damaged file is best described by the reader that its name asks for.
        named = path.suffix.lower() == ".mnn" and not start.startswith(b"\x08")
        if named or _is_flatbuffer(start):
            return read_mnn(path)
    return read_onnx(source)


def _is_flatbuffer(start: bytes) -> bool:
    """It begins with the small, aligned offset of its root. As protobuf, that is no valid field."""
    return len(start) == 4 and int.from_bytes(start, "little") in range(4, 1 << 16, 4)


def _first_bytes(path: Path) -> bytes:
    with suppress(OSError, ValueError):  # The reader will say what is wrong.
        if path.is_file():  # A pipe can be read only once.
            with path.open("rb") as file:
                return file.read(4)
    return b""
