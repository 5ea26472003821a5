"""Runs a model on every row of an array with Ray Data, one actor to a GPU.

python examples/infer_with_ray.py model.onnx rows.npy results.npy

The model takes one input, whose first size is dynamic. It needs `pip install ".[ray]"`.
"""

import argparse
import os

import numpy as np
import ray

import mnnrt


class Worker:
    def __init__(self, session: mnnrt.Session) -> None:
        # Ray hides the other GPUs with CUDA_VISIBLE_DEVICES, which Vulkan ignores. The session has
        # come here as a pickle, and opens the GPU that is named now at its first run.
        for gpu in ray.get_gpu_ids():
            os.environ["MNNRT_DEVICE"] = str(gpu)
        self.session = session

    def __call__(self, batch: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
        (port,) = self.session.get_inputs()
        return {"id": batch["id"], "result": self.session.run(None, {port.name: batch["row"]})[0]}


def infer(
    session: mnnrt.Session, rows: np.ndarray, batch_size: int, workers: int = 0
) -> np.ndarray:
    """The model's first output for each row. By default there is a worker for each GPU."""
    gpus = int(ray.cluster_resources().get("GPU", 0))
    dataset = ray.data.from_items(
        [{"id": number, "row": row} for number, row in enumerate(rows)],
        override_num_blocks=-(-len(rows) // batch_size),
    )
    results = dataset.map_batches(
        Worker,
        fn_constructor_args=[session],
        batch_size=batch_size,
        compute=ray.data.ActorPoolStrategy(size=workers or gpus or 1),
        num_gpus=min(gpus, 1),
    )
    return np.stack([row["result"] for row in sorted(results.take_all(), key=lambda r: r["id"])])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("model", "rows", "results"):
        parser.add_argument(name)
    parser.add_argument("--batch-size", type=int, default=32)
    parser.add_argument("--workers", type=int, default=0)
    arguments = parser.parse_args()

    session, rows = mnnrt.Session(arguments.model), np.load(arguments.rows)
    ray.init()
    np.save(arguments.results, infer(session, rows, arguments.batch_size, arguments.workers))


if __name__ == "__main__":
    main()
