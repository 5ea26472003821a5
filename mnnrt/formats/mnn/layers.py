"""Translates matrix products, normalisations and the layers that have a weight for each channel."""

from mnnrt.core.dtypes import Array
from mnnrt.core.errors import UnsupportedError
from mnnrt.formats.mnn.building import Node, Tensor, translates, translates_planar
from mnnrt.formats.mnn.schema import Layout
from mnnrt.formats.mnn.weights import shaped
from mnnrt.graph.values import Value


@translates("MatMul", "BatchMatMul")
def _multiply(node: Node, a: Tensor, b: Tensor, bias: Tensor | None = None) -> Tensor:
    parameters = node.parameters(node.kind)
    a = node.emit("mnn.TransposeMatrices", a) if parameters.transpose_a else a
    b = node.emit("mnn.TransposeMatrices", b) if parameters.transpose_b else b
    result = node.emit("MatMul", a, b)
    return node.emit("Add", result, bias) if bias else result


@translates_planar("InnerProduct")
def _inner_product(node: Node, x: Tensor) -> Tensor:
    parameters = node.parameters("InnerProduct")
    flat = node.weights.inline(node.builder.new_name(), parameters)
    weights = shaped(flat, (parameters.filters, -1))
    bias = _vector(node, parameters.bias) if len(parameters.bias) else None
    result = node.emit("Gemm", node.emit("Flatten", x, axis=1), weights, bias, transB=1)
    return node.emit("mnn.WithRankOf", result, x)


@translates("Softmax")
def _softmax(node: Node, x: Tensor) -> Tensor:
    return node.emit("Softmax", x, axis=node.parameters("Axis").axis)


def _vector(node: Node, elements: Array) -> Value:
    return shaped(node.weights.keep(node.builder.new_name(), elements), [-1])


def _along_channels(node: Node, vector: Value, like: Tensor) -> Tensor:
    return node.emit("mnn.PerChannel", shaped(vector, [-1]), like)


@translates_planar("Scale")
def _scale(node: Node, x: Tensor) -> Tensor:
    name = node.builder.new_name()
    scale, bias = node.weights.vectors(name, node.parameters("Scale"), "scale", "bias")
    scaled = node.emit("Mul", x, _along_channels(node, scale, x))
    return node.emit("Add", scaled, _along_channels(node, bias, x)) if bias.size else scaled


@translates_planar("PReLU")
def _parametric_relu(node: Node, x: Tensor) -> Tensor:
    slopes = _vector(node, node.parameters("PRelu").slopes)
    return node.emit("PRelu", x, _along_channels(node, slopes, x))


@translates_planar("BatchNorm")
def _batch_norm(node: Node, x: Tensor) -> Tensor:
    given = node.parameters("BatchNorm")
    vectors = (_vector(node, v) for v in (given.scale, given.bias, given.mean, given.variance))
    return node.emit("BatchNormalization", x, *vectors, epsilon=given.epsilon)


@translates_planar("InstanceNorm")
def _instance_norm(node: Node, x: Tensor, mean: Tensor, variance: Tensor) -> Tensor:
    given, emit = node.parameters("BatchNorm"), node.emit
    scale, bias = (_along_channels(node, _vector(node, v), x) for v in (given.scale, given.bias))
    gain = emit("Div", scale, emit("Sqrt", emit("Add", variance, given.epsilon)))
    return emit("Add", emit("Mul", emit("Sub", x, mean), gain), bias)


@translates("Moments")
def _moments(node: Node, x: Tensor) -> list[Tensor]:
    parameters = node.parameters("Moments")
    if x.layout != Layout.NC4HW4 or parameters.axes != [2, 3] or not parameters.keeps:
        raise UnsupportedError("other axes than a plane's")
    mean = node.emit("GlobalAveragePool", x)
    centred = node.emit("Sub", x, mean)
    return [mean, node.emit("GlobalAveragePool", node.emit("Mul", centred, centred))]


@translates("LayerNorm")
def _layer_norm(node: Node, x: Tensor, residual: Tensor | None = None) -> list[Tensor]:
    """With a residual, the sum is an output too."""
    parameters = node.parameters("LayerNorm")
    scale, bias = node.weights.vectors(node.builder.new_name(), parameters, "scale", "bias")
    sums = [x := node.emit("Add", x, residual)] if residual else []
    result = node.emit(
        "mnn.Standardize",
        x,
        *([scale, bias] if scale.size and bias.size else []),
        axes=len(parameters.axes),
        epsilon=parameters.epsilon,
        groups=parameters.group,
        centres=not parameters.is_rms,
        packed=x.layout == Layout.NC4HW4,
    )
    return [*sums, result]


@translates_planar("LRN")
def _local_response(node: Node, x: Tensor) -> Tensor:
    given, emit = node.parameters("LRN"), node.emit
    if not given.within_channel:
        return emit("LRN", x, size=given.size, alpha=given.alpha, beta=given.beta, bias=given.bias)
    before = given.size // 2
    means = emit(
        "AveragePool",
        emit("Mul", x, x),
        kernel_shape=[given.size] * 2,
        pads=[before] * 2 + [given.size - 1 - before] * 2,
        count_include_pad=1,
    )
    base = emit("Add", emit("Mul", means, given.alpha), given.bias)
    return emit("Mul", x, emit("Pow", base, -given.beta))


@translates_planar("Normalize")
def _normalize(node: Node, x: Tensor) -> Tensor:
    given, emit = node.parameters("Normalize"), node.emit
    squares = emit("ReduceSum", emit("Mul", x, x), [1, 2, 3] if given.across_spatial else [1])
    unit = emit("Div", x, emit("Sqrt", emit("Add", squares, given.epsilon)))
    scale = _vector(node, given.scale[:1] if given.shared else given.scale)
    return emit("Mul", unit, _along_channels(node, scale, x))


@translates("CosineSimilarity")
def _cosine_similarity(node: Node, a: Tensor, b: Tensor, axis: Tensor) -> Tensor:
    def dot(left: Tensor, right: Tensor) -> Tensor:
        return node.emit("ReduceSum", node.emit("Mul", left, right), axis, keepdims=0)

    lengths = node.emit("Sqrt", node.emit("Add", node.emit("Mul", dot(a, a), dot(b, b)), 1e-8))
    return node.emit("Div", dot(a, b), lengths)


@translates("LSTM")
def _lstm(
    node: Node, x: Tensor, weights: Tensor, recurrent: Tensor, bias: Tensor, *states: Tensor
) -> list[Tensor]:
    """The form that comes from ONNX. Its two biases have been added up."""
    if len(states) > 2:
        raise UnsupportedError(f"{len(node.inputs)} inputs")
    return node.emit_many(3, "mnn.LongShortTermMemory", x, weights, recurrent, bias, *states)
