"""What operators are built from: broadcasting, applying, copying and reading arguments."""

from collections.abc import Iterable, Sequence

from mnnrt.core.dtypes import COMPUTED_AS, FLOAT16, FLOAT32, DType
from mnnrt.core.errors import UnsupportedError
from mnnrt.core.limits import MAX_NODES, check_limit
from mnnrt.core.sizes import Shape, Size, Symbolic, equal, hint, less, pin, product
from mnnrt.core.view import Axis, View
from mnnrt.graph.folding import fold, require
from mnnrt.graph.primitives import COPY, Elementwise, Primitive
from mnnrt.graph.values import Node, Value, writers

type Operand = Value | float | Symbolic
type Integers = Value | Sequence[Size]


def emit(primitive: Primitive, inputs: Iterable[Value], output: Value, *sides: Value) -> None:
    """Make `primitive` write `output`, and `sides`. Nothing needs to write an empty tensor."""
    if not is_empty(output):
        node = Node(primitive, tuple(inputs), output, sides=sides)
        for value in (output, *sides):
            writers(value.storage).append(node)


def is_empty(value: Value) -> bool:
    return equal(value.size, 0)


def apply(function: Elementwise, *operands: Operand, dtype: DType | None = None) -> Value:
    """Broadcast the operands and apply `function`. Numbers take the type of the last tensor.

    The result keeps the memory order of its operands, which is what carries a convolution's layout
    from one layer to the next.
    """
    like = [operand for operand in operands if isinstance(operand, Value)][-1].dtype
    values = [as_value(operand, like) for operand in operands]
    shape = broadcast_shapes(*(value.shape for value in values))
    values = [broadcast_to(value, shape) for value in values]
    leaders = sorted(values, key=lambda value: (value.view.repeats, not writers(value.storage)))
    order = range(len(shape)) if leaders[0].view.repeats else leaders[0].view.memory_order()
    result = Value.empty(like if dtype is None else dtype, shape, order)
    emit(function, (value.permute(order) for value in values), result.permute(order))
    return fold(result)


def as_value(operand: Operand, like: DType) -> Value:
    if isinstance(operand, Value):
        return operand
    # float16 is computed in float32, where a constant such as 1e-12 survives.
    return Value.of(operand, FLOAT32 if like == FLOAT16 else like)


def same_type(*operands: Operand) -> None:
    dtypes = [operand.dtype for operand in operands if isinstance(operand, Value)]
    if len({COMPUTED_AS.get(dtype, dtype) for dtype in dtypes}) > 1:
        raise ValueError(f"the operands have different types: {', '.join(map(str, dtypes))}")


def same_shape(a: Shape, b: Shape) -> bool:
    return len(a) == len(b) and all(map(equal, a, b))


def floats_only(*values: Value) -> None:
    for value in values:
        if value.dtype not in (FLOAT32, FLOAT16):
            raise UnsupportedError(f"there is no GPU kernel for {value.dtype}")


def copy_into(target: Value, source: Value) -> None:
    # In the source's order the copy can become the store of whatever computes the source. That is
    # only worth it while the stores stay contiguous too.
    order = source.view.memory_order()
    scattered = target.view.permute(order).innermost.stride != 1
    if source.view.repeats or scattered or not writers(source.storage):
        order = target.view.memory_order()
    emit(COPY, [source.permute(order)], target.permute(order))


def materialize(value: Value, order: Sequence[int] | None = None) -> Value:
    """A dense copy, with its axes in memory in `order`."""
    result = Value.empty(value.dtype, value.shape, order)
    copy_into(result, value)
    return fold(result)


def reshape(value: Value, shape: Sequence[Size]) -> Value:
    if not equal(product(shape), value.size):
        raise ValueError(f"cannot reshape {describe(value.shape)} to {describe(shape)}")
    if is_empty(value):
        return Value.empty(value.dtype, shape)
    view = value.view.reshape(shape)
    return reshape(materialize(value), shape) if view is None else value.seen_as(view)


def with_shape(value: Value, shape: Shape) -> Value:
    """`value`, which must have this shape, with its sizes spelled in the same way."""
    if not same_shape(value.shape, shape):
        raise ValueError(f"the shape {describe(value.shape)} must be {describe(shape)}")
    return value.seen_as(View(shape, value.view.strides, value.view.offset))


def full(shape: Sequence[Size], number: float, dtype: DType) -> Value:
    return broadcast_to(Value.of(number, dtype), shape)


def broadcast_shapes(*shapes: Shape) -> Shape:
    result: list[Size] = [1] * max(map(len, shapes))
    for shape in shapes:
        for axis, extent in enumerate(shape, len(result) - len(shape)):
            current = result[axis]
            if extent == 1:
                continue
            if current == 1:
                result[axis] = extent
            elif equal(current, extent):
                result[axis] = extent if isinstance(extent, int) else current
            elif equal(current, 1):
                result[axis] = extent
            elif not equal(extent, 1):
                raise ValueError(f"cannot broadcast {' with '.join(map(describe, shapes))}")
    return tuple(result)


def broadcast_to(value: Value, shape: Sequence[Size]) -> Value:
    if value.shape == shape:
        return value
    given = [Axis(1, 0)] * (len(shape) - value.rank) + value.view.axes
    axes = []
    for (extent, stride), wanted in zip(given, shape):
        if extent != 1 and equal(extent, wanted):
            axes.append(Axis(wanted, stride))
        elif equal(extent, 1):
            axes.append(Axis(wanted, 0))
    if len(axes) != len(given):
        raise ValueError(f"cannot broadcast {describe(value.shape)} to {describe(shape)}")
    return value.seen_as(View.of(axes, value.view.offset))


def sizes(argument: Integers) -> list[Size]:
    """An input or attribute that lists sizes. Dynamic ones stay dynamic."""
    if not isinstance(argument, Value):
        return list(argument)
    check_limit(hint(argument.size), MAX_NODES, "sizes")  # A split may have one for each node.
    items = require(argument).reshape(-1).tolist()
    if any(isinstance(item, float) and not item.is_integer() for item in items):
        raise ValueError(f"{items} must be whole numbers")
    return [item if isinstance(item, Symbolic) else int(item) for item in items]


def extents(argument: Integers) -> list[Size]:
    shape = sizes(argument)
    if any(less(extent, 0) for extent in shape):
        raise ValueError(f"the shape {describe(shape)} is negative")
    return shape


def integers(argument: Integers) -> list[int]:
    return [pin(size) for size in sizes(argument)]


def axis_index(axis: int, rank: int) -> int:
    if not -rank <= axis < rank:
        raise ValueError(f"axis {axis} is out of range for {rank} dimensions")
    return axis % rank


def axis_indices(axes: Integers, rank: int) -> list[int]:
    return [axis_index(axis, rank) for axis in integers(axes)]


def along_or_flat(x: Value, axis: int | None) -> tuple[Value, int]:
    """With no axis, NumPy works along the flattened array."""
    return (reshape(x, [x.size]), 0) if axis is None else (x, axis_index(axis, x.rank))


def distinct_axes(axes: Integers, rank: int) -> list[int]:
    indices = axis_indices(axes, rank)
    if len(set(indices)) < len(indices):
        raise ValueError(f"an axis is repeated in {integers(axes)}")
    return indices


def describe(shape: Sequence[Size]) -> str:
    return str([hint(extent) for extent in shape])
