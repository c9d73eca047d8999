"""How many of 20 works the critic judges rightly, when code has spoiled half of them in small ways.

python benchmarks/critic.py --seed N --model NAME --base-url URL [--critics N]

Commands build each work on natural land. One bot, which sees through walls, finds the plots and notes what
changed. Another, which knows only what it sees, looks at the work from where its builder would have stood.
With --show, the prompts are printed and no model is asked.
"""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import count, product
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from critic_works import HEADROOM, WORKS, Blocks, Plot, Steps, middle_height

from minewright.agent.critic import Evidence, ModelCritic
from minewright.agent.evidence.report import report
from minewright.agent.evidence.site import Site, surroundings
from minewright.agent.mind import Mind
from minewright.bridge.body import Body
from minewright.errors import BadInputError, UnavailableError
from minewright.game.data import GameData
from minewright.game.land import UNSEEN, Box, Cell, cell_of, name_of, position_of, shifted
from minewright.game.places import SOIL, BlockChange, merged
from minewright.journal.store import Journal
from minewright.llm.budget import Budget
from minewright.llm.loading import load_backends
from minewright.llm.prompt import Prompt
from minewright.runner.settings import Settings
from minewright.system.terminal import Terminal
from minewright.world.embedded import VERSION, EmbeddedWorld

sys.path.append(str(Path(__file__).parent.parent))
from tests.scene import console, wait_until

SPACING = 28
XS, ZS = range(-3, 14), range(-1, 10)
"""The columns that a work may use."""
MOST_RELIEF = 4
PATIENCE = 30
DATA = GameData.load(VERSION)


class Case(NamedTuple):
    evidence: Evidence
    fault: str
    seconds: float
    """Of CPU, to work the evidence out."""


class Yard:
    def __init__(self, rcon: Callable[[str], str], scout: Body, witness: Body, chance: Random) -> None:
        self.rcon, self.scout, self.witness, self.chance = rcon, scout, witness, chance
        self._plots = self._search()

    def case(self, make: Callable[[Plot], str], *, spoiled: bool) -> Case:
        origin, plot = next(self._plots)
        goal = make(plot)
        fault = self.chance.choice(sorted(plot.faults)) if spoiled else ""
        if fault:
            plot.faults[fault]()
        was = self._set(origin, plot.earlier, plot.land)
        now = self._set(origin, plot.steps, was)
        for cell, animal in plot.animals.items():
            self.rcon("summon {} {} {} {} {{NoAI:1b}}".format(animal, *shifted(cell, origin)))
        changed = merged(
            [], [_change(shifted(it, origin), was[it], now[it]) for it in now if was[it] != now[it]]
        )
        box = surroundings(changed)
        for view in plot.views:
            self._stand(shifted(view, origin))
            land = self.witness.survey(box)
        seen, began = self.witness.observe(), time.process_time()
        built = report(Site(changed, land, seen.position, DATA)).lines
        seconds = time.process_time() - began
        evidence = Evidence(
            goal=goal, whole=goal, before=seen, after=seen, changed=changed, built=built, done=[]
        )
        return Case(evidence, fault, seconds)

    def _stand(self, cell: Cell) -> None:
        self.rcon("tp Witness {} {} {}".format(*cell))
        wait_until(lambda: cell_of(self.witness.observe().position)[::2] == cell[::2])
        around = Box(cell, cell).grown(16, 0)
        wait_until(lambda: self.witness.survey(Box(cell, cell)).palette != [UNSEEN] and self._look(around))

    def _set(self, origin: Cell, steps: Steps, land: Blocks) -> Blocks:
        """Returns the land, once it is as planned: else the work would not be what its label says."""
        blocks: Blocks = {}
        for cell, block in steps:
            if blocks.get(cell, land[cell]) != block:
                self.rcon("setblock {} {} {} {}".format(*shifted(cell, origin), block))
            blocks[cell] = block

        for _ in range(PATIENCE):
            time.sleep(0.3)
            now = self._land(origin)
            pairs = {cell: {name_of(now[cell]), name_of(block)} for cell, block in blocks.items()}
            if not (wrong := {it: now[it] for it, pair in pairs.items() if len(pair) > 1 and pair != SOIL}):
                return now
        raise UnavailableError(f"The work at {origin} did not come out as planned. It has {wrong}.")

    def _look(self, box: Box) -> Blocks | None:
        land = self.scout.survey(box).states()
        return None if UNSEEN in land.values() else land

    def _land(self, origin: Cell) -> Blocks:
        box = Box(shifted((XS[0], -12, ZS[0]), origin), shifted((XS[-1], HEADROOM, ZS[-1]), origin))
        back = (-origin[0], -origin[1], -origin[2])
        return {shifted(cell, back): state for cell, state in wait_until(lambda: self._look(box)).items()}

    def _search(self) -> Iterator[tuple[Cell, Plot]]:
        """Outwards from the middle of the world, for grass with no cliff, and no cave where the mine goes."""
        for ring in count():
            for a, b in product(range(-ring, ring + 1), repeat=2):
                if max(abs(a), abs(b)) == ring and (found := self._plot(a * SPACING, b * SPACING)):
                    yield found

    def _plot(self, east: int, south: int) -> tuple[Cell, Plot] | None:
        self.rcon(f"tp Scout {east - 8} 200 {south - 8}")
        box = Box((east + XS[0], 60, south + ZS[0]), (east + XS[-1], 110, south + ZS[-1]))
        land = wait_until(lambda: self._look(box), 120)
        tops = {(x - east, z - south): y for (x, y, z), state in land.items() if name_of(state) in SOIL}
        if len(tops) < len(XS) * len(ZS) or max(tops.values()) - min(tops.values()) > MOST_RELIEF:
            return None
        origin = (east, middle_height(tops) + 1, south)
        tops = {column: y - origin[1] for column, y in tops.items()}
        land = self._land(origin)
        under = (
            name_of(it)
            for (x, y, z), it in land.items()
            if y <= tops[x, z] and (z <= 1 or y > -6) and y > -10
        )
        is_sound = not {"air", "cave_air", "water", "lava", "gravel", "sand"} & set(under)
        is_gentle = all(abs(tops[x, 0] - tops[x + 1, 0]) <= 1 for x in XS[:-1])
        is_dry = not any(name_of(state) == "water" for state in land.values())
        return (origin, Plot(land, tops, self.chance)) if is_sound and is_gentle and is_dry else None


