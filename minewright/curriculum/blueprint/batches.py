"""The next part of a blueprint to build: as much as the bot can get and carry at once."""

from collections import Counter
from itertools import groupby

from minewright.curriculum.planner.game import INVENTORY_SLOTS, Game
from minewright.game.land import Cell
from minewright.game.observation import Inventory

Costs = dict[Cell, tuple[str, int]]
"""The item that each cell takes, and how many."""

MOST_CELLS = 2000
ODD_BLOCKS = 0.05
"""While no more than this share of a batch is missing, it waits: one trip at the end gets all of those."""
ROOM_TO_BUILD, ROOM_TO_GATHER = 4, 16
"""Slots that are left free: for scaffolding and rubble, or also for tools, ingredients and fuel."""


def total(costs: Costs) -> Counter[str]:
    needed: Counter[str] = Counter()
    for item, count in costs.values():
        needed[item] += count
    return +needed


def next_batch(costs: Costs, held: Inventory, at_hand: Inventory, obtainable: Inventory, game: Game) -> Costs:
    """`at_hand` is what is held or in chests nearby. `obtainable` adds what could be gathered."""
    free = INVENTORY_SLOTS - game.slots(held)
    room_to_build, room_to_gather = (
        max(free - kept, min(free, 1)) for kept in (ROOM_TO_BUILD, ROOM_TO_GATHER)
    )
    needed = total(_lowest(costs, held, obtainable, room_to_build, game))
    if (needed - Counter(at_hand)).total() > ODD_BLOCKS * needed.total():
        batch = _lowest(costs, held, obtainable, room_to_gather, game)
    else:
        batch = _lowest(costs, held, at_hand, room_to_build, game)
    # A full inventory is emptied by building with it, at any height.
    return batch or _lowest(costs, held, held, 0, game)


def _lowest(costs: Costs, held: Inventory, obtainable: Inventory, free: int, game: Game) -> Costs:
    """No layer is begun over one that did not fit, which would then be hard to reach."""
    batch: Costs = {}
    load: Counter[str] = Counter()
    for _, layer in groupby(sorted(costs, key=lambda cell: cell[1]), key=lambda cell: cell[1]):
        is_full = False
        for cell in layer:
            item, count = costs[cell]
            if load[item] + count > obtainable.get(item, 0):
                continue
            now, then = (max(held.get(item, 0), load[item] + more) for more in (0, count))
            slots = game.slots({item: then}) - game.slots({item: now})
            if slots > max(free, 0) or len(batch) == MOST_CELLS:
                is_full = True
            else:
                batch[cell], free = costs[cell], free - slots
                load[item] += count
        if is_full:
            break
    return batch
