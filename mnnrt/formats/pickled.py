"""Carries a model to another process. Its file need not exist there, or here any more."""

import io
import pickle
from typing import NamedTuple

from mnnrt.core.dtypes import Array
from mnnrt.core.storage import Constant, Storage
from mnnrt.formats.stored import Spill
from mnnrt.graph.model import Model


class Packed(NamedTuple):
    """The weights stand apart, where a framework can share their memory instead of copying it."""

    graph: bytes
    weights: list[Array]


def pack(model: Model) -> Packed:
    numbers: dict[Constant, int] = {}

    class Pickler(pickle.Pickler):
        def persistent_id(self, part: object) -> int | None:
            return numbers.setdefault(part, len(numbers)) if type(part) is Constant else None

    graph = io.BytesIO()
    Pickler(graph).dump(model)
    return Packed(graph.getvalue(), [constant.load() for constant in numbers])


def unpack(packed: Packed) -> Model:
    with Spill() as spill:
        constants = [
            spill.keep(f"\0weight {number}", array).storage
            for number, array in enumerate(packed.weights)
        ]

    class Unpickler(pickle.Unpickler):
        def persistent_load(self, number: int) -> Storage:
            return constants[number]

    model: Model = Unpickler(io.BytesIO(packed.graph)).load()
    return model
