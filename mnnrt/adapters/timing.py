"""Two ways to time dispatches. Either may run them more than once."""

from collections.abc import Sequence

import numpy as np
import wgpu

from mnnrt.adapters.native import Dispatch, Mapping, Queue, dispatch_all, timestamp_period

# A submission and the wait for it take some 0.1 ms, so shorter work is timed in bulk.
_LONG_ENOUGH_SECONDS = 1e-3
_BULK = 16


def time_by_timestamps(
    gpu: wgpu.GPUDevice, queue: Queue, passes: Sequence[Sequence[Dispatch]]
) -> list[float]:
    count = 2 * len(passes)
    queries = gpu.create_query_set(type="timestamp", count=count)
    resolved = gpu.create_buffer(size=8 * count, usage="QUERY_RESOLVE | COPY_SRC")
    encoder = gpu.create_command_encoder()
    for index, dispatches in enumerate(passes):
        compute = encoder.begin_compute_pass(
            timestamp_writes={
                "query_set": queries,
                "beginning_of_pass_write_index": 2 * index,
                "end_of_pass_write_index": 2 * index + 1,
            }
        )
        dispatch_all(compute, dispatches)
        compute.end()
    encoder.resolve_query_set(queries, 0, count, resolved, 0)
    # wgpu-py's own way to read a buffer takes a lock that Ctrl-C can leave held.
    readable = gpu.create_buffer(size=8 * count, usage="MAP_READ | COPY_DST")
    encoder.copy_buffer_to_buffer(resolved, 0, readable, 0, 8 * count)
    gpu.queue.submit([encoder.finish()])
    ticks = Mapping(queue, readable, writing=False).map().view(np.int64)
    seconds: list[float] = ((ticks[1::2] - ticks[::2]) * timestamp_period(gpu) * 1e-9).tolist()
    return seconds


def time_by_clock(queue: Queue, dispatches: Sequence[Dispatch]) -> float:
    def elapsed(repeats: int) -> float:
        return queue.time(queue.encode([*dispatches] * repeats)) / repeats

    once = elapsed(1)
    return once if once >= _LONG_ENOUGH_SECONDS else elapsed(_BULK)
