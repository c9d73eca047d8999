"""Mining a natural block for what it drops."""

from dataclasses import dataclass, replace

from minewright.curriculum.planner.tree import Instruction
from minewright.curriculum.planner.ways.deposits import DEPOSITS, lava, site_in
from minewright.curriculum.planner.ways.way import AnyOf, Trip, Way
from minewright.game.bans import Bans
from minewright.game.data import GameData

DIG_SECONDS = 3


@dataclass(frozen=True, eq=False, kw_only=True)
class Mine(Trip):
    method = "mine"
    shape = 0, 0, 0, 2
    chance: float = 1

    def breach(self, bans: Bans) -> str | None:
        return f"mine {self.site.name}" if self.site.name in bans.blocks else None

    def rule(self) -> str:
        how_often = "" if self.chance == 1 else f", about one time in {round(1 / self.chance)}"
        return f"Mining the block {self.site.name} drops {self.batch} {self.item}{how_often}."

    def work(self) -> list[Instruction]:
        return [Instruction(action="mine", target=self.site.name)]


@dataclass(frozen=True, eq=False, kw_only=True)
class Quench(Trip):
    """Obsidian is rare where it lies, so it is made on the spot."""

    method = "mine"

    def breach(self, bans: Bans) -> str | None:
        return f"mine {self.item}" if self.item in bans.blocks else None

    def rule(self) -> str:
        return f"Using a water_bucket on lava makes a block of {self.item} to mine, and keeps the water."

    def work(self) -> list[Instruction]:
        return [
            Instruction(action="use", item="water_bucket", target=self.site.name),
            Instruction(action="mine", target=self.item),
        ]


def ways(data: GameData) -> list[Way]:
    def tools(block: str) -> tuple[AnyOf, ...]:
        names = tuple(data.items[tool].name for tool in data.blocks[block].harvest_tools)
        return (names,) if names else ()

    found: list[Way] = []
    for deposit in DEPOSITS:
        block = deposit.site.name
        # Before 1.17 there are no raw metals, and their ores drop themselves.
        item = block if deposit.item.startswith("raw_") and deposit.item not in data.names else deposit.item
        if block in data.blocks and item in data.names:
            found.append(
                Mine(
                    item=item,
                    batch=deposit.least,
                    effort=DIG_SECONDS / deposit.chance + deposit.site.digs,
                    equipment=tools(block),
                    site=site_in(data, deposit.site),
                    chance=deposit.chance,
                )
            )
    pool = replace(lava(data), digs=3)
    return [
        *found,
        Quench(item="obsidian", effort=15, equipment=(("water_bucket",), *tools("obsidian")), site=pool),
    ]
