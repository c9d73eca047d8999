"""How often a model writes a working skill for one step."""

import random
from collections.abc import Iterator

from minewright.agent.limits import Limits
from minewright.bench.figures import Figure
from minewright.bench.results import EpisodeSpec, Played
from minewright.bench.skills.exercise import TRIES
from minewright.bench.skills.exercises import HELD_BACK, PRACTICE
from minewright.bench.suite import Suite
from minewright.bench.trial import Trial
from minewright.errors import BadInputError
from minewright.runner.settings import Settings

HALVES = {"practice": PRACTICE, "held-back": HELD_BACK}
EXERCISES = {exercise.name: exercise for half in HALVES.values() for exercise in half}
FIRST_TRY, IN_THE_END = "passed at the first try", f"passed within {TRIES} tries"


class Skills(Suite):
    about = (
        "Single steps in small scenes, each written with an empty library. "
        "No example, prompt or training pair names what the held-back steps are about."
    )
    limits = Limits(iterations=TRIES)
    seeds = "1"
    is_brief = True

    def __init__(self, half: str | None = None) -> None:
        half = half and "-".join(half.lower().replace("_", " ").split())
        if half not in (None, *HALVES):
            raise BadInputError(f"--half takes {' or '.join(HALVES)}.")
        self.cases = {name: {} for name in HALVES if half in (name, None)}

    def check(self, settings: Settings) -> None:
        if settings.library:
            raise BadInputError(
                "Each step of skills is written with an empty library, so leave --library out."
            )
        if "library" in settings.without:
            raise BadInputError("A step of skills passes when the library keeps it, so that cannot be off.")
        if settings.bots > 1:
            raise BadInputError("Each step of skills is for one bot, so leave --bots and --crew out.")

    def limits_for(self, settings: Settings) -> Limits:
        return Limits(iterations=TRIES * settings.candidates)

    def goals(self, settings: Settings, sample: int | None) -> list[str | None]:
        """A sample has so many of each half."""
        halves = ([exercise.name for exercise in HALVES[case]] for case in self.cases)
        return [name for half in halves for name in random.Random(0).sample(half, len(half))[:sample]]

    def plays(self, task: EpisodeSpec) -> bool:
        return EXERCISES[task.goal or ""] in HALVES[task.case]

    def trial(self, task: EpisodeSpec) -> Trial:
        return EXERCISES[task.goal or ""]

    def figures(self, played: list[Played]) -> Iterator[Figure]:
        tries = [each.score.tries if each.score else None for each in played]
        yield Figure.share(FIRST_TRY, [took == 1 for took in tries])
        yield Figure.share(IN_THE_END, [took is not None for took in tries])
        yield Figure.mean("tokens for a step", [each.status.usage.tokens for each in played])
        yield Figure.mean("seconds in the model for a step", [each.times.real["model"] for each in played])
