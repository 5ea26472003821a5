"""Counts the steps of the Mandelbrot set in WGSL, and draws it: python examples/write_a_kernel.py

The tuner picks the workgroup's shape, and array functions take the kernel's result further.
"""

import numpy as np

import mnnrt

WIDTH, HEIGHT, STEPS = 78, 27, 64
SHADES = np.array(list(" .:-=+*%@"))
WGSL = """
override COLUMNS: u32;
override ROWS: u32;
@group(0) @binding(0) var<storage, read> xs: array<f32>;
@group(0) @binding(1) var<storage, read> ys: array<f32>;
@group(0) @binding(2) var<uniform> limit: i32;
@group(0) @binding(3) var<storage, read_write> steps: array<i32>;

@compute @workgroup_size(COLUMNS, ROWS)
fn escape(@builtin(global_invocation_id) at: vec3u) {
    if (at.x >= arrayLength(&xs) || at.y >= arrayLength(&ys)) { return; }
    var z = vec2f();
    var step = 0;
    while (step < limit && dot(z, z) <= 4) {
        z = vec2f(z.x * z.x - z.y * z.y + xs[at.x], 2 * z.x * z.y + ys[at.y]);
        step++;
    }
    steps[at.y * arrayLength(&xs) + at.x] = step;
}
"""


def escape_steps(runtime: mnnrt.Runtime, xs: np.ndarray, ys: np.ndarray) -> mnnrt.Tensor:
    kernel = runtime.kernel(WGSL, {"COLUMNS": [16, 32, 8], "ROWS": [4, 8]})
    (steps,) = kernel(
        xs,
        ys,
        STEPS,
        outputs=[((len(ys), len(xs)), np.int32)],
        workgroups=lambda size: (-(-len(xs) // size["COLUMNS"]), -(-len(ys) // size["ROWS"])),
    )
    return steps


def main() -> None:
    with mnnrt.Runtime.create(tuning="fast", cache=False) as runtime:
        steps = escape_steps(runtime, np.linspace(-2.1, 0.7, WIDTH), np.linspace(-1.1, 1.1, HEIGHT))
        shades = (mnnrt.sqrt(steps / STEPS) * (len(SHADES) - 1)).astype(np.int32)
        print("\n".join("".join(row) for row in SHADES[shades.numpy()]))


if __name__ == "__main__":
    main()
