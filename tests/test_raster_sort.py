"""The depth sort against the same steps in NumPy."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mnnrt
from tests import references
from tests.keys import lengths
from tests.support import assert_identical

# With few digits in these and in the points, z and w are exact however a driver orders the sums.
VIEW_PROJ = np.array([[1, 0, 0, 0], [0, 1, 0, 0], [0.25, -0.5, -1.125, 3], [0.25, -0.5, -1, 4]])
# The depth is z, and w is 1.
PLAIN = np.eye(4)


def scatter(count, columns=3, dtype=np.float32):
    return (np.random.default_rng(count).integers(-2000, 2000, (count, columns)) / 128).astype(
        dtype
    )


def check(points, view_proj, key_bits=32, descending=False, results=None):
    exact = np.asarray(points, float)
    with np.errstate(all="ignore"):
        z, w = (np.float32((exact[:, :3] * row[:3]).sum(1) + row[3]) for row in view_proj[2:])
        depth = z / w
    (kept,) = np.nonzero((w > 0) & (depth >= 0) & (depth <= 1))
    depth, top = np.abs(depth[kept]), 2**key_bits - 1
    if key_bits == 32:
        keys = depth.view(np.uint32)
    elif key_bits <= 24:
        keys = (depth * np.float32(top)).astype(np.uint32)
    else:
        keys = np.array([int(Fraction(each) * top) for each in depth.tolist()], np.uint32)
    order = references.argsort(keys, 0, descending)

    results = results or mnnrt.raster_sort(points, view_proj, key_bits, descending)
    assert_identical(results[0], np.int32(kept.size))
    for result, expected in zip(results[1:], (keys[order], np.int32(kept[order])), strict=True):
        assert_identical(result, np.pad(expected, (0, len(exact) - kept.size)))
    return kept.size


@given(
    count=lengths,
    columns=st.sampled_from([3, 4]),
    dtype=st.sampled_from([np.float32, np.float16]),
    key_bits=st.sampled_from([32, 15, 16, 1, 8, 24, 25, 31]),
    descending=st.booleans(),
)
def test_matches_numpy(count, columns, dtype, key_bits, descending):
    check(scatter(count, columns, dtype), VIEW_PROJ, key_bits, descending)


@pytest.mark.parametrize("key_bits", [32, 31, 15])
def test_the_clip_planes_are_kept_and_nothing_beyond(key_bits):
    past_one = np.nextafter(np.float32(1), np.float32(2))
    depths = [1, 0, -0.0, past_one, -1e-30, np.nan, np.inf, -np.inf, 0.5, 1e-30, 0]
    points = np.array([[0, 0, depth] for depth in depths], np.float32)
    assert check(points, PLAIN, key_bits) == 6
    assert check(points, -PLAIN, key_bits) == 0  # The same depths, behind the camera.


def test_a_new_camera_needs_no_plan_no_buffer_and_no_wait(runtime, monkeypatch):
    points = scatter(5000)
    resident = mnnrt.tensor(points, runtime=runtime)
    cameras = [VIEW_PROJ + np.outer([0, 0, 1, 1], [0, 0, 0, step]) for step in (0, -9, 7, -99)]
    warm = [mnnrt.raster_sort(resident, camera) for camera in cameras * 2]
    del warm
    buffers = runtime._device.buffers_created
    with monkeypatch.context() as patch:
        patch.setattr("mnnrt.engine.binding.BoundProgram._plan", None)
        patch.setattr("mnnrt.engine.compiler.Compiler.compile", None)
        patch.setattr("mnnrt.adapters.native.Mapping.map", None)
        frames = [mnnrt.raster_sort(resident, camera) for camera in cameras]
    assert runtime._device.buffers_created == buffers
    counts = [check(points, camera, results=frame) for camera, frame in zip(cameras, frames)]
    assert len(set(counts)) == 4 and counts[-1] == 0


@pytest.mark.parametrize(
    ("points", "view_proj", "key_bits", "message"),
    [
        (scatter(5, 2), PLAIN, 32, r"points must be \[N, 3\] or \[N, 4\], not \[5, 2\]"),
        (np.zeros(3), PLAIN, 32, r"points must be .*, not \[3\]"),
        (scatter(5), PLAIN.ravel(), 32, r"view_proj must be \[4, 4\], not \[16\]"),
        (scatter(5), PLAIN[:3], 32, r"view_proj must be \[4, 4\], not \[3, 4\]"),
        (scatter(5), PLAIN, 0, "between 1 and 32, not 0"),
        (scatter(5), PLAIN, 33, "between 1 and 32, not 33"),
        (scatter(5), PLAIN, 1.5, "key_bits must be whole"),
    ],
)
def test_bad_arguments(points, view_proj, key_bits, message):
    with pytest.raises(mnnrt.InputError, match=message):
        mnnrt.raster_sort(points, view_proj, key_bits)
