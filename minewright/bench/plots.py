"""The results of a series, as pictures."""

from math import ceil
from pathlib import Path

from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import MaxNLocator, PercentFormatter

from minewright.bench.report import Report


def draw_figures(report: Report, file: Path) -> None:
    """A panel for each measure, with a bar and its interval for each group."""
    groups = report.groups
    measures = list(dict.fromkeys(figure.measure for group in groups for figure in group.figures))
    rows = ceil(len(measures) / 2)
    canvas = Canvas(figsize=(11, rows * (1 + 0.35 * len(groups))), layout="constrained")
    for place, measure in enumerate(measures, 1):
        axes = canvas.add_subplot(rows, 2, place, title=measure)
        for row, group in enumerate(groups):
            for figure in (figure for figure in group.figures if figure.measure == measure):
                axes.barh(row, figure.value or 0, color=f"C{row}")
                if figure.low is not None and figure.high is not None:
                    axes.plot([figure.low, figure.high], [row, row], color="black", marker="|")
                if figure.is_share:
                    axes.xaxis.set_major_formatter(PercentFormatter(1))
                elif figure.reached < figure.episodes:
                    axes.text(0, row, f" in {figure.reached} of {figure.episodes}", va="center")
        axes.set_yticks(range(len(groups)), [group.name for group in groups])
        axes.set(xlim=(0, None), ylim=(len(groups) - 0.5, -0.5))
    canvas.savefig(file)


def draw_progress(report: Report, file: Path) -> None:
    """A line for each episode."""
    canvas = Canvas(figsize=(11, 4.5), layout="constrained")
    by_time, by_calls = canvas.subplots(1, 2, sharey=True)
    for number, group in enumerate(report.groups):
        for played in group.episodes:
            firsts = list(played.status.milestones.values())
            minutes = [0, *(first.game_seconds / 60 for first in firsts), played.status.game_seconds / 60]
            calls = [0, *(first.iterations for first in firsts), played.iterations]
            counts = [*range(len(firsts) + 1), len(firsts)]
            label = group.name if played is group.episodes[0] else None
            for axes, steps in ((by_time, minutes), (by_calls, calls)):
                axes.step(steps, counts, where="post", color=f"C{number}", alpha=0.7, label=label)
    by_time.set(xlabel="game minutes", ylabel="different items")
    by_calls.set(xlabel="code-writing calls")
    for axis in (by_time.yaxis, by_calls.xaxis):
        axis.set_major_locator(MaxNLocator(integer=True))
    by_time.legend()
    canvas.savefig(file)
