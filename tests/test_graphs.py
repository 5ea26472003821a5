"""Random graphs against NumPy, and proof that they and the guards would show a fault."""

from random import Random
from unittest import mock

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mnnrt
from mnnrt.lowering import templates
from mnnrt.memory import planner
from tests.graphs.checking import check_graph
from tests.guards import guarded
from tests.support import normal


@settings(max_examples=3 * settings().max_examples)
@given(st.randoms(use_true_random=False))
def test_a_graph_matches_numpy(random):
    check_graph(random)


def test_memory_that_is_reused_too_early_is_found():
    def plan(requests, limit):
        return planner.plan([each._replace(last=each.first) for each in requests], limit)

    with mock.patch("mnnrt.engine.placement.plan", plan), pytest.raises(AssertionError):
        for seed in range(20):
            check_graph(Random(seed))


def with_source_changed(old, new):
    def render(kernel, **values):
        source, sizes = templates.render(kernel, **values)
        assert old in source
        return source.replace(old, new), sizes

    return mock.patch("mnnrt.lowering.shader.render", render)


def test_the_guards_see_a_write_past_the_end(runtime):
    with pytest.raises(AssertionError, match="wrote outside a tensor"):  # noqa: SIM117
        with guarded(), with_source_changed("if (column < 8)", "if (column < 12)"):
            mnnrt.negative(mnnrt.tensor(normal(8), runtime=runtime)).numpy()


@pytest.mark.parametrize(
    ("old", "new"), [("buffer0[at]", "buffer0[at + 1]"), ("if (column < 8)", "if (column < 4)")]
)
def test_a_read_past_the_end_and_a_missing_write_give_nan(runtime, old, new):
    with guarded(), with_source_changed(old, new):
        result = mnnrt.negative(mnnrt.tensor(normal(8), runtime=runtime)).numpy()
    assert np.isnan(result).tolist() == [False] * 4 + [True] * 4
