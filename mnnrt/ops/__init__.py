"""The operators. Each is a function from values to values that builds primitive nodes."""

import importlib
import pkgutil

from mnnrt.ops.registry import OPERATORS, Operator, find_operator

__all__ = ["OPERATORS", "Operator", "find_operator"]

# Importing a family registers it.
for _family in pkgutil.walk_packages(__path__, f"{__name__}."):
    importlib.import_module(_family.name)
