"""Damaged ONNX files: each operator, and random graphs.

Changed bytes seldom get past the parser, so most cases change a number, a name or a type instead.
"""

import contextlib
from random import Random

import numpy as np
import onnx
from hypothesis import Phase, given, settings
from onnx import helper, numpy_helper

import mnnrt
from mnnrt.ops import OPERATORS
from tests.fuzz.damage import EDGES, damaged, outcome
from tests.graphs.growing import Grower
from tests.operators.cases import CASES
from tests.support import Graph
from tests.test_operators import present

_INTEGERS = [*EDGES, 2**32, 2**40, 2**63 - 1, -(2**63)]
_FLOATS = [0, -1, 0.5, 1e-30, 1000, 1e9, 3e38, np.inf, -np.inf, np.nan]
_WORDS = ["", "\0", "\x1b[2J", "*/ {{ 1 }}", "SAME_LOWER", "reflect", "linear", "max", "ij,j->i"]


def operator_models(operators):
    models = []
    for operator in operators:

        @settings(max_examples=4, derandomize=True, phases=[Phase.generate], database=None)
        @given(CASES[operator])
        def collect(case):
            graph, feeds = Graph(case.opset), {}
            forms = Random(len(models)).choices(["fixed", "dynamic", "constant"], k=20)
            inputs = [present(graph, feeds, *pair) for pair in zip(case.inputs, forms)]
            add = getattr(graph, operator)  # noqa: B023
            outputs = np.ravel(add(*inputs, outputs=len(case.expected), **case.attributes)).tolist()
            models.append((graph.model(*outputs, dtypes=[y.dtype for y in case.expected]), feeds))

        with np.errstate(all="ignore"):
            collect()
    return models


def random_model(random):
    grower = Grower(random)
    return grower.model(grower.grow(random.randint(1, 4))), grower.feeds[0]


def mutate(graph, random):
    node = random.choice(graph.node)
    kind = random.choice(["attribute"] * 5 + ["constant"] * 5 + ["port", "wiring", "operator"])
    if kind == "attribute" and node.attribute:
        _mutate_attribute(random.choice(node.attribute), random)
    elif kind == "constant" and graph.initializer:
        _mutate_constant(random.choice(graph.initializer), random)
    elif kind == "port":
        tensor = random.choice([*graph.input, *graph.output]).type.tensor_type
        if random.random() < 0.4:
            tensor.elem_type = random.randrange(28)
        else:
            dimensions = tensor.shape.dim
            (random.choice([*dimensions, None]) or dimensions.add()).dim_value = random.choice(
                EDGES
            )
    elif kind == "wiring":
        names = ["", *(each.name for each in (*graph.input, *graph.initializer))]
        names += [name for each in graph.node for name in each.output]
        ends = random.choice([node.input, node.input, node.output])
        at = random.randint(0, len(ends))
        ends[:] = [*ends[:at], *random.sample(names, random.randrange(2)), *ends[at + 1 :]]
    elif kind == "operator":
        node.domain, _, node.op_type = random.choice(sorted(OPERATORS)).rpartition(".")
    else:
        mutate(graph, random)


def _mutate_attribute(attribute, random):
    if attribute.g.node:
        return mutate(attribute.g, random)
    value = helper.get_attribute_value(attribute)
    items = value if isinstance(value, list) else [value]
    choices = {int: _INTEGERS, float: list(map(float, _FLOATS))}.get(type(items[0]), _WORDS)
    new = random.choice(choices if random.random() < 0.9 else [[1, 2], 1, 0.5, "text"])
    if isinstance(value, list) and type(new) is type(items[0]):
        at = random.randrange(len(items))
        new = [*items[:at], *[new] * random.choice([1] * 8 + [0, 2]), *items[at + 1 :]] or new
    attribute.CopyFrom(helper.make_attribute(attribute.name, new))


def _mutate_constant(tensor, random):
    array = numpy_helper.to_array(tensor).copy()
    if array.size and random.random() < 0.65:
        number = np.array(random.choice(_FLOATS if array.dtype.kind == "f" else _INTEGERS))
        array.flat[random.randrange(array.size)] = number.astype(array.dtype)
    elif random.random() < 0.3:
        array = array.astype(random.choice(["f4", "f2", "f8", "i8", "i4", "u1", "?"]))
    else:
        shape = list(array.shape)
        at = random.randint(0, len(shape))
        shape[at : at + 1] = random.sample([0, 1, 2, 3, 40], random.choice([1, 1, 0, 2]))
        array = np.resize(array, shape)
    tensor.CopyFrom(numpy_helper.from_array(array, tensor.name))


def prepare(operators=None):
    models = operator_models(operators or sorted(CASES))
    runtime = mnnrt.Runtime.create(cache=False)

    def run(number):
        random = Random(number)
        sound, feeds = random_model(random) if number % 5 == 0 else random.choice(models)
        model = onnx.ModelProto()
        model.CopyFrom(sound)
        if random.random() < 0.3:
            return outcome(damaged(model.SerializeToString(), random), feeds, runtime)
        for _ in range(random.choice([1, 1, 2, 3])):
            # What an earlier mutation has left may be beyond the next.
            with np.errstate(all="ignore"), contextlib.suppress(IndexError):
                mutate(model.graph, random)
        return outcome(model.SerializeToString(), feeds, runtime)

    return run
