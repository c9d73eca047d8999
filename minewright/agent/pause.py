"""A moment in which the bot does nothing but keep an ear and an eye open."""

import time
from dataclasses import dataclass, field

from minewright.agent.chat.owner import Owner
from minewright.agent.limits import Allowance
from minewright.agent.observer import Observer
from minewright.bridge.clock import Clock
from minewright.journal.state import TICKS_PER_SECOND
from minewright.system import turns

LISTENING, LOOKING = 0.15, 2
"""Real seconds between two times that it does each."""


@dataclass
class Pause:
    observer: Observer
    owner: Owner
    allowance: Allowance
    clock: Clock
    _looked_at: float = field(default_factory=time.monotonic)

    def __call__(self) -> None:
        """A new goal raises Interrupted. Only a change to the bot gets into the journal."""
        observer = self.observer
        with self.clock.idle(observer.body):
            turns.sleep(LISTENING)
        if time.monotonic() > self._looked_at + LOOKING:
            self._looked_at, seen = time.monotonic(), observer.body.observe()
            observer.glance(seen)
            noted = observer.journal.state.observation or seen
            if (seen.ticks - noted.ticks) / TICKS_PER_SECOND >= self.allowance.game_seconds():
                observer.look()
        self.allowance.check()
        self.owner.heed()
