"""What onnxruntime's two optimisers make of a model gives the model's own results."""

import onnx
import pytest

import mnnrt
from tests import networks
from tests.support import kernels, normal, onnxruntime_session, relative_error
from tests.test_pretrained import TOLERANCE, download, sentences

onnxruntime = pytest.importorskip("onnxruntime")


def extend(source, target):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(target)
    onnxruntime.InferenceSession(source, options, providers=["CPUExecutionProvider"])


def fuse_as_bert(source, target, projections_apart=False):
    pytest.importorskip("sympy")
    from onnxruntime.transformers import optimizer

    options = optimizer.FusionOptions("bert")
    options.use_multi_head_attention = projections_apart
    fused = optimizer.optimize_model(source, "bert", optimization_options=options, opt_level=0)
    fused.save_model_to_file(str(target))


def fuse_with_projections_apart(source, target):
    fuse_as_bert(source, target, projections_apart=True)


def checked_kernels(source, optimize, operator, feeds, folder):
    target = folder / "optimized.onnx"
    optimize(source, target)
    assert operator in {node.op_type for node in onnx.load(target).graph.node}
    session = mnnrt.Session(target, cpu_fallback=False)
    expected = onnxruntime_session(source).run(None, feeds)[0]
    assert relative_error(session.run(None, feeds)[0], expected) < TOLERANCE
    return kernels(session, feeds)


@pytest.mark.parametrize(
    ("network", "operator", "feeds"),
    [
        (networks.encoder, "FusedMatMul", networks.encoder_feeds(2, 19)),
        (networks.convolutional, "FusedConv", {"image": normal(2, 3, 21, 18)}),
    ],
)
def test_small_networks_take_no_more_kernels(network, operator, feeds, tmp_path):
    graph, output = network()
    found = checked_kernels(
        graph.model(output).SerializeToString(), extend, operator, feeds, tmp_path
    )
    assert len(found) <= len(kernels(graph.session(output), feeds))


@pytest.mark.online
@pytest.mark.parametrize(
    ("optimize", "operator"),
    [
        (extend, "BiasGelu"),
        (fuse_as_bert, "Attention"),
        (fuse_with_projections_apart, "MultiHeadAttention"),
    ],
)
def test_minilm(optimize, operator, tmp_path):
    source = download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx")
    found = checked_kernels(source, optimize, operator, sentences(3, 19), tmp_path)
    assert found.count("attention") == 6
