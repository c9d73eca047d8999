"""The chores that come before anything new: room in the inventory, food and tools."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import inf
from typing import NamedTuple

from minewright.curriculum.goals import Goal, Hold, Reach, Stow
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.needs import STATIONS
from minewright.curriculum.planner.prices import Price
from minewright.curriculum.selection.progress import Progress
from minewright.game.facts import kind_of
from minewright.game.observation import Observation

# Of the 36 slots: how many full ones call for a chest, and how many stay full.
CRAMPED, ROOMY = 30, 16
MOST_STOWED = 24
YARD = 24
"""A chest this near to home is at home."""
PECKISH = 16
# In points of hunger, of which the bar has 20.
FEWEST_PROVISIONS, PROVISIONS = 10, 40
SICKENING = {"rotten_flesh", "spider_eye", "chicken", "pufferfish", "poisonous_potato"}
KIT = ("pickaxe", "sword")
WORN_OUT = 10
QUICK = 90
"""Game seconds. A bot that has lost everything does not begin with diamonds."""
SOON = 600
"""Game seconds. One wheat in a chest makes bread look cheap, though the rest would have to be grown."""


class Chore(NamedTuple):
    goal: Goal
    reason: str
    most_seconds: float = inf


def chores(
    game: Game, observation: Observation, progress: Progress, prices: dict[str, Price]
) -> Iterator[Chore]:
    """Most urgent first, with alternatives for the caller to fall back on."""
    seen = progress.seen
    carried = Counter(observation.inventory) - Counter(observation.worn)
    if game.slots(carried) >= CRAMPED and (items := _surplus(game, observation, seen, prices)):
        for home in progress.places:
            if (
                home.kind == "home"
                and home.name != "spawn"
                and observation.position.distance_to(home.position) > YARD
            ):
                yield Chore(
                    Reach(where=home.position), "the inventory is nearly full, and things are kept at home"
                )
        yield Chore(Stow(items=items), "the inventory is nearly full")
    foods = {food: points for food, points in game.data.foods.items() if food not in SICKENING}
    provisions = sum(foods.get(item, 0) * count for item, count in carried.items())
    if observation.food <= PECKISH and provisions < FEWEST_PROVISIONS:
        meals = {food: round(PROVISIONS / points) for food, points in foods.items() if food in prices}
        cheapest = sorted(meals, key=lambda food: prices[food].total + prices[food].each * meals[food])
        for most, food in product((SOON, inf), cheapest[:3]):
            yield Chore(Hold(item=food, count=meals[food]), "it is getting hungry, with little to eat", most)
    for kind in KIT:
        had = [item for item in sorted(seen) if kind_of(item) == kind and item in prices]
        left = sum(observation.durability.get(item, carried[item] * game.durability(item)) for item in had)
        if had and left <= WORN_OUT:
            for tool in sorted(had, key=game.durability, reverse=True):
                yield Chore(
                    Hold(item=tool, count=carried[tool] + 1), f"its {kind} is lost or worn out", QUICK
                )


def _surplus(
    game: Game, observation: Observation, seen: set[str], prices: dict[str, Price]
) -> tuple[str, ...]:
    """All but its gear and the materials that the most new items are made of."""
    held = {item: count for item, count in observation.inventory.items() if item in game.items}
    best = {kind_of(item): item for item in sorted(held, key=game.durability)}
    kept = {item for item in held if item in game.data.foods and item not in SICKENING}
    kept |= {
        *STATIONS,
        *observation.worn,
        *game.pickaxes,
        *(best[kind] for kind in ("sword", "axe") if kind in best),
    }
    uses = Counter(item for new, price in prices.items() if new not in seen for item in price.through)
    uses.update(dict.fromkeys([*game.logs, *game.planks, "coal"], len(prices) // 10))
    for item in sorted(held, key=lambda item: -uses[item]):
        if uses[item] and game.slots({other: held.get(other, 0) for other in {*kept, item}}) <= ROOMY:
            kept.add(item)
    surplus: dict[str, int] = {}
    for item in sorted(held.keys() - kept):
        if game.slots(surplus | {item: held[item]}) <= MOST_STOWED:
            surplus[item] = held[item]
    return tuple(surplus)
