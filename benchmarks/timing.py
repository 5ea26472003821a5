"""Times calls on resident arrays: by the GPU's clock, and by the host's."""

import statistics
import time
from collections.abc import Callable
from importlib.util import find_spec
from types import ModuleType
from unittest import mock

import mnnrt
from benchmarks.measure import WARM_UP_SECONDS
from mnnrt.adapters.native import Command, Dispatch

CALLS, LAPS = 20, 7

type Call = Callable[[], object]


def torch_with_cuda() -> ModuleType | None:
    if not find_spec("torch"):
        return None
    import torch

    torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = False
    return torch if torch.cuda.is_available() else None


def warm_up(runtime: mnnrt.Runtime, call: Call) -> None:
    end = time.perf_counter() + WARM_UP_SECONDS
    while time.perf_counter() < end:
        wall_seconds(call, runtime.synchronize)


def wall_seconds(call: Call, synchronize: Call, calls: int = CALLS, laps: int = LAPS) -> float:
    """The time for each of many calls in a row, with the wait for the last one."""
    times = []
    for _ in range(laps):
        start = time.perf_counter()
        for _ in range(calls):
            call()
        synchronize()
        times.append((time.perf_counter() - start) / calls)
    return statistics.median(times)


def host_seconds(call: Call, synchronize: Call, calls: int, laps: int = 5) -> float:
    """The time until each of many calls in a row returns. That includes sending their work."""
    times = []
    for _ in range(laps):
        synchronize()
        times.append(wall_seconds(call, lambda: None, calls, laps=1))
    return statistics.median(times)


def gpu_seconds(runtime: mnnrt.Runtime, call: Call) -> float:
    """Replays the call's own dispatches back to back, between two timestamps."""
    _result, dispatches = record(runtime, call)  # The replays write to the result.
    if not dispatches:
        return 0
    return statistics.median(runtime._device.time_passes([dispatches * CALLS] * LAPS)) / CALLS


def record(runtime: mnnrt.Runtime, call: Call) -> tuple[object, list[Dispatch]]:
    """The call's result, and what it dispatched."""
    queue, dispatches = runtime._device.queue, []
    encode = queue.encode

    def recording(commands: list[Command]) -> object:
        dispatches.extend(each for each in commands if isinstance(each, Dispatch))
        return encode(commands)

    runtime.synchronize()
    with mock.patch.object(queue, "encode", recording):
        result = call()
        runtime.synchronize()
    return result, dispatches


def cuda_seconds(call: Call) -> float:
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
