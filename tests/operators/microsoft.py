"""onnxruntime's CPU provider is the oracle, and NumPy for the operators that it lacks."""

import math
from dataclasses import replace
from functools import partial

import numpy as np
from hypothesis import strategies as st

from tests import references
from tests.operators.cases import CASES, Case, arrays, axes_of, case, tensors
from tests.operators.transformers import (
    answered_by,
    counts,
    flags,
    head_counts,
    head_sizes,
    joined,
    lengths,
    rotations,
)
from tests.support import onnxruntime_session

by_onnxruntime = partial(answered_by, onnxruntime_session)
sequences = tensors(min_rank=3, max_rank=3, empty=False)
batches = st.integers(1, 3)
scales = st.sampled_from([None, 0.25])
ACTIVATIONS = {"Relu": [], "Tanh": [], "LeakyRelu": [0.1], "HardSigmoid": [0.3, 0.4]}


def microsoft(*names):
    return case(*(f"com.microsoft.{name}" for name in names))


def maybe(shape):
    return arrays(shape) | st.none()


@microsoft("Gelu", "BiasGelu", "FastGelu", "QuickGelu")
def _(draw, operator):
    x = draw(sequences)
    takes_bias = "Bias" in operator or ("Fast" in operator and draw(flags))
    attributes = {"alpha": draw(st.sampled_from([None, 1.0]))} if "Quick" in operator else {}
    return by_onnxruntime(operator, [x, *[draw(arrays(x.shape[2:]))] * takes_bias], attributes)


@microsoft("BiasSplitGelu")
def _(draw, operator):
    *outer, width = draw(sequences).shape
    x, bias = draw(arrays((*outer, 2 * width))), draw(arrays(2 * width))
    signal, gate = np.split(x + bias, 2, axis=2)
    step = np.vectorize(math.erfc)(-gate / math.sqrt(2)) / 2
    return Case([x, bias], [np.float32(signal * gate * step)])


@microsoft("BiasAdd")
def _(draw, operator):
    x = draw(sequences)
    bias, skip = draw(arrays(x.shape[2:])), draw(arrays(x.shape))
    return Case([x, bias, skip], [x + bias + skip])


@microsoft("FusedMatMul")
def _(draw, operator):
    batch, rows, depth, columns = (2, 3), draw(lengths), draw(lengths), draw(lengths)
    inputs, attributes = [], {"alpha": draw(scales)}
    for side, shape in (("A", (rows, depth)), ("B", (depth, columns))):
        flipped, rows_first = draw(flags), draw(flags)
        x = draw(arrays((*batch, *shape)))
        x = x.mT if flipped else x
        inputs.append(np.moveaxis(x, 2, 0) if rows_first else x)
        attributes |= {f"trans{side}": flipped, f"transBatch{side}": rows_first}
    return by_onnxruntime(operator, inputs, attributes)


@microsoft("FusedGemm")
def _(draw, operator):
    plain = draw(CASES["Gemm"].filter(lambda plain: all(x.size for x in plain.inputs[:2])))
    name = draw(st.sampled_from(list(ACTIVATIONS)))
    parameters = dict(zip(("activation_alpha", "activation_beta"), ACTIVATIONS[name]))
    inputs = [plain.inputs[0] / 16, *plain.inputs[1:]]
    return by_onnxruntime(operator, inputs, {**plain.attributes, "activation": name, **parameters})


@microsoft("FusedConv")
def _(draw, operator):
    plain = draw(CASES["Conv"].filter(lambda plain: "pads" in plain.attributes))
    name, parameters = draw(st.sampled_from([*ACTIVATIONS.items(), ("Clip", [-1.0, 6.0])]))
    attributes = {**plain.attributes, "activation": name, "activation_params": parameters or None}
    inputs = [plain.inputs[0] / 16, *plain.inputs[1:], draw(maybe(plain.expected[0].shape))]
    return by_onnxruntime(operator, inputs, attributes)


@microsoft("NhwcConv")
def _(draw, operator):
    plain = draw(CASES["Conv"])
    x, weights, y = (np.moveaxis(each, 1, -1) for each in (*plain.inputs[:2], *plain.expected))
    return replace(plain, inputs=[x, weights, plain.inputs[2]], expected=[y])


