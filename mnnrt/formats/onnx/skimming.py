"""Parses an ONNX file without its weights, which protobuf would copy twice on the way to NumPy."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import onnx
from google.protobuf.message import DecodeError

from mnnrt.formats.stored import LARGE_BYTES

# The location of external data that lies in the model's own bytes. No file has this name.
OWN_BYTES = "\0"
_VARINT, _DELIMITED = 0, 2
_FIXED_BYTES = {1: 8, 5: 4}


class _Field(NamedTuple):
    """A field's tag begins at `start`, and its contents go from `body` to `stop`."""

    tag: int
    start: int
    body: int
    stop: int


def skim(data: memoryview) -> onnx.ModelProto:
    """The model, with each large initializer as external data at `OWN_BYTES`."""

    def rewritten(message: _Field, number: int, change: Callable[[_Field], bytes]) -> bytes:
        return b"".join(
            _delimited(field.tag, change(field))
            if _is_large(field, number)
            else data[field.start : field.stop]
            for field in _fields(data, message)
        )

    def graph(message: _Field) -> bytes:
        return rewritten(message, onnx.GraphProto.INITIALIZER_FIELD_NUMBER, tensor)

    def tensor(message: _Field) -> bytes:
        kept, pointer = [], onnx.TensorProto()
        for field in _fields(data, message):
            if _is_large(field, onnx.TensorProto.RAW_DATA_FIELD_NUMBER):
                pointer.data_location = pointer.EXTERNAL
                place = {"location": OWN_BYTES, "offset": field.body}
                for key, value in {**place, "length": field.stop - field.body}.items():
                    pointer.external_data.add(key=key, value=str(value))
            else:
                kept.append(data[field.start : field.stop])
        return b"".join([*kept, pointer.SerializeToString()])

    whole = _Field(0, 0, 0, len(data))
    return onnx.load_model_from_string(rewritten(whole, onnx.ModelProto.GRAPH_FIELD_NUMBER, graph))


def _is_large(field: _Field, number: int) -> bool:
    return field.tag == number << 3 | _DELIMITED and field.stop - field.body >= LARGE_BYTES


def _fields(data: memoryview, message: _Field) -> Iterator[_Field]:
    start = message.body
    while start < message.stop:
        tag, body = _varint(data, start)
        if tag & 7 == _VARINT:
            stop = _varint(data, body)[1]
        elif tag & 7 == _DELIMITED:
            length, body = _varint(data, body)
            stop = body + length
        else:
            stop = body + _FIXED_BYTES.get(tag & 7, len(data) + 1)
        if tag >= 8 and tag & 7 == _DELIMITED and not message.tag and stop > message.stop:
            raise EOFError(f"it has {message.stop:,} bytes of at least {stop:,}")
        if tag < 8 or stop > message.stop:
            raise DecodeError
        yield _Field(tag, start, body, stop)
        start = stop


def _varint(data: memoryview, start: int) -> tuple[int, int]:
    """The number, and where it ends."""
    number = 0
    for index, byte in enumerate(data[start : start + 10]):
        number |= (byte & 0x7F) << 7 * index
        if byte < 0x80:
            return number, start + index + 1
    raise DecodeError


def _delimited(tag: int, contents: bytes) -> bytes:
    """The length always takes five bytes, which protobuf allows."""
    length = [len(contents) >> shift & 0x7F | 0x80 * (shift < 28) for shift in range(0, 35, 7)]
    return bytes([tag, *length]) + contents
