"""Splits a model where an operator has no GPU kernel, and runs that one on the CPU."""

import itertools
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from mnnrt.core.dtypes import Array
from mnnrt.core.errors import InputError, UnsupportedError
from mnnrt.engine.compiler import Compiler
from mnnrt.engine.executable import Feed
from mnnrt.engine.executor import Executor
from mnnrt.graph.folding import require
from mnnrt.graph.model import Model, Operation, TensorSpec
from mnnrt.ops import find_operator


class Stages:
    """A model as a sequence of GPU stages and CPU operations; nearly always one GPU stage."""

    def __init__(self, model: Model, compiler: Compiler, cpu_fallback: bool) -> None:
        self._model = model
        self._memory = compiler.memory
        operations = model.operations_behind(spec.name for spec in model.outputs)
        missing = [operation for operation in operations if find_operator(operation) is None]
        self._references = {
            operation: reference
            for operation in missing
            if cpu_fallback and (reference := operation.find_reference())
        }
        if refused := [operation for operation in missing if operation not in self._references]:
            why = "GPU kernel or CPU reference" if cpu_fallback else "GPU kernel"
            raise UnsupportedError(f"there is no {why} for {_listing(refused)}")
        self._stages: list[tuple[Executor, tuple[str, ...]] | Operation] = []
        if not missing:
            self._whole: Executor | None = Executor(model, compiler)
            return
        self._whole = None
        message = f"no GPU kernel, so running slowly on the CPU: {_listing(missing)}"
        warnings.warn(message, stacklevel=3)
        for on_cpu, group in itertools.groupby(operations, self._references.__contains__):
            if on_cpu:
                self._stages += group
            else:
                part = _part(model, operations, list(group))
                names = tuple(spec.name for spec in part.outputs)
                self._stages.append((Executor(part, compiler), names))

    def run(
        self, feeds: Mapping[str, Feed], wanted: tuple[str, ...], on_device: bool
    ) -> Sequence[Feed]:
        if self._whole is not None:
            return self._whole.run(feeds, wanted, on_device)
        values = dict(feeds)
        for executor, names in self._walk(values):
            values.update(zip(names, executor.run(values, names, on_device=False)))
        # A result may be a view of an input or a constant.
        arrays = [self._array(values, name).copy() for name in wanted]
        return list(map(self._memory.upload, arrays)) if on_device else arrays

    def visit(
        self, feeds: Mapping[str, Feed]
    ) -> Iterator[tuple[Executor, Mapping[str, Feed], tuple[str, ...]]]:
        """Each GPU stage with its inputs and its outputs' names. Moving on may run the stage."""
        if self._whole is not None:
            yield self._whole, feeds, tuple(spec.name for spec in self._model.outputs)
        values = dict(feeds)
        for executor, names in self._walk(values):
            yield executor, values, names
            values.update(zip(names, executor.run(values, names, on_device=False)))

    def _walk(self, values: dict[str, Feed]) -> Iterator[tuple[Executor, tuple[str, ...]]]:
        """Run the CPU operations on `values`, and yield the GPU stages for the caller to run."""
        for stage in self._stages:
            if not isinstance(stage, Operation):
                yield stage
                continue
            inputs = {name: self._array(values, name) for name in stage.inputs if name}
            try:
                results = self._references[stage](inputs)
            except Exception as error:  # The reference raises whatever NumPy does.
                raise InputError(f"{stage} failed on the CPU: {error}") from error
            values.update(zip(filter(None, stage.outputs), results))

    def _array(self, values: Mapping[str, Feed], name: str) -> Array:
        constants = self._model.constants
        return (
            require(constants[name]) if name in constants else self._memory.download(values[name])
        )


def _part(model: Model, operations: list[Operation], part: list[Operation]) -> Model:
    made = [name for operation in part for name in operation.outputs if name]
    needed = dict.fromkeys(name for operation in part for name in operation.inputs if name)
    outside = set(operations) - set(part)
    used_outside = {name for operation in outside for name in operation.inputs}
    used_outside.update(spec.name for spec in model.outputs)
    declared = {spec.name: spec for spec in model.inputs}
    given = {*made, *model.constants}
    return replace(
        model,
        inputs=tuple(declared.get(name, TensorSpec(name)) for name in needed if name not in given),
        outputs=tuple(TensorSpec(name) for name in made if name in used_outside),
        operations=tuple(part),
    )


def _listing(operations: list[Operation]) -> str:
    """Each operator once, with one of its nodes."""
    return ", ".join(map(str, {op.operator: op for op in operations}.values()))
