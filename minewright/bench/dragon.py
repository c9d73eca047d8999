"""The road to the dragon: the whole of it from empty hands, or one stage with the gear for it given."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from pydantic import Field

from minewright.agent.limits import Limits
from minewright.bench.figures import Figure
from minewright.bench.results import EpisodeSpec, Played
from minewright.bench.suite import Suite
from minewright.bench.trial import Score, Trial
from minewright.curriculum.goals import Enter, Goal, Hold, Open, Slay
from minewright.curriculum.planner.road_steps import DRAGON
from minewright.errors import BadInputError
from minewright.game.location import END, NETHER, OVERWORLD
from minewright.game.observation import Inventory
from minewright.game.scene import Scene
from minewright.journal.state import Milestone
from minewright.journal.store import Reader
from minewright.runner.settings import Settings
from minewright.world.embedded import set_scene

MARKS = {
    "diamond_pickaxe": "a diamond pickaxe",
    NETHER: "the Nether",
    "fortress": "a fortress",
    "blaze_rod": "a blaze rod",
    "ender_eye": "the eyes",
    "stronghold": "a stronghold",
    "end_portal": "an open End portal",
    END: "the End",
    "end_crystals": "the last crystal",
    DRAGON: "a dead dragon",
}
"""Items and stages, in the order in which they come."""
ARMOUR = ("diamond_helmet", "diamond_chestplate", "diamond_leggings", "iron_boots")
GEAR = dict.fromkeys(("diamond_sword", "diamond_pickaxe", "shield", "water_bucket", *ARMOUR), 1)
GEAR |= {"cooked_beef": 32, "cobblestone": 64, "crafting_table": 1}
NETHER_GEAR = GEAR | {"diamond_pickaxe": 3, "obsidian": 10, "flint_and_steel": 1, "golden_boots": 1}
NETHER_GEAR |= {"diamond_shovel": 1, "shield": 2, "bow": 1, "arrow": 28, "cooked_beef": 56}
END_GEAR = GEAR | {"bow": 1, "arrow": 40, "water_bucket": 2}
KEEP_GEAR = "gamerule keepInventory true"
"""A stage is practice, so a death should not cost an hour of mining."""
HOME = Enter(dimension=OVERWORLD)


class Stage(Trial):
    goals: list[Goal]
    given: Inventory = Field(default={})
    commands: list[str] = Field(default=[])

    def set_up(self, run: Path, settings: Settings) -> list[Goal]:
        if gifts := [f"give @a {item} {count}" for item, count in self.given.items()]:
            set_scene(run / "world", Scene(commands=[KEEP_GEAR, *self.commands, *gifts]))
        return self.goals

    def judge(self, run: Path) -> Score:
        with closing(Reader(run / "run.db")) as journal:
            state = journal.state()
        if not (state.missed or state.assigned):
            return Score(value=1, reason="done")
        reached = [
            mark for mark in MARKS if mark in state.milestones | state.stages and mark not in self.given
        ]
        why = state.setbacks[0].why if state.setbacks else "The time ran out."
        return Score(value=0, reason=f"It got as far as {MARKS[reached[-1]]}. {why}" if reached else why)


WHOLE, PRACTICE = "whole", "practice"
STAGES = {
    WHOLE: Stage(goals=[Slay(mob=DRAGON)]),
    "rods": Stage(goals=[Hold(item="blaze_rod", count=7), HOME], given=NETHER_GEAR),
    "pearls": Stage(goals=[Hold(item="ender_pearl", count=13), HOME], given=NETHER_GEAR),
    "stronghold": Stage(goals=[Open(portal="end_portal")], given=END_GEAR | {"ender_eye": 13}),
    "fight": Stage(goals=[Slay(mob=DRAGON)], given=END_GEAR, commands=["setblock ~3 ~ ~ end_portal"]),
}


class Dragon(Suite):
    about = "Game time and code-writing calls to each stage of the road to the Ender Dragon."
    published = (
        "AltoClef beats the game with scripts that people wrote. Voyager and GITM stay in the Overworld."
    )
    limits = Limits(iterations=300, game_minutes=480)

    def __init__(self, stage: str = WHOLE) -> None:
        self._stage = stage.strip().lower()
        if self._stage not in STAGES:
            raise BadInputError(f"--stage takes one of: {', '.join(STAGES)}.")
        if self._stage != WHOLE:  # A stage is for learning, so what it writes goes into the user's library.
            self.cases, self.learns_in = {PRACTICE: {}}, PRACTICE

    def check(self, settings: Settings) -> None:
        if settings.bots > 1:
            raise BadInputError("A crew keeps to the Overworld, so leave --bots and --crew out.")
        if settings.difficulty == "peaceful":
            raise BadInputError("On peaceful there are no blazes or endermen. Give another --difficulty.")

    def goals(self, settings: Settings, sample: int | None) -> list[str | None]:
        return [self._stage]

    def trial(self, task: EpisodeSpec) -> Trial:
        return STAGES[task.goal or WHOLE]

    def figures(self, played: list[Played]) -> Iterator[Figure]:
        yield Figure.share("done", [bool(each.score and each.score.value) for each in played])
        for mark, name in MARKS.items():
            firsts = [_first(each, mark) for each in played]
            if mark not in STAGES[self._stage].given and (self._stage == WHOLE or any(firsts)):
                minutes = [it.game_seconds / 60 if it else None for it in firsts]
                calls = [it.code_calls if it else None for it in firsts]
                yield Figure.median(f"game minutes to {name}", minutes)
                yield Figure.median(f"code-writing calls to {name}", calls)


def _first(played: Played, mark: str) -> Milestone | None:
    return (played.status.milestones | played.status.stages).get(mark)
