"""How many lines of chat the bot understands, in one fixed scene, through the code that the game uses.

    python benchmarks/chat.py benchmarks/chat.tsv --model none
    python benchmarks/chat.py LINES.tsv --model NAME --base-url URL

The file has the columns line, kind and detail. A kind may list alternatives with |, and so may a detail.
Each line is heard in a fresh scene, as if it followed the bot's name.
"""

import argparse
import csv
import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from minewright.agent.chat.knowledge import Knowledge
from minewright.agent.chat.line import Line
from minewright.agent.chat.orders import TALK
from minewright.agent.chat.things import place_name
from minewright.agent.chat.wording import plain
from minewright.agent.memory.advice import Advice
from minewright.agent.memory.notes import Notes
from minewright.agent.memory.places import Places
from minewright.agent.mind import Mind
from minewright.curriculum.goals import Give, Hold
from minewright.curriculum.planner.game import Game
from minewright.game.location import Position
from minewright.game.observation import ItemStack, Observation, Player
from minewright.game.places import News, Place
from minewright.journal import events
from minewright.journal.store import Journal
from minewright.llm.budget import Budget
from minewright.llm.loading import load_backends
from minewright.runner.settings import Settings
from minewright.runner.talking import converse
from minewright.system.terminal import Terminal

OWNER = "Alex"
CHEST, MINE = Position(x=12, y=64, z=3), Position(x=80, y=40, z=-30)
SEEN = Observation(
    position=Position(x=0, y=64, z=0),
    biome="plains",
    inventory={"oak_log": 12, "cobblestone": 40, "coal": 5, "torch": 8, "bread": 3, "stone_pickaxe": 1},
    gear=[ItemStack(name="stone_pickaxe", uses_left=100)],
    blocks={"grass_block": 1, "oak_log": 9, "water": 20},
    mobs={"cow": 14},
    players={OWNER: Player(position=Position(x=10, y=64, z=3), looking_at=CHEST, looking_at_name="chest")},
)
PLACES = [
    Place(kind="home", name="red_bed", position=Position(x=-20, y=64, z=15)),
    Place(kind="chest", name="chest", position=CHEST, contents={"wheat": 9}, own=True),
    Place(kind="station", name="crafting_table", position=Position(x=-18, y=64, z=15), own=True),
    Place(kind="ore", name="iron_ore", position=Position(x=84, y=36, z=-33)),
]
UNDERSTOOD, HONEST, MISREAD, WRONG = (
    "understood",
    "did not understand",
    "answered beside the point",
    "WRONG WORK",
)


def hear(settings, text):
    """Returns the events that the line led to, and the seconds that its answer took."""
    with TemporaryDirectory() as folder, closing(Journal(Path(folder) / "run.db")) as journal:
        game, places, goal = Game.load("1.20.4"), Places(journal), Hold(item="iron_pickaxe")
        journal.emit(events.Joined(address="", minecraft=game.version, observation=SEEN))
        journal.emit(events.Noticed(news=News(places=PLACES)))
        journal.emit(events.Named(name="mine", position=MINE))
        journal.emit(events.Assigned(goals=[goal], until=None))
        journal.emit(events.GoalStarted(goal=goal, reason="asked for"))
        advice = Advice(Notes(journal), game, None)
        knowledge = Knowledge(game, journal.state, places, advice, lambda: ["mineBlock", "craftAtTable"])
        mind = None
        if settings.main_model.is_served:
            ready = Mind(load_backends(settings, Terminal()), journal, Budget(settings))
            mind = lambda: ready  # noqa: E731
        conversation, _ = converse(settings, knowledge, journal, mind, lambda: SEEN)
        happened, began = [], time.monotonic()
        journal.listeners.append(happened.append)
        conversation.hear(Line(text, OWNER))
        conversation.finish()
        return happened, time.monotonic() - began


def fits(told, named, detail):
    """Whether the order is about the right thing."""
    if told.taken_as == "name_place":
        return named == [place_name(plain(detail))]
    if told.taken_as == "go_to_place":
        return (told.goal.where == MINE) == (place_name(plain(detail)) == "mine")
    if told.taken_as in ("give", "goal") and (wanted := re.fullmatch(r"(\d+|\*) (\w+)", detail)):
        is_item = isinstance(told.goal, Give | Hold) and told.goal.item == wanted[2]
        return is_item and wanted[1] in ("*", str(told.goal.count))
    return True


def verdict(row, happened):
    kinds, details = row["kind"].strip().split("|"), (row.get("detail") or "").strip().split("|")
    told = [event for event in happened if event.type == "told"]
    named = [event.name for event in happened if event.type == "named"]
    work = [it for it in told if it.taken_as not in (*TALK, "nothing")]
    for it in work or told:
        if it.taken_as in kinds and any(fits(it, named, detail.strip()) for detail in details):
            return UNDERSTOOD
    if work:
        return WRONG
    if all(it.taken_as == "nothing" for it in told):
        return UNDERSTOOD if "unclear" in kinds else HONEST
    return MISREAD


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("lines", type=Path)
    parser.add_argument("--model", default="none")
    parser.add_argument("--base-url")
    parser.add_argument("--jobs", type=int, default=1, help="how many lines are heard at once")
    given = parser.parse_args()
    settings = Settings.of(model=given.model, base_url=given.base_url, owner=OWNER, model_timeout=3600)
    with given.lines.open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    Game.load("1.20.4")
    with ThreadPoolExecutor(given.jobs) as pool:
        results = list(pool.map(partial(hear, settings), [row["line"] for row in rows]))
    tally, times = Counter(), {"with no model call": [], "with one": []}
    for row, (happened, seconds) in zip(rows, results, strict=True):
        tally[result := verdict(row, happened)] += 1
        times[
            "with one" if any(it.type == "model_asked" for it in happened) else "with no model call"
        ].append(seconds)
        reading = "; ".join(f"{it.taken_as} {it.goal or ''}".strip() for it in happened if it.type == "told")
        answer = " ".join(it.text for it in happened if it.type in ("said", "announced"))
        print(f"{result}\t{row['line']}\t[{row['kind']}] read as {reading}\t{answer}")
    print(
        f"\nOf {len(rows)} lines:",
        ", ".join(f"{tally[it]} {it.lower()}" for it in (UNDERSTOOD, HONEST, MISREAD, WRONG)),
    )
    for how, seconds in times.items():
        if seconds:
            print(f"Slowest answer {how}: {max(seconds):.2f} s, of {len(seconds)} lines")


if __name__ == "__main__":
    main()
