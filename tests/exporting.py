"""Exports transformers' models to ONNX, as their users would.

python -m tests.exporting vit dynamo vit.onnx [--random]
"""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
import transformers


@dataclass
class Recipe:
    """`inputs` has each one's example and its dynamic axes. `call` takes the model, then those."""

    model: torch.nn.Module
    call: Callable
    inputs: dict[str, tuple[torch.Tensor, dict[int, str]]]
    outputs: list[str]


class _Called(torch.nn.Module):
    def __init__(self, recipe):
        super().__init__()
        self.model, self.call = recipe.model, recipe.call

    def forward(self, *inputs):
        return self.call(self.model, *inputs)


def _load(architecture, repository, pretrained, **settings):
    """Random weights need no network, and `settings` give them the repository's sizes."""
    if pretrained:
        return architecture.from_pretrained(repository, dtype=torch.float32)
    torch.manual_seed(0)
    return architecture(architecture.config_class(**settings))


def vit(pretrained):
    architecture = transformers.ViTForImageClassification
    return Recipe(
        _load(architecture, "google/vit-base-patch16-224", pretrained, num_labels=1000),
        lambda model, pixels: model(pixels).logits,
        {"pixel_values": (torch.zeros(2, 3, 224, 224), {0: "batch"})},
        ["logits"],
    )


def detr(pretrained):
    backbone = transformers.ResNetConfig(out_features=["stage4"])
    settings = {"backbone_config": backbone, "num_labels": 91}
    image = {0: "batch", 2: "height", 3: "width"}
    mask = {0: "batch", 1: "height", 2: "width"}
    return Recipe(
        _load(
            transformers.DetrForObjectDetection, "facebook/detr-resnet-50", pretrained, **settings
        ),
        lambda model, pixels, mask: model(pixels, mask)[:2],
        {
            "pixel_values": (torch.zeros(2, 3, 160, 224), image),
            "pixel_mask": (torch.ones(2, 160, 224, dtype=torch.int64).tril(), mask),
        },
        ["logits", "pred_boxes"],
    )


def _whisper(pretrained):
    return _load(transformers.WhisperForConditionalGeneration, "openai/whisper-tiny", pretrained)


def whisper_encoder(pretrained):
    return Recipe(
        _whisper(pretrained).get_encoder(),
        lambda model, features: model(features).last_hidden_state,
        {"input_features": (torch.zeros(2, 80, 3000), {0: "batch"})},
        ["last_hidden_state"],
    )


def whisper_decoder(pretrained):
    def decode(model, tokens, audio):
        given = {"decoder_input_ids": tokens, "decoder_attention_mask": torch.ones_like(tokens)}
        return model(**given, encoder_outputs=(audio,), use_cache=False).logits

    tokens = torch.ones(2, 5, dtype=torch.int64)
    return Recipe(
        _whisper(pretrained),
        decode,
        {
            "input_ids": (tokens, {0: "batch", 1: "length"}),
            "encoder_hidden_states": (torch.zeros(2, 1500, 384), {0: "batch"}),
        },
        ["logits"],
    )


def minilm(pretrained, layers=6):
    model = _load(
        transformers.BertModel,
        "sentence-transformers/all-MiniLM-L6-v2",
        pretrained,
        hidden_size=384,
        intermediate_size=1536,
        num_hidden_layers=layers,
        num_attention_heads=12,
    )
    tokens, axes = torch.ones(2, 5, dtype=torch.int64), {0: "batch", 1: "length"}
    return Recipe(
        model,
        lambda model, *inputs: model(*inputs).last_hidden_state,
        {
            "input_ids": (tokens, axes),
            "attention_mask": (tokens.tril(2), axes),
            "token_type_ids": (torch.zeros_like(tokens), axes),
        },
        ["last_hidden_state"],
    )


def smollm(pretrained, layers=30):
    model = _load(
        transformers.LlamaForCausalLM,
        "HuggingFaceTB/SmolLM2-135M-Instruct",
        pretrained,
        vocab_size=49152,
        hidden_size=576,
        intermediate_size=1536,
        num_hidden_layers=layers,
        num_attention_heads=9,
        num_key_value_heads=3,
        tie_word_embeddings=True,
    )
    return with_cache(model)


def with_cache(model):
    """A language model that takes the keys and values so far, and returns them extended."""

    def step(model, tokens, mask, positions, *past):
        cache = transformers.DynamicCache(config=model.config)
        for layer, pair in enumerate(zip(past[::2], past[1::2])):
            cache.update(*pair, layer)
        logits = model(tokens, mask, positions, cache).logits
        return logits, *(part for layer in cache.layers for part in (layer.keys, layer.values))

    config, length, past = model.config, 5, 7
    parts = [f"{n}.{part}" for n in range(config.num_hidden_layers) for part in ("key", "value")]
    shape = 2, config.num_key_value_heads, past, config.head_dim
    new = {0: "batch", 1: "length"}
    inputs = {
        "input_ids": (torch.ones(2, length, dtype=torch.int64), new),
        "attention_mask": (torch.ones(2, past + length).long().triu(), {0: "batch", 1: "total"}),
        "position_ids": (torch.arange(past, past + length).repeat(2, 1), new),
    }
    for part in parts:
        inputs[f"past_key_values.{part}"] = torch.zeros(shape), {0: "batch", 2: "past"}
    return Recipe(model, step, inputs, ["logits", *(f"present.{part}" for part in parts)])


RECIPES = {
    each.__name__: each for each in (vit, detr, whisper_encoder, whisper_decoder, minilm, smollm)
}


def export(recipe, exporter, path, **options):
    """The file appears only once it is complete."""
    examples, axes = zip(*recipe.inputs.values())
    if exporter == "dynamo":
        options |= {"dynamo": True, "dynamic_shapes": (axes,), "external_data": False}
    else:
        options |= {"dynamo": False, "dynamic_axes": dict(zip(recipe.inputs, axes))}
    unfinished = path.with_suffix(".unfinished")
    names = {"input_names": list(recipe.inputs), "output_names": recipe.outputs}
    with torch.no_grad():
        torch.onnx.export(_Called(recipe).eval(), examples, unfinished, **names, **options)
    unfinished.replace(path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=RECIPES)
    parser.add_argument("exporter", choices=["dynamo", "torchscript"])
    parser.add_argument("path", type=Path)
    parser.add_argument("--random", action="store_true", help="random weights, and no download")
    arguments = parser.parse_args()
    export(RECIPES[arguments.name](not arguments.random), arguments.exporter, arguments.path)
