"""What the autotuner remembers about a search."""

from dataclasses import dataclass

HIGHEST_LEVEL = 4


@dataclass(frozen=True)
class Key:
    """Everything that the winner of a search depends on.

    Attributes:
        kernel: A readable description of the fused kernel, without its sizes.
        source: A digest of the kernel's templates, so that editing them retires old winners.
        problem: The kernel's sizes.
    """

    adapter: str
    driver: str
    kernel: str
    source: str
    dtype: str
    problem: tuple[int, ...]


@dataclass(frozen=True)
class Record:
    """The result of a search.

    Attributes:
        choice: Names the winning candidate.
        level: How hard the search was, from 0 to `HIGHEST_LEVEL`.
        seconds: The winner's running time.
    """

    key: Key
    choice: str
    level: int
    seconds: float

    def __post_init__(self) -> None:
        # No search could ever replace a record of a higher level.
        if not 0 <= self.level <= HIGHEST_LEVEL:
            raise ValueError(f"level {self.level} is not between 0 and {HIGHEST_LEVEL}")
