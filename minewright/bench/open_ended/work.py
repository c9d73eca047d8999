"""What every goal of the suite has: its words, what its start needs, and a check of just what they say."""

from abc import abstractmethod
from collections.abc import Iterator
from itertools import islice

from pydantic import BaseModel

from minewright.bench.open_ended.plot import COMPASS, Plot
from minewright.bench.trial import Score
from minewright.game.land import Cell, Land, name_of
from minewright.world.inspection import SavedWorld


def spoken(block: str) -> str:
    """Such as "oak logs"."""
    return block.replace("_", " ") + "s" * block.endswith(("_log", "_sapling"))


class Work(BaseModel):
    @abstractmethod
    def words(self, spawn: Cell) -> str: ...

    @property
    @abstractmethod
    def corner(self) -> tuple[str, ...]:
        """The blocks, one of which is at the cell from which `faults` counts."""

    @abstractmethod
    def faults(self, plot: Plot) -> Iterator[str]:
        """All that is wrong, if the work is taken to be on this plot."""

    def land(self, spawn: Cell) -> Land | None:
        """What is laid over the terrain for it."""
        return None

    def animals(self) -> list[str]:
        """Those that graze by the spawn."""
        return []

    def score(self, world: SavedWorld) -> Score:
        """It passes if it is whole anywhere. If not, the faults are those of the likeliest place."""
        fewest: list[str] | None = None
        for cell, state in world.changes.items():
            if name_of(state) in self.corner and name_of(world.began(cell)) != name_of(state):
                for turns in range(len(COMPASS)):
                    faults = list(
                        islice(self.faults(Plot(world, cell, turns)), len(fewest) if fewest else None)
                    )
                    if not faults:
                        return Score(value=1, reason=f"it is at {', '.join(map(str, cell))}")
                    fewest = min(fewest or faults, faults, key=len)
        if not fewest:
            return Score(value=0, reason=f"the world has no new {self.corner[0]}")
        return Score(value=0, reason=fewest[0] + f", and {len(fewest) - 1} more" * bool(fewest[1:]))
