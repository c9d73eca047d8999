"""The imagined inventory in which a plan is rehearsed."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from minewright.curriculum.planner.ways.way import AnyOf, Way


# No repr: networkx builds one for each missing path, and it would spell out every supplier.
@dataclass(eq=False, repr=False)
class Job:
    """Some goes of one way."""

    way: Way
    goes: int
    uses: Counter[str] = field(default_factory=Counter)
    keeps: list[str] = field(default_factory=list)
    suppliers: list["Job"] = field(default_factory=list)
    rock: int = 0
    """The blocks dug on the way there."""


class Lot(NamedTuple):
    """Items that nothing has claimed yet, and the job that made them, if any."""

    item: str
    amount: int
    maker: Job | None


@dataclass(frozen=True)
class Stock:
    """Never changed in place, so a route that fails leaves no trace."""

    y: float
    """The lowest that the bot has been."""
    spare: tuple[Lot, ...] = ()
    kit: tuple[Lot, ...] = ()
    """Tools and stations, oldest first. Their amount is the uses that they have left."""
    rock: int = 0
    """The blocks dug so far. Any pickaxe will do for them, so they count against all together."""
    jobs: tuple[Job, ...] = ()

    def take(self, options: AnyOf, amount: int) -> tuple["Stock", list[Lot]]:
        left, taken = split(self.spare, options, amount)
        return replace(self, spare=left), taken

    def goes(self, way: Way) -> int:
        return sum(job.goes for job in self.jobs if job.way is way)


def total(lots: tuple[Lot, ...], options: AnyOf) -> int:
    return sum(lot.amount for lot in lots if lot.item in options)


def split(lots: tuple[Lot, ...], options: AnyOf, amount: int) -> tuple[tuple[Lot, ...], list[Lot]]:
    """What is left and what is taken, when up to this amount is taken from the oldest lots."""
    left, taken = [], []
    for lot in lots:
        share = min(amount, lot.amount) if lot.item in options else 0
        amount -= share
        if share:
            taken.append(lot._replace(amount=share))
        if share < lot.amount:
            left.append(lot._replace(amount=lot.amount - share) if share else lot)
    return tuple(left), taken
