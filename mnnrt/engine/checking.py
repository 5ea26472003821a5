"""Compares a run with a reference, node by node, to find where a wrong result begins."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
from tqdm import tqdm

from mnnrt.core.dtypes import COMPUTED_AS, FLOAT16, FLOAT32, INT8, UINT8, Array
from mnnrt.engine.compiler import Compiler
from mnnrt.engine.executor import Executor
from mnnrt.engine.findings import Check, Difference
from mnnrt.graph.folding import require
from mnnrt.graph.model import Model, Operation, TensorSpec

_FINE_TOLERANCE = 1e-3
# For models that round their activations, to float16 or to integer codes.
_COARSE_TOLERANCE = 5e-2
_RANDOM = ("Random", "Bernoulli", "Multinomial")


def check(
    model: Model,
    compiler: Compiler,
    cpu_fallback: bool,
    feeds: Mapping[str, Array],
    tolerance: float | None,
) -> Check:
    if tolerance is None:
        coarse = compiler.half or _has_float16(model) or _quantizes(model)
        tolerance = _COARSE_TOLERANCE if coarse else _FINE_TOLERANCE
    model, feeds = _with_noise_fed(model, compiler, cpu_fallback, feeds)
    executor = Executor(model, compiler, cpu_fallback)
    return _Comparison(model, executor, compiler, feeds, tolerance).run()


class _Comparison:
    """The reference goes on from its own results, so an error that grows slowly shows too.

    In a model that quantizes, it goes on from the GPU's. There, one code that rounds the other way
    changes thousands after it, in any runtime.
    """

    def __init__(
        self,
        model: Model,
        executor: Executor,
        compiler: Compiler,
        feeds: Mapping[str, Array],
        tolerance: float,
    ) -> None:
        self._model = model
        self._executor = executor
        self._exact = replace(compiler, half=False)
        self._feeds = feeds
        self._tolerance = tolerance
        self._quantizes = _quantizes(model)
        self._operations = model.operations_behind(model.output_names)
        self._stored = executor.observe(feeds)
        self._expected: dict[str, Any] = dict(feeds)
        self._without_reference: list[str] = []

    def run(self) -> Check:
        compared, largest, difference = 0, 0.0, None
        with tqdm(self._operations, "Checking", leave=False, unit="node", disable=None) as steps:
            for operation, name in self._stored_results(steps):
                read, neighbours = self._stored[name]
                found = self._compare(operation, name, actual := read(), neighbours)
                compared += 1
                if found.error > self._tolerance:
                    difference = self._earliest(found)
                    break
                largest = max(largest, found.error)
                if self._quantizes:
                    self._expected[name] = actual
        nodes = len({operation.name for operation in self._operations})
        lacking = tuple(dict.fromkeys(self._without_reference))
        return Check(difference, self._tolerance, largest, nodes, compared, lacking)

    def _stored_results(self, operations: Iterable[Operation]) -> Iterator[tuple[Operation, str]]:
        """Works out each node's expected results, and yields those that the GPU has stored."""
        for operation in operations:
            names = [name for name in operation.outputs if name]
            self._expected.update(zip(names, self._reference(operation, names)))
            yield from ((operation, n) for n in names if n in self._stored and self._is_tensor(n))

    def _reference(self, operation: Operation, results: list[str]) -> Sequence[Any]:
        constants = {n: c for n in operation.inputs if (c := self._model.constants.get(n))}
        given = {n: self._expected[n] for n in operation.inputs if n and n not in constants}
        if reference := operation.find_reference():
            inputs = given | {name: require(constant) for name, constant in constants.items()}
            # It raises whatever NumPy does, for the forms of a node that it does not know.
            with suppress(Exception), np.errstate(all="ignore"):
                return reference([_widened(inputs.get(name)) for name in operation.inputs])
        self._without_reference.append(operation.name)
        fed, made = (tuple(map(TensorSpec, names)) for names in (given, results))
        alone = Model(fed, made, constants, (operation,))
        return Executor(alone, self._exact, cpu_fallback=True).fetch(given, tuple(results))

    def _earliest(self, found: Difference) -> Difference:
        """What fusion kept out of memory before `found` may differ already. A second run shows."""
        suspects: dict[str, Operation] = {}
        needed = {found.output}
        for operation in reversed(self._operations):
            if results := needed.intersection(operation.outputs):
                suspects |= dict.fromkeys(results - {found.output}, operation)
                needed |= set(filter(None, operation.inputs)) - self._stored.keys()
        names = tuple(name for name in reversed(suspects) if self._is_tensor(name))
        for name, actual in zip(names, self._executor.fetch(self._feeds, names) if names else ()):
            earlier = self._compare(suspects[name], name, actual)
            if earlier.error > self._tolerance:
                return earlier
        return found

    def _compare(
        self, operation: Operation, name: str, actual: Array, neighbours: Sequence[str] = ()
    ) -> Difference:
        # Quantized codes and their sums are approximate. Any other integer counts something.
        coded = actual.dtype in (INT8, UINT8) or operation.operator.endswith("Integer")
        exact = actual.dtype.kind != "f" and not (coded and self._quantizes)
        error, detail = _measure(actual, self._expected[name], exact)
        others = tuple(node for node in neighbours if node != operation.name)
        return Difference(operation.name, operation.operator, name, error, detail, others)

    def _is_tensor(self, name: str) -> bool:
        expected = self._expected[name]
        return isinstance(expected, np.ndarray) and expected.dtype in COMPUTED_AS


