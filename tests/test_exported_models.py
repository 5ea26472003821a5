"""Pretrained models from both of torch's exporters, against onnxruntime on the CPU.

Exports are kept in the folder that MNNRT_EXPORTS names, or else in pytest's cache.
"""

import os
from pathlib import Path
from unittest import mock

import numpy as np
import pytest

import mnnrt
from mnnrt.engine.compiler import Compiler
from tests.generating import generate
from tests.support import kernels, normal, onnxruntime_session, relative_error
from tests.test_pretrained import TOLERANCE, download

pytestmark = [pytest.mark.online, pytest.mark.slow]


@pytest.fixture(params=["dynamo", "torchscript"])
def load(request, runtime):
    """Returns an exported model's session, and the oracle's."""
    folder = Path(os.environ.get("MNNRT_EXPORTS") or request.config.cache.mkdir("exports"))

    def sessions(name):
        path = folder / f"{name}-{request.param}.onnx"
        if not path.exists():
            from tests.exporting import RECIPES, export

            folder.mkdir(parents=True, exist_ok=True)
            export(RECIPES[name](pretrained=True), request.param, path)
        return mnnrt.Session(path, runtime=runtime, cpu_fallback=False), onnxruntime_session(path)

    return sessions


def check(session, oracle, **feeds):
    results = session.run(None, feeds)
    for result, expected in zip(results, oracle.run(None, feeds), strict=True):
        assert result.shape == expected.shape
        assert relative_error(result, expected) < TOLERANCE
    return results


def pictures(batch, height, width):
    return normal(batch, 3, 40, 40).repeat(8, 2).repeat(8, 3)[..., :height, :width].copy()


def test_vit(load):
    session, oracle = load("vit")
    for batch in (2, 1):
        check(session, oracle, pixel_values=pictures(batch, 224, 224))
    assert kernels(session, {"pixel_values": pictures(1, 224, 224)}).count("attention") == 12


def test_detr_at_any_size_and_with_padding(load):
    session, oracle = load("detr")
    for batch, height, width in [(1, 200, 264), (2, 193, 150)]:
        mask = np.ones((batch, height, width), np.int64)
        mask[1:, :, 100:] = 0
        feeds = {"pixel_values": pictures(batch, height, width), "pixel_mask": mask}
        check(session, oracle, **feeds)
    assert kernels(session, feeds).count("attention") >= 17  # The decoder's first is constant.


def test_whisper_encoder_feeds_its_decoder(load):
    (audio,) = check(*load("whisper_encoder"), input_features=normal(1, 80, 3000) / 2)
    decoder, oracle = load("whisper_decoder")
    for batch, length in [(1, 1), (1, 4), (2, 21)]:
        tokens = np.random.default_rng(length).integers(50000, size=(batch, length))
        feeds = {"input_ids": tokens, "encoder_hidden_states": audio.repeat(batch, 0)}
        check(decoder, oracle, **feeds)
    assert kernels(decoder, feeds).count("attention") == 8


def test_smollm_generates_the_same_tokens_with_its_cache_on_the_device(load):
    from transformers import PreTrainedTokenizerFast

    session, oracle = load("smollm")
    path = download("HuggingFaceTB/SmolLM2-135M-Instruct", "tokenizer.json")
    tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(path))
    question = "What is the capital of France, and what is it known for?"
    chat = f"<|im_start|>user\n{question}<|im_end|>\n<|im_start|>assistant\n"
    prompt = np.array([tokenizer.encode(chat)])
    with mock.patch.object(
        Compiler, "compile", autospec=True, side_effect=Compiler.compile
    ) as compile:
        tokens = generate(session, prompt, 24, on_device=True)
    assert tokens.tolist() == generate(oracle, prompt, 24).tolist()
    assert "Paris" in tokenizer.decode(tokens[0].tolist())
    assert compile.call_count == 2  # For the prompt, and for all the tokens after it.
