"""What crosses water or a drop."""

from collections import defaultdict
from collections.abc import Iterator

from minewright.agent.evidence.site import DOWN, UP, Site
from minewright.agent.evidence.walking import SAFE_DROP, TALL, Walks
from minewright.agent.evidence.words import Fact, located
from minewright.game.land import Box, Cell, name_of, shifted

LIQUIDS = ("water", "lava")


def facts(site: Site, walks: Walks) -> Iterator[Fact]:
    laid = {cell for cell in site.placed.keys() & site.sealed if site.kind(cell) not in TALL}
    tops = {cell for cell in walks.graph if shifted(cell, DOWN) in laid}
    crossed = {cell: gap for cell in tops if (gap := _beneath(site, cell))}
    if len(crossed) < 2:
        return
    xs, _, zs = Box.round(crossed).spans
    along, across = (0, 2) if len(xs) >= len(zs) else (2, 0)
    rows: defaultdict[int, list[Cell]] = defaultdict(list)
    for cell in sorted(tops):
        rows[cell[along]].append(cell)
    # The deck is the lowest that can be stood on: the rest is parapet or roof.
    deck = {at: [it for it in row if it[1] == min(y for _, y, _ in row)] for at, row in rows.items()}
    span = sorted(at for at, row in deck.items() if all(cell in crossed for cell in row))
    landings = [
        [near[along] for cell in stretch for near in walks.to_and_fro(cell) if _is_bank(site, near)]
        for stretch in walks.stretches(tops)
        if not stretch.isdisjoint(crossed)
    ]
    gap = next((it for it in LIQUIDS if it in crossed.values()), "a drop")
    if not span or (gap not in LIQUIDS and not any(landings)):  # That is a roof.
        return
    joins = any(ends and min(ends) < span[0] and max(ends) > span[-1] for ends in landings)
    length = span[-1] - span[0] + 1
    yield Fact(
        f"It runs {length} blocks over {gap}. A player {'can' if joins else 'cannot'} walk over it from "
        f"dry land at one end to dry land at the other. At its narrowest there, the way is "
        f"{min(len(deck.get(at, [])) for at in range(span[0], span[-1] + 1))} wide.",
        f"That is from {'xyz'[along]} = {span[0]} to {span[-1]}.",
    )
    bare = []
    for pick, step in ((min, -1), (max, 1)):
        outwards = (step, 0, 0) if across == 0 else (0, 0, step)
        edges = (shifted(pick(deck[at], key=lambda cell: cell[across]), outwards) for at in span)
        bare.append(
            [it for it in edges if not site.is_solid(it) and site.kind(shifted(it, DOWN)) not in TALL]
        )
    one, other = (len(span) - len(side) for side in bare)
    yield Fact(
        f"Of those {length} blocks, {one} have a rail on one side, and {other} on the other.",
        located("It lacks one", bare[0] + bare[1]) if one or other else "",
    )


def _beneath(site: Site, feet: Cell) -> str:
    """What there would be to cross, but for the work."""
    cell = shifted(feet, DOWN)
    for _ in range(SAFE_DROP + 1):
        was = name_of(site.before[cell]) if cell in site.placed else site.names.get(cell, "air")
        if was in LIQUIDS or site.kind(cell) in LIQUIDS:
            return was if was in LIQUIDS else site.kind(cell)
        if site.is_ground(was):
            return ""
        cell = shifted(cell, DOWN)
    return "" if shifted(cell, UP) in site.sealed else "a drop"


def _is_bank(site: Site, cell: Cell) -> bool:
    below = shifted(cell, DOWN)
    return below not in site.placed and site.is_ground(site.names.get(below, ""))
