"""Run ONNX models and array functions on any GPU."""

from mnnrt.core.errors import DeviceError as DeviceError
from mnnrt.core.errors import Error as Error
from mnnrt.core.errors import InputError as InputError
from mnnrt.core.errors import ModelError as ModelError
from mnnrt.core.errors import UnsupportedError as UnsupportedError
from mnnrt.functional.activations import *
from mnnrt.functional.elementwise import *
from mnnrt.functional.indexing import *
from mnnrt.functional.jit import jit as jit
from mnnrt.functional.kernel import Kernel as Kernel
from mnnrt.functional.layers import *
from mnnrt.functional.layouts import *
from mnnrt.functional.normalization import *
from mnnrt.functional.pooling import *
from mnnrt.functional.reductions import *
from mnnrt.functional.shapes import *
from mnnrt.functional.sorting import *
from mnnrt.runtime import MetalRuntime as MetalRuntime
from mnnrt.runtime import Runtime as Runtime
from mnnrt.runtime import VulkanRuntime as VulkanRuntime
from mnnrt.runtime import devices as devices
from mnnrt.session import Session as Session
from mnnrt.tensor import Tensor as Tensor

__version__ = "0.1.0.dev0"
