"""Renders the WGSL templates."""

import functools
import hashlib
from contextvars import ContextVar
from dataclasses import is_dataclass
from pathlib import Path
from types import NoneType
from typing import Any

import jinja2

from mnnrt.core.limits import check_limit
from mnnrt.core.locks import Lock
from mnnrt.core.recent import Recent
from mnnrt.core.sizes import Symbolic, ceil_divide, is_multiple, round_up
from mnnrt.core.storage import Storage
from mnnrt.lowering.addressing import Address

type Rendered = tuple[str, tuple[Symbolic, ...]]

_PACKAGE = Path(__file__).parents[1]
_COMMON_PARTS = (
    "module access chain maths half int64 window matmul seats load_matrix load_patches team"
)
_COMMON_KERNELS = "gemm gemv elementwise reduce rows window attention gather"
_rendered: Recent[Rendered] = Recent(256)
_rendering = Lock()
_dynamic_sizes: ContextVar[dict[Symbolic, int]] = ContextVar("dynamic_sizes")


def _spell(value: Any) -> Any:
    """Print a dynamic size as a run-time parameter, so that templates treat all sizes alike."""
    if isinstance(value, Symbolic):
        slots = _dynamic_sizes.get()
        return f"sizes.at{slots.setdefault(value, len(slots))}"
    if type(value) is int:
        check_limit(abs(value), 2**32 - 1, "elements in a shader's step")
        return value % 2**32  # Addresses are unsigned and wrap.
    return value


# A wheel has the kernels inside the package, a checkout beside it.
_loader = jinja2.FileSystemLoader([_PACKAGE / "kernels/wgsl", _PACKAGE.parent / "kernels/wgsl"])
_environment = jinja2.Environment(
    loader=_loader,
    undefined=jinja2.StrictUndefined,
    line_statement_prefix="#",
    auto_reload=False,
    optimized=False,  # Folding constants takes longer than it saves.
    finalize=_spell,
)
_environment.globals.update(ceil_divide=ceil_divide, round_up=round_up)
_environment.tests.update(multiple_of=is_multiple)


@functools.cache
def source_digest() -> str:
    """Changes with any template. They share too many parts to be told apart."""
    sources = (_loader.get_source(_environment, name)[0] for name in _loader.list_templates())
    return hashlib.sha256("\0".join(sources).encode()).hexdigest()[:16]


def render(kernel: str, **values: Any) -> Rendered:
    """The shader's source, and the dynamic sizes that it reads, in the order of their slots."""
    key = (kernel, _frozen(values))
    with _rendering:
        return _rendered.get(key) or _rendered.put(key, _render(kernel, values))


def preload() -> None:
    """Parse what nearly every model needs. That takes as long as a driver does to start."""
    for part in _COMMON_PARTS.split():
        _environment.get_template(f"parts/{part}.wgsl")
    for kernel in _COMMON_KERNELS.split():
        _environment.get_template(f"{kernel}.wgsl")
    source_digest()


def _render(kernel: str, values: dict[str, Any]) -> Rendered:
    slots: dict[Symbolic, int] = {}
    _dynamic_sizes.set(slots)
    module = _environment.get_template("parts/module.wgsl")
    return module.render(kernel=kernel, dynamic_sizes=slots, **values), tuple(slots)


def _frozen(value: Any) -> object:
    """Equal only for values that render alike. A model's layers repeat their shaders."""
    kind = type(value)
    if kind in (str, int, NoneType, Symbolic, Address):
        return value
    if isinstance(value, dict):
        return tuple(value), *map(_frozen, value.values())
    if isinstance(value, list | tuple):
        return kind, *map(_frozen, value)
    assert not isinstance(value, Storage), "the key would keep a model's weights alive"
    if is_dataclass(value):
        return kind, *(_frozen(getattr(value, name)) for name in value.__dataclass_fields__)
    return kind, repr(value) if isinstance(value, float) else value
