"""Checks and converts what a caller feeds to a model."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from mnnrt.core.arguments import as_array
from mnnrt.core.dtypes import Array
from mnnrt.core.errors import InputError
from mnnrt.engine.executable import Feed
from mnnrt.graph.model import TensorSpec
from mnnrt.runtime import Runtime
from mnnrt.tensor import Tensor


def placeholder(spec: TensorSpec) -> Array:
    shape = [size for size in spec.dimensions or () if isinstance(size, int)]
    if spec.dimensions is None or len(shape) < len(spec.dimensions):
        raise InputError(f"input {spec.name!r} has a dynamic shape, so example inputs are needed")
    return np.zeros(shape, spec.dtype)


def checked_feeds(
    given: Mapping[str, Any], specs: Mapping[str, TensorSpec], runtime: Runtime
) -> dict[str, Feed]:
    if not isinstance(given, dict | Mapping):
        raise InputError(
            f"the inputs must be a dict with the keys {list(specs)}, not a {type(given).__name__}"
        )
    if given.keys() != specs.keys():
        faults = [f"unknown input {name!r}" for name in given if name not in specs]
        faults += [f"missing input {name!r}" for name in specs if name not in given]
        raise InputError(f"{'; '.join(faults)}; the model takes {list(specs)}")
    return {name: _feed(given[name], spec, runtime) for name, spec in specs.items()}


def _feed(given: Any, spec: TensorSpec, runtime: Runtime) -> Feed:
    feed: Feed
    if isinstance(given, Tensor) and (given.runtime, given.dtype) == (runtime, spec.dtype):
        feed = given._unpacked()._array
    elif type(given) is np.ndarray and given.dtype == spec.dtype:
        feed = given
    elif spec.dtype == object:
        feed = np.asarray(given, object)
    else:
        feed = as_array(given, f"input {spec.name!r}", spec.dtype)
    declared = spec.dimensions
    if declared is not None and feed.shape != declared and not _fits(feed.shape, declared):
        raise InputError(
            f"input {spec.name!r} has the shape {list(feed.shape)}, "
            f"but the model takes {list(declared)}"
        )
    return feed


def _fits(shape: tuple[int, ...], declared: tuple[int | str | None, ...]) -> bool:
    return len(shape) == len(declared) and all(
        size == wanted or not isinstance(wanted, int) for size, wanted in zip(shape, declared)
    )
