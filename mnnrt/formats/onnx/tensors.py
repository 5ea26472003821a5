"""Reads the tensors of an ONNX file, and those that it keeps in files beside it."""

from pathlib import Path

import numpy as np
import onnx
from onnx import external_data_helper, helper, numpy_helper

from mnnrt.core.dtypes import HELD_AS, Array


class TensorReader:
    """External data is memory-mapped, so it takes no heap and is only read to be uploaded."""

    def __init__(self, model_path: Path | None) -> None:
        self._model_path = model_path
        self._files: dict[str, Array] = {}

    def __call__(self, tensor: onnx.TensorProto) -> Array:
        if not external_data_helper.uses_external_data(tensor):
            return numpy_helper.to_array(tensor)
        dtype, shape = helper.tensor_dtype_to_np_dtype(tensor.data_type), tuple(tensor.dims)
        if 0 in shape:
            return np.empty(shape, dtype)
        place = external_data_helper.ExternalDataInfo(tensor)
        if place.location not in self._files:
            self._files[place.location] = self._map(place.location)
        contents = self._files[place.location][place.offset :][: place.length or None]
        if len(contents) < (place.length or 0):
            raise ValueError(f"its data file {place.location!r} is cut short")
        if dtype in HELD_AS:
            return contents.view(dtype).reshape(shape)
        raw = contents.tobytes()  # Types narrower than a byte are packed, and onnx knows how.
        return self(onnx.TensorProto(data_type=tensor.data_type, dims=shape, raw_data=raw))

    def _map(self, location: str) -> Array:
        if self._model_path is None:
            raise ValueError(f"it keeps data in {location!r}, so it has to be opened by its path")
        file = (self._model_path.parent / location).resolve()
        # In a Hugging Face cache, the model and its data are both links into one folder of blobs.
        folders = self._model_path.parent.resolve(), self._model_path.resolve().parent
        if not any(map(file.is_relative_to, folders)):
            raise ValueError(f"its data file {location!r} is outside the model's folder")
        return np.asarray(np.memmap(file, np.uint8, "r"))
