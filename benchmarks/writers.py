"""Writes a model in each of the formats that the runners load."""

import subprocess
import tempfile
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn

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
    """Exports attention as one node. ONNX Runtime's optimizer does not find it in these graphs."""
    network = create_network(model)
    for name, module in list(network.named_modules()):
        if isinstance(module, nn.MultiheadAttention):
            pairs = zip(module.in_proj_weight.chunk(3), module.in_proj_bias.chunk(3), strict=True)
            fused = _FusedAttention(list(pairs), module.num_heads, module.out_proj)
        elif name.endswith("attention.self"):
            pairs = ((part.weight, part.bias) for part in (module.query, module.key, module.value))
            fused = _FusedAttention(list(pairs), module.num_attention_heads, nn.Identity())
        else:
            continue
        network.set_submodule(name, fused)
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


class _FusedAttention(nn.Module):
    """Stands in for a self-attention module during export."""

    def __init__(
        self, projections: list[tuple[torch.Tensor, torch.Tensor]], heads: int, output: nn.Module
    ) -> None:
        super().__init__()
        self.projections, self.heads, self.output = projections, heads, output

    def forward(self, states: torch.Tensor, *_: Any, **__: Any) -> tuple[torch.Tensor, None]:
        parts = (nn.functional.linear(states, weight, bias) for weight, bias in self.projections)
        return self.output(_AttentionNode.apply(self.heads, *parts)), None


class _AttentionNode(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, heads: int, *parts: torch.Tensor) -> torch.Tensor:
        return sum(parts)  # Tracing needs only a result of the right shape.

    @staticmethod
    def symbolic(graph: Any, heads: int, *parts: Any) -> Any:
        node = graph.op("com.microsoft::MultiHeadAttention", *parts, num_heads_i=heads)
        return node.setType(parts[0].type())
