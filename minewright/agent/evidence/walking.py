"""Where a player or an animal can get to on foot."""

from collections.abc import Collection, Iterator
from functools import cached_property

import networkx as nx

from minewright.agent.evidence.site import DOWN, SIDES, UP, Site, is_tree
from minewright.game.land import Cell, shifted

TALL = {"fence", "gate", "wall"}
"""These stand a block and a half high."""
OPENS = {"door", "gate", "trapdoor"}
CLIMBED = {"ladder", "vine", "vines", "scaffolding"}
FLAT = {"carpet", "snow", "pad"}
JUMP, SAFE_DROP = 1.25, 3


class Walks:
    """An edge leads from a cell that feet can be in to each one that is a step away.

    A player opens doors and climbs, but does not swim, leap a gap or jump off a ladder. An animal swims.
    """

    def __init__(self, site: Site, *, player: bool) -> None:
        self._site, self._player = site, player
        self.graph: nx.DiGraph[Cell] = nx.DiGraph()
        free = (cell for cell in site.names if cell not in site.sealed or cell in site.touched)
        borne = (cell for cell in free if site.names.get(shifted(cell, DOWN), "air") != "air")
        hanging = (cell for cell in site.placed if site.kind(cell) in CLIMBED)
        self.graph.add_nodes_from(cell for cell in (*borne, *hanging) if self._holds_feet(cell))
        self.graph.add_edges_from([(cell, to) for cell in self.graph for to in self._steps(cell)])
        self.outside = {
            cell
            for cell in self.graph
            if site.is_at_edge(cell) and not is_tree(site.names.get(shifted(cell, DOWN), ""))
        }
        """The ground at the edge of the site. A work deep underground has none."""

    @cached_property
    def reached(self) -> set[Cell]:
        """From outside."""
        return {cell for layer in nx.bfs_layers(self.graph, list(self.outside)) for cell in layer}

    @cached_property
    def escapes(self) -> set[Cell]:
        """The cells that have a way out."""
        backwards = self.graph.reverse(copy=False)
        return {cell for layer in nx.bfs_layers(backwards, list(self.outside)) for cell in layer}

    def stretches(self, cells: Collection[Cell]) -> list[set[Cell]]:
        """The parts within which one can walk to and fro, largest first."""
        parts = nx.strongly_connected_components(self.graph.subgraph(cells))
        return sorted(parts, key=lambda part: (-len(part), min(part)))

    def to_and_fro(self, cell: Cell) -> list[Cell]:
        return [near for near in self.graph[cell] if cell in self.graph[near]]

    def has_floor(self, cell: Cell) -> bool:
        below = shifted(cell, DOWN)
        return self._site.is_solid(below) and self._site.kind(below) not in FLAT | {"door", "ladder"}

    def _is_clear(self, cell: Cell) -> bool:
        site, kind = self._site, self._site.kind(cell)
        if kind in OPENS:
            return self._player or site.state(cell, "open") == "true"
        return kind != "lava" and (not site.is_solid(cell) or kind in FLAT | CLIMBED)

    def _has_room(self, cell: Cell) -> bool:
        return self._is_clear(cell) and self._is_clear(shifted(cell, UP))

    def _holds_feet(self, cell: Cell) -> bool:
        here, below = self._site.kind(cell), self._site.kind(shifted(cell, DOWN))
        if here == "water":
            return not self._player and self._has_room(cell)
        climbs = self._player and (here in CLIMBED or below in CLIMBED)
        return (self.has_floor(cell) or climbs) and self._has_room(cell)

    def _level(self, cell: Cell) -> float:
        below = shifted(cell, DOWN)
        kind = self._site.kind(below)
        is_low = kind == "bed" or (kind == "slab" and self._site.state(below, "type") == "bottom")
        return cell[1] + (0.5 if kind in TALL else -0.5 if is_low else 0)

    def _steps(self, cell: Cell) -> Iterator[Cell]:
        kind, above, below = self._site.kind(cell), shifted(cell, UP), shifted(cell, DOWN)
        can_jump = self.has_floor(cell) or kind == "water"
        if above in self.graph and (can_jump or kind in CLIMBED or kind == "trapdoor"):
            yield above
        if below in self.graph:  # Only a ladder or water stacks such cells.
            yield below
        for side in SIDES:
            ahead = shifted(cell, side)
            onto = [shifted(ahead, UP)] if can_jump and self._has_room(above) else []
            for _ in range(SAFE_DROP + 1):
                onto.append(ahead)
                if ahead in self.graph or not self._has_room(ahead):
                    break
                ahead = shifted(ahead, DOWN)
            yield from (it for it in onto if it in self.graph and self._level(it) - self._level(cell) <= JUMP)
