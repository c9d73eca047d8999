"""A work and the land round it."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property
from statistics import median_low
from typing import NamedTuple

from minewright.game.data import GameData
from minewright.game.facts import kind_of
from minewright.game.land import UNSEEN, Box, Cell, Land, cell_of, name_of, shifted
from minewright.game.location import Position
from minewright.game.places import BlockChange

SIDES: list[Cell] = [(1, 0, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1)]
UP, DOWN = (0, 1, 0), (0, -1, 0)
FURNITURE = {"bed", "carpet", "chest", "lantern", "ladder"}
"""These have a shape to bump into, but close no gap."""
MARGIN = 4
"""Water reaches farmland from this far."""


class Fact(NamedTuple):
    what: str
    """It holds wherever the work stands."""
    where: str = ""

    def __str__(self) -> str:
        return f"{self.what} {self.where}".strip()


class Site:
    def __init__(self, changed: list[BlockChange], land: Land, bot: Position, data: GameData) -> None:
        self.box, self.mobs, self.bot, self.data = land.box, land.mobs, cell_of(bot), data
        self.before = {cell_of(change.position): change.before for change in changed}
        after = {cell_of(change.position): change.after for change in changed}
        self.placed = {cell: name for cell, name in after.items() if kind_of(name) != "air"}
        self.dug = {cell: self.before[cell] for cell in after if cell not in self.placed}
        self.states = land.states()
        self._guess_the_unseen(after)
        self.names = {cell: name_of(state) for cell, state in self.states.items()}
        self._solid = {name for name, block in data.blocks.items() if block.bounding_box == "block"}

    def _guess_the_unseen(self, after: dict[Cell, str]) -> None:
        """Rock under natural ground, and else air, so that an unseen gap is never taken for a wall."""
        for cell in reversed(self.states):
            if self.states[cell] == UNSEEN:
                above = shifted(cell, UP)
                block = self.data.blocks.get(name_of(self.before.get(above, self.states.get(above, "air"))))
                is_buried = block and block.bounding_box == "block" and not is_tree(block.name)
                self.states[cell] = after.get(cell, "stone" if is_buried else "air")

    def is_solid(self, cell: Cell) -> bool:
        return self.names.get(cell) in self._solid

    def kind(self, cell: Cell) -> str:
        return kind_of(self.names.get(cell, "air"))

    def is_at_edge(self, cell: Cell) -> bool:
        return any(shifted(cell, side) not in self.names for side in SIDES)

    @cached_property
    def excavated(self) -> set[Cell]:
        """What was dug, apart from plants and trees."""
        return {cell for cell, name in self.dug.items() if name_of(name) in self._solid and not is_tree(name)}

    @cached_property
    def touched(self) -> set[Cell]:
        return {near for cell in [*self.placed, *self.excavated] for near in (cell, *beside(cell))}

    @cached_property
    def ground(self) -> int:
        """The usual height of the land's top block, before the work."""
        tops: dict[tuple[int, int], int] = {}
        for (x, y, z), now in self.names.items():
            if (name := self.before.get((x, y, z), now)) in self._solid and not is_tree(name):
                tops[x, z] = y
        return median_low(tops.values() or [self.box.low[1]])


def worked(changed: list[BlockChange]) -> list[Cell]:
    """What was placed or, if nothing was, what was dug."""
    placed = [change for change in changed if kind_of(change.after) != "air"]
    return [cell_of(change.position) for change in placed or changed]


def surroundings(changed: list[BlockChange]) -> Box:
    """The box to survey for a Site. Felled trees are no part of a work."""
    cells = [cell_of(it.position) for it in changed if kind_of(it.after) != "air" or not is_tree(it.before)]
    return Box.round(cells or worked(changed)).grown(MARGIN, MARGIN)


def is_tree(name: str) -> bool:
    return kind_of(name) in ("leaves", "log")


def beside(cell: Cell) -> list[Cell]:
    return [shifted(cell, side) for side in (*SIDES, UP, DOWN)]


def counted(names: Iterable[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in Counter(names).most_common(12)) or "nothing"


def size(cells: Collection[Cell]) -> str:
    across, high, deep = map(len, Box.round(cells).spans)
    return f"{across} by {deep}, and {high} high"


def within(cells: Collection[Cell]) -> str:
    return f"At {next(iter(cells))}." if len(cells) == 1 else f"Within {Box.round(cells)}."