@case("SimplifiedLayerNormalization")
def _(draw, operator):
    x = draw(sequences)
    axis, outputs = draw(axes_of(x)), draw(st.integers(1, 2))
    inputs, attributes = [x, draw(arrays(x.shape[axis:]))], {"axis": axis, "epsilon": 0.01}
    return by_onnxruntime(operator, inputs, attributes, outputs, draw(st.sampled_from([11, 21])))


@microsoft("SkipLayerNormalization", "SkipSimplifiedLayerNormalization")
def _(draw, operator):
    x = draw(sequences)
    skip = draw(arrays(x.shape[draw(flags) :]))
    vectors = [draw(maybe(x.shape[2:])) for _ in range(1 if "Simplified" in operator else 2)]
    inputs = [x, skip, draw(arrays(x.shape[2:])), *vectors]
    return by_onnxruntime(operator, inputs, {"epsilon": 0.1}, draw(st.sampled_from([4, 1])))


@microsoft("EmbedLayerNormalization")
def _(draw, operator):
    shape, width = (draw(batches), draw(lengths)), draw(head_sizes)
    tokens, segments, mask, positions = (draw(counts(shape, 0, n, np.int32)) for n in (9, 1, 1, 19))
    tables = [draw(arrays((rows, width))) for rows in (10, 20, 2)]
    if draw(flags):
        segments = tables[2] = None
    optional = [draw(st.sampled_from([each, None])) for each in (mask, positions)]
    inputs = [tokens, segments, *tables, draw(arrays(width)), draw(arrays(width)), *optional]
    return by_onnxruntime(operator, inputs, {"epsilon": 0.1}, draw(st.integers(2, 3)))