def _measure(actual: Array, expected: Array, exact: bool) -> tuple[float, str]:
    """The largest error, as a share of the largest expected magnitude, and what it is."""
    if actual.shape != expected.shape:
        return math.inf, f"its shape is {list(actual.shape)}, not {list(expected.shape)}"
    unequal = (actual != expected) & ((actual == actual) | (expected == expected))
    if not unequal.any():
        return 0.0, ""
    if exact:
        errors = np.where(unequal, math.inf, 0)
    else:
        wide = expected.astype(float)
        peak = np.abs(wide[np.isfinite(wide)]).max(initial=np.finfo(FLOAT32).tiny)
        with np.errstate(all="ignore"):
            errors = np.where(unequal, np.abs(actual - wide) / peak, 0)
        errors[np.isnan(errors)] = math.inf
    at = tuple(map(int, np.unravel_index(errors.argmax(), errors.shape)))
    detail = f"element {list(at)} is {actual[at]!s}, and should be {expected[at]!s}"
    if actual.dtype == FLOAT16 and np.isinf(actual[at]) and np.isfinite(expected[at]):
        detail += ", which overflows float16"
    return float(errors[at]), detail


def _widened(item: Any) -> Any:
    """Kernels compute in float32, and NumPy would round every step to float16."""
    return item.astype(FLOAT32) if getattr(item, "dtype", None) == FLOAT16 else item


def _has_float16(model: Model) -> bool:
    return FLOAT16 in {x.dtype for x in model.inputs} | {x.dtype for x in model.constants.values()}


def _quantizes(model: Model) -> bool:
    return any("Quantize" in operation.operator for operation in model.operations)


def _with_noise_fed(
    model: Model, compiler: Compiler, cpu_fallback: bool, feeds: Mapping[str, Array]
) -> tuple[Model, Mapping[str, Array]]:
    """Random numbers are drawn once and become inputs, so that both sides have the same."""
    random = [each for each in model.operations if each.operator.startswith(_RANDOM)]
    if not random:
        return model, feeds
    names = tuple(each.outputs[0] for each in random)
    draws = Executor(model, compiler, cpu_fallback).fetch(feeds, names)
    fed = replace(
        model,
        inputs=(*model.inputs, *map(TensorSpec, names)),
        operations=tuple(each for each in model.operations if each not in random),
    )
    return fed, {**feeds, **dict(zip(names, draws))}
