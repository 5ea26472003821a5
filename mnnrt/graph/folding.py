"""Computes on the host whatever depends only on constants and shapes."""

from collections.abc import Callable

import numpy as np

from mnnrt.core.dtypes import FLOAT16, Array
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.limits import MAX_TABLE, check_limit
from mnnrt.core.sizes import hint, is_static, pin
from mnnrt.core.storage import Constant, Counter, SizeList, Storage
from mnnrt.graph.primitives import Elementwise
from mnnrt.graph.values import Fed, Node, Value, nodes_behind, writers

# Folding a broadcast can make a constant much larger than its sources.
_MAX_GROWN_ELEMENTS = 1 << 18
# So can joining it to itself again and again.
_MAX_JOINED = 1 << 26
# From this size on, a result is computed when it is uploaded instead of being kept on the host.
LARGE_ELEMENTS = 1 << 16
# Each deferred result repeats the work behind it.
_MAX_DEFERRED_COST = 16


class Undecided(UnsupportedError):
    """The host needs the elements of `value`, which are an input or computed from one."""

    def __init__(self, value: Value) -> None:
        super().__init__("a shape or an axis depends on the elements of a Tensor")
        self.value = value


def known(value: Value) -> Array | None:
    """The elements of `value` if the host has them for every input; dynamic sizes are objects."""
    if not value.view.is_static:
        return None
    if isinstance(value.storage, Constant):
        return value.view.apply(value.storage.load())
    if isinstance(value.storage, SizeList):
        items = value.view.apply(value.storage.items)
        return items.astype(value.dtype) if is_static(*items.flat) else items
    return None


def fold(value: Value) -> Value:
    """`value` as a constant or a list of sizes if its writers can run on the host; else itself."""
    storage = value.storage
    inputs = [source for node in writers(storage) for source in node.inputs]
    if not isinstance(storage.size, int) or not all(map(_is_foldable, inputs)):
        return value
    sources = [hint(source.storage.size) for source in inputs]
    if storage.size > min(_MAX_GROWN_ELEMENTS + sum(sources), max([_MAX_JOINED, *sources])):
        return value
    if storage.size >= LARGE_ELEMENTS and (deferred := _defer(storage)):
        return Value(deferred, value.view)
    flat = _evaluate(storage, known)
    if flat is None or (flat.dtype == FLOAT16 and np.isinf(flat).any()):
        return value  # The GPU keeps float16's intermediates in float32, where they may be finite.
    return Value.of(flat, storage.dtype).seen_as(value.view)


def require(value: Value) -> Array:
    """The elements of a value that decides a shape.

    Integer arithmetic on dynamic sizes stays dynamic. Anything else pins the sizes that it
    depends on. If that is not enough, it raises `Undecided`, and a model's run fetches the elements
    and tries again.
    """
    if (array := known(value)) is not None:
        return array
    if depends_on_data(value):
        raise Undecided(value)
    contents: dict[Storage, Array] = {}

    def read(source: Value) -> Array:
        storage = source.storage
        if storage not in contents:
            flat = _pinned_contents(storage, read)
            if flat is None:
                raise Undecided(value)
            contents[storage] = flat
        return source.view.apply(contents[storage])

    for node in nodes_behind([value]):  # In order, so that `read` never recurses deeply.
        read(node.output)
    return read(value)


def depends_on_data(value: Value) -> bool:
    sources = (source for node in nodes_behind([value]) for source in node.inputs)
    return any(isinstance(source.storage, Fed) for source in (value, *sources))


def _defer(storage: Storage) -> Constant | None:
    cost = 1
    recipe: list[object] = [storage.dtype]
    for node in writers(storage):
        if not (isinstance(node.primitive, Elementwise) and node.primitive.on_arrays):
            return None
        recipe += [node.primitive, node.output.view]
        for source in node.inputs:
            if not isinstance(source.storage, Constant):
                return None
            cost += source.storage.cost
            recipe += [source.storage.key, source.view]

    def load() -> Array:
        flat = _evaluate(storage, known)
        assert flat is not None
        return flat

    if cost > _MAX_DEFERRED_COST:
        return None
    return Constant(storage.dtype, storage.size, load, tuple(recipe), cost)


def _is_foldable(value: Value) -> bool:
    if isinstance(value.storage, SizeList):
        return value.view.is_static and value.dtype.kind == "i"
    return value.view.is_static and isinstance(value.storage, Constant)


def _pinned_contents(storage: Storage, read: Callable[[Value], Array]) -> Array | None:
    if isinstance(storage, Constant):
        return storage.load()
    if isinstance(storage, SizeList):
        return np.array([pin(size) for size in storage.items], storage.dtype)
    check_limit(hint(storage.size), MAX_TABLE, "elements behind a shape")
    if isinstance(storage, Counter):
        return np.arange(pin(storage.size), dtype=storage.dtype)
    return _evaluate(storage, read)


def _evaluate(storage: Storage, read: Callable[[Value], Array | None]) -> Array | None:
    results: list[tuple[Node, Array]] = []
    for node in writers(storage):
        inputs = [array for array in map(read, node.inputs) if array is not None]
        result = node.primitive.evaluate(*inputs)
        if result is None:
            return None
        results.append((node, result))
    dynamic = any(result.dtype == object for _, result in results)
    flat = np.empty(pin(storage.size), object if dynamic else storage.dtype)
    with np.errstate(all="ignore"):
        for node, result in results:
            target = node.output.view.apply(flat)
            target[...] = result.reshape(target.shape)
    return flat