@microsoft("GroupNorm", "SkipGroupNorm")
def _(draw, operator):
    batch, groups, channels = draw(batches), draw(st.sampled_from([3, 1, 12])), 12
    x = total = draw(arrays((batch, 3, draw(lengths), channels)))
    inputs = [draw(arrays(channels)), draw(arrays(channels))]
    if "Skip" in operator:
        shape = draw(st.sampled_from([x.shape, (batch, 1, 1, channels), (batch, channels)]))
        skip, bias = draw(arrays(shape)), draw(maybe(channels))
        total = x + (skip if skip.ndim > 2 else skip[:, None, None]) + (0 if bias is None else bias)
        inputs += [skip, bias]
    y = references.standardize(total.reshape(batch, -1, groups, channels // groups), (1, 3), 0.1)
    y, activation = y.reshape(x.shape) * inputs[0] + inputs[1], draw(flags)
    y = np.float32(y / (1 + np.exp(-y)) if activation else y)
    attributes = {"groups": groups, "activation": activation, "epsilon": 0.1}
    if "Skip" not in operator and draw(flags):
        x, y, attributes["channels_last"] = np.moveaxis(x, 3, 1), np.moveaxis(y, 3, 1), 0
    return Case([x, *inputs], [y, total][: 1 + ("Skip" in operator)], attributes)


@microsoft("RotaryEmbedding")
def _(draw, operator):
    x, positions, *tables, attributes = draw(rotations())
    if not attributes["rotary_embedding_dim"] and draw(flags):
        del attributes["num_heads"]
    positions = draw(st.sampled_from([positions, np.array([7])]))
    return by_onnxruntime(operator, [x, positions, *tables], attributes)


@st.composite
def hindrances(draw, batch, heads, length, total, with_starts):
    """A padding mask and a bias. Every query keeps a key, since the penalty swamps its scores."""
    masks = [draw(counts((batch, *rows, total), 0, 1, np.int32)) for rows in ((), (length,))]
    for mask in masks:
        mask[..., 0] = 1
    masks.append(draw(counts(batch, 1, total, np.int32)))
    if with_starts:
        masks.append(np.concatenate([masks[-1], masks[-1] // 2]))
    shape = draw(st.sampled_from([batch, 1])), draw(st.sampled_from([heads, 1])), length, total
    return draw(st.sampled_from([*masks, None])), draw(maybe(shape))


@microsoft("Attention")
def _(draw, operator):
    batch, heads, length, size = draw(batches), draw(batches), draw(lengths), draw(head_sizes)
    past, causal = draw(st.sampled_from([None, 3, 0])), draw(flags)
    widths = [heads * size] * 2 + [heads * (size if past is not None else draw(head_sizes))]
    x, weights = draw(arrays((batch, length, 7))), draw(arrays((7, sum(widths)))) / 10
    mask, bias = draw(hindrances(batch, heads, length, length + (past or 0), not causal))
    cache = None if past is None else draw(arrays((2, batch, heads, past, size)))
    attributes = {"num_heads": heads, "unidirectional": causal, "scale": draw(scales)}
    attributes["qkv_hidden_sizes"] = widths if widths[2] != widths[0] else None
    inputs = [
        x,
        weights,
        draw(arrays(sum(widths))) / 4,
        mask,
        cache,
        bias if past is None else None,
    ]
    return by_onnxruntime(operator, inputs, attributes, 1 + (past is not None))


@microsoft("MultiHeadAttention")
def _(draw, operator):
    batch, heads, length, size = draw(batches), draw(batches), draw(lengths), draw(head_sizes)
    form = draw(st.sampled_from(["past", "cross", "heads apart", "packed", "packed keys"]))
    count = length if form in ("past", "packed") else draw(lengths)
    q, k, v = (draw(arrays((batch, heads, n, size))) / 2 for n in (length, count, count))
    cache = [draw(arrays((batch, heads, 3, size))) for _ in range(2 * (form == "past"))]
    total = count + 3 * bool(cache)
    bias = None if form == "heads apart" else draw(maybe(3 * heads * size))
    rest = [bias, *draw(hindrances(batch, heads, length, total, False)), *cache]
    attributes = {"num_heads": heads, "unidirectional": draw(flags), "scale": draw(scales)}
    inputs = [joined(q), k, v] if form == "heads apart" else list(map(joined, (q, k, v)))
    plain = by_onnxruntime(operator, inputs + rest, attributes, 1 + len(cache))
    if form.startswith("packed"):  # The CPU provider only takes them apart.
        first = int(form == "packed keys")
        packed = np.stack([q, k, v][first:], 3).swapaxes(1, 2)
        plain.inputs[first:3] = [packed] + [None] * (2 - first)
    return plain


@microsoft("GroupQueryAttention")
def _(draw, operator):
    (heads, groups), size = draw(head_counts), draw(st.sampled_from([16, 32]))
    step = draw(st.sampled_from(["token", "prompt", "more of a prompt"]))
    batch = 1 if step == "more of a prompt" else draw(batches)
    length, past = 1 if step == "token" else draw(lengths), 0 if step == "prompt" else draw(lengths)
    total, room = past + length, draw(st.sampled_from([past, past + length + 2]))
    last = np.full(batch, total - 1, np.int32)
    last[1:] = draw(counts(batch - 1, 0, total - 1))
    parts = [draw(arrays((batch, length, n * size))) / 2 for n in (heads, groups, groups)]
    parts = [np.concatenate(parts, 2), None, None] if draw(flags) else parts
    cache = [draw(arrays((batch, groups, room, size))) if room else None for _ in range(2)]
    rotary, causal = draw(flags), draw(st.sampled_from([1, 1, 0]))
    angles = draw(arrays((50, draw(st.sampled_from([size // 2, 8])))))
    positions = draw(st.none() | counts((batch, length), 0, 30))
    turns = [np.cos(angles), np.sin(angles), positions] if rotary else [None] * 3
    extras = [draw(maybe((1, heads, length, total))), draw(st.none() | st.none() | arrays(heads))]
    # What a row of padding sees through a window is not specified.
    windowed = causal and last.min() >= length - 1
    attributes = {
        "num_heads": heads,
        "kv_num_heads": groups,
        "causal": causal,
        "do_rotary": rotary,
        "rotary_interleaved": draw(flags),
        "local_window_size": draw(st.sampled_from([-1, 3, 1])) if windowed else -1,
        "scale": draw(scales),
        "smooth_softmax": draw(st.sampled_from([0, 0, 1])),
        "softcap": draw(st.sampled_from([None, 2.0])),
        # onnxruntime 1.30 leaves stray scores past the end of a shorter sequence.
        "qk_output": draw(st.sampled_from([0, 0, 2, 1])) if last.min() == total - 1 else 0,
    }
    inputs = [*parts, *cache, last, np.array(total, np.int32), *turns, *extras]
    return by_onnxruntime(operator, inputs, attributes, 3 + bool(attributes["qk_output"]))
