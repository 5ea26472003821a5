"""Rewrites ONNX files with ONNX Runtime's own tools, as its users would."""

import os
import warnings
from pathlib import Path
from typing import Any

import onnx

os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def write_fp16(source: Path, path: Path) -> None:
    from onnxruntime.transformers.float16 import convert_float_to_float16

    with warnings.catch_warnings(action="ignore"):
        onnx.save(convert_float_to_float16(onnx.load(source), keep_io_types=True), path)


def optimise(source: Path, path: Path, is_encoder: bool, config: Any) -> None:
    """Fuses normalisations, GELU and the like. `config` is the model's, from transformers."""
    from onnxruntime.transformers.optimizer import optimize_model

    kind = "bert" if is_encoder else "gpt2"
    sizes = config.num_attention_heads, config.hidden_size
    # A higher level would also bake in rewrites that are meant for the CPU.
    optimize_model(str(source), kind, *sizes, opt_level=0).save_model_to_file(str(path))
