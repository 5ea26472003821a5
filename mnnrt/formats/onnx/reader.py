"""Reads an ONNX file into a `Model`."""

import os
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
from google.protobuf.message import DecodeError

from mnnrt.core.errors import InputError, ModelError, UnsupportedError
from mnnrt.formats.onnx.extent import check_extent
from mnnrt.formats.onnx.graphs import GraphReader, opsets_of
from mnnrt.formats.onnx.skimming import skim
from mnnrt.formats.onnx.tensors import TensorReader
from mnnrt.formats.stored import LARGE_BYTES, Spill
from mnnrt.graph.model import Metadata, Model

type Source = str | os.PathLike[str] | bytes | bytearray | memoryview | onnx.ModelProto


def read_onnx(source: Source) -> Model:
    if not isinstance(source, str | os.PathLike | bytes | bytearray | memoryview | onnx.ModelProto):
        raise InputError(
            f"a model is a path, bytes or an onnx.ModelProto, not a {type(source).__name__}"
        )
    name = repr(os.fspath(source)) if isinstance(source, str | os.PathLike) else "the model"
    try:
        with Spill() as spill:
            return _convert(*_parse(source, spill))
    except OSError as error:
        file = repr(os.fspath(error.filename)) if error.filename else name
        raise ModelError(f"cannot read {file}: {error.strerror}") from error
    except DecodeError as error:
        raise ModelError(f"{name} is not an ONNX file, or is cut short or damaged") from error
    except EOFError as error:
        raise ModelError(f"{name} is cut short, as by a broken download: {error}") from error
    except (ValueError, TypeError, KeyError, onnx.checker.ValidationError) as error:
        raise ModelError(f"{name} is not a valid ONNX model: {error}") from error


def _parse(source: Source, spill: Spill) -> tuple[onnx.ModelProto, TensorReader]:
    if isinstance(source, onnx.ModelProto):
        return source, TensorReader(spill)
    if isinstance(source, str | os.PathLike):
        path, data = Path(source), _contents(Path(source))
    else:
        path, data = None, memoryview(bytes(source))
    return skim(data), TensorReader(spill, path, data)


def _contents(path: Path) -> memoryview:
    if path.stat().st_size < LARGE_BYTES:  # So is a pipe's, which cannot be mapped.
        return memoryview(path.read_bytes())
    return np.memmap(path, mode="r").data


def _convert(proto: onnx.ModelProto, tensors: TensorReader) -> Model:
    if not (proto.graph.output and proto.opset_import):
        raise ValueError("it lacks a graph with outputs or an opset, so it may be cut short")
    functions = {(each.domain, each.name, each.overload): each for each in proto.functions}
    check_extent(proto.graph, functions)
    model = GraphReader(opsets_of(proto), tensors, functions).read(proto.graph)
    for spec in (*model.inputs, *model.outputs):
        if spec.dtype is None:
            raise UnsupportedError(f"{spec.name!r} is not a tensor of a stated type")
    return replace(model, metadata=_metadata(proto))


def _metadata(proto: onnx.ModelProto) -> Metadata:
    return Metadata(
        producer_name=proto.producer_name,
        graph_name=proto.graph.name,
        domain=proto.domain,
        description=proto.doc_string,
        graph_description=proto.graph.doc_string,
        version=proto.model_version if proto.HasField("model_version") else Metadata.version,
        custom_metadata_map={entry.key: entry.value for entry in proto.metadata_props},
    )
