"""What the lowering hands to the engine."""

from dataclasses import dataclass

from mnnrt.core.sizes import Size, Symbolic
from mnnrt.core.storage import Storage


@dataclass(frozen=True)
class Binding:
    storage: Storage
    writes: bool


@dataclass(frozen=True)
class Launch:
    """One dispatch of one shader.

    If there are `sizes`, the shader reads them from a uniform block bound after `bindings`.
    `workgroups` is folded over the grid's x and y; `layers` is its z.
    """

    kernel: str
    source: str
    bindings: tuple[Binding, ...]
    sizes: tuple[Symbolic, ...]
    workgroups: Size
    layers: int = 1
