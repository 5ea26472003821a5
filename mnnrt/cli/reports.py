"""What commands print. Reports go to standard output, and all else to standard error."""

import json
import math
import sys
from collections.abc import Mapping
from typing import Any, NamedTuple

from tqdm import tqdm

from mnnrt.core.dtypes import Array
from mnnrt.core.text import printable
from mnnrt.session import Session


class Report(NamedTuple):
    """The same findings for people and for programs, and the exit status."""

    text: str
    facts: object
    status: int = 0


def on_model(
    session: Session, feeds: Mapping[str, Array], text: str, facts: dict[str, Any], status: int = 0
) -> Report:
    """A report that begins with what ran, and where."""
    device, precision = session.runtime.device, session.runtime._options.precision
    shapes = {name: list(array.shape) for name, array in feeds.items()}
    inputs = ", ".join(f"{printable(name)} {shape}" for name, shape in shapes.items())
    heading = f"Device: {device.name} ({device.kind}), in {precision}\nInputs: {inputs or 'none'}"
    setting = {"device": device.name, "precision": precision, "inputs": shapes}
    return Report(f"{heading}\n\n{text}", setting | facts, status)


def say(message: str) -> None:
    """As one line, which a progress bar makes room for."""
    tqdm.write(f"mnnrt: {printable(' '.join(message.splitlines()))}", sys.stderr)


def as_json(facts: object) -> str:
    return json.dumps(_without_nonfinite(facts), indent=2)


def _without_nonfinite(facts: object) -> object:
    """JSON has no infinity or NaN, so they become null."""
    match facts:
        case dict():
            return {key: _without_nonfinite(value) for key, value in facts.items()}
        case list() | tuple():
            return list(map(_without_nonfinite, facts))
        case float() if not math.isfinite(facts):
            return None
    return facts
