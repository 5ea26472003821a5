"""Collects what one shader reads, computes and writes, and renders it into a launch.

A kernel's template holds only its algorithm. It calls the functions declared here by name, and
`parts/access.wgsl` and `parts/chain.wgsl` generate them.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from mnnrt.core.capabilities import MAX_GRID_EXTENT, MAX_LOOP_ITERATIONS, Capabilities
from mnnrt.core.dtypes import FLOAT16, wgsl_literal, wgsl_type
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.launch import Binding, Launch
from mnnrt.core.limits import MAX_EXTENT, check_limit
from mnnrt.core.sizes import Size, ceil_divide, hint, is_multiple, less, pin, product
from mnnrt.core.storage import Storage
from mnnrt.core.view import Axis
from mnnrt.graph.passes.kernel import Kernel, is_bound, is_literal
from mnnrt.graph.primitives import Elementwise
from mnnrt.graph.values import Node, Value
from mnnrt.lowering.addressing import Address, Coordinates, address
from mnnrt.lowering.packing import PACKINGS, Packing
from mnnrt.lowering.templates import render

# The sizes to try where the threads of a workgroup share nothing, the usual best first.
WORKGROUPS = (128, 256, 64)
# These return one of their operands, so a compiler can do them no harm.
_SELECTIONS = ("copy", "where", "max", "min")


class Candidate(NamedTuple):
    """One way to run a kernel. `build` renders it."""

    choice: object
    build: Callable[[], list[Launch]]


@dataclass(frozen=True)
class Space:
    """The coordinates of a shader's elements. A call covers four along `along`, or just one.

    The four are `spacing` apart.
    """

    coordinates: Coordinates
    along: str | None
    spacing: int = 1

    @staticmethod
    def of(**coordinates: Size) -> Space:
        """With lanes along the last coordinate."""
        return Space(coordinates, list(coordinates)[-1])

    @property
    def is_ragged(self) -> bool:
        """Whether the last four lanes may reach past the end."""
        if self.along is None:
            return False
        return self.spacing > 1 or not is_multiple(self.coordinates[self.along], 4)

    def for_storing(self, value: Value, threads: int) -> Space:
        """This space if it stores whole vectors. Otherwise one where so many threads store side by
        side, since a store that fills only part of a cache line costs as much as a full one.
        """
        whole = address(value.view, self.coordinates, self.along, True).lanes == "vector"
        return self if whole else replace(self, spacing=threads)

    def lanes_of(self, element: str) -> str:
        if self.along is None:
            return element
        return "array<vec2u, 4>" if element == "vec2u" else f"vec4<{element}>"


@dataclass(frozen=True)
class Access:
    """A function that reads or writes one value: in buffers, or `literal`, or else a counter.

    The buffers are successive arrays of `window` items of the type `held`. With `packing`, an item
    is a packed vector, or a word with `per_word` elements that are taken one at a time.
    """

    name: str
    space: Space
    element: str
    address: Address
    buffers: tuple[str, ...] = ()
    literal: str | None = None
    held: str | None = None
    packing: Packing | None = None
    per_word: int = 1
    window: int = 0


@dataclass(frozen=True)
class Chain:
    """A function that computes one element. Variables are (name, WGSL type[, expression])."""

    name: str
    space: Space
    carried: list[tuple[str, str]]
    operands: list[Access]
    steps: list[tuple[str, str, str]]
    result: str
    element: str


def windows(storage: Storage, reach: int) -> range:
    """The numbers of the bindings of `reach` bytes that cover a storage."""
    return range(pin(ceil_divide(storage.nbytes, reach)) if less(reach, storage.nbytes) else 1)


class Shader:
    def __init__(self, capabilities: Capabilities) -> None:
        self._capabilities = capabilities
        self._readers: list[Access] = []
        self._writers: list[Access] = []
        self._chains: list[Chain] = []
        self._buffers: dict[tuple[Binding, str], str] = {}

    def bind(self, storage: Storage, element: str, writes: bool, window: int = 0) -> str:
        """The name of `storage` as an array of `element`."""
        key = (Binding(storage, "write" if writes else "read", window), element)
        return self._buffers.setdefault(key, f"buffer{len(self._buffers)}")

    def read(self, name: str, value: Value, space: Space) -> Access:
        """Declare `name(coordinates)`. Lanes past the end repeat the last element.

        It is `name_unpack(name_fetch(coordinates))`. A kernel that prefetches calls the two apart,
        because unpacking waits for the load.
        """
        self._readers.append(self._access(name, value, space, writes=False))
        return self._readers[-1]

    def chain(
        self,
        name: str,
        space: Space,
        nodes: Sequence[Node],
        result: Value,
        carried: Sequence[Storage | Value] = (),
    ) -> None:
        """Declare `name(coordinates, *carried)`, which computes `result` from `nodes`.

        The caller has the elements of `carried` in registers. Coordinates past the end are clamped.
        """
        variables: dict[Storage | Value, str] = {s: f"carried{i}" for i, s in enumerate(carried)}
        operands: list[Access] = []
        steps: list[tuple[str, str, str]] = []

        def variable(value: Value) -> str:
            if value.storage in variables:
                return variables[value.storage]
            if value not in variables:
                if is_literal(value.storage):
                    variables[value] = f"step{len(steps)}"
                    literal = wgsl_literal(value.storage.load()[0], value.dtype)
                    steps.append((variables[value], wgsl_type(value.dtype), literal))
                else:
                    reader = f"{name}_operand{len(operands)}"
                    operands.append(self.read(reader, _spread(value, space), space))
                    variables[value] = f"{reader}_value"
            return variables[value]

        for node in _needed(nodes, result, carried):
            assert isinstance(node.primitive, Elementwise)
            formula = node.primitive.formula(node.inputs[-1].dtype)
            arguments = list(map(variable, node.inputs))
            if node.primitive.name not in _SELECTIONS:
                arguments = list(map(_sealed, arguments, node.inputs, itertools.count()))
            expression = formula.format(*arguments)
            variables[node.output.storage] = f"step{len(steps)}"
            steps.append((f"step{len(steps)}", wgsl_type(node.output.dtype), expression))
        parameters = [(variables[storage], wgsl_type(storage.dtype)) for storage in carried]
        last = variable(result)
        self._chains.append(
            Chain(name, space, parameters, operands, steps, last, wgsl_type(result.dtype))
        )

    def write(
        self, kernel: Kernel, space: Space, carried: Sequence[Storage | Value] | None = None
    ) -> None:
        """Declare `finish`, the kernel's chain, and `store`, which skips what is past the end."""
        if carried is None:
            carried = [kernel.head.output.storage] if kernel.head else []
        self.chain("finish", space, kernel.chain, kernel.output, carried)
        self.store("store", kernel.output, space)

    def store(self, name: str, value: Value, space: Space) -> None:
        """Declare `name(coordinates, elements)`."""
        self._writers.append(self._access(name, value, space, writes=True))

    def launch(
        self,
        template: str,
        threads: int,
        workgroups: Size,
        layers: int = 1,
        subgroups: bool = False,
        **values: Any,
    ) -> Launch:
        exact_grid = isinstance(workgroups, int) and workgroups <= MAX_GRID_EXTENT
        source, sizes = render(
            template,
            chains=self._chains,
            readers=self._readers,
            writers=self._writers,
            buffers=[(name, element, b.writes) for (b, element), name in self._buffers.items()],
            threads=threads,
            subgroups=subgroups,
            workgroups=None if exact_grid else workgroups,
            **values,
        )
        bindings = tuple(binding for binding, _ in self._buffers)
        if len(bindings) > self._capabilities.storage_bindings:
            nbytes = max(hint(binding.storage.nbytes) for binding in bindings)
            raise UnsupportedError(f"a tensor of {nbytes} bytes takes more bindings than there are")
        return Launch(template, source, bindings, sizes, workgroups, layers)

    def _access(self, name: str, value: Value, space: Space, writes: bool) -> Access:
        for extent in space.coordinates.values():
            if less(MAX_EXTENT, extent):
                check_limit(hint(extent), MAX_EXTENT, "elements along one axis of a kernel")
        element = wgsl_type(value.dtype)
        storage = value.storage
        in_memory = is_bound(storage)
        along = space.along if space.spacing == 1 else None
        where = address(value.view, space.coordinates, along, vectors=in_memory)
        if is_literal(storage):
            literal = _sealed(wgsl_literal(storage.load()[0], value.dtype), value, 0)
            return Access(name, space, element, where, literal=literal)
        if not in_memory:
            return Access(name, space, element, where)
        packing, per_word = PACKINGS.get(value.dtype), 4 // value.dtype.itemsize
        if where.lanes == "vector":
            held, per_word = packing.vector if packing else space.lanes_of(element), 1
        elif per_word <= 1:
            held, packing, per_word = element, None, 1
        elif writes and value.dtype == FLOAT16 and self._capabilities.shader_f16:
            held, packing, per_word = "f16", None, 1
        else:  # Other threads may be storing the rest of the word.
            held = "atomic<u32>" if writes else "u32"
        reach = self._capabilities.binding_bytes
        buffers = tuple(self.bind(storage, held, writes, at) for at in windows(storage, reach))
        window = reach // (value.dtype.itemsize * (4 if where.lanes == "vector" else per_word))
        return Access(name, space, element, where, buffers, None, held, packing, per_word, window)


