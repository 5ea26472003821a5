"""Random graphs against NumPy."""

from random import Random

from tests.graphs.checking import check_graph


def prepare():
    return lambda number: check_graph(Random(number)) or "right"
