"""The results of one run, as Markdown and as JSON.

python -m benchmarks.report results.json
"""

import argparse
import json
import statistics
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path

from benchmarks.measure import Result
from benchmarks.runners import RUNNERS
from benchmarks.tables import bullets, cell, ratio, table

type Row = dict[str, Result]  # By runner.


@dataclass(frozen=True)
class Report:
    device: str | None
    versions: dict[str, str]
    results: dict[str, dict[str, Row]]  # By precision, then by the model's title.
    unavailable: dict[str, str]  # The reason, by runner.
    warnings: list[str]

    @classmethod
    def from_json(cls, text: str) -> "Report":
        fields = json.loads(text)
        for rows in fields["results"].values():
            for title, row in rows.items():
                rows[title] = {name: Result(**result) for name, result in row.items()}
        return cls(**fields)

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=2) + "\n"

    def subject_failed(self) -> bool:
        """Tells whether mnnrt was asked for and lacks a time on some model."""
        rows = [row for rows in self.results.values() for row in rows.values()]
        failed = [name for row in rows for name, each in row.items() if not each.milliseconds]
        return any(RUNNERS[name].subject for name in (*failed, *self.unavailable))

    def to_markdown(self) -> str:
        parts = [
            f"Device: {self.device or 'not named by any runner'}",
            "Versions: " + ", ".join(f"{name} {number}" for name, number in self.versions.items()),
            bullets(f"{RUNNERS[name].title}: {why}" for name, why in self.unavailable.items()),
            bullets(self.warnings),
        ]
        for precision, rows in self.results.items():
            parts += [f"## {precision}", *_sections(rows)]
        return "\n\n".join(filter(None, parts))


def summarise(result: Result) -> str:
    """Returns a result in a few words."""
    if result.milliseconds is None:
        return _time(result)
    return f"{_time(result)} ms ({_details(result)})"


def runners_in(rows: dict[str, Row]) -> list[str]:
    return [name for name in RUNNERS if any(name in row for row in rows.values())]


def speed_up(row: Row, runner: str) -> float | None:
    """That of a runner over the best portable peer."""
    times = {name: result.milliseconds for name, result in row.items() if result.milliseconds}
    peers = [time for name, time in times.items() if RUNNERS[name].portable_peer]
    return ratio(min(peers, default=None), times.get(runner))


def _sections(rows: dict[str, Row]) -> list[str]:
    runners = runners_in(rows)
    subjects = [name for name in runners if RUNNERS[name].subject]
    headings = ["Model", *(RUNNERS[name].title for name in runners)]
    results = [(title, *item) for title, row in rows.items() for item in row.items()]

    def cells(spell: Callable[[Result], str]) -> list[list[str]]:
        return [
            [title, *(spell(row[name]) if name in row else "-" for name in runners)]
            for title, row in rows.items()
        ]

    times = [*cells(_time), ["Geometric mean", *[""] * len(runners)]]
    for name in subjects:
        ratios = [speed_up(row, name) for row in rows.values()]
        mean = statistics.geometric_mean(filter(None, ratios)) if any(ratios) else None
        for line, value in zip(times, [*ratios, mean]):
            line.append(cell(value, "{:.2f}x"))
        if any(ratios) and None in ratios:
            times[-1][-1] += f" (of {len(ratios) - ratios.count(None)})"
    errors = [each.error for _, name, each in results if name in subjects and each.error]
    sections = [
        "Median milliseconds from NumPy input to NumPy output, and the speed-up over the best\n"
        "portable peer.",
        table([*headings, *(f"Speed-up, {RUNNERS[name].title}" for name in subjects)], times),
        f"mnnrt's worst relative L2 error is {max(errors):.1e}." if errors else "",
        "Relative L2 error; time from file to first result, with the driver's cache as it was.",
        table(headings, cells(lambda each: _details(each) if each.milliseconds else "-")),
    ]
    if any(each.gpu_bytes for *_, each in results):
        sections += [
            "MB of GPU memory as the driver counts it, and in brackets as mnnrt does. torch keeps\n"
            "one process, so its figures include what earlier models made its libraries load.",
            table(headings, cells(_megabytes)),
        ]
    notes = (f"{RUNNERS[name].title} on {at}: {x.note}" for at, name, x in results if x.note)
    return [*sections, bullets(notes)]


def _time(result: Result) -> str:
    if result.milliseconds is None:
        return "WRONG" if result.wrong else "failed"
    return cell(result.milliseconds)


def _megabytes(result: Result) -> str:
    own = f" ({result.own_bytes / 1e6:.0f})" if result.own_bytes else ""
    return cell(ratio(result.gpu_bytes, 1e6), "{:.0f}") + own


def _details(result: Result) -> str:
    return f"{result.error:.0e}; {result.first_result_seconds:.1f} s"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="from `python -m benchmarks --json`")
    print(Report.from_json(parser.parse_args().results.read_text()).to_markdown())
