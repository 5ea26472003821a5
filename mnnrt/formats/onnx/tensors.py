"""Reads the tensors of an ONNX file, and those that it keeps in files beside it."""

import math
from pathlib import Path

import numpy as np
import onnx
from onnx import external_data_helper, helper, numpy_helper

from mnnrt.core.dtypes import COMPUTED_AS, Array
from mnnrt.formats.stored import ModelFolder, Spill
from mnnrt.graph.folding import require
from mnnrt.graph.values import Value


class TensorReader:
    def __init__(self, model_path: Path | None) -> None:
        self._folder = ModelFolder(model_path)
        self.spill = Spill()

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
        file, offset = self._folder.file(place.location), place.offset or 0
        nbytes = math.prod(shape) * dtype.itemsize
        if dtype in COMPUTED_AS and place.length in (None, 0, nbytes):
            return file.constant(name, dtype, shape, offset)
        # Types narrower than a byte are packed, and onnx knows how.
        raw = require(file.constant(name, np.dtype(np.uint8), (place.length or nbytes,), offset))
        inline = onnx.TensorProto(data_type=tensor.data_type, dims=shape, raw_data=raw.tobytes())
        return self.constant(name, inline)
