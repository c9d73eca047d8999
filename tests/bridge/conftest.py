from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from minewright.bridge.body import Body
from minewright.bridge.messages import Program
from minewright.game.land import UNSEEN, Box
from minewright.world.embedded import EmbeddedWorld
from tests.scene import arena, fill, wait_until

NAME = "Tester"
SPEED = 10


class Scene:
    """The bot on a fresh platform. Places are offsets from where its feet began."""

    marker = (0, 15, 0)
    """A free cell that the bot can see."""

    def __init__(self, body, rcon, **platform):
        self.body, self.rcon = body, rcon
        self.origin = arena(rcon, NAME, **platform)
        self.annexes = []

    def fill(self, start, end, block):
        reply = fill(self.rcon, self.origin.offset(*start), self.origin.offset(*end), block)
        assert reply.startswith(("Successfully", "No blocks")), reply
        if block != "air" and any(abs(x) > 12 or abs(z) > 12 for x, _, z in (start, end)):
            self.annexes.append((start, end))

    def put(self, place, block):
        self.fill(place, place, block)

    def give(self, **items):
        for item, count in items.items():
            self.rcon(f"give {NAME} {item} {count}")

    def summon(self, mob, *place, still=False, tags=""):
        reply = self.rcon(f"summon {mob} {self.origin.offset(*place)} " + ("{NoAI:1b}" if still else tags))
        assert reply.startswith("Summoned"), reply

    def block(self, *place):
        return self.succeed(f"return bot.blockAt({self.vec(*place)})?.name")

    def has(self, place, block):
        """Asks the server, by putting that block there."""
        cell = self.origin.offset(*place)
        return fill(self.rcon, cell, cell, block).startswith("No blocks")

    def move(self, *place):
        self.rcon(f"tp {NAME} {self.origin.offset(*place)}")

    def vec(self, *place):
        return "new Vec3({}, {}, {})".format(*self.origin.offset(*place))

    def run(self, statements, timeout=240, **program):
        self._catch_up()
        code = f"async function skill() {{ {statements} }}"
        return self.body.run(Program(code=code, **program), timeout)

    def succeed(self, statements, **program):
        outcome = self.run(statements, **program)
        assert outcome.error is None, outcome.error
        return outcome.value

    def run_disturbed(self, statements, once_held, disturb):
        """Runs a skill, and calls `disturb` as soon as the skill has got the bot that item."""

        def watch():
            wait_until(lambda: self.rcon(f"clear {NAME} {once_held} 0").startswith("Found"), 60)
            disturb()

        with ThreadPoolExecutor(1) as thread:
            watching = thread.submit(watch)
            outcome = self.run(statements, timeout=90)
            watching.result()
        return outcome

    @property
    def inventory(self):
        return self.body.observe().inventory

    @property
    def place(self):
        at = self.body.observe().position
        return (at.x // 1 - self.origin.x, at.y // 1 - self.origin.y, at.z // 1 - self.origin.z)

    def _catch_up(self):
        """A server sends changes in order, so the bot has the whole scene once it sees one last change."""
        look = Program(code=f"async function look() {{ return bot.blockAt({self.vec(*self.marker)})?.name }}")
        cell = self.origin.offset(*self.marker)

        def seen():
            return self.body.run(look, 30).value

        def surveyed():
            return self.body.survey(Box(cell, cell)).names()[cell]

        self.put(self.marker, "sponge")
        # A survey is far quicker than a skill, but takes no fresh look at what the bot has not seen yet.
        wait_until(lambda: (known := surveyed()) == "sponge" or (known == UNSEEN and seen() == "sponge"))
        self.put(self.marker, "air")
        wait_until(lambda: seen() == "air")


class Lot:
    """One place that is cleared for each new scene, since loading fresh land takes longer than most tests."""

    def __init__(self, body, rcon):
        self.body, self.rcon = body, rcon
        self.last = None

    def scene(self, depth, floor):
        was_firm = True
        if last := self.last:
            was_firm = last.has((0, -1, 0), floor)
            last.move(0, 0, 0)
            last.fill((-14, 0, -14), (14, 16, 14), "air")
            last.fill((-14, -14, -14), (14, -depth - 2, 14), "air")
            for start, end in last.annexes:
                fill(self.rcon, last.origin.offset(*start), last.origin.offset(*end), "air")
        self.last = Scene(self.body, self.rcon, depth=depth, floor=floor, at=last and last.origin)
        if not was_firm:
            # New blocks are sent when the tick ends, and until then the bot sinks into the last scene's pit.
            tick = self.rcon("time query gametime")
            wait_until(lambda: self.rcon("time query gametime") != tick)
            self.last.move(0, 0, 0)
        # Twice, as a mob leaves drops.
        for _ in range(2 if last else 0):
            self.rcon("kill @e[type=!player,x={},y={},z={},distance=..48]".format(*last.origin))
        self.rcon(f"clear {NAME}")
        return self.last


def run_until(body, statements, is_far_enough):
    """Stops the bot once it has come to such a position."""
    program = Program(code=f"async function go() {{ {statements} }}")
    outcome = body.run(program, 120, lambda: "far" if is_far_enough(body.observe().position) else None)
    assert "far, during" in outcome.error


@contextmanager
def playing(server, port=None, perception="all", name=NAME):
    """The bot in the game, which is sped up if it is the embedded world."""
    with Body(server.host, port or server.port, name, perception) as joined:
        if not isinstance(server, EmbeddedWorld):
            yield joined
            return
        server.set_speed(SPEED)
        joined.set_speed(SPEED)
        yield joined
        server.set_speed(1)


@contextmanager
def slowed(server, body, to=3):
    """At a speed where a busy machine's pauses do not decide a fight, a dive or how far water runs."""

    def play_at(speed):
        if isinstance(server, EmbeddedWorld):
            server.set_speed(speed)
            body.set_speed(speed)

    play_at(to)
    try:
        yield
    finally:
        play_at(SPEED)


@pytest.fixture(scope="module")
def body(server, request):
    """It sees through walls, unless the test's module sets `PERCEPTION`."""
    with playing(server, perception=getattr(request.module, "PERCEPTION", "all")) as joined:
        yield joined


@pytest.fixture(scope="module")
def lot(body, rcon):
    return Lot(body, rcon)


@pytest.fixture
def scene(lot):
    return lot.scene(depth=4, floor="dirt")


@pytest.fixture
def quarry(lot):
    """Stone under four layers of dirt."""
    made = lot.scene(depth=12, floor="stone")
    made.fill((-12, -4, -12), (12, -1, 12), "dirt")
    return made
