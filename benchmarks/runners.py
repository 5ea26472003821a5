"""The runtimes that are timed, each at its best options.

A process imports only the library that it times. That leaves the GPU alone; creating a runner
may open it.
"""

import functools
import gc
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from benchmarks.files import File
from benchmarks.models import IN_FP16, INPUT_NAME, Format, Model
from benchmarks.processes import Setup

PRECISIONS = ("fp32", "fp16")


@dataclass(frozen=True)
class Job:
    """One file for one runner."""

    runner: str
    model: Model
    folder: Path
    file_format: Format = Format.ONNX
    precision: str = "fp32"
    options: Mapping[str, Any] = field(default_factory=dict)  # The runner's own.

    @property
    def file(self) -> File:
        return self.model.file(self.folder, self.file_format)

    @property
    def reference(self) -> File:
        return self.model.file(self.folder, Format.REFERENCE)


@dataclass(frozen=True)
class Loaded:
    """A model that is ready to run, from a NumPy input to a NumPy output."""

    infer: Callable[[np.ndarray], np.ndarray]
    note: str = ""
    own_bytes: Callable[[], int | None] = lambda: None  # GPU memory by the runtime's own count.


class Runner(ABC):
    """One runtime."""

    title: ClassVar[str]
    modules: ClassVar[tuple[str, ...]]  # What must be installed.
    imports: ClassVar[tuple[str, ...]]  # What no time includes the import of.
    subject: ClassVar[bool] = False
    portable_peer: ClassVar[bool] = False
    # Options, the best first. Each is tried only if those before it gave no right result.
    attempts: ClassVar[tuple[Mapping[str, Any], ...]] = ({},)

    versions: dict[str, str]
    devices: list[str]  # Names, the default first. Empty if the runtime does not name them.

    @classmethod
    def setup(cls, environment: Mapping[str, str] | None = None) -> Setup:
        return Setup(cls.prepare, environment or {}, tracebacks=cls.subject)

    @classmethod
    def prepare(cls) -> None:
        for module in cls.imports:
            import_module(module)

    @staticmethod
    def formats(model: Model, precision: str) -> tuple[Format, ...]:
        """Returns the files to try. The fastest counts."""
        return (Format.ONNX,)

    @abstractmethod
    def load(self, job: Job, device: int) -> Loaded:
        """Loads a file onto `devices[device]`. What runs on the CPU instead is in the note."""


class Mnnrt(Runner):
    title = "mnnrt"
    modules = ("mnnrt",)
    imports = ("mnnrt", "wgpu.backends.wgpu_native")
    subject = True
    tuning = "never"

    def __init__(self) -> None:
        import wgpu

        import mnnrt

        self.versions = {"mnnrt": mnnrt.__version__, "wgpu": wgpu.__version__}

    @functools.cached_property
    def devices(self) -> list[str]:
        """Opening a runtime lists them too, and a timed start must not do so twice."""
        import mnnrt

        if not (devices := mnnrt.devices()):
            raise RuntimeError("no device")
        return [device.name for device in devices]

    def open(self, path: Path, precision: str = "fp32") -> Any:
        import mnnrt

        # The cache starts empty and stays in memory, so no run sees another's winners.
        runtime = mnnrt.Runtime.create(precision=precision, tuning=self.tuning, cache=False)
        return mnnrt.Session(path, runtime=runtime, cpu_fallback=False)

    def load(self, job: Job, device: int) -> Loaded:
        assert device == 0, "the other runners follow mnnrt's default device"
        session = self.open(job.file.path, job.precision)
        return Loaded(
            lambda array: session.run(None, {INPUT_NAME: array})[0],
            own_bytes=lambda: session.runtime.memory().total,
        )


class MnnrtTuned(Mnnrt):
    title = "mnnrt tuned"
    tuning = "normal"


