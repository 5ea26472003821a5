"""Rewrites ONNX files with ONNX Runtime's own tools, as its users would."""

import os
import warnings
from pathlib import Path

import onnx

os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def write_fp16(source: Path, path: Path) -> None:
    from onnxruntime.transformers.float16 import convert_float_to_float16

    with warnings.catch_warnings(action="ignore"):
        onnx.save(convert_float_to_float16(onnx.load(source), keep_io_types=True), path)
