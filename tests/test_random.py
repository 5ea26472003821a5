"""Each bound is about five standard errors."""

import numpy as np
from onnx import TensorProto

from tests.references import erf
from tests.support import Graph, normal

COUNT = 1 << 16
ERROR = 5 / np.sqrt(COUNT)


def largest_gap(samples, cumulative):
    """The statistic of Kolmogorov and Smirnov."""
    return np.abs(cumulative(np.sort(samples, None)) - np.arange(COUNT) / COUNT).max()


def test_uniform_and_normal_numbers_have_their_distributions():
    graph = Graph()
    like = graph.input("like", ["n", 4], np.int64)
    outputs = (
        graph.RandomUniform(shape=[COUNT], low=-1.0, high=3.0, seed=1.0),
        graph.RandomUniformLike(like, dtype=TensorProto.FLOAT, low=-1.0, high=3.0, seed=2.0),
        graph.RandomNormal(shape=[COUNT], mean=2.0, scale=3.0, seed=3.0),
        graph.RandomNormalLike(like, dtype=TensorProto.FLOAT, mean=2.0, scale=3.0, seed=4.0),
    )
    results = graph.session(*outputs).run(None, {"like": np.zeros((COUNT // 4, 4), int)})
    for x in results[:2]:
        assert x.min() >= -1 and x.max() < 3
        assert largest_gap(x, lambda x: (x + 1) / 4) < ERROR / 2
    for x in results[2:]:
        assert largest_gap(x, lambda x: (1 + erf((x - 2) / 3 / np.sqrt(2))) / 2) < ERROR / 2
    series = [x.ravel() for x in results] + [np.roll(results[0], 1)]
    assert np.abs(np.corrcoef(series) - np.eye(5)).max() < ERROR


def test_choices_follow_their_probabilities():
    graph, chances = Graph(), np.float32([0.1, 0, 0.6, 0.3])
    x = graph.input("x", [COUNT])
    with np.errstate(divide="ignore"):
        classes = graph.Multinomial(np.log(chances)[None] + 7, sample_size=COUNT, seed=1.0)
    coins = graph.Bernoulli(np.tile(np.float32([[0], [0.3], [1]]), COUNT), seed=2.0)
    outputs = classes, coins, *graph.Dropout(x, 0.25, True, seed=3, outputs=2)
    session = graph.session(*outputs, dtypes=[np.int32, "f4", "f4", bool])
    classes, coins, dropped, mask = session.run(None, {"x": normal(COUNT)})
    np.testing.assert_allclose(np.bincount(classes[0]) / COUNT, chances, atol=ERROR / 2)
    assert 1 not in classes and not coins[0].any() and coins[2].all()
    np.testing.assert_allclose([coins[1].mean(), mask.mean()], [0.3, 0.75], atol=ERROR / 2)
    np.testing.assert_allclose(dropped, normal(COUNT) * mask / 0.75, rtol=1e-6)


def test_runs_nodes_and_trips_differ_and_only_a_seed_repeats_them():
    graph, body = Graph(), Graph(prefix="b")
    body.input("trip", [], np.int64)
    inner = body.model(
        body.input("go", [], bool), body.RandomUniform(shape=[8]), dtypes=[bool, "f4"]
    )
    outputs = [graph.RandomUniform(shape=[1, 8], seed=seed) for seed in (5.0, None, None)]
    outputs.append(graph.Loop(2, None, body=inner.graph))
    sessions = graph.session(*outputs), graph.session(*outputs)
    draws = np.array([[np.vstack(each.run(None, {})) for _ in range(2)] for each in sessions])
    np.testing.assert_array_equal(draws[0, :, 0], draws[1, :, 0])
    assert len(np.unique(draws.reshape(-1, 8), axis=0)) == 2 * 2 * 5 - 2
