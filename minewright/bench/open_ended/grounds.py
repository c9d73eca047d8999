"""Works that lie on the ground, or are dug into it."""

from collections import Counter
from collections.abc import Iterator

from minewright.bench.open_ended.buildings import Masonry
from minewright.bench.open_ended.plot import Plot, above, rectangle
from minewright.bench.open_ended.walking import Walker
from minewright.bench.open_ended.work import Work, spoken
from minewright.game.land import Box, Cell

TORCHES = ("torch", "wall_torch")


def _edges(length: int, width: int) -> list[list[Cell]]:
    """The four rows just outside a rectangle."""
    return [
        *([(x, 0, z) for z in range(width)] for x in (-1, length)),
        *([(x, 0, z) for x in range(length)] for z in (-1, width)),
    ]


class Chessboard(Masonry):
    other: str
    size: int

    def words(self, spawn: Cell) -> str:
        return (
            f"Lay a level {self.size}x{self.size} floor in a chessboard pattern of {spoken(self.block)} "
            f"and {spoken(self.other)}"
        )

    def faults(self, plot: Plot) -> Iterator[str]:
        for cell in rectangle(self.size, self.size):
            yield from plot.lacks([cell], self.other if sum(cell) % 2 else self.block)
        yield from plot.overruns(_edges(self.size, self.size), self.block, self.other)


class Camp(Masonry):
    size: int

    def words(self, spawn: Cell) -> str:
        return (
            f"Set up a camp: a level {self.size}x{self.size} floor of {spoken(self.block)}, with a bed, "
            "a chest, a furnace and a crafting table standing on it"
        )

    def faults(self, plot: Plot) -> Iterator[str]:
        yield from plot.lacks(rectangle(self.size, self.size), self.block)
        yield from plot.overruns(_edges(self.size, self.size), self.block)
        standing = [plot.name(cell) for cell in rectangle(self.size, self.size, 1)]
        for furniture in ("bed", "chest", "furnace", "crafting_table"):
            if not any(name.endswith(furniture) for name in standing):
                yield f"no {furniture} stands on the floor"


class Road(Masonry):
    length: int
    width: int

    def words(self, spawn: Cell) -> str:
        return (
            f"Lay a straight path of {spoken(self.block)}, {self.length} long and {self.width} wide, "
            "set into the ground in place of the turf"
        )

    def faults(self, plot: Plot) -> Iterator[str]:
        paving = [plot.on_slope(cell, self.block) or cell for cell in rectangle(self.length, self.width)]
        yield from plot.lacks(paving, self.block)
        yield from plot.blocked([above(cell) for cell in paving])
        for x, y, z in paving:
            # A dip may have been filled first.
            verges = [(x, y, -1), (x, y, self.width)]
            if not plot.was_ground((x, y, z)) and all(map(plot.is_open, verges)):
                yield f"{plot.at((x, y, z))} lies on the ground, not in it"
        edges = [
            [plot.on_slope(it, self.block) or it for it in row] for row in _edges(self.length, self.width)
        ]
        yield from plot.overruns(edges, self.block)


class Lamps(Masonry):
    count: int
    height: int
    gap: int

    def words(self, spawn: Cell) -> str:
        return (
            f"Put up a straight row of {self.count} lamp posts with {self.gap} empty blocks between them, "
            f"each a stack of {self.height} {spoken(self.block)}s with a torch on top"
        )

    def faults(self, plot: Plot) -> Iterator[str]:
        for number in range(self.count):
            place = (number * (self.gap + 1), 0, 0)
            foot = plot.on_slope(place, self.block) or place
            yield from plot.lacks([above(foot, y) for y in range(self.height)], self.block)
            yield from plot.lacks([above(foot, self.height)], "torch")
            yield from plot.floats([foot])


class Pool(Masonry):
    size: int

    @property
    def corner(self) -> tuple[str, ...]:
        return ("water",)

    def words(self, spawn: Cell) -> str:
        return (
            f"Make a pool with {self.size}x{self.size} blocks of still water, and a rim of "
            f"{spoken(self.block)} all round it at the level of the water"
        )

    def faults(self, plot: Plot) -> Iterator[str]:
        water = rectangle(self.size, self.size)
        yield from plot.lacks(water, "water")
        for cell in water:
            if plot.properties(cell).get("level", "0") != "0":
                yield f"the water at {plot.at(cell)} is flowing"
        yield from plot.lacks([cell for row in _edges(self.size, self.size) for cell in row], self.block)


