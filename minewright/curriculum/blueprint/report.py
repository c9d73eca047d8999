"""How a build compares with its blueprint."""

from collections import Counter
from typing import Self

from pydantic import BaseModel

from minewright.curriculum.blueprint.design import AIR, matches
from minewright.curriculum.blueprint.formats import Cells
from minewright.curriculum.blueprint.supplies import Lack
from minewright.game.land import UNSEEN, Cell, name_of

MOST_TOLD = 5


def faults(wanted: Cells, found: Cells) -> Cells:
    """The cells that are not as wanted. A block that is out of sight is one, and empty space is not."""
    pairs = {(state, found[cell]) for cell, state in wanted.items()} - {(AIR, UNSEEN)}
    wrong = {pair for pair in pairs if not matches(*pair)}
    return {cell: state for cell, state in wanted.items() if (state, found[cell]) in wrong}


class Fault(BaseModel):
    cell: Cell
    wanted: str
    found: str | None
    """None where the bot has not seen the cell."""

    def __str__(self) -> str:
        where, found = ", ".join(map(str, self.cell)), self.found or "out of sight"
        return f"{where} should be {self.wanted}, and is {found}."


class Report(BaseModel):
    name: str
    at: Cell
    blocks: int
    right: int
    wrong: list[Fault]
    """Also the cells that should be empty, and are not."""
    lacking: list[Lack]
    trouble: list[str]
    """What the bot said of the cells that it could not do."""

    @classmethod
    def of(
        cls, name: str, at: Cell, wanted: Cells, found: Cells, lacking: list[Lack], trouble: list[str]
    ) -> Self:
        wrong = [
            Fault(cell=cell, wanted=it, found=found[cell] or None)
            for cell, it in faults(wanted, found).items()
        ]
        blocks = sum(state != AIR for state in wanted.values())
        right = blocks - sum(fault.wanted != AIR for fault in wrong)
        return cls(
            name=name, at=at, blocks=blocks, right=right, wrong=wrong, lacking=lacking, trouble=trouble
        )

    @property
    def summary(self) -> str:
        strays = sum(fault.wanted == AIR for fault in self.wrong)
        uncleared = f" Cells that should be empty and are not: {strays}." if strays else ""
        return f"{self.right} of {self.blocks} blocks are right.{uncleared}"

    def details(self) -> list[str]:
        """A few faults of different blocks, and their causes."""
        examples = {name_of(fault.wanted): fault for fault in reversed(self.wrong)}
        commonest = Counter(name_of(fault.wanted) for fault in self.wrong).most_common(MOST_TOLD)
        return [
            *(f"{count} wrong for {name}: {examples[name]}" for name, count in commonest),
            *(f"Went without {lack}" for lack in self.lacking),
            *(f"The builder said: {said}" for said in self.trouble[:MOST_TOLD]),
        ]
