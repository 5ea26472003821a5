"""Markdown tables."""

from collections.abc import Iterable, Sequence


def table(headings: Sequence[str], rows: Iterable[Sequence[str]] = ()) -> str:
    return "\n".join([row(headings), "|---" * len(headings) + "|", *map(row, rows)])


def row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"


def cell(value: float | None, spelling: str = "{:.2f}") -> str:
    return "-" if value is None else spelling.format(value)


def ratio(numerator: float | None, denominator: float | None) -> float | None:
    return numerator / denominator if numerator and denominator else None


def bullets(notes: Iterable[str]) -> str:
    return "\n".join(f"- {note}" for note in notes)
