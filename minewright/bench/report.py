"""The results of a series, as JSON and as Markdown."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from statistics import median
from typing import Self

from pydantic import BaseModel

from minewright.agent.limits import Limits
from minewright.bench.figures import Figure
from minewright.bench.results import Played
from minewright.bench.series import Series
from minewright.system.terminal import one_line

CONTEXT = "Those come from vanilla servers and larger models: they are context, not a like-for-like race."
CONDITIONS: dict[str, Callable[[Played], object]] = {
    "world": lambda played: played.world,
    "model": lambda played: played.status.model.name,
    "bots": lambda played: played.bots,
    "hints": lambda played: played.status.hints,
    "briefing": lambda played: played.status.briefing,
    "perception": lambda played: played.status.perception,
    "difficulty": lambda played: played.difficulty,
    "speed": lambda played: f"{played.speed:g}",
    "assists": lambda played: ", ".join(played.status.assists) or "none",
    "commit": lambda played: played.commit,
}


class Group(BaseModel):
    """The episodes of one variant and case."""

    name: str
    conditions: dict[str, list[str]]
    figures: list[Figure]
    costs: list[Figure]
    episodes: list[Played]


class Scored(BaseModel):
    """An episode that its suite has scored."""

    task: str
    group: str
    seed: int
    bots: int
    score: float
    reason: str
    code_calls: int
    game_seconds: float


class Report(BaseModel):
    suite: str
    about: str
    published: str
    limits: Limits
    planned: int
    groups: list[Group]
    episodes: list[Scored]

    @classmethod
    def of(cls, series: Series) -> Self:
        grouped = defaultdict(list)
        for played in series.played():
            grouped[", ".join(filter(None, [played.task.variant, played.task.case]))].append(played)
        suite = series.suite
        groups = [
            Group(
                name=name,
                conditions={
                    key: sorted({str(of(each)) for each in played}) for key, of in CONDITIONS.items()
                },
                figures=list(suite.figures(played)),
                costs=list(_costs(played)),
                episodes=played,
            )
            for name, played in grouped.items()
        ]
        return cls(
            suite=series.name,
            about=suite.about,
            published=suite.published,
            limits=series.limits,
            planned=len(series.tasks),
            groups=groups,
            episodes=[
                Scored(
                    task=each.task.goal or "",
                    group=group.name,
                    seed=each.task.seed,
                    bots=each.bots,
                    score=each.score.value,
                    reason=each.score.reason,
                    code_calls=each.status.usage.code_calls,
                    game_seconds=each.status.game_seconds,
                )
                for group in groups
                for each in group.episodes
                if each.score
            ],
        )

    def tables(self) -> dict[str, list[list[str]]]:
        """Each has a row of headers. Those of figures have a column for each group."""
        groups = self.groups
        cells = {
            "Results": [{each.measure: str(each) for each in group.figures} for group in groups],
            "Costs": [{each.measure: str(each) for each in group.costs} for group in groups],
            "Conditions": [{key: ", ".join(it) for key, it in group.conditions.items()} for group in groups],
        }
        scores = [
            [it.task, it.group, str(it.seed), f"{it.score:.3g}", str(it.code_calls), it.reason]
            for it in self.episodes
        ]
        headers = ["Episodes", "group", "seed", "score", "code calls", "why"]
        return ({"Episodes": [headers, *scores]} if scores else {}) | {
            title: [
                [title, *(group.name for group in groups)],
                *(
                    [row, *(column.get(row, "") for column in columns)]
                    for row in dict.fromkeys(row for column in columns for row in column)
                ),
            ]
            for title, columns in cells.items()
        }

    def markdown(self) -> str:
        played = [each for group in self.groups for each in group.episodes]
        seeds = ", ".join(map(str, sorted({each.task.seed for each in played})))
        minutes = self.limits.game_minutes
        time = f"{minutes:g} game minutes" if minutes else "its task's timeout"
        lines = [
            f"# {self.suite}",
            "",
            self.about,
            f"{len(played)} of {self.planned} episodes have been played, on seeds {seeds}. Each ends after "
            f"{time} or {self.limits.iterations} code-writing calls.",
            "Figures are medians or shares of episodes, with 95% intervals in brackets.",
        ]
        for headers, *rows in self.tables().values():
            lines += ["", _row(headers), _row(["---"] * len(headers)), *map(_row, rows)]
        plots = ["![The results](figures.png)", "![Different items over time](progress.png)"]
        if self.published:
            lines += ["", f"Published figures: {self.published} {CONTEXT}"]
        return "\n".join([*lines, "", *plots, ""])


def _costs(played: list[Played]) -> Iterator[Figure]:
    usages, times = [each.status.usage for each in played], [each.times for each in played]
    yield Figure.median("model calls of every kind", [usage.calls for usage in usages])
    yield Figure.median("tokens", [usage.tokens for usage in usages])
    if prompts := [median(each.code_prompts) for each in times if each.code_prompts]:
        yield Figure.median("tokens in a code-writing prompt", prompts)
    yield Figure.median("deaths", [each.status.deaths for each in played])
    for doing in dict.fromkeys(doing for each in times for doing in each.game):
        yield Figure.median(f"game seconds: {doing}", [each.game.get(doing, 0) for each in times])
    for part in times[0].real:
        yield Figure.median(f"real seconds: {part}", [each.real[part] for each in times])
    overheads = [1000 * median(each.overheads) if each.overheads else None for each in times]
    yield Figure.median("the agent's own ms in a step", overheads)


def _row(cells: list[str]) -> str:
    """A model's name is the user's text, and must not turn into markup."""
    marks = str.maketrans({mark: f"\\{mark}" for mark in "\\|<[`*"})
    return f"| {' | '.join(one_line(cell).translate(marks) for cell in cells)} |"
