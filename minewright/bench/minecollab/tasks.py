"""MineCollab's tasks: how each begins, and its score."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, model_validator

from minewright.bench.trial import Score, Trial
from minewright.curriculum.blueprint.design import AIR, MOST_BLOCKS, Design
from minewright.curriculum.goals import Goal, Hold
from minewright.curriculum.planner.game import INVENTORY_SLOTS, Game
from minewright.game.land import UNSEEN, Box, Cell, name_of
from minewright.game.scene import Scene
from minewright.runner.settings import Settings
from minewright.world.embedded import set_scene
from minewright.world.inspection import TOP, SavedWorld

GROUND = -61
"""The top block of a superflat world."""
MOST_CELLS = 1_000_000
LONGEST_SECONDS = 86_400

Count = Annotated[int, Field(ge=0, le=64 * INVENTORY_SLOTS)]
Across = Annotated[int, Field(gt=-29_000_000, lt=29_000_000)]


class Task(Trial):
    timeout: float = Field(gt=0, le=LONGEST_SECONDS)
    initial_inventory: dict[str, dict[str, Count]] = Field(default={})
    """By bot."""

    @property
    def game_minutes(self) -> float:
        return self.timeout / 60

    @property
    def pooled(self) -> Counter[str]:
        """What one bot starts with, when it plays for all."""
        return sum(map(Counter, self.initial_inventory.values()), Counter())

    def objections(self, game: Game) -> Iterator[str]:
        for item in self.pooled:
            if item not in game.items:
                yield f"Minecraft {game.version} has no item {item[:40]!r}"

    def _gifts(self) -> list[str]:
        return [f"give @a {item} {count}" for item, count in self.pooled.items()]


class Crafting(Task):
    type: Literal["techtree"]
    target: str
    number_of_target: Annotated[Count, Field(ge=1)] = 1

    def objections(self, game: Game) -> Iterator[str]:
        yield from super().objections(game)
        if self.target not in game.items:
            yield f"Minecraft {game.version} has no item {self.target[:40]!r}"

    def set_up(self, run: Path, settings: Settings) -> list[Goal]:
        set_scene(run / "world", Scene(commands=self._gifts()))
        return [Hold(item=self.target, count=self.number_of_target)]

    def score(self, world: SavedWorld) -> Score:
        held = max((inventory[self.target] for inventory in world.inventories.values()), default=0)
        reason = f"it holds {held} of {self.number_of_target} {self.target}"
        return Score(value=held >= self.number_of_target, reason=reason)


class Level(BaseModel):
    coordinates: tuple[Across, Annotated[int, Field(gt=-64, le=TOP)], Across]
    placement: list[list[str]]
    """By z, then x."""


class Levels(BaseModel):
    levels: list[Level]

    @cached_property
    def cells(self) -> dict[Cell, str]:
        return {
            (level.coordinates[0] + x, level.coordinates[1], level.coordinates[2] + z): block
            for level in self.levels
            for z, row in enumerate(level.placement)
            for x, block in enumerate(row)
        }

    @model_validator(mode="after")
    def _is_of_a_size_to_build(self) -> Self:
        if not 0 < sum(block != AIR for block in self.cells.values()) <= MOST_BLOCKS:
            raise ValueError(f"it should have from 1 to {MOST_BLOCKS:,} blocks")
        if Box.round(self.cells).volume > MOST_CELLS:
            raise ValueError(f"its levels span more than {MOST_CELLS:,} cells")
        return self


class Construction(Task):
    type: Literal["construction"]
    blueprint: Levels

    def objections(self, game: Game) -> Iterator[str]:
        yield from super().objections(game)
        for block in sorted(set(self.blueprint.cells.values()) - game.data.blocks.keys()):
            yield f"Minecraft {game.version} has no block {block[:40]!r}"

    def set_up(self, run: Path, settings: Settings) -> list[Goal]:
        x, _, z = corner = Box.round(self.blueprint.cells).low
        set_scene(
            run / "world", Scene(ground=GROUND, spawn=(x - 2, GROUND + 1, z - 2), commands=self._gifts())
        )
        design = Design.of("the blueprint", self.blueprint.cells)
        design.save(run)
        return [design.goal(corner)]

    def score(self, world: SavedWorld) -> Score:
        """The share of cells whose block has the right name, leaving out those that are rightly air."""
        pairs = ((block, _name_at(world, cell)) for cell, block in self.blueprint.cells.items())
        right = [wanted == found for wanted, found in pairs if not wanted == found == AIR]
        return Score(value=sum(right) / len(right), reason=f"{sum(right)} of {len(right)} cells are right")


def _name_at(world: SavedWorld, cell: Cell) -> str:
    """Land that is far from any change is still the plain."""
    state = world.now(cell)
    if state == UNSEEN:
        return AIR if cell[1] > GROUND else "grass_block" if cell[1] == GROUND else "dirt"
    return name_of(state)
