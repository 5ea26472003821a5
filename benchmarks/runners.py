"""The runtimes that are timed, each in fp32 and at its best options.

A runner imports its library when it is created, so that a process loads only the one it times.
"""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from benchmarks.models import INPUT_NAME, Format, Model


@dataclass(frozen=True)
class Loaded:
    """A model that is ready to run, from a NumPy input to a NumPy output."""

    infer: Callable[[np.ndarray], np.ndarray]
    note: str = ""


class Runner(ABC):
    """One runtime."""

    title: ClassVar[str]
    modules: ClassVar[tuple[str, ...]]  # What must be installed.
    portable_peer: ClassVar[bool] = False

    versions: dict[str, str]
    devices: list[str]  # Names, the default first. Empty if the runtime does not name them.

    @staticmethod
    def formats(model: Model) -> tuple[Format, ...]:
        """Returns the files to try. The fastest counts."""
        return (Format.ONNX,)

    @abstractmethod
    def load(self, model: Model, path: Path, device: int) -> Loaded:
        """Loads a file onto `devices[device]`. Raises if it would run on the CPU instead."""


class Mnnrt(Runner):
    title = "mnnrt"
    modules = ("mnnrt",)

    def __init__(self) -> None:
        import wgpu

        import mnnrt

        devices = mnnrt.devices()
        if not devices:
            raise RuntimeError("no device")
        self.devices = [device.name for device in devices]
        self.versions = {"mnnrt": mnnrt.__version__, "wgpu": wgpu.__version__}

    def load(self, model: Model, path: Path, device: int) -> Loaded:
        import mnnrt

        assert device == 0, "the other runners follow mnnrt's default device"
        session = mnnrt.Session(str(path), cpu_fallback=False)
        return Loaded(lambda array: session.run(None, {INPUT_NAME: array})[0])


class OrtWebGpu(Runner):
    title = "ORT WebGPU"
    modules = ("onnxruntime", "onnxruntime_ep_webgpu")
    portable_peer = True

    PROVIDER_OPTIONS: ClassVar[dict[str, str]] = {
        "powerPreference": "high-performance",
        "validationMode": "disabled",
        "enableRobustness": "0",
        "preferredLayout": "NHWC",
        "enableInt64": "1",
        "maxNumPendingDispatches": "256",
    }

    def __init__(self) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        # Without this the provider is not listed where ORT's own search misses the card, as it
        # does in virtual machines. The provider still takes the best adapter.
        os.environ["ORT_WEBGPU_EP_ALLOW_SOFTWARE_ADAPTER"] = "1"
        import onnxruntime
        import onnxruntime_ep_webgpu as plugin

        onnxruntime.set_default_logger_severity(3)  # Errors only.
        onnxruntime.register_execution_provider_library("webgpu", plugin.get_library_path())
        listed = onnxruntime.get_ep_devices()
        self._providers = [entry for entry in listed if entry.ep_name == plugin.get_ep_name()][:1]
        if not self._providers:
            raise RuntimeError("the WebGPU provider is not listed")
        self.devices = []
        self.versions = {
            "onnxruntime": onnxruntime.__version__,
            "onnxruntime-ep-webgpu": self._providers[0].ep_metadata.get("version", "?"),
        }

    @staticmethod
    def formats(model: Model) -> tuple[Format, ...]:
        return (Format.ONNX, Format.FUSED_ONNX) if model.has_attention else (Format.ONNX,)

    def open(self, source: str | bytes, captured: bool = True) -> Any:
        """Raises if any operator would run on the CPU."""
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.enable_mem_pattern = False
        options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
        settings = self.PROVIDER_OPTIONS | {"enableGraphCapture": str(int(captured))}
        options.add_provider_for_devices(self._providers, settings)
        return onnxruntime.InferenceSession(source, options, enable_fallback=0)

    @staticmethod
    def replay(session: Any, feeds: dict[str, np.ndarray], shape: Any, dtype: Any) -> Callable:
        """Like the session's `run`. A captured graph replays on buffers that are bound once."""
        allocate, binding = session.create_ortvalue_from_shape_and_type, session.io_binding()
        sources = {name: allocate(x.shape, x.dtype.type, "webgpu") for name, x in feeds.items()}
        for name, source in sources.items():
            binding.bind_ortvalue_input(name, source)
        binding.bind_ortvalue_output(
            session.get_outputs()[0].name, allocate(shape, dtype, "webgpu")
        )

        def run(_: None, feeds: dict[str, np.ndarray]) -> list[np.ndarray]:
            for name, array in feeds.items():
                sources[name].update_inplace(array)
            session.run_with_iobinding(binding)
            return binding.copy_outputs_to_cpu()

        return run

    @staticmethod
    def open_on_cpu(source: str | bytes, threads: int = 0) -> Any:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        return onnxruntime.InferenceSession(source, options, providers=["CPUExecutionProvider"])

    def load(self, model: Model, path: Path, device: int) -> Loaded:
        session = self.open(str(path))
        run = self.replay(session, model.feeds(), session.get_outputs()[0].shape, np.float32)
        fused = path.name.endswith(Format.FUSED_ONNX.value)
        note = "with attention exported as one node" if fused else ""
        return Loaded(lambda array: run(None, {INPUT_NAME: array})[0], note)