class Pit(Work):
    size: int
    depth: int

    @property
    def corner(self) -> tuple[str, ...]:
        return ("air", "ladder")

    def words(self, spawn: Cell) -> str:
        return (
            f"Dig an open {self.size}x{self.size} pit, {self.depth} deep, with a ladder that I can climb "
            "from its floor to the surface"
        )

    def faults(self, plot: Plot) -> Iterator[str]:
        size, depth = self.size, self.depth
        layers = [rectangle(size, size, y) for y in range(depth + 2)]
        yield from plot.blocked([cell for layer in layers for cell in layer])
        yield from plot.floats(layers[0])
        for cell in layers[0]:
            if not plot.was_ground(cell):
                yield f"{plot.at(cell)} was not dug out of the ground"
        # On a slope, it is as deep as was asked if it is so anywhere along its edge.
        rim = [cell for row in _edges(size, size) for cell in row]
        tops = [above(cell, depth - 1) for cell in [*layers[0], *rim]]
        if not any(plot.was_ground(top) and not plot.was_ground(above(top)) for top in tops):
            yield f"its floor is not {depth} below the surface"
        if any(all(map(plot.is_open, row)) for row in _edges(size, size)):
            yield "it is wider than was asked"
        near = Box((-1, 0, -1), (size, depth + 2, size))
        reached = Walker(plot).reach(layers[0], near.holds)
        is_out = any((x, 0, z) in rim and y >= depth - 1 for x, y, z in reached)
        if not is_out or not any(plot.name(cell) == "ladder" for cell in reached):
            yield "no ladder leads from its floor to the surface"


class Mine(Work):
    depth: int
    lit_within: int

    @property
    def corner(self) -> tuple[str, ...]:
        return TORCHES

    def words(self, spawn: Cell) -> str:
        return (
            f"Dig a staircase mine at least {self.depth} blocks deep that I can walk down and back up, "
            f"lit so that every step is within {self.lit_within} blocks of a torch"
        )

    def faults(self, plot: Plot) -> Iterator[str]:
        world, reach = Plot(plot.world), self.lit_within
        torches = [cell for cell in plot.world.changes if world.has(cell, *TORCHES)]
        lit = {cell for torch in torches for cell in Box(torch, torch).grown(reach, reach).cells()}

        def was_buried(cell: Cell) -> bool:
            return any(world.was_ground(above(cell, by)) for by in range(1, 2 * self.depth))

        def is_step(cell: Cell) -> bool:
            """It was dug, or is in a cave that the mine runs through."""
            return (
                cell in lit and (world.was_ground(cell) or was_buried(cell)) and world.name(cell) != "ladder"
            )

        deepest = 0
        for cell in Box(plot.corner, plot.corner).grown(reach, reach).cells():
            if world.is_open(cell) and world.was_ground(cell) and not was_buried(cell):
                steps = Walker(world).reach([cell], is_step)
                deepest = max([deepest, *(cell[1] + 1 - y for _, y, _ in steps)])
        if deepest < self.depth:
            yield f"lit steps that can be walked both ways lead only {deepest} down from the surface"


class Supplies(Work):
    stock: dict[str, int]

    @property
    def corner(self) -> tuple[str, ...]:
        return ("chest",)

    def words(self, spawn: Cell) -> str:
        listed = " and ".join(f"{count} {spoken(item)}" for item, count in self.stock.items())
        return f"Set up a supply chest with a torch right next to it, and leave {listed} in the chest"

    def faults(self, plot: Plot) -> Iterator[str]:
        for item, count in (Counter(self.stock) - plot.contents((0, 0, 0))).items():
            yield f"the chest at {plot.at((0, 0, 0))} is {count} {item} short"
        if not any(plot.has(cell, *TORCHES) for cell in Box((-1, -1, -1), (1, 1, 1)).cells()):
            yield f"no torch is next to the chest at {plot.at((0, 0, 0))}"
