"""The command line, as a user types it."""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnx
import pytest

import mnnrt
from mnnrt.cli import main
from tests import networks
from tests.support import Graph, assert_close, assert_identical, normal
from tests.test_check import overflowing

X, WEIGHTS = normal(3, 64), normal(64, 32)


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def facts(self):
        return json.loads(self.out, parse_constant=pytest.fail)


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder with a few models and arrays."""
    monkeypatch.chdir(tmp_path)
    graph = Graph()
    onnx.save(graph.model(graph.Relu(graph.MatMul(graph.input("x", ["n", 64]), WEIGHTS))), "m.onnx")
    graph = Graph()
    a, b = graph.input("a", [None, 64]), graph.input("b", None)
    onnx.save(graph.model(graph.Add(a, b), graph.Sub(a, b)), "two.onnx")
    graph, output = networks.encoder()
    onnx.save(graph.model(output), "encoder.onnx")
    np.save("x.npy", X)

    def run(line):
        return Outcome(main(shlex.split(line)), *capsys.readouterr())

    return run


def test_devices(cli):
    devices = mnnrt.devices()
    rows = cli("devices").out.splitlines()[1:]
    assert [d.name in row for d, row in zip(devices, rows, strict=True)] == [True] * len(rows)
    assert ["(default)" in row for row in rows] == [True] + [False] * (len(rows) - 1)
    assert ["on the CPU" in row for row in rows] == [d.kind == "software" for d in devices]
    assert cli("devices --json").facts[0].items() >= {"name": devices[0].name, "index": 0}.items()


def test_run_from_npy_to_npy(cli):
    outcome = cli("run m.onnx x.npy -o 'ré sult.NPY'")
    assert (outcome.status, outcome.err) == (0, "")
    assert "[3, 32]" in outcome.out
    assert_close(np.load("ré sult.NPY"), np.maximum(X @ WEIGHTS, 0))


@pytest.mark.parametrize("inputs", ["ab.npz", "a=x.npy b=b=2.npy", "b=b=2.npy a.npz"])
def test_run_with_several_inputs_and_outputs(cli, inputs):
    np.savez_compressed("ab.npz", a=X, b=2)
    np.savez("a.npz", a=X)
    np.save("b=2.npy", 2.0)
    facts = cli(f"run two.onnx {inputs} --output y.npz --json").facts
    with np.load("y.npz") as results:
        assert list(results) == ["Add0:0", "Sub1:0"]
        assert_identical(results["Sub1:0"], X - 2)
    assert facts["outputs"][0]["greatest"] == X.max() + 2
    assert cli(f"run two.onnx {inputs} --only Add0:0 -o y.npy").status == 0
    assert_identical(np.load("y.npy"), X + 2)


@pytest.mark.parametrize("name", ["file", "allow_pickle", "../up/\x1b[2J"])
def test_any_name_is_only_text(cli, name):
    graph = Graph()
    graph.Log(graph.input(f"{name}=", [3, 64]))
    graph.nodes[0].output[0] = graph.nodes[0].name = name
    onnx.save(graph.model(name), "named.onnx")
    outcomes = [
        cli(f"{command} named.onnx x.npy {options}")
        for command, options in [("run", "-o y.npz"), ("profile", ""), ("run", "--only y")]
    ]
    assert [each.status for each in outcomes] == [0, 0, 2]
    assert not any("\x1b" in each.out + each.err for each in outcomes)
    with np.load("y.npz") as results:
        assert list(results) == [name]
    assert cli("run named.onnx x.npy --json").facts["outputs"][0]["least"] is None  # NaN


def test_a_failed_run_leaves_the_old_output(cli, tmp_path):
    before = sorted(tmp_path.iterdir())
    assert cli("run encoder.onnx tokens=x.npy mask=x.npy -o x.npy").status == 2
    assert_identical(np.load("x.npy"), X)
    assert sorted(tmp_path.iterdir()) == before


@pytest.mark.parametrize(
    ("line", "shapes", "guesses"),
    [
        ("encoder.onnx --size batch=2 --size length=5", {"tokens": [2, 5], "mask": [2, 5]}, ""),
        ("encoder.onnx --size mask=3x4", {"tokens": [3, 4], "mask": [3, 4]}, ""),
        ("encoder.onnx --size length=5", {"tokens": [1, 5], "mask": [1, 5]}, "'batch'"),
        ("two.onnx b=x.npy", {"a": [1, 64], "b": [3, 64]}, "'a'"),
    ],
)
def test_bench_makes_up_inputs(cli, line, shapes, guesses):
    outcome = cli(f"bench {line} --seconds 0.01 --json")
    facts = outcome.facts
    assert facts["inputs"] == shapes
    assert facts["runs"] >= 3 and 0 < facts["p10_seconds"] <= facts["median_seconds"]
    assert guesses in outcome.err and bool(outcome.err) == bool(guesses)


def test_profile_counts_work_and_writes_a_trace(cli):
    (kernel,) = cli("profile m.onnx --size n=8 --json").facts["kernels"]
    assert kernel["nodes"] == ["MatMul0", "Relu1"]
    assert kernel["flops"] == 2 * 8 * 64 * 32 + 8 * 32
    assert kernel["nbytes"] == 4 * (8 * 64 + 64 * 32 + 8 * 32)
    assert kernel["gb_per_second"] == pytest.approx(kernel["nbytes"] / kernel["seconds"] / 1e9)

    out = cli("profile encoder.onnx --size tokens=2x9 --top 3 --trace t.json").out
    heading, *rows, total, _ = out.split("\n\n")[1].splitlines()
    times = [float(row.split()[0]) for row in rows]
    assert "GFLOP/s" in heading and len(times) == 3 and times == sorted(times, reverse=True)
    slices = [e for e in json.loads(Path("t.json").read_bytes())["traceEvents"] if e["ph"] == "X"]
    assert f"in {len(slices)} kernels" in total
    ends = [each["ts"] + each["dur"] for each in slices]
    assert [each["ts"] for each in slices] == pytest.approx([0, *ends[:-1]])


def test_a_lookup_moves_only_the_rows_that_it_takes():
    graph = Graph()
    session = graph.session(graph.Gather(normal(5000, 16), graph.input("i", [3], np.int32)))
    (entry,) = session.profile({"i": [1, 2, 3]})
    assert (entry.flops, entry.nbytes) == (0, 4 * (3 + 2 * 3 * 16))


def test_check_finds_an_overflow_and_says_how_to_cure_it(cli):
    onnx.save(overflowing(2), "big.onnx")
    assert cli("check big.onnx x.npy").status == 0
    status, out, _ = cli("check big.onnx x.npy --precision fp16")
    assert status == 1 and "Node 'Mul5' (Mul) is the first to differ" in out
    assert cli("check big.onnx x.npy --precision fp16 --json").facts["difference"]["node"] == "Mul5"
    assert cli(f"check big.onnx x.npy --precision fp16 {out.split()[-1]}").status == 0


def test_tune_saves_what_later_runs_use(cli):
    line = "tune m.onnx x.npy --level fast --cache my.cache --json"
    assert cli(line).facts["search_seconds"] > 0
    assert cli(line).facts["search_seconds"] == 0
    with mnnrt.Runtime.create(cache="my.cache") as runtime:
        assert mnnrt.Session("m.onnx", runtime=runtime).is_tuned({"x": X})


@pytest.mark.filterwarnings("default")
def test_tune_fails_if_it_cannot_save(cli):
    status, out, err = cli("tune m.onnx x.npy --level fast --cache x.npy")
    assert (status, out) == (2, "")
    assert "could not be saved" in err.splitlines()[-1]
    assert all(line.startswith("mnnrt: ") for line in err.splitlines())
    assert_identical(np.load("x.npy"), X)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "required: COMMAND"),
        ("fly", "invalid choice"),
        ("run absent.onnx", "cannot read 'absent.onnx'"),
        ("run x.npy m.onnx", "'x.npy' is not an ONNX"),
        ("run m.onnx", "missing input 'x'"),
        ("run m.onnx absent.npy", "cannot read 'absent.npy'"),
        ("run m.onnx m.onnx", "not a .npy or .npz file"),
        ("run m.onnx short.npy", "cannot read 'short.npy'"),
        ("run m.onnx pickled.npy", "cannot read 'pickled.npy'"),
        ("run m.onnx y=x.npy", "names no file and no input"),
        ("run m.onnx x.npy x=x.npy", "given twice"),
        ("run two.onnx x.npy", "say which input"),
        ("run two.onnx a=x.npy b=x.npy -o y.npy", "holds one array"),
        ("run m.onnx x.npy -o y.txt", "does not end in"),
        ("run m.onnx x.npy -o absent/y.npy", "cannot write"),
        ("run m.onnx x.npy --device 99", "no device matches 99"),
        ("run m.onnx x.npy --keep-fp32 Relu", "nearest is 'Relu1'"),
        ("bench m.onnx --size n=-1", "is not like batch=8"),
        ("bench m.onnx --size batch=2", "dynamic dimensions, ['n']"),
        ("bench m.onnx --size x=2x2", "the model takes ['n', 64]"),
        ("bench m.onnx --size n=99999999999", "exceeds"),
        ("bench m.onnx --seconds nan", "not above zero"),
        ("bench two.onnx", "states no shape for 'b'"),
        ("profile m.onnx --top 0", "at least 1"),
        ("profile m.onnx x.npy --trace .", "not an ordinary file"),
        ("check m.onnx x.npy --tolerance -1", "at least 0"),
    ],
)
def test_an_error_is_one_line(cli, line, cause):
    Path("short.npy").write_bytes(Path("x.npy").read_bytes()[:200])
    np.save("pickled.npy", np.array([{}]))
    status, out, err = cli(line)
    assert (status, out) == (2, "")
    assert err.startswith("mnnrt: error: ") and cause in err and err.count("\n") == 1


@pytest.mark.native
def test_a_closed_pipe_is_no_news():
    command = [sys.executable, "-m", "mnnrt", "devices"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.native
@pytest.mark.skipif(sys.platform != "linux", reason="hides the Vulkan drivers")
def test_without_a_driver(monkeypatch):
    for name in ("VK_DRIVER_FILES", "VK_ICD_FILENAMES"):
        monkeypatch.setenv(name, "absent.json")
    ended = subprocess.run([sys.executable, "-m", "mnnrt", "devices"], capture_output=True)
    assert (ended.returncode, ended.stdout) == (2, b"")
    assert b"install" in ended.stderr.lower() and ended.stderr.count(b"\n") == 1
