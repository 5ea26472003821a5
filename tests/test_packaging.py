"""An installed copy brings its kernels along, and runs outside the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import Graph

pytestmark = pytest.mark.online

ROOT = Path(__file__).parents[1]
PROGRAM = """
import mnnrt
print(mnnrt.__file__)
print(mnnrt.Session("model.onnx", cpu_fallback=False).run(None, {"x": [-1, 2]})[0])
"""


def python(*arguments, **options):
    result = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_installed_copy_runs_a_model(tmp_path, origin):
    source = f"git+{ROOT.as_uri()}"
    if origin == "wheel":
        python("-m", "build", "--outdir", tmp_path, ROOT)  # By way of the source distribution.
        (source,) = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    python("-m", "pip", "install", "--no-deps", "--target", site, source)
    graph = Graph()
    model = graph.model(graph.Relu(graph.input("x", [2])))
    (tmp_path / "model.onnx").write_bytes(model.SerializeToString())

    output = python("-c", PROGRAM, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)})

    assert output.splitlines() == [str(site / "mnnrt" / "__init__.py"), "[0. 2.]"]
