"""Renders the WGSL templates."""

import functools
import hashlib
from contextvars import ContextVar
from pathlib import Path
from typing import Any

import jinja2

from mnnrt.core.sizes import Symbolic, ceil_divide, is_multiple, round_up

_PACKAGE = Path(__file__).parents[1]
_dynamic_sizes: ContextVar[dict[Symbolic, int]] = ContextVar("dynamic_sizes")


def _spell(value: Any) -> Any:
    """Print a dynamic size as a run-time parameter, so that templates treat all sizes alike."""
    if isinstance(value, Symbolic):
        slots = _dynamic_sizes.get()
        return f"sizes.at{slots.setdefault(value, len(slots))}"
    if isinstance(value, int) and value < 0:
        return value % 2**32  # Addresses are unsigned and wrap.
    return value


# A wheel has the kernels inside the package, a checkout beside it.
_loader = jinja2.FileSystemLoader([_PACKAGE / "kernels/wgsl", _PACKAGE.parent / "kernels/wgsl"])
_environment = jinja2.Environment(
    loader=_loader,
    undefined=jinja2.StrictUndefined,
    line_statement_prefix="#",
    auto_reload=False,
    finalize=_spell,
)
_environment.globals.update(ceil_divide=ceil_divide, round_up=round_up)
_environment.tests.update(multiple_of=is_multiple)


@functools.cache
def source_digest() -> str:
    """Changes with any template. They share too many parts to be told apart."""
    sources = (_loader.get_source(_environment, name)[0] for name in _loader.list_templates())
    return hashlib.sha256("\0".join(sources).encode()).hexdigest()[:16]


def render(kernel: str, **values: Any) -> tuple[str, tuple[Symbolic, ...]]:
    """The shader's source, and the dynamic sizes that it reads, in the order of their slots."""
    slots: dict[Symbolic, int] = {}
    _dynamic_sizes.set(slots)
    module = _environment.get_template("parts/module.wgsl")
    return module.render(kernel=kernel, dynamic_sizes=slots, **values), tuple(slots)
