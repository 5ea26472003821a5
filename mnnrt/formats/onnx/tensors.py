"""Reads the tensors of an ONNX file, and those that it keeps in files beside it."""

import math
from pathlib import Path

import numpy as np
import onnx
from onnx import external_data_helper, helper, numpy_helper

from mnnrt.core.dtypes import COMPUTED_AS, Array, DType
from mnnrt.formats.onnx.skimming import OWN_BYTES
from mnnrt.formats.stored import LARGE_BYTES, ModelFolder, Spill
from mnnrt.graph.folding import require
from mnnrt.graph.values import Value


def type_name(dtype: DType) -> str:
    """The name that ONNX gives to a tensor of `dtype`, such as "tensor(float)"."""
    return (
        f"tensor({onnx.TensorProto.DataType.Name(helper.np_dtype_to_tensor_dtype(dtype)).lower()})"
    )


class TensorReader:
    def __init__(
        self, spill: Spill, model_path: Path | None = None, own_bytes: bytes | memoryview = b""
    ) -> None:
        self.spill = spill
        self._folder = ModelFolder(model_path)
        self._own_bytes = own_bytes

    def array(self, tensor: onnx.TensorProto) -> Array:
        if external_data_helper.uses_external_data(tensor):
            return require(self.constant(tensor.name, tensor))
        return numpy_helper.to_array(tensor)

    def constant(self, name: str, tensor: onnx.TensorProto) -> Value:
        if not external_data_helper.uses_external_data(tensor):
            return self.spill.keep(name, self.array(tensor))
        dtype, shape = helper.tensor_dtype_to_np_dtype(tensor.data_type), tuple(tensor.dims)
        if 0 in shape:
            return self.spill.keep(name, np.empty(shape, dtype))
        place = external_data_helper.ExternalDataInfo(tensor)
        read = (
            self._own if place.location == OWN_BYTES else self._folder.file(place.location).constant
        )
        offset, nbytes = place.offset or 0, math.prod(shape) * dtype.itemsize
        if dtype in COMPUTED_AS and place.length in (None, 0, nbytes):
            return read(name, dtype, shape, offset)
        # Types narrower than a byte are packed, and onnx knows how.
        raw = require(read(name, np.dtype(np.uint8), (place.length or nbytes,), offset))
        inline = onnx.TensorProto(data_type=tensor.data_type, dims=shape, raw_data=raw.tobytes())
        return self.constant(name, inline)

    def _own(self, name: str, dtype: DType, shape: tuple[int, ...], offset: int) -> Value:
        array: Array = np.ndarray(shape, dtype, self._own_bytes, offset)
        return self.spill.keep(name, array if array.nbytes >= LARGE_BYTES else array.copy())
