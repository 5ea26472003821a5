"""The files in kernels/msl: their headers, and whether they are complete and current."""

import hashlib
import re

from tests.msl.dispatch import workgroup_threads
from tests.msl.lowering import TEMPLATES, lower
from tests.msl.specimens import SPECIMENS

VARIANTS = TEMPLATES.parent / "msl"
COMMAND = "scripts/generate-msl"


def variant_path(specimen, variants=VARIANTS):
    return variants / f"{specimen.name}.metal"


def header(specimen, templates=TEMPLATES):
    """The digest also covers the templates' text, since an edit may lie in a branch not taken."""
    launch, names, _ = lower(specimen)
    texts = [launch.source, *((templates / name).read_text("utf-8") for name in names)]
    digest = hashlib.sha256("\0".join(texts).encode()).hexdigest()
    return (
        f"// Generated from kernels/wgsl/{launch.kernel}.wgsl by {COMMAND}. Do not edit.\n"
        f"// Threads per threadgroup: {workgroup_threads(launch)}\n"
        f"// WGSL digest: {digest}\n\n"
    )


def orphans(variants=VARIANTS):
    named = {variant_path(specimen, variants) for specimen in SPECIMENS}
    return sorted(set(variants.glob("*.metal")) - named)


def find_problems(templates=TEMPLATES, variants=VARIANTS):
    """One message for each fault, with its cure."""
    faults = [f"kernels/msl/{path.name} belongs to no specimen" for path in orphans(variants)]
    for specimen in SPECIMENS:
        path = variant_path(specimen, variants)
        if not path.exists():
            faults.append(f"kernels/msl/{path.name} is missing")
        elif not path.read_text("utf-8").startswith(header(specimen, templates)):
            faults.append(f"kernels/msl/{path.name} is stale")
    cure = f"extend tests/msl/specimens.py, then run {COMMAND}"
    gaps = [f"kernels/wgsl/{name} has no specimen" for name in _unused_templates(templates)]
    if not faults:  # Otherwise the variants say nothing about what the specimens call.
        gaps += [f"no specimen calls {name}" for name in _uncalled_functions(templates, variants)]
    return [*(f"{gap}: {cure}" for gap in gaps), *(f"{fault}: run {COMMAND}" for fault in faults)]


def _unused_templates(templates):
    present = {path.relative_to(templates).as_posix() for path in templates.rglob("*.wgsl")}
    return sorted(present - {name for each in SPECIMENS for name in lower(each).templates})


def _uncalled_functions(templates, variants):
    """Every shader includes the helpers, but a variant only has those that it calls."""
    wgsl = "\n".join(path.read_text("utf-8") for path in templates.rglob("*.wgsl"))
    msl = "\n".join(path.read_text("utf-8") for path in variants.glob("*.metal"))
    names = sorted(set(re.findall(r"^fn (\w+)\(", wgsl, re.MULTILINE)))
    # SPIRV-Cross appends 0 to a name that Metal reserves.
    return [name for name in names if not re.search(rf"\b{name}0?\(", msl)]
