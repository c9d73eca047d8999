"""A work drawn in letters."""

from itertools import groupby
from string import ascii_letters

from minewright.agent.evidence import fields
from minewright.agent.evidence.site import DOWN, Site, is_tree
from minewright.game.land import Box, Cell, shifted

LONGEST = 2500
"""Characters. More would swamp the prompt."""


def chart(site: Site) -> list[str]:
    """With the water that wets its fields, and as much of its surroundings as there is room for."""
    work = site.placed.keys() - site.levelled - site.scaffolding
    shown = [*work, *next(iter(site.hollows), ()), *fields.water(site)] or list(site.before)
    if not shown:
        return []
    box = Box.round(shown)
    footed = Box(shifted(box.low, DOWN), box.high)
    drawings = (_layers(site, footed.grown(margin, 0)) for margin in (1, 0) if box.volume <= 8 * LONGEST)
    return next((lines for lines in drawings if sum(map(len, lines)) <= LONGEST), [])


def _layers(site: Site, box: Box) -> list[str]:
    xs, ys, zs = box.spans
    names = sorted({name for cell, name in site.placed.items() if box.holds(cell)} - {"water"})
    letters = dict(zip(names, ascii_letters.swapcase(), strict=False))

    def sign(cell: Cell) -> str:
        name = site.names.get(cell, "air")
        if name in ("water", "lava"):
            return "~" if name == "water" else "!"
        if cell in site.placed:
            return letters.get(name, "?")
        if site.is_solid(cell):
            return "^" if is_tree(name) else "#"
        return "@" if cell == site.bot else "."

    def layer(y: int) -> str:
        return " ".join("".join(sign((x, y, z)) for x in xs) for z in zs)

    key = "".join(f", {letter} {name}" for name, letter in letters.items())
    lines = [
        f"Map, a layer a line. Its rows run from z = {zs[0]} up, and a row from x = {xs[0]} up. "
        f". is air or plants, # ground or an older block, ^ tree, ~ water, ! lava, @ the bot's feet{key}."
    ]
    for drawn, alike in groupby(ys, layer):
        low, *higher = alike
        lines.append(f"y = {low}{f' to {higher[-1]}' if higher else ''}: {drawn}")
    return lines
