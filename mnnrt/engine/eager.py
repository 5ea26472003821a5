"""Runs one function of values at once, as a one-node model."""

from collections.abc import Callable, Hashable, Sequence
from typing import cast

from mnnrt.core.errors import InputError
from mnnrt.core.recent import Recent
from mnnrt.engine.compiler import Compiler
from mnnrt.engine.executor import Executor
from mnnrt.graph.model import Model, Operation, TensorSpec
from mnnrt.graph.values import Value
from mnnrt.memory.manager import DeviceArray

Function = Callable[..., Value | Sequence[Value]]

_MAX_CALLS = 256


class Eager:
    """The caller holds the device's lock."""

    def __init__(self, compiler: Compiler) -> None:
        self._compiler = compiler
        self._executors: Recent[Executor] = Recent(_MAX_CALLS)

    def call(
        self,
        name: str,
        function: Function,
        arrays: Sequence[DeviceArray],
        outputs: int = 1,
        **attributes: Hashable,
    ) -> Sequence[DeviceArray]:
        """The first `outputs` results of `function(*arrays, **attributes)`."""
        key = (name, len(arrays), outputs, *attributes.items())
        executor = self._executors.get(key) or self._executors.put(
            key, Executor(_model(name, function, len(arrays), outputs, attributes), self._compiler)
        )
        (operation,) = executor.model.operations
        results = executor.run(dict(zip(operation.inputs, arrays)), operation.outputs, True)
        return cast(Sequence[DeviceArray], results)


def _model(
    name: str, function: Function, inputs: int, outputs: int, attributes: dict[str, Hashable]
) -> Model:
    def build(*values: Value) -> Sequence[Value]:
        try:
            results = function(*values, **attributes)
        except ValueError as error:
            raise InputError(f"{name}: {error}") from error
        return [results] if isinstance(results, Value) else results

    given = tuple(f"input {index}" for index in range(inputs))
    made = tuple(f"output {index}" for index in range(outputs))
    operation = Operation(name, name, 0, given, made, {}, lambda: None, build)
    return Model(tuple(map(TensorSpec, given)), tuple(map(TensorSpec, made)), {}, (operation,))
