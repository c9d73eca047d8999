import json
import subprocess
from collections import Counter
from pathlib import Path

from minewright.system.node import NODE, node_environment


class Client:
    """A plain mineflayer player. Calling it runs JavaScript, which sees the `scope` of client.js."""

    def __init__(self, world, name, speed=1):
        self.name = name
        self.process = subprocess.Popen(
            [NODE, Path(__file__).with_suffix(".js"), str(world.port), name, str(speed)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=node_environment(),
        )

    def __enter__(self):
        self._reply()
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def __call__(self, code):
        print(json.dumps(code), file=self.process.stdin, flush=True)
        return self._reply()

    def arrive(self, spot):
        """Waits until it stands there, and makes that the origin of `at` and `block`."""
        self(f"""
            origin.set({spot.x}, {spot.y}, {spot.z});
            await sync();
            await until(() => block(-9, 0, -9) && block(9, 0, 9) && block(-9, 0, 9) && block(9, 0, -9));
            await until(() => bot.entity.onGround && bot.entity.position.floored().equals(origin));
            await bot.waitForTicks(2);
        """)

    def inventory(self):
        """Totals by item, as the server has them."""
        totals = Counter()
        for name, count in self("return slots()").values():
            totals[name] += count
        return dict(totals)

    def _reply(self):
        line = self.process.stdout.readline()
        assert line, "The client died"
        reply = json.loads(line)
        assert "error" not in reply, reply["error"]
        return reply.get("value")
