"""Run ONNX models on any GPU."""

from mnnrt.core.errors import DeviceError, Error, InputError, ModelError, UnsupportedError
from mnnrt.functional.pooling import (
    avg_pool1d,
    avg_pool2d,
    avg_pool3d,
    max_pool1d,
    max_pool2d,
    max_pool3d,
)
from mnnrt.runtime import MetalRuntime, Runtime, VulkanRuntime, devices
from mnnrt.session import Session
from mnnrt.tensor import Tensor, tensor

__version__ = "0.1.0.dev0"

__all__ = [
    "DeviceError",
    "Error",
    "InputError",
    "MetalRuntime",
    "ModelError",
    "Runtime",
    "Session",
    "Tensor",
    "UnsupportedError",
    "VulkanRuntime",
    "avg_pool1d",
    "avg_pool2d",
    "avg_pool3d",
    "devices",
    "max_pool1d",
    "max_pool2d",
    "max_pool3d",
    "tensor",
]
