"""Tensors that stand for values in a trace, which is how `jit` sees what a function does."""

from __future__ import annotations

from contextvars import ContextVar
from typing import NamedTuple

from mnnrt.core.dtypes import DType
from mnnrt.core.errors import InputError
from mnnrt.core.layouts import Layout
from mnnrt.core.sizes import pin
from mnnrt.engine.trace import Trace
from mnnrt.graph.values import Value
from mnnrt.memory.manager import DeviceArray
from mnnrt.runtime import Runtime
from mnnrt.tensor import Tensor


class Scope(NamedTuple):
    trace: Trace
    runtime: Runtime

    def value_of(self, x: Tensor) -> Value:
        if isinstance(x, Traced) and x.scope is self:
            return x.value
        return self.trace.capture(x._array)


# While it is set, functions add to its trace instead of running.
current_scope: ContextVar[Scope | None] = ContextVar("current_scope", default=None)


class Traced(Tensor):
    """Reading its shape ties the trace to those sizes."""

    def __init__(
        self, value: Value, scope: Scope, layout: Layout = "NCHW", channels: int = 0
    ) -> None:
        self.value = value
        self.scope = scope
        self._channels = channels
        self.runtime = scope.runtime
        self.layout = layout

    @property
    def _array(self) -> DeviceArray:  # type: ignore[override]
        raise InputError(
            "a Tensor that is computed inside a jit function has no elements to read, and so "
            "cannot decide a branch or a shape; return it from the function instead"
        )

    @property
    def dtype(self) -> DType:
        return self.value.dtype

    def _stored_shape(self) -> tuple[int, ...]:
        return tuple(map(pin, self.value.shape))

    def _stored_rank(self) -> int:
        return self.value.rank

    def _labelled(self, layout: Layout, channels: int = 0) -> Tensor:
        return Traced(self.value, self.scope, layout, channels)
