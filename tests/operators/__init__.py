"""A hypothesis strategy for each operator, with its expected outputs."""

import importlib
import pkgutil

for family in pkgutil.iter_modules(__path__, f"{__name__}."):
    importlib.import_module(family.name)
