"""ONNX models that went through MNN's converter, against MNN's CPU interpreter."""

import numpy as np
import pytest
from onnx import helper

import mnnrt
from tests import networks
from tests.mnn_support import WEIGHT_FORMS, check, from_onnx, interpret, run
from tests.support import Graph, assert_close, kernels, normal, relative_error
from tests.test_pretrained import download, resnet50, sentences

IMAGE = {"image": normal(2, 3, 20, 18)}
# The converter spells GELU with tanh, and the interpreter approximates that.
ENCODER_TOLERANCE = 1e-3


def model_of(network):
    graph, output = network()
    return graph.model(output)


def layers():
    """Each kind of layer whose weights have more than one form."""
    graph = Graph(opset=18)
    x = graph.input("image", ["n", 3, "h", "w"])
    x = graph.Relu(graph.Conv(x, normal(64, 3, 3, 3), normal(64), kernel_shape=[3, 3]))
    x = graph.Conv(x, normal(64, 1, 3, 3), group=64, strides=[2, 2], kernel_shape=[3, 3])
    x = graph.PRelu(graph.Conv(x, normal(32, 64, 1, 1), kernel_shape=[1, 1]), normal(32, 1, 1))
    x = graph.ConvTranspose(x, normal(32, 8, 2, 2), normal(8), strides=[2, 2], kernel_shape=[2, 2])
    x = graph.InstanceNormalization(x, normal(8), normal(8, seed=1))
    x = graph.MatMul(graph.Transpose(x, perm=[0, 2, 3, 1]), normal(8, 1100))
    return graph, graph.Add(
        graph.LayerNormalization(x, normal(1100), normal(1100)), normal(14, 1100)
    )


