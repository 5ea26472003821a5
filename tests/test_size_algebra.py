"""Quotients of sizes and compositions of views, against plain numbers."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from mnnrt.core.sizes import Assumptions, ceil_divide, evaluate
from mnnrt.core.view import View

many = settings(max_examples=settings().max_examples * 20)


def test_five_halvings_are_spelled_as_one_division():
    size = halved = Assumptions().new_dimension(200)
    for _ in range(5):
        halved = ceil_divide(halved, 2)
    assert halved == ceil_divide(size, 32)


@many
@given(st.lists(st.tuples(st.integers(-3, 3), st.integers(-9, 9), st.integers(1, 5)), max_size=4))
def test_nested_quotients_keep_their_values(steps):
    size, numbers = Assumptions().new_dimension(7), np.arange(1, 40)
    for factor, term, divisor in steps:
        size, numbers = ((x * factor + term) // divisor for x in (size, numbers))
    assert [evaluate(size, [n]) for n in range(1, 40)] == numbers.tolist()


@many
@given(st.permutations(range(3)), st.permutations([2, 6, 4]), st.permutations(range(3)))
def test_a_view_through_a_copy_has_the_copys_elements(first, shape, second):
    flat = np.arange(48)
    source, view = View.dense((4, 3, 4)).permute(first), View.dense(shape).permute(second)
    if (groups := view.groups_through(source)) is not None:
        direct = View.of([axis for group in groups for axis in group]).apply(flat)
        assert direct.ravel().tolist() == view.apply(source.apply(flat).ravel()).ravel().tolist()


def test_memory_order_does_not_depend_on_a_length_of_one():
    length = Assumptions().new_dimension(1)
    assert View.dense((length, 3, 8), (1, 0, 2)).memory_order() == [1, 0, 2]
