"""The pure parts: symbolic sizes and views."""

import itertools
import math
import operator

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from mnnrt.core.sizes import Assumptions, divide_exactly, evaluate, hint, less
from mnnrt.core.view import View

many = settings(max_examples=300)
points = st.tuples(st.integers(1, 50), st.integers(1, 50))
formulas = st.recursive(
    st.sampled_from(["a", "b"]) | st.integers(-6, 6),
    lambda part: (
        st.tuples(st.sampled_from([operator.add, operator.sub, operator.mul]), part, part)
        | st.tuples(
            st.sampled_from([operator.floordiv, operator.mod]),
            part,
            st.sampled_from([2, -3, 4, "a"]),
        )
    ),
    max_leaves=8,
)


def compute(formula, a, b):
    if isinstance(formula, tuple):
        return formula[0](compute(formula[1], a, b), compute(formula[2], a, b))
    return {"a": a, "b": b}.get(formula, formula)


@many
@given(formulas, formulas, points, points)
def test_symbolic_sizes_agree_with_integers(first, second, traced, later):
    assumptions = Assumptions()
    symbols = [assumptions.new_dimension(size) for size in traced]
    x, y = compute(first, *symbols), compute(second, *symbols)
    assert (hint(x), evaluate(x, later)) == (compute(first, *traced), compute(first, *later))
    assert y == 0 or divide_exactly(x * y, y) == x
    decided = less(x, y)
    assert assumptions.hold_for(later) == (decided == (evaluate(x, later) < evaluate(y, later)))


@st.composite
def views(draw, size=24):
    """A view of `size` dense elements after a reshape, a transpose and perhaps a slice."""
    shapes = [s for s in itertools.product((1, 2, 3, 4, 6, 12), repeat=3) if math.prod(s) == size]
    view = View.dense(draw(st.sampled_from(shapes or [(size, 1, 1)])))
    view = view.permute(draw(st.permutations(range(3))))
    axis, step = draw(st.integers(0, 2)), draw(st.sampled_from([1, 1, 2, -1]))
    picked = range(view.shape[axis])[::step][draw(st.integers(0, 1)) * (view.shape[axis] > 2) :]
    return view.slice(axis, picked[0], len(picked), step)


@many
@given(st.data())
def test_reshaped_and_composed_views_see_the_same_elements(data):
    flat = np.arange(24)
    source = data.draw(views())
    elements = source.apply(flat).reshape(-1)
    outer = data.draw(views(elements.size))
    if outer.size == source.size and (reshaped := source.reshape(outer.shape)):
        np.testing.assert_array_equal(reshaped.apply(flat), elements.reshape(outer.shape))
    if composed := outer.through(source):
        np.testing.assert_array_equal(composed.apply(flat), outer.apply(elements.copy()))
