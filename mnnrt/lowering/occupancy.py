"""How long a GPU takes over a grid of workgroups that each loop. The cost models share this."""

from typing import NamedTuple

from mnnrt.core.capabilities import Capabilities

_REGISTERS_PER_UNIT = 1 << 16
_THREADS_PER_CYCLE = 128
_START_CYCLES = 1400


class Workgroup(NamedTuple):
    """In each step a thread issues so many `instructions`, which takes `latency` cycles at best."""

    threads: int
    registers: int
    shared_bytes: int
    instructions: float
    latency: float

    def cycles(self, waves: int, steps: int, capabilities: Capabilities) -> float:
        """For `waves` workgroups on one compute unit.

        Those that fit in it together hide each other's latency. The rest wait for their turn.
        """
        by_memory = capabilities.workgroup_bytes // self.shared_bytes
        by_registers = _REGISTERS_PER_UNIT // (self.threads * self.registers)
        turns = -(-waves // max(min(by_memory, by_registers), 1))
        threads = waves * max(self.threads, capabilities.simd_width)
        issuing = threads * self.instructions / _THREADS_PER_CYCLE
        step: float = (issuing**4 + (turns * self.latency) ** 4) ** 0.25  # A soft maximum.
        return steps * step + turns * _START_CYCLES


def has_idle_split(steps: int, splits: int) -> bool:
    return -(-steps // splits) * (splits - 1) >= steps
