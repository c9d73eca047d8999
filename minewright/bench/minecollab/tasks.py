"""MineCollab's tasks: how each begins, and its score."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, PositiveInt, model_validator

from minewright.bench.trial import Score, WorldTrial
from minewright.curriculum.blueprint.design import AIR, MOST_BLOCKS, Design
from minewright.curriculum.goals import Goal, Hold
from minewright.curriculum.planner.game import INVENTORY_SLOTS, Game
from minewright.game.land import UNSEEN, Box, Cell, name_of
from minewright.game.scene import Scene
from minewright.runner.roster import names
from minewright.runner.settings import MOST_BOTS, Settings
from minewright.world.embedded import set_scene
from minewright.world.inspection import TOP, SavedWorld

GROUND = -61
"""The top block of a superflat world."""
MOST_CELLS = 1_000_000
LONGEST_SECONDS = 86_400
USUAL_SECONDS = 300
"""What Mindcraft allows a task that names no timeout."""

Count = Annotated[int, Field(ge=0, le=64 * INVENTORY_SLOTS)]
Across = Annotated[int, Field(gt=-29_000_000, lt=29_000_000)]


class Task(WorldTrial):
    timeout: float = Field(default=USUAL_SECONDS, gt=0, le=LONGEST_SECONDS)
    agent_count: PositiveInt | None = None
    initial_inventory: dict[Annotated[int, Field(ge=0)], dict[str, Count]] = Field(default={})
    """By the bot's number, from 0."""

    @property
    def game_minutes(self) -> float:
        return self.timeout / 60

    @property
    def bots(self) -> int:
        return min(MOST_BOTS, self.agent_count or max(self.initial_inventory, default=0) + 1)

    def limited_to(self, game_minutes: float) -> Self:
        return self.model_copy(update={"timeout": 60 * game_minutes})

    def objections(self, game: Game) -> Iterator[str]:
        for inventory in self.initial_inventory.values():
            for item in inventory:
                if item not in game.items:
                    yield f"Minecraft {game.version} has no item {item[:40]!r}"

    def _scene(self, settings: Settings) -> Scene:
        """Where fewer bots play than there are inventories, those are dealt round."""
        bots = names(settings)
        dealt = {name: Counter[str]() for name in bots}
        for number, inventory in self.initial_inventory.items():
            dealt[bots[number % len(bots)]] += Counter(inventory)
        welcomes = {name: [f"give {name} {item} {n}" for item, n in dealt[name].items()] for name in bots}
        return Scene(welcomes=welcomes, seconds=self.timeout)


class Crafting(Task):
    type: Literal["techtree"]
    target: str
    number_of_target: Annotated[Count, Field(ge=1)] = 1

    def objections(self, game: Game) -> Iterator[str]:
        yield from super().objections(game)
        if self.target not in game.items:
            yield f"Minecraft {game.version} has no item {self.target[:40]!r}"

    def set_up(self, run: Path, settings: Settings) -> list[Goal]:
        set_scene(run / "world", self._scene(settings))
        return [Hold(item=self.target, count=self.number_of_target, by_one=True)]

    def score(self, world: SavedWorld) -> Score:
        held = max((inventory[self.target] for inventory in world.inventories.values()), default=0)
        reason = f"the most that one bot holds is {held} of {self.number_of_target} {self.target}"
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
        plain = {"ground": GROUND, "spawn": (x - 2, GROUND + 1, z - 2)}
        set_scene(run / "world", self._scene(settings).model_copy(update=plain))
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
