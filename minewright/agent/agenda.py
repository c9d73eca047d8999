"""Which goal comes next: the one in hand, then the owner's, then the curriculum's."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from minewright.agent.chat.owner import Owner
from minewright.agent.limits import Allowance
from minewright.agent.memory.advice import Advice
from minewright.agent.memory.episodes import Episodes
from minewright.agent.memory.places import Places
from minewright.agent.observer import Observer
from minewright.curriculum.goals import Goal
from minewright.curriculum.selection.proposer import Curriculum
from minewright.journal import events
from minewright.journal.state import TICKS_PER_SECOND
from minewright.journal.store import Journal

LISTENING, LOOKING = 0.15, 2
"""Real seconds between two times that it does each, while it waits for its owner."""


@dataclass
class Agenda:
    curriculum: Curriculum
    observer: Observer
    owner: Owner
    places: Places
    episodes: Episodes
    advice: Advice
    journal: Journal
    allowance: Allowance
    waits: bool = False
    """Whether it takes goals only from its owner."""

    def next(self) -> Goal | None:
        state = self.journal.state
        self.observer.latest()
        self.owner.heed()
        if state.goal:
            goal, reason = state.goal, "resumed"
        elif state.assigned:
            self.allowance.check_before_goal()
            goal, reason = state.assigned[0], "asked for"
        elif state.open_ended or self.waits:
            self.allowance.check_before_goal()
            # A bot that went on to another goal of its own would not have stopped.
            self._idle(lambda: self.waits or self.owner.obedience.holds_back)
            memories = [*self.advice.corrections(), *self.episodes.recall(self.observer.seen)]
            progress = state.progress(self.places.all(), memories, self.advice.bans())
            if not (proposal := self.curriculum.propose(self.observer.seen, progress)):
                return None
            self.owner.heed()
            goal, reason = proposal.goal, proposal.reason
        else:
            self._idle(lambda: bool(self.owner.conversation.puzzles))
            return None
        goal = goal.begun(self.observer.seen)
        self.journal.emit(events.GoalStarted(goal=goal, reason=reason))
        return goal

    def _idle(self, goes_on: Callable[[], bool]) -> None:
        """A new goal raises Interrupted. Only a change to the bot gets into the journal."""
        looked = time.monotonic()
        while goes_on():
            time.sleep(LISTENING)
            if time.monotonic() > looked + LOOKING:
                looked, seen = time.monotonic(), self.observer.body.observe()
                self.observer.glance(seen)
                noted = self.journal.state.observation or seen
                if (seen.ticks - noted.ticks) / TICKS_PER_SECOND >= self.allowance.game_seconds():
                    self.observer.look()
            self.allowance.check()
            self.owner.heed()
