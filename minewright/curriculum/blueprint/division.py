"""Which bot of a crew lays which cell: whoever holds its material, and else the one in whose strip it is."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Self

from minewright.curriculum.blueprint.batches import Costs, total
from minewright.game.land import Box, Cell, beside
from minewright.game.observation import Inventory

GATHERING = 4
"""How many blocks a bot lays in the time that it takes to get one."""


@dataclass(frozen=True)
class Hand:
    """What one bot brings to the work."""

    name: str
    position: Cell = (0, 0, 0)
    stock: Inventory = field(default_factory=dict)
    """What it holds beyond its batch."""
    cannot_get: Collection[str] = ()
    cannot_do: Collection[Cell] = ()


@dataclass(frozen=True)
class Strips:
    """The site cut across its length, so that no bot builds over another's cells."""

    axis: int
    middles: dict[str, float]
    owners: dict[int, str]
    """Of each row."""

    @classmethod
    def cut(cls, costs: Costs, hands: Sequence[Hand]) -> Self:
        """Each has about as much work, and is on the side where its bot stands."""
        across, _, deep = map(len, Box.round(costs).spans)
        axis, needed = 0 if across >= deep else 2, total(costs)
        lacking = needed - sum((Counter(hand.stock) for hand in hands), Counter[str]())
        work = dict.fromkeys(sorted({cell[axis] for cell in costs}), 0.0)
        for cell, (item, count) in costs.items():
            work[cell[axis]] += 1 + (GATHERING * count * lacking[item] / needed[item] if count else 0)
        names = [hand.name for hand in sorted(hands, key=lambda hand: hand.position[axis])]
        owners, passed, each = {}, 0.0, sum(work.values()) / len(names)
        for row, amount in work.items():
            owners[row], passed = names[int((passed + amount / 2) / each)], passed + amount
        rows = {name: [row for row in owners if owners[row] == name] for name in owners.values()}
        return cls(axis, {name: sum(its) / len(its) for name, its in rows.items()}, owners)

    def distance(self, hand: Hand, cell: Cell) -> float:
        row = cell[self.axis]
        if self.owners.get(row) == hand.name:
            return 0
        return 1 + abs(row - self.middles.get(hand.name, hand.position[self.axis]))


def divide(costs: Costs, hands: Sequence[Hand], strips: Strips) -> dict[str, Costs]:
    """Each bot's share. A cell that none of them can do is in none."""
    stocks = {hand.name: Counter(hand.stock) for hand in hands}
    owners: dict[Cell, str] = {}

    def holds(hand: Hand, cell: Cell) -> bool:
        item, count = costs[cell]
        return stocks[hand.name][item] >= count

    def holds_in_its_strip(hand: Hand, cell: Cell) -> bool:
        return holds(hand, cell) and not strips.distance(hand, cell)

    def can_get(hand: Hand, cell: Cell) -> bool:
        return costs[cell][0] not in hand.cannot_get

    lowest_first = sorted(costs, key=lambda cell: cell[1])
    for suits in (holds_in_its_strip, holds, can_get):
        for cell in (it for it in lowest_first if it not in owners):
            if able := [hand for hand in hands if cell not in hand.cannot_do and suits(hand, cell)]:
                owners[cell] = min(able, key=lambda hand: strips.distance(hand, cell)).name
                stocks[owners[cell]][costs[cell][0]] -= costs[cell][1]
    shares: dict[str, Costs] = {hand.name: {} for hand in hands}
    for cell, cost in costs.items():
        if owner := owners.get(_paid_for_by(cell, costs)):
            shares[owner][cell] = cost
    return shares


def _paid_for_by(cell: Cell, costs: Costs) -> Cell:
    """The second half of a door or a bed comes with the first."""
    item, count = costs[cell]
    return (
        cell if count or not item else next((it for it in beside(cell) if costs.get(it) == (item, 1)), cell)
    )
