"""The Ray example. Ray listens on the network, so it gets one of its own with only loopback."""

import os
import runpy
import shutil
import signal
import socket
import struct
import subprocess
import sys
from pathlib import Path
from unittest import mock

import numpy as np
import onnx
import psutil
import pytest

import mnnrt
from tests import networks
from tests.processes import ROOT, WITHOUT_NETWORK
from tests.support import assert_close, normal

ray = pytest.importorskip("ray")
from examples import infer_with_ray  # noqa: E402

pytestmark = pytest.mark.native

ROWS, BATCH = normal(96, 3, 20, 18), 4
Worker = infer_with_ray.Worker


class MortalWorker(Worker):
    """Leaves its process's number for each batch. The first that comes to row 40 is killed."""

    def __call__(self, batch):
        folder = Path(os.environ["TEST_FOLDER"])
        (folder / f"{os.getpid()}.{batch['id'][0]}.batch").touch()
        if 40 in batch["id"] and not (folder / "killed").exists():
            (folder / "killed").write_text(str(os.getpid()))
            os.kill(os.getpid(), signal.SIGKILL)
        return super().__call__(batch)


def bring_up_loopback():
    import fcntl

    assert not any(interface.isup for interface in psutil.net_if_stats().values())
    set_flags, up = 0x8914, 1
    with socket.socket() as handle:
        fcntl.ioctl(handle, set_flags, struct.pack("16sH22x", b"lo", up))


def run_example(mortal):
    bring_up_loopback()
    ray.init(num_cpus=4, num_gpus=0, include_dashboard=False, object_store_memory=100 << 20)
    with mock.patch("ray.init"), mock.patch.object(infer_with_ray, "Worker", MortalWorker):
        if mortal:
            infer_with_ray.main()
        else:  # Ray sends a script's classes otherwise than a module's.
            runpy.run_path(infer_with_ray.__file__, run_name="__main__")


@pytest.mark.parametrize("mortal", [False, True], ids=["undisturbed", "one is killed"])
def test_two_workers_give_what_one_process_does(mortal, tmp_path):
    if not shutil.which("unshare") or subprocess.run([*WITHOUT_NETWORK, "true"]).returncode:
        pytest.skip("needs a network namespace")
    graph, output = networks.convolutional()
    model, rows, results = (tmp_path / name for name in ("m.onnx", "rows.npy", "results.npy"))
    onnx.save(graph.model(output), model)
    np.save(rows, ROWS)

    code = f"from tests.test_ray import run_example; run_example({mortal})"
    arguments = [model, rows, results, f"--batch-size={BATCH}", "--workers=2"]
    settings = {"RAY_USAGE_STATS_ENABLED": "0", "TEST_FOLDER": str(tmp_path)}
    ended = subprocess.run(
        [*WITHOUT_NETWORK, sys.executable, "-c", code, *arguments],
        cwd=ROOT,
        env=os.environ | settings,
        capture_output=True,
        text=True,
        timeout=600,
    )

    assert ended.returncode == 0, ended.stderr[-4000:]
    assert_close(np.load(results), mnnrt.Session(model).run(None, {"image": ROWS})[0])
    if mortal:
        survivors = {path.name.partition(".")[0] for path in tmp_path.glob("*.batch")}
        survivors.remove((tmp_path / "killed").read_text())
        assert survivors


def test_a_worker_names_the_gpu_that_ray_gave_it(monkeypatch):
    monkeypatch.setenv("MNNRT_DEVICE", "0")
    monkeypatch.setattr(ray, "get_gpu_ids", lambda: [3])
    Worker(session=None)
    assert os.environ["MNNRT_DEVICE"] == "3"
