"""When a run stops by itself."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from minewright.errors import LimitReached
from minewright.journal.state import RunState
from minewright.system.options import Options, option

DEFAULT_GOALS = 10
# A model that cannot play would otherwise be paid to fail at every item in the game.
MAX_FAILURES_IN_A_ROW = 5


class Limits(Options, frozen=True):
    """When one session stops. They count from its start, so they are not saved with the run."""

    max_goals: int | None = option(None, "N", "Stop after this many goals.", ge=1)
    iterations: int | None = option(None, "N", "Stop after this many code-writing calls.", ge=0)
    minutes: float | None = option(None, "M", "Stop after this much real time.", ge=0)
    game_minutes: float | None = option(None, "M", "Stop after this much game time.", ge=0)
    forever: bool = option(False, "", "Do not stop after 10 goals.")


class Allowance:
    """What is left of the limits, counted from when it was made."""

    def __init__(self, limits: Limits, state: RunState) -> None:
        if not limits.model_dump(exclude_defaults=True) and state.open_ended and not state.until:
            limits = Limits(max_goals=DEFAULT_GOALS)
        self._limits = limits
        self._state = state
        self._drafts = 0
        self._start = state.model_copy(deep=True)
        self._deadline = time.monotonic() + _seconds(limits.minutes)

    def real_seconds(self) -> float:
        return self._deadline - time.monotonic()

    def game_seconds(self) -> float:
        played = self._state.game_seconds - self._start.game_seconds
        return _seconds(self._limits.game_minutes) - played

    def check(self) -> None:
        if self._state.until in self._state.inventory:
            raise LimitReached(f"Got {self._state.until}.")
        if self.real_seconds() <= 0:
            raise LimitReached("Reached the limit of --minutes.")
        if self.game_seconds() <= 0:
            raise LimitReached("Reached the limit of --game-minutes.")

    def check_before_goal(self) -> None:
        self.check()
        ended = _goals_ended(self._state) - _goals_ended(self._start)
        if self._limits.max_goals is not None and ended >= self._limits.max_goals:
            raise LimitReached(f"Reached the limit of {self._limits.max_goals} goals.")
        hopeless = min(ended, self._state.failed_in_a_row) >= MAX_FAILURES_IN_A_ROW
        if hopeless and self._state.open_ended and not self._limits.forever:
            raise LimitReached(f"{MAX_FAILURES_IN_A_ROW} goals failed in a row.")

    @contextmanager
    def writing(self, unrecorded: int = 0) -> Iterator[None]:
        """A draft counts from when it is asked for, as a mate may ask for one meanwhile."""
        self.check()
        written = self._state.iterations + self._drafts + unrecorded - self._start.iterations
        if self._limits.iterations is not None and written >= self._limits.iterations:
            raise LimitReached("Reached the limit of --iterations.")
        self._drafts += 1
        try:
            yield
        finally:
            self._drafts -= 1


def _goals_ended(state: RunState) -> int:
    return state.goals_done + state.goals_failed


def _seconds(minutes: float | None) -> float:
    return math.inf if minutes is None else minutes * 60
