"""The renderings of the templates that have an MSL variant.

A template only becomes a shader once it has a graph, so each specimen brings a tiny one. Sizes lie
just past the edges of the tiles, and loops with barriers run more than once.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from onnx import TensorProto

from mnnrt.core.capabilities import Capabilities
from mnnrt.graph.primitives import Sort
from mnnrt.graph.values import Value
from mnnrt.lowering.attention_tiles import AttentionTile, AttentionTiling
from mnnrt.lowering.chain import Patch
from mnnrt.lowering.reduce import Sharing
from mnnrt.lowering.scan import Chunking
from mnnrt.lowering.sort import Merging, RadixTile
from mnnrt.lowering.tiles import Tile, Tiling
from mnnrt.lowering.windows import Strip
from mnnrt.ops import (
    arithmetic,
    bitwise,
    casts,
    randomness,
    scans,
    scatter,
    sorting,
    statistics,
    suppression,
)
from tests.support import normal


@dataclass(frozen=True, eq=False)
class Specimen:
    """`build` makes what fuses into one kernel.

    It fills an ONNX graph and returns its output; or, given `inputs`, is a function of values.
    """

    build: Callable
    # The `Candidate.choice` to take, by default the first, and which of that candidate's launches.
    # The launches before that one prepare its buffers.
    choice: object = None
    launch: int = 0
    capabilities: Capabilities = field(default_factory=Capabilities)
    # The size at which each named, and so dynamic, dimension runs.
    dimensions: dict[str, int] = field(default_factory=dict)
    inputs: tuple[tuple[tuple[int, ...], type], ...] = ()
    # Where random integers come from.
    integers: range = range(-100, 100)

    @property
    def name(self):
        return self.build.__name__


SPECIMENS: list[Specimen] = []


def specimen(choice=None, **options):
    """Add the function to `SPECIMENS`. Its variant is kernels/msl/<its name>.metal."""
    return lambda build: SPECIMENS.append(Specimen(build, choice, **options))


def _any_of(graph, results, shape):
    """Each element comes from one of `results`. In a sum, one's NaN would hide all the others."""
    dice = graph.input("dice", shape)
    merged, *others = results
    for threshold, result in zip(np.linspace(1.2, -1.2, len(others)).tolist(), others):
        merged = graph.Where(graph.Less(dice, threshold), result, merged)
    return merged


# While a chain is being fused, each branch that has not joined it yet counts as a binding.
_MANY_BINDINGS = Capabilities(storage_bindings=32)


@specimen(capabilities=_MANY_BINDINGS)
def elementwise_maths(graph):
    shape = [512, 8]
    extremes = np.array([1, 1, 1, 1, 0.1, 0, np.inf, np.nan], np.float32)
    x, y = graph.Mul(graph.input("x", shape), extremes), graph.input("y", shape)
    unary = [graph.Log, graph.Sigmoid, graph.Tanh, graph.Erf, graph.Softplus, graph.Sin, graph.Cos]
    results = [
        *(function(x) for function in unary),
        graph.Max(x, y),
        graph.Min(x, y),
        graph.Mod(x, y, fmod=1),
        graph.Pow(x, graph.Abs(y)),
        graph.Pow(x, graph.Round(graph.Abs(y))),
        graph.Cast(graph.Cast(x, to=TensorProto.FLOAT16), to=TensorProto.FLOAT),
    ]
    return _any_of(graph, results, shape)


@specimen(capabilities=_MANY_BINDINGS, integers=range(-(2**62), 2**62))
def elementwise_integers(graph):
    shape = [515]
    a, b = graph.input("a", shape, np.int64), graph.input("b", shape, np.int64)
    rest = graph.Mod(graph.Cast(b, to=TensorProto.INT16), np.int16(1000), fmod=1)
    narrow = graph.Cast(rest, to=TensorProto.INT64)
    results = [
        graph.Add(a, b),
        graph.Mul(a, b),
        graph.Max(a, b),
        graph.Div(a, narrow),
        graph.Div(narrow, np.int64(-7)),
        graph.Mod(a, b, fmod=1),
        graph.Cast(graph.Cast(a, to=TensorProto.FLOAT), to=TensorProto.INT64),
    ]
    return _any_of(graph, results, shape)


# Only -9 is outside the table, so that the threads which report an index all report the same.
@specimen(integers=range(-9, 8), dimensions={"tokens": 70})
def gather(graph):
    return graph.Gather(normal(8, 12), graph.input("indices", ["tokens"], np.int64))


