"""All that code can say of a work."""

from collections.abc import Iterator
from typing import NamedTuple

from minewright.agent.evidence import fields, light, rooms, walking
from minewright.agent.evidence.chart import chart
from minewright.agent.evidence.site import Fact, Site, counted, size, within
from minewright.game.land import Box, Cell, cell_of, name_of, properties_of

MOST_KINDS = MOST_MOBS = 10


class Report(NamedTuple):
    lines: list[str]
    gist: object = None
    """Equal for two works that differ only in where they stand."""


def report(site: Site) -> Report:
    found = [fact for subject in (rooms, walking, fields, light) for fact in subject.facts(site)]
    mobs = [f"{mob.name} at {cell_of(mob.position)}" for mob in site.mobs[:MOST_MOBS]]
    lines = [
        *map(str, [*_blocks(site), *found]),
        *[f"Mobs at it: {'; '.join(mobs)}."] * bool(mobs),
        *chart(site),
    ]
    return Report(lines, (_shape(site), tuple(fact.what for fact in found)))


def _blocks(site: Site) -> Iterator[Fact]:
    yield Fact(f"The top block of the ground around is at y = {site.ground}.")
    if site.placed:
        yield Fact(
            f"Placed, in cells: {counted(site.placed.values())}; {size(site.placed)}.", within(site.placed)
        )
    for name in list(dict.fromkeys(site.placed.values()))[:MOST_KINDS]:
        cells = [cell for cell, placed in site.placed.items() if placed == name]
        if len(cells) < len(site.placed):
            stands_open = any(
                properties_of(site.states.get(cell, "")).get("open") == "true" for cell in cells
            )
            spots = f"At {', '.join(map(str, cells))}." if len(cells) <= 4 else within(cells)
            yield Fact(f"The {name}{', left open' * stands_open}:", spots)
    if site.dug:
        yield Fact(f"Removed, in cells: {counted(map(name_of, site.dug.values()))}.")
    if site.excavated:
        yield Fact(f"The ground that was dug out: {size(site.excavated)}.", within(site.excavated))


def _shape(site: Site) -> frozenset[tuple[Cell, str]]:
    """Levelling the ground differs from place to place, so only digging below it counts."""
    cells = {cell: "air" for cell in site.excavated if cell[1] <= site.ground} | site.placed
    x, y, z = Box.round(cells).low if cells else (0, 0, 0)
    return frozenset(((a - x, b - y, c - z), name) for (a, b, c), name in cells.items())
