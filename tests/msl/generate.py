"""Rewrites kernels/msl. Run it through scripts/generate-msl, which installs the tools.

wgpu's Linux build writes no MSL, and does not hand out its SPIR-V either. So a Vulkan layer records
the SPIR-V on its way to the driver, and SPIRV-Cross translates that.
"""

import logging
import os
import re
import tempfile
from pathlib import Path

from wgpu.backends.wgpu_native.extras import set_instance_extras

from tests.msl.lowering import lower
from tests.msl.run_msl import run_tool
from tests.msl.run_wgsl import create_pipeline, find_adapter, is_software
from tests.msl.specimens import SPECIMENS
from tests.msl.variants import VARIANTS, header, orphans, variant_path


def main():
    sources = translate([lower(specimen).launch for specimen in SPECIMENS])
    VARIANTS.mkdir(exist_ok=True)
    for specimen, msl in zip(SPECIMENS, sources):
        path, text = variant_path(specimen), header(specimen) + msl
        if not path.exists() or path.read_text("utf-8") != text:
            path.write_text(text, "utf-8")
            print(f"Wrote kernels/msl/{path.name}")
    for path in orphans():
        path.unlink()
        print(f"Removed kernels/msl/{path.name}")


def translate(launches):
    """The MSL of each launch. This must be the process's first use of wgpu."""
    options = ["--msl", "--msl-version", "20300", "--msl-decoration-binding"]
    with tempfile.TemporaryDirectory() as folder:
        modules = _record_spirv(launches, Path(folder))
        return [_with_metal_arrays(run_tool("spirv-cross", *options, each)) for each in modules]


def _record_spirv(launches, folder):
    os.environ.setdefault("XDG_RUNTIME_DIR", str(folder))  # Mesa prints errors without it.
    os.environ.update(
        VK_INSTANCE_LAYERS="VK_LAYER_LUNARG_gfxreconstruct",
        GFXRECON_CAPTURE_FILE=str(folder / "capture.gfxr"),
        GFXRECON_CAPTURE_FILE_FLUSH="true",
        GFXRECON_CAPTURE_FILE_TIMESTAMP="false",
        GFXRECON_LOG_LEVEL="error",
        GFXRECON_MEMORY_TRACKING_MODE="unassisted",
    )
    logging.getLogger("wgpu").setLevel(logging.ERROR)  # The loader warns of any added layer.
    # Debug keeps the names. Without the default flags, wgpu compiles no shaders of its own.
    set_instance_extras(backends=["Vulkan"], flags=["Debug"])
    if not is_software(find_adapter()):
        raise RuntimeError("generating MSL needs lavapipe, because the SPIR-V varies by driver")
    for launch in launches:
        create_pipeline(launch)
    run_tool("gfxrecon-extract", "--dir", folder / "modules", folder / "capture.gfxr")
    # The files are numbered in the order of creation.
    modules = sorted(folder.glob("modules/sh*"), key=lambda path: int(path.name[2:]))
    if len(modules) != len(launches):
        raise RuntimeError(f"recorded {len(modules)} SPIR-V modules for {len(launches)} launches")
    return modules


def _with_metal_arrays(msl):
    """Use Metal's own `array` for the look-alike that SPIRV-Cross pastes in."""
    definition = r"^template<[^\n]*\nstruct spvUnsafeArray\n.*?^};\n\n"
    msl = re.sub(definition, "", msl, flags=re.MULTILINE | re.DOTALL)
    return msl.replace("spvUnsafeArray", "array").rstrip() + "\n"


if __name__ == "__main__":
    main()
