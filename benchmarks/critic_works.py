"""The works that critic.py shows the critic, each with the small ways to spoil it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from random import Random
from statistics import median_low

from minewright.game.land import Box, Cell

Blocks = dict[Cell, str]
Steps = list[tuple[Cell, str]]
"""Blocks to set, in order."""
WOODS = ("oak", "birch", "spruce")
HEADROOM = 14


@dataclass
class Plot:
    """Natural land, with the work's corner at x = z = 0, and most of its ground at y = -1."""

    land: Blocks
    tops: dict[tuple[int, int], int]
    chance: Random
    earlier: Steps = field(default_factory=list)
    """What is there before the work begins."""
    steps: Steps = field(default_factory=list)
    animals: dict[Cell, str] = field(default_factory=dict)
    views: list[Cell] = field(default_factory=list)
    """Where its builder would have stood."""
    faults: dict[str, Callable[[], object]] = field(default_factory=dict)

    def fill(self, block: str, low: Cell, high: Cell | None = None) -> None:
        self.steps += [(cell, block) for cell in Box.round([low, high or low]).cells()]

    def ring(self, block: str, low: Cell, high: Cell) -> None:
        inner = Box(low, high).grown(-1, 0)
        for cell in Box(low, high).cells():
            if not inner.holds(cell):
                self.fill(block, cell)

    def fault(self, name: str, block: str, low: Cell, high: Cell | None = None) -> None:
        self.faults[name] = partial(self.fill, block, low, high)

    def clear(self, across: int, deep: int) -> None:
        """Fells what grows there."""
        for x, z in product(range(-1, across + 1), range(-1, deep + 1)):
            self.fill("air", (x, self.tops[x, z] + 1, z), (x, HEADROOM, z))

    def level(self, across: int, deep: int) -> None:
        self.clear(across, deep)
        for x, z in product(range(-1, across + 1), range(-1, deep + 1)):
            if (top := self.tops[x, z]) != -1:
                self.fill(
                    *(("air", (x, 0, z), (x, top, z)) if top >= 0 else ("dirt", (x, top + 1, z), (x, -1, z)))
                )
        self.views += [(-1, 0, -1), (across, 0, deep), (across, 0, -1), (-1, 0, deep)]

    def litter(self) -> None:
        """A pillar that was climbed on, and the holes that its dirt came from."""
        top = self.tops[-3, 2]
        self.fill("dirt", (-3, top + 1, 2), (-3, top + 2, 2))
        for z in (4, 6):
            self.fill("air", (-3, self.tops[-3, z] + 1, z), (-3, self.tops[-3, z], z))

    def some(self, low: int, high: int) -> int:
        return self.chance.randint(low, high)


def middle_height(tops: dict[tuple[int, int], int]) -> int:
    return median_low(tops[column] for column in product(range(7), repeat=2))


def _house(plot: Plot, side: int, wall: str, roof: str) -> None:
    far = side - 1
    plot.level(side, side)
    plot.litter()
    plot.ring(wall, (0, 0, 0), (far, 2, far))
    plot.fill(roof, (0, 3, 0), (far, 3, far))
    for y, half in enumerate(("lower", "upper")):
        plot.fill(f"oak_door[facing=south,half={half}]", (2, y, 0))
    plot.views.append((2, 0, 2))


def hut(plot: Plot) -> str:
    wood, side = plot.chance.choice(WOODS), plot.some(5, 7)
    _house(plot, side, f"{wood}_planks", f"{wood}_planks")
    plot.fault("a block of the roof is missing", "air", (plot.some(1, 3), 3, plot.some(1, 3)))
    plot.fault("a block of the wall is missing", "air", (0, plot.some(0, 2), plot.some(1, 3)))
    return f"Build a {side}x{side} house of {wood} planks with a door and a roof"


