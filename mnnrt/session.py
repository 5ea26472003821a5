"""Runs a model."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self, overload

from mnnrt.core.arguments import as_number
from mnnrt.core.dtypes import Array
from mnnrt.core.errors import DeviceError, InputError, out_of_memory
from mnnrt.engine.checking import check
from mnnrt.engine.compiler import Compiler
from mnnrt.engine.executor import Executor
from mnnrt.engine.findings import Check
from mnnrt.engine.profile import Profile
from mnnrt.feeds import checked_feeds, placeholder
from mnnrt.formats import read_model
from mnnrt.formats.onnx import Source, type_name
from mnnrt.formats.pickled import Packed, pack, unpack
from mnnrt.graph.model import Metadata, Model, TensorSpec
from mnnrt.memory.manager import DeviceArray
from mnnrt.runtime import Runtime, RuntimeOptions, default_runtime
from mnnrt.tensor import Tensor


@dataclass(frozen=True)
class Port:
    """An input or output of a model. A dynamic dimension is its name, or None if it has none."""

    name: str
    shape: list[int | str | None]
    type: str


class _Options(NamedTuple):
    runtime: RuntimeOptions
    cpu_fallback: bool
    keep_fp32: frozenset[str]


class Session:
    """An ONNX or MNN model on a GPU. Threads may share one; their runs take turns.

    It pickles as its model and options. The copy opens its process's default GPU at first use.

    Args:
        model: A path, the bytes of a file, or an `onnx.ModelProto`.
        runtime: Where to run; by default, a runtime on the best GPU that the process shares.
        cpu_fallback: Whether an operator with no GPU kernel runs on the CPU, with a warning.
        keep_fp32: Names of nodes whose operands and results stay in float32 in an fp16 runtime.

    Raises:
        ModelError: The file is missing, damaged or not a valid model.
        UnsupportedError: The model has operators or types that cannot run.
        DeviceError: There is no GPU.
    """

    _model: Model | None
    _executor: Executor | None

    def __init__(
        self,
        model: Source,
        *,
        runtime: Runtime | None = None,
        cpu_fallback: bool = True,
        keep_fp32: Iterable[str] = (),
    ) -> None:
        try:
            graph = read_model(model)
        except MemoryError as error:
            raise out_of_memory(error) from error
        kept = _nodes_among(graph, keep_fp32)
        self.runtime = runtime or default_runtime()
        self._hold(graph, _Options(self.runtime._options, cpu_fallback, kept))
        with self.runtime._device.turn():
            self._open_executor()

    @cached_property
    def runtime(self) -> Runtime:
        """Only a session that was unpickled comes here. Of racing threads, the first wins."""
        runtime: Runtime = vars(self).setdefault("runtime", self._options.runtime.runtime())
        return runtime

    def get_inputs(self) -> list[Port]:
        return list(map(_port, self._inputs.values()))

    def get_outputs(self) -> list[Port]:
        return list(map(_port, self._outputs))

    def get_providers(self) -> list[str]:
        """For code that asks an onnxruntime session whether it has CUDA."""
        return ["MnnrtExecutionProvider"]

    def get_modelmeta(self) -> Metadata:
        return deepcopy(self._metadata)

    @overload
    def run(
        self,
        output_names: Sequence[str] | None,
        input_feed: Mapping[str, Any],
        run_options: object = None,
        *,
        on_device: Literal[False] = False,
    ) -> list[Array]: ...

    @overload
    def run(
        self,
        output_names: Sequence[str] | None,
        input_feed: Mapping[str, Any],
        run_options: object = None,
        *,
        on_device: Literal[True],
    ) -> list[Tensor]: ...

    def run(
        self,
        output_names: Sequence[str] | None,
        input_feed: Mapping[str, Any],
        run_options: object = None,
        *,
        on_device: bool = False,
    ) -> list[Any]:
        """Compute the named outputs, or all of them for None.

        Args:
            output_names: The outputs to return, in this order.
            input_feed: A Tensor, or anything that `np.asarray` takes, for each input.
            run_options: Ignored. It is here for code that was written for onnxruntime.
            on_device: Return Tensors, and leave the results on the GPU.

        Raises:
            InputError: An input is missing, unknown or does not fit. The session stays usable.
        """
        wanted = self._wanted(output_names) if output_names else self._output_names
        feeds = checked_feeds(input_feed, self._inputs, self.runtime)
        with self.runtime._device.turn():
            try:
                results = self._open_executor().run(feeds, wanted, on_device)
            except MemoryError as error:
                raise out_of_memory(error) from error
        return [Tensor(r, self.runtime) if isinstance(r, DeviceArray) else r for r in results]

    def profile(self, input_feed: Mapping[str, Any]) -> Profile:
        """The GPU time of each kernel in a run: the median of a few runs."""
        feeds = checked_feeds(input_feed, self._inputs, self.runtime)
        with self.runtime._device.turn():
            return self._open_executor().profile(feeds)

    def check(self, input_feed: Mapping[str, Any], tolerance: float | None = None) -> Check:
        """Compare a run with ONNX's CPU reference, and find the first node that differs.

        Args:
            input_feed: As for `run`.
            tolerance: The error to allow, as a share of each result's largest magnitude. It is
                0.001 by default, or 0.05 in fp16 and for models that quantize their activations.
        """
        if tolerance is not None and not as_number(tolerance, "the tolerance") >= 0:
            raise InputError(f"the tolerance must be at least 0, not {tolerance}")
        feeds, fallback = (
            checked_feeds(input_feed, self._inputs, self.runtime),
            self._options.cpu_fallback,
        )
        with self.runtime._device.turn():
            arrays = {name: self.runtime._memory.download(feed) for name, feed in feeds.items()}
            try:
                return check(self._open_model(), self._compiler(), fallback, arrays, tolerance)
            except MemoryError as error:
                raise out_of_memory(error) from error

    def is_tuned(self, input_feed: Mapping[str, Any] | None = None) -> bool:
        """Whether the cache has a winner for every kernel, so that no run will stop to tune.

        A winner counts if it was searched for at the runtime's tuning level or a higher one. A
        model with dynamic sizes needs `input_feed`, an example of its inputs.
        """
        if input_feed is None:
            input_feed = {name: placeholder(spec) for name, spec in self._inputs.items()}
        feeds = checked_feeds(input_feed, self._inputs, self.runtime)
        with self.runtime._device.turn():
            return self._open_executor().is_tuned(feeds)

    def close(self) -> None:
        """Free the model's memory. Any later run raises `DeviceError`."""
        self._model = self._executor = None
        if "runtime" in vars(self):
            with suppress(DeviceError):  # A closed runtime has nothing left to collect.
                self.runtime.collect()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __getstate__(self) -> tuple[Packed, _Options]:
        return pack(self._open_model()), self._options

    def __setstate__(self, state: tuple[Packed, _Options]) -> None:
        self._hold(unpack(state[0]), state[1])

    def _hold(self, model: Model, options: _Options) -> None:
        self._model = model
        self._executor = None
        self._options = options
        self._inputs = {spec.name: spec for spec in model.inputs}
        self._outputs = model.outputs
        self._output_names = model.output_names
        self._metadata = model.metadata

    def _open_model(self) -> Model:
        if (model := self._model) is None:
            raise DeviceError("the session has been closed")
        return model

    def _open_executor(self) -> Executor:
        model, executor = self._open_model(), self._executor
        if executor is None:
            executor = Executor(model, self._compiler(), self._options.cpu_fallback)
            self._executor = executor
        return executor

    def _compiler(self) -> Compiler:
        return replace(self.runtime._compiler, keep_fp32=self._options.keep_fp32)

    def _wanted(self, names: Sequence[str]) -> tuple[str, ...]:
        for name in (names := [names] if isinstance(names, str) else names):
            if name not in self._output_names:
                raise InputError(
                    f"unknown output {name!r}; the model has {list(self._output_names)}"
                )
        return tuple(names)


def _nodes_among(model: Model, given: Iterable[str]) -> frozenset[str]:
    names = frozenset([given] if isinstance(given, str) else given)
    known = model.node_names() if names else set()
    for name in names - known:
        guesses = "".join(f"; the nearest is {x!r}" for x in get_close_matches(str(name), known, 1))
        raise InputError(f"the model has no node {name!r} to keep in fp32{guesses}")
    return names


def _port(spec: TensorSpec) -> Port:
    assert spec.dtype is not None
    return Port(spec.name, list(spec.dimensions or ()), type_name(spec.dtype))
