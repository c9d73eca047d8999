"""How often search has the right skill in its top five: python benchmarks/retrieval.py

The library holds the baseline's skill for each item in retrieval.tsv. The queries there are model-written and
model-labelled, by a model that saw the items' names and none of the descriptions.
"""

import csv
import statistics
import tempfile
import time
from pathlib import Path

from minewright.bridge.messages import Outcome
from minewright.curriculum.goals import Hold
from minewright.curriculum.planner.decomposer import decompose
from minewright.curriculum.planner.game import Game
from minewright.curriculum.planner.instructions import as_javascript
from minewright.skills.library import Library
from minewright.skills.reuse import Reuse
from minewright.skills.store.skill import Author


def stock(library: Library, items: list[str]) -> None:
    game, reuse = Game.load("1.20.4"), Reuse(library, Author(kind="baseline"))
    for item in items:
        tree = decompose(Hold(item=item), game)
        step = tree.step(tree.root)
        trial = reuse.rewriter(step).written(as_javascript(step, "skill"), None)
        reuse.learn(trial, Outcome(), game.version)


def main() -> None:
    with Path(__file__).with_suffix(".tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    with tempfile.TemporaryDirectory() as folder:
        library = Library.open_or_create(Path(folder))
        stock(library, [row["item"] for row in rows])
        ranks, seconds = [], []
        for row in (row for row in rows if row["query"]):
            started = time.perf_counter()
            found = [skill.effect and skill.effect.subject for skill in library.search(row["query"], 1000)]
            seconds.append(time.perf_counter() - started)
            ranks.append(found.index(row["item"]) + 1)
            if ranks[-1] > 5:
                print(f"{row['item']} is number {ranks[-1]} for {row['query']!r}, after {found[:3]}")
        print(
            f"{len(library.skills())} skills, {len(ranks)} queries: {sum(rank <= 5 for rank in ranks)} "
            f"in the top five, {ranks.count(1)} first; median {statistics.median(seconds) * 1000:.0f} ms"
        )


if __name__ == "__main__":
    main()
