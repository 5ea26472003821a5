"""What the segments of one model have in common."""

import itertools
import secrets
from functools import cached_property
from typing import Any

import numpy as np

from mnnrt.adapters.device import can_be_copied
from mnnrt.core.dtypes import UINT64
from mnnrt.engine.compiler import Compiler
from mnnrt.engine.eager import Eager
from mnnrt.engine.fallback import Fallback
from mnnrt.engine.trace import Trace, as_output
from mnnrt.memory.manager import DeviceArray
from mnnrt.memory.weights import Weights


class Shared:
    def __init__(self, compiler: Compiler, fallback: Fallback) -> None:
        self.compiler = compiler
        self.fallback = fallback
        self.weights = Weights(compiler.memory)
        # The trips of the loops that are under way, multiplied.
        self.repeats = 1
        self._eager = Eager(compiler)
        self._runs = itertools.count()

    @cached_property
    def entropy(self) -> DeviceArray:
        """What random operators read: a count of the runs, and bits that are new in each."""
        memory = self.compiler.memory
        return memory.upload(np.zeros(2, UINT64), memory.parameters)

    def stir(self) -> None:
        words = np.array([next(self._runs), secrets.randbits(64)], UINT64)
        self.compiler.memory.device.queue.write(self.entropy.lease.region, words.tobytes())

    def copyable(self, item: Any) -> Any:
        """A caller's buffer may be one that only a kernel can read."""
        if isinstance(item, DeviceArray) and not can_be_copied(item.lease.region.buffer):
            return self._eager.call("copy", _copy, [item])[0][0]
        return item


def _copy(trace: Trace) -> None:
    trace.outputs = [as_output(trace.inputs[0], "copy")]
