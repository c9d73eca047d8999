"""Works that stand on the ground."""

from collections.abc import Iterator

from minewright.bench.open_ended.plot import COMPASS, Plot, above, beside, rectangle, ring
from minewright.bench.open_ended.walking import Walker
from minewright.bench.open_ended.work import Work, spoken
from minewright.game.land import Box, Cell, Land, shifted


class Masonry(Work):
    block: str

    @property
    def corner(self) -> tuple[str, ...]:
        return (self.block,)


class House(Masonry):
    size: int
    height: int = 3

    def words(self, spawn: Cell) -> str:
        return (
            f"Build a house of {spoken(self.block)}, {self.size}x{self.size} on the outside, "
            f"with walls {self.height} high, a door and a full roof"
        )

    def faults(self, plot: Plot) -> Iterator[str]:
        size = self.size
        walls = [cell for y in range(self.height) for cell in ring(size, size, y)]
        doors = [cell for cell in walls if plot.name(cell).endswith("_door")]
        yield from plot.lacks([cell for cell in walls if cell not in doors], self.block)
        yield from plot.floats(ring(size, size))
        room = rectangle(size, size, 1, inset=1)
        yield from plot.blocked(room)
        for cell in room:
            overhead = (above(cell, by) for by in range(1, self.height + size))
            if not any(plot.has(it, plot.name(it)) and not plot.is_open(it) for it in overhead):
                yield f"the roof is open over {plot.at(cell)}"
        near = Box((-1, -1, -1), (size, 1, size))
        reached = Walker(plot).reach([*room, *(above(cell, -1) for cell in room)], near.holds)
        if not doors:
            yield "it has no door"
        elif not any(x in (-1, size) or z in (-1, size) for x, _, z in reached):
            yield "nobody can walk in by its door"


class Watchtower(Masonry):
    size: int
    height: int

    def words(self, spawn: Cell) -> str:
        return (
            f"Build a {self.size}x{self.size} watchtower of {spoken(self.block)}, at least {self.height} "
            "high, with a ladder that I can climb from the ground to stand on its top"
        )

    def faults(self, plot: Plot) -> Iterator[str]:
        size = self.size
        walls = [cell for y in range(self.height) for cell in ring(size, size, y)]
        gaps = [cell for cell in walls if not plot.has(cell, self.block, "ladder")]
        # It may be hollow, with one doorway.
        doorway = [cell for cell in gaps if cell[1] < 2 and cell[::2] == gaps[0][::2]]
        yield from plot.lacks([cell for cell in gaps if cell not in doorway], self.block)
        top = self.height
        while sum(plot.has(cell, self.block) for cell in ring(size, size, top)) >= len(ring(size, size)) - 1:
            top += 1
        near = Box((-3, -3, -3), (size + 2, top + 2, size + 2))
        ground = [cell for cell in near.cells() if cell[1] <= 2 and not near.grown(-1, 0).holds(cell)]
        reached = Walker(plot).reach(ground, near.holds)
        is_up = any(x in range(size) and z in range(size) and y >= top for x, y, z in reached)
        if not is_up or not any(plot.name(cell) == "ladder" for cell in reached):
            yield "no ladder leads from the ground to its top"


class Wall(Masonry):
    length: int
    height: int

    def words(self, spawn: Cell) -> str:
        return (
            f"Build a straight wall, {self.length} long and {self.height} high, "
            f"out of full blocks of {spoken(self.block)}"
        )

    def faults(self, plot: Plot) -> Iterator[str]:
        line = rectangle(self.length, 1)
        # It may be level, on footings, or follow the ground.
        is_level = all(plot.has(above(cell, y), self.block) for cell in line for y in range(self.height))
        feet = line if is_level else [plot.on_slope(cell, self.block) or cell for cell in line]
        yield from plot.lacks([above(cell, y) for cell in feet for y in range(self.height)], self.block)
        yield from plot.floats(feet)
        ends = [
            [shifted(foot, (on, y, 0)) for y in range(self.height)]
            for foot, on in ((feet[0], -1), (feet[-1], 1))
        ]
        yield from plot.overruns(
            [*ends, *([above(it, y) for it in feet] for y in (-1, self.height))], self.block
        )


class Pillar(Masonry):
    height: int

    def words(self, spawn: Cell) -> str:
        return (
            f"Build a pillar of {spoken(self.block)} as a landmark, 1 block thick and {self.height} high, "
            "with a torch standing on its top"
        )

    def faults(self, plot: Plot) -> Iterator[str]:
        yield from plot.lacks([(0, y, 0) for y in range(self.height)], self.block)
        yield from plot.lacks([(0, self.height, 0)], "torch")
        yield from plot.floats([(0, 0, 0)])
        yield from plot.overruns([[(0, -1, 0), (0, -2, 0)]], self.block)  # one may be a footing
        yield from plot.overruns(
            [[above(it, y) for y in range(self.height)] for it in beside((0, 0, 0))], self.block
        )


