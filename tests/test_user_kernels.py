from unittest import mock

import numpy as np
import pytest

import mnnrt
from tests.support import assert_close, assert_identical, normal

SCALE = """
override THREADS: u32 = 64;
@group(0) @binding(1) var<storage, read_write> y: array<f32>;
// @group(0) @binding(7) var<storage> unused: array<f32>;
@group(0) @binding(0) var<storage> x: array<f32>;
@binding(2) @group(0) var<uniform> factor: f32;

@compute @workgroup_size(THREADS)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if (id.x < arrayLength(&x)) { y[id.x] = factor * x[arrayLength(&x) - 1 - id.x]; }
}
"""
HISTOGRAM = """
@group(0) @binding(0) var<storage, read_write> copies: array<i32>;
@group(0) @binding(1) var<storage, read_write> counts: array<atomic<u32>>;
@group(0) @binding(2) var<storage, read> x: array<i32>;

@compute @workgroup_size(1)
fn count(@builtin(workgroup_id) id: vec3u, @builtin(num_workgroups) grid: vec3u) {
    let at = id.y * grid.x + id.x;
    copies[at] = x[at];
    atomicAdd(&counts[x[at]], 1u);
}
"""
REVERSE = """
@group(0) @binding(0) var<storage, read_write> y: array<u32>;
/* var<workgroup> /* nested */ gone: array<u32, 1000000>; // */
var<workgroup> unused: array<u32, 1000000>;
var<workgroup> last: array<u32, 4>;
fn reversed(i: u32) -> u32 { _ = &tile; last[i] = i; workgroupBarrier(); return last[3 - i]; }
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) { y[i] = reversed(i); }
@compute @workgroup_size(1) fn other() { y[0] = unused[0]; }
"""
# Each declares 16 N bytes.
TILES = [
    "override N: u32; var<workgroup> tile: array<vec4f, N>;",
    "override N = 1u; var <workgroup>tile: array<vec3<i32>, N>;",
    "override N = 1; override M = N << 2; var<workgroup> tile: array<atomic<u32>, M>;",
    "override N: i32; const K = 2; alias Pair = vec2f; var<workgroup> tile: array<Pair, K * N>;",
    "override N: u32; struct S { a: bool, @align(8) b: f32 } var<workgroup> tile: array<S, N>;",
    "override N: f32; override B = true; var<workgroup> tile: array<mat2x2f, u32(N) * u32(B)>;",
]
A = normal(1000)


