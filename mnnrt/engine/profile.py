"""The result of `Session.profile`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class KernelTime:
    """The GPU time of one fused kernel, and the names of the model's nodes that it computes."""

    kernel: str
    nodes: tuple[str, ...]
    seconds: float


class Profile(list[KernelTime]):
    """The kernels of one run, in order. It prints as a table, the costliest first."""

    @property
    def seconds(self) -> float:
        return sum(entry.seconds for entry in self)

    def __str__(self) -> str:
        lines = [f"{'GPU us':>10}  {'share':>6}  {'kernel':<12}  nodes"]
        total = self.seconds or 1
        for entry in sorted(self, key=lambda entry: -entry.seconds):
            # `repr` keeps control characters in a model's names away from the terminal.
            nodes = ", ".join(map(repr, entry.nodes[:2]))
            more = f" and {len(entry.nodes) - 2} more" if len(entry.nodes) > 2 else ""
            lines.append(
                f"{entry.seconds * 1e6:10.1f}  {entry.seconds / total:6.1%}  "
                f"{entry.kernel:<12}  {nodes}{more}"
            )
        lines.append(f"{self.seconds * 1e6:10.1f}  in {len(self)} kernels")
        return "\n".join(lines)
