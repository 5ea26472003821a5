"""Times pooling and layout conversion on resident Tensors, beside torch CUDA if it is there.

python -m benchmarks.primitives [--tuning LEVEL]
"""

import argparse
import itertools
from collections.abc import Callable

import numpy as np

import mnnrt
from benchmarks.tables import row, table
from benchmarks.timing import cuda_seconds, gpu_seconds, torch_with_cuda, wall_seconds, warm_up
from mnnrt.functional.layouts import converted

# The first is the headline. Then an image, odd sizes, and a small late layer.
SHAPES = [(32, 64, 112, 112), (4, 3, 1080, 1920), (16, 250, 75, 75), (1, 256, 14, 14)]
LAYOUTS = ["NCHW", "NHWC", "NC4HW4"]
WINDOW = {"kernel_size": 3, "stride": 2, "padding": 1}
HEADINGS = ["Call", "GPU us", "Of the copy's bandwidth", "Wall us", "torch CUDA us", "Speed-up"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", default="never")
    parser.add_argument("--shapes", type=int, default=len(SHAPES), help="use only the first few")
    arguments = parser.parse_args()
    for shape in SHAPES[: arguments.shapes]:
        with mnnrt.Runtime.create(tuning=arguments.tuning, cache=False) as runtime:
            print(f"\n{list(shape)} float32 on {runtime.device.name}\n")
            _compare(runtime, np.random.default_rng(0).standard_normal(shape, np.float32))


def _compare(runtime: mnnrt.Runtime, array: np.ndarray) -> None:
    plain = mnnrt.tensor(array, runtime=runtime)
    x = {layout: plain.to_layout(layout) for layout in LAYOUTS}
    peers = _torch_calls(array)
    calls: dict[str, Callable[[], mnnrt.Tensor]] = {
        "copy": lambda: converted(plain, "NCHW", plain.dtype)
    }
    for source, target in itertools.permutations(LAYOUTS, 2):
        calls[f"{source} to {target}"] = lambda s=source, t=target: x[s].to_layout(t)
    for name, layout in itertools.product(("max_pool2d", "avg_pool2d"), LAYOUTS):
        calls[f"{name}, {layout}"] = lambda n=name, at=layout: getattr(mnnrt, n)(x[at], **WINDOW)

    print(table(HEADINGS))
    warm_up(runtime, calls["copy"])
    bandwidth = 0.0
    for name, call in calls.items():
        result = call()
        moved = array.nbytes + result.numpy().nbytes
        seconds, wall = gpu_seconds(runtime, call), wall_seconds(call, runtime.synchronize)
        cells = ["-", "-"]
        if name in peers:
            expected = peers[name]().cpu().numpy()
            channels_last = result.layout == "NHWC" and "pool" in name
            expected = np.moveaxis(expected, 1, -1) if channels_last else expected
            np.testing.assert_allclose(
                result.numpy().ravel()[::97], expected.ravel()[::97], atol=1e-6
            )
            theirs = cuda_seconds(peers[name])
            cells = [f"{1e6 * theirs:.1f}", f"{theirs / seconds:.2f}x"]
        if name == "copy":  # The faster of the two.
            bandwidth = moved / (min(seconds, theirs) if name in peers else seconds)
        share = moved / seconds / bandwidth
        cells = [name, f"{1e6 * seconds:.1f}", f"{share:.0%}", f"{1e6 * wall:.0f}", *cells]
        print(row(cells))
    print(f"\nThe copy moves {bandwidth / 1e9:.0f} GB/s.", flush=True)


def _torch_calls(array: np.ndarray) -> dict[str, Callable]:
    if not (torch := torch_with_cuda()):
        return {}
    functional = torch.nn.functional
    planar = torch.from_numpy(array).cuda()
    last = planar.contiguous(memory_format=torch.channels_last)
    return {
        "copy": planar.clone,
        "NCHW to NHWC": lambda: planar.permute(0, 2, 3, 1).contiguous(),
        "NHWC to NCHW": last.contiguous,
        "max_pool2d, NCHW": lambda: functional.max_pool2d(planar, **WINDOW),
        "max_pool2d, NHWC": lambda: functional.max_pool2d(last, **WINDOW),
        "avg_pool2d, NCHW": lambda: functional.avg_pool2d(planar, **WINDOW),
        "avg_pool2d, NHWC": lambda: functional.avg_pool2d(last, **WINDOW),
    }


if __name__ == "__main__":
    main()
