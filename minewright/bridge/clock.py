"""Game time, which a server shares with its bots."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from minewright.bridge.body import Body


@dataclass
class Clock:
    pace: float = 1
    """Game seconds in each real second, while a skill runs."""
    set_server_speed: Callable[[float], None] = lambda _: None
    bodies: list[Body] = field(default_factory=list)

    @contextmanager
    def fast(self) -> Iterator[None]:
        """For skills only, so that thinking costs what it would on any server."""
        try:
            # The server is never the slower of the two, or a bot would dig too fast for it.
            self.set_server_speed(self.pace)
            for body in self.bodies:
                body.set_speed(self.pace)
            yield
        finally:
            for body in self.bodies:
                body.set_speed(1)
            self.set_server_speed(1)
