"""The result of `Session.profile`."""

from dataclasses import dataclass
from typing import Any

from mnnrt.core.text import some_of, table


@dataclass(frozen=True)
class KernelTime:
    """The GPU time of one fused kernel, and the names of the model's nodes that it computes.

    Attributes:
        flops: Two for a multiply-add, and one for any other function of an element.
        nbytes: Of its operands and results, each counted once.
    """

    kernel: str
    nodes: tuple[str, ...]
    seconds: float
    flops: int
    nbytes: int

    @property
    def gflop_per_second(self) -> float:
        return self.flops / self.seconds / 1e9 if self.seconds else 0.0

    @property
    def gb_per_second(self) -> float:
        return self.nbytes / self.seconds / 1e9 if self.seconds else 0.0


class Profile(list[KernelTime]):
    """The kernels of one run, in order. It prints as a table, the costliest first."""

    @property
    def seconds(self) -> float:
        return sum(entry.seconds for entry in self)

    def table(self, top: int | None = None) -> str:
        """The `top` costliest kernels, or all."""
        total = self.seconds or 1
        rows = [
            (
                f"{entry.seconds * 1e6:.1f}",
                f"{entry.seconds / total:.1%}",
                f"{entry.gflop_per_second:.1f}",
                f"{entry.gb_per_second:.1f}",
                entry.kernel,
                some_of(entry.nodes),
            )
            for entry in sorted(self, key=lambda entry: -entry.seconds)[:top]
        ]
        columns = (">GPU us", ">Share", ">GFLOP/s", ">GB/s", "Kernel", "Nodes")
        return f"{table(columns, rows)}\nTotal: {self.seconds * 1e6:.1f} us in {len(self)} kernels"

    def trace(self) -> dict[str, Any]:
        """As JSON, Perfetto opens this. Kernels are timed singly, so it lays them end to end."""
        thread = {"pid": 1, "tid": 1}
        events: list[object] = [
            {"ph": "M", "name": "thread_name", "args": {"name": "GPU"}, **thread}
        ]
        start = 0
        for entry in self:
            # Fractions of a nanosecond would be rounded, and then neighbours could overlap.
            length = round(entry.seconds * 1e9)
            details = {
                "nodes": entry.nodes,
                "GFLOP/s": entry.gflop_per_second,
                "GB/s": entry.gb_per_second,
            }
            when = {"ts": start / 1e3, "dur": length / 1e3}
            events.append({"ph": "X", "name": entry.kernel, "args": details, **when, **thread})
            start += length
        return {"traceEvents": events}

    def __str__(self) -> str:
        return self.table()