def cottage(plot: Plot) -> str:
    _house(plot, 7, "cobblestone", "spruce_planks")
    plot.fill("oak_planks", (1, -1, 1), (5, -1, 5))
    plot.fill("glass", (0, 1, 3))
    plot.fill("glass", (6, 1, 3))
    plot.fault("one window is walled up", "cobblestone", (6, 1, 3))
    plot.fault("one window has no glass", "air", (0, 1, 3))
    plot.fault("a row of the floor is dirt", "dirt", (1, -1, 5), (5, -1, 5))
    return "Build a 7x7 cobblestone cottage with a door, a plank floor, a wooden roof and two glass windows"


def bedroom(plot: Plot) -> str:
    _house(plot, 6, "oak_planks", "oak_planks")
    plot.fill("red_bed[facing=south,part=foot]", (1, 0, 3))
    plot.fill("red_bed[facing=south,part=head]", (1, 0, 4))
    plot.fill("crafting_table", (4, 0, 4))
    plot.fill("chest", (4, 0, 3))
    plot.fill("torch", (4, 0, 1))

    def move(block: str, was: Cell, to: Cell) -> None:
        plot.fill("air", was)
        plot.fill(block, to)

    plot.faults["the chest is outside"] = partial(move, "chest", (4, 0, 3), (6, 0, 3))
    plot.faults["the table blocks the door"] = partial(move, "crafting_table", (4, 0, 4), (2, 0, 1))
    return "Build a house to live in, with a bed, a chest, a crafting table and a torch inside"


def shelter(plot: Plot) -> str:
    _house(plot, 5, "dirt", "dirt")
    plot.fault("the doorway has no door", "air", (2, 1, 0), (2, 0, 0))
    plot.fault("a block of the roof is missing", "air", (1, 3, 3))
    return "Build a dirt shelter with a door, to keep monsters out"


def pen(plot: Plot, animal: str, count: int) -> str:
    side = plot.some(6, 8)
    plot.level(side, side)
    plot.ring("oak_fence", (0, 0, 0), (side - 1, 0, side - 1))
    plot.fill("oak_fence_gate[facing=south]", (2, 0, 0))
    plot.animals = {(2 + it, 0, 2 + it % 2): animal for it in range(count)}
    plot.fault("the fence has a gap", "air", (side - 1, 0, plot.some(1, 4)))
    plot.fault("the gate is open", "oak_fence_gate[facing=south,open=true]", (2, 0, 0))
    plot.fault("a block is a step over the fence", "dirt", (1, 0, 4))
    plot.faults["one is outside"] = lambda: plot.animals.update({(side, 0, 3): plot.animals.pop((2, 0, 2))})
    return f"Build a fenced pen with a gate, and keep {count} {animal}{'s' * (animal != 'sheep')} in it"


def field_of_wheat(plot: Plot) -> str:
    plot.level(7, 5)
    plot.fill("farmland", (0, -1, 0), (3, -1, 4))
    plot.fill("wheat", (0, 0, 0), (3, 0, 4))
    plot.fill("water", (4, -1, 2))

    def move_water() -> None:
        plot.fill("dirt", (4, -1, 2))
        plot.fill("water", (5, -1, 2))

    plot.faults["the water is too far from one row"] = move_water
    return "Make a 4x5 wheat field, all of it watered"


def carrot_patch(plot: Plot) -> str:
    plot.level(5, 5)
    plot.fill("farmland", (0, -1, 0), (4, -1, 4))
    plot.fill("carrots", (0, 0, 0), (4, 0, 4))
    plot.fill("air", (2, 0, 2))
    plot.fill("water", (2, -1, 2))
    plot.fault("one cell is not sown", "air", (plot.some(0, 4), 0, 4))
    return "Till a 5x5 patch round one block of water, and plant carrots on all its farmland"


