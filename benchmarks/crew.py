"""How much sooner three bots than one get three iron pickaxes and iron armour, and what each costs in memory.

python benchmarks/crew.py 1 2 3 --speed 5
"""

import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

import minewright

GOALS = "3 iron pickaxe, full iron armor"
CREW = 3
GAME_MINUTES = 120
SAMPLE_SECONDS = 0.5


class Figures(NamedTuple):
    ok: bool
    game_seconds: float
    peak_megabytes: int

    def __str__(self) -> str:
        return f"{self.game_seconds:.0f} game s{'' if self.ok else ' (failed)'}, {self.peak_megabytes} MB"


def megabytes(agent: psutil.Process) -> int:
    """Resident, with all the processes that it has started."""
    used = 0
    with suppress(psutil.Error):
        for process in [agent, *agent.children(recursive=True)]:
            with suppress(psutil.Error):  # it has just ended
                used += process.memory_info().rss
    return used >> 20


def play(run: Path, bots: int, seed: int, speed: float) -> Figures:
    command = [sys.executable, "-m", "minewright", "run", str(run), "--goal", GOALS]
    flags = f"--model none --bots {bots} --seed {seed} --speed {speed} --game-minutes {GAME_MINUTES}"
    log, peak = run.with_suffix(".log"), 0
    with log.open("w") as output:
        agent = psutil.Popen([*command, *flags.split()], stdout=output, stderr=subprocess.STDOUT)
        while agent.poll() is None:
            peak = max(peak, megabytes(agent))
            time.sleep(SAMPLE_SECONDS)
    if agent.returncode not in (0, 1):
        sys.exit(f"The run stopped with status {agent.returncode}:\n{log.read_text()[-2000:]}")
    return Figures(agent.returncode == 0, minewright.status(run).game_seconds, peak)


def main(seeds: list[int], speed: float, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    print("seed", "1 bot", f"{CREW} bots", "ratio", "each further bot", sep="\t")
    for seed in seeds:
        one, crew = (play(folder / f"{seed}-{bots}", bots, seed, speed) for bots in (1, CREW))
        ratio = f"{crew.game_seconds / one.game_seconds:.2f}" if one.ok and crew.ok else "none"
        each = (crew.peak_megabytes - one.peak_megabytes) / (CREW - 1)
        print(seed, one, crew, ratio, f"{each:.0f} MB", sep="\t", flush=True)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("seeds", type=int, nargs="+")
    parser.add_argument("--speed", type=float, default=5)
    parser.add_argument("--out", type=Path, help="keep the runs in this folder")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        main(given.seeds, given.speed, given.out or Path(scratch))
