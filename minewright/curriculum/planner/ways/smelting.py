"""Smelting in a furnace."""

from dataclasses import dataclass

from minewright.curriculum.planner.needs import FURNACE
from minewright.curriculum.planner.tree import Instruction
from minewright.curriculum.planner.ways.way import Fuel, Ingredient, Way, describe, recipe
from minewright.game.data import GameData
from minewright.game.facts import SMELT_SECONDS, smelted_from
from minewright.game.facts import fuels as planned_fuels


@dataclass(frozen=True, eq=False, kw_only=True)
class Smelt(Way):
    method = "smelt"
    shape = 1, 1, 1, 1
    effort: float = SMELT_SECONDS

    def facts(self) -> list[str]:
        fuels = ", and ".join(f"1 {describe(options)} smelts {smelts:g}" for options, smelts in self.fuels)
        return [
            f"Smelting turns {recipe(self.ingredients)} into 1 {self.item}.",
            f"It needs a placed {FURNACE} and fuel: {fuels}.",
        ]

    def instructions(self) -> list[Instruction]:
        return [
            Instruction(action="place", target=FURNACE),
            Instruction(action="smelt", target=self.item),
            Instruction(action="pickUp", target=FURNACE),
        ]


def fuels(data: GameData) -> tuple[Fuel, ...]:
    return tuple(map(Fuel._make, planned_fuels(data.names)))


def ways(data: GameData) -> list[Way]:
    burnt = fuels(data)
    return [
        Smelt(item=product, ingredients=(Ingredient(inputs, 1),), equipment=((FURNACE,),), fuels=burnt)
        for product in data.names
        if (inputs := smelted_from(product, data.names))
    ]