class NcnnVulkan(Runner):
    title = "ncnn Vulkan"
    modules = ("ncnn", "pnnx")
    portable_peer = True

    def __init__(self) -> None:
        import ncnn

        if not ncnn.get_gpu_count():
            raise RuntimeError("no Vulkan device")
        default = ncnn.get_default_gpu_index()
        self._indices = sorted(range(ncnn.get_gpu_count()), key=lambda index: index != default)
        self.devices = [ncnn.get_gpu_info(index).device_name() for index in self._indices]
        self.versions = {"ncnn": ncnn.__version__}

    @staticmethod
    def formats(model: Model) -> tuple[Format, ...]:
        return (Format.NCNN,)

    def load(self, model: Model, path: Path, device: int) -> Loaded:
        import ncnn

        net = ncnn.Net()
        net.opt.use_vulkan_compute = True
        net.opt.use_fp16_packed = net.opt.use_fp16_storage = net.opt.use_fp16_arithmetic = False
        net.set_vulkan_device(self._indices[device])
        if net.load_param(str(path)) or net.load_model(str(path.with_suffix(".bin"))):
            raise RuntimeError("ncnn could not load the converted model")
        if not net.opt.use_vulkan_compute:
            raise RuntimeError("ncnn fell back to the CPU")
        (input_name,), (output_name,) = net.input_names(), net.output_names()

        def infer(array: np.ndarray) -> np.ndarray:
            if array.dtype == np.int64:
                array = array.astype(np.int32)
            with net.create_extractor() as extractor:
                extractor.input(input_name, ncnn.Mat(array, batch_index=0))
                status, result = extractor.extract(output_name)
            if status:
                raise RuntimeError(f"ncnn returned status {status}")
            return result.numpy(batch_index=0)

        # ncnn has no switch to forbid single layers on the CPU, so the report names them.
        on_cpu = sorted({layer.type for layer in net.layers() if not layer.support_vulkan})
        return Loaded(infer, f"runs {', '.join(on_cpu)} on the CPU" if on_cpu else "")


class TorchCuda(Runner):
    title = "torch CUDA eager"
    modules = ("torch",)

    def __init__(self) -> None:
        import torch

        if not torch.cuda.is_available():
            raise RuntimeError("no CUDA device")
        torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = False
        torch.backends.cudnn.benchmark = True
        # Loading a file would otherwise import these, and count that towards the first result.
        import_module("torchvision.models")
        import_module("transformers.models.bert.modeling_bert")
        self.devices = [torch.cuda.get_device_name(i) for i in range(torch.cuda.device_count())]
        self.versions = {"torch": str(torch.__version__)}

    @staticmethod
    def formats(model: Model) -> tuple[Format, ...]:
        return (Format.TORCH,)

    def load(self, model: Model, path: Path, device: int) -> Loaded:
        import torch

        target = torch.device("cuda", device)
        network = torch.load(path, weights_only=False).to(target)

        @torch.inference_mode()
        def infer(array: np.ndarray) -> np.ndarray:
            return network(torch.from_numpy(array).to(target)).cpu().numpy()

        return Loaded(infer)


SUBJECT = "mnnrt"
RUNNERS: dict[str, type[Runner]] = {
    SUBJECT: Mnnrt,
    "ort": OrtWebGpu,
    "ncnn": NcnnVulkan,
    "torch": TorchCuda,
}
