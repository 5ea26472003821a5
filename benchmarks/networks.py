"""The models as torch modules, with seeded weights that keep activations near unit scale."""

from collections.abc import Mapping
from dataclasses import replace

import torch
from torch import nn
from torch.nn.utils import parametrize

from benchmarks.architectures import FACTORIES
from benchmarks.models import Model

# Scales the last layer of each residual branch. At full strength a deep random network either
# amplifies rounding errors or forgets its input; trained ones do neither.
BRANCH_GAIN = 0.3
BRANCH_ENDS = tuple(
    f"{layer}.weight"
    for layer in ("bn3", "output.dense", "out_proj", "mlp.3", "block.1.1", "block.3.1")
)
_BATCH_NORMS = (nn.BatchNorm1d, nn.BatchNorm2d, nn.BatchNorm3d)


class _FirstOutput(nn.Module):
    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        result = self.network(x)
        while not isinstance(result, torch.Tensor):
            result = next(iter(result.values() if isinstance(result, Mapping) else result))
        return result


def create_network(model: Model) -> nn.Module:
    """Returns the model, ready for inference. Every process gets the same weights."""
    torch.manual_seed(0)
    network = _FirstOutput(FACTORIES.get(model.architecture, _from_torchvision)(model))
    _fold_parametrizations(network)
    network.eval().requires_grad_(False)
    if not model.own_weights:
        randomise_parameters(network)
    _fit_batch_norms(network, model)
    return network


@torch.no_grad()
def randomise_parameters(network: nn.Module) -> None:
    """Leaves no zeros or ones, which a runner could skip or get wrong without it showing."""
    torch.manual_seed(0)
    for name, parameter in network.named_parameters():
        if name.endswith("bias") or name.rpartition(".")[2].startswith("bias"):
            parameter.uniform_(-0.1, 0.1)
        elif parameter.ndim <= 1:
            parameter.uniform_(0.8, 1.2)
        else:
            bound = (3 / parameter[0].numel()) ** 0.5  # Preserves the variance of its input.
            parameter.uniform_(-bound, bound)
        if name.endswith(BRANCH_ENDS):
            parameter *= BRANCH_GAIN


def _from_torchvision(model: Model) -> nn.Module:
    from torchvision.models import get_model

    return get_model(model.architecture)


def _fold_parametrizations(network: nn.Module) -> None:
    """Those such as weight norm serve only training, and cannot be pickled."""
    for module in list(filter(parametrize.is_parametrized, network.modules())):
        for name in list(module.parametrizations):
            parametrize.remove_parametrizations(module, name)
        module._load_state_dict_pre_hooks.clear()  # Weight norm leaves a local function there.


def _fit_batch_norms(network: nn.Module, model: Model) -> None:
    """Sets the running statistics to those of a few random inputs, as training would."""
    norms = [module for module in network.modules() if isinstance(module, _BATCH_NORMS)]
    if not norms:
        return
    for norm in norms:
        norm.reset_running_stats()
        norm.momentum = 1.0
        norm.train()
    network(torch.from_numpy(replace(model, input_shape=(4, *model.input_shape[1:])).input(100)))
    network.eval()