def scaled(kernel, x, factor):
    def workgroups(constants):
        return -(-x.size // constants.get("THREADS", 64))

    return kernel(x, factor, outputs=[x], workgroups=workgroups)[0]


def test_new_sizes_and_numbers_reuse_the_shader(runtime):
    kernel = runtime.kernel(SCALE, {"THREADS": 32})
    for length in (1000, 999, 996):
        assert_identical(scaled(kernel, A[:length], 2.0), 2 * A[:length][::-1])
    pipelines = len(runtime._device.pipelines)
    for length in range(970, 990):
        assert_close(scaled(kernel, A[:length], length / 3).numpy(), length / 3 * A[:length][::-1])
    assert len(runtime._device.pipelines) == pipelines


@pytest.mark.parametrize("rows", [30, 0])
def test_outputs_start_as_zeros_in_recycled_memory(runtime, rows):
    kernel, x = runtime.kernel(HISTOGRAM), np.arange(rows * 7, dtype=np.int32).reshape(rows, 7) % 5
    for _ in range(3):
        copies, counts = kernel(x, outputs=[x, (5, np.uint32)], workgroups=(7, rows))
        assert_identical(copies, x)
        assert_identical(counts, np.bincount(x.ravel(), minlength=5).astype(np.uint32))


def test_a_wild_index_stays_inside_its_buffer(runtime):
    before = mnnrt.tensor(A, runtime=runtime)
    x = np.arange(-3000, 3000, dtype=np.int32)
    copies, _ = runtime.kernel(HISTOGRAM)(x, outputs=[x, (5, np.uint32)], workgroups=x.size)
    assert_identical(copies, x)
    assert_identical(before, A)


def test_constants_are_tuned_once(tmp_path):
    for searches in (1, 0):
        with mnnrt.Runtime.create(tuning="fast", cache=tmp_path / "cache") as runtime:
            # No device can run the last.
            kernel = runtime.kernel(SCALE, {"THREADS": [1, 64, 1 << 20]})
            tuner = runtime._compiler.tuner
            with mock.patch.object(tuner, "search", wraps=tuner.search) as search:
                assert_identical(scaled(kernel, A, 2.0), 2 * A[::-1])
            assert search.call_count == searches


@pytest.mark.parametrize("precision", ["fp32", "fp16"])
def test_inside_jit_it_sees_plain_buffers(precision):
    a, b = np.round(normal(12, 8)), np.round(normal(12, 5))
    with mnnrt.Runtime.create(precision=precision) as runtime:
        kernel = runtime.kernel(SCALE)

        @mnnrt.jit
        def around(x):
            return scaled(kernel, (x + 1).T, 2.0) @ b, scaled(kernel, x[1:] * 2, 3.0) - 1

        product, shifted = around(mnnrt.tensor(a, runtime=runtime))
        assert_close(product.numpy(), 2 * np.flip((a + 1).T) @ b)
        assert_close(shifted.numpy(), 6 * np.flip(a[1:]) - 1)


def test_a_compile_error_has_its_line(runtime):
    with pytest.raises(mnnrt.InputError, match=r"(?s)wgsl:10:.*factr"):
        runtime.kernel(SCALE.replace("= factor", "= factr"))


@pytest.mark.parametrize(
    ("source", "constants", "arguments", "message"),
    [
        (SCALE.replace("@binding(2)", "@binding(5)"), {}, {}, r"at @binding\(0\), \(1\)"),
        (SCALE, {"THREDS": 8}, {}, "THREDS"),
        (SCALE, {"THREADS": 1 << 20}, {}, "could not compile the user kernel"),
        (SCALE, {"THREADS": []}, {}, "has no value"),
        (SCALE, {}, {"outputs": []}, "2 inputs and 1 outputs, but was given 2 and 0"),
        (SCALE, {}, {"outputs": [7]}, r"a Tensor or \(shape, dtype\)"),
        (SCALE, {}, {"workgroups": 65536}, "at most 65535"),
        (
            SCALE.replace("factor: f32", "factor: vec4f").replace("= factor", "= factor.w"),
            {},
            {},
            "16",
        ),
    ],
    ids=range(8),
)
def test_a_misfit_raises_and_other_work_survives(runtime, source, constants, arguments, message):
    waiting = mnnrt.tensor(A, runtime=runtime) + 1
    for _ in range(2):
        with pytest.raises(mnnrt.Error, match=message):
            kernel = runtime.kernel(source, constants)
            kernel(A, 2.0, **{"outputs": [A], "workgroups": 16} | arguments)
    assert_identical(waiting * 2, (A + 1) * 2)


def reverse(runtime, tile, constants):
    kernel = runtime.kernel(tile + REVERSE, constants, "main")
    return kernel(outputs=[(4, np.uint32)], workgroups=1)[0].numpy().tolist()


@pytest.mark.parametrize("tile", TILES, ids=range(len(TILES)))
def test_workgroup_memory_may_reach_the_limit_but_not_pass_it(runtime, tile):
    room = runtime._device.capabilities.workgroup_bytes
    more = {"B": True} if " B " in tile else {}
    assert reverse(runtime, tile, {"N": room // 16 - 1} | more) == [3, 2, 1, 0]
    with pytest.raises(mnnrt.InputError, match=f"{room} bytes of workgroup memory"):
        reverse(runtime, tile, {"N": room // 16} | more)


@pytest.mark.parametrize("size", ["2 * THREADS", "THREADS, 2", "1, 1, THREADS + 1"])
def test_an_override_cannot_make_a_workgroup_too_large(runtime, size):
    threads = runtime._device._gpu.limits["max-compute-invocations-per-workgroup"]
    kernel = runtime.kernel(SCALE.replace("(THREADS)", f"({size})"), {"THREADS": threads})
    with pytest.raises(mnnrt.InputError, match="too large a workgroup"):
        scaled(kernel, A, 2.0)
