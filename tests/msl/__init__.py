"""Generates the MSL variants in kernels/msl, and runs them. docs/msl.md has the whole picture."""
