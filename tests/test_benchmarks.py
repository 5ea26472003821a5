"""The benchmarks check what they time, survive failures, and report the right ratios."""

import inspect
import os
import time
from contextlib import closing

import numpy as np
import onnx
import pytest

import mnnrt
from benchmarks import matmul
from benchmarks.cases import CASES
from benchmarks.comparison import Comparison, list_jobs
from benchmarks.functions import SMALL, Bench, main
from benchmarks.measure import TOLERANCE, Result
from benchmarks.models import SAMPLE_SEEDS, Format, two_sizes
from benchmarks.nodes import NODES
from benchmarks.processes import Setup, Worker, WorkerError
from benchmarks.report import Report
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


def test_the_matmul_benchmark_checks_and_times_a_batch(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", [""])
    monkeypatch.setattr("benchmarks.timing.WARM_UP_SECONDS", 0)
    monkeypatch.setattr(matmul, "torch_with_cuda", lambda: None)
    monkeypatch.setattr(matmul, "PROBLEMS", [matmul.Problem(5, 7, 9, (3,))])
    matmul.main()
    cells = capsys.readouterr().out.splitlines()[-1].strip("| ").split(" | ")
    assert cells[0] == "3 of 5 x 7 x 9"
    assert float(cells[-1]) < matmul.TOLERANCE


@pytest.mark.parametrize(
    ("call", "message"), [((int, "x"), "ValueError"), ((os._exit, 3), "crashed with status 3")]
)
def test_a_worker_starts_again_after_a_failure(call, message):
    with closing(Worker(Setup(environment={"COLOUR": "red"}))) as worker:
        with pytest.raises(WorkerError, match=message):
            worker.call(*call)
        assert worker.call(os.getenv, "COLOUR") == "red"


def test_a_worker_that_hangs_is_ended():
    with pytest.raises(WorkerError, match="no answer"):
        Worker(Setup(), timeout=0.01).call(time.sleep, 0.5)


@pytest.mark.native
def test_a_wrong_output_gets_no_time_and_stops_nothing(tmp_path):
    models = wrong, right = two_sizes("relu", "ReLU", (1, 3, 5, 9), (2, 3, 40, 30))
    text = "relu (float[n, 3, h, w] input) => (float[n, 3, h, w] output) { output = Relu(input) }"
    relu = onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["" : 17]> {text}')
    for model, floor in ((wrong, -1), (right, 0)):
        onnx.save(relu, model.file(tmp_path).path)
        outputs = [model.input(seed).clip(floor) for seed in SAMPLE_SEEDS]
        np.save(model.file(tmp_path, Format.REFERENCE).path, outputs)
    *_, report = Comparison(list_jobs(models, ["mnnrt"], ["fp32"], tmp_path), 60).run()
    results = [row["mnnrt"] for row in report.results["fp32"].values()]
    assert [(x.wrong, bool(x.milliseconds)) for x in results] == [(True, False), (False, True)]
    assert report.subject_failed()


def test_speed_ups_are_over_the_best_right_portable_peer():
    def timed(**times):
        return {name: Result(each, 5, 1e-6, 1.0, 10**8) for name, each in times.items()}

    rows = {
        "A": timed(mnnrt=1, mnnrt_tuned=0.5, ort=4, ncnn=2, torch_graph=0.1),
        "B": timed(mnnrt=1, mnnrt_tuned=0.5, ort=8) | {"ncnn": Result(wrong=True)},
    }
    report = Report("GPU", {}, {"fp16": rows}, {}, [])
    assert Report.from_json(report.to_json()) == report
    assert "| B | 1.00 | 0.50 | 8.00 | WRONG | - | 8.00x | 16.00x |" in report.to_markdown()
    assert "| 4.00x | 8.00x |\n" in report.to_markdown()
    assert not report.subject_failed()
