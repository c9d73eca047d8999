"""The chores that come before anything new: room in the inventory, food, tools, armour and the base."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import inf
from typing import NamedTuple

from minewright.curriculum.goals import Hold
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.prices import Price
from minewright.curriculum.planner.underway import batches
from minewright.curriculum.selection.base import Base
from minewright.curriculum.selection.chore import Chore
from minewright.curriculum.selection.kit import KIT, MORE_KIT, OUTFIT, SICKENING, WORN_OUT, use_of
from minewright.curriculum.selection.progress import Progress
from minewright.curriculum.selection.room import making_room
from minewright.game.facts import kind_of
from minewright.game.observation import Observation

PECKISH = 16
A_MEAL = 3
"""In points of hunger. Berries and melon are gone as fast as they are picked."""
ARMOUR = {"chestplate": 8, "leggings": 7, "helmet": 5, "boots": 4}
"""With the ingots that each takes."""
QUICK = 90
"""Game seconds. A bot that has lost everything does not begin with diamonds."""
FEW_PLANKS, SPARE_LOGS = 10, 12
"""Twelve logs do for tools, a shield and the fuel for a suit of armour."""
AT_HAND, A_BED = 20, 200
SOON = 600
"""Game seconds. One wheat in a chest makes bread look cheap, though the rest would have to be grown."""


class Larder(NamedTuple):
    """How much food it carries, in points of hunger, of which the bar has 20."""

    fewest: int
    full: int
    reason: str
    most_seconds: tuple[float, ...]


MEALS = Larder(10, 40, "it is getting hungry, with little to eat", (SOON, inf))
FIRST_AID = MEALS._replace(reason="it has nothing to heal with")
RATIONS = Larder(48, 128, "it has little to eat on a long trip", (SOON,))


def chores(
    game: Game, observation: Observation, progress: Progress, prices: dict[str, Price], base: Base
) -> Iterator[Chore]:
    """Most urgent first, with alternatives for the caller to fall back on."""
    carried = Counter(observation.inventory) - Counter(observation.worn)
    yield from making_room(game, observation, progress, prices, base)
    for batch in batches(observation, progress.places):
        if not batch.waits and batch.limit:
            goal = Hold(item=batch.item, count=carried[batch.item] + batch.limit, is_fresh=True)
            yield Chore(goal, "a furnace is done with it", QUICK, batch.method)
    if observation.food <= PECKISH:
        yield from _food(game, observation, prices, MEALS)
    yield from _tools(game, observation, progress, prices, KIT)
    planks = sum(carried[item] for item in game.planks) + 4 * sum(carried[item] for item in game.logs)
    if planks < FEW_PLANKS and "stone_pickaxe" in progress.seen and not observation.location.is_underground:
        for log in (log for log in game.logs if log in observation.blocks):
            yield Chore(Hold(item=log, count=SPARE_LOGS), "it has little wood to take down a mine", QUICK)
    if progress.is_settled:
        if not observation.worn:
            yield from _food(game, observation, prices, FIRST_AID)
        # A shield comes before the long dig for armour, but is not worth a climb for wood.
        if "shield" not in carried and "shield" in prices:
            yield Chore(Hold(item="shield"), "it has no shield", SOON if planks >= FEW_PLANKS else QUICK)
        yield from _armour(game, observation, progress)
        yield from _tools(game, observation, progress, prices, MORE_KIT)
        yield from _food(game, observation, prices, RATIONS)
        if not progress.has_mates:
            yield from base.chores()
        yield from _outfit(game, carried, prices)


def _outfit(game: Game, carried: Counter[str], prices: dict[str, Price]) -> Iterator[Chore]:
    for item, count in OUTFIT.items():
        if not any(use_of(held) == item for held in carried):
            alike = [it for it in prices if it in game.items and use_of(it) == item]
            for cheapest in sorted(alike, key=lambda it: prices[it].total)[:1]:
                goal = Hold(item=cheapest, count=count)
                yield Chore(goal, f"it has no {item}", A_BED if item == "bed" else AT_HAND)


def _food(game: Game, observation: Observation, prices: dict[str, Price], store: Larder) -> Iterator[Chore]:
    foods = {food: points for food, points in game.data.foods.items() if food not in SICKENING}
    if sum(foods.get(item, 0) * count for item, count in observation.inventory.items()) >= store.fewest:
        return
    packable = (food for food in foods if food in prices and game.items[food].stack_size > 1)
    meals = {food: round(store.full / foods[food]) for food in packable if foods[food] >= A_MEAL}
    cheapest = sorted(meals, key=lambda food: prices[food].total + prices[food].each * meals[food])
    for most, food in product(store.most_seconds, cheapest[:3]):
        yield Chore(Hold(item=food, count=meals[food]), store.reason, most)


def _tools(
    game: Game, observation: Observation, progress: Progress, prices: dict[str, Price], kinds: tuple[str, ...]
) -> Iterator[Chore]:
    held = Counter(observation.inventory)
    for kind in kinds:
        known = progress.seen | ({f"stone_{kind}"} if progress.is_settled else set())
        had = [item for item in sorted(known) if kind_of(item) == kind and item in prices]
        left = sum(observation.durability.get(item, held[item] * game.durability(item)) for item in had)
        if had and left <= WORN_OUT:
            for tool in sorted(had, key=game.durability, reverse=True):
                yield Chore(Hold(item=tool, count=held[tool] + 1), f"its {kind} is lost or worn out", QUICK)


def _armour(game: Game, observation: Observation, progress: Progress) -> Iterator[Chore]:
    """A reflex puts it on."""
    good = {
        kind_of(item)
        for item in observation.inventory
        if item.partition("_")[0] in ("iron", "diamond", "netherite")
    }
    if not (missing := [piece for piece in ARMOUR if piece not in good]):
        return
    reason, owned = "it lacks armour", progress.owned(observation)
    for piece in missing:
        if owned[f"diamond_{piece}"]:
            yield Chore(Hold(item=f"diamond_{piece}"), reason, SOON)
    if missing == list(ARMOUR):  # The rest is then dug for in it.
        yield Chore(Hold(item="iron_chestplate"), reason)
    ingots = sum(ARMOUR[piece] for piece in missing if not owned[f"iron_{piece}"])
    if owned["iron_ingot"] < ingots:  # One trip down for all of it.
        yield Chore(Hold(item="iron_ingot", count=ingots), reason)
    for piece in missing:
        yield Chore(Hold(item=f"iron_{piece}"), reason)