FORMS = WEIGHT_FORMS | {
    "3-bit": ["--weightQuantBits", "3"],
    "half scales": ["--weightQuantBits", "8", "--weightQuantScaleBit", "16"],
    "external half scales": [
        *("--weightQuantBits", "4", "--weightQuantScaleBit", "16", "--saveExternalData")
    ],
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_weights(form, tmp_path):
    check(from_onnx(model_of(layers), tmp_path, *FORMS[form]), IMAGE)


@pytest.mark.parametrize("form", ["fp32", "external", "8-bit", "8-bit symmetric", "4-bit"])
def test_sparse_weights(form, tmp_path):
    graph, weights = Graph(opset=18), normal(32, 32, 3, 3)
    weights[np.abs(weights) < 2] = 0
    result = graph.Conv(graph.input("x", [1, 32, 6, 6]), weights, kernel_shape=[3, 3])
    path = from_onnx(graph.model(result), tmp_path, "--detectSparseSpeedUp", *FORMS[form])
    assert path.stat().st_size < weights.size / (1 if form == "fp32" else 2)
    check(path, {"x": normal(1, 32, 6, 6)})


def test_a_convolutional_network_takes_the_kernels_of_its_onnx_form(tmp_path):
    model = model_of(networks.convolutional)
    session = check(from_onnx(model, tmp_path), IMAGE)
    assert kernels(session, IMAGE) == kernels(mnnrt.Session(model), IMAGE)


def test_an_encoder_keeps_its_fusions_and_its_sizes_dynamic(runtime, tmp_path):
    model = model_of(networks.encoder)
    nodes = model.graph.node
    test, choice = (node for node in nodes if node.op_type in ("IsNaN", "Where"))
    choice.CopyFrom(helper.make_node("Identity", test.input, choice.output))
    nodes.remove(test)  # The converter has no IsNaN.
    path = from_onnx(model, tmp_path)
    session = mnnrt.Session(path, runtime=runtime)
    assert [(port.shape, port.type) for port in session.get_inputs()] == [
        (["batch", "axis1"], "tensor(int32)")
    ] * 2
    compiled = set()
    for batch, length in [(2, 9), (3, 7), (2, 11)]:
        feeds = networks.encoder_feeds(batch, length)
        for name, result in run(session, feeds).items():
            assert_close(result, interpret(path, feeds)[name], ENCODER_TOLERANCE)
        compiled.add(len(runtime._device.pipelines))
    assert len(compiled) == 1
    # The converter wraps the indices of each embedding, which is the one kind of kernel to add.
    ours, onnx = (kernels(each, feeds) for each in (session, mnnrt.Session(model)))
    assert [k for k in ours if k != "elementwise"] == [k for k in onnx if k != "elementwise"]
    assert len(ours) <= len(onnx) + 2


def window(rank, **attributes):
    plain = {"kernel_shape": [2] * rank, "strides": [1] * rank, "dilations": [1] * rank}
    return plain | attributes


SPELLED = {
    "1-D convolution": lambda g, x: g.Conv(
        g.Reshape(x, [2, 4, -1]), normal(3, 4, 2), **window(1, pads=[1, 2])
    ),
    "1-D pool": lambda g, x: g.MaxPool(g.Reshape(x, [2, 4, -1]), **window(1, pads=[1, 0])),
    "3-D convolution": lambda g, x: g.Conv(
        g.Reshape(x, [2, 2, 2, 6, 5]), normal(3, 2, 2, 2, 2), **window(3, pads=[1, 0, 1, 0, 1, 1])
    ),
    "3-D deconvolution": lambda g, x: g.ConvTranspose(
        g.Reshape(x, [2, 2, 2, 6, 5]), normal(2, 3, 2, 2, 2), **window(3, pads=[0] * 6)
    ),
    "resize": lambda g, x: g.Resize(x, None, np.float32([1, 1, 2, 1.6]), mode="linear"),
    "einsum": lambda g, x: g.Einsum(x, g.Tanh(x), equation="bhid,bhjd->bhij"),
    "scatter": lambda g, x: g.ScatterElements(x, [[[[1, 4]]]], normal(1, 1, 1, 2), axis=3),
    "masks": lambda g, x: g.Where(g.And(g.Less(x, 1.0), g.Not(g.Less(x, 0.0))), g.Trilu(x), 2.0),
    "recurrence": lambda g, x: g.LSTM(
        g.Reshape(x, [8, 6, 5]),
        *(
            normal(2, 12, 5),
            normal(2, 12, 3),
            normal(2, 24),
            None,
            normal(2, 6, 3),
            normal(2, 6, 3),
        ),
        hidden_size=3,
        direction="bidirectional",
        outputs=3,
    )[0],
}


@pytest.mark.parametrize("name", SPELLED)
def test_what_the_converter_spells_in_several_operators(name, tmp_path):
    graph, x = Graph(opset=18), normal(2, 4, 6, 5)
    model = graph.model(SPELLED[name](graph, graph.input("x", x.shape)))
    check(from_onnx(model, tmp_path, "--useOriginRNNImpl"), {"x": x})


@pytest.mark.parametrize("form", ["fp32", "fp16", "8-bit"])
@pytest.mark.parametrize("bounds", [(), (0.0,), (0.0, 6.0)])
def test_the_groups_of_a_convolution_are_one_kernel_again(form, bounds, tmp_path):
    graph, feeds = Graph(opset=18), {"x": normal(2, 6, 5, 5)}
    x = graph.Conv(
        graph.input("x", [2, 6, 5, 5]), normal(9, 2, 2, 2), normal(9), group=3, **window(2)
    )
    model = graph.model(graph.Clip(x, *bounds) if bounds[1:] else graph.Relu(x) if bounds else x)
    session = check(from_onnx(model, tmp_path, *FORMS[form]), feeds)
    assert kernels(session, feeds) == kernels(mnnrt.Session(model), feeds)


def test_a_static_model_of_rasters_and_loops(tmp_path):
    graph = Graph(opset=18)
    x = graph.Conv(graph.input("x", [2, 3, 6, 6]), normal(4, 3, 2, 2), **window(2))
    x = graph.Resize(x, None, None, [2, 4, 9, 3], mode="linear")
    x = graph.Resize(
        x, None, None, [2, 4, 5, 5], mode="linear", coordinate_transformation_mode="align_corners"
    )
    x = graph.Pad(graph.Transpose(x, perm=[0, 2, 3, 1]), [0, 0, 1, 0, 0, 0, 0, 2])
    x = graph.Add(x, graph.Gather(normal(9, 6), graph.input("rows", [6], np.int32)))
    x = graph.Softmax(graph.MatMul(graph.Mul(x, normal(6, 1)), graph.Tanh(x)), axis=1)
    model = graph.model(graph.Concat(x, graph.ReduceMean(x, [2]), axis=2))
    feeds = {"x": normal(2, 3, 6, 6) / 4, "rows": np.int32([8, 0, 3, 3, 1, 5])}
    check(from_onnx(model, tmp_path, "--saveStaticModel"), feeds)


def mobilenet():
    """MobileNetV2 at full size, with random weights."""
    graph = Graph(opset=17)

    def layer(x, depth, filters, taps=1, stride=1, clipped=True):
        kernel = normal(filters, depth, taps, taps, seed=len(graph.nodes)) / (depth**0.5 * taps)
        geometry = {"kernel_shape": [taps] * 2, "strides": [stride] * 2, "pads": [taps // 2] * 4}
        y = graph.Conv(
            x, kernel, normal(filters) / 8, group=filters if depth == 1 else 1, **geometry
        )
        return graph.Clip(graph.Mul(y, 1.4), 0.0, 6.0) if clipped else y

    x = layer(graph.input("pixels", ["batch", 3, 224, 224]), 3, 32, 3, 2)
    x, width = layer(layer(x, 1, 32, 3), 32, 16, clipped=False), 16
    stages = [(24, 2, 2), (32, 3, 2), (64, 4, 2), (96, 3, 1), (160, 3, 2), (320, 1, 1)]
    for filters, blocks, stride in stages:
        for block in range(blocks):
            y = layer(layer(x, width, 6 * width), 1, 6 * width, 3, 1 if block else stride)
            y = layer(y, 6 * width, filters, clipped=False)
            x, width = graph.Add(x, y) if block else y, filters
    pooled = graph.Flatten(graph.GlobalAveragePool(layer(x, width, 1280)))
    return graph.model(graph.Gemm(pooled, normal(1000, 1280), normal(1000), transB=1))


def full_size(name):
    """An ONNX model, and inputs for it."""
    from safetensors.numpy import load_file

    if name == "MiniLM":
        return download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"), sentences(2, 19)
    feeds = {"pixels": normal(2, 3, 28, 28).repeat(8, 2).repeat(8, 3)}
    if name == "MobileNetV2":
        return mobilenet(), feeds
    return resnet50(load_file(download("microsoft/resnet-50", "model.safetensors"))), feeds


@pytest.mark.slow
@pytest.mark.online
@pytest.mark.parametrize("form", WEIGHT_FORMS)
@pytest.mark.parametrize("name", ["ResNet-50", "MobileNetV2", "MiniLM"])
def test_full_size_models_in_each_form(name, form, tmp_path):
    model, feeds = full_size(name)
    path = from_onnx(model, tmp_path, *WEIGHT_FORMS[form])
    with mnnrt.Session(path, cpu_fallback=False) as session:
        for output, result in run(session, feeds).items():
            error = relative_error(result, interpret(path, feeds)[output])
            assert error < (ENCODER_TOLERANCE if name == "MiniLM" else 1e-4)
    for file in tmp_path.iterdir():  # pytest keeps its folders, and these add up to gigabytes.
        file.unlink()
