"""Finds the executable for a run's input shapes, and compiles one only when none will do."""

import itertools
import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from mnnrt.core.dtypes import Array
from mnnrt.core.garbage import without_collections
from mnnrt.core.recent import Recent
from mnnrt.core.sizes import Assumptions
from mnnrt.engine.compiler import Compiler
from mnnrt.engine.executable import Executable, Feed
from mnnrt.engine.trace import Dynamic, InputForm, Trace, Tracer, begin_trace
from mnnrt.graph.model import TensorSpec
from mnnrt.memory.manager import DeviceArray
from mnnrt.memory.weights import Weights

_MAX_VARIANTS = 32
_MAX_ROUTES = 1024
# An executable is right for every size that passes its guards, but its tiles were chosen for one.
# It serves inputs up to _NEAR times beyond those it has served, and _FAR times beyond that one.
_NEAR = 1.5
_FAR = 4
# Added to element counts, so that all short inputs are near each other.
_SMALL = 32


@dataclass(eq=False)
class Variant:
    """An executable, with the inputs' element counts at its trace and in the runs since.

    A run feeds it `captured` after the caller's inputs. `note` is the tracer's.
    """

    executable: Executable
    assumptions: Assumptions
    captured: list[DeviceArray]
    note: Any
    family: Hashable
    traced: Array
    lowest: Array
    highest: Array
    number: int = field(default_factory=itertools.count().__next__)

    def is_near(self, counts: Array) -> bool:
        low = np.maximum(self.lowest / _NEAR, self.traced / _FAR)
        high = np.minimum(self.highest * _NEAR, self.traced * _FAR)
        return bool(((low <= counts) & (counts <= high)).all())

    def distance(self, counts: Array) -> float:
        return float(np.abs(np.log(counts / self.traced)).sum())


class Variants:
    """The compilations of one computation. `purpose` tells apart tracers that differ."""

    def __init__(self, compiler: Compiler, weights: Weights) -> None:
        self._compiler = compiler
        self._weights = weights
        self._variants: Recent[Variant] = Recent(_MAX_VARIANTS)
        self._routes: Recent[tuple[int, tuple[int, ...]]] = Recent(_MAX_ROUTES)
        self._first_sizes: dict[Hashable, int | None] = {}

    def route(
        self, feeds: Sequence[Feed], specs: Sequence[TensorSpec], tracer: Tracer, purpose: Hashable
    ) -> tuple[Variant, tuple[int, ...]]:
        """The variant for these inputs, and the sizes of its dynamic dimensions."""
        key = (purpose, *[(feed.shape, feed.dtype) for feed in feeds])
        # A route names its variant instead of holding it, so that evicted variants are freed.
        route = self._routes.get(key)
        variant = route and self._variants.get(route[0])
        if route and variant:
            return variant, route[1]
        variant, dimensions = self._find_or_compile(feeds, specs, tracer, purpose)
        self._routes.put(key, (variant.number, dimensions))
        return variant, dimensions

    def trace(
        self, feeds: Sequence[Feed], specs: Sequence[TensorSpec], tracer: Tracer, purpose: Hashable
    ) -> Trace:
        """What `route` would compile."""
        trace = begin_trace(*self._forms(feeds, specs))
        tracer(trace)
        return trace

    def _find_or_compile(
        self, feeds: Sequence[Feed], specs: Sequence[TensorSpec], tracer: Tracer, purpose: Hashable
    ) -> tuple[Variant, tuple[int, ...]]:
        forms, dimensions = self._forms(feeds, specs)
        family = (purpose, *forms)
        counts = np.array([math.prod(feed.shape) + _SMALL for feed in feeds])
        valid = [
            variant
            for variant in self._variants
            if variant.family == family and variant.assumptions.hold_for(dimensions)
        ]
        capabilities = self._compiler.memory.device.capabilities
        usable = [variant for variant in valid if variant.is_near(counts)] or [
            variant
            for variant in valid
            if variant.executable.program.stretches_to(dimensions, capabilities)
        ]
        if usable:
            variant = min(usable, key=lambda variant: variant.distance(counts))
            variant.lowest = np.minimum(variant.lowest, counts)
            variant.highest = np.maximum(variant.highest, counts)
            return variant, dimensions
        trace = begin_trace(forms, dimensions)
        with without_collections():
            tracer(trace)
        executable = self._compiler.compile(trace, self._weights, [*feeds, *trace.captured])
        variant = Variant(
            executable,
            trace.assumptions,
            trace.captured,
            trace.note,
            family,
            traced=counts,
            lowest=counts,
            highest=counts,
        )
        return self._variants.put(variant.number, variant), dimensions

    def _forms(
        self, feeds: Sequence[Feed], specs: Sequence[TensorSpec]
    ) -> tuple[list[InputForm], tuple[int, ...]]:
        """Each input's shape with its dynamic dimensions numbered, and their sizes in this run."""
        numbers: dict[tuple[Hashable, int], Dynamic] = {}
        forms = []
        # Sizes that are this far apart need kernels of their own in any case.
        scale = max((math.prod(feed.shape) for feed in feeds), default=0).bit_length() // 4
        for spec, feed in zip(specs, feeds):
            shape: list[int | Dynamic] = []
            for axis, size in enumerate(feed.shape):
                place = (spec.name, axis, scale)
                declared: Hashable = size
                multiple = 1
                if spec.dimensions is not None:
                    declared = spec.dimensions[axis] or place
                elif size > 4 and self._first_sizes.setdefault(place, size) != size:
                    # With no shape declared, a size is fixed until it changes.
                    self._first_sizes[place] = None
                    multiple = 1 if size % 4 else 4  # Whole quads keep their vector loads.
                    declared = ("undeclared", multiple)
                # Dimensions that share a name are one symbol, as long as they really are equal.
                symbol = (declared, size // multiple)
                fixed = isinstance(declared, int) or size <= 0
                if not fixed and symbol not in numbers:
                    numbers[symbol] = Dynamic(len(numbers), multiple)
                shape.append(size if fixed else numbers[symbol])
            forms.append(InputForm(feed.dtype, tuple(shape)))
        return forms, tuple(size for _, size in numbers)
