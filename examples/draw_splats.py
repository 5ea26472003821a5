"""Orbits a scene of Gaussian splats, which mnnrt sorts each frame for a wgpu render pass to draw.

python examples/draw_splats.py [--splats 200000] [--frames 8] [--output splats.png]

The two share a device. The count and the order go from the sort to the draw without leaving it.
"""

import argparse
import time
from pathlib import Path

import numpy as np
import wgpu
from PIL import Image

import mnnrt

WIDTH, HEIGHT = 960, 640
FOCAL = (1.9 * HEIGHT / WIDTH, 1.9)
NEAR, FAR = 0.5, 40
OVER = {"src_factor": "one", "dst_factor": "one-minus-src-alpha"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--splats", type=int, default=200_000)
    parser.add_argument("--frames", type=int, default=8)
    parser.add_argument("--output", type=Path, default=Path("splats.png"))
    arguments = parser.parse_args()

    gpu = mnnrt.devices()[0].adapter.request_device_sync()
    renderer = Renderer(gpu, *knot_over_a_floor(arguments.splats))
    with mnnrt.Runtime.create(gpu) as runtime:
        points = mnnrt.Tensor.from_buffer(renderer.splats, (arguments.splats, 4), runtime=runtime)
        start = time.perf_counter()
        for frame in range(arguments.frames):
            view_proj = camera(angle=0.05 * frame)
            count, _, order = mnnrt.raster_sort(points, view_proj, descending=True)
            renderer.draw(view_proj, count.buffer, order.buffer)
        Image.fromarray(renderer.picture()).save(arguments.output)
        seconds = time.perf_counter() - start
        print(f"Drew {arguments.frames} frames in {seconds:.2f} s on {runtime.device.name}.")
        print(f"The last has {count.item()} of {arguments.splats} splats: {arguments.output}")


def knot_over_a_floor(count: int) -> tuple[np.ndarray, np.ndarray]:
    """Each splat's centre and deviation, and its colour and opacity."""
    random = np.random.default_rng(0)
    along = random.uniform(0, 2 * np.pi, count)
    normals = random.standard_normal((count, 3))
    tangents = trefoil(along + 0.001) - trefoil(along)
    normals = np.cross(normals, tangents)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    knot = trefoil(along) + 0.42 * normals
    hues = 0.55 + 0.45 * np.cos(along[:, None] + [0, 2.1, 4.2])
    lit = hues * (0.6 + 0.4 * normals @ [[0.35], [0.8], [0.49]])

    floor = random.uniform(-16, 16, (count, 3)) * [1, 0, 1] - [0, 3.6, 0]
    tiles = 0.15 + 0.25 * ((floor[:, :1] // 2 + floor[:, 2:] // 2) % 2)

    on_floor = random.random((count, 1)) < 0.6
    deviations = np.where(on_floor, 32, 14) / np.sqrt(count)
    splats = np.hstack([np.where(on_floor, floor, knot), deviations])
    colours = np.hstack([np.where(on_floor, tiles, lit), np.full((count, 1), 0.8)])
    return splats.astype(np.float32), colours.astype(np.float32)


def trefoil(t: np.ndarray) -> np.ndarray:
    x, y = np.sin(t) + 2 * np.sin(2 * t), np.cos(t) - 2 * np.cos(2 * t)
    return np.stack([x, y, -np.sin(3 * t)], axis=1)


def camera(angle: float) -> np.ndarray:
    """Looks at the origin. Depth runs from 0 to 1, as in WebGPU."""
    eye = np.array([9 * np.sin(angle), 2, 9 * np.cos(angle)])
    back = eye / np.linalg.norm(eye)
    right = np.array([np.cos(angle), 0, -np.sin(angle)])
    rotation = np.array([right, np.cross(back, right), back])
    view = np.block([[rotation, -rotation @ eye[:, None]], [np.array([[0, 0, 0, 1]])]])
    projection = np.diag([*FOCAL, FAR / (NEAR - FAR), 0])
    projection[2, 3], projection[3, 2] = NEAR * FAR / (NEAR - FAR), -1
    return projection @ view


class Renderer:
    """Plain wgpu. It knows nothing of mnnrt."""

    def __init__(self, gpu: wgpu.GPUDevice, splats: np.ndarray, colours: np.ndarray) -> None:
        self.splats = gpu.create_buffer_with_data(data=splats, usage="STORAGE")
        self._gpu = gpu
        self._colours = gpu.create_buffer_with_data(data=colours, usage="STORAGE")
        self._camera = gpu.create_buffer(size=80, usage="UNIFORM | COPY_DST")
        # Four corners for each of `count` instances.
        self._draw = gpu.create_buffer_with_data(
            data=np.uint32([4, 0, 0, 0]), usage="INDIRECT | COPY_DST"
        )
        self._target = gpu.create_texture(
            size=(WIDTH, HEIGHT, 1), format="rgba8unorm", usage="RENDER_ATTACHMENT | COPY_SRC"
        )
        shader = gpu.create_shader_module(code=Path(__file__).with_suffix(".wgsl").read_text())
        self._pipeline = gpu.create_render_pipeline(
            layout="auto",
            vertex={"module": shader},
            primitive={"topology": "triangle-strip"},
            fragment={
                "module": shader,
                "targets": [{"format": "rgba8unorm", "blend": {"color": OVER, "alpha": OVER}}],
            },
        )

    def draw(self, view_proj: np.ndarray, count: wgpu.GPUBuffer, order: wgpu.GPUBuffer) -> None:
        gpu = self._gpu
        # WGSL's matrices are column-major.
        gpu.queue.write_buffer(self._camera, 0, np.float32([*view_proj.T.flat, *FOCAL]))
        buffers = (self._camera, self.splats, self._colours, order)
        bindings = gpu.create_bind_group(
            layout=self._pipeline.get_bind_group_layout(0),
            entries=[{"binding": n, "resource": {"buffer": b}} for n, b in enumerate(buffers)],
        )
        encoder = gpu.create_command_encoder()
        encoder.copy_buffer_to_buffer(count, 0, self._draw, 4, 4)
        sky = {"load_op": "clear", "clear_value": (0.03, 0.04, 0.08, 1), "store_op": "store"}
        render = encoder.begin_render_pass(
            color_attachments=[{"view": self._target.create_view(), **sky}]
        )
        render.set_pipeline(self._pipeline)
        render.set_bind_group(0, bindings)
        render.draw_indirect(self._draw, 0)
        render.end()
        gpu.queue.submit([encoder.finish()])

    def picture(self) -> np.ndarray:
        layout = {"bytes_per_row": 4 * WIDTH}
        pixels = self._gpu.queue.read_texture({"texture": self._target}, layout, self._target.size)
        return np.frombuffer(pixels, np.uint8).reshape(HEIGHT, WIDTH, 4)[..., :3]


if __name__ == "__main__":
    main()
