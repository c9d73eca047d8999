"""How far a run has come, and what that took."""

from pydantic import BaseModel

from minewright.dashboard.land import thinned
from minewright.journal import events
from minewright.journal.state import Milestone
from minewright.journal.store import Entry, Reader
from minewright.llm.usage import Usage

POINTS = 500
TECH_TREE = (
    "crafting_table",
    "wooden_pickaxe",
    "stone_pickaxe",
    "furnace",
    "iron_ingot",
    "iron_pickaxe",
    "diamond",
    "diamond_pickaxe",
)


class Progress(BaseModel):
    items: dict[str, Milestone]
    tech_tree: tuple[str, ...] = TECH_TREE
    iterations: int
    game_seconds: float
    attempts: list[tuple[int, int, int, int]]
    """Running counts: all attempts, those with new code, reuses, and the reuses that worked."""
    failed_drafts: int
    """Attempts with new code that are on no skill's record."""
    usage: Usage


class Logbook:
    """Reads only what is new each time."""

    def __init__(self, journal: Reader) -> None:
        self._journal = journal
        self._read = 0
        self._reusing: dict[str, bool] = {}
        self._failed_drafts = 0
        self._counts = [(0, 0, 0, 0)]

    def progress(self) -> Progress:
        self._catch_up()
        state = self._journal.state()
        return Progress(
            items=state.milestones,
            iterations=state.iterations,
            game_seconds=state.game_seconds,
            attempts=thinned(self._counts, POINTS),
            failed_drafts=self._failed_drafts,
            usage=state.usage,
        )

    def _catch_up(self) -> None:
        entry: Entry[BaseModel]
        for entry in self._journal.entries(events.SkillStarted, events.Attempt, after=self._read):
            attempts, written, reuses, saved = self._counts[-1]
            match entry.event:
                case events.SkillStarted(bot=bot, reused=reused):  # as the run's state counts them
                    self._reusing[bot] = reused
                    self._counts.append((attempts + 1, written + (not reused), reuses + reused, saved))
                case events.Attempt(bot=bot, worked=worked, charged=charged) if bot in self._reusing:
                    reused = self._reusing.pop(bot)
                    self._counts[-1] = attempts, written, reuses, saved + (reused and worked)
                    self._failed_drafts += not (reused or worked or charged)
        self._read = self._journal.last_id()
