"""Greedy generation with an exported language model and its cache of keys and values."""

import numpy as np


def generate(session, prompt, count, **options):
    """The next `count` tokens after each row of `prompt`. The cache is fed back as it comes."""
    past = [each for each in session.get_inputs() if each.name.startswith("past_key_values")]
    batch, total = prompt.shape
    cache = [np.zeros((batch, each.shape[1], 0, each.shape[3]), np.float32) for each in past]
    tokens = [prompt]
    for _ in range(count):
        feeds = {
            "input_ids": tokens[-1],
            "attention_mask": np.ones((batch, total), np.int64),
            "position_ids": np.tile(np.arange(total - tokens[-1].shape[1], total), (batch, 1)),
            **{each.name: part for each, part in zip(past, cache, strict=True)},
        }
        logits, *cache = session.run(None, feeds, **options)
        tokens.append(np.asarray(logits)[:, -1:].argmax(2))
        total += 1
    return np.concatenate(tokens[1:], 1)