def bound_loop(iterations: Size) -> None:
    """Tie the trace to sizes at which one thread's loop stays within every driver's limit."""
    if less(MAX_LOOP_ITERATIONS, iterations):
        raise UnsupportedError(f"a kernel would loop more than {MAX_LOOP_ITERATIONS} times")


def _sealed(expression: str, value: Value, place: int) -> str:
    """An operand that a compiler cannot combine with the steps before, or with the other ones."""
    if value.dtype.kind != "f":
        return expression
    if is_literal(value.storage) and 0 < abs(value.storage.load()[0]) < math.inf:
        return expression
    return f"opaque({expression}, {place})"


def _needed(nodes: Sequence[Node], result: Value, carried: Sequence[Storage | Value]) -> list[Node]:
    wanted = {result.storage}
    needed = []
    for node in reversed(nodes):
        if node.output.storage in wanted and node.output.storage not in carried:
            needed.append(node)
            wanted.update(value.storage for value in node.inputs)
    return needed[::-1]


def _spread(value: Value, space: Space) -> Value:
    """In a row kernel, an operand with one element for each row repeats along its row."""
    *outer, columns = space.coordinates.values()
    if columns != 1 and value.size == product(outer):
        return value.seen_as(value.view.splice(value.rank, value.rank, [Axis(columns, 0)]))
    return value
