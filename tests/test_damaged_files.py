"""The first cases of `scripts/fuzz`."""

import sys

import pytest


@pytest.mark.native
@pytest.mark.skipif(sys.platform != "linux", reason="caps the memory of a process")
@pytest.mark.parametrize(("target", "count"), [("onnx", 150), ("mnn", 1000), ("cache", 2000)])
def test_damaged_files_give_a_result_or_an_error(target, count):
    from tests.fuzz.workers import supervise

    if target == "mnn":
        pytest.importorskip("MNN")
    if target == "onnx":  # Some operators' cases come from it.
        pytest.importorskip("onnxruntime")
    outcomes = []
    supervise(target, range(count), lambda *outcome: outcomes.append(outcome))
    assert len(outcomes) == count
    assert [outcome for outcome in outcomes if not outcome[1]] == []
