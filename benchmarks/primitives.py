"""Times pooling and layout conversion on resident Tensors, beside torch CUDA if it is there.

python -m benchmarks.primitives [--tuning LEVEL]
"""

import argparse
import itertools
import statistics
import time
from collections.abc import Callable
from importlib.util import find_spec
from unittest import mock

import numpy as np

import mnnrt
from benchmarks.measure import WARM_UP_SECONDS

# The first is the headline. Then an image, odd sizes, and a small late layer.
SHAPES = [(32, 64, 112, 112), (4, 3, 1080, 1920), (16, 250, 75, 75), (1, 256, 14, 14)]
LAYOUTS = ["NCHW", "NHWC", "NC4HW4"]
WINDOW = {"kernel_size": 3, "stride": 2, "padding": 1}
CALLS, LAPS = 20, 7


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
        "copy": lambda: plain._convert("NCHW", plain.dtype)
    }
    for source, target in itertools.permutations(LAYOUTS, 2):
        calls[f"{source} to {target}"] = lambda s=source, t=target: x[s].to_layout(t)
    for name, layout in itertools.product(("max_pool2d", "avg_pool2d"), LAYOUTS):
        calls[f"{name}, {layout}"] = lambda n=name, at=layout: getattr(mnnrt, n)(x[at], **WINDOW)

    print("| Call | GPU us | Of the copy's bandwidth | Wall us | torch CUDA us | Speed-up |")
    print("|---|---|---|---|---|---|")
    _warm_up(runtime, calls["copy"])
    bandwidth = 0.0
    for name, call in calls.items():
        result = call()
        moved = array.nbytes + result.numpy().nbytes
        seconds, wall = _gpu_seconds(runtime, call), _wall_seconds(runtime, call)
        cells = ["-", "-"]
        if name in peers:
            expected = peers[name]().cpu().numpy()
            channels_last = result.layout == "NHWC" and "pool" in name
            expected = np.moveaxis(expected, 1, -1) if channels_last else expected
            np.testing.assert_allclose(
                result.numpy().ravel()[::97], expected.ravel()[::97], atol=1e-6
            )
            theirs = _cuda_seconds(peers[name])
            cells = [f"{1e6 * theirs:.1f}", f"{theirs / seconds:.2f}x"]
        if name == "copy":  # The faster of the two.
            bandwidth = moved / (min(seconds, theirs) if name in peers else seconds)
        share = moved / seconds / bandwidth
        cells = [name, f"{1e6 * seconds:.1f}", f"{share:.0%}", f"{1e6 * wall:.0f}", *cells]
        print(f"| {' | '.join(cells)} |")
    print(f"\nThe copy moves {bandwidth / 1e9:.0f} GB/s.", flush=True)


def _warm_up(runtime: mnnrt.Runtime, call: Callable[[], object]) -> None:
    end = time.perf_counter() + WARM_UP_SECONDS
    while time.perf_counter() < end:
        _wall_seconds(runtime, call)


def _gpu_seconds(runtime: mnnrt.Runtime, call: Callable[[], object]) -> float:
    """Replays the call's own dispatches back to back, between two timestamps."""
    device = runtime._device
    with mock.patch.object(device.queue, "encode", wraps=device.queue.encode) as encode:
        _result = call()  # The replays write to it.
    dispatches = [each for recorded in encode.call_args_list for each in recorded.args[1]]
    return statistics.median(device.time_passes([dispatches * CALLS] * LAPS)) / CALLS


def _wall_seconds(runtime: mnnrt.Runtime, call: Callable[[], object]) -> float:
    laps = []
    for _ in range(LAPS):
        start = time.perf_counter()
        for _ in range(CALLS):
            call()
        runtime.synchronize()
        laps.append((time.perf_counter() - start) / CALLS)
    return statistics.median(laps)


def _torch_calls(array: np.ndarray) -> dict[str, Callable]:
    if not find_spec("torch"):
        return {}
    import torch
    from torch.nn import functional

    if not torch.cuda.is_available():
        return {}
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


def _cuda_seconds(call: Callable[[], object]) -> float:
    """Replays a CUDA graph of the calls between two events, so that no host time counts."""
    import torch

    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        for _ in range(CALLS):
            call()
    laps = []
    for _ in range(LAPS):
        start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
        start.record()
        graph.replay()
        end.record()
        end.synchronize()
        laps.append(start.elapsed_time(end) / 1e3 / CALLS)
    return statistics.median(laps)


if __name__ == "__main__":
    main()