class OrtWebGpu(Runner):
    title = "ORT WebGPU"
    modules = ("onnxruntime", "onnxruntime_ep_webgpu")
    portable_peer = True
    attempts = (
        {"captured": True},
        {"captured": False},
        {"captured": False, "cpu_fallback": True},
        {"captured": False, "cpu_fallback": True, "layout": "NCHW"},
    )

    PROVIDER_OPTIONS: ClassVar[dict[str, str]] = {
        "powerPreference": "high-performance",
        "validationMode": "disabled",
        "enableRobustness": "0",
        "maxNumPendingDispatches": "256",
    }

    @classmethod
    @functools.cache
    def prepare(cls) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        # Without this the provider is not listed where ORT's own search misses the card, as it
        # does in virtual machines. The provider still takes the best adapter.
        os.environ["ORT_WEBGPU_EP_ALLOW_SOFTWARE_ADAPTER"] = "1"
        import onnxruntime
        import onnxruntime_ep_webgpu as plugin

        onnxruntime.set_default_logger_severity(3)  # Errors only.
        onnxruntime.register_execution_provider_library("webgpu", plugin.get_library_path())

    def __init__(self) -> None:
        self.prepare()
        import onnxruntime
        import onnxruntime_ep_webgpu as plugin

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
    def formats(model: Model, precision: str) -> tuple[Format, ...]:
        formats = (Format.ONNX, Format.FUSED_ONNX) if model.has_attention else (Format.ONNX,)
        return tuple(IN_FP16[each] for each in formats) if precision == "fp16" else formats

    def open(
        self,
        source: Path | bytes,
        captured: bool = True,
        cpu_fallback: bool = False,
        layout: str = "NHWC",
        optimised: bool = True,
    ) -> Any:
        """Without `cpu_fallback`, raises if any operator would run on the CPU."""
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.enable_mem_pattern = False
        if not optimised:
            options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        entry = "record_ep_graph_assignment_info" if cpu_fallback else "disable_cpu_ep_fallback"
        options.add_session_config_entry(f"session.{entry}", "1")
        settings = {
            "enableGraphCapture": str(int(captured)),
            "preferredLayout": layout,
            # This would move the arithmetic on shapes to the GPU, and then wait for each result.
            "enableInt64": str(int(not cpu_fallback)),
        }
        options.add_provider_for_devices(self._providers, self.PROVIDER_OPTIONS | settings)
        return onnxruntime.InferenceSession(source, options, enable_fallback=0)

    @staticmethod
    def fallback_note(session: Any) -> str:
        """Names what a session that was opened with `cpu_fallback` runs on the CPU."""
        parts = session.get_provider_graph_assignment_info()
        on_cpu = [part for part in parts if part.ep_name == "CPUExecutionProvider"]
        return _cpu_note({node.op_type for part in on_cpu for node in part.get_nodes()})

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
    def open_on_cpu(source: Path | bytes, threads: int = 0) -> Any:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        return onnxruntime.InferenceSession(source, options, providers=["CPUExecutionProvider"])

    def load(self, job: Job, device: int) -> Loaded:
        session = self.open(job.file.path, **job.options)
        if captured := job.options["captured"]:
            outputs = np.load(job.reference.path, mmap_mode="r")  # The file may not fix the shape.
            run = self.replay(session, job.model.feeds(), outputs.shape[1:], outputs.dtype.type)
        else:
            run = session.run
        notes = [
            "fused" in job.file_format.value and "with attention exported as one node",
            not captured and "without graph capture",
            not job.options.get("optimised", True) and "without graph optimisations",
            "layout" in job.options and f"in {job.options['layout']}",
            job.options.get("cpu_fallback") and self.fallback_note(session),
        ]
        note = ", ".join(filter(None, notes))
        return Loaded(lambda array: run(None, {INPUT_NAME: array})[0], note)


class NcnnVulkan(Runner):
    title = "ncnn Vulkan"
    modules = ("ncnn", "pnnx")
    imports = ("ncnn",)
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
    def formats(model: Model, precision: str) -> tuple[Format, ...]:
        return (Format.NCNN,) if model.for_ncnn else ()

    def load(self, job: Job, device: int) -> Loaded:
        import ncnn

        net, path, half = ncnn.Net(), job.file.path, job.precision == "fp16"
        net.opt.use_vulkan_compute = True
        net.opt.use_fp16_packed = net.opt.use_fp16_storage = net.opt.use_fp16_arithmetic = half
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
        on_cpu = {layer.type for layer in net.layers() if not layer.support_vulkan}
        return Loaded(infer, _cpu_note(on_cpu))


class TorchEager(Runner):
    title = "torch CUDA eager"
    modules = ("torch",)
    # Loading a file would otherwise import the last two, and count that towards the first result.
    imports = ("torch", "torchvision.models", "transformers.models.bert.modeling_bert")

    def __init__(self) -> None:
        import torch

        if not torch.cuda.is_available():
            raise RuntimeError("no CUDA device")
        torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = False
        torch.backends.cudnn.benchmark = True
        gc.freeze()  # Each load collects, which must not spend its time on the imported modules.
        self.devices = [torch.cuda.get_device_name(i) for i in range(torch.cuda.device_count())]
        self.versions = {"torch": str(torch.__version__)}

    @staticmethod
    def formats(model: Model, precision: str) -> tuple[Format, ...]:
        return (Format.TORCH,)

    def load(self, job: Job, device: int) -> Loaded:
        import torch

        # The process is shared, and the model before must not count towards this one's memory.
        gc.collect()
        torch.cuda.set_device(device)
        torch.cuda.empty_cache()
        dtype = torch.float16 if job.precision == "fp16" else torch.float32
        network = torch.load(job.file.path, weights_only=False).to("cuda", dtype)

        @torch.no_grad()
        def forward(x: Any) -> Any:
            y = network(x.to(dtype) if x.is_floating_point() else x)
            return y.float() if y.is_floating_point() else y

        call = self._from_host(forward, torch.from_numpy(job.model.input()))
        return Loaded(lambda array: call(torch.from_numpy(array)).cpu().numpy())

    def _from_host(self, forward: Callable, example: Any) -> Callable:
        return lambda x: forward(x.cuda())


class TorchGraph(TorchEager):
    title = "torch CUDA graph"

    def _from_host(self, forward: Callable, example: Any) -> Callable:
        import torch

        source, graph = example.cuda(), torch.cuda.CUDAGraph()
        for _ in range(3):  # cuDNN cannot choose its algorithms during a capture.
            forward(source)
        with torch.cuda.graph(graph):
            result = forward(source)

        def replay(x: Any) -> Any:
            source.copy_(x)
            graph.replay()
            return result

        replay.weights = forward  # The graph holds only their addresses.
        return replay


def _cpu_note(operators: set[str]) -> str:
    return f"runs {', '.join(sorted(operators))} on the CPU" if operators else ""


RUNNERS: dict[str, type[Runner]] = {
    "mnnrt": Mnnrt,
    "mnnrt_tuned": MnnrtTuned,
    "ort": OrtWebGpu,
    "ncnn": NcnnVulkan,
    "torch": TorchEager,
    "torch_graph": TorchGraph,
}
