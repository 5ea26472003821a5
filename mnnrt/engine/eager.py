"""Runs functions of values on resident arrays, by the same road as a model."""

import operator
from collections.abc import Hashable, Sequence
from typing import Any

from mnnrt.core.arguments import as_scalar
from mnnrt.core.dtypes import DType
from mnnrt.core.recent import Recent
from mnnrt.engine.compiler import Compiler
from mnnrt.engine.trace import Tracer
from mnnrt.engine.variants import Variant, Variants
from mnnrt.graph.model import TensorSpec
from mnnrt.memory.manager import DeviceArray
from mnnrt.memory.weights import Weights

_MAX_FUNCTIONS = 512
_MAX_ROUTES = 1024
_MAX_NUMBERS = 256
_form = operator.attrgetter("shape", "dtype")


class Eager:
    """The caller holds the device's lock."""

    def __init__(self, compiler: Compiler) -> None:
        self._compiler = compiler
        self._functions: Recent[Variants] = Recent(_MAX_FUNCTIONS)
        # A short cut past both levels of lookup, which would be a fifth of a call.
        self._routes: dict[Hashable, tuple[Variant, tuple[int, ...]]] = {}
        self._numbers: Recent[DeviceArray] = Recent(_MAX_NUMBERS)

    def call(
        self, key: Hashable, tracer: Tracer, arrays: Sequence[DeviceArray]
    ) -> tuple[Sequence[DeviceArray], Any]:
        """The outputs and the trace's note. Tracers with one `key` must do the same."""
        exact = (key, *map(_form, arrays))
        route = self._routes.get(exact)
        if route is None:
            if len(self._routes) == _MAX_ROUTES:
                self._routes.clear()
            specs = [TensorSpec(str(index)) for index in range(len(arrays))]
            route = self._variants(key, arrays).route(arrays, specs, tracer, None)
            self._routes[exact] = route
        variant, dimensions = route
        return variant.executable.enqueue(dimensions, [*arrays, *variant.captured]), variant.note

    def _variants(self, key: Hashable, arrays: Sequence[DeviceArray]) -> Variants:
        key = (key, *[(len(array.shape), array.dtype) for array in arrays])
        return self._functions.get(key) or self._functions.put(
            key, Variants(self._compiler, Weights(self._compiler.memory))
        )

    def number(self, number: float, dtype: DType) -> DeviceArray:
        """A number as data, so that another one needs no other shader."""
        key = (repr(number), dtype)  # 0.0 equals -0.0, and NaN equals nothing.
        array = self._numbers.get(key)
        if array is None:
            host = as_scalar(number, dtype)
            memory = self._compiler.memory
            array = self._numbers.put(key, memory.upload(host, memory.parameters))
        return array
