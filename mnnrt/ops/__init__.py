"""The operators. Each is a function from values to values that builds primitive nodes."""

from mnnrt.ops import (  # noqa: F401  Importing a family registers it.
    activations,
    arithmetic,
    bitwise,
    casts,
    convolution,
    indexing,
    linear,
    normalization,
    pooling,
    reductions,
    scans,
    shapes,
    sorting,
)
from mnnrt.ops.registry import OPERATORS, Operator, find_operator

__all__ = ["OPERATORS", "Operator", "find_operator"]
