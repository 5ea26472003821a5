"""MNN models."""

# Importing a family registers its translations.
from mnnrt.formats.mnn import detection, elementwise, indexing, layers, regions, shapes, windows  # noqa: F401
from mnnrt.formats.mnn.reader import read_mnn

__all__ = ["read_mnn"]
