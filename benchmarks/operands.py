"""Seeded operands for the array functions, by name, with about a given number of elements."""

import functools
import math

import numpy as np

# A camera 4 away from the middle of the points. It culls about one in six.
VIEW_PROJ = np.array(
    [[1.3, 0, 0.4, 0], [0, 1.7, 0, 0], [0.29, 0.1, -0.96, 3.9], [0.287, 0.099, -0.95, 4]],
    np.float32,
)


@functools.cache
def operand(name: str, count: int) -> np.ndarray:
    """A name that ends in 2 is another draw of the same kind."""
    random = np.random.default_rng(list(name.encode()))
    side = math.isqrt(count)
    channels = min(side, 64)

    def normal(*shape: int) -> np.ndarray:
        return random.standard_normal(shape, np.float32)

    def images(rank: int) -> np.ndarray:
        batch = max(count >> 20, 1)
        return normal(batch, channels, *[round((count / batch / channels) ** (1 / rank))] * rank)

    kinds = {
        "matrix": lambda: normal(side, side),
        "positive": lambda: np.abs(normal(side, side)) + 0.5,
        "near one": lambda: 1 + normal(side, side) / 1024,
        "mask": lambda: normal(side, side) > 0,
        "integers": lambda: random.integers(-(2**31), 2**31, (side, side), np.int32),
        "shifts": lambda: random.integers(0, 32, (side, side), np.int32),
        "row": lambda: normal(side),
        "row numbers": lambda: random.permutation(side),
        "column numbers": lambda: random.integers(0, side, (side, side)),
        "short rows": lambda: normal(count // 32, 32),
        "odd": lambda: normal(side - 1, side + 1),
        "vector": lambda: normal(count),
        "halves": lambda: normal(count).astype(np.float16),
        "keys": lambda: random.integers(-(2**31), 2**31, count, np.int32),
        "wide keys": lambda: random.integers(-(2**63), 2**63, count, np.int64),
        "points": lambda: 4 * normal(count, 3),
        "camera": lambda: VIEW_PROJ,
        "signals": lambda: images(1),
        "images": lambda: images(2),
        "volumes": lambda: images(3),
        "per channel": lambda: np.abs(normal(channels)) + 0.5,
        "signal filters": lambda: normal(channels, channels, 3),
        "image filters": lambda: normal(channels, channels, 3, 3),
        "volume filters": lambda: normal(channels, channels, 3, 3, 3),
        "heads": lambda: normal(1, max(side // 256, 1), side // 2, 64),
    }
    return kinds[name.removesuffix("2")]()
