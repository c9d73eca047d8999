"""Plays the first goals of each profile on one seed, and prints them side by side.

python benchmarks/profiles.py miner farmer -- --seed 101 --model none
"""

import subprocess
import sys
import tempfile
from contextlib import closing
from itertools import combinations, zip_longest
from pathlib import Path

from minewright.journal.events import GoalEnded
from minewright.journal.store import Reader

COMMAND = Path(sys.executable).with_name("minewright")
GOALS = 15


def first_goals(run: Path, profile: str, options: list[str]) -> list[GoalEnded]:
    command = [COMMAND, "run", run, "--profile", profile, "--max-goals", str(GOALS), *options]
    with run.with_suffix(".log").open("w") as log:
        subprocess.run(command, stdout=log, stderr=log, check=True)
    with closing(Reader(run / "run.db")) as journal:
        return [entry.event for entry in journal.entries(GoalEnded)]


def main(profiles: list[str], options: list[str]) -> None:
    folder = Path(tempfile.mkdtemp(prefix="minewright-"))
    print(f"Runs and logs are in {folder}", flush=True)
    ended = {name: first_goals(folder / Path(name).stem, name, options) for name in profiles}
    columns = [[f"{end.goal}{' (failed)' * bool(end.failure)}" for end in ends] for ends in ended.values()]
    for row in [profiles, *zip_longest(*columns, fillvalue="")]:
        print("".join(f"{cell:<36}" for cell in row).rstrip())
    subjects = {name: {(end.goal.kind, end.goal.subject) for end in ends} for name, ends in ended.items()}
    for one, other in combinations(profiles, 2):
        print(f"{one} and {other} share {len(subjects[one] & subjects[other])} of their first {GOALS} goals")


if __name__ == "__main__":
    split = sys.argv.index("--")
    main(sys.argv[1:split], sys.argv[split + 1 :])
