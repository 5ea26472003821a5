"""The manual's examples run, and its operator table is current. As a script, rewrites the table."""

import inspect
import re
from collections import defaultdict
from pathlib import Path

import onnx
import pytest

import mnnrt
from mnnrt.ops import OPERATORS
from tests.support import Graph, normal

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
OPERATORS_PAGE = ROOT / "docs" / "operators.md"


def examples(page):
    return "".join(re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL))


def with_current_table(text):
    families = defaultdict(list)
    for name, entries in sorted(OPERATORS.items()):
        families[entries[0].function.__module__.rpartition(".")[2]].append(name)
    rows = [
        f"| {family.title()} | {', '.join(names)} |\n" for family, names in sorted(families.items())
    ]
    return re.sub(r"(?<=\|---\|---\|\n)(\|.*\n)*", "".join(rows), text, count=1)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "import mnnrt" in examples(page)], ids=lambda page: page.name
)
def test_examples_run(page, tmp_path, monkeypatch):
    graph = Graph()
    features = graph.Conv(graph.input("x", ["n", 3, 224, 224]), normal(8, 3, 4, 4), strides=[8, 8])
    onnx.save(graph.model(graph.GlobalAveragePool(features)), tmp_path / "model.onnx")
    monkeypatch.chdir(tmp_path)
    # Winners in the shared cache would change which kernels later tests run.
    monkeypatch.setattr("mnnrt.tuning.cache.default_path", lambda: tmp_path / "tuning.cache")
    exec(compile(examples(page), page.name, "exec"), {})


def test_every_public_function_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    names = [name for name, item in vars(mnnrt).items() if inspect.isfunction(item)]
    assert not [name for name in names if not re.search(rf"`(mnnrt\.)?{name}[`(]", manual)]


def test_the_operator_table_is_current():
    text = OPERATORS_PAGE.read_text("utf-8")
    assert text == with_current_table(text), "run `python -m tests.test_docs`"


if __name__ == "__main__":
    OPERATORS_PAGE.write_text(with_current_table(OPERATORS_PAGE.read_text("utf-8")), "utf-8")
