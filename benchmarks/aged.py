"""How long `status` and `resume` take on a new run, and on a made-up one of ten times the size of RUN.

python benchmarks/aged.py RUN
"""

import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from minewright.runner.folder import RunFolder

COMMAND = Path(sys.executable).with_name("minewright")
TIMES, REPEATS = 10, 5


def enlarge(run: Path) -> None:
    """Its journal, its saved chunks and its library. Its state, places and notes have bounds of their own."""
    with closing(sqlite3.connect(run / "run.db")) as db, db:
        rows = db.execute("SELECT time, type, json FROM events").fetchall()
        db.executemany("INSERT INTO events (time, type, json) VALUES (?, ?, ?)", rows * (TIMES - 1))
        db.execute("UPDATE state SET id = id + ?", (len(rows) * (TIMES - 1),))
    with closing(sqlite3.connect(run / "world/world.db")) as db, db:
        saved = db.execute("SELECT key, value FROM saved").fetchall()
        for copy in range(1, TIMES):
            db.executemany("INSERT INTO saved VALUES (?, ?)", [(f"{key} {copy}", it) for key, it in saved])
    library = RunFolder.open(run).library()
    skills = library.skills()
    for copy in range(1, TIMES):
        names = {skill.name: f"{skill.name}Copy{copy}" for skill in skills}
        for skill in skills:
            library.store(skill.draft(how=skill.version.how).renamed(names))
    print(f"{TIMES * len(rows):,} events, {TIMES * len(saved):,} saved parts, {TIMES * len(skills):,} skills")


def seconds(*arguments: object) -> float:
    started = time.perf_counter()
    subprocess.run([COMMAND, *map(str, arguments)], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def main(run: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        new, old = Path(folder, "new"), shutil.copytree(run, Path(folder, "old"))
        seconds("run", new, "--model", "none", "--seed", RunFolder.open(run).settings.seed, "--minutes", 0)
        enlarge(old)
        for command, *flags in (["status"], ["resume", "--minutes", "0"]):
            took = [median(seconds(command, it, *flags) for _ in range(REPEATS)) for it in (new, old)]
            print(f"{command}: {took[0]:.2f} s new, {took[1]:.2f} s old, {took[1] / took[0]:.2f} times")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
