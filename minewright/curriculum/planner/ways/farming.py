"""Growing a crop from seed."""

from dataclasses import dataclass
from typing import Literal

from minewright.curriculum.planner.tree import Instruction
from minewright.curriculum.planner.ways.sites import EVERYWHERE, Site
from minewright.curriculum.planner.ways.using import WATER
from minewright.curriculum.planner.ways.way import Ingredient, Trip, Way
from minewright.game.bans import Bans
from minewright.game.data import GameData

RIPENING_SECONDS, SOWING_SECONDS = 2400, 15
GRASS = Site("grass_block", EVERYWHERE, "on the surface")
# Each harvest with its seeds and the block that they grow into.
CROPS = {"wheat": ("wheat_seeds", "wheat"), "beetroot": ("beetroot_seeds", "beetroots")}
SEEDS = {crop: seeds for seeds, crop in CROPS.values()} | {"carrots": "carrot", "potatoes": "potato"}
HOE = "wooden_hoe"


@dataclass(frozen=True, eq=False, kw_only=True)
class Grow(Trip):
    method = "grow"
    shape = 1, 1, 1, 1
    effort: float = RIPENING_SECONDS
    site: Site = GRASS
    crop: str

    def breach(self, bans: Bans) -> str | None:
        return f"harvest {self.crop}" if self.crop in bans.blocks else None

    def rule(self) -> str:
        return (
            f"A hoe turns {self.site.name} into farmland, where 1 {self.needs[0][0]} grows into "
            f"the block {self.crop}. Mining that when it is ripe drops 1 {self.item}. "
            "Ripening takes long, and twice as long away from water, so sow every seed first, by water."
        )

    def seconds(self, goes: int) -> float:
        return self.effort + SOWING_SECONDS * goes

    def instructions(self) -> list[Instruction]:
        return [*sowing(self.equipment[0][0], self.needs[0][0], "ahead"), *self.work()]

    def work(self) -> list[Instruction]:
        return [Instruction(action="mine", target=self.crop, repeated=True)]


def sowing(hoe: str, seeds: str, repeated: bool | Literal["ahead"]) -> list[Instruction]:
    return [
        Instruction(action="explore", target=WATER.name),
        Instruction(action="explore", target=GRASS.name, repeated=repeated),
        Instruction(action="use", item=hoe, target=GRASS.name, repeated=repeated),
        Instruction(action="use", item=seeds, target="farmland", repeated=repeated),
    ]


def ways(data: GameData) -> list[Way]:
    return [
        Grow(item=item, ingredients=(Ingredient((seeds,), 1),), equipment=((HOE,),), crop=crop)
        for item, (seeds, crop) in CROPS.items()
        if crop in data.blocks
    ]
