"""Writes a model in each of the formats that the runners load."""

import subprocess
import tempfile
import warnings
from pathlib import Path

import numpy as np
import torch
from torch import nn

from benchmarks.fusing import fuse_attention
from benchmarks.models import INPUT_NAME, OUTPUT_NAME, SAMPLE_SEEDS, Model
from benchmarks.networks import create_network

OPSET = 17

# Neither exporter knows the single operator that torch's attention module would otherwise call.
torch.backends.mha.set_fastpath_enabled(False)


def write_reference(model: Model, path: Path) -> None:
    network = create_network(model)
    outputs = [network(torch.from_numpy(model.input(seed))).numpy() for seed in SAMPLE_SEEDS]
    if not (np.isfinite(outputs).all() and np.any(outputs)):
        raise RuntimeError("these weights give an output that is zero or not finite")
    np.save(path, outputs)


def write_torch(model: Model, path: Path) -> None:
    torch.save(create_network(model), path)


def write_onnx(model: Model, path: Path) -> None:
    _export(create_network(model), model, path)


def write_fused_onnx(model: Model, path: Path) -> None:
    network = create_network(model)
    fuse_attention(network)
    _export(network, model, path)


def write_ncnn(model: Model, path: Path) -> None:
    import pnnx

    example = torch.from_numpy(model.input())
    shape = ",".join(map(str, example.shape))
    element = "f32" if example.is_floating_point() else "i64"
    # pnnx leaves several more copies of the weights beside its input.
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        with warnings.catch_warnings(action="ignore"):
            traced = torch.jit.trace(create_network(model), example, check_trace=False)
            traced.save(f"{scratch}/traced.pt")
        command = [pnnx.EXEC_PATH, "traced.pt", f"inputshape=[{shape}]{element}", "fp16=0"]
        command += [f"ncnnparam={path}", f"ncnnbin={path.with_suffix('.bin')}"]
        result = subprocess.run(command, cwd=scratch, capture_output=True, text=True)
    if result.returncode:
        raise RuntimeError(f"pnnx ended with status {result.returncode}: {result.stderr[-200:]}")


def _export(network: nn.Module, model: Model, path: Path) -> None:
    # The tracing exporter writes this opset directly, where the newer one has to convert down.
    tracing = {"dynamo": False, "opset_version": OPSET, "autograd_inlining": False}
    options = {"dynamo": True, "external_data": False} if model.dynamo else tracing
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network,
            (torch.from_numpy(model.input()),),
            str(path),
            input_names=[INPUT_NAME],
            output_names=[OUTPUT_NAME],
            **options,
        )
