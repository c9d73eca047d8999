"""Where to build, when nobody has said: dry, level land nearby, clear of all that was made."""

import re
from collections.abc import Sequence
from itertools import product, takewhile
from math import dist, hypot

import numpy as np

from minewright.game.data import GameData
from minewright.game.facts import kind_of
from minewright.game.land import UNSEEN, Box, Cell, Land, name_of, shifted

RANGE, HEIGHT = 16, 12
"""How far beyond the build's own size the bot looks, and how far up and down."""
MARGIN = 2
"""Room to walk round it."""
DEEPEST_FILL = 3
GROUND = (
    r"grass_block|\w*dirt|podzol|mycelium|(red_)?sand(stone)?|gravel|stone|\w+ite|\w*terracotta|snow_block"
    r"|\w+_ore"
)
PLANTS = (
    r"\w+_(leaves|log|mushroom_block)|mushroom_stem|snow|cactus|pumpkin|melon|bamboo|\w*azalea|moss_carpet"
)
# What a site costs, in blocks to dig or fill.
UNKNOWN_COLUMN, STEP_AWAY, MOST_FOR_A_COLUMN = 0.5, 0.3, 2.5


def surroundings(here: Cell, build: Box) -> Box:
    across, _, deep = map(len, build.spans)
    return Box(here, here).grown(max(across, deep) // 2 + MARGIN + RANGE, HEIGHT)


def best_corner(build: Box, land: Land, here: Cell, taken: Sequence[Box], data: GameData) -> Cell | None:
    """Where the design's corner goes, for `build`, the box of its cells, to stand on the ground."""
    heights, clutter, barred = _columns(land, data)
    low = land.box.low
    for box in taken:
        (x0, _, z0), (x1, _, z1) = (
            np.maximum(0, np.subtract(corner, low) + end) for end, corner in enumerate(box)
        )
        barred[x0:x1, z0:z1] = True
    across, _, deep = (len(span) + 2 * MARGIN for span in build.spans)
    sites = []
    for x, z in product(range(len(heights) - across + 1), range(len(heights[0]) - deep + 1)):
        plot = np.s_[x : x + across, z : z + deep]
        known = heights[plot][heights[plot] >= 0]
        if barred[plot].any() or not known.size:
            continue
        floor = int(np.median(known))
        work = np.abs(known - floor).mean() * across * deep + clutter[plot].sum()
        if work <= MOST_FOR_A_COLUMN * across * deep:
            away = hypot(low[0] + x + across / 2 - here[0], low[2] + z + deep / 2 - here[2])
            cost = work + UNKNOWN_COLUMN * (across * deep - known.size) + STEP_AWAY * away
            sites.append((cost, x + MARGIN, floor + 1, z + MARGIN))
    if not sites:
        return None
    x, y, z = np.add(min(sites)[1:], low) - build.low
    return int(x), int(y), int(z)


def levelling(build: Box, states: dict[Cell, str], data: GameData) -> dict[Cell, str]:
    """What is still to fill under the build and a path round it, and to dig off that path."""

    def is_solid(cell: Cell) -> bool | None:
        return data.blocks[name_of(states[cell])].bounding_box == "block" if states[cell] != UNSEEN else None

    work: dict[Cell, str] = {}
    floor = build.low[1]
    xs, _, zs = build.grown(1, 0).spans
    for x, z in product(xs, zs):
        below = ((x, floor - depth, z) for depth in range(1, DEEPEST_FILL + 1))
        work |= dict.fromkeys(takewhile(lambda cell: is_solid(cell) is False, below), "dirt")
        if not build.holds((x, floor, z)):
            work |= dict.fromkeys(filter(is_solid, [(x, floor, z), (x, floor + 1, z)]), "air")
    return work


def standing_room(build: Box, land: Land, here: Cell, data: GameData) -> Cell | None:
    """The nearest dry cell to stand in that is not in, over or under `build`."""
    names = land.names()

    def is_a(kind: str, cell: Cell) -> bool:
        name = names.get(cell, UNSEEN)
        return name not in (UNSEEN, "water", "lava") and data.blocks[name].bounding_box == kind

    floors = (
        cell for cell in names if not build.holds((cell[0], build.low[1], cell[2])) and is_a("block", cell)
    )
    free = (it for it in floors if all(is_a("empty", shifted(it, (0, up, 0))) for up in (1, 2)))
    return min((shifted(it, (0, 1, 0)) for it in free), key=lambda cell: dist(cell, here), default=None)


def _columns(land: Land, data: GameData) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each: the height of its ground or -1, the plants on it, and whether it is wet or built on."""
    crafted = {data.items[recipe.result.id].name for recipe in data.recipes}

    def kind(name: str) -> str:
        if name == UNSEEN or kind_of(name) == "air":
            return "nothing"
        if not name.startswith(("stripped_", "polished_")) and re.fullmatch(f"{GROUND}|{PLANTS}", name):
            return "ground" if re.fullmatch(GROUND, name) else "plant"
        # Such as a flower. Water, and a torch on a wall, have no item.
        is_wild = data.blocks[name].bounding_box == "empty" and name in data.names and name not in crafted
        return "nothing" if is_wild else "other"

    kinds = np.array([kind(name_of(state)) for state in land.palette])
    cells = np.reshape(land.cells, list(map(len, land.box.spans)))
    levels = np.arange(cells.shape[1])[:, None]
    heights = np.where((kinds == "ground")[cells], levels, -1).max(axis=1)
    above = levels > heights[:, None, :]
    return (
        heights,
        ((kinds == "plant")[cells] & above).sum(axis=1),
        ((kinds == "other")[cells] & above).any(axis=1),
    )
