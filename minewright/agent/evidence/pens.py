"""What keeps animals in."""

from collections.abc import Iterator
from math import dist

import networkx as nx

from minewright.agent.evidence.rooms import rooms
from minewright.agent.evidence.site import DOWN, SIDES, Site, columns
from minewright.agent.evidence.walking import TALL, Walks
from minewright.agent.evidence.words import Fact, counted, located, size
from minewright.game.land import Box, Cell, shifted

MOST_PENS = 3
FEWEST_POSTS = 4


def facts(site: Site) -> Iterator[Fact]:
    fence = {cell for cell in site.touched if site.kind(cell) in TALL}
    barriers = fence | site.built
    if len(barriers) < FEWEST_POSTS:
        return
    walks = Walks(site, player=False)
    indoors = {cell for room in rooms(site) for cell in room}
    shut_in = walks.graph.subgraph(set(walks.graph) - walks.escapes - indoors)
    pens = [
        pen
        for pen in map(set[Cell], nx.weakly_connected_components(shut_in))
        if len({shifted(cell, side) for cell in pen for side in SIDES} & barriers) >= FEWEST_POSTS
    ]
    for pen in sorted(pens, key=len, reverse=True)[:MOST_PENS]:
        inside = {cell for cell in pen if site.kind(shifted(cell, DOWN)) not in TALL} or pen
        yield Fact(
            f"An enclosure that no animal can leave, of {len(columns(inside))} cells, inside {size(inside)}. "
            f"Animals in it: {counted(site.mobs_in(pen))}. "
            f"The bot is {'inside' if site.bot in pen else 'outside'}.",
            located("It is", inside),
        )
    if len(fence) >= FEWEST_POSTS and not pens:
        yield Fact("Nothing is fenced in: an animal can walk or jump out.", _way_out(walks, fence))


def _way_out(walks: Walks, fence: set[Cell]) -> str:
    box = Box.round(fence)
    xs, _, zs = box.grown(-1, 0).spans
    within = [cell for cell in walks.escapes if cell[0] in xs and cell[2] in zs]
    if not within:
        return ""
    middle = [(low + high) / 2 for low, high in zip(*box, strict=True)]
    start = min(within, key=lambda cell: (dist(cell, middle), cell))
    steps = (cell for layer in nx.bfs_layers(walks.graph, start) for cell in sorted(layer))
    out = next((cell for cell in steps if cell[0] not in xs or cell[2] not in zs), None)
    return f"From the middle, it gets out at {out}." if out else ""
