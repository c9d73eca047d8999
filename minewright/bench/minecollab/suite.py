"""Reads a file of tasks, and plays each with its own number of bots."""

import hashlib
import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from minewright.agent.limits import Limits
from minewright.bench.figures import Figure
from minewright.bench.minecollab.tasks import Construction, Crafting, Task
from minewright.bench.results import EpisodeSpec, Played
from minewright.bench.suite import Suite
from minewright.bench.trial import Trial
from minewright.curriculum.planner.game import Game
from minewright.errors import BadInputError
from minewright.runner.settings import USUAL_VERSION, Settings
from minewright.system.files import first_fault
from minewright.system.text import read_text

MOST_MEGABYTES = 20
MOST_TASKS = 10_000
TASK = TypeAdapter[Task](Annotated[Crafting | Construction, Field(discriminator="type")])


def read_tasks(file: Path) -> dict[str, Task]:
    try:
        written = json.loads(read_text(file, MOST_MEGABYTES))
    except (ValueError, RecursionError) as error:
        raise BadInputError(f"{file} is not valid JSON: {error}.") from None
    if not isinstance(written, dict) or not 0 < len(written) <= MOST_TASKS:
        raise BadInputError(f"{file} should hold one object, with from 1 to {MOST_TASKS:,} tasks by name.")
    game, tasks = Game.load(USUAL_VERSION), {}
    for name, fields in written.items():
        where = f"In {file}, the task {name[:100]!r}"
        if not name.strip() or not name.isprintable():
            raise BadInputError(f"{where} needs a name that can be printed.")
        if not isinstance(fields, dict) or fields.get("type") not in ("techtree", "construction"):
            raise BadInputError(
                f'{where} should have the "type" techtree or construction. No other is played.'
            )
        try:
            tasks[name] = TASK.validate_python(fields)
        except ValidationError as error:
            raise BadInputError(f"{where} is faulty: {first_fault(error).partition('.')[2]}.") from None
        if objection := next(tasks[name].objections(game), None):
            raise BadInputError(f"{where} cannot be played: {objection}.")
    return tasks


class MineCollab(Suite):
    about = (
        "MineCollab's tasks, each with its own bots and inventories unless --bots sets their number. "
        "The scores cannot be compared with MineCollab's published ones. The server is Minewright's own, and "
        "time is the game's. The planner knows every recipe and is given the target or the whole blueprint, "
        "so `goal`, `conversation` and `blocked_actions` are ignored. The bots see each other's inventories, "
        "and send typed messages in place of chat."
    )
    limits = Limits(iterations=50)
    seeds = "1"

    def __init__(self, file: Path) -> None:
        self._tasks = read_tasks(file)

    def goals(self, settings: Settings, sample: int | None) -> list[str | None]:
        return list(islice(self._tasks, sample))

    def digest(self, goal: str | None) -> str:
        return hashlib.sha256(f"{goal} {self._tasks[goal or ''].model_dump_json()}".encode()).hexdigest()[:8]

    def trial(self, task: EpisodeSpec) -> Trial:
        return self._tasks[task.goal or ""]

    def figures(self, played: list[Played]) -> Iterator[Figure]:
        scores = [each.score.value if each.score else 0 for each in played]
        yield Figure.mean("mean score, in percent", [100 * score for score in scores])
        yield Figure.share("done in full", [score == 1 for score in scores])
        yield Figure.median("game seconds", [each.status.game_seconds for each in played])
