"""How long each view takes to open in Chromium, for a made-up run of 1,000 skills and 100,000 events.

Run it from the repository's root: python -m benchmarks.dashboard [FOLDER]. A folder keeps the run.
"""

import itertools
import math
import random
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from playwright.sync_api import Browser

from minewright.bridge.actions import actions
from minewright.bridge.messages import Outcome
from minewright.cli.dashboard import report
from minewright.curriculum.goals import Hold
from minewright.curriculum.planner.decomposer import decompose
from minewright.curriculum.planner.game import Game
from minewright.dashboard.ports import listen
from minewright.dashboard.server import serving
from minewright.game.location import Position
from minewright.game.observation import Observation
from minewright.game.places import News, Patch, Place
from minewright.journal import events
from minewright.llm.backend import Reply
from minewright.llm.prompt import Message, Prompt
from minewright.runner.folder import RunFolder
from minewright.runner.settings import Settings
from minewright.skills.store.skill import Author, Draft
from tests.dashboard.browser import chromium

SKILLS, EVENTS = 1000, 100_000
DRAWN = {
    "now": ".skill pre",
    "map": ".atlas[aria-busy=false]",
    "skills": ".graph",
    "skills/getItem500": ".graph",
    "progress": ".chart canvas",
    "history": ".moments",
    "memories": ".memory",
}


def code(number: int, count: int = 1) -> str:
    callee = f"  await getItem{number // 3}({{ count: {count} }});\n" if number else ""
    return f"async function getItem{number}({{ count }}) {{\n{callee}  await mine('stone', count);\n}}"


def walk(items: list[str]) -> Iterator[tuple[events.Observed, events.Noticed]]:
    """Outwards in a spiral, so that there is always new ground."""
    for step in itertools.count():
        angle = math.sqrt(step) * 1.5
        here = Position(x=angle * 8 * math.cos(angle), y=64, z=angle * 8 * math.sin(angle))
        inventory = dict.fromkeys(items[step // 20 :][:30], 5)
        seen = Observation(
            position=here, inventory=inventory, ticks=step * 200, blocks=dict.fromkeys(items[:25], 9)
        )
        x, z = int(here.x // 16), int(here.z // 16)
        heights = random.choices(range(62, 70), k=16)
        ground = [Patch(x=x + side, z=z, blocks=["grass_block"] * 16, heights=heights) for side in (0, 1)]
        places = [Place(kind="ore", name="iron_ore", position=here)] if step % 5 == 0 else []
        yield events.Observed(observation=seen), events.Noticed(news=News(ground=ground, places=places))


def life() -> Iterator[events.Event]:
    game = Game.load("1.20.4")
    goal, steps = Hold(item="stone_pickaxe"), walk(list(game.items))
    tree = decompose(goal, game).saved()
    system = Message(role="system", content="\n".join(action.description for action in actions()))
    for number in itertools.count():
        yield events.GoalStarted(goal=goal, reason="it opens the most recipes")
        yield events.TreeChanged(tree=tree, planned=True)
        for node in tree.nodes[:5]:
            skill, reused = number % SKILLS, node is not tree.nodes[0]
            name = f"getItem{skill}"
            yield events.TreeChanged(tree=tree)
            if not reused:
                messages = [system, Message(role="user", content=node.step.model_dump_json())]
                yield events.ModelAsked(prompt=Prompt(role="writer", messages=messages, max_tokens=400))
                yield events.ModelReplied(role="writer", reply=Reply(text=code(skill)), seconds=3)
            yield events.SkillStarted(name=name, goal=node.step.goal, code=code(skill), reused=reused)
            yield from next(steps)
            yield events.Attempt(
                name=name, code=code(skill), outcome=Outcome(), met=True, change={"stone": 1}
            )
            if not reused:
                yield events.SkillStored(name=name, version=1 + number // SKILLS % 2)
            yield events.TreeChanged(tree=tree)
        yield events.GoalEnded(goal=goal, failure=None)
        yield events.Remembered(
            kind="episode", subject=str(goal), text="Done in five steps, with one new skill."
        )


def make_run(path: Path) -> None:
    random.seed(1)
    run = RunFolder.create(path, Settings(model="none"))
    library = run.library()
    for number, count in itertools.product(range(SKILLS), (1, 2)):
        name, description = f"getItem{number}", f"Gets item {number} by mining."
        library.store(
            Draft(name=name, description=description, code=code(number, count), author=Author(kind="user"))
        )
    # In one transaction, since `emit` would wait for the disk each time.
    with closing(run.journal()) as journal:
        for event in itertools.islice(life(), EVENTS - 1):
            journal.state.apply(event)
            row = (time.time(), event.type, event.model_dump_json())
            journal.db.execute("INSERT INTO events (time, type, json) VALUES (?, ?, ?)", row)
        journal.emit(events.Assigned(goals=[], until=None))


def seconds_to_open(browser: Browser, url: str, view: str) -> float:
    with browser.new_page() as page:
        start = time.perf_counter()
        page.goto(f"{url}#/{view}")
        page.wait_for_function("drawn => !!document.querySelector(drawn)", arg=DRAWN[view], polling=20)
        return time.perf_counter() - start


def seconds_to_update(browser: Browser, run: RunFolder) -> list[float]:
    """From an event in the journal to the change on an open page."""
    delays = []
    with serving(run, listen(0)) as url, browser.new_page() as page, closing(run.journal()) as journal:
        page.goto(url)
        page.wait_for_selector(DRAWN["map"])
        for health in range(1, 11):
            time.sleep(random.random())
            start = time.perf_counter()
            journal.emit(
                events.Observed(observation=Observation(position=Position(x=0, y=64, z=0), health=health))
            )
            shown = "health => document.querySelector('.figure b').textContent == health"
            page.wait_for_function(shown, arg=health, polling=20)
            delays.append(time.perf_counter() - start)
    return delays


def main(folder: Path) -> None:
    if not (folder / "run").exists():
        make_run(folder / "run")
    run, file = RunFolder.open(folder / "run"), folder / "report.html"
    report(file, run.path)
    print(f"{'Seconds to open':<20}{'first':>8}{'again':>8}{'report':>8}")
    starts = []
    with chromium() as browser:
        for view in DRAWN:
            with serving(
                run, listen(0)
            ) as url:  # a new server, so that `first` gains nothing from the others
                start = time.perf_counter()
                urlopen(url).close()
                starts.append(time.perf_counter() - start)
                times = [seconds_to_open(browser, address, view) for address in (url, url, file.as_uri())]
            print(f"{view:<20}", *(f"{seconds:8.2f}" for seconds in times), sep="")
        delays = seconds_to_update(browser, run)
    print(f"An event shows after {median(delays):.2f} seconds, and {max(delays):.2f} at worst.")
    print(f"The server starts in {median(starts):.1f} seconds.")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(Path(sys.argv[1] if sys.argv[1:] else temporary))
