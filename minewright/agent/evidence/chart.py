"""A work drawn in letters."""

from itertools import groupby
from string import ascii_letters, ascii_uppercase

from minewright.agent.evidence.site import MARGIN, Site
from minewright.game.land import Box, shifted

LONGEST = 3000
"""Characters. More would swamp the prompt."""
LETTERS = ascii_uppercase + ascii_letters


def chart(site: Site) -> list[str]:
    """With as much of its surroundings as there is room for."""
    work = Box.round([*site.placed, *site.excavated] or list(site.dug))
    footed = Box(shifted(work.low, (0, -1, 0)), work.high)
    drawings = (_layers(site, footed.grown(margin, 0)) for margin in (MARGIN, 1, 0))
    return next((lines for lines in drawings if sum(map(len, lines)) <= LONGEST), [])


def _layers(site: Site, box: Box) -> list[str]:
    xs, ys, zs = box.spans
    names = sorted({site.names.get(cell, "air") for cell in box.cells()} - {"air"})
    letters = dict(zip(names, LETTERS, strict=False))

    def sign(x: int, y: int, z: int) -> str:
        return letters.get(site.names.get((x, y, z), ""), "@" if (x, y, z) == site.bot else ".")

    def layer(y: int) -> str:
        return " ".join("".join(sign(x, y, z) for x in xs) for z in zs)

    key = ", ".join(f"{letter} {name}" for name, letter in letters.items())
    lines = [
        f"Map, a layer a line. Its rows run from z = {zs[0]} up, and a row from x = {xs[0]} up. "
        f". is air, @ the bot's feet, {key}. A bed or door fills two cells."
    ]
    for drawn, alike in groupby(ys, layer):
        low, *higher = alike
        lines.append(f"y = {low}{f' to {higher[-1]}' if higher else ''}: {drawn}")
    return lines
