"""Finds the fastest candidate for each kernel, and remembers it between runs."""
