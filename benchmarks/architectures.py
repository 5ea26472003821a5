"""The factories of the architectures that torchvision has no name for.

A factory takes the Model and returns a torch module of one input. If the module returns a tuple or
a mapping, the first item is the output. It must survive pickling, so it may hold no lambda.
"""

from collections.abc import Callable

import torch
from torch import nn

from benchmarks.models import Model

Factory = Callable[[Model], nn.Module]
FACTORIES: dict[str, Factory] = {}


def architecture(factory: Factory) -> Factory:
    """Registers a factory under its own name."""
    FACTORIES[factory.__name__] = factory
    return factory


@architecture
def bert(model: Model) -> nn.Module:
    return _Bert(model)


class _Bert(nn.Module):
    """BERT-base, from the token ids of one segment to the last hidden state."""

    def __init__(self, model: Model) -> None:
        from transformers import BertConfig, BertModel

        super().__init__()
        config = BertConfig(vocab_size=model.vocabulary, attn_implementation="sdpa")
        with torch.device("meta"):  # Skips the library's slow initialisation.
            whole = BertModel(config, add_pooling_layer=False).to_empty(device="cpu")
        # BertModel's own forward may add an all-true mask when it is traced.
        self.embeddings, self.encoder = whole.embeddings, whole.encoder
        self.register_buffer("segments", torch.zeros(model.input_shape, dtype=torch.int64))
        self.register_buffer("positions", torch.arange(model.input_shape[1])[None])

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        states = self.embeddings(tokens, token_type_ids=self.segments, position_ids=self.positions)
        return self.encoder(states).last_hidden_state
