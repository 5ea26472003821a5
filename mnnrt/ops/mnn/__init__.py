"""Operators of MNN models whose meaning depends on ranks or values, which only a trace knows."""
