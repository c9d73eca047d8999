"""The body, on a clock that it may share with the embedded world."""

from collections.abc import Callable
from pathlib import Path

from minewright.agent.settings import Settings
from minewright.bridge.address import locate
from minewright.bridge.body import Body
from minewright.bridge.errors import UnavailableError
from minewright.bridge.messages import Outcome, Program
from minewright.bridge.ping import server_version
from minewright.bridge.protection import Protection, read_area
from minewright.world.embedded import EmbeddedWorld
from minewright.world.vanilla import VanillaWorld


class PacedBody(Body):
    """The embedded world runs fast only while a skill does, so thinking costs what it would on any server."""

    def __init__(
        self, settings: Settings, world: EmbeddedWorld | VanillaWorld | None, tokens: Path | None = None
    ) -> None:
        host, port = (world.host, world.port) if world else locate(settings.server or "")
        areas = tuple(map(read_area, settings.protect))
        protection = Protection(builds=not world and settings.spare_builds, areas=areas)
        super().__init__(
            host,
            port,
            settings.username,
            settings.perception,
            tokens=tokens,
            protection=protection,
            minecraft=settings.version_to_speak,
        )
        self._own = world
        self._world = world if isinstance(world, EmbeddedWorld) else None
        self.pace = settings.speed if self._world else 1.0
        """Game seconds in each real second, while a skill runs."""
        self.perception = settings.perception

    def revive_world(self) -> None:
        """Starts the run's own server again if it has died or hangs."""
        if self._own:
            try:
                server_version(self._own.host, self._own.port)
            except UnavailableError:
                self._own.restart()

    def run(
        self, program: Program, timeout: float, interrupted: Callable[[], str | None] | None = None
    ) -> Outcome:
        if not self._world:
            return super().run(program, timeout, interrupted)
        try:
            # The world is never the slower of the two, or the bot would dig too fast for it.
            self._world.set_speed(self.pace)
            self.set_speed(self.pace)
            return super().run(program, timeout, interrupted)
        finally:
            self.set_speed(1)
            self._world.set_speed(1)
