"""A lone bot's run, written from events."""

import os
from contextlib import closing, contextmanager

from minewright.game.places import News, Patch
from minewright.journal import events
from minewright.runner.folder import RunFolder
from minewright.runner.settings import Settings
from minewright.skills.store.skill import Author, Draft
from tests.dashboard.crew import at, seen, tell

BASELINE = Author(kind="baseline")


def run_of(path, *happened):
    run = RunFolder.create(path, Settings(model="none"), events.Assigned(goals=[], until=None))
    tell(run, happened)
    return run


def joining(x=0, z=0):
    joined = events.Joined(address="127.0.0.1:1", minecraft="1.20.4", observation=seen(x, z))
    return [events.SessionStarted(process=os.getpid()), joined, at(x, z)]


def land(block, radius=3):
    span = range(-radius, radius)
    patches = [Patch(x=x, z=z, blocks=[block] * 16, heights=[64] * 16) for x in span for z in span]
    return events.Noticed(news=News(ground=patches))


def stopped(why="Interrupted.", how="stopped"):
    return events.SessionEnded(how=how, why=why)


def store(run, name, body, how="written", **card):
    """Returns the skill."""
    code = f"async function {name}({{ count }}) {{\n  {body}\n}}\n"
    draft = Draft(**{"name": name, "description": "", "code": code, "author": BASELINE, "how": how} | card)
    return run.library().store(draft)


@contextmanager
def opened(run):
    with closing(run.journal()) as journal:
        journal.db.execute("PRAGMA synchronous = OFF")
        yield journal
