"""What must be held before the bot goes where it cannot fetch more."""

from math import ceil
from typing import NamedTuple

from minewright.curriculum.planner.final_steps import FinalStep
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.ways.way import AnyOf, Ingredient
from minewright.game.observation import Inventory, Observation

MEALS = ("cooked_beef", "cooked_porkchop", "cooked_mutton", "cooked_chicken")


class Provision(NamedTuple):
    options: AnyOf
    fewest: int
    """With fewer than this, the bot gets more. For what wears out, it counts uses."""
    fetched: int = 1
    """More than the fewest, so that what is used up on the way does not send the bot back."""
    stand_ins: AnyOf = ()
    """These will do if they are held, but are not fetched."""


class Kit(NamedTuple):
    """It is planned as a whole, so that one trip gets the iron for all of it."""

    provisions: tuple[Provision, ...]

    def missing(self, game: Game, seen: Observation) -> list[Provision]:
        def amount(item: str) -> int:
            held, lasts = seen.inventory.get(item, 0), item in game.items and game.durability(item)
            return seen.durability.get(item, held * lasts) if lasts else held

        short = ((it, it.fewest - sum(map(amount, it.options + it.stand_ins))) for it in self.provisions)
        return [it._replace(fetched=_enough(it, lack, game)) for it, lack in short if lack > 0]


def _enough(provision: Provision, lack: int, game: Game) -> int:
    lasts, spare = game.durability(provision.options[0]), max(0, provision.fetched - provision.fewest)
    return ceil((lack + spare) / lasts) if lasts else provision.fetched


def packing(missing: list[Provision]) -> FinalStep:
    return FinalStep(verb="pack", ingredients=tuple(Ingredient(it.options, it.fetched) for it in missing))


def worn_out(missing: list[Provision], game: Game, seen: Observation) -> Inventory:
    items = (item for it in missing for item in it.options)
    return {item: seen.inventory.get(item, 0) for item in items if game.durability(item)}


def _gear(kind: str, uses: int, least: str = "iron") -> Provision:
    better = ("diamond", "netherite") if least == "iron" else ("netherite",)
    return Provision((f"{least}_{kind}",), uses, stand_ins=tuple(f"{tier}_{kind}" for tier in better))


SHIELD = Provision(("shield",), 120)
BOW = Provision(("bow",), 100)
FOOD = Provision(MEALS, 12, 32, stand_ins=("bread", "baked_potato", "cooked_salmon", "golden_carrot"))
A_PICKAXE = Kit(
    (
        Provision(
            ("wooden_pickaxe", "stone_pickaxe"),
            1,
            stand_ins=("iron_pickaxe", "diamond_pickaxe", "netherite_pickaxe"),
        ),
    )
)
"""Back through a portal in a mine, bare hands would take a quarter of an hour to get out."""
RATIONS = Kit(
    (
        Provision(("stone_sword",), 10, stand_ins=("iron_sword", "diamond_sword", "netherite_sword")),
        FOOD._replace(fewest=3, fetched=24),
    )
)
"""Without food, health does not come back in the mine."""
FIRST_ARMS = Kit((_gear("sword", 40), SHIELD, _gear("chestplate", 60)))
"""Most deaths in a mine come before the first iron is smelted, so that is no more than these take."""
ARMS = Kit((*FIRST_ARMS.provisions, *(_gear(piece, 60) for piece in ("leggings", "helmet", "boots"))))
"""With it, the rest is dug for in armour."""
IRONWARE = Kit(
    (
        *(it for it in ARMS.provisions if it != SHIELD),
        SHIELD._replace(fewest=400),  # Endermen wear one out before they have given half the pearls.
        _gear("pickaxe", 10),
        Provision(("bucket",), 1, stand_ins=("water_bucket",)),
        Provision(("iron_ingot",), 1, stand_ins=("flint_and_steel",)),
    )
)
"""All the iron that the Nether takes, since there is little of it where diamonds are."""
WATER = Kit((Provision(("water_bucket",), 1),))
"""For the obsidian. From where the diamonds are, water is a long climb."""
A_DIAMOND_PICKAXE = Kit((_gear("pickaxe", 200, "diamond"),))
"""It digs for the other diamonds twice as fast as stone does."""
FROM_THE_DEEP = Kit(
    (
        _gear("pickaxe", 2600, "diamond")._replace(fetched=4400),  # An hour in the Nether wears out two.
        _gear("sword", 400, "diamond"),
        _gear("shovel", 200, "diamond"),  # By hand, a tunnel in soul soil takes four times as long.
        # In iron, two seconds in lava and the burning after it kill.
        *(_gear(piece, 150, "diamond") for piece in ("chestplate", "leggings", "helmet")),
        Provision(("golden_boots",), 30, stand_ins=("golden_helmet", "golden_leggings", "golden_chestplate")),
    )
)
OBSIDIAN = Kit((Provision(("obsidian",), 10, 10),))
"""Fetched before the climb, so that the portal stands in daylight and the bot goes down only once."""
FOR_THE_NETHER = Kit(
    (
        FOOD._replace(fewest=36, fetched=56),  # An hour of fighting takes 20.
        Provision(("flint_and_steel",), 4),
        BOW,
        Provision(("arrow",), 8, 28),
    )
)
FOR_THE_END = Kit(
    (
        FOOD,
        _gear("pickaxe", 200),
        BOW,
        Provision(("arrow",), 28, 40),
        Provision(("water_bucket",), 2, 2),  # The dragon flings it high, and a spill may be lost.
    )
)
TO_GO_ON = Kit((_gear("pickaxe", 200),))
"""With less than this in the Nether, it goes home while it can."""
BLOCKS = Kit((Provision(("cobblestone",), 32, 64, stand_ins=("cobbled_deepslate", "netherrack", "dirt")),))

CARRIED = "The plan sends the bot with a sword, a pickaxe, a shield, armour, food, about 64 blocks of rubble"
CARRIED_TO_THE_NETHER = f"{CARRIED}, golden boots, a bow and a few arrows."
CARRIED_TO_THE_END = f"{CARRIED}, two water_bucket, a bow and about 40 arrows. Some may have been used up."
