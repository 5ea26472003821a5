"""The operators. Each is a function from values to values that builds primitive nodes."""

from mnnrt.ops import (  # noqa: F401  Importing a family registers it.
    activations,
    arithmetic,
    convolution,
    indexing,
    linear,
    normalization,
    pooling,
    reductions,
    shapes,
)
from mnnrt.ops.registry import OPERATORS, Operator, find_operator

__all__ = ["OPERATORS", "Operator", "find_operator"]
