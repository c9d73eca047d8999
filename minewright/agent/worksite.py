"""What the bot has built or dug, in words. Code does the geometry, which models do badly."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import product
from math import floor
from string import ascii_uppercase

import networkx as nx

from minewright.bridge.body import Body
from minewright.curriculum.planner.game import Game
from minewright.game.facts import kind_of
from minewright.game.land import Box
from minewright.game.location import Position
from minewright.game.places import BlockChange
from minewright.journal.state import RunState

Cell = tuple[int, int, int]
Blocks = dict[Cell, str]

MARGIN = 3
MOST_ROOMS = 3
MOST_MAPPED = 900
"""Cells. A larger map would swamp the prompt."""
FURNITURE = {"bed", "carpet", "chest", "lantern", "ladder"}
"""These have a shape to bump into, but close no gap."""
LANDMARKS = FURNITURE | {"door", "torch", "furnace", "table"}


@dataclass(frozen=True)
class Worksite:
    body: Body
    game: Game
    state: RunState

    def changed(self) -> list[BlockChange]:
        """By the work on the free-text goal in hand."""
        return self.state.work.changed if self.state.work else []

    def corner(self) -> Position | None:
        if not (cells := _worked(self.changed())):
            return None
        x, y, z = map(min, zip(*cells, strict=True))
        return Position(x=x, y=y, z=z)

    def described(self) -> list[str]:
        if not (changed := self.changed()) or not self.state.observation:
            return []
        land = self.body.survey(Box.round(_worked(changed)).grown(MARGIN, MARGIN))
        blocks = {cell: name or "air" for cell, name in land.names().items()}
        return describe(changed, blocks, self.state.observation.position, self.game)


def describe(changed: list[BlockChange], blocks: Blocks, bot: Position, game: Game) -> list[str]:
    """`blocks` is a whole box, with its air."""
    placed = {_cell(change.position): change.after for change in changed if kind_of(change.after) != "air"}
    dug = {_cell(change.position): change.before for change in changed if kind_of(change.after) == "air"}
    lines = [
        f"{title}, in cells: {_counted(cells.values())}, within {_extent(cells)}."
        for title, cells in (("Placed", placed), ("Removed", dug))
        if cells
    ]
    landmarks = [f"{name} at {cell}" for cell, name in placed.items() if kind_of(name) in LANDMARKS]
    lines += [f"Among them: {'; '.join(landmarks[:12])}."] if landmarks else []
    touched = {near for cell in placed | dug for near in (cell, *_beside(cell))}
    rooms = sorted((room for room in _rooms(blocks, game) if room & touched), key=len, reverse=True)
    lines += [_room(room, blocks, _cell(bot)) for room in rooms[:MOST_ROOMS]]
    if not rooms:
        lines.append("No room is closed: all the air at these blocks is joined to the outside.")
    return lines + _map([cell for cell in _worked(changed) if cell in blocks], blocks, _cell(bot))


def _worked(changed: list[BlockChange]) -> list[Cell]:
    """What was placed or, if nothing was, what was dug."""
    placed = [change for change in changed if kind_of(change.after) != "air"]
    return [_cell(change.position) for change in placed or changed]


def _rooms(blocks: Blocks, game: Game) -> Iterator[set[Cell]]:
    """The pockets of open cells that do not reach the edge of the box."""
    solid = {name for name, block in game.data.blocks.items() if block.bounding_box == "block"}
    space = {cell for cell, name in blocks.items() if name not in solid or kind_of(name) in FURNITURE}
    graph: nx.Graph[Cell] = nx.Graph()
    graph.add_nodes_from(space)
    graph.add_edges_from((cell, near) for cell in space for near in _beside(cell) if near in space)
    for pocket in nx.connected_components(graph):
        if all(near in blocks for cell in pocket for near in _beside(cell)):
            yield pocket


def _room(room: set[Cell], blocks: Blocks, bot: Cell) -> str:
    shell = {near for cell in room for near in _beside(cell)} - room
    contents = [blocks[cell] for cell in room if kind_of(blocks[cell]) != "air"]
    standing = sum((x, y + 1, z) in room and (x, y - 1, z) in shell for x, y, z in room)
    return (
        f"A closed room of {len(room)} cells, within {_extent(room)}, with {standing} places to stand. "
        f"Its floor, walls and roof: {_counted([blocks[cell] for cell in shell])}. "
        f"Cells in it: {_counted(contents)}. The bot is {'inside' if bot in room else 'outside'}."
    )


def _map(cells: list[Cell], blocks: Blocks, bot: Cell) -> list[str]:
    if not cells:
        return []
    xs, ys, zs = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    ys = range(ys.start - 1, ys.stop)
    names = sorted({blocks.get(cell, "air") for cell in product(xs, ys, zs)} - {"air"})
    if len(xs) * len(ys) * len(zs) > MOST_MAPPED or len(names) > len(ascii_uppercase):
        return []
    letters = dict(zip(names, ascii_uppercase, strict=False))

    def row(y: int, z: int) -> str:
        signs = (letters.get(blocks.get((x, y, z), ""), "@" if (x, y, z) == bot else ".") for x in xs)
        return "".join(signs)

    key = ", ".join(f"{letter} {name}" for name, letter in letters.items())
    return [
        f"Map, a layer a line. Its rows run from z = {zs[0]} up, and a row from x = {xs[0]} up. "
        f". is air, @ the bot's feet, {key}. A bed or door fills two cells.",
        *(f"y = {y}: {' '.join(row(y, z) for z in zs)}" for y in ys),
    ]


def _cell(position: Position) -> Cell:
    return floor(position.x), floor(position.y), floor(position.z)


def _beside(cell: Cell) -> list[Cell]:
    x, y, z = cell
    return [near for by in (-1, 1) for near in ((x + by, y, z), (x, y + by, z), (x, y, z + by))]


def _counted(names: Collection[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in Counter(names).most_common(12)) or "nothing"


def _extent(cells: Collection[Cell]) -> str:
    spans = zip("xyz", zip(*cells, strict=True), strict=True)
    return ", ".join(f"{name} {min(axis)} to {max(axis)}" for name, axis in spans)
