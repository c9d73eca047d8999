"""The goals of a run, and what it remembers of them."""

from bisect import bisect_left, bisect_right
from typing import Literal

from pydantic import BaseModel

from minewright.journal import events
from minewright.journal.store import Reader

State = Literal["waiting", "running", "done", "failed", "unfinished"]


class Pursuit(BaseModel):
    """A goal, from when it was taken up. Like all else here, its id is that of its first event."""

    id: int
    time: float
    text: str
    reason: str
    state: State = "unfinished"
    failure: str | None = None
    seconds: float | None = None
    attempts: int = 0


class Memory(BaseModel):
    id: int
    time: float
    kind: str
    subject: str
    text: str
    goal: int | None


class History:
    """Reads only what is new each time."""

    def __init__(self, journal: Reader) -> None:
        self._journal = journal
        self._goals: list[Pursuit] = []
        self._read = 0

    def goals(self, *, playing: bool = False) -> list[Pursuit]:
        self._catch_up()
        goals = list(self._goals)
        if playing and goals and goals[-1].state == "unfinished":
            goals[-1] = goals[-1].model_copy(update={"state": "running"})
        return goals

    def memories(self) -> list[Memory]:
        self._catch_up()
        memories = []
        for number, time, event in self._journal.entries(events.Remembered):
            goal = self._during(number)
            memories.append(Memory(id=number, time=time, goal=goal.id if goal else None, **dict(event)))
        return memories

    def origins(self) -> dict[tuple[str, int], tuple[int, int]]:
        """For each name and version of a skill that this run stored, the goal and attempt that proved it."""
        self._catch_up()
        attempts = self._journal.ids(events.SkillStarted)
        return {
            (event.name, event.version): (goal.id, attempts[earlier - 1])
            for number, _, event in self._journal.entries(events.SkillStored)
            if (goal := self._during(number)) and (earlier := bisect_left(attempts, number))
        }

    def _during(self, number: int) -> Pursuit | None:
        started = bisect_right(self._goals, number, key=lambda goal: goal.id)
        return self._goals[started - 1] if started else None

    def _catch_up(self) -> None:
        for number, time, event in self._journal.entries(events.GoalStarted, after=self._read):
            self._goals.append(Pursuit(id=number, time=time, text=str(event.goal), reason=event.reason))
        for number, time, ending in self._journal.entries(events.GoalEnded, after=self._read):
            if goal := self._during(number):
                goal.state = "failed" if ending.failure else "done"
                goal.failure, goal.seconds = ending.failure, time - goal.time
        for number in self._journal.ids(events.SkillStarted, after=self._read):
            if goal := self._during(number):
                goal.attempts += 1
        self._read = self._journal.last_id()
