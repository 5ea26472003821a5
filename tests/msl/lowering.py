"""Turns a specimen into its launch, and notes the template files that went into it."""

import functools
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import jinja2
import numpy as np

from mnnrt.core.launch import Launch
from mnnrt.engine.interpreter import Interpreter
from mnnrt.engine.trace import Dynamic, InputForm, as_output, begin_trace
from mnnrt.formats.onnx import read_onnx
from mnnrt.graph.passes import schedule
from mnnrt.lowering import candidates, shader, templates
from tests.support import Graph

TEMPLATES = Path(__file__).parents[2] / "kernels/wgsl"


class Lowered(NamedTuple):
    launch: Launch
    # Relative to `TEMPLATES`.
    templates: list[str]
    earlier: list[Launch]


@functools.cache
def lower(specimen):
    with _recording_templates() as templates_behind:
        *earlier, launch = _launches(specimen)
    return Lowered(launch, sorted(templates_behind[launch.source]), earlier)


def _trace(specimen):
    if specimen.inputs:
        forms = [InputForm(np.dtype(dtype), shape) for shape, dtype in specimen.inputs]
        traced = begin_trace(forms, [])
        traced.outputs = [specimen.build(*traced.inputs)]
        return traced
    graph = Graph()
    model = read_onnx(graph.model(specimen.build(graph)))
    dynamic = {name: Dynamic(number) for number, name in enumerate(specimen.dimensions)}
    forms = [
        InputForm(spec.dtype, tuple(dynamic.get(each, each) for each in spec.dimensions))
        for spec in model.inputs
    ]
    traced = begin_trace(forms, list(specimen.dimensions.values()))
    inputs = {spec.name: value for spec, value in zip(model.inputs, traced.inputs)}
    interpreter = Interpreter(model, inputs, model.output_names, None, None, fixed=True)
    interpreter.run()
    traced.outputs = [as_output(interpreter.values[name], name) for name in model.output_names]
    return traced


def _launches(specimen):
    traced = _trace(specimen)
    kernels = schedule(traced.outputs, specimen.capabilities)
    if len(kernels) != 1:
        raise ValueError(f"the specimen {specimen.name} makes {len(kernels)} kernels, not one")
    offered = candidates(kernels[0], specimen.capabilities)
    for candidate in offered:
        if specimen.choice in (None, candidate.choice):
            return candidate.build()[: specimen.launch + 1]
    choices = [candidate.choice for candidate in offered]
    raise ValueError(f"the specimen {specimen.name} must choose one of {choices}")


@contextmanager
def _recording_templates():
    """Yields a dictionary from each source that gets rendered to the files that it needed."""
    templates_behind = {}

    def render(kernel, **values):
        names = set()

        def load(name):
            names.add(name)
            return (TEMPLATES / name).read_text("utf-8")

        # An overlay starts with an empty cache, so it has to load every file.
        environment = templates._environment.overlay(loader=jinja2.FunctionLoader(load))
        with mock.patch.object(templates, "_environment", environment):
            source, sizes = templates._render(kernel, values)
        templates_behind[source] = names
        return source, sizes

    with mock.patch.object(shader, "render", render):
        yield templates_behind
