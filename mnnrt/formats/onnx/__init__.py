"""ONNX models."""

from mnnrt.formats.onnx.reader import Source, read_onnx
from mnnrt.formats.onnx.tensors import type_name

__all__ = ["Source", "read_onnx", "type_name"]
