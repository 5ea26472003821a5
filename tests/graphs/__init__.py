"""Random graphs, each with what NumPy computes for it at several sizes."""

import importlib

for family in ("elementwise", "movement", "layers", "control"):
    importlib.import_module(f"{__name__}.{family}")
