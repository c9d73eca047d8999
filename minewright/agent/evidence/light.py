"""How well a work is lit, without the sun."""

from collections import deque
from collections.abc import Iterator

from minewright.agent.evidence.rooms import rooms
from minewright.agent.evidence.site import DOWN, MARGIN, Site, is_tree
from minewright.agent.evidence.walking import TALL, Walks
from minewright.agent.evidence.words import Fact, at, located
from minewright.game.land import Box, Cell, beside, shifted

BRIGHT, OPAQUE = 8, 15
MOST_LAMPS = 16


def facts(site: Site, walks: Walks) -> Iterator[Fact]:
    glows = {name: block.emit_light for name, block in site.data.blocks.items() if block.emit_light}
    lamps = {
        it: glows[name]
        for it, name in site.names.items()
        if name in glows and site.state(it, "lit") != "false"
    }
    own = lamps.keys() & site.placed.keys()
    if not own:
        return
    yield Fact("", f"Its lamps are {at(own, MOST_LAMPS)}.")
    levels = _spread(site, lamps)
    floor = {
        cell for cell in walks.graph if walks.has_floor(cell) and site.kind(shifted(cell, DOWN)) not in TALL
    }

    def lighting(place: str, cells: set[Cell]) -> Fact:
        dark = [cell for cell in cells if cell not in levels]
        dim = sum(0 < levels.get(cell, 0) < BRIGHT for cell in cells)
        return Fact(
            f"Without the sun, of {len(cells)} places to stand {place}, {len(dark)} are dark (light 0, where "
            f"monsters spawn), and {dim} more are dim (under {BRIGHT}).",
            located("The dark are", dark),
        )

    indoors = {cell for room in rooms(site) for cell in room}
    dug = {cell for hollow in site.hollows[:1] for cell in hollow}
    if floor & indoors:
        yield lighting("indoors", floor & indoors)
    if floor & dug - indoors:
        yield lighting("in the hollow", floor & dug - indoors)
    if outdoors := own - indoors - dug - {near for cell in dug for near in beside(cell)}:
        box = Box.round([*outdoors, *site.built]).grown(0, MARGIN)
        xs, _, zs = box.spans
        ground = {
            it for it in floor - indoors - dug if not is_tree(site.names[shifted(it, DOWN)])
        } & walks.reached
        yield lighting(f"outdoors on its {len(xs)} by {len(zs)} of ground", set(filter(box.holds, ground)))
        yield lighting(
            f"there and up to {MARGIN} blocks beyond", set(filter(box.grown(MARGIN, 0).holds, ground))
        )


def _spread(site: Site, lamps: dict[Cell, int]) -> dict[Cell, int]:
    """The cells that get any light."""
    clear = {name for name, block in site.data.blocks.items() if block.filter_light < OPAQUE}
    levels, waiting = dict(lamps), deque(lamps)
    while waiting:
        cell = waiting.popleft()
        for near in beside(cell):
            if levels.get(near, 0) < levels[cell] - 1 and site.names.get(near) in clear:
                levels[near] = levels[cell] - 1
                waiting.append(near)
    return levels
