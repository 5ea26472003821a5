"""Answers a question with SmolLM2-135M: python examples/generate_text.py ["a question"]

The network is written with mnnrt's array functions, and its cache of keys and values stays on the
GPU. The cache has a fixed length, so `jit` compiles one program for every step.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

import ml_dtypes  # noqa: F401, which teaches NumPy the file's bfloat16
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

import mnnrt
from mnnrt import Tensor

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CHAT = "<|im_start|>user\n{}<|im_end|>\n<|im_start|>assistant\n"

# Each layer's keys and values, as [1, heads, length, depth].
type Cache = list[tuple[Tensor, Tensor]]


class Llama:
    def __init__(self, length: int) -> None:
        """`length` is the most tokens that it can take and give, together."""
        self.config = json.loads(Path(hf_hub_download(MODEL, "config.json")).read_bytes())
        arrays = load_file(hf_hub_download(MODEL, "model.safetensors"))
        self.weights = {name: mnnrt.tensor(array) for name, array in arrays.items()}
        self.depth = self.config["hidden_size"] // self.config["num_attention_heads"]
        self.slots = mnnrt.tensor(np.arange(length)[:, None])
        frequencies = self.config["rope_theta"] ** -(np.arange(0, self.depth, 2) / self.depth)
        self.frequencies = mnnrt.tensor(frequencies)

    def generate(self, prompt: list[int]) -> Iterator[int]:
        """The likeliest token, again and again."""
        shape = (1, self.config["num_key_value_heads"], self.slots.size, self.depth)
        empty = mnnrt.tensor(np.zeros(shape))
        cache = [(empty, empty)] * self.config["num_hidden_layers"]
        step, tokens = mnnrt.jit(self.step), list(prompt)
        for position in range(self.slots.size - 1):
            likeliest, cache = step(np.array([tokens[position]]), np.array(position), cache)
            if position >= len(prompt) - 1:
                tokens.append(likeliest.item())
                if tokens[-1] == self.config["eos_token_id"]:
                    return
                yield tokens[-1]

    def step(self, token: Tensor, position: Tensor, cache: Cache) -> tuple[Tensor, Cache]:
        embeddings = self.weights["model.embed_tokens.weight"]
        x, updated = embeddings[token], []
        for number, (keys, values) in enumerate(cache):
            layer = f"model.layers.{number}"
            h = self.normalize(x, f"{layer}.input_layernorm")
            query, key, value = (
                self.project(h, f"{layer}.self_attn.{part}").reshape(1, -1, 1, self.depth)
                for part in "qkv"
            )
            keys = mnnrt.where(self.slots == position, self.rotate(key, position), keys)
            values = mnnrt.where(self.slots == position, value, values)
            updated.append((keys, values))
            h = mnnrt.scaled_dot_product_attention(
                self.rotate(query, position),
                keys,
                values,
                position >= self.slots.T,
                enable_gqa=True,
            )
            x += self.project(h.reshape(1, -1), f"{layer}.self_attn.o")

            h = self.normalize(x, f"{layer}.post_attention_layernorm")
            gate, up = (self.project(h, f"{layer}.mlp.{part}") for part in ("gate", "up"))
            x += self.project(mnnrt.silu(gate) * up, f"{layer}.mlp.down")
        return mnnrt.linear(self.normalize(x, "model.norm"), embeddings).argmax(), updated

    def project(self, x: Tensor, name: str) -> Tensor:
        return mnnrt.linear(x, self.weights[f"{name}_proj.weight"])

    def normalize(self, x: Tensor, name: str) -> Tensor:
        scale = self.weights[f"{name}.weight"]
        return mnnrt.rms_norm(x, scale.shape, scale, self.config["rms_norm_eps"])

    def rotate(self, x: Tensor, position: Tensor) -> Tensor:
        cos, sin = mnnrt.cos(position * self.frequencies), mnnrt.sin(position * self.frequencies)
        a, b = x[..., : self.depth // 2], x[..., self.depth // 2 :]
        return mnnrt.concat([a * cos - b * sin, b * cos + a * sin], axis=-1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("question", nargs="?", default="What is a graphics card for?")
    parser.add_argument("--tokens", type=int, default=60, help="the longest answer")
    arguments = parser.parse_args()

    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json")).compile()
    prompt = list(tokenizer.encode(CHAT.format(arguments.question)).ids)
    stream = tokenizer.decode_stream()
    for token in Llama(len(prompt) + arguments.tokens).generate(prompt):
        print(stream.step(token) or "", end="", flush=True)
    print()


if __name__ == "__main__":
    main()
