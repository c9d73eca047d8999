"""How soon a new run acts, and how long a search of 1,000 skills takes: python benchmarks/speed.py"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from minewright.curriculum.planner.game import Game
from minewright.skills.library import Library
from minewright.skills.store.skill import Author, Draft

COMMAND = Path(sys.executable).with_name("minewright")


def first_action(run: Path, seed: int) -> float:
    started = time.perf_counter()
    command = [COMMAND, "run", run, "--model", "none", "--seed", str(seed)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as agent:
        next(line for line in agent.stdout if line.startswith("Wrote"))
        took = time.perf_counter() - started
        agent.terminate()
        agent.communicate()
    return took


def searches(library: Library) -> list[float]:
    items = list(Game.load("1.20.4").items)[:1000]
    for number, item in enumerate(items):
        code = f"async function get{number}({{ count }}) {{ await craft('{item}', count); }}"
        library.store(Draft(name=f"get{number}", description=item, code=code, author=Author(kind="user")))
    took = []
    for item in items[::20]:
        started = time.perf_counter()
        library.search(f"something to get {item} with", 5)
        took.append(time.perf_counter() - started)
    return took


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        starts = [first_action(Path(folder, str(seed)), seed) for seed in range(1, 6)]
        print(f"The first action comes after a median of {median(starts):.1f} s.")
        first, *rest = searches(Library.open_or_create(Path(folder, "library")))
        print(
            f"A search takes a median of {1000 * median(rest):.0f} ms. Building the index took {first:.0f} s."
        )
