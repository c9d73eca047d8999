"""All that code can say of a work."""

from typing import NamedTuple

from minewright.agent.evidence import blocks, bridges, fields, light, pens, rooms, shapes, ways
from minewright.agent.evidence.chart import chart
from minewright.agent.evidence.site import Site
from minewright.agent.evidence.walking import Walks
from minewright.game.land import Box, Cell, cell_of

MOST_MOBS = 10


class Report(NamedTuple):
    lines: list[str]
    gist: object = None
    """Equal for two works that differ only in where they stand, and in how the ground was levelled."""


def report(site: Site) -> Report:
    walks = Walks(site, player=True)
    found = [
        *blocks.facts(site),
        *shapes.facts(site),
        *rooms.facts(site, walks),
        *ways.facts(site, walks),
        *pens.facts(site),
        *bridges.facts(site, walks),
        *fields.facts(site),
        *light.facts(site, walks),
    ]
    mobs = "; ".join(f"{mob.name} at {cell_of(mob.position)}" for mob in site.mobs[:MOST_MOBS])
    lines = [*map(str, found), *[f"Mobs in sight at or near it: {mobs}."] * bool(mobs), *chart(site)]
    beyond = sorted(change.after for change in site.beyond if change.after != "air")
    return Report(lines, (_shape(site), tuple(fact.what for fact in found if fact.what), tuple(beyond)))


def _shape(site: Site) -> frozenset[tuple[Cell, str]]:
    cells = dict.fromkeys(site.excavated, "air") | {it: blocks.described(site, it) for it in site.placed}
    kept = cells.keys() - site.levelled
    x, y, z = Box.round(kept).low if kept else (0, 0, 0)
    return frozenset(((a - x, b - y, c - z), cells[a, b, c]) for a, b, c in kept)