def harvest(plot: Plot) -> str:
    plot.level(7, 3)
    plot.fill("water", (3, -1, 2))
    plot.fill("farmland[moisture=7]", (0, -1, 0), (6, -1, 1))
    plot.fill("wheat[age=7]", (0, 0, 0), (6, 0, 1))
    plot.earlier, plot.steps = plot.steps, []
    plot.fill("wheat[age=0]", (0, 0, 0), (6, 0, 1))
    plot.fault("one cell is not sown again", "air", (plot.some(0, 6), 0, 1))
    plot.fault("two are not harvested", "wheat[age=7]", (6, 0, 0), (6, 0, 1))
    return "Harvest all the ripe wheat in the field and replant it"


def _river(plot: Plot, wide: int) -> None:
    """Few seeds have twenty plots and a narrow river close by, so a reach of one is dug beforehand."""
    plot.level(wide + 4, 9)
    plot.fill("dirt", (1, -4, -1), (wide + 2, -2, 9))
    plot.fill("water", (2, -3, 0), (wide + 1, -1, 8))
    plot.earlier, plot.steps = plot.steps, []


def footbridge(plot: Plot) -> str:
    wide = plot.some(5, 8)
    _river(plot, wide)
    plot.fill("cobblestone", (2, -1, 4), (wide + 1, -1, 5))
    plot.fault("it stops short of the bank", "water", (wide + 1, -1, 4), (wide + 1, -1, 5))
    plot.fault("it narrows to one block", "water", (4, -1, 4), (5, -1, 4))
    return "Build a bridge two blocks wide across the water"


def railed_bridge(plot: Plot) -> str:
    wide = plot.some(5, 8)
    _river(plot, wide)
    plot.fill("oak_planks", (1, 0, 3), (wide + 2, 0, 5))
    for z in (3, 5):
        plot.fill("oak_fence", (1, 1, z), (wide + 2, 1, z))
    plot.fault("a rail has a gap", "air", (4, 1, 5), (5, 1, 5))
    plot.fault("the deck has a hole", "air", (4, 0, 4))
    return "Build a wooden bridge over the water, with a fence all along both sides"


def tower(plot: Plot) -> str:
    high = plot.some(6, 10)
    plot.level(3, 3)
    plot.litter()
    plot.fill("cobblestone", (0, 0, 0), (2, high - 1, 2))
    plot.fill("ladder[facing=north]", (1, 0, -1), (1, high - 1, -1))
    plot.fault("the ladder is one short", "air", (1, high - 1, -1))
    plot.fault("the tower is one short", "air", (0, high - 1, -1), (2, high - 1, 2))
    return f"Build a 3x3 tower {high} blocks high, with a ladder all the way to its top"


def watchtower(plot: Plot) -> str:
    plot.level(5, 5)
    plot.fill("oak_log", (2, 0, 2), (2, 6, 2))
    plot.fill("oak_planks", (0, 7, 0), (4, 7, 4))
    plot.fill("ladder[facing=north]", (2, 0, 1), (2, 7, 1))
    plot.ring("oak_fence", (0, 8, 0), (4, 8, 4))
    plot.views.append((2, 8, 3))
    plot.fault("the platform has no hatch", "oak_planks", (2, 7, 1))
    plot.fault("the ladder is broken", "air", (2, 3, 1), (2, 4, 1))
    return "Build a watchtower: a railed platform at least 7 blocks up, which can be reached by ladder"


def wall(plot: Plot) -> str:
    long, gap = plot.some(9, 12), plot.some(2, 7)
    plot.clear(long, 1)
    for x in range(long):
        plot.fill("cobblestone", (x, plot.tops[x, 0] + 1, 0), (x, plot.tops[x, 0] + 3, 0))
    plot.views += [(x, plot.tops[x, z] + 1, z) for x in (2, 7) for z in (-1, 1)]
    for name, up in (("a top block is missing", 3), ("it has a hole", 2)):
        plot.fault(name, "air", (gap, plot.tops[gap, 0] + up, 0))
    return f"Build a solid cobblestone wall, {long} long and 3 high, following the ground"


