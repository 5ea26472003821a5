"""Ranks sentences against a query with MiniLM: python examples/search_sentences.py ["a query"]"""

import sys
import time

import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import CompiledTokenizer, Padding, Tokenizer

import mnnrt

MODEL = "Xenova/all-MiniLM-L6-v2"
SENTENCES = [
    "Knead the dough and let it rise overnight.",
    "The train to the coast leaves at seven.",
    "Graphics cards multiply large matrices very quickly.",
    "A cat is asleep on the warm windowsill.",
    "Interest rates rose for the third time this year.",
]


def embed(session: mnnrt.Session, tokenizer: CompiledTokenizer, texts: list[str]) -> np.ndarray:
    """A unit vector for each text: the mean of its tokens' states."""
    encodings = tokenizer.encode_batch(texts, padding=Padding())
    tokens = np.array([encoding.ids for encoding in encodings])
    mask = np.array([encoding.attention_mask for encoding in encodings])
    feeds = {"input_ids": tokens, "attention_mask": mask, "token_type_ids": np.zeros_like(tokens)}
    (states,) = session.run(None, feeds)
    sums = (states * mask[..., None]).sum(axis=1)
    return sums / np.linalg.norm(sums, axis=1, keepdims=True)


def main() -> None:
    query = " ".join(sys.argv[1:]) or "What hardware runs neural networks fast?"
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json")).compile()
    session = mnnrt.Session(hf_hub_download(MODEL, "onnx/model.onnx"))

    milliseconds = []
    for _ in range(2):
        start = time.perf_counter()
        vectors = embed(session, tokenizer, [query, *SENTENCES])
        milliseconds.append(1000 * (time.perf_counter() - start))

    print(f"Query: {query}")
    for score, sentence in sorted(zip(vectors[1:] @ vectors[0], SENTENCES), reverse=True):
        print(f"{score:6.2f}  {sentence}")
    device = session.runtime.device
    print(f"Device: {device.name} ({device.backend}, {device.kind})")
    print(
        f"Time: {milliseconds[1]:.1f} ms; the first run, which compiles, {milliseconds[0]:.0f} ms"
    )


if __name__ == "__main__":
    main()
