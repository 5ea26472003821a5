"""The benchmark of the array functions has them all, and times calls that agree with NumPy."""

import inspect

import pytest

import mnnrt
from benchmarks.cases import CASES
from benchmarks.functions import SMALL, Bench, main
from benchmarks.measure import TOLERANCE
from benchmarks.nodes import NODES
from tests.support import onnxruntime_session, relative_error


def test_every_public_function_has_a_case():
    functions = {name for name, item in vars(mnnrt).items() if inspect.isfunction(item)}
    assert functions - {"devices"} == {case.function for case in CASES.values()} - {"indexing"}


def test_the_benchmark_prints_its_table(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["", "--large=4096", "--only=^(add|compact|reshape|tensor.*)$"])
    monkeypatch.setattr("benchmarks.timing.WARM_UP_SECONDS", 0)
    monkeypatch.setattr("benchmarks.functions.torch_with_cuda", lambda: None)
    main()
    rows = [line.split(" | ") for line in capsys.readouterr().out.splitlines()[-4:]]
    assert [row[5].endswith("%") for row in rows] == [True, True, False, False]


@pytest.mark.parametrize("title", ["RoiAlign, 10 regions", "STFT, 1 s in frames of 400"])
def test_a_model_of_one_operator_is_valid(title):
    model, feeds = NODES[title]().build()
    expected = onnxruntime_session(model).run(None, feeds)[0]
    assert relative_error(mnnrt.Session(model).run(None, feeds)[0], expected) < TOLERANCE


@pytest.mark.parametrize("title", CASES)
def test_case_agrees_with_numpy(title):
    Bench(mnnrt.runtime.default_runtime(), None, SMALL).check(CASES[title])
