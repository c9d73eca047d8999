"""An episode that the suite sets up and scores itself."""

from abc import abstractmethod
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from minewright.curriculum.goals import Goal
from minewright.runner.settings import Settings
from minewright.world.inspection import SavedWorld, read_saved


class Score(BaseModel):
    value: float
    """From 0 to 1."""
    reason: str
    tries: int | None = None
    """For a single step: the try that passed."""


class Trial(BaseModel):
    @property
    def game_minutes(self) -> float | None:
        """Its own time limit, which holds unless the user sets one."""
        return None

    @property
    def bots(self) -> int | None:
        """Its own number of bots, which holds unless the user sets one."""
        return None

    def limited_to(self, game_minutes: float) -> Self:
        """With the user's time limit in place of its own."""
        return self

    @abstractmethod
    def set_up(self, run: Path, settings: Settings) -> list[Goal]:
        """Sets the scene in the folder of a run that has not begun. Returns what the agent is asked for."""

    @abstractmethod
    def judge(self, run: Path) -> Score: ...


class WorldTrial(Trial):
    """It is scored from the world, and not from the agent's account."""

    def judge(self, run: Path) -> Score:
        return self.score(read_saved(run / "world"))

    @abstractmethod
    def score(self, world: SavedWorld) -> Score: ...
