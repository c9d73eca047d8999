"""What the bot remembers in words: each memory once, and whether it still holds it."""

from typing import Literal

from pydantic import BaseModel

from minewright.agent.memory.notes import key_of
from minewright.dashboard.history import History
from minewright.journal import events
from minewright.journal.store import Reader


class Source(BaseModel):
    goal: int
    text: str
    is_after: bool
    """Whether that goal had ended."""


class Memory(BaseModel):
    """As it was last written."""

    id: int
    time: float
    bot: str
    kind: str
    subject: str
    text: str
    times: int
    """How often it has been written."""
    state: Literal["held", "withdrawn", "faded"] = "held"
    source: Source | None


def memories(journal: Reader, history: History) -> list[Memory]:
    """The journal says what was written, and the notes what is left of that."""
    notes = journal.table("notes", "key")
    held, found = {key for (key,) in notes or []}, dict[str, Memory]()
    history.catch_up()
    for entry in journal.entries(events.Remembered):
        event, lane = entry.event, history.lane(entry)
        is_note = event.kind not in ("plan", "owner")
        if event.replaces or event.kind == "owner":
            for earlier in (
                it for it in found.values() if (it.kind, it.subject) == (event.kind, event.subject)
            ):
                earlier.state = "faded"
        key = key_of(event.kind, event.subject, event.text) if is_note else f"{event.subject}: {event.text}"
        twin, goal = found.pop(key, None), history.during(entry.id, lane)
        is_after = bool(goal and history.has_ended_by(goal, entry.id) and event.kind != "episode")
        # What the owner says between goals has nothing to do with the last one.
        if not goal or (is_after and event.kind in ("correction", "owner")):
            source = None
        else:
            source = Source(goal=goal.id, text=goal.text, is_after=is_after)
        told = dict(event) | {"bot": lane, "times": twin.times + 1 if twin else 1, "source": source}
        memory = found[key] = Memory(id=entry.id, time=entry.time, **told)
        if is_note and notes is not None and key not in held:
            memory.state = "withdrawn" if event.kind == "correction" else "faded"
    return list(found.values())
