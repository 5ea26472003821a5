"""Every template has a current MSL variant, and every variant computes what its WGSL does."""

import functools
import re
import shutil
import sys

import numpy as np
import pytest

from tests.msl.dispatch import prepare
from tests.msl.lowering import TEMPLATES, lower
from tests.msl.run_msl import compile_msl, run_msl
from tests.msl.run_wgsl import run_wgsl
from tests.msl.specimens import SPECIMENS
from tests.msl.variants import COMMAND, VARIANTS, find_problems, variant_path
from tests.support import ROUNDING, assert_close

# Float32 results that differ by rounding alone may be stored as neighbouring float16s.
HALF_ROUNDING = float(np.finfo(np.float16).eps)
BARRIER = re.compile(r"threadgroup_barrier\(.*\);")

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the MSL runner is for Linux")


def test_every_template_has_a_current_variant():
    problems = find_problems()
    assert not problems, "\n".join(problems)


@pytest.mark.parametrize(
    ("file", "added", "message"),
    [
        ("wgsl/parts/new.wgsl", "// New.", "kernels/wgsl/parts/new.wgsl has no specimen"),
        ("wgsl/parts/team.wgsl", "{# A remark. #}", "kernels/msl/rows.metal is stale"),
        ("wgsl/new.wgsl", "fn unheard_of() {}", "no specimen calls unheard_of"),
        ("msl/old.metal", "// Old.", "kernels/msl/old.metal belongs to no specimen"),
        ("msl/gemm.metal", None, "kernels/msl/gemm.metal is missing"),
    ],
    ids=["new template", "edited template", "new function", "orphan", "missing variant"],
)
def test_a_fault_is_reported_with_its_cure(tmp_path, file, added, message):
    templates = shutil.copytree(TEMPLATES, tmp_path / "wgsl")
    variants = shutil.copytree(VARIANTS, tmp_path / "msl")
    if added is None:
        (tmp_path / file).unlink()
    else:
        with (tmp_path / file).open("a") as stream:
            stream.write(added)

    (problem,) = [each for each in find_problems(templates, variants) if message in each]

    assert problem.endswith(f"run {COMMAND}")


@functools.cache
def wgsl_results(specimen):
    lowered, known = lower(specimen), {}
    for launch in (*lowered.earlier, lowered.launch):
        dispatch = prepare(launch, specimen.integers, known)
        results = run_wgsl(dispatch)
        known.update(zip([b.storage for b in launch.bindings if b.writes], results, strict=True))
    for index, result in zip(dispatch.written, results):
        if not np.any(np.isfinite(result) & (result != dispatch.buffers[index])):
            raise ValueError(f"{specimen.name} writes nothing to compare in buffer {index}")
    return dispatch, results


def assert_parity(specimen, msl, folder, simd_width=32):
    dispatch, results = wgsl_results(specimen)
    program = compile_msl(msl, folder)
    # A race that one order of the threads hides shows in the other.
    for order in ("ascending", "descending"):
        for actual, expected in zip(
            run_msl(program, dispatch, order, simd_width), results, strict=True
        ):
            assert_close(actual, expected, HALF_ROUNDING if actual.dtype == "float16" else ROUNDING)


@on_linux
@pytest.mark.msl
@pytest.mark.parametrize("specimen", SPECIMENS, ids=lambda specimen: specimen.name)
def test_variant_matches_its_wgsl(specimen, tmp_path):
    assert_parity(specimen, variant_path(specimen).read_text("utf-8"), tmp_path)


@on_linux
@pytest.mark.msl
@pytest.mark.parametrize("simd_width", [4, 64])
def test_ballots_at_other_simd_widths(simd_width, tmp_path):
    (specimen,) = [each for each in SPECIMENS if each.capabilities.subgroups]
    assert_parity(specimen, variant_path(specimen).read_text("utf-8"), tmp_path, simd_width)


def variants_without_one_barrier():
    for specimen in SPECIMENS:
        path = variant_path(specimen)
        msl = path.read_text("utf-8") if path.exists() else ""  # Another test reports that.
        for number, barrier in enumerate(BARRIER.finditer(msl)):
            broken = msl[: barrier.start()] + msl[barrier.end() :]
            yield pytest.param(specimen, broken, id=f"{specimen.name}-{number}")


def test_variants_have_barriers_to_remove():
    """Or else the next test would have no cases, and pytest would merely skip it."""
    broken = {case.values[0] for case in variants_without_one_barrier()}
    assert broken == {each for each in SPECIMENS if "Barrier()" in lower(each).launch.source}


@on_linux
@pytest.mark.msl
@pytest.mark.parametrize(("specimen", "msl"), list(variants_without_one_barrier()))
def test_removing_a_barrier_breaks_parity(specimen, msl, tmp_path):
    with pytest.raises(
        AssertionError, match=r"Mismatched elements|(nan|inf) location mismatch|wild index"
    ):
        assert_parity(specimen, msl, tmp_path)
