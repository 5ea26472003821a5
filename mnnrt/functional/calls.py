"""Applies a function of values to Tensors: at once, or as part of the trace that is under way."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Any

from mnnrt.core.arguments import as_array, as_scalar
from mnnrt.core.dtypes import INT32, common_type
from mnnrt.core.errors import InputError, UnsupportedError
from mnnrt.engine.trace import Trace, as_output, label
from mnnrt.functional.tracing import Traced, current_scope
from mnnrt.graph.values import Value
from mnnrt.memory.manager import DeviceArray
from mnnrt.runtime import Runtime, default_runtime
from mnnrt.tensor import Operand, Tensor

# Takes the operands as values and the options by name. It reports a misfit with ValueError.
type Build = Callable[..., Value | Sequence[Value]]
type Options = dict[str, Hashable]

# NumPy's scalars, of which one is a float, have a type of their own. These take the others'.
_NUMBER_TYPES = (bool, int, float)


class Sizes(tuple[int, ...]):
    """An operand of whole numbers that may change from call to call without a new shader.

    It is an empty array with them as its further extents, so they turn dynamic as any extent does.
    """


def sizes_of(operand: Value) -> Sequence[Any]:
    return operand.shape[1:]


def call(name: str, build: Build, *operands: Operand | Sizes, **options: Hashable) -> Tensor:
    return call_all(name, build, operands, options)[0]


def call_all(
    name: str,
    build: Build,
    operands: Sequence[Operand | Sizes],
    options: Options,
    runtime: Runtime | None = None,
) -> list[Tensor]:
    """`build` and the options are a key to its compilations, so it may not be made anew."""
    scope = current_scope.get()
    runtime = runtime_for(operands) if scope or not runtime else runtime
    results: list[Tensor]
    tensors = _as_tensors(name, operands, runtime)
    with runtime._device.turn():
        if scope:
            values = built(name, build, options, map(scope.value_of, tensors))
            results = [Traced(value, scope) for value in values]
        else:
            key, tracer = (build, name, *options.items()), partial(_trace, name, build, options)
            arrays, _ = runtime._eager.call(key, tracer, [x._array for x in tensors])
            results = [Tensor(array, runtime) for array in arrays]
    for x in tensors:
        if x.layout == "NHWC":
            return [y._labelled("NHWC") if y.ndim == x.ndim else y for y in results]
    return results


def runtime_for(operands: Iterable[object]) -> Runtime:
    if scope := current_scope.get():
        return scope.runtime
    for x in operands:
        if isinstance(x, Tensor):
            return x.runtime
    return default_runtime()


def as_tensor(x: Operand, runtime: Runtime | None = None, subject: str = "the array") -> Tensor:
    """In a trace, an array is a constant."""
    if isinstance(x, Tensor):
        return x
    array = as_array(x, subject)
    if scope := current_scope.get():
        return Traced(Value.of(array.copy()), scope)
    runtime = runtime or default_runtime()
    with runtime._device.turn():
        return Tensor(runtime._memory.upload(array), runtime)


def on_runtime(runtime: Runtime, x: Tensor, name: str) -> Tensor:
    if x.runtime is not runtime:
        raise InputError(f"{name}: the Tensors are on different runtimes")
    return x


def _as_tensors(name: str, operands: Sequence[Any], runtime: Runtime) -> Sequence[Tensor]:
    for x in operands:
        if type(x) is not Tensor or x.runtime is not runtime or x.layout == "NC4HW4":
            break
    else:
        return operands
    converted = [x if type(x) in _NUMBER_TYPES else _converted(name, x, runtime) for x in operands]
    for index, number in enumerate(operands):
        kind: Any = type(number)
        if kind in _NUMBER_TYPES:
            dtype = common_type(*[x.dtype for x in converted if isinstance(x, Tensor)], kind)
            with runtime._device.turn():
                converted[index] = (
                    as_tensor(as_scalar(number, dtype))
                    if current_scope.get()
                    else Tensor(runtime._eager.number(number, dtype), runtime)
                )
    return converted


def _converted(name: str, x: Operand | Sizes, runtime: Runtime) -> Tensor:
    if type(x) is Sizes:
        if scope := current_scope.get():
            return Traced(Value.empty(INT32, (0, *x)), scope)
        with runtime._device.turn():
            return Tensor(DeviceArray(runtime._memory.nothing, (0, *x), INT32), runtime)
    if not isinstance(x, Tensor):
        return as_tensor(x, runtime, f"an operand of {name}")
    return on_runtime(runtime, x, name)._unpacked()


def _trace(name: str, build: Build, options: Options, trace: Trace) -> None:
    trace.outputs = [as_output(y, name) for y in built(name, build, options, trace.inputs)]


def built(name: str, build: Build, options: Options, values: Iterable[Value]) -> Sequence[Value]:
    try:
        made = build(*values, **options)
        results = [made] if isinstance(made, Value) else made
        label(results, name)
    except ValueError as error:
        raise InputError(f"{name}: {error}") from error
    except UnsupportedError as error:
        raise UnsupportedError(f"{name}: {error}") from error
    return results