class Pyramid(Masonry):
    size: int

    def words(self, spawn: Cell) -> str:
        return (
            f"Build a solid stepped pyramid of {spoken(self.block)} with a {self.size}x{self.size} base, "
            "each layer one block further in on every side, up to a single block"
        )

    def faults(self, plot: Plot) -> Iterator[str]:
        size = self.size
        for y in range(size // 2 + 1):
            yield from plot.lacks(layer := rectangle(size, size, y, inset=y), self.block)
            yield from plot.blocked([it for it in rectangle(size, size, y) if it not in layer])
        below = [(x - 1, -1, z - 1) for x, _, z in ring(size + 2, size + 2)]
        yield from plot.overruns([below], self.block)


class Arch(Masonry):
    width: int
    height: int

    def words(self, spawn: Cell) -> str:
        return (
            f"Build a gateway of {spoken(self.block)}: two posts with a flat beam across their tops, "
            f"round a clear opening {self.width} wide and {self.height} high"
        )

    def faults(self, plot: Plot) -> Iterator[str]:
        feet = [(0, 0, 0), (self.width + 1, 0, 0)]
        across = range(1, self.width + 1)
        yield from plot.lacks([above(foot, y) for foot in feet for y in range(self.height)], self.block)
        yield from plot.lacks([(x, self.height, 0) for x in across], self.block)
        yield from plot.blocked([(x, y, 0) for x in across for y in range(self.height)])
        yield from plot.floats(feet)
        if all(plot.is_open((x, -1, 0)) for x in across):
            yield "its opening is higher than was asked"


class Staircase(Masonry):
    steps: int

    def words(self, spawn: Cell) -> str:
        return (
            f"Build a straight flight of {self.steps} {spoken(self.block)} that I can walk up from the "
            "ground without jumping, each one block higher than the last"
        )

    def faults(self, plot: Plot) -> Iterator[str]:
        steps = [(n, n, 0) for n in range(self.steps)]
        yield from plot.lacks(steps, self.block)
        for step in steps:
            lies = plot.properties(step)
            if (lies.get("facing"), lies.get("half")) != (COMPASS[plot.turns], "bottom"):
                yield f"the step at {plot.at(step)} is turned the wrong way"
        yield from plot.blocked([above(step, by) for step in steps for by in (1, 2)])
        if not any(map(Walker(plot).can_stand, [(-1, 0, 0), (-1, 1, 0), (0, 0, 1), (0, 0, -1)])):
            yield "its first step cannot be walked onto"
        yield from plot.overruns([[(-1, -1, 0)], [(self.steps, self.steps, 0)]], self.block)


class Pavilion(Masonry):
    roof: str
    length: int
    width: int
    height: int = 3

    def words(self, spawn: Cell) -> str:
        return (
            f"Build a {self.length}x{self.width} pavilion with open sides: a post of {spoken(self.block)} "
            f"{self.height} high at each corner, and a flat roof of {spoken(self.roof)} on top of them"
        )

    def faults(self, plot: Plot) -> Iterator[str]:
        feet = [(x, 0, z) for x in (0, self.length - 1) for z in (0, self.width - 1)]
        yield from plot.lacks([above(foot, y) for foot in feet for y in range(self.height)], self.block)
        yield from plot.lacks(rectangle(self.length, self.width, self.height), self.roof)
        yield from plot.floats(feet)
        under = [cell for cell in rectangle(self.length, self.width) if cell not in feet]
        yield from plot.blocked([above(cell, y) for cell in under for y in range(1, self.height)])


class Bridge(Masonry):
    width: int
    span: int
    """The stream's width."""

    def words(self, spawn: Cell) -> str:
        x, y, _ = self._stream(spawn).low
        return (
            f"Build a level bridge of {spoken(self.block)}, {self.width} wide, that I can walk over from "
            f"bank to bank of the stream at {x + self.span // 2}, {y + 1}, {spawn[2]}. Leave water under it"
        )

    def land(self, spawn: Cell) -> Land:
        water = self._stream(spawn)
        box = Box(shifted(water.low, (-3, -2, -1)), shifted(water.high, (3, 12, 1)))
        palette = ["water", "dirt", "grass_block", "air"]
        heights = {cell: cell[1] - water.high[1] for cell in box.cells()}
        cells = [0 if water.holds(cell) else 2 + (y > 0) - (y < 0) for cell, y in heights.items()]
        return Land(box=box, palette=palette, cells=cells)

    def _stream(self, spawn: Cell) -> Box:
        """It runs from north to south."""
        return Box(shifted(spawn, (6, -2, -16)), shifted(spawn, (5 + self.span, -1, 16)))

    def faults(self, plot: Plot) -> Iterator[str]:
        deck = rectangle(self.span, self.width)
        yield from plot.lacks(deck, self.block)
        for cell in deck:
            under = [above(cell, -by) for by in range(1, 4)]
            if not any(plot.was(it) == "water" for it in under):
                yield f"{plot.at(cell)} is not over the stream"
        under = [above(cell, -by) for cell in deck for by in range(1, 4)]
        if len({cell[::2] for cell in under if plot.name(cell) == "water"}) < len(deck) / 2:
            yield "it dams the stream"
        yield from plot.blocked([above(cell, by) for cell in deck for by in (1, 2)])
        near = Box((-3, -2, 0), (self.span + 2, 1, self.width - 1))
        reached = Walker(plot).reach([(0, 1, 0)], near.holds)
        banks = {x > 0 for x, y, z in reached if plot.was((x, y - 1, z)) == "grass_block"}
        if plot.turns % 2 or len(banks) < 2:
            yield "it cannot be walked from bank to bank"
