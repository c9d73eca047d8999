"""What a bot's mates could hand it. To the planner, that is one more way of getting an item."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.tree import Instruction
from minewright.curriculum.planner.ways.way import Way
from minewright.game.bans import Bans
from minewright.game.observation import Inventory, Observation

SOON = 20
"""Game seconds. What a mate can bring within them is as good as held."""


class Loan(NamedTuple):
    giver: str
    items: Inventory
    seconds: float
    """Until they could be here."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Receive(Way):
    method = "receive"
    effort: float = 0.01
    loan: Loan

    @property
    def is_on_the_spot(self) -> bool:
        return self.loan.seconds <= SOON

    def search(self, observation: Observation) -> float:
        return self.loan.seconds

    def seconds(self, goes: int) -> float:
        return self.loan.seconds

    def breach(self, bans: Bans) -> str | None:
        return None

    def facts(self) -> list[str]:
        return [f"{self.loan.giver} brings {self.item}."]

    def instructions(self) -> list[Instruction]:
        return []


def with_loans(game: Game, loans: Sequence[Loan]) -> Game:
    lent = [
        Receive(item=item, limit=count, loan=loan)
        for loan in loans
        for item, count in loan.items.items()
        if item in game.items
    ]
    return game.adding(*lent) if lent else game
