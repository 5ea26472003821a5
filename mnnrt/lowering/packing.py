"""The types that lie in memory otherwise than a shader computes with them."""

from typing import NamedTuple

import numpy as np

from mnnrt.core.dtypes import DType


class Packing(NamedTuple):
    """Four elements fill one `vector`. The formulas convert between that and a shader's lanes."""

    vector: str
    unpack: str
    pack: str


_WIDE = Packing("Wide4", "unpack_wide({0})", "pack_wide({0})")
PACKINGS: dict[DType, Packing] = {
    np.dtype(name): packing
    for name, packing in {
        "bool": Packing("u32", "min(unpack_bytes({0}) & vec4i(0xff), vec4i(1))", "pack_bytes({0})"),
        "int8": Packing("u32", "unpack_bytes({0})", "pack_bytes({0})"),
        "uint8": Packing("u32", "unpack_bytes({0}) & vec4i(0xff)", "pack_bytes({0})"),
        "int16": Packing("vec2u", "unpack_shorts({0})", "pack_shorts({0})"),
        "uint16": Packing("vec2u", "unpack_shorts({0}) & vec4i(0xffff)", "pack_shorts({0})"),
        "float16": Packing("vec2u", "unpack_halves({0})", "pack_halves({0})"),
        "int64": _WIDE,
        "uint64": _WIDE,
    }.items()
}
