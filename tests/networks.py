"""Small networks, spelled the way that exporters spell them."""

import numpy as np

from tests.support import Graph, normal

WIDTH, HEADS, VOCABULARY = 32, 2, 50


def weight(graph, *shape):
    return normal(*shape, seed=len(graph.initializers)) / np.float32(np.sqrt(shape[0]))


def spelled_out_layer_norm(graph, x):
    centred = graph.Sub(x, graph.ReduceMean(x, axes=[-1]))
    variance = graph.ReduceMean(graph.Pow(centred, 2.0), axes=[-1])
    y = graph.Div(centred, graph.Sqrt(graph.Add(variance, 1e-12)))
    return graph.Add(graph.Mul(y, 1 + weight(graph, WIDTH)), weight(graph, WIDTH))


def encoder():
    """One transformer layer over `tokens` and `mask`, both [batch, length]."""
    graph = Graph(opset=17)
    tokens, mask = (graph.input(n, ["batch", "length"], np.int64) for n in ("tokens", "mask"))
    shape = graph.Shape(tokens)
    positions = graph.Range(0, graph.Gather(shape, 1), 1)
    x = graph.Add(
        graph.Gather(normal(VOCABULARY, WIDTH), tokens), graph.Gather(normal(512, WIDTH), positions)
    )
    hidden = graph.Mul(graph.Sub(1.0, graph.Cast(graph.Unsqueeze(mask, [1, 2]), to=1)), -3e38)

    def linear(x, inputs=WIDTH, outputs=WIDTH):
        return graph.Add(graph.MatMul(x, weight(graph, inputs, outputs)), weight(graph, outputs))

    def heads(order):
        split = graph.Reshape(linear(x), graph.Concat(shape, [HEADS, -1], axis=0))
        return graph.Transpose(split, perm=order)

    q, k, v = heads([0, 2, 1, 3]), heads([0, 2, 3, 1]), heads([0, 2, 1, 3])
    attention = graph.Softmax(graph.Add(graph.MatMul(graph.Mul(q, 0.5), graph.Mul(k, 0.5)), hidden))
    attention = graph.Where(graph.IsNaN(attention), 0.0, attention)
    mixed = graph.Transpose(graph.MatMul(attention, v), perm=[0, 2, 1, 3])
    x = spelled_out_layer_norm(graph, graph.Add(linear(graph.Reshape(mixed, [0, 0, -1])), x))
    wide = linear(x, WIDTH, 4 * WIDTH)
    gelu = graph.Mul(graph.Mul(wide, graph.Add(graph.Erf(graph.Div(wide, 2**0.5)), 1.0)), 0.5)
    output = spelled_out_layer_norm(graph, graph.Add(linear(gelu, 4 * WIDTH, WIDTH), x))
    return graph, output


def encoder_feeds(batch, length):
    tokens = np.random.default_rng(length).integers(VOCABULARY, size=(batch, length))
    return {"tokens": tokens, "mask": np.int64(np.arange(length) < length - np.c_[:batch])}


def convolutional():
    """A stem, a residual block, a concatenation and a classifier, over any size of `image`."""
    graph = Graph(opset=17)

    def layer(x, inputs, outputs, taps=3, group=1, **options):
        weights = weight(graph, outputs, inputs // group, taps, taps)
        y = graph.Conv(x, weights, group=group, pads=[taps // 2] * 4, **options)
        scale, bias, mean, variance = (weight(graph, outputs) for _ in range(4))
        return graph.BatchNormalization(y, 1 + scale, bias, mean, 1 + np.abs(variance))

    x = graph.Relu(layer(graph.input("image", ["n", 3, "h", "w"]), 3, 16, strides=[2, 2]))
    x = graph.MaxPool(x, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4)
    depthwise = graph.Clip(layer(x, 16, 16, group=16), 0.0, 6.0)
    x = graph.Relu(graph.Add(layer(depthwise, 16, 16, taps=1), x))
    x = graph.Concat(graph.Relu(layer(x, 16, 8, taps=1)), graph.Relu(layer(x, 16, 12)), axis=1)
    pooled = graph.Flatten(graph.GlobalAveragePool(x))
    return graph, graph.Gemm(pooled, weight(graph, 10, 20), weight(graph, 10), transB=1)
