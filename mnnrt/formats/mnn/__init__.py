"""MNN models."""

from mnnrt.formats.mnn.reader import read_mnn

__all__ = ["read_mnn"]
