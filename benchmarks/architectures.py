"""The factories of the architectures that torchvision has no name for.

A factory takes the Model and returns a torch module of one input. If the module returns a tuple or
a mapping, the first item is the output. It must survive pickling, so it may hold no lambda.
"""

from collections.abc import Callable

import torch
from torch import nn

from benchmarks.models import Model

type Factory = Callable[[Model], nn.Module]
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


@architecture
def wav2vec2(_: Model) -> nn.Module:
    from transformers import Wav2Vec2Config, Wav2Vec2Model

    # The default attention is exported with IsNaN, which ORT WebGPU would run on the CPU.
    return Wav2Vec2Model(Wav2Vec2Config(attn_implementation="eager"))


@architecture
def fcos(_: Model) -> nn.Module:
    return _Fcos()


class _Fcos(nn.Module):
    """ResNet-50, a feature pyramid and FCOS's heads, up to each position's scores and box."""

    def __init__(self) -> None:
        from torchvision.models.detection import fcos_resnet50_fpn

        super().__init__()
        whole = fcos_resnet50_fpn(weights_backbone=None)
        self.backbone, self.head = whole.backbone, whole.head

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        return torch.cat(list(self.head(list(self.backbone(images).values())).values()), dim=2)


@architecture
def unet(_: Model) -> nn.Module:
    widths = (32, 64, 128, 256, 512)
    level = _twice(*widths[-2:])
    for inputs, width in reversed(list(zip((3, *widths), widths[:-1]))):
        level = _Level(inputs, width, level)
    return nn.Sequential(level, nn.Conv2d(widths[0], 2, 1))


class _Level(nn.Module):
    """One resolution of a U-Net, round the coarser ones."""

    def __init__(self, inputs: int, width: int, coarser: nn.Module) -> None:
        super().__init__()
        self.before, self.after = _twice(inputs, width), _twice(2 * width, width)
        up = nn.ConvTranspose2d(2 * width, width, 2, stride=2)
        self.detour = nn.Sequential(nn.MaxPool2d(2), coarser, up)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        x = self.before(x)
        return self.after(torch.cat([x, self.detour(x)], dim=1))


def _twice(inputs: int, width: int) -> nn.Module:
    layers = [(_conv(each, width), nn.BatchNorm2d(width), nn.ReLU()) for each in (inputs, width)]
    return nn.Sequential(*layers[0], *layers[1])


@architecture
def esrgan(_: Model) -> nn.Module:
    """With six residual-in-residual dense blocks."""
    blocks = [_Residual(0.2, _Dense(), _Dense(), _Dense()) for _ in range(6)]
    layers = [_conv(3, 64), _Residual(1, *blocks, _conv(64, 64))]
    for _ in range(2):
        layers += [nn.Upsample(scale_factor=2), _conv(64, 64), nn.LeakyReLU(0.2)]
    return nn.Sequential(*layers, _conv(64, 64), nn.LeakyReLU(0.2), _conv(64, 3))


class _Residual(nn.Module):
    def __init__(self, gain: float, *layers: nn.Module) -> None:
        super().__init__()
        self.gain, self.branch = gain, nn.Sequential(*layers)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return x + self.gain * self.branch(x)


class _Dense(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.growing = nn.ModuleList(_conv(width, 32) for width in range(64, 192, 32))
        self.last = _conv(192, 64)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        features = [x]
        for layer in self.growing:
            features.append(nn.functional.leaky_relu(layer(torch.cat(features, dim=1)), 0.2))
        return x + 0.2 * self.last(torch.cat(features, dim=1))


def _conv(inputs: int, outputs: int) -> nn.Module:
    return nn.Conv2d(inputs, outputs, 3, padding=1)


@architecture
def lstm(model: Model) -> nn.Module:
    return _Tagger(model.vocabulary)


class _Tagger(nn.Module):
    """Two bidirectional layers give each token one of 48 tags."""

    def __init__(self, vocabulary: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(vocabulary, 300)
        self.layers = nn.LSTM(300, 512, 2, batch_first=True, bidirectional=True)
        self.tags = nn.Linear(1024, 48)

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        return self.tags(self.layers(self.embedding(tokens))[0])
