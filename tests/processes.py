"""Runs code in a process of its own, where an abort or a hang fails only one test."""

import inspect
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
# Before a command: it gets a network of only loopback, and whatever it starts ends with it.
WITHOUT_NETWORK = ["unshare", "--map-root-user", "--net", "--pid", "--mount-proc", "--kill-child"]


def python(code, *, timeout=120, **environment):
    kept = {name: value for name, value in os.environ.items() if name != "XDG_RUNTIME_DIR"}
    command = [sys.executable, "-W", "ignore::DeprecationWarning", "-c", f"import mnnrt\n{code}"]
    return subprocess.run(
        command,
        env=kept | environment,
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=timeout,
    )


def alone(function, *arguments, timeout=120):
    """Call a module's function, which must return. The result is the finished process."""
    module = inspect.getmodule(function).__name__
    result = python(f"import {module}\n{module}.{function.__name__}(*{arguments})", timeout=timeout)
    assert result.returncode == 0, f"exit code {result.returncode}: {result.stderr[:4000]}"
    return result
