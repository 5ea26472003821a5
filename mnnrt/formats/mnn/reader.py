"""Reads an MNN file into a `Model`."""

import inspect
from dataclasses import replace
from pathlib import Path

import numpy as np

from mnnrt.core.dtypes import FLOAT32
from mnnrt.core.errors import ModelError, UnsupportedError
from mnnrt.core.limits import MAX_NODES, check_limit
from mnnrt.formats.mnn.building import (
    TRANSLATIONS,
    Builder,
    Node,
    Tensor,
    Translation,
    as_list,
    kind_of,
)
from mnnrt.formats.mnn.groups import join_groups
from mnnrt.formats.mnn.schema import Layout
from mnnrt.formats.mnn.tables import Buffer, Table
from mnnrt.formats.mnn.weights import NoWeightsError, WeightReader, element_type
from mnnrt.formats.stored import Spill
from mnnrt.graph.folding import known
from mnnrt.graph.model import Model, TensorSpec

# These take no input, and need not come before their readers in the file.
_SOURCES = ("Input", "Const", "TrainableParam")


def read_mnn(source: Path | bytes) -> Model:
    name = repr(str(source)) if isinstance(source, Path) else "the model"
    try:
        data, path = (source.read_bytes(), source) if isinstance(source, Path) else (source, None)
        with np.errstate(all="ignore"), Spill() as spill:
            return _Reader(Buffer(data).root("Net"), WeightReader(spill, path)).read()
    except OSError as error:
        file = repr(str(error.filename)) if error.filename else name
        raise ModelError(f"cannot read {file}: {error.strerror}") from error
    except NoWeightsError as error:
        raise ModelError(f"{name} has no weights: {error}") from error
    except (ValueError, ArithmeticError) as error:
        raise ModelError(
            f"{name} is not a valid MNN model, or is cut short or damaged: {error}"
        ) from error


class _Reader:
    def __init__(self, net: Table, weights: WeightReader) -> None:
        self._net = net
        self._names: list[str] = net.tensor_names
        self._builder = Builder(net, weights, self._names)
        self._tensors: dict[int, Tensor] = {}
        self._inputs: dict[str, TensorSpec] = {}

    def read(self) -> Model:
        check_limit(len(self._net.operators), MAX_NODES, "nodes")
        useful = (table for table in self._net.operators if table.outputs)
        for table in sorted(useful, key=lambda table: kind_of(table) not in _SOURCES):
            if not all(0 <= index < len(self._names) for index in table.outputs):
                raise ValueError(f"node {table.name!r} has an output with no name")
            name = table.name or " ".join(self._names[index] for index in table.outputs)
            try:
                results = self._translate(table, name)
            except (ValueError, NoWeightsError) as error:
                cause = str(error) or "it is stored empty"
                raise type(error)(f"{kind_of(table)} {name!r}: {cause}") from error
            self._tensors.update(zip(table.outputs, results))
        outputs = tuple(map(self._output, self._output_indices()))
        if not outputs:
            raise ValueError("it has no outputs")
        inputs = tuple(map(self._with_batch, self._inputs.values()))
        return Model(inputs, outputs, self._builder.constants, tuple(join_groups(self._builder)))

    def _translate(self, table: Table, name: str) -> list[Tensor]:
        if (kind := kind_of(table)) == "Input":
            return [self._input(index, table.parameters_as("Input")) for index in table.outputs]
        node = Node(self._builder, table, name, list(map(self._tensor, table.inputs)))
        if (translation := TRANSLATIONS.get(kind)) is None:
            return _refused(node, kind)
        try:
            if any(map(self._is_quantized, table.outputs)):
                raise UnsupportedError("int8 activations")
            if not _takes(translation, node):
                raise UnsupportedError(f"{len(node.inputs)} inputs")
            results = as_list(translation(node, *node.inputs))
            if self._builder.is_static and kind not in _SOURCES:
                results = [_as_stated(node, *pair) for pair in zip(table.outputs, results)]
        except UnsupportedError as error:
            return _refused(node, f"{kind} with {error}")
        if len(results) < len(table.outputs):
            return _refused(node, f"{kind} with {len(table.outputs)} outputs")
        return results

    def _tensor(self, index: int) -> Tensor:
        if index not in self._tensors:
            raise ValueError(f"tensor {index} is used before it is defined")
        return self._tensors[index]

    def _is_quantized(self, index: int) -> bool:
        description = self._builder.descriptions.get(index)
        return description is not None and description.quantization.scale != 0

    def _input(self, index: int, parameters: Table) -> Tensor:
        name = self._names[index]
        if not name or name in self._inputs:
            raise ValueError(f"the input {name!r} has no name of its own")
        try:
            dtype = element_type(parameters.type)
        except UnsupportedError as error:
            raise UnsupportedError(f"input {name!r} has {error}, with no GPU form") from error
        dimensions = tuple(extent if extent > 0 else None for extent in parameters.shape)
        self._inputs[name] = TensorSpec(name, dtype, dimensions or None)
        return Tensor(name, dtype, Layout(parameters.layout))

    def _with_batch(self, spec: TensorSpec) -> TensorSpec:
        """Name the dynamic dimensions by their axes, so that equal ones share a symbol.

        The converter writes a dynamic batch as 1, so that is dynamic unless the graph fixes it.
        """
        if not spec.dimensions:
            return spec
        sizes = list(spec.dimensions)
        if sizes[0] == 1 and len(sizes) > 1 and (None in sizes or not self._fixes_batch()):
            sizes[0] = None
        named = (size or (f"axis{axis}" if axis else "batch") for axis, size in enumerate(sizes))
        return replace(spec, dimensions=tuple(named))

    def _fixes_batch(self) -> bool:
        for operation in self._builder.operations:
            if operation.operator == "Reshape":
                shape = self._builder.constants.get(operation.inputs[-1])
                if shape and (sizes := known(shape)) is not None and list(sizes.flat[:1]) == [1]:
                    return True
        return False

    def _output_indices(self) -> list[int]:
        """Those that the file names, or else the results that nothing reads."""
        if names := self._net.output_names:
            indices = {self._names[index]: index for index in self._tensors}
            if found := [indices[name] for name in dict.fromkeys(names) if name in indices]:
                return found
        operators = self._net.operators
        read = {index for table in operators for index in table.inputs}
        made = (i for table in operators if kind_of(table) not in _SOURCES for i in table.outputs)
        return list({self._names[index]: index for index in made if index not in read}.values())

    def _output(self, index: int) -> TensorSpec:
        tensor, name = self._tensors[index], self._names[index]
        if tensor.name != name:
            if not name or name in self._inputs:
                raise ValueError(f"the output {name!r} has no name of its own")
            self._builder.add(name, "Identity", [tensor.name], [name], {})
        return TensorSpec(name, tensor.dtype)


def _takes(translation: Translation, node: Node) -> bool:
    try:
        inspect.signature(translation).bind(node, *node.inputs)
    except TypeError:
        return False
    return True


def _as_stated(node: Node, index: int, x: Tensor) -> Tensor:
    blob = node.description(index).blob
    return replace(node.emit("Reshape", x, blob.shape, allowzero=1), layout=Layout(blob.layout))


def _refused(node: Node, kind: str) -> list[Tensor]:
    """An operation that nothing implements. The engine lists all of them in one refusal."""
    builder = node.builder
    outputs = [builder.new_name() for _ in node.table.outputs]
    builder.add(node.name, f"mnn.{kind}", (x.name for x in node.inputs), outputs, {})
    like = node.inputs[0] if node.inputs else Tensor("", FLOAT32, Layout.NCHW)
    return [replace(like, name=name) for name in outputs]
