import numpy as np
from hypothesis import strategies as st
from onnx.reference import ReferenceEvaluator

from tests.operators.cases import NUMBERS, Case, arrays, broadcastable, case, tensors
from tests.support import Graph

flags = st.integers(0, 1)
lengths = st.sampled_from([5, 1, 8, 19])
head_sizes = st.sampled_from([8, 6, 16])
# The heads of queries, and those of keys.
head_counts = st.sampled_from([(4, 2), (2, 2), (3, 1), (1, 1)])


def answered_by(oracle, operator, inputs, attributes, outputs=1, opset=21):
    """The case whose results `oracle` computes, which makes a session of a model."""
    graph = Graph(opset)
    feeds = {f"x{index}": x for index, x in enumerate(inputs) if x is not None}
    names = [
        None if x is None else graph.input(f"x{index}", x.shape, x.dtype)
        for index, x in enumerate(inputs)
    ]
    results = getattr(graph, operator)(*names, outputs=outputs, **attributes)
    model = graph.model(*([results] if outputs == 1 else results))
    for output in model.graph.output:
        output.ClearField("type")
    return Case(inputs, oracle(model).run(None, feeds), attributes, opset)


def joined(x):
    """[batch, heads, length, size] as [batch, length, heads * size]."""
    return x.transpose(0, 2, 1, 3).reshape(len(x), x.shape[2], -1)


@st.composite
def counts(draw, shape, low, high, dtype=np.int64):
    """Integers from `low` to `high`, both included."""
    generator = np.random.default_rng(draw(st.integers(0, 2**16)))
    return generator.integers(low, high, shape, dtype, endpoint=True)


@case("Attention")
def _(draw, operator):
    batch, (heads, groups), depth = draw(st.integers(1, 2)), draw(head_counts), draw(head_sizes)
    length, count, width = draw(lengths), draw(lengths), draw(head_sizes)
    shapes = (heads, length, depth), (groups, count, depth), (groups, count, width)
    inputs = [draw(arrays((batch, *shape))) / 2 for shape in shapes]
    attributes = {
        "is_causal": draw(flags),
        "scale": draw(st.sampled_from([None, 0.25])),
        "softcap": draw(st.sampled_from([None, 2.0])),
        "left_window_size": draw(st.sampled_from([None, 2, 0])),
        "right_window_size": draw(st.sampled_from([None, 1])),
        "qk_matmul_output_mode": draw(st.integers(1, 3)),
    }
    if draw(flags):
        inputs = list(map(joined, inputs))
        attributes |= {"q_num_heads": heads, "kv_num_heads": groups}
    cache, rest = draw(st.sampled_from(["past", "padded", None])), []
    if cache == "past":
        past = draw(st.sampled_from([3, 0, 12]))
        rest = [draw(arrays((batch, groups, past, size))) / 2 for size in (depth, width)]
        count += past
    elif cache == "padded":
        rest = [None, None, draw(counts(batch, 0, count))]
    covered = draw(st.sampled_from([count, max(count - 2, 1)]))
    shape = *draw(broadcastable((batch, heads))), length, covered
    mask = draw(arrays(shape, bool) | arrays(shape) | st.none())
    outputs = draw(st.sampled_from([1, 3, 4]))
    return answered_by(
        ReferenceEvaluator, operator, [*inputs, mask, *rest], attributes, outputs, 25
    )


@st.composite
def rotations(draw):
    """An input, the positions of its tokens, cosines and sines for 30 of those, and attributes."""
    batch, heads, length = draw(st.integers(1, 2)), draw(st.integers(1, 3)), draw(lengths)
    x = draw(arrays((batch, heads, length, draw(head_sizes))))
    turning = draw(st.sampled_from([0, 4]))
    angles = draw(arrays((30, (turning or x.shape[3]) // 2)))
    attributes = {"interleaved": draw(flags), "rotary_embedding_dim": turning, "num_heads": heads}
    positions = draw(counts((batch, length), 0, 29))
    return joined(x) if draw(flags) else x, positions, np.cos(angles), np.sin(angles), attributes


@case("RotaryEmbedding")
def _(draw, operator):
    x, positions, *tables, attributes = draw(rotations())
    inputs = [x, *tables, positions] if draw(flags) else [x, *(each[positions] for each in tables)]
    return answered_by(ReferenceEvaluator, operator, inputs, attributes, opset=23)


@case("Trilu")
def _(draw, operator):
    x, upper = draw(tensors([*NUMBERS, bool], min_rank=2)), draw(flags)
    k = draw(st.none() | st.sampled_from([1, -2, 9, -(2**40)]).map(np.array))
    expected = (np.triu if upper else np.tril)(x, 0 if k is None else max(k, -99))
    return Case([x, k], [expected], {"upper": upper})


@case("Einsum")
def _(draw, operator):
    extents = {label: draw(st.sampled_from([4, 3, 8, 1, 5, 2, 0])) for label in "ijkB"}
    words = st.text("ijkB", max_size=3)
    unnamed, dtype = draw(st.sampled_from([(), (2,), (3, 2)])), draw(st.sampled_from(NUMBERS[:4]))
    terms, operands = [], []
    for _ in range(draw(st.sampled_from([2, 2, 3, 1, 4]))):
        word = draw(words)
        stretched = draw(st.sampled_from(["", "", "j"]))
        shape = [1 if label in stretched else extents[label] for label in word]
        if unnamed and draw(flags):
            place = draw(st.integers(0, len(word)))
            shape[place:place] = draw(broadcastable(unnamed))
            word = f"{word[:place]}...{word[place:]}"
        terms.append(word)
        operands.append(np.asarray(np.abs(draw(arrays(shape, dtype)))))
    equation = ", ".join(terms)
    if draw(flags):
        labels = draw(st.permutations(sorted(set(equation) & set(extents))))
        labels = ["..."] * ("..." in equation) + labels[draw(st.integers(0, len(labels))) :]
        equation += " -> " + "".join(draw(st.permutations(labels)))
    return Case(operands, [np.asarray(np.einsum(equation, *operands))], {"equation": equation})
