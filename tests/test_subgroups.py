"""The kernel that uses subgroups, at each width that lavapipe can be given."""

import os
import subprocess
import sys

import numpy as np
import pytest

import mnnrt
from tests.keys import make_keys
from tests.support import assert_identical

PROBE = """
@group(0) @binding(0) var<storage, read_write> width: u32;
@compute @workgroup_size(64)
fn main(@builtin(subgroup_size) size: u32) { width = subgroupMax(size); }
"""


@pytest.mark.native
@pytest.mark.parametrize("width", [4, 8, 16])
def test_sorting_at_a_width(width):
    if not any("llvmpipe" in device.name for device in mnnrt.devices()):
        pytest.skip("only lavapipe's width can be chosen")
    # The driver reads its width once in a process, and must not find shaders made for another.
    variables = {"LP_NATIVE_VECTOR_WIDTH": str(32 * width), "MESA_SHADER_CACHE_DISABLE": "true"}
    command = [sys.executable, "-m", __name__, str(width)]
    subprocess.run(command, env=os.environ | variables, check=True, timeout=300)


def main(width):
    with mnnrt.Runtime.create("llvmpipe", cache=False) as runtime:
        assert runtime.kernel(PROBE)(outputs=[((), np.uint32)], workgroups=1)[0].item() == width
        for pattern in ("random", "few", "equal"):
            keys = make_keys((2, 20_001), np.int16, pattern)
            order = mnnrt.argsort(mnnrt.tensor(keys, runtime=runtime))
            assert_identical(order, np.argsort(keys, stable=True))
        assert any("subgroupBallot" in key for key in runtime._device.pipelines._pipelines)


if __name__ == "__main__":
    main(int(sys.argv[1]))
