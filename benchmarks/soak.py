"""Leaves the baseline alone for hours of game time, and prints its memory and time per step for each hour.

python benchmarks/soak.py RUN GAME_HOURS -- --seed 901 --speed 20
"""

import statistics
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

import minewright
from minewright.bench.results import overheads
from minewright.journal.store import Reader

COMMAND = Path(sys.executable).with_name("minewright")
SAMPLE_SECONDS = 5
PARTS = ("agent", "bot", "world")


@dataclass
class Hour:
    megabytes: list[dict[str, int]] = field(default_factory=list)
    began: float = field(default_factory=time.time)
    ended: float = 0


def megabytes(agent: psutil.Process) -> dict[str, int]:
    used = dict.fromkeys(PARTS, 0) | {"agent": agent.memory_info().rss >> 20}
    for child in agent.children(recursive=True):
        part = "world" if "world" in Path(child.cmdline()[-1]).parts else "bot"
        used[part] += child.memory_info().rss >> 20
    return used


def play(run: Path, hours: int, options: list[str]) -> dict[int, Hour]:
    seen: dict[int, Hour] = defaultdict(Hour)
    command = [COMMAND, "run", run, "--model", "none", "--forever", "--game-minutes", str(60 * hours)]
    with run.with_suffix(".log").open("w") as log:
        agent = psutil.Popen([*command, *options], stdout=log, stderr=subprocess.STDOUT)
        while agent.poll() is None:
            time.sleep(SAMPLE_SECONDS)
            with suppress(psutil.Error, IndexError, minewright.BadInputError):  # it is starting or ending
                used = megabytes(agent)
                hour = seen[min(hours, int(minewright.status(run).game_seconds // 3600) + 1)]
                hour.megabytes.append(used)
                hour.ended = time.time()
    print(f"Exit status {agent.returncode}")
    return seen


def main(run: Path, hours: int, options: list[str]) -> None:
    seen = play(run, hours, options)
    with closing(Reader(run / "run.db")) as journal:
        steps = list(overheads(journal))
    print("hour", *(f"{part} MB" for part in PARTS), "all MB", "steps", "median ms", "real min", sep="\t")
    for number, hour in seen.items():
        used = [statistics.median(sample[part] for sample in hour.megabytes) for part in PARTS]
        times = [seconds for when, seconds in steps if hour.began <= when <= hour.ended] or [0]
        row = (*used, sum(used), len(times), 1000 * statistics.median(times))
        print(number, *map(round, row), f"{(hour.ended - hour.began) / 60:.1f}", sep="\t")
    status = minewright.status(run)
    print(f"{status.game_seconds / 3600:.1f} game hours; {status.goals}; {len(status.items_seen)} items")
    print(f"{status.skills} skills; {status.deaths} deaths")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[4:])
