"""The manual's examples run, and its operator tables are current. As a script, rewrites those."""

import inspect
import re
from collections import defaultdict
from pathlib import Path

import onnx
import pytest

import mnnrt
from mnnrt.ops import OPERATORS
from tests.onnx_exceptions import DIFFERENT, REFUSED
from tests.support import Graph, normal

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
OPERATORS_PAGE = ROOT / "docs" / "operators.md"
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


def examples(page):
    return "".join(re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL))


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


def test_the_operator_tables_are_current():
    text = OPERATORS_PAGE.read_text("utf-8")
    assert text == with_current_tables(text), "run `python -m tests.test_docs`"


if __name__ == "__main__":
    OPERATORS_PAGE.write_text(with_current_tables(OPERATORS_PAGE.read_text("utf-8")), "utf-8")
