"""Arrays that are hard to sort, at sizes around the edges of tiles."""

import numpy as np
from hypothesis import strategies as st

KEY_TYPES = [np.float32, np.int32, np.uint32, np.int64, np.uint64, np.float16, np.int8, np.uint16]
KEY_TYPES += [np.bool_]
PATTERNS = ["random", "special", "few", "equal", "sorted", "reversed"]
EDGES = [4, 32, 256, 512, 1024, 1536, 2048, 3072, 4096, 8192, 12288]

lengths = st.sampled_from([*(edge + off for edge in EDGES[::-1] for off in (1, 0, -1)), 2, 1, 0])


def make_keys(shape, dtype, pattern="random", seed=0):
    """Random keys are any bits at all, so floats include subnormals and many kinds of NaN."""
    random, dtype = np.random.default_rng(seed), np.dtype(dtype)
    if dtype.kind == "b":
        keys = random.random(shape) < 0.5
    else:
        keys = np.frombuffer(random.bytes(np.prod(shape) * dtype.itemsize), dtype).reshape(shape)
    if pattern == "special" and dtype.kind == "f":
        return random.choice(np.array([0, -0.0, np.nan, -np.nan, np.inf, -np.inf, 1], dtype), shape)
    if pattern == "special" and dtype.kind != "b":
        return random.choice(np.array([np.iinfo(dtype).min, np.iinfo(dtype).max, 0], dtype), shape)
    if pattern in ("few", "equal") and keys.size:
        return random.choice(keys.ravel()[: 5 if pattern == "few" else 1], shape)
    if pattern in ("sorted", "reversed"):
        return np.sort(keys)[..., :: 1 if pattern == "sorted" else -1]
    return keys


@st.composite
def shapes_with_axis(draw, along=lengths):
    others = draw(st.sampled_from([(), (3,), (), (2, 5), (20,), (0,)]))
    axis = draw(st.integers(0, len(others)))
    return (*others[:axis], draw(along), *others[axis:]), axis


@st.composite
def keys_with_axis(draw, dtype):
    shape, axis = draw(shapes_with_axis())
    return make_keys(shape, dtype, draw(st.sampled_from(PATTERNS)), draw(st.integers(0, 99))), axis
