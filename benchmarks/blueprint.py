"""How much of a blueprint one bot builds, given the materials: python -m benchmarks.blueprint FILE [FOLDER]

The bot first stores the materials in chests of its own, on a level plain in peaceful. Then the ordinary agent
builds, with no model. The score is read from the server's save, not from the agent's report.
"""

import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from minewright.agent.memory.places import Places
from minewright.bridge.body import Body
from minewright.bridge.messages import Program
from minewright.curriculum.blueprint.design import Design, materials
from minewright.curriculum.blueprint.formats import read_cells
from minewright.curriculum.planner.game import Game
from minewright.game.facts import chosen, material
from minewright.game.land import name_of, properties_of, shifted
from minewright.game.scene import Scene
from minewright.journal.events import Noticed
from minewright.runner.assembly import Parts
from minewright.runner.narration import Narrator
from minewright.runner.request import Request, start
from minewright.runner.session import Session
from minewright.system.terminal import Terminal
from minewright.world.embedded import EmbeddedWorld, set_scene
from minewright.world.inspection import read_saved
from tests.scene import console, wait_until

GROUND, AT = 63, (6, 64, 6)
OPTIONS = {"model": "none", "seed": 1, "difficulty": "peaceful"}
CHEST_SLOTS = 27
STORE = "async function stock({ at, items }) { await goTo(at); await place('chest'); await store(items); }"


def stock(session: Session, needed: Counter[str], game: Game) -> None:
    stacks = [
        (item, min(game.items[item].stack_size, count - given))
        for item, count in needed.items()
        for given in range(0, count, game.items[item].stack_size)
    ]
    name = session.run.settings.username
    with (
        EmbeddedWorld(session.run.world, seed=1, difficulty="peaceful") as world,
        console(world) as rcon,
        Body(world.host, world.port, name) as body,
    ):
        for number, first in enumerate(range(0, len(stacks), CHEST_SLOTS)):
            load = sum((Counter(dict([stack])) for stack in stacks[first : first + CHEST_SLOTS]), Counter())
            for item, count in (gift := load + Counter(chest=1)).items():
                rcon(f"give {name} {item} {count}")
            wait_until(lambda gift=gift: body.observe().inventory == gift)
            arguments = {"at": {"x": 4 * number, "y": GROUND + 1, "z": -2}, "items": load}
            if error := body.run(Program(code=STORE, arguments=arguments), 120).error:
                sys.exit(f"Could not store the materials: {error}")
        Places(session.journal)
        session.journal.emit(Noticed(news=body.news()))


def score(file: Path, world: Path, game: Game) -> None:
    """Against the file's own states: a block is right with its name and all that a player chooses of it."""
    saved, totals, wrong = read_saved(world), Counter[str](), Counter[str]()
    wanted = {shifted(cell, AT): state.removeprefix("minecraft:") for cell, state in read_cells(file).items()}
    for cell, state in wanted.items():
        if material(state, game.items):
            found, name = saved.now(cell), name_of(state)
            totals[name] += 1
            wrong[name] += name_of(found) != name or not chosen(state).items() <= properties_of(found).items()
    right = totals.total() - wrong.total()
    strays = [
        cell for cell, state in saved.changes.items() if state != "air" and wanted.get(cell, "air") == "air"
    ]
    print(f"{right} of {totals.total()} blocks right, {right / totals.total():.1%}")
    print(
        "Wrong:", ", ".join(f"{n} of {totals[name]} {name}" for name, n in (+wrong).most_common()) or "none"
    )
    print("Left over:", dict(Counter(name_of(saved.now(cell)) for cell in strays if cell[1] > GROUND)))


def main(file: Path, folder: Path) -> None:
    game, terminal = Game.load("1.20.4"), Terminal()
    with start(folder, Request([], None, OPTIONS, blueprint=file, at=AT), terminal) as session:
        set_scene(session.run.world, Scene(ground=GROUND, spawn=(0, GROUND + 1, 0)))
        stock(session, materials(Design.read(file).placed(AT, game).values(), game), game)
        session.journal.listeners.append(Narrator(terminal).show)
        began = time.monotonic()
        result = session.play(Parts())
    minutes, seconds = result.game_seconds / 60, time.monotonic() - began
    print(f"{minutes:.0f} game minutes, {seconds:.0f} real seconds, {result.deaths} deaths")
    score(file, folder / "world", game)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(sys.argv[2] if sys.argv[2:] else scratch))
