"""How many items the decomposer can plan from bare hands, and the CPU time that each plan takes."""

import sys
from contextlib import suppress
from statistics import median
from time import process_time

from minewright.curriculum.goals import Hold
from minewright.curriculum.planner.decomposer import NoWayError, decompose
from minewright.curriculum.planner.game import Game


def main(version: str = "1.20.4") -> None:
    game = Game.load(version)
    milliseconds = {}
    for item in game.items:
        start = process_time()
        with suppress(NoWayError):
            decompose(Hold(item=item), game)
            milliseconds[item] = (process_time() - start) * 1000
    slowest = max(milliseconds, key=milliseconds.__getitem__)
    print(f"Minecraft {version}: {len(milliseconds)} of {len(game.items)} items have a plan.")
    print(f"Median {median(milliseconds.values()):.1f} ms, worst {milliseconds[slowest]:.1f} ms ({slowest}).")


if __name__ == "__main__":
    main(*sys.argv[1:])
