"""Einstein summation, as views, sums and matrix products."""

import itertools
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from mnnrt.core.sizes import Size, equal, hint, product
from mnnrt.core.view import Axis, View
from mnnrt.graph.values import Value
from mnnrt.ops.arithmetic import multiply
from mnnrt.ops.building import broadcast_shapes, describe, reshape, same_type
from mnnrt.ops.casts import wrapped
from mnnrt.ops.linear import matmul
from mnnrt.ops.reductions import sum_over
from mnnrt.ops.registry import operator
from mnnrt.ops.shapes import squeeze

# A letter, or for an axis under an ellipsis, its distance from the ellipsis' end.
type Label = str | int

_TERM = re.compile(r"([a-zA-Z]*)(\.\.\.)?([a-zA-Z]*)")


class _Factor(NamedTuple):
    """A tensor with a different label on each axis."""

    value: Value
    labels: Sequence[Label]

    def arranged(self, labels: Iterable[Label]) -> Value:
        """With these axes. One that it lacks has one element."""
        axes = dict(zip(self.labels, self.value.view.axes))
        wanted = [axes.get(label, Axis(1, 0)) for label in labels]
        return self.value.seen_as(View.of(wanted, self.value.view.offset))

    def summed_but_for(self, kept: Collection[Label]) -> "_Factor":
        axes = [axis for axis, label in enumerate(self.labels) if label not in kept]
        if not axes:
            return self
        total = squeeze(wrapped(sum_over(self.value, axes)), axes)
        return _Factor(total, [label for label in self.labels if label in kept])


@operator("Einsum", since=12)
def einsum(*operands: Value, equation: str) -> Value:
    same_type(*operands)
    terms, result = _parse(equation.replace(" ", ""), operands)
    extents: dict[Label, Size] = {}
    for term, operand in zip(terms, operands):
        for label, extent in zip(term, operand.shape):
            (extents[label],) = broadcast_shapes((extents.get(label, 1),), (extent,))
    factors = [_factor(operand, term, extents) for term, operand in zip(terms, operands)]

    def needed_after(pair: Collection[int]) -> set[Label]:
        return set(result).union(*(f.labels for i, f in enumerate(factors) if i not in pair))

    def size_after(pair: Collection[int]) -> int:
        labels = {label for index in pair for label in factors[index].labels}
        return hint(product(extents[label] for label in labels & needed_after(pair)))

    while len(factors) > 1:
        first, second = min(itertools.combinations(range(len(factors)), 2), key=size_after)
        kept = needed_after((first, second))
        factors[first] = _contract(factors[first], factors.pop(second), kept, extents)
    return factors[0].summed_but_for(result).arranged(result)


def _parse(equation: str, operands: Sequence[Value]) -> tuple[list[list[Label]], list[Label]]:
    """The labels of each operand, and those of the result."""
    left, arrow, right = equation.partition("->")
    texts = left.split(",")
    if len(texts) != len(operands):
        raise ValueError(f"{equation!r} is not for {len(operands)} operands")
    terms = [
        _labels(text, x.rank - len(text.replace("...", ""))) for text, x in zip(texts, operands)
    ]
    for text, term, operand in zip(texts, terms, operands):
        if len(term) != operand.rank:
            raise ValueError(f"{text!r} does not fit {describe(operand.shape)}")
    counts = Counter(label for term in terms for label in term)
    once = sorted(label for label in counts if isinstance(label, str) and counts[label] == 1)
    unnamed = sum(isinstance(label, int) for label in counts)
    result = _labels(right if arrow else "..." + "".join(once), unnamed)
    if len(set(result)) < len(result) or not set(result) <= set(counts):
        raise ValueError(f"the result of {equation!r} repeats a letter or has a new one")
    return terms, result


def _labels(text: str, unnamed: int) -> list[Label]:
    if not (match := _TERM.fullmatch(text)):
        raise ValueError(f"{text!r} is not letters with at most one ellipsis")
    return [*match[1], *range(unnamed if match[2] else 0, 0, -1), *match[3]]


def _factor(operand: Value, term: Sequence[Label], extents: Mapping[Label, Size]) -> _Factor:
    """A repeated label steps along the diagonal. An axis that broadcasts is dropped."""
    strides: dict[Label, Size] = {}
    for label, (extent, stride) in zip(term, operand.view.axes):
        if not equal(extent, operand.shape[term.index(label)]):
            raise ValueError(f"{describe(operand.shape)} has no diagonal along {label!r}")
        if equal(extent, extents[label]):
            strides[label] = strides.get(label, 0) + stride
    axes = [Axis(extents[label], stride) for label, stride in strides.items()]
    return _Factor(operand.seen_as(View.of(axes, operand.view.offset)), list(strides))


def _contract(a: _Factor, b: _Factor, kept: set[Label], extents: Mapping[Label, Size]) -> _Factor:
    """The product, summed over all labels but those that are `kept`."""
    a, b = a.summed_but_for({*kept, *b.labels}), b.summed_but_for({*kept, *a.labels})
    # In memory order, labels that are flattened together need no copy.
    left, right = ([f.labels[axis] for axis in f.value.view.memory_order()] for f in (a, b))
    rows = [label for label in left if label not in right]
    columns = [label for label in right if label not in left]
    shared = left if hint(a.value.size) >= hint(b.value.size) else right
    shared = [label for label in shared if label in left and label in right]
    depth = [label for label in shared if label not in kept]
    if not depth or not (rows or columns):
        labels = [*a.labels, *columns]
        terms = multiply(a.arranged(labels), b.arranged(labels))
        return _Factor(terms, labels).summed_but_for(kept)
    batch = [label for label in shared if label in kept]

    def as_matrices(factor: _Factor, *sides: list[Label]) -> Value:
        groups = [*([label] for label in batch), *sides]
        shape = [product(extents[label] for label in group) for group in groups]
        return reshape(factor.arranged(itertools.chain(*groups)), shape)

    labels = [*batch, *rows, *columns]
    result = matmul(as_matrices(a, rows, depth), as_matrices(b, depth, columns))
    return _Factor(reshape(result, [extents[label] for label in labels]), labels)
