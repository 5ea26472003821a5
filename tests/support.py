"""Builds small ONNX models, and compares results."""

from contextlib import contextmanager
from unittest import mock

import numpy as np
import pytest
from onnx import helper, numpy_helper

import mnnrt
from benchmarks.timing import record
from mnnrt.lowering import candidates

# Relative to each element and to the largest one: float32 rounding, with room for long sums.
ROUNDING = 1e-5
# One rounding to float16.
HALF_ROUNDING = 2**-11


class Graph:
    """`graph.Relu(x)` adds a node and returns its output's name. Arrays become initializers."""

    def __init__(self, opset=21, prefix=""):
        """An inner graph needs a `prefix`, to keep its names apart from those around it."""
        self.opset, self.prefix = opset, prefix
        self.nodes, self.inputs, self.initializers = [], [], []

    def input(self, name, shape, dtype=np.float32):
        self.inputs.append(_value_info(name, dtype, shape))
        return name

    def __getattr__(self, operator):
        def add(*inputs, outputs=1, **attributes):
            domain, _, kind = operator.rpartition(".")
            name = f"{self.prefix}{kind}{len(self.nodes)}"
            results = [f"{name}:{index}" for index in range(outputs)]
            names = [self._name(value) for value in inputs]
            node = helper.make_node(kind, names, results, name, domain=domain, **attributes)
            self.nodes.append(node)
            return results[0] if outputs == 1 else results

        return add

    def model(self, *outputs, dtypes=None):
        dtypes = dtypes or [np.float32] * len(outputs)
        infos = [_value_info(name, dtype, None) for name, dtype in zip(outputs, dtypes)]
        graph = helper.make_graph(self.nodes, "test", self.inputs, infos, self.initializers)
        opsets = [helper.make_opsetid("", self.opset)]
        opsets += [helper.make_opsetid(d, 1) for d in {node.domain for node in self.nodes} - {""}]
        return helper.make_model(graph, opset_imports=opsets, ir_version=10)

    def session(self, *outputs, dtypes=None, runtime=None):
        model = self.model(*outputs, dtypes=dtypes)
        return mnnrt.Session(model, runtime=runtime, cpu_fallback=False)

    def _name(self, value):
        if value is None or isinstance(value, str):
            return value or ""
        array = np.asarray(value, np.float32 if isinstance(value, float) else None)
        self.initializers.append(
            numpy_helper.from_array(array, f"{self.prefix}w{len(self.initializers)}")
        )
        return self.initializers[-1].name


def _value_info(name, dtype, shape):
    element = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
    return helper.make_tensor_value_info(name, element, shape)


def run_operator(operator, *inputs, dtype=None, runtime=None, **attributes):
    """A model of one node, with every input fed. Lists are float32."""
    arrays = [np.float32(x) if isinstance(x, list) else x for x in inputs]
    graph = Graph()
    feeds = {graph.input(f"x{i}", x.shape, x.dtype): x for i, x in enumerate(arrays)}
    output = getattr(graph, operator)(*feeds, **attributes)
    session = graph.session(output, dtypes=[dtype or arrays[0].dtype], runtime=runtime)
    return session.run(None, feeds)[0]


def normal(*shape, seed=0):
    return np.random.default_rng([seed, *shape]).standard_normal(shape, np.float32)


def in_layout(x, layout):
    """The array of a Tensor in `layout` that stands for the NCHW array `x`."""
    return np.moveaxis(x, 1, -1) if layout == "NHWC" and x.ndim > 1 else x


def stored(tensor, count):
    """The first elements in a Tensor's buffer, as wgpu reads them."""
    contents = tensor.runtime._device._gpu.queue.read_buffer(tensor.buffer)
    return np.frombuffer(contents, tensor.dtype, count)


def assert_close(actual, expected, tolerance=ROUNDING):
    expected = np.asarray(expected)
    assert actual.shape == expected.shape
    if actual.dtype.kind != "f":
        np.testing.assert_array_equal(actual, expected)
        return
    scale = np.abs(expected[np.isfinite(expected)]).max(initial=0)
    np.testing.assert_allclose(actual, expected, rtol=tolerance, atol=tolerance * scale)


def assert_identical(actual, expected):
    """The same type and the same bits, but for which NaN it is."""
    actual = np.asarray(actual)
    np.testing.assert_array_equal(actual, expected, strict=True)
    if actual.dtype.kind == "f":
        np.testing.assert_array_equal(
            np.signbit(actual[actual == 0]), np.signbit(expected[actual == 0])
        )


@contextmanager
def preferring(choice):
    """Compile with this candidate wherever it is on offer. Yields the choices on offer there."""
    offers = []

    def offer(*arguments):
        offered = candidates(*arguments)
        wanted = [each for each in offered if each.choice == choice]
        offers.extend(each.choice for each in offered if wanted or choice is None)
        return wanted or offered

    with mock.patch("mnnrt.engine.options.candidates", offer):
        yield offers


def dispatches(runtime, call):
    """How many a call makes, once it has been compiled."""
    call()
    return len(record(runtime, call)[1])


def relative_error(actual, expected):
    return np.linalg.norm(actual - expected) / np.linalg.norm(expected)


def onnxruntime_session(model):
    onnxruntime = pytest.importorskip("onnxruntime")

    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    # An oracle should run the graph as written; its own rewrites have broken valid ones.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    source = model.SerializeToString() if hasattr(model, "SerializeToString") else model
    return onnxruntime.InferenceSession(source, options, providers=["CPUExecutionProvider"])


def kernels(session, feeds):
    """The first launch of each fused kernel in a run."""
    return [entry.kernel.split("+")[0] for entry in session.profile(feeds)]