def _change(cell: Cell, was: str, now: str) -> BlockChange:
    """As the bridge tells it: by names, and a crop that is reaped with its age."""
    before = was if name_of(was) == "wheat" else name_of(was)
    return BlockChange(position=position_of(cell), before=before, after=name_of(now))


def cases(seed: int, folder: Path) -> list[Case]:
    chance = Random(seed)
    works = chance.sample(WORKS, len(WORKS))
    spoiled = chance.sample(range(len(works)), len(works) // 2)
    with ExitStack() as stack:
        world = stack.enter_context(EmbeddedWorld(folder / "world", seed=seed, difficulty="peaceful"))
        rcon = stack.enter_context(console(world))
        scout = stack.enter_context(Body(world.host, world.port, "Scout", "all"))
        witness = stack.enter_context(Body(world.host, world.port, "Witness", "visible"))
        for name in ("Scout", "Witness"):
            rcon(f"effect give {name} resistance 9999 4")
        yard = Yard(rcon, scout, witness, chance)
        return [yard.case(work, spoiled=index in spoiled) for index, work in enumerate(works)]


class Printer:
    """Stands where the model would."""

    def ask(self, prompt: Prompt) -> str:
        print(prompt.messages[-1].content)
        return '{"met": false}'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--base-url")
    parser.add_argument("--model-timeout", type=float, default=600)
    parser.add_argument("--critics", type=int, default=1)
    judged_by = parser.add_mutually_exclusive_group(required=True)
    judged_by.add_argument("--model")
    judged_by.add_argument("--show", action="store_true")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if given.show:
            for case in cases(given.seed, Path(folder)):
                ModelCritic(Printer()).judge(case.evidence)
                print(f"=== {case.fault or 'sound'}; {case.seconds:.2f} s\n")
            return
        settings = Settings.of(
            model=given.model,
            base_url=given.base_url,
            critics=given.critics,
            model_timeout=given.model_timeout,
        )
        journal = Journal(Path(folder, "run.db"))
        mind = Mind(load_backends(settings, Terminal(), ["critic"]), journal, Budget(settings))
        works = cases(given.seed, Path(folder))
        # Nothing is printed until all are judged, so whoever relays the prompts learns no answer.
        verdicts = [ModelCritic(mind, settings.critics).judge(case.evidence) for case in works]
        journal.close()
    right = [verdict.met != bool(case.fault) for case, verdict in zip(works, verdicts, strict=True)]
    for case, verdict, is_right in zip(works, verdicts, right, strict=True):
        print(f"{'right' if is_right else 'WRONG'}: {case.evidence.goal} ({case.fault or 'sound'})")
        Terminal().say(f"  {verdict.reason}")
    seconds = [case.seconds for case in works]
    print(f"The evidence took a median of {median(seconds):.2f} s of CPU, and at most {max(seconds):.2f} s.")
    print(f"{sum(right)} of {len(works)} were judged rightly.")


if __name__ == "__main__":
    try:
        main()
    except (BadInputError, UnavailableError) as error:
        sys.exit(str(error))
