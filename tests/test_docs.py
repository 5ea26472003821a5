"""The manual's examples run, and its operator tables are current. As a script, rewrites those."""

import ast
import importlib.util
import inspect
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from unittest import mock

import numpy as np
import onnx
import pytest

import mnnrt
from mnnrt.cli import main
from mnnrt.ops import OPERATORS
from tests.onnx_exceptions import DIFFERENT, REFUSED
from tests.processes import ROOT
from tests.support import Graph, normal

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
OPERATORS_PAGE = ROOT / "docs" / "operators.md"
EXTENDING_PAGE = ROOT / "docs" / "extending.md"
SCRIPTS = ("scripts/", "examples/", ".ci/")
# Modules that are listed together. Any other is a family of its own.
FAMILIES = {
    "attention": ["grouped_attention", "rotary"],
    "convolution": ["transposed_convolution"],
    "detection": ["regions", "suppression"],
    "elementwise": ["arithmetic", "bitwise", "casts", "trigonometry"],
    "indexing": ["masks", "positions", "scatter"],
    "linear": ["einsum", "layers"],
    "quantized": ["block_weights"],
    "reductions": ["scans"],
    "recurrent": ["cells"],
    "sampling": ["grids", "patches", "resize"],
    "selection": ["sorting"],
    "shapes": ["blocks", "padding"],
}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def commands(page):
    lines = "".join(blocks(page, "sh")).replace("&&", "\n").splitlines()
    return [shlex.split(line, comments=True) for line in lines]


def file_of(block):
    """A block that begins with a path belongs in that file."""
    match = re.match(r"# (\S+\.py)\n", block)
    return match and match[1]


def operator_rows():
    families = defaultdict(list)
    for name, (entry, *_) in sorted(OPERATORS.items()):
        domain, _, operator = name.rpartition(".")
        module = getattr(entry.function, "func", entry.function).__module__.rpartition(".")[2]
        family = next((title for title, modules in FAMILIES.items() if module in modules), module)
        families[domain, family].append(operator)
    return [
        (f"{domain}: {family}" if domain else family.capitalize(), ", ".join(names))
        for (domain, family), names in sorted(families.items())
        if domain != "mnn"
    ]


def exception_rows():
    return [
        (f"`{pattern}`".replace("|", "\\|"), f"{outcome}. {reason}")
        for outcome, reasons in (("Refused", REFUSED), ("Differs", DIFFERENT))
        for pattern, reason in reasons.items()
    ]


def with_current_tables(text):
    tables = iter([operator_rows(), exception_rows()])
    return re.sub(
        r"(<!-- Written by.*\n.*\n.*\n)(\|.*\n)*",
        lambda match: match[1] + "".join(f"| {a} | {b} |\n" for a, b in next(tables)),
        text,
    )


@pytest.fixture
def users_folder(tmp_path, monkeypatch):
    """With the files that the manual takes its reader to have."""
    monkeypatch.chdir(tmp_path)
    graph = Graph()
    features = graph.Conv(graph.input("x", ["n", 3, 224, 224]), normal(8, 3, 4, 4), strides=[8, 8])
    onnx.save(graph.model(graph.GlobalAveragePool(features)), "model.onnx")
    np.save("x.npy", normal(1, 3, 224, 224))
    graph = Graph()
    state = graph.Gather(normal(50, 64), graph.input("input_ids", [1, "new"], np.int64))
    present = graph.Concat(graph.input("past", [1, "old", 64]), state, axis=1)
    onnx.save(graph.model(graph.MatMul(present, normal(64, 50)), present), "decoder.onnx")
    # Winners in the shared cache would change which kernels later tests run.
    monkeypatch.setattr("mnnrt.tuning.cache.default_path", lambda: tmp_path / "tuning.cache")
    with mock.patch.dict(os.environ):
        yield


each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@each_page
def test_python_blocks_run(page, users_folder):
    code = "".join(block for block in blocks(page, "python") if not file_of(block))
    if "model.mnn" in code:
        from tests.mnn_support import from_onnx

        from_onnx("model.onnx", Path())
    exec(compile(code, page.name, "exec"), {})


@each_page
def test_commands_run_or_exist(page, users_folder):
    for words in commands(page):
        match words:
            case ["mnnrt", *arguments]:
                assert main(arguments) == 0, words
            case [python, "-m", module, *_] if python.endswith("python"):
                assert importlib.util.find_spec(module), words
            case ["python", script, *_] | [script, *_] if script.startswith(SCRIPTS):
                assert (ROOT / script).is_file(), words
            case [program, *_]:
                assert Path(program).name in ("pip", "flatc"), words


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_a_block_that_quotes_a_file_is_in_it():
    for page in set(PAGES) - {EXTENDING_PAGE}:
        for block in filter(file_of, blocks(page, "python")):
            code = ast.unparse(ast.parse(block))
            assert code in ast.unparse(ast.parse((ROOT / file_of(block)).read_text("utf-8")))


@pytest.mark.native
def test_an_operator_can_be_added_by_following_the_manual(tmp_path):
    for folder in ("benchmarks", "docs", "kernels", "mnnrt", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    source, test = blocks(EXTENDING_PAGE, "python")
    for block in (source, test):
        (tmp_path / file_of(block)).write_text(block)
    (_, *to_test), (_, *to_document) = commands(EXTENDING_PAGE)

    def run(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout

    assert re.search(r"\b1 passed", run("-m", "pytest", *to_test))
    run(*to_document)
    assert "| Shrink | Shrink |" in (tmp_path / "docs" / "operators.md").read_text("utf-8")


def test_every_public_function_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    names = [name for name, item in vars(mnnrt).items() if inspect.isfunction(item)]
    assert not [name for name in names if not re.search(rf"`(mnnrt\.)?{name}[`(]", manual)]


def test_the_operator_tables_are_current():
    text = OPERATORS_PAGE.read_text("utf-8")
    assert text == with_current_tables(text), "run `python -m tests.test_docs`"


if __name__ == "__main__":
    OPERATORS_PAGE.write_text(with_current_tables(OPERATORS_PAGE.read_text("utf-8")), "utf-8")
