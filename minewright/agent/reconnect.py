"""Gets the bot back into the game when its process, the link or the server has failed."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from minewright.agent.limits import Allowance
from minewright.bridge.body import Body
from minewright.errors import BodyLostError, UnavailableError
from minewright.journal import events
from minewright.journal.store import Journal
from minewright.system import turns

FIRST_PAUSE, LONGEST_PAUSE = 1, 30
MOST_LOSSES = 6
"""In a row. A bot that is thrown out whenever it comes back should stop knocking."""
STEADY = 60
"""A connection that has lasted this many real seconds ends the row, and so does a finished try."""

T = TypeVar("T")


@dataclass
class Reconnector:
    body: Body
    journal: Journal
    allowance: Allowance
    patience: float
    """How many real seconds to wait for a server."""
    revive_server: Callable[[], None] = lambda: None
    losses: int = 0
    _since: float = field(default_factory=time.monotonic)

    def __post_init__(self) -> None:
        self.journal.listeners.append(self._note)

    def kept(self, act: Callable[[], T]) -> T:
        """Does something that is safe to do twice, and again if the game is lost meanwhile."""
        while True:
            try:
                return act()
            except BodyLostError as lost:
                self.regain(lost)

    def regain(self, lost: BodyLostError) -> None:
        """Returns once the bot is back, and raises UnavailableError if that takes too long."""
        self.losses = self.losses + 1 if time.monotonic() < self._since + STEADY else 1
        if self.losses == MOST_LOSSES:
            raise UnavailableError(f"{lost} That has happened {MOST_LOSSES} times in a row.")
        deadline = time.monotonic() + self.patience
        fault: UnavailableError = lost
        pause = 0 if self.losses == 1 else FIRST_PAUSE << (self.losses - 2)
        while time.monotonic() + pause <= deadline or fault is lost:
            self.journal.emit(events.Lost(why=str(fault), pause=pause))
            turns.sleep(max(0, min(pause, self.allowance.real_seconds())))
            self.allowance.check()
            self.revive_server()
            try:
                return self._join()
            except UnavailableError as error:
                fault, pause = error, min(LONGEST_PAUSE, 2 * pause or FIRST_PAUSE)
        raise UnavailableError(f"{fault} Gave up within the {self.patience:g} s of --server-timeout.")

    def _join(self) -> None:
        seen = self.body.observe()
        self._since = time.monotonic()
        self.journal.emit(
            events.Joined(address=self.body.address, minecraft=self.body.version, observation=seen)
        )

    def _note(self, event: events.Event) -> None:
        if isinstance(event, events.Attempt):
            self.losses = 0
