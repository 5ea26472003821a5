"""The architectures as torch modules, with seeded weights that keep activations near unit scale."""

import numpy as np
import torch
from torch import nn

from benchmarks.models import VOCABULARY_SIZE, Model, random_images

# Scales the last layer of each residual branch. At full strength a deep random network either
# amplifies rounding errors or forgets its input; trained ones do neither.
BRANCH_GAIN = 0.3
BRANCH_ENDS = ("bn3.weight", "output.dense.weight", "out_proj.weight", "mlp.3.weight")


class Bert(nn.Module):
    """BERT-base, from the token ids of one segment to the last hidden state."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        from transformers import BertConfig, BertModel

        super().__init__()
        config = BertConfig(vocab_size=VOCABULARY_SIZE, attn_implementation="sdpa")
        with torch.device("meta"):
            model = BertModel(config, add_pooling_layer=False).to_empty(device="cpu")
        # BertModel's own forward may add an all-true mask when it is traced.
        self.embeddings, self.encoder = model.embeddings, model.encoder
        self.register_buffer("segments", torch.zeros(shape, dtype=torch.int64))
        self.register_buffer("positions", torch.arange(shape[1])[None])

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        states = self.embeddings(tokens, token_type_ids=self.segments, position_ids=self.positions)
        return self.encoder(states).last_hidden_state


def create_network(model: Model) -> nn.Module:
    """Returns the model, ready for inference. Every process gets the same weights."""
    # Both branches skip the libraries' slow initialisation by starting on the meta device.
    if model.architecture == "bert":
        network = Bert(model.input_shape)
    else:
        from torchvision.models import get_model

        with torch.device("meta"):
            network = get_model(model.architecture).to_empty(device="cpu")
    network.eval().requires_grad_(False)
    torch.manual_seed(0)
    _randomise_parameters(network)
    _fit_batch_norms(network, model.input_shape)
    return network


def _randomise_parameters(network: nn.Module) -> None:
    """Leaves no zeros or ones, which a runner could skip or get wrong without it showing."""
    for name, parameter in network.named_parameters():
        if name.endswith("bias"):
            parameter.uniform_(-0.1, 0.1)
        elif parameter.ndim == 1:
            parameter.uniform_(0.8, 1.2)
        else:
            bound = (3 / parameter[0].numel()) ** 0.5  # Preserves the variance of its input.
            parameter.uniform_(-bound, bound)
        if name.endswith(BRANCH_ENDS):
            parameter *= BRANCH_GAIN


def _fit_batch_norms(network: nn.Module, input_shape: tuple[int, ...]) -> None:
    """Sets the running statistics to those of a few random images, as training would."""
    norms = [module for module in network.modules() if isinstance(module, nn.BatchNorm2d)]
    if not norms:
        return
    for norm in norms:
        norm.reset_running_stats()
        norm.momentum = 1.0
        norm.train()
    images = random_images(np.random.default_rng(100), (4, *input_shape[1:]))
    # In double precision, so that the order of the sums leaves no mark on the weights.
    network.double()(torch.from_numpy(images).double())
    network.float().eval()
