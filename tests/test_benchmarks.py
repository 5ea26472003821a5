"""The benchmark of the array functions has them all, and times calls that agree with NumPy."""

import inspect

import pytest

import mnnrt
from benchmarks.cases import CASES
from benchmarks.functions import SMALL, Bench


def test_every_public_function_has_a_case():
    functions = {name for name, item in vars(mnnrt).items() if inspect.isfunction(item)}
    assert functions - {"devices"} == {case.function for case in CASES.values()} - {"indexing"}


@pytest.mark.parametrize("title", CASES)
def test_case_agrees_with_numpy(title):
    Bench(mnnrt.runtime.default_runtime(), None, SMALL).check(CASES[title])