@specimen()
def blend(graph):
    image = graph.Transpose(graph.input("x", [1, 5, 6, 8]), perm=[0, 3, 1, 2])
    result = graph.Resize(image, None, None, [1, 8, 9, 7], mode="cubic")
    return graph.Transpose(result, perm=[0, 2, 3, 1])


@specimen()
def blend_ragged(graph):
    regions = np.float32([[0, 1, 1, 7, 5], [1, 4, 0, 20, 3]])
    return graph.MaxRoiPool(graph.input("x", [2, 3, 6, 9]), regions, pooled_shape=[2, 3])


@specimen(launch=1, inputs=(((150,), np.int32),), integers=range(60))
def claim(positions):
    return scatter.owners_of(positions, (70,))


@specimen(
    32,
    inputs=(((1, 100, 4), np.float32), ((1, 2, 100), np.int32), ((1, 2, 1), np.int32)),
    integers=range(70, 100),
)
def suppress(boxes, order, candidates):
    return suppression.kept_boxes(boxes, order, candidates, Value.of(np.float32(0.2)), 40, False)[0]


@specimen(Tiling(Tile(32, 32, 16, 4, 4), splits=1))
def gemm(graph):
    product = graph.MatMul(graph.input("a", [2, 33, 37]), normal(37, 35))
    return graph.Relu(graph.Add(product, normal(35)))


@specimen(Tiling(Tile(32, 32, 16, 4, 4), splits=1))
def gemm_integer_codes(graph):
    codes = np.int8(40 * normal(261, 35))
    return graph.MatMulInteger(graph.input("a", [33, 261], np.int32), codes, None, codes[0])


@specimen()
def elementwise_angle(graph):
    return graph.Atan(graph.input("x", [515]))


@specimen(inputs=(((515,), np.uint64),), integers=range(2**62))
def elementwise_hash(x):
    return arithmetic.compute(randomness._MIX, x)


@specimen(Tiling(Tile(16, 32, 32, 4, 4, slices=4), splits=2), dimensions={"rows": 17})
def gemm_sliced_and_split(graph):
    return graph.MatMul(graph.input("a", ["rows", 128]), graph.input("b", [128, 36]))


@specimen(Tiling(Tile(64, 16, 16, 4, 4), splits=1), dimensions={"height": 9, "width": 15})
def gemm_patches(graph):
    image = graph.Transpose(graph.input("x", [1, "height", "width", 8]), perm=[0, 3, 1, 2])
    result = graph.Conv(image, normal(8, 4, 3, 3), group=2, strides=[1, 2], pads=[1, 0, 1, 2])
    return graph.Transpose(result, perm=[0, 2, 3, 1])


@specimen(Tiling(Tile(1, 64, 128, 1, 4, slices=16, staged=False), splits=1))
def gemv_sliced(graph):
    return graph.MatMul(graph.input("a", [1, 260]), normal(260, 68))


@specimen(Tiling(Tile(8, 32, 4, 8, 4, staged=False), splits=1))
def gemv_patches(graph):
    image = graph.input("x", [2, 3, 11])
    return graph.Transpose(graph.Conv(image, normal(8, 3, 3), pads=[1, 1]), perm=[0, 2, 1])


@specimen(AttentionTiling(AttentionTile(4, 1, 4), splits=1))
def attention(graph):
    scores = graph.MatMul(graph.input("q", [2, 5, 6]), graph.input("k", [2, 6, 35]))
    mask = np.where(normal(5, 35) > 1, -np.inf, 0).astype(np.float32)
    return graph.MatMul(graph.Softmax(graph.Add(scores, mask)), graph.input("v", [2, 35, 8]))


_SPLIT_KEYS = AttentionTiling(AttentionTile(64, 4, 8, rounds=2), splits=2)


def _long_attention(graph):
    scores = graph.MatMul(graph.input("q", [1, 65, 12]), graph.input("k", [1, 12, 99]))
    return graph.MatMul(graph.Softmax(scores), graph.input("v", [1, 99, 6]))


@specimen(_SPLIT_KEYS)
def attention_in_rounds_and_split(graph):
    return _long_attention(graph)


@specimen(_SPLIT_KEYS, launch=1)
def attention_parts(graph):
    return _long_attention(graph)


@specimen(Sharing(team=32))
def reduce(graph):
    return graph.ReduceSum(graph.input("x", [9, 131]), [1])


@specimen(Sharing(team=4))
def reduce_across(graph):
    return graph.ReduceMax(graph.input("x", [9, 260]), [0])


