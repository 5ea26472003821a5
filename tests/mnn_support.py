"""Makes MNN models with MNN's converter, and runs them on its CPU interpreter."""

import json

import numpy as np
import onnx
import pytest

import mnnrt
from tests.support import assert_close

MNN = pytest.importorskip("MNN")
# The converter itself. The wrappers in MNN.tools install a logging SDK and send logs.
_tools = pytest.importorskip("_tools")

# MNN's exponential and its kin are approximations.
TOLERANCE = 1e-4

WEIGHT_FORMS = {
    "fp32": [],
    "fp16": ["--fp16"],
    "8-bit": ["--weightQuantBits", "8"],
    "8-bit symmetric": ["--weightQuantBits", "8", "--weightQuantAsymmetric=0"],
    "4-bit": ["--weightQuantBits", "4"],
    "4-bit symmetric blocks": [
        *("--weightQuantBits", "4", "--weightQuantAsymmetric=0", "--weightQuantBlock", "32")
    ],
    "external": ["--saveExternalData"],
    "external fp16": ["--saveExternalData", "--fp16"],
    "external 4-bit blocks": [
        *("--saveExternalData", "--weightQuantBits", "4", "--weightQuantBlock", "32")
    ],
}


def _convert(framework, source, path, options=()):
    arguments = ["-f", framework, "--modelFile", str(source), "--MNNModel", str(path), *options]
    _tools.mnnconvert(["mnnconvert", *arguments])
    return path


def from_onnx(model, folder, *options):
    """`model` is a path or a ModelProto."""
    if isinstance(model, onnx.ModelProto):
        onnx.save(model, model := folder / "model.onnx")
    return _convert("ONNX", model, folder / "model.mnn", options)


class Net:
    """`net.ReLU(x, Relu={"slope": 0.1})` adds an operator and returns its output's number.

    The keyword names the table of its parameters, in the words of MNN's schema. Arrays become
    constants. Nothing is optimised, so this also spells what TensorFlow and Caffe models become.
    """

    def __init__(self, layout="NCHW"):
        self.layout, self.operators, self.count, self.feeds = layout, [], 0, {}

    def input(self, array, layout=None):
        self.feeds[f"t{self.count}"] = array = _typed(array)
        form = {"dims": array.shape, "dtype": _type(array), "dformat": layout or self.layout}
        return self.Input(Input=form)

    def __getattr__(self, kind):
        def add(*inputs, outputs=1, **parameters):
            inputs = [x.number if isinstance(x, _Made) else self._constant(x) for x in inputs]
            results = range(self.count, self.count + outputs)
            operator = {"type": kind, "name": f"{kind}{self.count}", "inputIndexes": inputs}
            operator |= {"outputIndexes": list(results), "defaultDimentionFormat": self.layout}
            for table, fields in parameters.items():
                operator |= {"main_type": table, "main": fields}
            self.operators.append(operator)
            self.count += outputs
            return _Made(results[0]) if outputs == 1 else list(map(_Made, results))

        return add

    def save(self, folder, **fields):
        net = {
            "oplists": self.operators,
            "tensorName": [f"t{number}" for number in range(self.count)],
            "sourceType": "TENSORFLOW" if self.layout == "NHWC" else "ONNX",
            **fields,
        }
        (folder / "model.json").write_text(json.dumps(net, default=lambda x: x.ravel().tolist()))
        return _convert("JSON", folder / "model.json", folder / "model.mnn")

    def check(self, folder, tolerance=TOLERANCE, **fields):
        return check(self.save(folder, **fields), self.feeds, tolerance)

    def _constant(self, items):
        return self.Const(Blob=blob(items, self.layout)).number


class _Made:
    def __init__(self, number):
        self.number = number


def blob(items, layout="NCHW"):
    array = _typed(items)
    form = {"dims": array.shape, "dataType": _type(array), "dataFormat": layout}
    return {**form, f"{array.dtype}s": array}


def _typed(items):
    array = np.asarray(items)
    return array.astype(np.float32 if array.dtype.kind == "f" else np.int32)


def _type(array):
    return "DT_FLOAT" if array.dtype.kind == "f" else "DT_INT32"


def interpret(path, feeds):
    """MNN's outputs by name, in their logical order."""
    interpreter = MNN.Interpreter(str(path))
    interpreter.setExternalFile(f"{path}.weight")
    session = interpreter.createSession({"precision": "high", "numThread": 1})
    for name, array in feeds.items():
        interpreter.resizeTensor(interpreter.getSessionInput(session, name), array.shape)
    interpreter.resizeSession(session)
    for name, array in feeds.items():
        tensor = interpreter.getSessionInput(session, name)
        tensor.copyFrom(_on_host(tensor, _typed(array)))
    assert interpreter.runSession(session) == 0
    results = {}
    for name, tensor in interpreter.getSessionOutputAll(session).items():
        dtype = np.int32 if tensor.getDataType() == MNN.Halide_Type_Int else np.float32
        host = _on_host(tensor, np.zeros(tensor.getShape(), dtype))
        tensor.copyToHostTensor(host)
        results[name] = np.array(host.getNumpyData()).reshape(tensor.getShape())
    return results


def _on_host(tensor, array):
    kind = MNN.Halide_Type_Float if array.dtype.kind == "f" else MNN.Halide_Type_Int
    return MNN.Tensor(array.shape, kind, np.ascontiguousarray(array), tensor.getDimensionType())


def run(session, feeds):
    names = [port.name for port in session.get_outputs()]
    return dict(zip(names, session.run(None, feeds)))


def check(path, feeds, tolerance=TOLERANCE):
    """The model must give what MNN does, in the types that it declares."""
    session = mnnrt.Session(path, cpu_fallback=False)
    results, expected = run(session, feeds), interpret(path, feeds)
    for port in session.get_outputs():
        result = results[port.name]
        assert result.dtype == expected[port.name].dtype
        assert port.type == (
            "tensor(float)" if result.dtype.kind == "f" else f"tensor({result.dtype})"
        )
        assert_close(result, expected[port.name], tolerance)
    return session
