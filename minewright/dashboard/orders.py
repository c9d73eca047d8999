"""What the owner has asked of a run, and what the bot has answered."""

from typing import Self

from pydantic import BaseModel

from minewright.journal import events
from minewright.journal.state import RunState
from minewright.journal.store import Reader

RECENT_TALK = 30


class Queue(BaseModel):
    """Of a lone bot, of a crew, or of one of its bots."""

    goals: list[str]
    is_asked: bool
    """Else it is the one goal that the bot took up by itself."""
    is_begun: bool
    """Whether the first is in hand."""

    @classmethod
    def of(cls, state: RunState) -> Self:
        return cls(
            goals=list(map(str, state.queue)), is_asked=bool(state.assigned), is_begun=bool(state.goal)
        )


class Talk(BaseModel):
    said: list[tuple[int, events.Said]]
    """The latest, with their ids."""
    waiting: list[tuple[int, str]]
    """The lines in the inbox, with their numbers."""

    @classmethod
    def of(cls, journal: Reader) -> Self:
        said = [(entry.id, entry.event) for entry in journal.last(events.Said, RECENT_TALK)]
        return cls(said=said, waiting=sorted(journal.table("inbox", "id, text") or []))
