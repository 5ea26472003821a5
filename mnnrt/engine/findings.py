"""The result of `Session.check`."""

import math
from dataclasses import dataclass

from mnnrt.core.text import printable, some_of


@dataclass(frozen=True)
class Difference:
    """A node's result, beside the reference's.

    Attributes:
        error: The largest, as a share of the reference's largest magnitude. It is infinite for
            another shape, a wrong integer, or a stray infinity or NaN.
        fused_with: The other nodes of the kernel that stored the result.
    """

    node: str
    operator: str
    output: str
    error: float
    detail: str
    fused_with: tuple[str, ...]


@dataclass(frozen=True)
class Check:
    """It is true if nothing differs, and prints as a report.

    Attributes:
        difference: At the first node that is beyond `tolerance`.
        largest_error: Among the results before that.
        compared: How many results were. The others never left their kernels.
        without_reference: The nodes that were compared with themselves, run alone in fp32.
    """

    difference: Difference | None
    tolerance: float
    largest_error: float
    nodes: int
    compared: int
    without_reference: tuple[str, ...]

    def __bool__(self) -> bool:
        return self.difference is None

    def __str__(self) -> str:
        if found := self.difference:
            lines = [f"Node {found.node!r} ({printable(found.operator)}) is the first to differ."]
            lines += [f"In its output {found.output!r}, {found.detail}."]
            if math.isfinite(found.error):
                lines += [f"The error is {found.error:.1e}; the tolerance is {self.tolerance:g}."]
            if found.fused_with:
                lines += [f"It runs in one kernel with {some_of(found.fused_with, 4)}."]
        else:
            lines = [
                f"No node differs. Nodes: {self.nodes}; stored results compared: {self.compared}.",
                f"The largest error is {self.largest_error:.1e}; "
                f"the tolerance is {self.tolerance:g}.",
            ]
        if self.without_reference:
            lines += [
                f"There is no CPU reference for {some_of(self.without_reference)}, "
                "so each was compared with itself, run alone on the GPU in fp32."
            ]
        return "\n".join(lines)
