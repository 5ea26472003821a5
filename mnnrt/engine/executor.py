"""Finds the executable for a run's input shapes, and compiles one only when none will do."""

import itertools
import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from mnnrt.core.dtypes import Array
from mnnrt.core.recent import Recent
from mnnrt.core.sizes import Assumptions
from mnnrt.engine.compiler import Compiler
from mnnrt.engine.executable import Executable, Feed
from mnnrt.engine.profile import KernelTime
from mnnrt.engine.trace import Dynamic, InputForm, Trace, trace
from mnnrt.graph.model import Model
from mnnrt.memory.weights import Weights

_MAX_VARIANTS = 32
_MAX_ROUTES = 1024
# An executable is right for every size that passes its guards, but its tiles were chosen for one.
# It serves inputs up to _NEAR times beyond those it has served, and _FAR times beyond that one.
_NEAR = 1.5
_FAR = 4
# Added to element counts, so that all short inputs are near each other.
_SMALL = 32
_PROFILE_REPEATS = 5


@dataclass(eq=False)
class _Variant:
    """An executable, with the inputs' element counts at its trace and in the runs since."""

    executable: Executable
    assumptions: Assumptions
    pinned: Mapping[str, Array]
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


class Executor:
    """Runs a model all of whose operators have GPU kernels. The caller holds the device's lock."""

    def __init__(self, model: Model, compiler: Compiler) -> None:
        self.model = model
        self._compiler = compiler
        self._memory = compiler.memory
        self._weights = Weights(compiler.memory)
        self._variants: Recent[_Variant] = Recent(_MAX_VARIANTS)
        self._routes: Recent[tuple[int, tuple[int, ...]]] = Recent(_MAX_ROUTES)
        self._first_sizes: dict[Hashable, int | None] = {}

    def run(
        self, feeds: Mapping[str, Feed], wanted: tuple[str, ...], on_device: bool
    ) -> Sequence[Feed]:
        arrays = [feeds[spec.name] for spec in self.model.inputs]
        executable, dimensions = self._route(feeds, arrays, wanted)
        return executable.run(dimensions, arrays, on_device)

    def profile(self, feeds: Mapping[str, Feed], wanted: tuple[str, ...]) -> list[KernelTime]:
        arrays = [feeds[spec.name] for spec in self.model.inputs]
        executable, dimensions = self._route(feeds, arrays, wanted)
        residents = list(map(self._memory.upload, arrays))
        executable.run(dimensions, residents, on_device=True)
        runs = [executable.time(dimensions, residents, True) for _ in range(_PROFILE_REPEATS)]
        return [
            KernelTime("+".join(launch.kernel for launch in step.launches), step.nodes, seconds)
            for step, seconds in zip(executable.program.steps, np.median(runs, axis=0).tolist())
        ]

    def is_tuned(self, feeds: Mapping[str, Feed], wanted: tuple[str, ...]) -> bool:
        return self._compiler.is_tuned(self._trace(feeds, wanted, *self._forms(feeds)))

    def _route(
        self, feeds: Mapping[str, Feed], arrays: list[Feed], wanted: tuple[str, ...]
    ) -> tuple[Executable, tuple[int, ...]]:
        key = (wanted, *[(array.shape, array.dtype) for array in arrays])
        # A route names its variant instead of holding it, so that evicted variants are freed.
        route = self._routes.get(key)
        variant = route and self._variants.get(route[0])
        if route and variant and self._matches_pinned(variant, feeds):
            return variant.executable, route[1]
        variant, dimensions = self._find_or_compile(feeds, wanted)
        self._routes.put(key, (variant.number, dimensions))
        return variant.executable, dimensions

    def _find_or_compile(
        self, feeds: Mapping[str, Feed], wanted: tuple[str, ...]
    ) -> tuple[_Variant, tuple[int, ...]]:
        forms, dimensions = self._forms(feeds)
        family = (wanted, *forms.values())
        counts = np.array([math.prod(feeds[name].shape) + _SMALL for name in forms])
        usable = [
            variant
            for variant in self._variants
            if variant.family == family
            and variant.is_near(counts)
            and variant.assumptions.hold_for(dimensions)
            and self._matches_pinned(variant, feeds)
        ]
        if usable:
            variant = min(usable, key=lambda variant: variant.distance(counts))
            variant.lowest = np.minimum(variant.lowest, counts)
            variant.highest = np.maximum(variant.highest, counts)
            return variant, dimensions
        traced = self._trace(feeds, wanted, forms, dimensions)
        executable = self._compiler.compile(traced, self._weights, [feeds[name] for name in forms])
        variant = _Variant(
            executable, traced.assumptions, traced.pinned, family, counts, counts, counts
        )
        return self._variants.put(variant.number, variant), dimensions

    def _trace(
        self,
        feeds: Mapping[str, Feed],
        wanted: tuple[str, ...],
        forms: Mapping[str, InputForm],
        dimensions: tuple[int, ...],
    ) -> Trace:
        download = self._memory.download
        return trace(self.model, forms, dimensions, wanted, lambda name: download(feeds[name]))

    def _forms(self, feeds: Mapping[str, Feed]) -> tuple[dict[str, InputForm], tuple[int, ...]]:
        """Each input's shape with its dynamic dimensions numbered, and their sizes in this run."""
        numbers: dict[tuple[Hashable, int], Dynamic] = {}
        forms = {}
        for spec in self.model.inputs:
            feed = feeds[spec.name]
            shape: list[int | Dynamic] = []
            for axis, size in enumerate(feed.shape):
                place = (spec.name, axis)
                multiple = 1
                if spec.dimensions is not None:
                    declared = spec.dimensions[axis]
                elif size <= 4 or self._first_sizes.setdefault(place, size) == size:
                    declared = size  # With no shape declared, a size is fixed until it changes.
                else:
                    declared = self._first_sizes[place] = None
                    multiple = 1 if size % 4 else 4  # Whole quads keep their vector loads.
                # Dimensions that share a name are one symbol, as long as they really are equal.
                symbol = (declared or place, size // multiple)
                fixed = isinstance(declared, int) or size == 0
                dynamic = Dynamic(len(numbers), multiple)
                shape.append(size if fixed else numbers.setdefault(symbol, dynamic))
            forms[spec.name] = InputForm(feed.dtype, tuple(shape))
        return forms, tuple(size for _, size in numbers)

    def _matches_pinned(self, variant: _Variant, feeds: Mapping[str, Feed]) -> bool:
        return not variant.pinned or all(
            np.array_equal(self._memory.download(feeds[n]), a) for n, a in variant.pinned.items()
        )
