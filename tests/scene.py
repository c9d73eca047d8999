"""Scenes for tests, set with vanilla commands only."""

import asyncio
import itertools
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

import aiomcrcon

_arenas = itertools.count(1)


class Spot(NamedTuple):
    """A block position. In an f-string it reads as a command wants it: "x y z"."""

    x: int
    y: int
    z: int

    def offset(self, x=0, y=0, z=0):
        return Spot(self.x + x, self.y + y, self.z + z)

    def __str__(self):
        return f"{self.x} {self.y} {self.z}"


@contextmanager
def console(world):
    """A plain function that runs one command over RCON. It has its own thread, so async tests can call it."""
    client = aiomcrcon.Client(world.host, world.rcon_port, world.rcon_password)
    runner = asyncio.Runner()
    with ThreadPoolExecutor(1) as thread:

        def finish(call):
            return thread.submit(runner.run, call).result()

        try:
            finish(client.connect(timeout=30))
            yield lambda command: finish(client.send_cmd(command, timeout=30))[0]
        finally:
            finish(client.close())
            thread.submit(runner.close).result()


def use_fresh_ground():
    """For a server that outlives the tests, and still holds the arenas of their last run."""
    global _arenas
    _arenas = itertools.count(random.randrange(1, 10_000))


def fill(rcon, start, end, block):
    """Vanilla fills loaded chunks only, and loads them a moment after a player comes near."""
    return wait_until(
        lambda: "not loaded" not in (reply := rcon(f"fill {start} {end} {block}")) and reply, 120
    )


def arena(rcon, player, *, radius=12, floor="grass_block", depth=1, at=None):
    """Stands the player, empty-handed, on a fresh flat square in the sky, far from terrain and other tests.

    The floor is `depth` blocks thick and lies on bedrock. Returns the cell of the player's feet. The client
    hears of all this a moment later, so wait for it there. `at` builds it over an earlier arena.
    """
    feet = at or Spot(256 * next(_arenas) + 8, 200, 8)
    corners = feet.offset(-radius, -1, -radius), feet.offset(radius, -1, radius)

    def has_floor():
        # The floor first: in a sped-up game, a moment without one is a fatal fall.
        if "not loaded" not in rcon("fill {} {} {}".format(*corners, floor)):
            return True
        # Put back each time, so that the player does not fall far while vanilla loads the chunks.
        rcon(f"tp {player} {feet}")
        return False

    wait_until(has_floor, 120)
    for y in range(-depth - 1, 0):
        block = floor if y >= -depth else "bedrock"
        reply = fill(rcon, feet.offset(-radius, y, -radius), feet.offset(radius, y, radius), block)
        assert reply.startswith(("Successfully", "No blocks")), reply
    rcon(f"clear {player}")
    reply = rcon(f"tp {player} {feet}")
    assert reply.startswith("Teleported"), reply
    return feet


def wait_until(condition, seconds=30):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "The condition never came true"
        time.sleep(0.02)
    return value
