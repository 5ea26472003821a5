"""Compiles a function of Tensors as a whole."""

import functools
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast
from weakref import WeakKeyDictionary

import numpy as np

from mnnrt.core.errors import InputError
from mnnrt.engine.eager import Eager
from mnnrt.engine.trace import Trace, as_output
from mnnrt.functional.calls import as_tensor, on_runtime, runtime_for
from mnnrt.functional.tracing import Scope, Traced, current_scope
from mnnrt.runtime import Runtime
from mnnrt.tensor import Tensor


def jit[**Parameters, Result](
    function: Callable[Parameters, Result],
) -> Callable[Parameters, Result]:
    """Trace a function of Tensors; then fuse, plan and replay it as a model is.

    Tensors and arrays among its arguments are inputs, also inside tuples, lists and dicts. Any
    other argument must be hashable, and each new value is traced anew. The Python code only runs
    when it is traced, so whatever it reads from outside is fixed then.
    """
    # The compilations are the function's own, so that they and what they captured go with it.
    compiled: WeakKeyDictionary[Runtime, Eager] = WeakKeyDictionary()
    name = getattr(function, "__name__", "the jit function")

    def trace_call(form: Hashable, labels: list[Any], runtime: Runtime, trace: Trace) -> None:
        scope = Scope(trace, runtime)
        device = runtime._device
        try:
            device.in_callers_code = True
            current_scope.set(scope)
            inputs = (Traced(x, scope, *label) for x, label in zip(trace.inputs[:], labels))
            arguments, keywords = _unflatten(form, inputs)
            leaves: list[Any] = []
            result_form = _flatten(function(*arguments, **keywords), leaves)
            results = [on_runtime(runtime, as_tensor(x), name) for x in leaves]
            trace.outputs = [as_output(scope.value_of(x), name) for x in results]
            trace.note = result_form, _labels(results)
        finally:
            device.in_callers_code = False
            current_scope.set(None)

    @functools.wraps(function)
    def run(*arguments: Parameters.args, **keywords: Parameters.kwargs) -> Result:
        if current_scope.get():
            return function(*arguments, **keywords)
        leaves: list[Any] = []
        form = _flatten((arguments, keywords), leaves)
        runtime = runtime_for(leaves)
        try:
            hash(form)
        except TypeError as error:
            raise InputError(f"{name}: an argument is no array, and is an {error}") from error
        inputs = [on_runtime(runtime, as_tensor(x, runtime), name) for x in leaves]
        labels = _labels(inputs)
        with runtime._device.turn():
            eager = compiled.get(runtime) or compiled.setdefault(runtime, Eager(runtime._compiler))
            tracer = functools.partial(trace_call, form, labels, runtime)
            arrays, note = eager.call((form, *labels), tracer, [x._array for x in inputs])
        results = (Tensor(array, runtime, *label) for array, label in zip(arrays, note[1]))
        return cast(Result, _unflatten(note[0], results))

    return run


class _Branch(NamedTuple):
    kind: type
    keys: tuple[Hashable, ...]
    children: tuple[Hashable, ...]


@dataclass(frozen=True)
class _Fixed:
    """Not an array. 1 and 1.0, or 0.0 and -0.0, are equal but may trace differently."""

    identity: Any
    item: Any = field(compare=False)


def _flatten(tree: Any, leaves: list[Any]) -> Hashable:
    """The tree's form, with None for each array, which is appended to `leaves`."""
    if hasattr(tree, "__array__") and not isinstance(tree, np.generic | type):
        leaves.append(tree)
        return None
    if isinstance(tree, tuple | list):
        return _Branch(type(tree), (), tuple([_flatten(item, leaves) for item in tree]))
    if isinstance(tree, dict):
        return _Branch(dict, tuple(tree), tuple([_flatten(item, leaves) for item in tree.values()]))
    return _Fixed((type(tree), repr(tree) if isinstance(tree, float) else tree), tree)


def _unflatten(form: Hashable, leaves: Iterator[Tensor]) -> Any:
    if isinstance(form, _Fixed):
        return form.item
    if not isinstance(form, _Branch):
        return next(leaves)
    children = [_unflatten(child, leaves) for child in form.children]
    if form.kind is dict:
        return dict(zip(form.keys, children))
    return getattr(form.kind, "_make", form.kind)(children)


def _labels(tensors: list[Tensor]) -> list[Any]:
    return [(x.layout, x._channels) for x in tensors]
