"""The world as seen from one corner of a work, so that a scorer need not ask where it is or how it lies."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from minewright.game.land import Cell, name_of, properties_of, shifted
from minewright.world.inspection import SavedWorld

COMPASS = ("east", "south", "west", "north")
OPEN = re.compile(
    r"(cave_)?air|(wall_)?torch|ladder|water|(short|tall)_grass|(large_)?fern|dead_bush|sugar_cane|wheat"
    r"|carrots|\w+_(sapling|tulip)|poppy|dandelion|azure_bluet|oxeye_daisy|cornflower|lily_of_the_valley"
)
"""What can be walked through, of all that the land has or these goals call for."""


def rectangle(length: int, width: int, y: int = 0, *, inset: int = 0) -> list[Cell]:
    return [(x, y, z) for x, z in product(range(inset, length - inset), range(inset, width - inset))]


def ring(length: int, width: int, y: int = 0) -> list[Cell]:
    return [(x, y, z) for x, _, z in rectangle(length, width) if x in (0, length - 1) or z in (0, width - 1)]


def above(cell: Cell, by: int = 1) -> Cell:
    return shifted(cell, (0, by, 0))


def beside(cell: Cell) -> list[Cell]:
    return [shifted(cell, step) for step in ((1, 0, 0), (0, 0, 1), (-1, 0, 0), (0, 0, -1))]


@dataclass
class Plot:
    """Its cells count from `corner`, with x running towards `COMPASS[turns]`."""

    world: SavedWorld
    corner: Cell = (0, 0, 0)
    turns: int = 0

    def in_world(self, cell: Cell) -> Cell:
        x, y, z = cell
        for _ in range(self.turns):
            x, z = -z, x
        return shifted(self.corner, (x, y, z))

    def name(self, cell: Cell) -> str:
        return name_of(self.world.now(self.in_world(cell)))

    def properties(self, cell: Cell) -> dict[str, str]:
        return properties_of(self.world.now(self.in_world(cell)))

    def was(self, cell: Cell) -> str:
        return name_of(self.world.began(self.in_world(cell)))

    def has(self, cell: Cell, *blocks: str) -> bool:
        """Whether one of these is there, and was not at the start."""
        return self.name(cell) in blocks and self.was(cell) != self.name(cell)

    def is_open(self, cell: Cell) -> bool:
        return bool(OPEN.fullmatch(self.name(cell)))

    def was_ground(self, cell: Cell) -> bool:
        return not OPEN.fullmatch(was := self.was(cell)) and not was.endswith(("_log", "_leaves"))

    def on_slope(self, cell: Cell, *blocks: str) -> Cell | None:
        """The lowest cell near that height with one of the blocks, for a work that may follow the ground."""
        return next((above(cell, by) for by in range(-4, 5) if self.has(above(cell, by), *blocks)), None)

    def places_of(self, mob: str) -> Iterator[tuple[float, float, float]]:
        """Counted from the middle of the corner's floor."""
        for entity in self.world.entities:
            if entity.name == mob:
                x, y, z = (at - start for at, start in zip(entity.position, self.corner, strict=True))
                x, z = x - 0.5, z - 0.5
                for _ in range(self.turns):
                    x, z = z, -x
                yield x, y, z

    def contents(self, cell: Cell) -> Counter[str]:
        return self.world.containers.get(self.in_world(cell), Counter())

    def at(self, cell: Cell) -> str:
        return ", ".join(map(str, self.in_world(cell)))

    def lacks(self, cells: list[Cell], *blocks: str) -> Iterator[str]:
        for cell in cells:
            if not self.has(cell, *blocks):
                yield f"{self.at(cell)} is {self.name(cell)}, where {blocks[0]} should have been put"

    def blocked(self, cells: list[Cell]) -> Iterator[str]:
        for cell in cells:
            if not self.is_open(cell):
                yield f"{self.at(cell)} should be clear, and is {self.name(cell)}"

    def floats(self, cells: list[Cell]) -> Iterator[str]:
        for cell in cells:
            if self.is_open(above(cell, -1)):
                yield f"nothing is under {self.at(cell)}"

    def overruns(self, rows: list[list[Cell]], *blocks: str) -> Iterator[str]:
        """For the rows just past a work's edges. A stray block is let be."""
        for row in rows:
            if all(self.has(cell, *blocks) for cell in row):
                yield f"it is larger than was asked: it goes on at {self.at(row[0])}"
