"""Puts text from a model where people read it."""

from collections.abc import Sequence


def printable(text: str) -> str:
    """With control characters escaped, so that it cannot command a terminal."""
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text)


def some_of(names: Sequence[str], most: int = 2) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(map(repr, names[:most])) + more


def table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """A column whose heading begins with ">" is aligned to the right."""
    lines = [[each.lstrip(">") for each in columns], *([*map(printable, row)] for row in rows)]
    widths = [max(map(len, cells)) for cells in zip(*lines)]
    aligners = [str.rjust if each.startswith(">") else str.ljust for each in columns]
    return "\n".join(
        "  ".join(align(cell, n) for align, cell, n in zip(aligners, line, widths)).rstrip()
        for line in lines
    )
