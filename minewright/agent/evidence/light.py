"""How well a work is lit, without the sun."""

from collections import deque
from collections.abc import Iterator

from minewright.agent.evidence.site import DOWN, Fact, Site, beside, within
from minewright.game.land import Box, Cell, shifted

BRIGHT = 8


def facts(site: Site) -> Iterator[Fact]:
    lamps = {cell: _glow(site, cell) for cell in site.names if _glow(site, cell)}
    if lamps.keys().isdisjoint(site.placed):
        return
    levels = _spread(site, lamps)
    box = Box.round([*site.placed, *site.excavated])
    floor = [
        cell
        for cell in box.cells()
        if not site.is_solid(cell) and site.is_solid(shifted(cell, DOWN))
        if cell in site.before or cell[1] > site.ground or not site.excavated
        if not site.excavated or cell in site.touched or shifted(cell, DOWN) in site.touched
    ]
    dark = [cell for cell in floor if not levels.get(cell)]
    dim = sum(0 < levels.get(cell, 0) < BRIGHT for cell in floor)
    yield Fact(
        f"Without the sun, of its {len(floor)} cells of floor, {len(dark)} are dark enough for monsters to spawn "
        f"(light 0), and {dim} more are dim (under {BRIGHT}).",
        f"The dark: {within(dark)}" if dark else "",
    )


def _glow(site: Site, cell: Cell) -> int:
    block = site.data.blocks.get(site.names[cell])
    return block.emit_light if block else 0


def _spread(site: Site, lamps: dict[Cell, int]) -> dict[Cell, int]:
    levels, waiting = dict(lamps), deque(lamps)
    while waiting:
        cell = waiting.popleft()
        for near in beside(cell):
            block = site.data.blocks.get(site.names.get(near, ""))
            if block and block.filter_light < 15 and levels.get(near, 0) < levels[cell] - 1:
                levels[near] = levels[cell] - 1
                waiting.append(near)
    return levels
