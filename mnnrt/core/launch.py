"""What the lowering hands to the engine."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from mnnrt.core.sizes import Shape, Size, Symbolic
from mnnrt.core.storage import Storage

type Access = Literal["read", "write", "uniform"]
# Values for a shader's `override` declarations.
type Constants = tuple[tuple[str, float], ...]


@dataclass(frozen=True)
class Binding:
    storage: Storage
    access: Access
    # Which part of a storage that is too large for one binding, in order.
    window: int = 0

    @property
    def writes(self) -> bool:
        return self.access == "write"


class UserCode(NamedTuple):
    """What a user's shader needs besides its source. It is compiled with run-time checks."""

    entry_point: str | None
    constants: Constants
    grid: Shape


@dataclass(frozen=True)
class Launch:
    """One dispatch of one shader.

    If there are `sizes`, the shader reads them from a uniform block bound after `bindings`.
    `workgroups` is folded over the grid's x and y; `layers` is its z. A `user` has its own grid.
    """

    kernel: str
    source: str
    bindings: tuple[Binding, ...]
    sizes: tuple[Symbolic, ...]
    workgroups: Size
    layers: int = 1
    user: UserCode | None = None
