"""A user's own WGSL, run with mnnrt's allocator and tuner."""

import itertools
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from mnnrt.core.arguments import as_array, as_dtype, as_integers, as_number
from mnnrt.core.capabilities import MAX_GRID_EXTENT
from mnnrt.core.dtypes import INT32, DType
from mnnrt.core.errors import InputError
from mnnrt.core.launch import Access, Constants
from mnnrt.core.wgsl import declarations
from mnnrt.functional.calls import Options, Sizes, as_tensor, call_all, sizes_of
from mnnrt.graph.primitives import UserDispatch, UserShader
from mnnrt.graph.values import Value
from mnnrt.ops.building import emit, is_empty
from mnnrt.runtime import Runtime
from mnnrt.tensor import Operand, Tensor

type Grid = int | Sequence[int]
type Output = Tensor | tuple[int | Sequence[int], DTypeLike]


class Kernel:
    """A compute shader. Make one with `Runtime.kernel`."""

    def __init__(
        self,
        runtime: Runtime,
        wgsl: str,
        constants: Mapping[str, float | Sequence[float]],
        entry_point: str | None,
    ) -> None:
        if not isinstance(wgsl, str):
            raise InputError(f"the WGSL must be a string, not a {type(wgsl).__name__}")
        with runtime._device.turn():
            runtime._device.queue.check_not_lost()
            runtime._device.pipelines.check(wgsl)
        self._runtime = runtime
        self._shader = UserShader(wgsl, entry_point, _accesses(wgsl), _settings(constants))
        self._outputs = self._shader.accesses.count("write")

    def __call__(
        self,
        *inputs: Operand,
        outputs: Sequence[Output],
        workgroups: Grid | Callable[[dict[str, Any]], Grid],
        clear: bool = True,
    ) -> list[Tensor]:
        """Dispatch it once, and return its outputs.

        Args:
            inputs: One for each `read` or `uniform` buffer, in the order of their bindings. A
                Python int is an i32, and a float an f32.
            outputs: For each `read_write` buffer, a Tensor to be like, or (shape, dtype).
            workgroups: Up to three counts, or a function that takes the constants and returns them.
            clear: Whether the outputs start as zeros. Otherwise they hold whatever was there.
        """
        wanted = (len(self._shader.accesses) - self._outputs, self._outputs)
        if (len(inputs), len(outputs)) != wanted:
            raise InputError(
                f"the kernel has {wanted[0]} inputs and {wanted[1]} outputs, "
                f"but was given {len(inputs)} and {len(outputs)}"
            )
        shapes, dtypes = zip(*map(_shape_and_type, outputs))
        grids = [
            _grid(workgroups(dict(constants)) if callable(workgroups) else workgroups)
            for constants in self._shader.settings
        ]
        tensors = [
            as_tensor(as_array(x, "an int", INT32) if type(x) is int else x, self._runtime)
            for x in inputs
        ]
        operands: tuple[Any, ...] = (Sizes(itertools.chain(*shapes, *grids)), *tensors)
        forms = tuple(zip(map(len, shapes), dtypes))
        options: Options = {"shader": self._shader, "forms": forms, "clear": bool(clear)}
        return call_all("kernel", _build, operands, options, self._runtime)


def _accesses(wgsl: str) -> tuple[Access, ...]:
    """How the shader declares each of its buffers."""
    found: dict[tuple[int, ...], Access] = {}
    for attributes, _, space, _, _ in declarations(wgsl).values():
        if not space.startswith(("storage", "uniform")):
            continue
        numbers = dict(re.findall(r"@(group|binding)\s*\(\s*(\d+)", attributes))
        place = tuple(int(numbers.get(name, -1)) for name in ("group", "binding"))
        found[place] = "uniform" if "uniform" in space else "write" if "write" in space else "read"
    if sorted(found) != [(0, binding) for binding in range(len(found))]:
        raise InputError("a kernel's buffers must be in @group(0), at @binding(0), (1) and so on")
    if "write" not in found.values():
        raise InputError("the kernel has no read_write buffer for a result")
    return tuple(found[place] for place in sorted(found))


def _settings(constants: Mapping[str, float | Sequence[float]]) -> tuple[Constants, ...]:
    choices = []
    for name, given in constants.items():
        values = np.ravel(given).tolist()
        if not values:
            raise InputError(f"the constant {name!r} has no value")
        for value in values:
            as_number(value, f"the constant {name!r}")
        choices.append([(name, value) for value in values])
    return tuple(itertools.product(*choices))


def _shape_and_type(output: Any) -> tuple[tuple[int, ...], DType]:
    if isinstance(output, Tensor | np.ndarray):
        return output.shape, as_dtype(output.dtype)
    if not isinstance(output, tuple | list) or len(output) != 2:
        raise InputError(f"an output must be a Tensor or (shape, dtype), not {output!r}")
    return as_integers(output[0], "an output's shape"), as_dtype(output[1])


def _grid(given: Grid) -> tuple[int, ...]:
    counts = as_integers(given, "workgroups")
    if not 1 <= len(counts) <= 3 or max(counts) > MAX_GRID_EXTENT:
        raise InputError(f"workgroups must be up to 3 counts of at most {MAX_GRID_EXTENT}: {given}")
    return (*counts, 1, 1)[:3]


def _build(
    sizes: Value,
    *inputs: Value,
    shader: UserShader,
    forms: tuple[tuple[int, DType], ...],
    clear: bool,
) -> list[Value]:
    numbers = iter(sizes_of(sizes))
    outputs = [Value.empty(dtype, itertools.islice(numbers, rank)) for rank, dtype in forms]
    grids = tuple(zip(numbers, numbers, numbers))
    dtypes = tuple(value.dtype for value in (*inputs, *outputs))
    order = sorted(range(len(outputs)), key=lambda index: is_empty(outputs[index]))
    primitive = UserDispatch(shader, grids, dtypes, tuple(order), clear)
    emit(primitive, inputs, *(outputs[index] for index in order))
    return outputs
