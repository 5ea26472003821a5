"""The search, against an imagined device and then on the real one."""

import io
import math
import subprocess
import sys
from dataclasses import replace
from unittest import mock

import numpy as np
import pytest

import mnnrt
from mnnrt.adapters.device import Device
from mnnrt.engine.bench import ProgramBench
from mnnrt.lowering import candidates
from mnnrt.lowering.shader import Candidate
from mnnrt.tuning.cache import TuningCache
from mnnrt.tuning.encoding import decode_record, find_entries
from mnnrt.tuning.records import Key
from mnnrt.tuning.tuner import LEVELS, Question, Tuner
from tests import networks
from tests.support import Graph, assert_close, normal, onnxruntime_session

KEY = Key("adapter", "driver", "kernel", "source", "float32", (512, 128))


class Imagined:
    """Choice `i` takes `seconds[i]`, and each trial takes `cost` of a clock of its own."""

    def __init__(self, seconds, wrong=(), in_program=None, cost=1e-6):
        self.seconds, self.wrong, self.seconds_per_trial = seconds, wrong, cost
        self.in_program = in_program or seconds
        self.now, self.tried = 0.0, set()

    def time_kernels(self, trials):
        self.now += self.seconds_per_trial * len(trials)
        self.tried.update(trial[KEY] for trial in trials)
        return [{KEY: self.seconds[trial[KEY]]} for trial in trials]

    def time_programs(self, trials):
        self.now += self.seconds_per_trial * len(trials)
        return [self.in_program[trial[KEY]] for trial in trials]

    def is_right(self, key, choice):
        return choice not in self.wrong


def search(bench, level="normal", cache=None):
    tuner = Tuner(LEVELS[level], cache or TuningCache(False))
    with mock.patch("mnnrt.tuning.tuner.time", monotonic=lambda: bench.now):
        return tuner.search([Question(KEY, range(len(bench.seconds)), False)], bench)[KEY]


@pytest.mark.parametrize(
    ("bench", "winner"),
    [
        (Imagined([5, 4, math.inf, 2, 3]), 3),
        (Imagined([5, 4.99]), 0),
        (Imagined([5, 1], wrong=[1]), 0),
        (Imagined([5, 1], in_program=[5, 6]), 0),
    ],
    ids=["fastest", "within the noise", "wrong", "slower in the program"],
)
def test_who_wins(bench, winner):
    assert search(bench) == winner


@pytest.mark.parametrize("level", ["fast", "normal", "wide", "heavy"])
def test_levels_bound_the_candidates_and_the_time(level):
    _, candidates, seconds = LEVELS[level]
    benches = [Imagined(0.9 ** np.arange(999), cost=seconds / n) for n in (1e6, 30, 6, 2)]
    winners = [search(bench, level) for bench in benches]
    assert winners[0] == candidates - 1 and winners[2:] == [1, 0]
    assert max(bench.now for bench in benches) <= seconds


def test_what_a_record_can_stand_for():
    cache = TuningCache(False)
    search(Imagined([5, 4, 3]), "normal", cache)

    def recall(level="normal", choices=range(3), dynamic=False, **change):
        question = Question(replace(KEY, **change), choices, dynamic)
        picks, unanswered = Tuner(LEVELS[level], cache).recall([question])
        return picks[question.key], not unanswered

    assert recall() == recall("never") == recall("fast") == (2, True)
    assert recall("wide") == (2, False)
    assert recall(problem=(500, 128), dynamic=True) == (2, True)
    assert recall(problem=(500, 128)) == (2, False)
    assert recall(problem=(500, 128), dynamic=True, choices=range(2)) == (0, False)
    assert recall(problem=(500, 128), dynamic=True, choices=range(99, 0, -1)) == (99, True)
    assert recall(problem=(50, 128), dynamic=True) == (0, False)
    for field in ("adapter", "driver", "kernel", "source", "dtype"):
        assert recall(**{field: "another"}) == (0, False)


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_on_a_terminal_only(monkeypatch, terminal):
    screen = io.StringIO()
    screen.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stderr", screen)
    search(Imagined([2, 1]))
    assert "Tuning" in screen.getvalue() if terminal else not screen.getvalue()


def product(columns=8):
    graph = Graph()
    return graph.model(graph.MatMul(graph.input("x", [512, 128]), normal(128, columns)))


def check_product(runtime, columns=8):
    session, x = mnnrt.Session(product(columns), runtime=runtime), normal(512, 128)
    assert_close(session.run(None, {"x": x})[0], x @ normal(128, columns))
    return session


def records(runtime):
    return list(map(decode_record, find_entries(runtime.export_cache())))


@pytest.fixture
def rivals_win():
    """The last trial of each race seems the fastest, whatever this device thinks."""
    race = ProgramBench._race

    def rigged(bench, lineups, by_step):
        times = race(bench, lineups, by_step)
        return [*times[:-1], [0.0] * len(times[-1])]

    with mock.patch.object(ProgramBench, "_race", rigged):
        yield


