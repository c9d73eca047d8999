"""What a goal in words has done to the land, and what stands when it has ended."""

from collections import Counter
from typing import Self

from pydantic import BaseModel

from minewright.game.facts import kind_of
from minewright.game.land import Box, cell_of
from minewright.game.location import Position
from minewright.game.observation import Inventory, Observation
from minewright.game.places import BlockChange, merged
from minewright.journal import events


class Work(BaseModel):
    began: Observation
    changed: list[BlockChange] = []
    unsettled: list[BlockChange] = []
    """The part of that which tries at the part in hand have left."""
    part_began: Observation | None = None
    """Before the first of those tries."""
    glimpsed: list[BlockChange] = []
    """What the running skill has placed so far. It stands in for the outcome that a kill would lose."""
    is_unjudged: bool = False
    site: Position | None = None
    """Where its last free-text step left the bot."""
    doing: str = ""
    """The kind of goal of the running skill."""

    @property
    def settled(self) -> list[BlockChange]:
        open_cells = {change.position for change in self.unsettled}
        return [change for change in self.changed if change.position not in open_cells]

    def apply(self, event: events.Event, seen: Observation) -> None:
        match event:
            case events.SkillStarted(dry=False):
                self.doing, self.is_unjudged = event.goal.kind, event.goal.kind == "free"
                if self.is_unjudged:
                    self.part_began = self.part_began or seen
            case events.Noticed() if self.is_unjudged:
                built = (place for place in event.news.places if place.own and place.kind != "scaffolding")
                self.glimpsed += [
                    BlockChange(position=it.position, before="air", after=it.name) for it in built
                ]
            case events.Joined():
                self._note(self.glimpsed)
            case events.Built():
                self._note(event.changed)
            case events.Attempt(dry=False):
                self.is_unjudged, self.glimpsed = False, []
                if event.met and self.doing == "free":
                    self.site, self.unsettled, self.part_began = seen.position, [], None

    def _note(self, later: list[BlockChange]) -> None:
        self.changed, self.glimpsed = merged(self.changed, later), []
        if self.doing == "free":
            self.unsettled = merged(self.unsettled, later)


def placed_in(changed: list[BlockChange]) -> Counter[str]:
    return Counter(change.after for change in changed if kind_of(change.after) != "air")


class Structure(BaseModel):
    """Something that the bot has built or dug."""

    name: str
    """The goal that it came of."""
    box: Box
    blocks: Inventory
    is_finished: bool

    @classmethod
    def of(cls, name: str, changed: list[BlockChange], *, is_finished: bool) -> Self:
        placed = [change for change in changed if kind_of(change.after) != "air"]
        box = Box.round([cell_of(change.position) for change in placed or changed])
        blocks = dict(placed_in(placed).most_common(4))
        return cls(name=name, box=box, blocks=blocks, is_finished=is_finished)

    def __str__(self) -> str:
        blocks = ", ".join(f"{count} {name}" for name, count in self.blocks.items()) or "dug out"
        return (
            f"{'Built' if self.is_finished else 'Left unfinished'}, for {self.name!r}: {self.box}; {blocks}."
        )
