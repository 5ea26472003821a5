"""Makes torch export attention as one of ONNX Runtime's own operators.

Its optimizer does not find attention in the graphs that are exported by default.
"""

from typing import Any

import torch
from torch import Tensor, nn

POSITIONS = 2048  # The length of the table of rotations.


def fuse_attention(network: nn.Module) -> None:
    """Replaces the self-attention modules of torch and of BERT. They then take no mask."""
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


def call_bert(model: nn.Module, tokens: Tensor, mask: Tensor, segments: Tensor) -> Tensor:
    """The mask becomes a bias, because the WebGPU provider takes it in no other form."""
    heads, (batch, length) = model.config.num_attention_heads, tokens.shape
    bias = ((mask.float() - 1) * 1e4)[:, None, None].expand(batch, heads, length, length)
    states = model.embeddings(tokens, token_type_ids=segments)
    for layer in model.encoder.layer:
        own = layer.attention.self
        parts = own.query(states), own.key(states), own.value(states)
        states = layer.attention.output(_MultiHead.apply(heads, bias, *parts), states)
        states = layer.output(layer.intermediate(states), states)
    return states


def call_llama(
    model: nn.Module, tokens: Tensor, mask: Tensor, positions: Tensor, *past: Tensor
) -> tuple[Tensor, ...]:
    """One node rotates, extends the cache and attends, as in ONNX Runtime's own language models."""
    body, config = model.model, model.config
    heads = config.num_attention_heads, config.num_key_value_heads
    angles = torch.arange(POSITIONS).float()[:, None] * body.rotary_emb.inv_freq
    extents = positions[:, -1].int(), mask.shape[1].int()  # While tracing, sizes are tensors.
    shared = *extents, angles.cos(), angles.sin()
    states, present = body.embed_tokens(tokens), []
    for layer, keys, values in zip(body.layers, past[::2], past[1::2]):
        own, normed = layer.self_attn, layer.input_layernorm(states)
        parts = own.q_proj(normed), own.k_proj(normed), own.v_proj(normed)
        mixed, *cache = _GroupQuery.apply(*heads, *parts, keys, values, *shared)
        states = states + own.o_proj(mixed)
        states = states + layer.mlp(layer.post_attention_layernorm(states))
        present += cache
    return model.lm_head(body.norm(states)), *present


class _FusedAttention(nn.Module):
    """Stands in for a self-attention module during export."""

    def __init__(
        self, projections: list[tuple[Tensor, Tensor]], heads: int, output: nn.Module
    ) -> None:
        super().__init__()
        self.projections, self.heads, self.output = projections, heads, output

    def forward(self, states: Tensor, *_: Any, **__: Any) -> tuple[Tensor, None]:
        parts = (nn.functional.linear(states, weight, bias) for weight, bias in self.projections)
        return self.output(_MultiHead.apply(self.heads, None, *parts)), None


class _MultiHead(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, heads: int, bias: Tensor | None, *parts: Tensor) -> Tensor:
        return sum(parts)  # Tracing needs only a result of the right shape.

    @staticmethod
    def symbolic(graph: Any, heads: int, bias: Any, *parts: Any) -> Any:
        if bias is not None:
            absent = graph.op("prim::Constant")
            absent.setType(torch._C.OptionalType.ofTensor())
            parts = *parts, absent, absent, bias
        node = graph.op("com.microsoft::MultiHeadAttention", *parts, num_heads_i=heads)
        return node.setType(parts[0].type())


class _GroupQuery(torch.autograd.Function):
    """Takes the queries, keys and values, the past keys and values, and then what layers share."""

    @staticmethod
    def forward(_: Any, heads: int, key_heads: int, *inputs: Tensor) -> tuple[Tensor, ...]:
        return inputs[0].clone(), inputs[3].clone(), inputs[4].clone()

    @staticmethod
    def symbolic(graph: Any, heads: int, key_heads: int, *inputs: Any) -> tuple[Any, ...]:
        attributes = {"num_heads_i": heads, "kv_num_heads_i": key_heads, "do_rotary_i": 1}
        results = graph.op("com.microsoft::GroupQueryAttention", *inputs, **attributes, outputs=3)
        for result, like in zip(results, (inputs[0], *inputs[3:5])):
            result.setType(like.type().with_sizes([None] * like.type().dim()))
        return tuple(results)
