"""Reads the module-scope declarations of WGSL that is known to compile."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_COMMENT = re.compile(r"//.*|/\*|\*/")
_KEYWORDS = "alias|const|fn|override|struct|var"
_DECLARATION = re.compile(rf"(.*?)\b({_KEYWORDS})\b ?(?:< ?(.*?) ?>)? ?(\w+)(.*)")


class Declaration(NamedTuple):
    """`@binding(0) var<storage, read> x: f32;` has these five parts, in order."""

    attributes: str
    keyword: str
    space: str
    name: str
    rest: str


def declarations(source: str) -> dict[str, Declaration]:
    """Each declaration by its name, on one line and without comments."""
    text = " ".join(_without_comments(source).split())
    matches = filter(None, map(_DECLARATION.match, _statements(text)))
    return {match[4]: Declaration(*match.groups("")) for match in matches}


def used_by(text: str, declared: dict[str, Declaration]) -> list[Declaration]:
    """The declarations that a piece of code names, directly or through others."""
    found: dict[str, Declaration] = {}
    unread = [text]
    while unread:
        for name in re.findall(r"(?<![.\w])\w+", unread.pop()):
            if name in declared and name not in found:
                found[name] = declared[name]
                unread.append(declared[name].rest)
    return list(found.values())


def _without_comments(source: str) -> str:
    kept, depth, at = [], 0, 0
    # Block comments nest, and `//` means nothing inside one.
    while match := _COMMENT.search(source, at):
        if not depth:
            kept.append(source[at : match.start()])
        depth += {"/*": 1, "*/": -1}.get(match[0], 0)
        at = match.start() + 2 if depth else match.end()
    return " ".join([*kept, source[at:]])


def _statements(text: str) -> Iterator[str]:
    depth = start = 0
    for match in re.finditer("[{};]", text):
        depth += {"{": 1, "}": -1}.get(match[0], 0)
        if not depth:
            yield text[start : match.end()]
            start = match.end()
