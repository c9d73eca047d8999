"""Crafting, from minecraft-data's recipes."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from minewright.curriculum.planner.needs import CRAFTING_TABLE
from minewright.curriculum.planner.tree import Instruction
from minewright.curriculum.planner.ways.materials import Materials
from minewright.curriculum.planner.ways.way import Ingredient, Way, recipe
from minewright.game.data import GameData, Recipe

GRID_CELLS = 9


@dataclass(frozen=True, eq=False, kw_only=True)
class Craft(Way):
    method = "craft"
    shape = 1, 9, 0, 1

    @property
    def is_on_the_spot(self) -> bool:
        return True

    def facts(self) -> list[str]:
        station = (
            f"It needs a placed {CRAFTING_TABLE}." if self.equipment else f"It needs no {CRAFTING_TABLE}."
        )
        return [f"Crafting turns {recipe(self.ingredients)} into {self.batch} {self.item}.", station]

    def instructions(self) -> list[Instruction]:
        craft = Instruction(action="craft", target=self.item)
        if not self.equipment:
            return [craft]
        return [
            Instruction(action="place", target=CRAFTING_TABLE),
            craft,
            Instruction(action="pickUp", target=CRAFTING_TABLE),
        ]


class _Variant(NamedTuple):
    item: str
    batch: int
    needs_table: bool
    ingredients: tuple[Ingredient, ...]


def ways(data: GameData) -> list[Way]:
    materials = Materials([item.name for item in data.items.values()])
    # From 1.21.3 to 1.21.11 the data has a recipe that makes no item.
    read = (_read(listed, data, materials) for listed in data.recipes if listed.result.count)
    variants = [variant for variant in dict.fromkeys(read) if not _is_a_copy(variant)]
    for place in range(GRID_CELLS):
        variants = _merge(variants, place)
    return [
        Craft(
            item=variant.item,
            batch=variant.batch,
            effort=1,
            ingredients=variant.ingredients,
            equipment=((CRAFTING_TABLE,),) if variant.needs_table else (),
            recolours=any(
                options[0] in materials.other_colours(variant.item) for options, _ in variant.ingredients
            ),
        )
        for variant in variants
    ]


def _read(recipe: Recipe, data: GameData, materials: Materials) -> _Variant:
    item = data.items[recipe.result.id].name
    cells = recipe.ingredients or [cell for row in recipe.in_shape for cell in row if cell is not None]
    amounts = Counter(materials.accepted(data.items[cell].name, item) for cell in cells)
    needs_table = len(cells) > 4 or len(recipe.in_shape) > 2 or any(len(row) > 2 for row in recipe.in_shape)
    return _Variant(item, recipe.result.count, needs_table, tuple(map(Ingredient._make, amounts.items())))


def _is_a_copy(variant: _Variant) -> bool:
    """Copying an item takes one to start with."""
    return any(variant.item in options for options, _ in variant.ingredients)


def _merge(variants: list[_Variant], place: int) -> list[_Variant]:
    """Join recipes that differ only in one ingredient: the data lists each choice as a recipe of its own."""
    choices: dict[_Variant, dict[str, None]] = {}
    for variant in variants:
        options = variant.ingredients[place].options if place < len(variant.ingredients) else ()
        choices.setdefault(_with_options(variant, place, ()), {}).update(dict.fromkeys(options))
    return [_with_options(blank, place, tuple(sorted(options))) for blank, options in choices.items()]


def _with_options(variant: _Variant, place: int, options: tuple[str, ...]) -> _Variant:
    ingredients = tuple(
        Ingredient(options, ingredient.amount) if number == place else ingredient
        for number, ingredient in enumerate(variant.ingredients)
    )
    return variant._replace(ingredients=ingredients)
