"""Bots that start on one spot and work side by side: python benchmarks/crew_bodies.py BOTS SEED

Each fells trees, mines iron blind, smelts it and explores. It prints where each ended and its peak memory.
"""

import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import psutil

from minewright.bridge.body import Body
from minewright.bridge.messages import Program
from minewright.game.scene import Scene
from minewright.world.embedded import EmbeddedWorld, set_scene

SPEED = 5
KIT = {"iron_pickaxe": 3, "furnace": 1, "coal": 4, "dirt": 64, "bread": 32}
STAGES = {
    "logs": "await explore('oak_log'); await mine('oak_log', 4)",
    "shaft": "await digDown(16)",
    "iron": "while (have('raw_iron') < 8) { await tunnel('iron_ore'); await mine('iron_ore') }",
    "smelt": "await place('furnace'); await smelt('iron_ingot', 2); await pickUp('furnace')",
    # The embedded world has no badlands, so this walks for five game minutes.
    "explore": "await explore('badlands').catch(() => {})",
}


def megabytes(body: Body) -> float:
    """Of its relay and Node together."""
    assert body._process
    relay = psutil.Process(body._process._child.pid)
    return sum(process.memory_info().rss for process in [relay, *relay.children(recursive=True)]) / 1e6


def play(body: Body, stage: str) -> str:
    began, sizes = body.observe().ticks, [megabytes(body)]
    program = Program(code=f"async function skill() {{ {STAGES[stage]} }}")
    outcome = body.run(program, 600, lambda: sizes.append(megabytes(body)))
    now = body.observe()
    return (
        f"{stage:8}{body.username}  {(now.ticks - began) / 20:4.0f} game s  {max(sizes):4.0f} MB  "
        f"at {now.position.x:.0f}, {now.position.y:.0f}, {now.position.z:.0f}  {outcome.error or ''}"
    )


def main(bots: int, seed: int) -> None:
    names = [f"Bot{number}" for number in range(bots)]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        welcomes = {name: [f"give {name} {item} {count}" for item, count in KIT.items()] for name in names}
        set_scene(folder, Scene(welcomes=welcomes))
        world = stack.enter_context(EmbeddedWorld(folder, seed=seed, difficulty="peaceful"))
        bodies = [stack.enter_context(Body(world.host, world.port, name, "visible")) for name in names]
        for body in bodies:
            body.team_up(names, folder / "claims")
            body.on_news = lambda news, teller=body: [mate.share(news) for mate in bodies if mate != teller]
        for clock in (world, *bodies):
            clock.set_speed(SPEED)
        with ThreadPoolExecutor(bots) as threads:
            for stage in STAGES:
                print(*threads.map(play, bodies, [stage] * bots), sep="\n", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
