"""Compiles MSL as C++ against the headers in include/, and runs it on the CPU."""

import functools
import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

import numpy as np

from tests.msl.dispatch import workgroup_threads

_HERE = Path(__file__).parent
# The first with _Float16 on x86.
_OLDEST_CLANG = 15
_FLAGS = [
    "-std=c++17",
    "-O0",  # A buffer is declared as an array of one element, and indexed past it.
    "-cl-single-precision-constant",  # Metal has no double: 1.0 is a float.
    "-ffp-contract=off",
    "-fwrapv",
    "-Wno-unknown-attributes",
]


@functools.cache
def find_clang():
    """A clang++ that is new enough, or None."""
    numbered = [path for folder in os.get_exec_path() for path in Path(folder).glob("clang++-*")]
    for clang in filter(None, [shutil.which("clang++"), *sorted(numbered)]):
        if int(run_tool(clang, "-dumpversion").split(".")[0]) >= _OLDEST_CLANG:
            return clang
    return None


def run_tool(*command):
    """Never raises AssertionError, so a failure here cannot pass for a wrong result."""
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=120)
    if result.returncode != 0:
        output = result.stdout + result.stderr
        raise RuntimeError(f"{command[0]} ended with status {result.returncode}:\n{output}")
    return result.stdout


def compile_msl(msl, folder):
    """Returns the program, which is in `folder`."""
    if find_clang() is None:
        raise RuntimeError(
            f"running MSL needs clang++ {_OLDEST_CLANG} or newer, which scripts/test installs on "
            "Debian and Ubuntu. To leave these tests out, pass -m 'not msl'."
        )
    source, program = folder / "variant.cpp", folder / "variant"
    source.write_text(_as_cpp(msl) + _entry_point(msl))
    sources = [source, _HERE / "fibers.cpp"]
    run_tool(find_clang(), *_FLAGS, "-I", _HERE / "include", *sources, "-o", program)
    return program


def run_msl(program, dispatch, order, simd_width):
    """The contents of the written buffers afterwards. Threads take turns in `order`."""
    files = [program.with_name(f"buffer{index}") for index in range(len(dispatch.buffers))]
    for file, array in zip(files, dispatch.buffers):
        array.tofile(file)
    threads = workgroup_threads(dispatch.launch)
    bound = [files[index] for index in dispatch.bound]
    try:
        run_tool(program, order, simd_width, threads, *dispatch.grid, *bound)
    except RuntimeError as error:
        assert f"status {-signal.SIGSEGV}" not in str(error), "the variant used a wild index"
        raise
    return [np.fromfile(files[index], dispatch.buffers[index].dtype) for index in dispatch.written]


def _as_cpp(msl):
    """Rewrite the two things that a header cannot express."""

    def swizzle(match):
        return f".swizzle<{', '.join(str('xyzw'.index(lane)) for lane in match[1])}>()"

    shared = re.sub(r"^( +)threadgroup (?=[^&=\n]*;$)", r"\1THREADGROUP_VARIABLE ", msl, flags=re.M)
    return re.sub(r"\.([xyzw]{2,4})\b", swizzle, shared)


def _entry_point(msl):
    """Calls the kernel with what the attribute of each parameter asks for."""
    (parameters,) = re.findall(r"^kernel void main0\((.*)\)$", msl, re.M)
    arguments = ", ".join(f"self.{each}" for each in re.findall(r"\[\[(.*?)\]\]", parameters))
    return f"\nvoid fibers::run_kernel(const Thread& self) {{ main0({arguments}); }}\n"
