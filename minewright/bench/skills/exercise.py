"""One step in a small scene, where the bot holds what the step needs and has only to write its skill."""

from contextlib import closing
from pathlib import Path

from pydantic import Field

from minewright.agent.memory.places import Places
from minewright.bench.trial import Score, Trial
from minewright.curriculum.goals import Goal
from minewright.game.location import SURFACE
from minewright.game.observation import Inventory
from minewright.game.places import News, Place
from minewright.game.scene import Scene
from minewright.journal import events
from minewright.journal.store import Entry, Journal, Reader
from minewright.runner.settings import Settings
from minewright.world.embedded import set_scene

TRIES = 4


class Exercise(Trial):
    method: str
    goal: Goal
    holds: Inventory = Field(default={})
    commands: list[str] = Field(default=[])
    """They set the scene, on a level plain."""
    source: str = ""
    """The block that the item comes from, if it has another name."""
    height: int = SURFACE + 1
    """Where the bot starts."""
    places: list[Place] = Field(default=[])
    """What it remembers."""
    is_wild: bool = False
    """Whether it is played in the seed's own terrain."""
    minutes: float = 10

    @property
    def name(self) -> str:
        return f"{self.method} {self.goal.subject}".strip()

    @property
    def game_minutes(self) -> float:
        return self.minutes

    def set_up(self, run: Path, settings: Settings) -> list[Goal]:
        gifts = [f"give @a {item} {count}" for item, count in self.holds.items()]
        commands = ["gamerule doMobSpawning false", *self.commands, *gifts]
        plain = {} if self.is_wild else {"ground": SURFACE, "spawn": (0, self.height, 0)}
        set_scene(run / "world", Scene.model_validate(plain | {"commands": commands}))
        with closing(Journal(run / "run.db")) as journal:
            Places(journal)  # It keeps what the journal is told.
            journal.emit(events.Noticed(news=News(places=self.places)))
        return [self.goal]

    def judge(self, run: Path) -> Score:
        """It is passed once the game has verified a skill, and the library has found it fit to keep."""
        tries, fault, is_folding = 0, "no skill was written", False
        entry: Entry[events.BaseEvent]
        with closing(Reader(run / "run.db")) as journal:
            for entry in journal.entries(events.SkillStarted, events.Attempt, events.SkillStored):
                match event := entry.event:
                    case events.SkillStarted() if event.goal.subject != self.goal.subject:
                        break  # A failure has cost it something, and it has turned to getting that back.
                    case events.SkillStarted():
                        tries += is_folding or not event.dry  # Drafts that lost are one try with the winner.
                    case events.Attempt():
                        fault, is_folding = event.flaw or event.problem, bool(event.flaw)
                    case events.SkillStored() if tries <= TRIES:
                        return Score(value=1, reason=f"passed at try {tries}", tries=tries)
        return Score(value=0, reason=fault)
