"""The results of one run, as Markdown and as JSON."""

import json
from dataclasses import asdict, dataclass

from benchmarks.measure import Result
from benchmarks.models import MODELS
from benchmarks.runners import RUNNERS, SUBJECT


@dataclass(frozen=True)
class Report:
    device: str | None
    versions: dict[str, str]
    results: dict[str, dict[str, Result]]  # By model, then by runner.
    unavailable: dict[str, str]  # The reason, by runner.
    warnings: list[str]

    def subject_failed(self) -> bool:
        """Tells whether mnnrt was asked for and lacks a time on some model."""
        results = [row[SUBJECT] for row in self.results.values() if SUBJECT in row]
        return SUBJECT in self.unavailable or any(each.milliseconds is None for each in results)

    def to_json(self) -> str:
        ratios = {model: _speed_up(row) for model, row in self.results.items()}
        return (
            json.dumps({**asdict(self), "speed_up_over_best_portable_peer": ratios}, indent=2)
            + "\n"
        )

    def to_markdown(self) -> str:
        runners = list(next(iter(self.results.values())))
        rows = [["Model", *(RUNNERS[name].title for name in runners), "Speed-up"]]
        rows.append(["---"] * len(rows[0]))
        notes = [f"{RUNNERS[name].title}: {reason}" for name, reason in self.unavailable.items()]
        for model, row in self.results.items():
            title, ratio = MODELS[model].title, _speed_up(row)
            rows.append([title, *map(summarise, row.values()), f"{ratio:.2f}x" if ratio else "-"])
            notes += [
                f"{RUNNERS[name].title} on {title}: {result.note}"
                for name, result in row.items()
                if result.note
            ]
        lines = [
            f"Device: {self.device or 'not named by any runner'}",
            "",
            "Versions: " + ", ".join(f"{name} {number}" for name, number in self.versions.items()),
            "",
            "Median time in fp32 from NumPy input to NumPy output (relative L2 error; time from",
            "file to first result, with caches as they were). The speed-up is mnnrt's, over the",
            "best portable peer.",
            "",
            *(f"| {' | '.join(cells)} |" for cells in rows),
            "",
            *(f"- {note}" for note in notes + self.warnings),
        ]
        return "\n".join(lines).rstrip()


def summarise(result: Result) -> str:
    """Returns a result as one cell of the table."""
    if result.milliseconds is None:
        return "WRONG" if result.wrong else "failed"
    return f"{result.milliseconds:.2f} ms ({result.error:.0e}; {result.first_result_seconds:.1f} s)"


def _speed_up(row: dict[str, Result]) -> float | None:
    times = {name: result.milliseconds for name, result in row.items() if result.milliseconds}
    peers = [time for name, time in times.items() if RUNNERS[name].portable_peer]
    return min(peers) / times[SUBJECT] if SUBJECT in times and peers else None
