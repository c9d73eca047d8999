"""Whether the embedded world holds 10x, and in how much memory, while a bot walks ever outwards among mobs.

python benchmarks/world_soak.py SEED REAL_MINUTES
"""

import math
import sys
import tempfile
import time
from pathlib import Path

import psutil

from minewright.bridge.messages import Program
from minewright.runner.server import Server
from minewright.runner.settings import Settings
from minewright.world.embedded import EmbeddedWorld

# There is no cherry grove in the embedded world, so this search never ends.
WANDER = "async function wander() { for (;;) await explore('cherry_log').catch(() => bot.waitForTicks(20)); }"
LEG_SECONDS = 60


def main(seed: int, minutes: int) -> None:
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as folder, EmbeddedWorld(Path(folder), seed=seed) as world:
        print(f"Ready in {time.monotonic() - started:.1f} s", flush=True)
        [server] = psutil.Process().children()
        host = Server(Settings(speed=10), world)
        with host.body() as body, host.clock.fast(body):
            for minute in range(1, minutes + 1):
                before, started = body.observe(), time.monotonic()
                server.cpu_percent()
                while (left := LEG_SECONDS - (time.monotonic() - started)) > 1:
                    body.run(Program(code=WANDER), left)  # a death ends the skill early
                after = body.observe()
                speed = (after.ticks - before.ticks) / 20 / (time.monotonic() - started)
                moved = math.hypot(after.position.x - before.position.x, after.position.z - before.position.z)
                print(
                    f"minute {minute}: {speed:.1f}x, {server.cpu_percent():.0f}% of a core, "
                    f"{server.memory_info().rss >> 20} MB, moved {moved:.0f} blocks, "
                    f"{after.deaths} deaths, near: {', '.join(after.mobs) or 'no mobs'}",
                    flush=True,
                )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
