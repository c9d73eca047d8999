"""Works with plants or animals."""

from collections.abc import Iterator

from minewright.bench.open_ended.buildings import Masonry
from minewright.bench.open_ended.plot import Plot, above, rectangle, ring
from minewright.bench.open_ended.walking import Walker
from minewright.bench.open_ended.work import Work, spoken
from minewright.game.land import Box, Cell

SPARE_ANIMALS = 2


class Pen(Masonry):
    size: int
    sheep: int

    def words(self, spawn: Cell) -> str:
        return (
            f"Build a pen of {spoken(self.block)} with a gate, {self.size}x{self.size} on the outside, "
            f"and shut {self.sheep} sheep in it so that they cannot get out"
        )

    def animals(self) -> list[str]:
        return ["sheep"] * (self.sheep + SPARE_ANIMALS)

    def faults(self, plot: Plot) -> Iterator[str]:
        size, gates = self.size, ("oak_fence_gate", "birch_fence_gate", f"{self.block}_gate")
        fence = [plot.on_slope(cell, self.block, *gates) or cell for cell in ring(size, size)]
        yield from plot.lacks(fence, self.block, *gates)
        if not any(plot.has(cell, *gates) for cell in fence):
            yield "it has no gate"
        pen = Box((0, -4, 0), (size - 1, 4, size - 1))
        # A fence runs through the middle of its cells, so a sheep that leans on it is in one of them.
        penned = [
            (min(max(round(x), 1), size - 2), round(y), min(max(round(z), 1), size - 2))
            for x, y, z in plot.places_of("sheep")
            if 0 < x < size - 1 and 0 < z < size - 1 and abs(y) <= 4
        ]
        if len(penned) < self.sheep:
            yield f"it holds {len(penned)} sheep"
        starts = [above(cell, by) for cell in penned for by in (-1, 0, 1)]
        if out := [
            it
            for it in Walker(plot, is_animal=True).reach(starts, pen.grown(1, 0).holds)
            if not pen.holds(it)
        ]:
            yield f"sheep can get out, to {plot.at(min(out))}"


class Field(Work):
    size: int
    crop: str

    @property
    def corner(self) -> tuple[str, ...]:
        return ("farmland",)

    def words(self, spawn: Cell) -> str:
        return (
            f"Make a level {self.size}x{self.size} field of {self.crop}, with water in its middle block "
            "and all the rest tilled and planted"
        )

    def faults(self, plot: Plot) -> Iterator[str]:
        middle = (self.size // 2, 0, self.size // 2)
        soil = [cell for cell in rectangle(self.size, self.size) if cell != middle]
        yield from plot.lacks(soil, "farmland")
        yield from plot.lacks([above(cell) for cell in soil], self.crop)
        if plot.name(middle) != "water":
            yield f"its middle, {plot.at(middle)}, is {plot.name(middle)} and not water"
        yield from plot.overruns([[(x, 0, -1) for x in range(self.size)]], "farmland")


class Orchard(Work):
    wood: str
    rows: int
    each: int
    gap: int

    @property
    def corner(self) -> tuple[str, ...]:
        return f"{self.wood}_sapling", f"{self.wood}_log"  # it may have grown since

    def words(self, spawn: Cell) -> str:
        return (
            f"Plant an orchard in a grid of {self.rows} rows with {self.each} {self.wood} saplings in each, "
            f"leaving {self.gap} empty blocks between neighbours both ways"
        )

    def faults(self, plot: Plot) -> Iterator[str]:
        grid = [(x * (self.gap + 1), 0, z * (self.gap + 1)) for x, _, z in rectangle(self.each, self.rows)]
        yield from plot.lacks([plot.on_slope(cell, *self.corner) or cell for cell in grid], *self.corner)
