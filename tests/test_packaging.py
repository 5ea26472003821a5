"""An installed copy brings its kernels along, and runs outside the checkout."""

import os
import re
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import Distribution

import numpy as np
import onnx
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.processes import ROOT
from tests.support import Graph, assert_close, normal

DEPENDENCIES = {"flatbuffers", "jinja2", "numpy", "onnx", "wgpu"}
PLUMBING = {"cffi", "filelock", "platformdirs", "tqdm"}
COMMANDS = [
    "devices",
    "run m.onnx x.npy -o y.npy",
    "bench m.onnx --seconds 0.1",
    "profile m.onnx --trace t.json",
    "check m.onnx",
    "tune m.onnx --level fast --cache c",
]


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.native
@pytest.mark.online
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_copy_runs_every_command(tmp_path, origin):
    source = f"git+{ROOT.as_uri()}"
    if origin == "wheel":  # By way of the source distribution.
        run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
        (source,) = tmp_path.glob("*.whl")
        assert source.stat().st_size < 1e6
        assert "mnnrt/py.typed" in zipfile.ZipFile(source).namelist()
    site = tmp_path / "site"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, source)
    (installed,) = Distribution.discover(path=[str(site)])
    needed = {Requirement(each).name for each in installed.requires if "extra ==" not in each}
    assert needed == DEPENDENCIES | PLUMBING

    graph, x, weights = Graph(), normal(2, 8), normal(8, 4)
    onnx.save(graph.model(graph.MatMul(graph.input("x", x.shape), weights)), tmp_path / "m.onnx")
    np.save(tmp_path / "x.npy", x)
    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    found = run(sys.executable, "-c", "import mnnrt; print(mnnrt.__file__)", **outside)
    assert found.startswith(str(site))
    for command in COMMANDS:
        assert run(site / "bin" / "mnnrt", *command.split(), **outside)
    assert_close(np.load(tmp_path / "y.npy"), x @ weights)


def test_the_lock_file_covers_what_the_scripts_install():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = (project["optional-dependencies"][name] for name in ("examples", "lint", "test"))
    pins = re.findall(r"^(\S+)==(\S+)", (ROOT / "requirements.lock").read_text(), re.MULTILINE)
    for wanted in map(Requirement, sum(extras, project["dependencies"])):
        assert dict(pins)[canonicalize_name(wanted.name)] in wanted.specifier
