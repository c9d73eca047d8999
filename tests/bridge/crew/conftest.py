from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from minewright.bridge.body import Body
from minewright.bridge.messages import Program
from minewright.bridge.protection import Protection
from minewright.world.embedded import EmbeddedWorld
from tests.bridge.conftest import NAME, SPEED, Lot, Scene
from tests.scene import wait_until

MATE = "Wright"


class Mate(Scene):
    """The same platform, as a second bot has it."""

    def __init__(self, body, scene):
        self.__dict__ |= vars(scene) | {"body": body}
        self.rcon(f"clear {MATE}")
        self.move(3, 0, 0)

    def move(self, *place):
        self.rcon(f"tp {MATE} {self.origin.offset(*place)}")

    def give(self, **items):
        for item, count in items.items():
            self.rcon(f"give {MATE} {item} {count}")

    @contextmanager
    def in_the_middle_of(self, statements, until):
        """Starts a skill of them and waits for a state. The skill lasts as long as the block."""
        self._catch_up()
        over = []
        program = Program(code=f"async function skill() {{ {statements}; await bot.waitForTicks(1e6) }}")
        with ThreadPoolExecutor(1) as thread:
            running = thread.submit(self.body.run, program, 240, lambda: "over" if over else None)
            try:
                wait_until(lambda: running.done() or until())
                assert not running.done(), running.result().error
                yield
            finally:
                over.append(True)
        assert running.result().error.startswith("over"), running.result().error


@pytest.fixture(scope="module")
def claims(tmp_path_factory):
    return tmp_path_factory.mktemp("claims")


@pytest.fixture(scope="module")
def crew(server, claims):
    """Two bots that spare builds, and tell each other of places."""
    spared = Protection(builds=True)
    bodies = [Body(server.host, server.port, name, protection=spared) for name in (NAME, MATE)]
    for body, other in (bodies, bodies[::-1]):
        body.team_up([other.username], claims)
        body.on_news = other.share
    clocks = [server, *bodies] if isinstance(server, EmbeddedWorld) else []
    with bodies[0], bodies[1]:
        for clock in clocks:
            clock.set_speed(SPEED)
        yield bodies
        for clock in clocks:
            clock.set_speed(1)


@pytest.fixture(scope="module")
def lot(crew, rcon):
    return Lot(crew[0], rcon)


@pytest.fixture
def mate(crew, scene):
    return Mate(crew[1], scene)
