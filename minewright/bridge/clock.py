"""Game time, which a server shares with its bots."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from minewright.bridge.body import Body

A_THOUGHT = 0.75
"""Real seconds between two skills, after which a bot counts as thinking and its mates slow down for it."""


@dataclass
class Clock:
    pace: float = 1
    """Game seconds in each real second, while a skill runs, no bot thinks and no person is in the game."""
    set_server_speed: Callable[[float], None] = lambda _: None
    bodies: list[Body] = field(default_factory=list)

    _speed: float = 1
    _passed: float = 0
    _changed_at: float = field(default_factory=time.monotonic)
    _playing: set[Body] = field(default_factory=set)
    _gone: set[Body] = field(default_factory=set)
    _thinking_since: dict[Body, float] = field(default_factory=dict)

    def now(self) -> float:
        """In game seconds, on a server that keeps up."""
        return self._passed + (time.monotonic() - self._changed_at) * self._speed

    @contextmanager
    def fast(self, body: Body) -> Iterator[None]:
        """For skills only, so that thinking costs what it would on any server."""
        body.on_update = partial(self._keep_pace, body)
        self._playing.add(body)
        try:
            with self.idle(body):
                self._keep_pace(body)
                yield
        finally:
            self._playing.discard(body)
            self._keep_pace(body)

    @contextmanager
    def idle(self, body: Body) -> Iterator[None]:
        """A bot that only waits holds nobody up."""
        body.on_update = partial(self._keep_pace, body)
        self._thinking_since.pop(body, None)
        try:
            yield
        finally:
            self._thinking_since[body] = time.monotonic()

    def leave(self, body: Body) -> None:
        """It plays no more, and the others go on."""
        self._gone.add(body)
        self._thinking_since.pop(body, None)

    def _keep_pace(self, body: Body) -> None:
        """Each bot sets its own speed, as only its own thread may speak to it."""
        bots = {it.username for it in self.bodies}
        playing = [it for it in self.bodies if it.is_joined and it not in self._gone]
        # A person's game cannot be sped up, so nor is the world while one is in it.
        is_watched = not all(bots.issuperset(it.others) for it in playing)
        is_thinking = any(time.monotonic() > since + A_THOUGHT for since in self._thinking_since.values())
        speed = self.pace if self._playing and not (is_watched or is_thinking) else 1
        # The server is never the slower, or a bot would dig too fast for it.
        self._serve(max(speed, self._speed))
        try:
            if body.speed != speed:
                body.set_speed(speed)
        finally:
            self._serve(max([speed, *(it.speed for it in playing)]))

    def _serve(self, speed: float) -> None:
        if speed != self._speed:
            self._passed, self._changed_at, self._speed = self.now(), time.monotonic(), speed
            self.set_server_speed(speed)
