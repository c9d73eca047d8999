"""The next part of a blueprint to build: as much as the bot can get and carry at once."""

from collections import Counter
from itertools import groupby

from minewright.curriculum.blueprint.formats import Cells
from minewright.curriculum.planner.game import INVENTORY_SLOTS, Game
from minewright.game.facts import material
from minewright.game.observation import Inventory

MOST_CELLS = 2000
WORKING_ROOM = 6
"""Slots for tools, ingredients and whatever gathering turns up."""
FEWEST_SLOTS = 2
"""With fewer free than this, the bot throws clutter away."""


def next_batch(left: Cells, held: Inventory, obtainable: Inventory, game: Game) -> Cells:
    """Lowest layers first. No layer is begun over one that did not fit, which would then be hard to reach."""
    batch: Cells = {}
    load: Counter[str] = Counter()
    costs = {state: material(state, game.items) or ("", 0) for state in set(left.values())}
    free = max(FEWEST_SLOTS, INVENTORY_SLOTS - WORKING_ROOM - game.slots(held))
    for _, layer in groupby(sorted(left, key=lambda cell: cell[1]), key=lambda cell: cell[1]):
        is_full = False
        for cell in layer:
            item, count = costs[left[cell]]
            # The far half of a door or bed costs nothing, but comes only with the near one.
            if item and max(1, load[item] + count) > obtainable.get(item, 0):
                continue
            now, then = (max(held.get(item, 0), load[item] + more) for more in (0, count))
            slots = game.slots({item: then}) - game.slots({item: now})
            if slots > free or len(batch) == MOST_CELLS:
                is_full = True
            else:
                batch[cell], free = left[cell], free - slots
                load[item] += count
        if is_full:
            break
    return batch