@specimen(4, dimensions={"rows": 17})
def rows(graph):
    return graph.LayerNormalization(graph.input("x", ["rows", 22]), normal(22), normal(22, seed=1))


@specimen(Strip(threads=64, length=2))
def window_depthwise(graph):
    image = graph.Transpose(graph.input("x", [1, 9, 7, 8]), perm=[0, 3, 1, 2])
    result = graph.Conv(image, normal(8, 1, 3, 3), group=8, pads=[1, 1, 1, 1])
    return graph.Transpose(result, perm=[0, 2, 3, 1])


@specimen()
def window_average(graph):
    image = graph.Transpose(graph.input("x", [2, 9, 6]), perm=[0, 2, 1])
    result = graph.AveragePool(image, kernel_shape=[3], strides=[2], pads=[1, 1])
    return graph.Transpose(result, perm=[0, 2, 1])


@specimen()
def window_positions(graph):
    _, indices = graph.MaxPool(graph.input("x", [1, 4, 9]), kernel_shape=[3], outputs=2)
    return graph.Transpose(indices, perm=[0, 2, 1])


@specimen()
def planes(graph):
    image = graph.input("x", [1, 3, 7, 12])
    return graph.AveragePool(image, kernel_shape=[3, 3], strides=[2, 2], pads=[1, 1, 1, 1])


@specimen(Patch(8, 8))
def transpose_half(graph):
    return graph.Transpose(graph.input("x", [2, 36, 40], np.float16), perm=[0, 2, 1])


@specimen()
def elementwise_half_by_atomics(graph):
    return graph.Mul(graph.input("x", [515], np.float16), np.float16(0.3))


@specimen(capabilities=Capabilities(shader_f16=True))
def elementwise_half_by_feature(graph):
    return graph.Mul(graph.input("x", [515], np.float16), np.float16(0.3))


@specimen(
    inputs=(((516,), np.int64), ((516,), np.int8), ((516,), np.int16)), integers=range(-9, 70)
)
def elementwise_packed(wide, byte, short):
    shifted = bitwise.shift(wide, casts.cast(byte, to=wide.dtype), direction="LEFT")
    return arithmetic.power(shifted, casts.cast(short, to=wide.dtype))


@specimen(inputs=(((515,), np.uint8),))
def elementwise_bytes_by_atomics(x):
    return arithmetic.multiply(x, x)


@specimen(inputs=(((516,), np.int16),))
def elementwise_shorts(x):
    return arithmetic.multiply(x, x)


@specimen(inputs=(((516,), np.float32),) * 2)
def elementwise_exact_division(a, b):
    return arithmetic.compute(arithmetic.EXACT_DIVIDE, a, b)


@specimen(Sharing(team=4), inputs=(((9, 130), np.float32),))
def reduce_pairs(x):
    return statistics.peak_and_exponentials(x, [1])[1]


@specimen(Chunking(team=8, loads=4, steps=2), launch=2, inputs=(((3, 772), np.float32),))
def scan(x):
    return scans.running_sum(arithmetic.multiply(x, x), 1, exclusive=False)


@specimen(Chunking(team=1, loads=4), inputs=(((9, 20), np.int32),))
def scan_across(x):
    return scans.running_sum(x, 0, exclusive=True)


@specimen(Merging(128, 1), inputs=(((100,), np.uint32),) * 2, integers=range(10))
def merge_sort_dropping(keys, values):
    how = Sort(1, 100, descending=True, keeps_keys=True, bits=4, dropped=7, clears=True)
    return sorting.sort_and_drop(keys, values, how)[-1]


@specimen(Merging(128, 1), inputs=(((3, 50), np.float32),))
def merge_sort(keys):
    return sorting.argsort(keys, 1, descending=True)


_PAIRS = (((2100,), np.uint32), ((2100,), np.float32))
_DROPPING = Sort(1, 2100, keeps_keys=True, bits=8, dropped=7, clears=True)


@specimen(RadixTile(64, 8, ballots=False), inputs=_PAIRS)
def radix_count(keys, values):
    return sorting.sort_and_drop(keys, values, _DROPPING)[-1]


@specimen(RadixTile(64, 8, ballots=False), launch=2, inputs=_PAIRS)
def radix_move(keys, values):
    return sorting.sort_and_drop(keys, values, _DROPPING)[-1]


@specimen(
    RadixTile(128, 8, ballots=True),
    launch=2,
    inputs=(((2, 2100), np.int8),),
    capabilities=Capabilities(subgroups=True),
)
def radix_move_by_ballots(keys):
    return sorting.sort(keys, 1, descending=False)
