"""MNN models."""

import importlib
import pkgutil

from mnnrt.formats.mnn.reader import read_mnn

__all__ = ["read_mnn"]

# Importing a family of translations registers it.
for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
