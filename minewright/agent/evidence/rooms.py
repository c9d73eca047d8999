"""Closed rooms."""

from collections.abc import Iterator

import networkx as nx

from minewright.agent.evidence.site import DOWN, FURNITURE, UP, Fact, Site, beside, counted, size, within
from minewright.game.land import Cell, shifted

MOST_ROOMS = 3


def rooms(site: Site) -> list[set[Cell]]:
    """The work's pockets of open cells that do not reach the edge of the box, largest first."""
    space = {cell for cell in site.names if not site.is_solid(cell) or site.kind(cell) in FURNITURE}
    graph: nx.Graph[Cell] = nx.Graph()
    graph.add_nodes_from(space)
    graph.add_edges_from((cell, near) for cell in space for near in beside(cell) if near in space)
    closed = (
        pocket
        for pocket in nx.connected_components(graph)
        if pocket & site.touched and all(near in site.names for cell in pocket for near in beside(cell))
    )
    return sorted(closed, key=len, reverse=True)[:MOST_ROOMS]


def standing_room(room: set[Cell]) -> list[Cell]:
    return sorted(cell for cell in room if shifted(cell, UP) in room and shifted(cell, DOWN) not in room)


def facts(site: Site) -> Iterator[Fact]:
    for room in (found := rooms(site)):
        shell = {near for cell in room for near in beside(cell)} - room
        contents = sorted(site.names[cell] for cell in room if site.kind(cell) != "air")
        yield Fact(
            f"A closed room of {len(room)} cells, inside {size(room)}, with {len(standing_room(room))} places "
            f"to stand. Cells in it: {counted(contents)}. The bot is {'inside' if site.bot in room else 'outside'}.",
            f"Its floor, walls and roof: {counted(site.names[cell] for cell in shell)}. {within(room)}",
        )
    if not found:
        yield Fact("No room is closed: all the air at these blocks is joined to the outside.")
