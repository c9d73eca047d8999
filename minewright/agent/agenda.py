"""Which goal comes next: the one in hand, then the owner's, then the curriculum's."""

import time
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
from minewright.journal.store import Journal

IDLE = 0.5
"""Real seconds between two looks, while it waits for its owner."""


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

    def next(self) -> Goal | None:
        state = self.journal.state
        self.observer.latest()
        self.owner.heed()
        if state.goal:
            goal, reason = state.goal, "resumed"
        elif state.assigned:
            self.allowance.check_before_goal()
            goal, reason = state.assigned[0], "asked for"
        elif state.open_ended:
            self.allowance.check_before_goal()
            self._wait_for_leave()
            memories = [*self.advice.corrections(), *self.episodes.recall(self.observer.seen)]
            progress = state.progress(self.places.all(), memories, self.advice.bans())
            if not (proposal := self.curriculum.propose(self.observer.seen, progress)):
                return None
            self.owner.heed()
            goal, reason = proposal.goal, proposal.reason
        else:
            return None
        goal = goal.begun(self.observer.seen)
        self.journal.emit(events.GoalStarted(goal=goal, reason=reason))
        return goal

    def _wait_for_leave(self) -> None:
        """A bot that went on to another goal of its own would not have stopped."""
        while self.owner.wants_it_still:
            time.sleep(IDLE)
            self.observer.glance(self.observer.body.observe())
            self.allowance.check()
            self.owner.heed()
