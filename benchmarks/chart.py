"""Draws the results of `python -m benchmarks --json` as a bar chart.

python -m benchmarks.chart results.json docs/speed.svg
"""

import argparse
from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from benchmarks.report import Report, Row, runners_in, speed_up
from benchmarks.runners import RUNNERS

# There is no background, so these are mid-tones that show on white and on black.
INK = "#777f88"
COLOURS = {
    "mnnrt": "#2f81f7",
    "mnnrt_tuned": "#2aa198",
    "ort": "#d9822b",
    "ncnn": "#9aa3ad",
    "torch": "#a371f7",
    "torch_graph": "#db61a2",
}
STYLE = {
    "svg.hashsalt": "mnnrt",  # The same results give the same bytes.
    "svg.fonttype": "none",
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "font.size": 9,
    **dict.fromkeys(("text.color", "ytick.color", "axes.labelcolor"), INK),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("chart", type=Path)
    parser.add_argument("--runners", nargs="+", choices=RUNNERS, default=["mnnrt", "ort", "ncnn"])
    arguments = parser.parse_args()
    draw(Report.from_json(arguments.results.read_text()), arguments.runners, arguments.chart)


def draw(report: Report, runners: list[str], path: Path) -> None:
    tables = report.results
    titles = list(dict.fromkeys(title for rows in tables.values() for title in rows))
    runners = [name for name in runners if any(name in runners_in(x) for x in tables.values())]
    with matplotlib.rc_context(STYLE):
        height = 1 + 0.16 * len(titles) * (len(runners) + 1)
        figure = Figure((8, height), layout="constrained")
        (panels,) = figure.subplots(1, len(tables), sharex=True, sharey=True, squeeze=False)
        for axes, (precision, rows) in zip(panels, tables.items()):
            axes.set_title(precision, loc="left", fontweight="bold")
            _draw_panel(axes, [rows.get(title, {}) for title in titles], runners)
        panels[0].set_yticks(range(len(titles)), titles)
        panels[0].set_ylim(len(titles) - 0.5, -0.5)
        keys = [Patch(color=COLOURS[name], label=RUNNERS[name].title) for name in runners]
        figure.legend(handles=keys, loc="outside upper center", ncols=len(keys), frameon=False)
        caption = f"Time relative to the best portable peer; shorter is faster. {report.device}"
        figure.supxlabel(caption, fontsize=9)
        figure.savefig(path, transparent=True, metadata={"Date": None})


def _draw_panel(axes: Axes, rows: list[Row], runners: list[str]) -> None:
    step = 1 / (len(runners) + 1)
    for place, row in enumerate(rows):
        for slot, name in enumerate(runners, 1):
            if ratio := speed_up(row, name):
                y = place - 0.5 + slot * step
                bars = axes.barh(y, 1 / ratio, 0.85 * step, color=COLOURS[name])
                label = f"{1 / ratio:.2f}  ({row[name].milliseconds:.3g} ms)"
                axes.bar_label(bars, [label], padding=3, fontsize=8)
    axes.margins(x=0.45)  # Room for the labels.
    axes.set_xticks([])
    axes.tick_params(length=0, pad=6)
    axes.spines[:].set_visible(False)


if __name__ == "__main__":
    main()
