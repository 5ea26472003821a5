"""Real models from the Hugging Face hub, against onnxruntime on the CPU."""

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper

import mnnrt
from tests.support import Graph, normal, onnxruntime_session, relative_error

pytestmark = pytest.mark.online

TOLERANCE = 1e-4


def download(repository, name):
    from huggingface_hub import hf_hub_download

    return hf_hub_download(repository, name)


def sentences(batch, length):
    """Random tokens, with each row padded a little more than the one before."""
    tokens = np.random.default_rng(length).integers(30522, size=(batch, length))
    mask = np.int64(np.arange(length) < length - np.c_[:batch])
    return {"input_ids": tokens, "attention_mask": mask, "token_type_ids": tokens % 2}


@pytest.fixture
def check_minilm(runtime):
    path = download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx")
    session = mnnrt.Session(path, runtime=runtime, cpu_fallback=False)
    oracle = onnxruntime_session(path)

    def check(batch, length):
        feeds = sentences(batch, length)
        assert relative_error(session.run(None, feeds)[0], oracle.run(None, feeds)[0]) < TOLERANCE

    return check


def test_minilm_at_any_batch_and_length(check_minilm):
    for batch, length in [(1, 1), (1, 7), (3, 2), (5, 33), (2, 130), (1, 512)]:
        check_minilm(batch, length)


def test_minilm_compiles_nothing_nearby_and_allocates_nothing_again(check_minilm, runtime):
    for length in (8, 16, 32):
        check_minilm(1, length)
    compiled = len(runtime._device.pipelines)
    for length in (5, 9, 17, 24, 33, 40):
        check_minilm(1, length)
    assert len(runtime._device.pipelines) == compiled

    created = runtime._device.buffers_created
    for length in (8, 40, 17, 17, 32):
        check_minilm(1, length)
    assert runtime._device.buffers_created == created


def test_minilm_embeddings_in_fp16_with_padding():
    path, feeds = download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"), sentences(4, 24)
    feeds["attention_mask"][-1, 5:] = 0
    with mnnrt.Runtime.create(precision="fp16") as runtime:
        sessions = mnnrt.Session(path, runtime=runtime), onnxruntime_session(path)
        states = [session.run(None, feeds)[0] for session in sessions]
    ours, exact = ((x * feeds["attention_mask"][..., None]).sum(1) for x in states)
    lengths = np.linalg.norm(ours, axis=1) * np.linalg.norm(exact, axis=1)
    assert (np.vecdot(ours, exact) / lengths).min() > 0.9999


def test_quantized_minilm_layer_by_layer():
    """One code that rounds the other way changes thousands after it, in any runtime.

    So each layer is given onnxruntime's codes, and its own are compared with the next ones.
    """
    path, feeds = download("Xenova/all-MiniLM-L6-v2", "onnx/model_quantized.onnx"), sentences(3, 20)
    model = onnx.load(path)
    graph = model.graph
    quantizers = [node for node in graph.node if node.op_type == "DynamicQuantizeLinear"]
    names = [node.output[0] for node in quantizers]
    graph.output.extend(helper.make_tensor_value_info(n, TensorProto.UINT8, None) for n in names)
    expected = onnxruntime_session(model).run(None, feeds)
    graph.input.extend(graph.output[1:])
    for node, output in zip(quantizers, graph.output[1:]):
        node.output[0] = output.name = f"own {output.name}"
    session = mnnrt.Session(model, cpu_fallback=False)
    states, *own = session.run(None, feeds | dict(zip(names, expected[1:])))
    assert relative_error(states, expected[0]) < TOLERANCE
    differences = np.concatenate([np.int32(a) - b for a, b in zip(own, expected[1:])], None)
    assert np.abs(differences).max() <= 1 and np.mean(differences != 0) < 1e-4

    (exact,) = onnxruntime_session(download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx")).run(
        None, feeds
    )
    (alone,) = mnnrt.Session(path, cpu_fallback=False).run(None, feeds)
    assert relative_error(alone, expected[0]) < relative_error(expected[0], exact)


@pytest.mark.slow
def test_piper_speaks_as_it_does_in_onnxruntime():
    path = download("rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx")
    session, oracle = mnnrt.Session(path, cpu_fallback=False), onnxruntime_session(path)
    for length in (20, 33, 7):
        phonemes = np.random.default_rng(length).integers(3, 100, (1, length))
        feeds = {
            "input": phonemes,
            "input_lengths": np.array([length]),
            "scales": np.float32([0, 1, 0]),
        }
        (audio,), (expected,) = session.run(None, feeds), oracle.run(None, feeds)
        assert audio.shape == expected.shape
        assert relative_error(audio, expected) < TOLERANCE


def resnet50():
    """The graph of microsoft/resnet-50, which the hub only has as named weights."""
    from safetensors.numpy import load_file

    weights = load_file(download("microsoft/resnet-50", "model.safetensors"))
    graph = Graph(opset=17)

    def layer(x, name, stride=1):
        kernel = weights[f"resnet.{name}.convolution.weight"]
        y = graph.Conv(x, kernel, strides=[stride] * 2, pads=[kernel.shape[-1] // 2] * 4)
        parts = ("weight", "bias", "running_mean", "running_var")
        statistics = (weights[f"resnet.{name}.normalization.{part}"] for part in parts)
        return graph.BatchNormalization(y, *statistics)

    x = graph.Relu(layer(graph.input("pixels", ["batch", 3, 224, 224]), "embedder.embedder", 2))
    x = graph.MaxPool(x, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4)
    for stage, blocks in enumerate((3, 4, 6, 3)):
        for block in range(blocks):
            name, stride = f"encoder.stages.{stage}.layers.{block}", 1 + (stage > 0 and block == 0)
            y = graph.Relu(layer(x, f"{name}.layer.0"))
            y = layer(graph.Relu(layer(y, f"{name}.layer.1", stride)), f"{name}.layer.2")
            x = graph.Relu(graph.Add(y, x if block else layer(x, f"{name}.shortcut", stride)))
    pooled = graph.Flatten(graph.GlobalAveragePool(x))
    classifier = weights["classifier.1.weight"], weights["classifier.1.bias"]
    return graph.model(graph.Gemm(pooled, *classifier, transB=1))


def test_resnet50_with_its_real_weights():
    model = resnet50()
    session, oracle = mnnrt.Session(model, cpu_fallback=False), onnxruntime_session(model)
    for seed in (0, 1):
        feeds = {"pixels": normal(1, 3, 28, 28, seed=seed).repeat(8, 2).repeat(8, 3)}
        assert relative_error(session.run(None, feeds)[0], oracle.run(None, feeds)[0]) < TOLERANCE
