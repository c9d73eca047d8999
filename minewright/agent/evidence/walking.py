"""Where a player or an animal can get to on foot: pens, bridges, towers and pits."""

from collections.abc import Iterator

import networkx as nx

from minewright.agent.evidence.site import DOWN, SIDES, UP, Fact, Site, counted, size, within
from minewright.game.land import Box, Cell, cell_of, properties_of, shifted

TALL = {"fence", "gate", "wall"}
"""Nothing jumps over these."""
OPENS = {"door", "gate", "trapdoor"}
FLAT = {"carpet", "ladder", "snow"}
SAFE_DROP = 3
SMALLEST_PEN = 2


class Walks:
    """An edge leads from a cell that feet can be in to each one that is a step away."""

    def __init__(self, site: Site, *, player: bool) -> None:
        self._site, self._player = site, player
        self.graph: nx.DiGraph[Cell] = nx.DiGraph()
        self.graph.add_nodes_from(filter(self._holds_feet, site.names))
        self.graph.add_edges_from((cell, to) for cell in list(self.graph) for to in self._steps(cell))
        self.outside = {cell for cell in self.graph if site.is_at_edge(cell)}

    def reached(self, *, back: bool = False) -> set[Cell]:
        """From outside, or with a way `back` there."""
        graph = self.graph.reverse(copy=False) if back else self.graph
        return {cell for layer in nx.bfs_layers(graph, list(self.outside)) for cell in layer}

    def _is_clear(self, cell: Cell) -> bool:
        site, kind = self._site, self._site.kind(cell)
        if kind in OPENS:
            return self._player or properties_of(site.states[cell]).get("open") == "true"
        return not site.is_solid(cell) or kind in FLAT

    def _holds_feet(self, cell: Cell) -> bool:
        site, below = self._site, shifted(cell, DOWN)
        has_floor = site.is_solid(below) and site.kind(below) not in TALL | FLAT | {"door"}
        climbs = self._player and "ladder" in (site.kind(cell), site.kind(below))
        swims = not self._player and site.kind(cell) == "water"
        is_dry = not self._player or site.kind(cell) != "water"
        return (has_floor or climbs or swims) and is_dry and self._has_room(cell)

    def _has_room(self, cell: Cell) -> bool:
        return self._is_clear(cell) and self._is_clear(shifted(cell, UP))

    def _steps(self, cell: Cell) -> Iterator[Cell]:
        for near in (shifted(cell, UP), shifted(cell, DOWN)):
            if near in self.graph:  # Only a ladder or water stacks such cells.
                yield near
        for side in SIDES:
            ahead = shifted(cell, side)
            if shifted(ahead, UP) in self.graph and self._has_room(shifted(cell, UP)):
                yield shifted(ahead, UP)
            for _ in range(SAFE_DROP + 1):
                if ahead in self.graph:
                    yield ahead
                if ahead in self.graph or not self._has_room(ahead):
                    break
                ahead = shifted(ahead, DOWN)


def facts(site: Site) -> Iterator[Fact]:
    walks = Walks(site, player=True)
    yield from _pens(site)
    yield from _heights(site, walks)
    yield from _depths(site, walks)
    yield from _spans(site, walks)


def _pens(site: Site) -> Iterator[Fact]:
    if not any(site.kind(cell) in TALL for cell in site.placed):
        return
    walks = Walks(site, player=False)
    shut_in = walks.graph.subgraph(set(walks.graph) - walks.reached(back=True))
    pens = [
        pen
        for pen in nx.weakly_connected_components(shut_in)
        if len(pen) >= SMALLEST_PEN and pen & site.touched
    ]
    for pen in sorted(pens, key=len, reverse=True)[:3]:
        box = Box.round(pen).grown(0, 1)
        animals = sorted(mob.name for mob in site.mobs if box.holds(cell_of(mob.position)))
        yield Fact(
            f"An enclosure that no animal can leave, of {len(pen)} cells, inside {size(pen)}. "
            f"Animals in it: {counted(animals)}.",
            within(pen),
        )
    if not pens:
        yield Fact("Nothing is fenced in: from everywhere, an animal can walk or jump out.")


def _heights(site: Site, walks: Walks) -> Iterator[Fact]:
    floors = {cell for cell in walks.graph if shifted(cell, DOWN) in site.placed}
    if not floors or (top := max(y for _, y, _ in floors)) <= site.ground + 2:
        return
    reached = floors & walks.reached()
    best = max((y for _, y, _ in reached), default=site.ground + 1)
    level = [cell for cell in reached if cell[1] == best]
    yield Fact(
        f"Its highest surface is {top - site.ground - 1} blocks above the ground. By walking, jumping and ladders, "
        f"a player gets {best - site.ground - 1} blocks above the ground, with {len(level)} places to stand there.",
        within(level) if level else "",
    )


def _depths(site: Site, walks: Walks) -> Iterator[Fact]:
    floors = {cell for cell in walks.graph if cell in site.before and cell[1] < site.ground}
    if floors:
        both_ways = floors & walks.reached() & walks.reached(back=True)
        yield Fact(
            f"Its deepest floor is {site.ground + 1 - min(y for _, y, _ in floors)} blocks below the surface. "
            f"A player can walk to {len(both_ways)} of its {len(floors)} underground places to stand, and out again.",
            within(floors),
        )


def _spans(site: Site, walks: Walks) -> Iterator[Fact]:
    """Whether what lies over water, or over a drop, joins ground that nothing else does."""

    def is_over_a_gap(cell: Cell) -> bool:
        under = (shifted(cell, (0, -down, 0)) for down in (1, 2))
        return (
            site.before[cell] == "water"
            or any(site.kind(it) in ("water", "lava") for it in under)
            or (cell[1] <= site.ground + 1 and not site.is_solid(shifted(cell, DOWN)))
        )

    span = {cell for cell in site.placed if site.is_solid(cell) and is_over_a_gap(cell)}
    if len(span) < SMALLEST_PEN:
        return
    deck = {cell for cell in walks.graph if shifted(cell, DOWN) in site.placed}
    both_ways = walks.graph.to_undirected(reciprocal=True)
    banks = list(nx.connected_components(both_ways.subgraph(set(both_ways) - deck)))
    joined = (
        sum(
            not bank.isdisjoint(nx.node_boundary(both_ways, stretch))
            for bank in banks
            if bank & walks.outside
        )
        for stretch in nx.connected_components(both_ways.subgraph(deck))
    )
    verdict = "An unbroken walk over it joins" if max(joined, default=0) > 1 else "No walk over it joins"
    yield Fact(f"{len(span)} blocks lie over water or a drop. {verdict} two separate banks.", within(span))