@pytest.mark.parametrize("precision", ["fp32", "fp16"])
@pytest.mark.parametrize(
    ("network", "feeds"),
    [
        (networks.encoder, networks.encoder_feeds(2, 19)),
        (networks.convolutional, {"image": normal(2, 3, 21, 18)}),
    ],
)
def test_sound_winners_pass_their_check_and_give_the_right_results(
    rivals_win, network, feeds, precision
):
    graph, output = network()
    verdicts, is_right = [], ProgramBench.is_right

    def spy(*arguments):
        verdicts.append(is_right(*arguments))
        return verdicts[-1]

    with mnnrt.Runtime.create(precision=precision, tuning="fast", cache=False) as runtime:
        session = graph.session(output, runtime=runtime)
        assert not session.is_tuned(feeds)
        with mock.patch.object(ProgramBench, "is_right", spy):
            (result,) = session.run(None, feeds)
        assert session.is_tuned(feeds)
        assert len(runtime._device.pipelines) <= 2 * len(session.profile(feeds))
    assert len(verdicts) > 3 and all(verdicts)
    expected = onnxruntime_session(graph.model(output)).run(None, feeds)[0]
    assert_close(result, expected, 1e-5 if precision == "fp32" else 5e-3)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("= value;", "= 1.001 * value;"),
        ("if (batch <", "if (row != 7 && batch <"),
        ("fn run", "fn"),
    ],
    ids=["inexact", "skips a row", "does not compile"],
)
def test_a_faulty_candidate_never_wins(rivals_win, old, new):
    def with_a_faulty_rival(*arguments):
        first = next(each for each in candidates(*arguments) if each.choice.splits == 1)
        (launch,) = first.build()
        assert old in launch.source
        faulty = replace(launch, source=launch.source.replace(old, new))
        return [first, Candidate("faulty", lambda: [faulty])]

    with mnnrt.Runtime.create(tuning="fast", cache=False) as runtime:
        with mock.patch("mnnrt.engine.options.candidates", with_a_faulty_rival):
            check_product(runtime)
        assert [record.choice[:6] for record in records(runtime)] == ["Tiling"]


def test_a_shipped_cache_gives_the_tuned_kernels_and_measures_nothing(rivals_win):
    with mnnrt.Runtime.create(tuning="fast", cache=False) as runtime:
        _session = check_product(runtime)  # It holds the winners' pipelines.
        shipped, tuned = runtime.export_cache(), set(runtime._device.pipelines._pipelines)
    for tuning, cache in [("never", shipped), ("fast", shipped), ("never", False)]:
        with (
            mnnrt.Runtime.create(tuning=tuning, cache=cache) as runtime,
            mock.patch.object(Device, "time_passes", side_effect=AssertionError),
        ):
            assert check_product(runtime).is_tuned() == bool(cache)
            assert (set(runtime._device.pipelines._pipelines) == tuned) == bool(cache)
    with mnnrt.Runtime.create(cache=shipped) as runtime:
        assert not check_product(runtime, columns=7).is_tuned()
    with mnnrt.Runtime.create(cache=shipped, precision="fp16") as runtime:
        assert not mnnrt.Session(product(), runtime=runtime).is_tuned()


def test_another_process_finds_the_saved_winners(tmp_path):
    (tmp_path / "model.onnx").write_bytes(product().SerializeToString())
    program = """
import numpy, mnnrt
session = mnnrt.Session("model.onnx", runtime=mnnrt.Runtime.create(tuning="fast", cache="cache"))
print(session.is_tuned())
session.run(None, {"x": numpy.ones((512, 128))})
"""
    command = [sys.executable, "-c", program]
    answers = [subprocess.check_output(command, cwd=tmp_path, text=True) for _ in range(2)]
    assert answers == ["False\n", "True\n"]


@pytest.mark.parametrize("damage", ["truncated", "flipped", "foreign"])
def test_a_damaged_cache_changes_no_result(tmp_path, damage):
    path = tmp_path / "cache"
    with mnnrt.Runtime.create(tuning="fast", cache=path) as runtime:
        check_product(runtime)
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 4
    data = {"truncated": data[:50], "flipped": data, "foreign": b"my thesis, the only copy"}[damage]
    path.write_bytes(data)
    with mnnrt.Runtime.create(tuning="fast", cache=path) as runtime:
        if damage == "foreign":
            with pytest.warns(UserWarning, match="other than a tuning cache"):
                check_product(runtime)
            assert path.read_bytes() == data
        else:
            check_product(runtime)
            assert len(list(find_entries(path.read_bytes()))) == 1


def test_untuned_runs_write_nothing(tmp_path):
    with mnnrt.Runtime.create(cache=tmp_path / "cache") as runtime:
        check_product(runtime)
    assert not list(tmp_path.iterdir())


def test_a_model_split_by_a_cpu_operator_is_tuned_stage_by_stage():
    graph, feeds = Graph(), {"x": normal(6, 8, 2, 4) / 2}
    y = graph.Det(graph.MatMul(graph.input("x", ["n", 8, 2, 4]), normal(4, 2)))
    model = graph.model(graph.MatMul(y, normal(8, 4)))
    with mnnrt.Runtime.create(tuning="fast", cache=False) as runtime:
        with pytest.warns(UserWarning, match="CPU"):
            session = mnnrt.Session(model, runtime=runtime)
        with pytest.raises(mnnrt.InputError, match="'x' has a dynamic shape"):
            session.is_tuned()
        assert not session.is_tuned(feeds) and not records(runtime)
        assert_close(session.run(None, feeds)[0], onnxruntime_session(model).run(None, feeds)[0])
        assert session.is_tuned(feeds) and len(records(runtime)) == 2


def test_unknown_level():
    with pytest.raises(mnnrt.InputError, match=r"tuning must be one of .*True"):
        mnnrt.Runtime.create(tuning=True)
