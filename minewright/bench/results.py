"""What is kept of each episode: its conditions, its figures, and where its time went."""

import json
import re
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from importlib import metadata
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from minewright.bench.trial import Score
from minewright.journal import events
from minewright.journal.store import Reader
from minewright.runner.folder import RunFolder
from minewright.runner.status import Status
from minewright.world.embedded import VERSION

FULL = "full"
LONGEST_NAME = 60


class EpisodeSpec(BaseModel, frozen=True):
    seed: int
    variant: str = FULL
    """The agent that plays it: the full one, a preset, or one without a part."""
    case: str = ""
    """What sets it apart within its suite, such as the kind of perception."""
    goal: str | None = None
    until: str | None = None
    digest: str = ""
    """Of a task from a file, so that one which has been edited is played again."""

    @property
    def name(self) -> str:
        """That of its files. A goal from a file may be any text."""
        goal = re.sub(r"\W", "_", self.goal or "", flags=re.ASCII)[:LONGEST_NAME]
        return "-".join(filter(None, [self.variant, self.case, goal, self.digest, str(self.seed)])).replace(
            " ", "-"
        )


class Times(BaseModel):
    game: dict[str, float]
    """Game seconds, by what the bot was doing. Those of a crew's bots are added up."""
    real: dict[str, float]
    """Real seconds, in the model, in skills, and in the agent itself."""
    overheads: list[float]
    """For each step, the real seconds that went neither to its skill nor to the model."""
    code_prompts: list[int]
    """The tokens in each code-writing prompt."""

    @classmethod
    def of(cls, journal: Reader) -> Self:
        game: Counter[str] = Counter()
        outcomes = [entry.event.outcome for entry in journal.entries(events.Attempt)]
        replies = [entry.event for entry in journal.entries(events.ModelReplied)]
        own = [seconds for _, seconds in overheads(journal)]
        for outcome in outcomes:
            game.update(outcome.spent)
        state = journal.state()
        played = state.game_seconds * max(1, len(state.bots))
        return cls(
            game={**game, "other": max(0, played - sum(game.values()))},
            real={
                "model": sum(reply.seconds for reply in replies),
                "skills": sum(outcome.seconds for outcome in outcomes),
                "agent": sum(own),
            },
            overheads=own,
            code_prompts=[each.reply.prompt_tokens for each in replies if each.role == "writer"],
        )


def overheads(journal: Reader) -> Iterator[tuple[float, float]]:
    """When each step was judged, and its real seconds apart from the skill's and the model's."""
    began: dict[str, float] = defaultdict(float)
    for entry in journal.entries(events.Joined, events.ModelReplied, events.Attempt):
        if isinstance(entry.event, events.ModelReplied):
            began[entry.event.bot] += entry.event.seconds
            continue
        if isinstance(entry.event, events.Attempt):
            yield entry.time, entry.time - began[entry.event.bot] - entry.event.outcome.seconds
        began[entry.event.bot] = entry.time


class Played(BaseModel):
    task: EpisodeSpec
    world: str
    difficulty: str
    speed: float
    bots: int = 1
    commit: str
    status: Status
    iterations: int
    times: Times
    score: Score | None = None

    @classmethod
    def of(cls, task: EpisodeSpec, run: RunFolder, score: Score | None) -> Self:
        settings = run.settings
        with closing(Reader(run.path / "run.db")) as journal:
            state, times = journal.state(), Times.of(journal)
        return cls(
            task=task,
            world=f"{settings.world} {settings.minecraft if settings.world == 'vanilla' else VERSION}",
            difficulty=settings.difficulty,
            speed=settings.speed if settings.world == "embedded" else 1,
            bots=settings.bots,
            commit=commit(),
            status=Status.of(run, state).model_copy(update={"run": task.name, "tree": None}),
            iterations=state.iterations,
            times=times,
            score=score,
        )


def commit() -> str:
    """That of the checkout that is running, or the one that pip installed from, or else the version."""
    root = Path(__file__).parents[2]
    if (root / ".git").exists():
        with suppress(OSError, subprocess.CalledProcessError):
            describe = ["git", "-C", str(root), "describe", "--always", "--dirty"]
            return subprocess.check_output(describe, text=True, stderr=subprocess.DEVNULL).strip()
    package = metadata.distribution("minewright")
    origin = json.loads(package.read_text("direct_url.json") or "{}")
    return str(origin.get("vcs_info", {}).get("commit_id", f"version {package.version}"))
