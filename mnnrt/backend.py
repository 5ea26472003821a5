"""mnnrt as an `onnx.backend`, so that ONNX's test runner and other tools can drive it."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import onnx
from onnx import helper, shape_inference
from onnx.backend import base

from mnnrt.core.errors import InputError
from mnnrt.session import Session

__all__ = ["prepare", "run_model", "run_node", "supports_device"]


class Prepared(base.BackendRep):
    def __init__(self, session: Session) -> None:
        self.session = session

    def run(self, inputs: Any, **options: Any) -> tuple[Any, ...]:
        """Takes a dict, a list in the model's order, or one array."""
        if not isinstance(inputs, Mapping):
            names = [port.name for port in self.session.get_inputs()]
            arrays = inputs if isinstance(inputs, list | tuple) else [inputs]
            if len(arrays) != len(names):
                raise InputError(f"there are {len(arrays)} inputs, but the model takes {names}")
            inputs = dict(zip(names, arrays))
        outputs = base.namedtupledict("Outputs", [port.name for port in self.session.get_outputs()])
        results: tuple[Any, ...] = outputs(*self.session.run(None, inputs))
        return results


def supports_device(device: str) -> bool:
    """ONNX's name says where the arrays are. The work is on the GPU all the same."""
    return device == "CPU"


def prepare(model: onnx.ModelProto, device: str = "CPU", **options: Any) -> Prepared:
    """`runtime` and `cpu_fallback` go to the `Session`. Other options are ignored."""
    if not supports_device(device):
        raise InputError(f"the device must be 'CPU', not {device!r}; choose a GPU with `runtime`")
    known = {name: options[name] for name in ("runtime", "cpu_fallback") if name in options}
    return Prepared(Session(model, **known))


def run_model(
    model: onnx.ModelProto, inputs: Any, device: str = "CPU", **options: Any
) -> tuple[Any, ...]:
    return prepare(model, device, **options).run(inputs)


def run_node(
    node: onnx.NodeProto, inputs: Any, device: str = "CPU", **options: Any
) -> tuple[Any, ...]:
    """`inputs` lists the arrays that are not omitted. `opset_version` is the newest by default."""
    feeds = dict(zip(filter(None, node.input), map(np.asarray, inputs)))
    given = [
        helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(x.dtype), x.shape)
        for name, x in feeds.items()
    ]
    made = [helper.make_empty_tensor_value_info(name) for name in node.output if name]
    opset = helper.make_opsetid("", options.get("opset_version", onnx.defs.onnx_opset_version()))
    model = helper.make_model(helper.make_graph([node], "node", given, made), opset_imports=[opset])
    return run_model(shape_inference.infer_shapes(model), feeds, device, **options)
