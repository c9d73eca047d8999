"""How many real seconds the dry runs of a 5x5 house take, each with the start of its world and its bot.

python benchmarks/dry_run.py [SEED]

The skill is fixed, and a critic that passes everything stands in for the model, whose time is not counted.
"""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

from minewright.agent.critic import Judgement
from minewright.agent.limits import Limits
from minewright.curriculum.calls import Argument, Call
from minewright.curriculum.goals import FreeText, Hold
from minewright.curriculum.planner.tree import Step
from minewright.game.scene import Scene
from minewright.journal import events
from minewright.journal.store import Journal
from minewright.llm.backend import Reply
from minewright.runner.assembly import Parts, assemble
from minewright.runner.server import in_game
from minewright.runner.settings import Settings
from minewright.skills.library import Library
from minewright.skills.store.skill import Author
from minewright.system.terminal import Terminal
from minewright.world.embedded import set_scene

HOUSE = """async function buildHouse({ size, x, y, z }) {
  const blocks = [];
  for (let a = 0; a < size; a++) for (let c = 0; c < size; c++) for (let b = 0; b <= 3; b++) {
    const isWall = [a, c].some((n) => n === 0 || n === size - 1), isDoor = a === 2 && c === 0 && b < 2;
    if ((isWall || b === 3) && !isDoor) blocks.push({ x: x + a, y: y + b, z: z + c, block: 'oak_planks' });
  }
  await build([...blocks, { x: x + 2, y, z, block: 'oak_door' }]);
}"""


class Fixed:
    author = Author(kind="user")

    def write(self, task):
        return Reply(text=HOUSE)

    def judge(self, evidence):
        return Judgement(met=True)


def main(seed: int, folder: Path) -> None:
    call = Call(
        skill="buildHouse",
        pattern="build a house",
        arguments=(Argument(name="size", value=5, other=5),),
        ground=5,
    )
    goal = FreeText(
        text=call.sentence, call=call, needs=(Hold(item="oak_planks", count=80), Hold(item="oak_door"))
    )
    set_scene(folder, Scene(commands=[f"give @a {need.item} {need.count}" for need in goal.needs]))
    settings = Settings(model="none", seed=seed)
    with (
        closing(Journal(folder / "run.db")) as journal,
        in_game(settings, folder, Terminal()) as (server, body),
    ):
        library, parts = Library.open_or_create(folder / "library"), Parts(writer=Fixed(), critic=Fixed())
        agent = assemble(settings, parts, server, body, None, library, journal, Limits())
        agent.observer.look()
        journal.emit(events.GoalStarted(goal=goal, reason="asked for"))
        agent.judge.begin_step()
        attempt = agent.executor.achieve(Step(goal=goal, method="do", gain=1), {})
        for event in journal.events():
            if event.type == "dry_run" and event.result:
                where = "alone" if event.alone else "in a copy of the land"
                cells = len(attempt.outcome.changed)
                print(f"{where}: {event.result} in {event.seconds:.1f} s, of {cells} cells")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(int(sys.argv[1]) if sys.argv[1:] else 1, Path(temporary))
