"""Game time, which a server shares with its bots."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from minewright.bridge.body import Body


@dataclass
class Clock:
    pace: float = 1
    """Game seconds in each real second, while a skill runs and no person is in the game."""
    set_server_speed: Callable[[float], None] = lambda _: None
    bodies: list[Body] = field(default_factory=list)

    _speed: float = 1
    _passed: float = 0
    _changed_at: float = field(default_factory=time.monotonic)

    def now(self) -> float:
        """In game seconds, on a server that keeps up."""
        return self._passed + (time.monotonic() - self._changed_at) * self._speed

    @contextmanager
    def fast(self) -> Iterator[None]:
        """For skills only, so that thinking costs what it would on any server."""
        try:
            for body in self.bodies:
                body.on_others = self._keep_pace
            self._keep_pace()
            yield
        finally:
            for body in self.bodies:
                body.on_others = lambda: None
            self._run_at(1)

    def _keep_pace(self) -> None:
        """A person's game cannot be sped up, so nor is the world while one is in it."""
        bots = {body.username for body in self.bodies}
        self._run_at(self.pace if all(bots.issuperset(body.others) for body in self.bodies) else 1)

    def _run_at(self, speed: float) -> None:
        self._passed, self._changed_at, self._speed = self.now(), time.monotonic(), speed
        # The server is never the slower of the two, or a bot would dig too fast for it.
        if speed > 1:
            self.set_server_speed(speed)
        try:
            for body in self.bodies:
                body.set_speed(speed)
        finally:
            if speed <= 1:
                self.set_server_speed(speed)
