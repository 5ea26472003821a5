"""For each operator, a strategy that draws inputs and attributes, with NumPy's result."""

from tests.operators import elementwise, layers, movement  # noqa: F401