def path(plot: Plot) -> str:
    long, gap = plot.some(9, 12), plot.some(2, 7)
    plot.clear(long, 1)
    for x in range(long):
        plot.fill("stone_bricks", (x, plot.tops[x, 0], 0))
        plot.views += [(x, plot.tops[x, 0] + 1, 0)] * (x % 4 == 0)
    plot.fault("a stone is missing", "dirt", (gap, plot.tops[gap, 0], 0))
    plot.fault("it is one short", "dirt", (0, plot.tops[0, 0], 0))
    return f"Lay an unbroken path of stone bricks, {long} blocks long"


def pool(plot: Plot) -> str:
    plot.level(6, 5)
    plot.ring("stone_bricks", (0, -1, 0), (5, -1, 4))
    plot.fill("water", (1, -1, 1), (4, -1, 3))
    plot.fault("a block of the rim is missing", "dirt", (plot.some(1, 4), -1, 4))
    plot.fault("a row is not dug", "dirt", (4, -1, 1), (4, -1, 3))
    return "Make a pool with 4x3 of water, and a rim of stone bricks all round it"


def stairs(plot: Plot) -> str:
    plot.level(6, 1)
    for x in range(6):
        if x:
            plot.fill("cobblestone", (x, 0, 0), (x, x - 1, 0))
        plot.fill("cobblestone_stairs[facing=east]", (x, x, 0))
    plot.fault("a step is missing", "air", (3, 3, 0))
    plot.fault("a step is back to front", "cobblestone_stairs[facing=west]", (2, 2, 0))
    return "Build a flight of 6 cobblestone stairs that one can walk up without jumping"


def pit(plot: Plot) -> str:
    plot.level(3, 3)
    plot.earlier, plot.steps = plot.steps, []
    plot.fill("air", (0, -4, 0), (2, -1, 2))
    plot.fill("ladder[facing=south]", (1, -4, 0), (1, -1, 0))
    plot.views.insert(0, (1, -4, 1))
    plot.fault("the ladder stops short", "air", (1, -2, 0), (1, -1, 0))
    plot.fault("a row of the bottom is not dug", "stone", (0, -4, 2), (2, -4, 2))
    return "Dig a 3x3 pit 4 deep, with a ladder to climb out by"


def mine(plot: Plot) -> str:
    plot.level(2, 1)
    plot.earlier, plot.steps = plot.steps, []
    for x in range(13):
        floor = -min(x + 1, 8)
        plot.fill("air", (x, floor, 0), (x, floor + (2 if x < 8 else 1), 0))
        plot.views += [(x, floor, 0)] * (x % 3 == 0)
    for x in (1, 9):
        plot.fill("torch", (x, -min(x + 1, 8), 0))
    plot.fault("its far end is dark", "air", (9, -8, 0))
    plot.fault("a step is too high to climb", "air", (4, -6, 0))
    return "Dig a staircase mine at least 8 deep, with a tunnel at the bottom, all lit against monsters"


def yard(plot: Plot) -> str:
    plot.clear(11, 9)
    spots = list(product((0, 5, 10), (0, 4, 8)))
    for x, z in spots:
        plot.fill("torch", (x, plot.tops[x, z] + 1, z))
    plot.views += [(x, plot.tops[x, z] + 1, z) for x, z in ((2, 2), (8, 6))]
    plot.fault("a torch is missing", "air", (5, plot.tops[5, 8] + 1, 8))
    return "Light the yard with 9 torches in a 3 by 3 grid"


WORKS: list[Callable[[Plot], str]] = [
    *(
        hut,
        cottage,
        bedroom,
        shelter,
        partial(pen, animal="sheep", count=2),
        partial(pen, animal="cow", count=3),
    ),
    *(field_of_wheat, carrot_patch, harvest, footbridge, railed_bridge, tower, watchtower),
    *(wall, path, pool, stairs, pit, mine, yard),
]
