"""Measures the host memory that loading 1 GiB of external weights takes, on Linux.

python -m benchmarks.loading
"""

import re
import tempfile
import threading
import time
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper

import mnnrt

SIDE, LAYERS = 4096, 16


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = _write_model(Path(folder))
        runtime = mnnrt.Runtime.create()
        mnnrt.max_pool1d(mnnrt.tensor([[1, 2.0]], runtime=runtime), 1)  # Wakes the compiler.
        on_heap = _driver_uses_heap(runtime)
        before, samples, done = _heap_bytes(), [], threading.Event()

        def sample() -> None:
            while not done.wait(0.002):
                samples.append(_heap_bytes())

        threading.Thread(target=sample).start()
        start = time.perf_counter()
        session = mnnrt.Session(path, runtime=runtime)
        (y,) = session.run(None, {"x": np.ones((1, SIDE), np.float32)})
        seconds = time.perf_counter() - start
        done.set()
    np.testing.assert_allclose(y, 1, rtol=1e-4)
    weights = runtime.memory().static
    drivers = weights if on_heap else 0
    print(f"Device: {runtime.device.name}")
    print(f"{weights / 1e6:.0f} MB of weights, file to first result in {seconds:.1f} s")
    print(f"Peak growth of the heap: {(max(samples) - before - drivers) / 1e6:.0f} MB")


def _driver_uses_heap(runtime: mnnrt.Runtime) -> bool:
    """Some software drivers keep the GPU's memory on the heap, and that is not mnnrt's to count."""
    array = np.ones((SIDE, SIDE), np.float32)
    before = _heap_bytes()
    probe = mnnrt.tensor(array, runtime=runtime)
    runtime.collect()
    growth = _heap_bytes() - before
    del probe
    runtime.collect()
    return growth > array.nbytes / 2


def _write_model(folder: Path) -> Path:
    """A chain of layers that each keep a vector of ones. Every other one has to be transposed."""
    nodes, weights = [], []
    with (folder / "weights").open("wb") as file:
        for layer in range(LAYERS):
            weight = TensorProto(name=f"w{layer}", data_type=TensorProto.FLOAT, dims=[SIDE, SIDE])
            weight.data_location = TensorProto.EXTERNAL
            weight.external_data.add(key="location", value="weights")
            weight.external_data.add(key="offset", value=str(file.tell()))
            np.full((SIDE, SIDE), 1 / SIDE, np.float32).tofile(file)
            weights.append(weight)
            inputs = [f"y{layer - 1}" if layer else "x", weight.name]
            nodes.append(helper.make_node("Gemm", inputs, [f"y{layer}"], transB=layer % 2))
    x, y = (
        helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, SIDE])
        for name in ("x", f"y{LAYERS - 1}")
    )
    onnx.save(helper.make_model(helper.make_graph(nodes, "chain", [x], [y], weights)), folder / "m")
    return folder / "m"


def _heap_bytes() -> int:
    return 1024 * int(re.findall(r"RssAnon:\s*(\d+)", Path("/proc/self/status").read_text())[0])


if __name__ == "__main__":
    main()
