"""Whether the agent survives two nights of gathering on the surface: python benchmarks/two_nights.py SEED...

Each seed is one run with `--model none` on normal, from empty hands, for 40 minutes of game time. The first
goal is a stone sword, as a player's would be. The rest are ever more oak logs, more than there is time for.
No goal asks for food, armour, a bed or a house.
"""

import re
import subprocess
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

from minewright.game.observation import Observation
from minewright.journal import events
from minewright.runner.folder import RunFolder

GAME_MINUTES = 40
GOALS = ["stone sword", *(f"{count} oak_log" for count in range(8, 1200, 8))]
OUTDOORS = re.compile(r"grass_block|podzol|mycelium|snow|sand|\w+_leaves")
NIGHT = range(13_000, 23_000)


def on_surface(seen: Observation) -> bool:
    return any(OUTDOORS.fullmatch(block) and distance <= 3 for block, distance in seen.blocks.items())


def play(seed: str, folder: Path) -> bool:
    options = ["--model", "none", "--difficulty", "normal", "--game-minutes", str(GAME_MINUTES)]
    goals = [word for goal in GOALS for word in ("--goal", goal)]
    command = [Path(sys.executable).with_name("minewright"), "run", folder, "--seed", seed, *options, *goals]
    # Status 1 says only that goals were left over.
    if subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode > 1:
        print(f"seed {seed}: the run broke off")
        return False

    journal = RunFolder.open(folder).journal()
    state, record = journal.state, list(journal.events())
    journal.close()
    seen = [event.observation for event in record if isinstance(event, events.Observed)]
    log = "\n".join(
        line for event in record if isinstance(event, events.Attempt) for line in event.outcome.log
    )
    hidden = sum(map(int, re.findall(r"sheltered for (\d+)", log)))
    logs = [
        (after.inventory.get("oak_log", 0) - before.inventory.get("oak_log", 0), after)
        for before, after in pairwise(seen)
    ]
    gathered = sum(gain for gain, _ in logs if gain > 0)
    by_night = sum(gain for gain, after in logs if gain > 0 and after.time_of_day in NIGHT)
    print(
        f"seed {seed}: {state.deaths} deaths in {state.game_seconds / 60:.1f} game minutes; "
        f"gathered {gathered} oak_log, {by_night} of them by night; "
        f"{sum(map(on_surface, seen)) / len(seen):.0%} of {len(seen)} observations on the surface; "
        f"{hidden} s in shelter\n  holds {state.inventory}",
        flush=True,
    )
    return not state.deaths and state.game_seconds >= GAME_MINUTES * 60


def main(seeds: list[str]) -> None:
    runs = Path(tempfile.mkdtemp(prefix="two-nights-"))
    print(f"The runs are kept in {runs}", flush=True)
    survived = sum(play(seed, runs / str(index)) for index, seed in enumerate(seeds))
    print(f"Survived on {survived} of {len(seeds)} seeds.")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
