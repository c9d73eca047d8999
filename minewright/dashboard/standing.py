"""Whether a run is playing, and if not, why."""

from typing import Literal, Self

from pydantic import BaseModel

from minewright.dashboard.history import KILLED
from minewright.journal import events
from minewright.journal.state import RunState
from minewright.journal.store import Reader
from minewright.runner.folder import RunFolder

Name = Literal["Not started", "Starting", "Live", "Paused", "Reconnecting", "Stopped", "Finished"]


def is_playing(run: RunFolder, journal: Reader) -> bool:
    last: events.BaseEvent | None
    entry = journal.latest(events.SessionStarted, events.SessionEnded)
    if not (last := entry.event if entry else None):  # Earlier releases told of neither.
        return run.is_playing()
    return isinstance(last, events.SessionStarted) and run.is_played_by(last.process)


class Standing(BaseModel):
    name: Name
    why: str = ""
    is_fault: bool = False

    @classmethod
    def of(cls, journal: Reader, state: RunState, *, playing: bool) -> Self:
        return cls._in_play(journal, state) if playing else cls._at_rest(journal, state)

    @classmethod
    def _in_play(cls, journal: Reader, state: RunState) -> Self:
        started = journal.latest(events.SessionStarted)
        link = journal.latest(events.Joined, events.Lost, after=started.id if started else 0)
        if not link:
            return cls(name="Starting")
        if isinstance(link.event, events.Lost) and state.bots.keys() <= state.board.away:
            return cls(name="Reconnecting", why=link.event.why, is_fault=True)
        is_paused = all(it.paused for it in state.bots.values() or [state])
        return cls(name="Paused" if is_paused else "Live")

    @classmethod
    def _at_rest(cls, journal: Reader, state: RunState) -> Self:
        last = journal.latest(events.SessionStarted, events.SessionEnded)
        match last.event if last else None:
            case events.SessionEnded(how=how, why=why):
                return cls(
                    name="Finished" if how == "finished" else "Stopped", why=why, is_fault=how == "failed"
                )
            case events.SessionStarted():
                return cls(name="Stopped", why=KILLED)
        if not journal.latest(events.Configured, events.Joined):
            return cls(name="Not started")
        return cls(name="Stopped" if state.goal or state.unfinished else "Finished")
