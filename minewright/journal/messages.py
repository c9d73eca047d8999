"""What the bots of a crew tell each other. Each message is an event, so the journal is their pool."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from minewright.curriculum.goals import Goal
from minewright.game.land import Box
from minewright.game.observation import Inventory
from minewright.game.places import BlockChange, Place

Ending = Literal["done", "failed", "died", "left", "withdrawn"]


def _listed(items: Inventory) -> str:
    return ", ".join(f"{count} {item}" for item, count in items.items())


class Claim(BaseModel, frozen=True):
    """The sender takes on a piece of work, which no other bot then does unless it is late."""

    kind: Literal["claim"] = "claim"
    goal: Goal
    """As the sender pursues it: a count includes what it holds already."""
    whole: Goal
    """The goal that it is a piece of: the crew's, or else the asker's."""
    asker: str = ""
    share: int = 1
    """How many more it is to get or do."""
    due: int | None = None
    """For a share of the crew's goal: the age of the world by which its plan has it done."""
    errand: int = 0
    """For a part of the asker's goal in words: the number on that node of its tree."""

    def __str__(self) -> str:
        return f"I will {self.goal}, for {self.asker or 'the crew'}."


class Result(BaseModel):
    """The end of the sender's claim."""

    kind: Literal["result"] = "result"
    claim: Claim
    ending: Ending
    why: str = ""
    changed: list[BlockChange] = []
    """What it built for an asker, whose critic judges the whole."""

    def __str__(self) -> str:
        if self.ending == "done":
            return f"Done: {self.claim.goal}."
        return f"I no longer try to {self.claim.goal}. {self.why}".strip()


class Request(BaseModel):
    """The sender asks for a step of its tree to be done by a mate."""

    kind: Literal["request"] = "request"
    goal: Goal

    def __str__(self) -> str:
        return f"Who will {self.goal} for me?"


class Ask(BaseModel):
    """The sender asks a mate to hand things over."""

    kind: Literal["ask"] = "ask"
    giver: str
    items: Inventory

    def __str__(self) -> str:
        return f"{self.giver}, please bring me {_listed(self.items)}."


class Offer(BaseModel):
    """The sender is bringing what was asked for.

    It says what each bot is to end with, so that doing it again after a kill repeats nothing.
    """

    kind: Literal["offer"] = "offer"
    taker: str
    items: Inventory
    totals: Inventory
    """What the taker is to hold."""
    keeps: Inventory
    """What the sender is left with."""

    def __str__(self) -> str:
        return f"{self.taker}, I am bringing you {_listed(self.items)}."


class Receipt(BaseModel):
    """The end of a hand-over."""

    kind: Literal["receipt"] = "receipt"
    giver: str
    taker: str
    failure: str | None = None

    def __str__(self) -> str:
        if self.failure:
            return f"{self.giver} could not hand over to {self.taker}: {self.failure}"
        return f"{self.giver} has handed over to {self.taker}."


class Batch(BaseModel):
    """The sender takes on some cells of the crew's blueprint, and the getting of their materials."""

    kind: Literal["batch"] = "batch"
    box: Box
    cells: int
    materials: Inventory

    def __str__(self) -> str:
        materials = f", with {_listed(self.materials)}" if self.materials else ""
        return f"I will do {self.cells} cells in {self.box}{materials}."


class Check(BaseModel):
    """The sender has compared the crew's build with its blueprint, which ends that goal."""

    kind: Literal["check"] = "check"
    amiss: str | None = None

    def __str__(self) -> str:
        return f"I have checked the build, and it is {'not ' if self.amiss else ''}complete."


class Find(BaseModel):
    """The first ore or biome of its kind. Every place is shared, told of or not."""

    kind: Literal["find"] = "find"
    place: Place

    def __str__(self) -> str:
        return "I found {} at {x:.0f}, {y:.0f}, {z:.0f}.".format(self.place.name, **dict(self.place.position))


class Draft(BaseModel):
    kind: Literal["draft"] = "draft"
    plan: str
    reviewer: str

    def __str__(self) -> str:
        return f"{self.reviewer}, please review my plan: {self.plan}"


class Review(BaseModel):
    kind: Literal["review"] = "review"
    approves: bool
    reason: str

    def __str__(self) -> str:
        return f"{'I agree.' if self.approves else 'I object.'} {self.reason}".strip()


Message = Annotated[
    Claim | Result | Request | Ask | Offer | Receipt | Batch | Check | Find | Draft | Review,
    Field(discriminator="kind"),
]
